"""Plays any pack to its end on buttons alone, at random."""

import random

from tgmafia.features.game.buttons import PanelAct, PanelTap

FORWARD = (PanelAct.BEGIN, PanelAct.CHOOSE, PanelAct.CONFIRM, PanelAct.FINISH)


async def play_to_the_end(club, seed=0, on_phase=None):
    """Returns the message with the result."""
    dice = random.Random(seed)
    while club.table:
        assert not club.table.paused
        if on_phase:
            await on_phase()
        await play_phase(club, dice)
    return club.last(club.group, "#mafia_result")


async def play_phase(club, dice):
    table = club.table
    people = [club.person_in(seat) for seat in table.humans]
    for _ in range(8):
        taps = [_next_tap(club, person, dice) for person in people if _is_still(club, table)]
        people = [person for person, tap in zip(people, taps, strict=False) if tap]
        await club.settle()
        people = [person for person in people if _is_still(club, table) and person.id in club.table.unfinished_orders]
    ballots = [m for m in club.messages(club.group)[-8:] if _buttons(m, f"b:{table.id}:{table.turn}:")]
    if ballots and _is_still(club, table):
        choices = [b for b in _buttons(ballots[-1], "b:") if b.callback_data.endswith(":0")]
        favourite = dice.choice(choices)
        for seat in table.humans:
            club.person_in(seat).forge(
                ballots[-1], (favourite if dice.random() < 0.7 else dice.choice(choices)).callback_data
            )
        await club.settle()
    if _is_still(club, table):
        await club.skip()


def _is_still(club, table):
    return club.table is not None and (club.table.id, club.table.turn) == (table.id, table.turn)


def _next_tap(club, person, dice):
    prefix = f"p:{club.table.id}:{club.table.turn}:"
    panel = next((m for m in reversed(club.messages(person.private)[-6:]) if _buttons(m, prefix)), None)
    if panel is None:
        return None
    draft = club.table.unfinished_order(person.id)
    forward = [b for b in _buttons(panel, prefix) if PanelTap.unpack(b.callback_data).act in FORWARD]
    if draft and draft.awaits_text and not forward:
        return person.say(person.private, "So it <b>goes</b> @everyone /stopgame")
    if not forward and not draft:
        forward = _buttons(panel, prefix)
    return person.forge(panel, dice.choice(forward).callback_data) if forward else None


def _buttons(message, prefix):
    return [button for button in message.buttons if (button.callback_data or "").startswith(prefix)]
