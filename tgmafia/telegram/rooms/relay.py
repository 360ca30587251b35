"""What a player writes to the bot reaches his allies, and nobody else."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Message
from msgspec.structs import replace

from tgmafia.hosting.denied import Denied
from tgmafia.hosting.factions import factions_of, is_roll_call
from tgmafia.hosting.table import Table
from tgmafia.storage import rooms
from tgmafia.telegram.messages import Keyboard, button
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import AlliesPost, DoorPost
from tgmafia.telegram.rooms.spreading import spread
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Narrator, Words, plain, show_name
from tgmafia.texts.markup import without_controls


class FocusTap(CallbackData, prefix="ra"):
    game: str
    faction: str = ""


def is_command(text: str) -> bool:
    """Even a mistyped one may hold a secret move."""
    return without_controls(text).lstrip().startswith(("/", "!"))


def router(pool: Pool) -> Router:
    async def relay(message: Message, visit: Visit) -> None:
        await _relay(pool, visit, message.text)

    routes = Router(name="relay")
    routes.message(Command("allies", ignore_case=True))(show_allies)
    routes.message(F.chat.type == "private", _is_talk)(relay)
    routes.callback_query(FocusTap.filter())(focus_tap)
    return routes


async def _is_talk(message: Message, visit: Visit) -> bool:
    return not is_command(message.text or "") and any(table.is_running for table in _games(visit))


def _games(visit: Visit) -> list[Table]:
    return [table for table in visit.tables.of_user(visit.user_id) if table.holds(visit.user_id)]


async def _relay(pool: Pool, visit: Visit, text: str | None) -> None:
    venue, user, games = visit.venue, visit.user_id, _games(visit)
    # A focus on a game that has just ended must not let his last words on it slip into another.
    meant = [table for table in games if visit.profile.focus in (None, table.id)]
    if len(meant) != 1:
        visit.reply(visit.words("relay-not-sent"), _choices(visit), secret=True)
        return
    table = meant[0]
    own = factions_of(venue, table, user)
    if not own:
        _explain_no_room(visit, table)
        return
    faction = next(iter(own)) if len(own) == 1 else await rooms.relay_choice(venue.db, table.id, user)
    if faction is None or faction not in own:
        visit.reply(visit.words("relay-not-sent"), _choices(visit), secret=True)
        return
    listeners = {seat: ally for seat, ally in own[faction].items() if ally != user}
    if not listeners:
        raise Denied("denied-nobody-listens")
    if not text:
        raise Denied("denied-relay-text-only")
    post = AlliesPost(faction, table.seat_of(user), text)
    spread(venue, visit.work, table.id, pool.of_game(table.id).get(faction), listeners, post)
    if len(games) > 1 or len(own) > 1:
        visit.reply(visit.words("relay-sent", to=_label(visit, table, faction)), secret=True, slot="relay-sent")


def _explain_no_room(visit: Visit, table: Table) -> None:
    key = "relay-not-yet" if table.in_lobby or is_roll_call(visit.venue, table) else "relay-no-room"
    visit.reply(visit.words(key, group=show_name(table.title)), secret=True, slot=key)


def _label(visit: Visit, table: Table, faction: str = "") -> str:
    pack, language = visit.venue.packs[table.pack], visit.words.language
    detail = Narrator(pack, language).word(faction, "room") if faction else Words(language, pack)("pack")
    return f"{table.title} · {plain(detail)}"


def _choices(visit: Visit) -> Keyboard:
    return [
        [button(_label(visit, table, faction), FocusTap(game=table.id, faction=faction))]
        for table in _games(visit)
        for faction in factions_of(visit.venue, table, visit.user_id) or ("",)
    ]


async def show_allies(_: object, visit: Visit) -> None:
    if not visit.is_private:
        raise Denied("denied-rooms-in-private")
    choices, games = _choices(visit), _games(visit)
    if not games:
        raise Denied("denied-not-playing")
    if len(choices) > 1:
        visit.reply(visit.words("relay-choose"), choices, secret=True)
    else:
        _focus(visit, games[0], next(iter(factions_of(visit.venue, games[0], visit.user_id)), ""))


async def focus_tap(_: object, visit: Visit, callback_data: FocusTap) -> None:
    table = visit.table(callback_data.game)
    if not (visit.is_private and table.holds(visit.user_id)):
        raise Denied("denied-foreign")
    _focus(visit, table, callback_data.faction)


def _focus(visit: Visit, table: Table, faction: str) -> None:
    own, seat = factions_of(visit.venue, table, visit.user_id), table.seat_of(visit.user_id)
    if own and faction and faction not in own:
        raise Denied("denied-expired")
    visit.update_profile(replace(visit.profile, focus=table.id))
    if not (own and seat):
        _explain_no_room(visit, table)
    elif faction:
        rooms.save_relay_choice(visit.work, table.id, visit.user_id, faction)
        posts.show_door(visit.venue, visit.work, table.id, DoorPost(seat, faction))
    else:
        visit.reply(visit.words("relay-choose"), _choices(visit), secret=True)
