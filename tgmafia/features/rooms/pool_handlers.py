"""/addroom, the button that creates a room, and /rooms."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import ChatShared, KeyboardButtonRequestChat

from tgmafia.features.rooms.pool import Pool
from tgmafia.features.rooms.queries import Room
from tgmafia.features.rooms.survey import NEEDED_RIGHTS, survey
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen, button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.rights import admin_rights
from tgmafia.texts import Html, bold, clean_title, join, lines, paragraphs, show_name

_REQUEST_ID = 1
_ON_A_PAGE = 8


class PoolTap(CallbackData, prefix="rp"):
    page: int = 0
    removes: int = 0


class NewRoomTap(CallbackData, prefix="rn"):
    pass


class PoolHandlers:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def router(self) -> Router:
        routes = Router(name="pool")
        routes.message(Command("addroom", ignore_case=True), F.chat.type == "private")(guide)
        routes.message(Command("addroom", ignore_case=True))(self.add_here)
        routes.message(F.chat_shared.request_id == _REQUEST_ID, F.chat_shared.as_("shared"))(self.add_shared)
        routes.message(Command("rooms", ignore_case=True))(self.show_rooms)
        routes.callback_query(PoolTap.filter())(self.pool_tap)
        routes.callback_query(NewRoomTap.filter())(guide)
        return routes

    async def add_here(self, _: object, request: Request) -> None:
        await request.require_admin(request.group)
        if request.user is None:
            raise Denied("denied-anonymous-giver")
        request.reply(await self._add(request, request.group))

    async def add_shared(self, _: object, request: Request, shared: ChatShared) -> None:
        group = request.runtime.groups.id_of(shared.chat_id)
        # Promoting the bot may have upgraded a new group. Asking about a member finds that out; `getChat` does not.
        if await request.member(group, request.runtime.bot.id) is None:
            raise Denied("room-fault-gone")
        await request.require_admin(group)
        request.send(Outgoing(await self._add(request, group), reply_keyboard={"remove_keyboard": True}))

    async def _add(self, request: Request, group: int) -> Html:
        runtime, chat_id = request.runtime, request.runtime.groups.chat_of(group)
        words, known = request.words, self._pool.get(chat_id)
        if request.tables.in_group(group):
            raise Denied("denied-room-hosts-game")
        found = await survey(runtime.bot, chat_id)
        if found.faults and await request.member(group, runtime.bot.id) and runtime.groups.chat_of(group) != chat_id:
            # It was upgraded during the survey.
            return await self._add(request, group)
        problems = found.problems(words, known.inside if known else ())
        if found.admins and found.owner is None and not known:
            problems.append(words("room-ownerless"))
        if problems:
            return paragraphs(words("pool-not-ready"), _bulleted(problems), words("pool-try-again"))
        if known and not known.retired:
            return words("pool-already")
        self._pool.save(request.transaction, Room(chat_id, clean_title(found.title), request.user_id, found.owner))
        return paragraphs(words("pool-added-for-all" if request.is_operator else "pool-added"), words("pool-own-games"))

    async def show_rooms(self, _: object, request: Request) -> None:
        _require_private(request)
        request.reply(*await _listing(request, self._own_rooms(request), 0))

    async def pool_tap(self, _: object, request: Request, callback_data: PoolTap) -> None:
        _require_private(request)
        own = self._own_rooms(request)
        if callback_data.removes:
            room = self._pool.get(callback_data.removes)
            if room is None or room not in own:
                raise Denied("denied-not-your-room")
            self._pool.retire(request.transaction, room)
            own.remove(room)
            request.toast(request.words.plain("pool-removed"))
        request.edit(*await _listing(request, own, callback_data.page))

    def _own_rooms(self, request: Request) -> list[Room]:
        return [
            room for room in self._pool if not room.retired and (request.is_operator or room.giver == request.user_id)
        ]


async def guide(_: object, request: Request) -> None:
    _require_private(request)
    rights = admin_rights(NEEDED_RIGHTS)
    picker = KeyboardButtonRequestChat(
        request_id=_REQUEST_ID,
        chat_is_channel=False,
        chat_is_forum=False,
        chat_has_username=False,
        chat_is_created=True,
        user_administrator_rights=rights,
        bot_administrator_rights=rights,
    )
    key = {"text": request.words.plain("button-create-room"), "request_chat": picker.model_dump(exclude_none=True)}
    markup = {"keyboard": [[key]], "resize_keyboard": True, "one_time_keyboard": True}
    request.send(
        Outgoing(paragraphs(request.words("pool-guide"), request.words("pool-own-games")), reply_keyboard=markup)
    )


async def _listing(request: Request, rooms: list[Room], page: int) -> Screen:
    """It does not say which rooms are in use, since the reader may be playing."""
    words, sections, rows = request.words, [], []
    page = page if 0 <= page * _ON_A_PAGE < len(rooms) else 0
    for number, room in list(enumerate(rooms, 1))[page * _ON_A_PAGE :][:_ON_A_PAGE]:
        problems = (await survey(request.runtime.bot, room.chat_id)).problems(words, room.inside)
        title = join(" ", (f"{number}.", "⚠️" if problems else "✅", bold(show_name(room.title))))
        sections.append(lines(title, _bulleted(problems)))
        label = words.plain("button-remove-room", number=number, title=room.title)
        rows.append([button(label, PoolTap(page=page, removes=room.chat_id))])
    if len(rooms) > _ON_A_PAGE:
        rows.append([button(words.plain("button-more-rooms"), PoolTap(page=page + 1))])
    rows.append([button(words.plain("button-add-room"), NewRoomTap())])
    return paragraphs(words("pool-title" if rooms else "pool-empty"), lines(*sections)), rows


def _bulleted(problems: list[Html]) -> Html:
    return lines(*(join(" ", ("•", problem)) for problem in problems))


def _require_private(request: Request) -> None:
    if not request.is_private:
        raise Denied("denied-rooms-in-private")
