"""Whoever follows the last message misses no move, meets no dead button and loses no words, in any pack."""

import random

import pytest

from tests.bot.texts import text
from tests.features.game.newcomer import Newcomer
from tests.testing.conftest import open_workshop, workshop  # noqa: F401
from tgmafia.engine import Give, forms
from tgmafia.storage import journal

PEOPLE = 4
SEATS = {"classic": 7, "mayor": 6, "cattani": 6, "hyper": 10, "open": 7}
PHASES = 9
ANSWERED = text("relay-no-room") | text("relay-not-yet") | text("denied-nobody-listens") | text("draft-lapsed")
ANSWERED |= text("relay-out") | text("voice-ally-puzzled") | text("voice-ally-idle")


@pytest.mark.parametrize("has_room", [True, False], ids=["quiet bot", "busy bot"])
@pytest.mark.parametrize("pack", SEATS)
async def test_a_newcomer_is_never_lost(open_club, monkeypatch, pack, has_room):
    club, dice = await open_club(people=PEOPLE, seed=has_room), random.Random(f"{pack}{has_room}")
    if not has_room:
        monkeypatch.setattr(club.app.runtime.scheduler, "room", lambda *_: 0)
    await follow_the_screen(club, pack, SEATS[pack], dice)


async def test_nor_in_a_strangers_pack(workshop, open_club):  # noqa: F811
    workshop.link()
    await follow_the_screen(await open_club(people=PEOPLE), workshop.name, 7, random.Random(0))


async def follow_the_screen(club, pack, seats, dice):
    await club.configure(remove_idle=False)
    await club.begin(pack, computers=seats - PEOPLE)
    game_id, newcomers = club.table.id, [Newcomer(club, person, dice) for person in club.people]
    for _ in range(PHASES):
        if club.table is None:
            break
        await play_a_phase(club, newcomers)
    if club.table:
        await club.say(club.owner, "/stopgame")
    await club.flush()

    sent = [entry.given for entry in await journal.entries(club.app.runtime.db, game_id)]
    given = " ".join(f"{each.args} {each.text}" for each in sent if isinstance(each, Give))
    for newcomer in newcomers:
        check_that_nothing_is_stale(club, newcomer.person, turn=None)
        assert any("/c/" in (button.url or "") for button in club.messages(newcomer.person.private)[-1].buttons)
        for words, said in newcomer.typed:
            answers = club.messages(newcomer.person.private, after=said.id)
            is_shown = any(club.all_with(person.private, words) for person in club.people)
            assert words in given or is_shown or any(map(ANSWERED.is_in, answers[:1])), words


async def play_a_phase(club, newcomers):
    turn, pack = club.table.turn, club.app.runtime.packs[club.table.pack]
    for newcomer in newcomers:
        if club.table is None or club.table.turn != turn:
            return
        seat = club.seat(newcomer.person)

        def has_moved(seat=seat):
            if club.table is None or club.table.turn != turn:
                return True
            moves = {form.action.id for form in forms(pack, club.game, seat, asides=False)}
            return not moves or any(order.action in moves for order in club.game.orders_of(seat))

        await newcomer.play_the_phase(has_moved)
        assert has_moved(), newcomer.screen
    if club.table and club.table.turn == turn:
        await club.skip()
    await club.flush()
    for newcomer in newcomers if club.table else ():
        check_that_nothing_is_stale(club, newcomer.person, club.table.turn)
        assert club.messages(newcomer.person.private)[-1].buttons


def check_that_nothing_is_stale(club, person, turn):
    for message in (*club.messages(person.private), *club.messages(club.group)):
        taps = [(button.callback_data or "").split(":") for button in message.buttons]
        assert {int(tap[2]) for tap in taps if tap[0] in ("p", "b", "c")} <= {turn}, message
        deadlines = [entity.unix_time for entity in message.entities if entity.type == "date_time"]
        assert set(deadlines) <= ({round(club.table.deadline)} if club.table else set()), message
