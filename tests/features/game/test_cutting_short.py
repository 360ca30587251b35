"""Phases that end before their deadline."""

from tests.bot.finding import press
from tests.bot.texts import text
from tgmafia.engine import forms


async def press_skip(club, people):
    for person in people:
        press(person, club.panel(person), text("button-skip"))
    await club.settle()


def living(club):
    return [club.person_in(seat) for seat in club.game.seats_of()]


async def test_a_majority_of_the_living_cuts_a_discussion_short(club):
    await club.begin()
    victim = club.the("citizen")
    await club.tap(club.the("don"), club.label(victim))
    await club.skip()
    first, second, third, *_ = living(club)

    assert text("refusal-out").is_in(await club.vote(victim, text("button-hurry")))
    for person, count in ((first, 1), (first, 1), (second, 2)):
        assert (await club.vote(person, text("button-hurry"))).text == text("toast-hurried", count=count, needed=3)
    await club.vote(third, text("button-hurry"))
    assert club.game.phase == "vote"


async def test_a_wish_to_move_on_leaves_with_its_player(club):
    ann, bo, cy, di = club.people[:4]
    await club.begin()
    await club.skip()
    for person in (bo, cy):
        await club.vote(person, text("button-hurry"))
    await club.say(bo, "/leave")
    assert (await club.vote(di, text("button-hurry"))).text == text("toast-hurried", count=2, needed=3)
    await club.vote(ann, text("button-hurry"))
    assert club.game.phase == "vote"


async def test_by_default_a_night_runs_its_full_length(club):
    await club.begin()
    await press_skip(club, club.people)
    await club.wait(10)
    assert club.game.phase == "night"


async def test_a_night_ends_early_only_when_even_those_with_no_move_have_pressed(club):
    await club.configure(early_night=True)
    await club.begin()
    citizen = club.the("citizen")
    await press_skip(club, [person for person in club.people if person is not citizen])
    await club.wait(10)
    assert club.game.phase == "night"
    assert text("picker-skip-to-hurry").is_in(club.panel(citizen))

    await press_skip(club, [citizen])
    await club.wait(6)
    assert club.game.phase == "discussion"


async def test_a_night_never_ends_early_while_someone_who_is_out_might_move(open_club):
    club = await open_club(people=8)
    await club.configure(early_night=True, options={"mayor": {"first": "night"}})
    await club.begin("mayor")
    pack = club.app.runtime.packs["mayor"]
    await club.skip()
    loner = next(player for player in club.game.players if player.role.endswith("doctor"))
    killer = next(
        seat
        for seat in club.game.seats
        for form in forms(pack, club.game, seat)
        if form.action.team and loner.seat in form.field().choices
    )
    await club.tap(club.person_in(killer), club.label(club.person_in(loner.seat)))
    await club.skip()
    assert not club.game.player(loner.seat).alive

    outcomes = set()
    for _ in range(2):
        turn, might_move = club.game.turn, pack.fallen_may_move(club.game)
        await press_skip(club, living(club))
        await club.wait(6)
        outcomes.add((might_move, club.game.turn == turn))
        if club.game.turn == turn:
            await club.skip()
    assert outcomes == {(True, True), (False, False)}
