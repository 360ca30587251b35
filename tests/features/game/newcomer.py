"""A player who has read no manual, and only ever looks at the last message of the chat that he was led to."""

from itertools import count

from tests.bot.texts import text
from tgmafia.features.game.buttons import AlliesTap, MyPanelTap, PanelAct, PanelTap
from tgmafia.sandbox.botapi.errors import RefusedError

DEAD = text("denied-expired") | text("denied-outdated") | text("denied-foreign") | text("denied-mishap")
ASKS_FOR_TEXT = text("picker-limit")
_ONWARD = (PanelAct.CONFIRM, PanelAct.USE_WORDS, PanelAct.CHOOSE, PanelAct.BEGIN)
_texts = count(1)


class Newcomer:
    def __init__(self, club, person, dice):
        self.club, self.person, self._dice = club, person, dice
        self.chat, self.typed = person.private, []
        self._has_heard = 0
        self._likes_the_group = dice.random() < 0.5

    @property
    def screen(self):
        """In the group, talk and news come between the bot's messages with buttons."""
        seen = [message for message in self.person.sees(self.chat) if message.sender is self.club.server.bot]
        return seen[-1] if self.chat.is_private else next((each for each in reversed(seen) if each.buttons), seen[-1])

    def hear_the_phone(self):
        rung = [message.id for message in self.club.messages(self.person.private) if message.notified]
        if rung and rung[-1] > self._has_heard:
            self.chat, self._has_heard = self.person.private, rung[-1]

    async def play_the_phase(self, has_moved):
        """`has_moved` is the test's knowledge, and only tells him when to stop."""
        self.hear_the_phone()
        if self.chat.is_private and self._dice.random() < 0.15:
            await self._type()
        for _ in range(14):
            if has_moved() or not await self._go_on():
                break
        if self.chat.is_private and self._dice.random() < 0.1:
            await self._type()
        link = next((each for each in self.screen.buttons if "/c/" in (each.url or "")), None)
        if link and self._likes_the_group:
            self.chat = self.person.open_link(link.url)

    async def _go_on(self):
        screen = self.screen
        if ASKS_FOR_TEXT.is_in(screen):
            await self._type()
            return True
        data = [button.callback_data for button in screen.buttons if button.callback_data]
        votes = [each for each in data if each.startswith("b:") and each.endswith(":0")]
        taps = {each: PanelTap.unpack(each) for each in data if each.startswith("p:")}
        asides = {action.id for action in self.club.app.runtime.packs[self.club.table.pack].actions if action.aside}
        onward = ([each for each, tap in taps.items() if tap.act is act and tap.action] for act in _ONWARD)
        onward = [[each for each in alike if taps[each].action not in asides] for alike in onward]
        ways = [[each for each in data if each.startswith(kind.__prefix__)] for kind in (AlliesTap, MyPanelTap)]
        discards = [each for each, tap in taps.items() if tap.act in (PanelAct.USE_WORDS, PanelAct.BACK)]
        choices = next(filter(None, (votes, *onward, *ways, discards)), None)
        if choices is None:
            return False
        answer = await self.person.forge(screen, self._dice.choice(choices))
        await self.club.settle()
        assert answer.text != DEAD, screen
        if not self.chat.is_private and text("toast-move-in-private") == answer.text:
            self.chat = self.person.private
        return True

    async def _type(self):
        self.chat, words = self.person.private, f"Words number {next(_texts)}."
        try:
            said = self.person.say(self.chat, words)
        except RefusedError:
            return
        await self.club.settle()
        self.typed.append((words, said))
