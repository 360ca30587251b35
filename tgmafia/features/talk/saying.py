"""/say: a statement on buttons. The menu is for the speaker's eyes alone."""

from typing import Any

from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Pack, Refusal, Seat, Statement, Topic, topics
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.talk import people
from tgmafia.hosting.play.talk.cast import possible_roles
from tgmafia.hosting.play.talk.floor import is_day
from tgmafia.hosting.table import Table
from tgmafia.telegram.keyboards import Button, Keyboard, button, choice_rows, in_rows, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, Words, bold, lines, paragraphs, plain, show_name
from tgmafia.texts.hearing import main_side
from tgmafia.texts.voices import Speaker

Identity = tuple[str | None, str | None]
"""A role or a side."""


class SayTap(CallbackData, prefix="say"):
    game: str
    in_menu: bool = True
    topic: Topic | None = None
    target: int | None = None
    identity: int | None = None
    """Its place among the buttons, since a role's id may be too long for one."""


def say_button(table: Table, words: Words) -> Button:
    return button(words.plain("button-say"), SayTap(game=table.id, in_menu=False))


async def phase_buttons(context: RenderContext) -> Keyboard:
    pack, game = context.pack, context.game
    is_offered = context.table.has_computers and is_day(pack, game) and pack.topics(game)
    return keyboard([say_button(context.table, context.words) if is_offered else None])


async def say_command(_: object, request: Request) -> None:
    user = request.user_id
    tables = request.tables.of_user(user) if request.is_private else [request.table_here()]
    if not any(table.is_running for table in tables):
        raise Denied("denied-not-begun" if tables else "denied-not-playing")
    menus = [_Menu(request, table, SayTap(game=table.id, in_menu=False)) for table in tables if table.is_running]
    for menu in [menu for menu in menus if menu.topics] or menus:
        await menu.advance()


async def say_tap(_: object, request: Request, callback_data: SayTap) -> None:
    await _Menu(request, request.table(callback_data.game), callback_data).advance()


class _Menu:
    def __init__(self, request: Request, table: Table, tap: SayTap) -> None:
        if (seat := table.seat_of(request.user_id)) is None:
            raise Denied("denied-not-seated")
        self._request, self._table, self._tap, self._seat = request, table, tap, seat
        self._pack = table.pack_in(request.runtime.packs)
        self._narrator = table.narrator(self._pack, request.words.language)
        self.topics = topics(self._pack, table.state, seat)

    async def advance(self) -> None:
        tap = self._tap
        if not self.topics:
            raise Refusal("silent")
        if tap.topic is None:
            await self._ask_topic()
        elif tap.topic.has_target and tap.target not in self._table.state.seats:
            await self._ask_target(tap.topic)
        elif not tap.topic.has_identity:
            await self._say(Statement(self._seat, tap.topic, tap.target))
        elif tap.identity is not None and 0 <= tap.identity < len(
            known := _identities(self._table, self._pack, tap.topic)
        ):
            await self._say(Statement(self._seat, tap.topic, tap.target, *known[tap.identity]))
        else:
            await self._ask_identity(tap.topic)

    async def _ask_topic(self) -> None:
        words, table = self._narrator.words, self._table
        choices = [button(words.plain(f"say-{topic}"), SayTap(game=table.id, topic=topic)) for topic in self.topics]
        where = bold(show_name(table.title)) if len(self._request.tables.of_user(self._request.user_id)) > 1 else None
        text = paragraphs(lines(where, words("say-what")), words("say-or-type") if table.has_computers else None)
        await self._show(text, in_rows(choices, 2))

    async def _ask_target(self, topic: Topic) -> None:
        seats = self._table.state.seats_of(dead_too=topic is Topic.REPORT)
        choices = [self._choice(self._narrator.entry(seat), target=seat) for seat in seats if seat != self._seat]
        await self._ask(self._narrator.words(f"say-{topic}.target"), choices)

    async def _ask_identity(self, topic: Topic) -> None:
        narrator, target = self._narrator, self._tap.target
        choices = [
            self._choice(narrator.role(role) if role else narrator.word(side or "", "side"), identity=place)
            for place, (role, side) in enumerate(_identities(self._table, self._pack, topic))
        ]
        named = narrator.player(target) if target and topic.has_target else ""
        await self._ask(narrator.words(f"say-{topic}.identity", target=named), choices)

    def _choice(self, label: Html, **chosen: Seat) -> Button:
        return button(plain(label), self._tap.model_copy(update=chosen))

    async def _ask(self, question: Html, choices: list[Button]) -> None:
        back = button(self._narrator.words.plain("button-back"), SayTap(game=self._table.id))
        await self._show(bold(question), keyboard(*choice_rows(choices), [back]))

    async def _say(self, said: Statement) -> None:
        request = self._request
        async with request.change(self._table) as change:
            people.say(change, said, is_shown=self._table.is_solo)
        spoken = Speaker(
            self._pack, request.words.language, self._table.names, theme=self._table.settings.theme
        ).plainly(said)
        request.toast(request.words.plain("toast-said"))
        await self._show(request.words("say-done", words=spoken), [])

    async def _show(self, text: Html, rows: Keyboard) -> None:
        request, user, in_menu = self._request, self._request.user_id, self._tap.in_menu
        if request.is_private:
            (request.edit if in_menu else request.reply)(text, rows)
        elif await request.runtime.ephemeral.is_allowed(request.runtime.groups.chat_of(request.group)):
            alone = Outgoing(text, rows, topic=request.topic, only_for=user, edits=request.ephemeral_id)
            request.send(alone, f"say:{user}")
        else:
            request.send(Outgoing(text, rows), f"say:{user}", to=user)
            request.toast(request.words.plain("toast-say-in-private"), alert=True)


def _identities(table: Table, pack: Pack[Any], topic: Topic) -> list[Identity]:
    """The sides and roles that the table knows may be in the game."""
    roles = possible_roles(table, pack)
    sides = dict.fromkeys(role.side for role in roles) if topic is Topic.REPORT else [main_side(pack)]
    return [*((None, side) for side in sides), *((role.id, None) for role in roles)]
