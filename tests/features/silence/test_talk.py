from dataclasses import replace

from rulepacks.classic.pack import Classic
from tests.bot.texts import text
from tests.features.silence.quiet import by_day_with_one_out, is_deleted, muted, take_rights
from tgmafia.features.silence.deleting import PERSISTENCE
from tgmafia.features.silence.signatures import LONG_TERM

SILENCING = {"getChat", "getChatMember", "getChatAdministrators", "restrictChatMember", "deleteMessages"}


async def test_without_the_right_to_mute_talk_is_deleted_and_the_lack_is_told_once(club):
    await take_rights(club, "can_restrict_members")
    victim = await by_day_with_one_out(club)
    await club.restart()
    assert await is_deleted(club, victim)
    assert await is_deleted(club, victim, "/psst it is Bo")
    assert not await is_deleted(club, club.owner)
    assert len(club.all_with(club.group, text("silence-lacks-restrict") | text("silence-lacks-both"))) == 1
    assert (
        len(
            club.all_with(
                victim.private,
                text("silence-deleted-out") | text("silence-deleted-asleep") | text("silence-deleted-out-of-turn"),
            )
        )
        == 1
    )


async def test_without_the_right_to_delete_there_is_one_notice(club):
    await take_rights(club, "can_restrict_members", "can_delete_messages")
    victim = await by_day_with_one_out(club)
    (notice,) = await club.say(victim, "It is Bo")
    assert victim.name in notice.text
    await club.restart()
    assert await club.say(victim, "Really, Bo") == []
    assert len(club.all_with(club.group, text("silence-lacks-delete") | text("silence-lacks-both"))) == 1


async def test_a_silenced_admin_cannot_talk_but_his_commands_work(club):
    await club.begin()
    deadline = club.table.deadline
    assert await is_deleted(club, club.owner)
    assert not await is_deleted(club, club.owner, "/extend a little")
    assert club.table.deadline > deadline


async def test_a_host_who_is_no_admin_is_not_muted_so_that_he_can_run_the_game(club):
    await club.configure(anyone_opens=True)
    club.owner = host = club.people[1]
    await club.begin()
    assert await is_deleted(club, host)
    await club.say(host, "/stopgame")
    assert club.table is None


async def test_onlookers_are_silenced_if_the_group_wants_it_but_not_the_host_or_an_admin(open_club):
    club = await open_club(people=7)
    admin, host, onlooker, *players = club.people
    await club.configure(silence_onlookers=True, silence_asleep=False, anyone_opens=True)
    club.owner = host
    await club.begin(players=players)
    assert [await is_deleted(club, person) for person in (admin, host, players[0])] == [False] * 3
    assert not await is_deleted(club, admin, anonymously=True)
    assert await is_deleted(club, onlooker, as_channel=onlooker.create_channel("News"))
    assert await is_deleted(club, onlooker)
    assert muted(club) == [onlooker]
    await club.say(host, "/stopgame")
    assert muted(club) == []


async def test_those_out_of_turn_are_muted_at_any_pace(open_club):
    class OneSpeaker(Classic):
        def speech(self, game):
            return replace(super().speech(game), out_of_turn=tuple(seat for seat in game.seats if seat != 2))

    club = await open_club(packs={"classic": OneSpeaker()})
    await club.configure(mute_everyone=True)
    await club.begin(pace="daily")
    assert muted(club) == club.people[2:]


async def test_in_a_forum_each_game_silences_its_own_topic_alone(open_club):
    club = await open_club(kind="forum", people=8)
    general_player, topic_player = club.people[1], club.people[5]
    topic, elsewhere = (club.owner.moderate(club.group).create_topic(name) for name in ("Mafia", "Cats"))
    await club.begin(players=club.people[:4])
    club.topic = topic
    await club.begin(players=club.people[4:])
    places = (None, topic, elsewhere)
    assert [await is_deleted(club, general_player, topic=place) for place in places] == [True, False, False]
    assert [await is_deleted(club, topic_player, topic=place) for place in places] == [False, True, False]
    assert club.server.calls_to("restrictChatMember") == []


async def test_a_quiet_night_costs_no_call_and_the_dead_are_muted_once_but_not_for_long(open_club):
    club = await open_club(people=10)
    await club.configure(phase_seconds={"classic": {"discussion": 1500}})
    await club.open_lobby()
    before = len(club.server.calls)

    def spent():
        return [call.method for call in club.server.calls[before:] if call.method in SILENCING]

    await club.say(club.owner, "/begin")
    # The look at who sent the command.
    assert spent() in ([], ["getChatMember"])
    before = len(club.server.calls)
    victim = next(person for person in club.with_role("citizen") if person is not club.owner)
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    for _ in range(4):
        await club.wait(300)
    assert (muted(club), spent()) == ([victim], ["getChatMember", "restrictChatMember"])
    await club.stop_bot()
    club.clock.advance(LONG_TERM - 1200)
    assert muted(club) == []


async def test_only_a_sleeper_who_persists_is_muted_and_only_until_morning(club):
    _, bo, cy, *_ = club.people
    await club.begin()
    assert await is_deleted(club, cy)
    for _ in range(PERSISTENCE):
        assert muted(club) == []
        assert await is_deleted(club, bo)
    assert muted(club) == [bo]
    await club.skip()
    assert muted(club) == []


async def test_with_the_right_to_mute_alone_every_sleeper_is_muted(club):
    await take_rights(club, "can_delete_messages")
    await club.begin()
    assert muted(club) == club.people[1:]


async def test_a_group_that_becomes_a_forum_has_its_mutes_lifted(club):
    victim = await by_day_with_one_out(club)
    assert muted(club) == [victim]
    club.group.kind = "forum"
    await club.say(club.owner, "Topics are on")
    await club.wait(21)
    assert await club.server.until(lambda: not muted(club))
