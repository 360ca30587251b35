"""A group of people who play on the buttons that they see, whatever is happening to the bot."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tests.bot.club import NAMES
from tests.bot.finding import find, follow
from tests.bot.texts import text
from tgmafia.features.game.buttons import PanelAct, PanelTap
from tgmafia.sandbox.botapi import RefusedError, Tap
from tgmafia.storage import Transaction
from tgmafia.texts import Words

_FORWARD = (PanelAct.BEGIN, PanelAct.CHOOSE, PanelAct.CONFIRM, PanelAct.FINISH)
_ENTER = text("button-enter-room")
_CHOSEN = text("panel-saved") | text("panel-passed")
# At a larger table, computer players take the other seats.
_PEOPLE_BY_DEFAULT = 6


class Press(NamedTuple):
    user: int
    data: str
    tap: Tap
    offered: list[str]
    """The data of all the buttons on that message."""


class Town:
    def __init__(self, server, records, dice, pack, *, people, language, kind):
        self.server, self.records, self._dice, self._pack = server, records, dice, pack
        self.words = Words(language)
        self._seats = records.packs[pack].table_sizes[0]
        names = NAMES[: people or min(self._seats, _PEOPLE_BY_DEFAULT)]
        self.players = [server.add_person(name, language_code=language) for name in names]
        self.keeper = server.add_person("Keeper", language_code=language)
        self.stranger = server.add_person("Stranger", language_code=language)
        self.groups = [self.keeper.create_group("Friday", self.players, kind=kind)]
        """The group and, once it is upgraded, the supergroup."""
        self.rooms = [self.keeper.create_group(f"Room {number}") for number in (1, 2)]
        self.all_rooms = self.rooms
        """Those of every town, since a game may get any."""
        self.presses = []
        self.deposits = dict.fromkeys(self.players, 0)

    @property
    def group(self):
        return self.groups[-1]

    def own(self, tables):
        return [table for table in tables if any(table.group == group.id for group in self.groups)]

    def owner_of(self, room):
        return self.keeper.moderate(room or self.group)

    def give_rooms(self):
        for room in self.rooms:
            self.keeper.say(room, "/addroom")

    async def configure(self, runtime, **changes):
        transaction, group = Transaction(), runtime.groups.id_of(self.group.id)
        runtime.groups.save(transaction, group, replace(await runtime.groups.settings(group), **changes))
        await runtime.db.commit(transaction)

    def is_done(self, tables):
        own, is_bot_away = self.own(tables), not self.group.member(self.server.bot).present
        return all(table.ending for table in own) and (any(table.game for table in own) or is_bot_away)

    async def beat(self, tables, phases):
        """A few seconds in which everyone does something."""
        table = next((table for table in self.own(tables) if not table.ending), None)
        if table is None:
            if not any(table.game for table in self.own(tables)):
                self.keeper.say(self.group, f"/newgame {self._pack}")
        elif table.turn > (phases or table.turn):
            self.keeper.say(self.group, "/stopgame")
        elif table.in_lobby:
            self._gather(table)
        else:
            self._ask_around()
            await self._play(table)
        await asyncio.sleep(2)

    def wind_up(self):
        """What people do after a game: bank a point, ask for the chronicle, and see how the bot is."""
        for person in self.players[:2]:
            with suppress(RefusedError):
                person.say(person.private, "/bank 1")
                self.deposits[person] += 1
        label = self.words.plain("postgame-button-chronicle")
        if result := self.players[0].find(self.group, button=label):
            self.players[0].press(result, label)
        self.keeper.say(self.keeper.private, "/status")

    def _ask_around(self):
        """Replies compete with the game for the group's allowance and the bot's."""
        if self._dice.random() < 0.3:
            self.keeper.say(self.group, "/rules")
            self.stranger.say(self.stranger.private, "/help")

    def _gather(self, table):
        label = self.words.plain("button-join")
        missing = [person for person in self.players if not table.holds(person.id) and not person.private.blocked]
        for person in missing:
            if lobby := person.find(self.group, button=label):
                person.follow(lobby, label)
        if not missing:
            lacking = self._seats - len(table.occupants)
            self.keeper.say(self.group, f"/addbot {lacking}" if lacking > 0 else "/begin")

    async def _play(self, table):
        for _ in range(3):
            for person in self.players:
                with suppress(RefusedError):
                    self._use_panel(person, table)
            await asyncio.sleep(self._dice.choice((0.05, 1, 1)))
        favourite = self._dice.random()
        for person in self.players:
            self._vote(person, table, favourite if self._dice.random() < 0.8 else self._dice.random())
            with suppress(RefusedError):
                self._mingle(person)

    def _use_panel(self, person, table):
        panel, offered = _latest(person, person.private, f"p:{table.id}:{table.turn}:")
        if panel is None or person.private.blocked:
            return
        forward = [data for data in offered if PanelTap.unpack(data).act in _FORWARD]
        is_only_back = all(PanelTap.unpack(data).act is PanelAct.BACK for data in offered)
        if is_only_back:
            person.say(person.private, "So it goes")
        elif self._dice.random() < (0.7 if forward and not _has_chosen(panel) else 0.12):
            self._press(person, panel, self._dice.choice(forward or offered))

    def _vote(self, person, table, leaning):
        ballot, offered = _latest(person, self.group, f"b:{table.id}:{table.turn}:")
        choices = [data for data in offered if data.endswith(":0")]
        if choices and not any(press.user == person.id and press.data in choices for press in self.presses[-4:]):
            self._press(person, ballot, choices[int(leaning * len(choices))])

    def _mingle(self, person):
        door = find(person, person.private, button=_ENTER)
        if door and not any(person in room.members for room in self.all_rooms) and self._dice.random() < 0.6:
            follow(person, door, _ENTER)
        if self._dice.random() < 0.1:
            person.say(self._dice.choice(person.chats), "I am only a citizen")

    def _press(self, person, message, data):
        offered = [button.callback_data for button in message.buttons if button.callback_data]
        self.presses.append(Press(person.id, data, person.forge(message, data), offered))


def _has_chosen(panel):
    return _CHOSEN.is_in(panel) and not any(button.style == "success" for button in panel.buttons)


def _latest(person, chat, prefix):
    """The last message that he sees with such buttons, and their data."""
    for message in reversed(person.sees(chat)[-12:]):
        if offered := [each.callback_data for each in message.buttons if (each.callback_data or "").startswith(prefix)]:
            return message, offered
    return None, []
