"""Whatever a button's data holds, the tap is answered and the game goes on. The fixture fails on any exception."""

import random
import re
from enum import Enum
from typing import get_args

from aiogram.filters.callback_data import CallbackData

from tests.fuzz.mutations import ODD_WORDS, ROUNDS, with_one_part_changed
from tgmafia.hosting.table import Pause

MENUS = ("/host", "/mod", "/settings", "/setup", "/top", "/stats", "/rules", "/language")
PRIVATE_MENUS = ("/host", "/bank", "/shop", "/rooms", "/status", "/forget")


def buttons_seen(club):
    """One of each shape, with the message that it is on. Seats and amounts make no new shape."""
    chats = (club.group, *(person.private for person in club.people))
    return {
        re.sub(r"\d+", "0", button.callback_data): (message, button.callback_data)
        for chat in chats
        for message in club.messages(chat)
        for button in message.buttons
        if button.callback_data
    }


def buttons_imagined(club):
    """Well-formed data for every router, since some buttons appear only in rare cases."""
    for kind in CallbackData.__subclasses__():
        parts = [_plausible(club, name, field.annotation) for name, field in kind.model_fields.items()]
        yield club.messages(club.owner.private)[-1], ":".join((kind.__prefix__, *parts))


def _plausible(club, name, annotation):
    known = {"game": club.table.id, "turn": club.table.turn, "group": club.group.id, "user": club.people[1].id}
    kind = next(iter(get_args(annotation)), annotation)
    is_enum = isinstance(kind, type) and issubclass(kind, Enum)
    return str(next(iter(kind)).value if is_enum else known.get(name, 1))


def forgeries(data, dice):
    prefix, *parts = data.split(":")
    for _ in range(ROUNDS):
        changed = [*parts]
        # The last fields are the free ones: a wrong game or turn is refused at the door.
        if changed:
            changed[-min(dice.randint(1, 2), len(parts))] = dice.choice(ODD_WORDS)
        for forged in ([prefix, *changed], with_one_part_changed([prefix, *parts], dice)):
            yield ":".join(forged).encode()[:64].decode(errors="ignore") or ":"


async def test_every_forged_tap_is_answered_and_breaks_no_game(open_club):
    club, dice = await open_club(people=5), random.Random(0)
    await club.stop_bot()
    club.settings["operators"] = (club.owner.id,)
    await club.start_bot()
    await club.open_lobby("cattani")
    buttons = buttons_seen(club)
    await club.say(club.owner, "/begin")
    for phase in ("night", "day"):
        if phase == "night":
            for person in club.people:
                await club.whisper(person, "!да")
        else:
            await club.skip()
        assert club.game.phase == phase
        buttons |= buttons_seen(club)
    for command in MENUS:
        await club.say(club.owner, command)
    for command in PRIVATE_MENUS:
        await club.whisper(club.owner, command)
    game, originals = club.table.id, [*(buttons | buttons_seen(club)).values(), *buttons_imagined(club)]

    for message, data in originals:
        presser = club.server.world.users[message.chat.id] if message.chat.is_private else club.owner
        taps = {forged: presser.forge(message, forged) for forged in forgeries(data, dice)}
        await club.settle()
        assert [forged for forged, tap in taps.items() if tap.answer is None] == []
        assert (await club.app.runtime.tables.find(game)).paused is not Pause.FAULT
