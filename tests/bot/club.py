"""The real bot, the local Bot API server, and a group of people who use them over HTTP."""

from contextlib import AsyncExitStack
from hashlib import sha256
from itertools import count

from msgspec.structs import replace

from tests.bot.finding import find, follow, press, shows
from tgmafia.app import FEATURES, running_bot
from tgmafia.clock import Clock
from tgmafia.features import atmosphere
from tgmafia.sandbox.botapi import NO_LIMITS, BotApiServer
from tgmafia.sandbox.launch import UNLIMITED, settle, skip_to_deadline
from tgmafia.settings import Settings
from tgmafia.storage import Transaction
from tgmafia.texts import Words, language_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", *(f"Guest{number}" for number in range(9, 41))]
MALFORMED = ("can't parse", "too long", "BUTTON_", "is empty", "keyboard")
# Atmosphere comes by itself as real time passes, so a test gets it only by asking for all the features.
QUIET_FEATURES = tuple(build for build in FEATURES if build is not atmosphere.feature)


class Club:
    """Ann owns the group. Each action returns once the bot has dealt with it.

    A text or a label to look for is a `text(key)`, or a string where the words are not the bot's.
    """

    def __init__(
        self,
        folder,
        *,
        people=6,
        language="en",
        default_language="en",
        kind="supergroup",
        bot="admin",
        title="Friday",
        seed=0,
        limits=NO_LIMITS,
        packs=None,
        features=QUIET_FEATURES,
        **settings,
    ):
        self.clock = Clock()
        self.server = BotApiServer(self.clock, limits=limits)
        names = NAMES[:people] if isinstance(people, int) else people
        self.people = [self.server.add_person(name, language_code=language) for name in names]
        self.owner = self.people[0]
        self.group = self.owner.create_group(title, self.people[1:], kind=kind, bot=bot)
        self.topic = None
        self.words = Words(language_of(language) or default_language)
        self.expects_errors = False
        self.app = None
        self.settings = {"database": folder / "bot.db", "language": default_language, "keep_backups": 0, **settings}
        self.settings = (UNLIMITED if limits is NO_LIMITS else {}) | self.settings
        self.packs, self._features = packs, features
        self._draws = (sha256(f"{seed}/{number}".encode()).hexdigest()[:32] for number in count())
        self._bot = AsyncExitStack()

    async def open(self):
        await self.server.start()
        await self.start_bot()

    async def close(self):
        await self.stop_bot()
        await self.server.stop()

    async def start_bot(self):
        settings = Settings(bot_token=self.server.token, api_url=self.server.url, **self.settings)
        bot = running_bot(settings, self.clock, packs=self.packs, entropy=self._draws.__next__, features=self._features)
        self.app = await self._bot.enter_async_context(bot)
        await self.settle()

    async def stop_bot(self):
        await self._bot.aclose()

    async def restart(self, after=0):
        await self.stop_bot()
        self.clock.advance(after)
        await self.start_bot()

    def malformed_calls(self):
        return [call for call in self.server.calls if any(sign in (call.error or "") for sign in MALFORMED)]

    # Time

    async def settle(self):
        """Until all is sent but decoration: the edits of the lobby, the status and the ballot."""
        await settle(self.server, self.app)

    async def wait(self, seconds):
        await self.settle()
        self.clock.advance(seconds)
        await self.settle()

    async def wait_until(self, local):
        """To a `datetime` with a zone."""
        await self.wait(local.timestamp() - self.clock.now())

    async def upgrade(self):
        """Make the group, which must be a basic one, a supergroup."""
        self.group = self.owner.moderate(self.group).upgrade()
        await self.settle()

    async def flush(self):
        """Until decoration is sent too. It takes a few seconds of game time."""
        await self.settle()
        while self.app.sender.backlog():
            await self.wait(1)

    async def skip(self):
        """To the close of the lobby or the phase."""
        await skip_to_deadline(self.server, self.app)

    async def skip_to(self, phase):
        await self.skip()
        while self.game.phase != phase:
            await self.skip()

    # What people do

    async def say(self, person, text, chat=None, **options):
        """Returns the bot's new messages in that chat, which is the group unless another is given."""
        chat = chat or self.group
        said = person.say(chat, text, **({"topic": self.topic} if chat is self.group else {}) | options)
        await self.settle()
        return self.messages(chat, after=said.id)

    async def whisper(self, person, text):
        return await self.say(person, text, person.private)

    async def press(self, person, message, label):
        answer = await press(person, message, label)
        await self.settle()
        return answer

    async def follow(self, person, message, label):
        """Open a start link. Returns the bot's new private messages."""
        seen = max((each.id for each in person.private.messages), default=0)
        follow(person, message, label)
        await self.settle()
        return self.messages(person.private, after=seen)

    async def tap(self, person, *labels):
        """Press these buttons in turn, each on the latest private message that has it."""
        for label in labels:
            message = find(person, person.private, button=label)
            assert message, f"no button {label!r} in {self.messages(person.private)[-2:]}"
            answer = await self.press(person, message, label)
        return answer

    async def vote(self, person, label):
        return await self.press(person, self.last(self.group, button=label), label)

    async def join(self, *people):
        lobby = self.last(self.group, button=self.words.plain("button-join"))
        for person in people:
            person.follow(lobby, self.words.plain("button-join"))
            await self.settle()

    async def open_lobby(self, pack="classic", players=None, *, pace=None):
        await self.say(self.owner, f"/newgame {pack}")
        lobby = self.last(self.group, button=self.words.plain("button-join"))
        if pace:
            await self.press(self.owner, lobby, self.words.plain(f"pace-{pace}"))
        await self.join(*(self.people if players is None else players))
        return lobby

    async def begin(self, pack="classic", players=None, *, pace=None, computers=0):
        await self.open_lobby(pack, players, pace=pace)
        if computers:
            await self.say(self.owner, f"/addbot {computers}")
        await self.say(self.owner, "/begin")
        assert self.table.is_running

    async def configure(self, **changes):
        """Set the group's settings without going through their menu."""
        runtime, transaction = self.app.runtime, Transaction()
        group = runtime.groups.id_of(self.group.id)
        runtime.groups.save(transaction, group, replace(await runtime.groups.settings(group), **changes))
        await runtime.db.commit(transaction)

    # What people see

    def messages(self, chat, after=0):
        return [m for m in chat.messages if m.sender is self.server.bot and not m.service and m.id > after]

    def all_with(self, chat, text):
        return [message for message in self.messages(chat) if shows(message, text)]

    def last(self, chat, text="", *, button=None):
        found = [message for message in self.messages(chat) if shows(message, text, button)]
        assert found, f"nothing with {text!r} and the button {button!r} in {self.messages(chat)[-3:]}"
        return found[-1]

    def panel(self, person):
        """His latest private message with a picker."""
        return next(
            m
            for m in reversed(self.messages(person.private))
            if any((b.callback_data or "").startswith("p:") for b in m.buttons)
        )

    # What only the bot knows

    @property
    def table(self):
        runtime = self.app.runtime
        return self.app.runtime.tables.at(runtime.groups.id_of(self.group.id), self.topic)

    @property
    def game(self):
        return self.table.state

    def seat(self, person):
        return self.table.seat_of(person.id)

    def label(self, person):
        """As on a button: "3. Cy"."""
        return f"{self.seat(person)}. {self.table.occupant(self.seat(person)).name}"

    def player(self, person):
        """As in a sentence: "Cy (3)"."""
        return f"{self.table.occupant(self.seat(person)).name}\u00a0({self.seat(person)})"

    def person_in(self, seat):
        return self.server.world.users[self.table.occupant(seat).user]

    def with_role(self, role):
        """The living people who have this role."""
        return [self.person_in(seat) for seat in self.game.seats_of(role=role) if seat in self.table.humans]

    def the(self, role):
        return self.with_role(role)[0]
