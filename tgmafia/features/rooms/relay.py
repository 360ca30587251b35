"""What a player writes to the bot reaches his allies, and nobody else."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.features import talk
from tgmafia.features.game import AlliesTap, take_held_words
from tgmafia.features.rooms import items, queries
from tgmafia.features.rooms.factions import factions_of, is_roll_call
from tgmafia.features.rooms.forwarding import forward_to_allies
from tgmafia.features.rooms.items import AlliesMessage, InvitationMessage
from tgmafia.features.rooms.pool import Pool
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.keyboards import Keyboard, button
from tgmafia.telegram.request import Request
from tgmafia.texts import Words, plain, show_name
from tgmafia.texts.markup import without_controls


class FocusTap(CallbackData, prefix="ra"):
    game: str
    faction: str = ""


def is_command(text: str) -> bool:
    """Even a mistyped one may hold a secret move."""
    return without_controls(text).lstrip().startswith(("/", "!"))


def router(pool: Pool) -> Router:
    async def relay(message: Message, request: Request) -> None:
        await _relay(pool, request, message.text)

    async def relay_held_words(_: object, request: Request, callback_data: AlliesTap) -> None:
        async with request.change(request.table(callback_data.game), turn=callback_data.turn) as change:
            await _relay(pool, request, take_held_words(change, request.user_id, for_allies=True))
            request.toast(request.words.plain("toast-sent-to-allies"))

    routes = Router(name="relay")
    routes.message(Command("allies", ignore_case=True))(show_allies)
    routes.message(F.chat.type == "private", _is_talk)(relay)
    routes.callback_query(FocusTap.filter())(focus_tap)
    routes.callback_query(AlliesTap.filter())(relay_held_words)
    return routes


async def _is_talk(message: Message, request: Request) -> bool:
    return not is_command(message.text or "") and any(
        table.is_running for table in request.tables.holding(request.user_id)
    )


async def _relay(pool: Pool, request: Request, text: str | None) -> None:
    runtime, user, games = request.runtime, request.user_id, request.tables.holding(request.user_id)
    # A focus on a game that has just ended must not let his last words on it slip into another.
    meant = [table for table in games if request.profile.focus in (None, table.id)]
    if len(meant) != 1:
        request.reply(request.words("relay-not-sent"), _choices(request), secret=True)
        return
    table = meant[0]
    own = factions_of(runtime, table, user)
    if not own:
        _explain_no_room(request, table)
        return
    faction = next(iter(own)) if len(own) == 1 else await queries.relay_choice(runtime.db, table.id, user)
    if faction is None or faction not in own:
        request.reply(request.words("relay-not-sent"), _choices(request), secret=True)
        return
    listeners = {seat: ally for seat, ally in own[faction].items() if ally != user}
    # Computer players answer chatter only where nobody else would.
    if talk.tell_computer_allies(request, table, faction, text or "", must_answer=not listeners) and not listeners:
        return
    if not listeners:
        raise Denied("denied-nobody-listens")
    if not text:
        raise Denied("denied-relay-text-only")
    item = AlliesMessage(faction, table.seat_of(user), text)
    forward_to_allies(runtime, request.transaction, table.id, pool.of_game(table.id).get(faction), listeners, item)
    if len(games) > 1 or len(own) > 1:
        request.reply(
            request.words("relay-sent", to=_label(request, table, faction)), secret=True, merge_key="relay-sent"
        )


def _explain_no_room(request: Request, table: Table) -> None:
    if table.is_solo:
        key = "solo-focus"
    elif table.in_lobby or is_roll_call(request.runtime, table):
        key = "relay-not-yet"
    else:
        speech = table.pack_in(request.runtime.packs).speech(table.state)
        key = "relay-out" if table.seat_of(request.user_id) in speech.out else "relay-no-room"
    request.reply(request.words(key, group=show_name(table.title)), secret=True, merge_key=key)


def _label(request: Request, table: Table, faction: str = "") -> str:
    pack, language = table.pack_in(request.runtime.packs), request.words.language
    detail = table.narrator(pack, language).word(faction, "room") if faction else Words(language, pack)("pack")
    return f"{table.title} · {plain(detail)}"


def _choices(request: Request) -> Keyboard:
    return [
        [button(_label(request, table, faction), FocusTap(game=table.id, faction=faction))]
        for table in request.tables.holding(request.user_id)
        for faction in factions_of(request.runtime, table, request.user_id) or ("",)
    ]


async def show_allies(_: object, request: Request) -> None:
    if not request.is_private:
        raise Denied("denied-rooms-in-private")
    choices, games = _choices(request), request.tables.holding(request.user_id)
    if not games:
        raise Denied("denied-not-playing")
    if len(choices) > 1:
        request.reply(request.words("relay-choose"), choices, secret=True)
    else:
        _focus(request, games[0], next(iter(factions_of(request.runtime, games[0], request.user_id)), ""))


async def focus_tap(_: object, request: Request, callback_data: FocusTap) -> None:
    table = request.table(callback_data.game)
    if not (request.is_private and table.holds(request.user_id)):
        raise Denied("denied-foreign")
    _focus(request, table, callback_data.faction)


def _focus(request: Request, table: Table, faction: str) -> None:
    own, seat = factions_of(request.runtime, table, request.user_id), table.seat_of(request.user_id)
    if own and faction and faction not in own:
        raise Denied("denied-expired")
    request.update_profile(replace(request.profile, focus=table.id))
    if not (own and seat):
        _explain_no_room(request, table)
    elif faction:
        queries.save_relay_choice(request.transaction, table.id, request.user_id, faction)
        invitation = InvitationMessage(seat, faction, is_asked_for=True)
        items.show_invitation(request.runtime, request.transaction, table.id, invitation)
    else:
        request.reply(request.words("relay-choose"), _choices(request), secret=True)
