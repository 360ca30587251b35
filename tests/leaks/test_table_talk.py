"""The same words get the same reactions and answers, at the same times, whichever of the speakers is lying."""

from tests.leaks.notes import Note, differences_for
from tests.leaks.timed_club import in_a_timed_club
from tgmafia.features.talk import hearing
from tgmafia.testing.observers import GROUP

# The computer players know nothing, so all that they say must follow from what is public.
TWINS = "detective don citizen citizen citizen citizen", "don detective citizen citizen citizen citizen"
AT_NIGHT = [(0, "I suspect 3"), (1, "I suspect 4")]
BY_DAY = [(0, "im the cop, Bo is mafia"), (1, "no, I am the detective"), (0, "Bo, who are you?"), (1, "vote Ann")]


async def talk(club):
    await club.configure(silence_asleep=False)
    await club.begin("classic", club.people, computers=4)
    since = club.clock.now()
    for phase, lines in (("night", AT_NIGHT), ("discussion", BY_DAY), ("vote", BY_DAY[:2])):
        while club.game.phase != phase:
            await club.tick(1)
        for speaker, words in lines:
            club.people[speaker].say(club.group, words)
            await club.tick(8)
    await club.tick(15)
    return Note.of([call for call in club.server.calls if (call.ended or 0) > since], {GROUP: club.group}, {})


def heard_in_twins(seat_roles):
    for roles in TWINS:
        seat_roles(roles)
        yield in_a_timed_club(talk, people=2)


def test_the_group_cannot_tell_a_true_claim_from_a_false_one(seat_roles):
    one, other = heard_in_twins(seat_roles)
    assert list(differences_for(GROUP, one, other)) == []
    assert sum(call.method == "setMessageReaction" for call in one.calls[GROUP]) == len(BY_DAY) + 2
    assert sum(call.params.get("text", "").startswith("<b>🤖") for call in one.calls[GROUP]) > 1


def test_a_bot_that_ignored_liars_would_be_caught(seat_roles, monkeypatch):
    take = hearing.take_heard

    def take_from_the_honest(change, heard, **options):
        return change.game.player(heard[0].seat).role != "don" and take(change, heard, **options)

    monkeypatch.setattr(hearing, "take_heard", take_from_the_honest)
    assert list(differences_for(GROUP, *heard_in_twins(seat_roles)))
