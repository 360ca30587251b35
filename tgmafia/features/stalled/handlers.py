"""/stopgame away from a game or for one that cannot go on, and the buttons of the notices."""

from aiogram.types import Message

from tgmafia.features.stalled.ending import end_game
from tgmafia.features.stalled.notices import Act, StalledTap
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play import fairness, pauses
from tgmafia.hosting.table import Occupant, Pause, Table
from tgmafia.telegram.keyboards import button
from tgmafia.telegram.request import Request

_ABOUT_OWN_GAME = ("/role", "/players", "/leave", "/host")


async def has_no_healthy_game_here(_: object, request: Request) -> bool:
    here = None if request.is_private else request.tables.at(request.group, request.topic)
    return here is None or here.is_stalled


async def is_nameless_stop(_: object, request: Request) -> bool:
    """An anonymous admin may be a player who is about to lose."""
    here = None if request.user else request.tables.at(request.group, request.topic)
    return here is not None and fairness.is_at_stake(here, here.pack_in(request.runtime.packs))


async def ask_who_stops(_: object, request: Request) -> None:
    """A tap is never anonymous."""
    table, words = request.table_here(), request.words
    await request.require_host(table)
    stop = button(words.plain("stalled-button-end"), StalledTap(game=table.id, act=Act.STOP), "danger")
    request.reply(words("stalled-who-stops"), [[stop]])


async def stop_game(_: object, request: Request) -> None:
    candidates = await _candidates(request)
    (table, *others) = candidates
    is_hosting = request.user is not None and table.is_hosted_by(request.user.id)
    # An admin's stray /stopgame must not end a healthy game in another topic.
    if others or not (is_hosting or _is_stalled(request, table)):
        rows = [
            [button(_label(request, each), StalledTap(game=each.id, act=Act.STOP), "danger")] for each in candidates
        ]
        request.reply(request.words("stalled-which"), rows)
        return
    is_told_anyway = table.id in request.tables.unloaded or table.paused is Pause.UNREACHABLE
    await end_game(request.runtime, table.id, by=_asker(request))
    if (request.is_private or request.topic != table.topic) and not (
        is_told_anyway and is_hosting and request.is_private
    ):
        request.reply(request.words("stalled-over"))


async def stalled_tap(_: object, request: Request, callback_data: StalledTap) -> None:
    table = request.tables.unloaded.get(callback_data.game) or request.table(callback_data.game)
    if not request.is_private and table.group != request.group:
        raise Denied("denied-foreign")
    if not (request.is_operator and _is_stalled(request, table)):
        await _require_host(request, table)
    if callback_data.act is Act.RETRY:
        async with request.change(request.table(table.id)) as change:
            if not change.table.is_stalled:
                raise Denied("stalled-denied-recovered")
            pauses.resume(change, request.name)
        request.edit(request.words("stalled-trying"))
    else:
        await end_game(request.runtime, table.id, only_stalled=callback_data.act is Act.END, by=_asker(request))
        request.edit(request.words("stalled-over"))


async def asks_about_unloaded_game(message: Message, request: Request) -> bool:
    """Any other handler would say that he is in no game, or that its lobby has closed."""
    text, unloaded = message.text or "", request.tables.unloaded
    if not unloaded or request.user is None:
        return False
    if text.startswith("/start "):
        return any(game_id in text for game_id in unloaded)
    user = request.user.id
    is_his = any(table.holds(user) or table.is_hosted_by(user) for table in unloaded.values())
    is_about_game = not request.is_command or text.lower().startswith(_ABOUT_OWN_GAME)
    return is_his and is_about_game and not request.tables.of_user(user)


async def explain(_: object) -> None:
    raise Denied("denied-no-pack")


async def _candidates(request: Request) -> list[Table]:
    """The games that he could mean, and may end."""
    tables = [*request.tables, *request.tables.unloaded.values()]
    if request.is_private:
        user = request.user_id
        meant = [table for table in tables if table.is_hosted_by(user) or table.holds(user)]
    else:
        in_group = [table for table in tables if table.group == request.group]
        meant = [table for table in in_group if table.topic == request.topic] or in_group
    allowed, refusal = [], Denied("denied-not-playing" if request.is_private else "denied-no-game")
    for table in meant:
        try:
            await _require_host(request, table)
            allowed.append(table)
        except Denied as denied:
            refusal = denied
    if not allowed:
        raise refusal
    return allowed


async def _require_host(request: Request, table: Table) -> None:
    await request.require_host(table)
    # A host who has left keeps no hold on a healthy game. Of a stalled one's group, Telegram may say nothing.
    is_checked = request.is_private and not _is_stalled(request, table)
    if is_checked and await request.member(table.group, request.user_id) is None:
        raise Denied("denied-not-a-member")


def _asker(request: Request) -> Occupant | None:
    return Occupant(request.user.id, request.name) if request.user else None


def _is_stalled(request: Request, table: Table) -> bool:
    return table.is_stalled or table.id in request.tables.unloaded


def _label(request: Request, table: Table) -> str:
    place = table.title if request.is_private else table.host.name if table.host else ""
    mark = "⚠️" if _is_stalled(request, table) else "⏹"
    return f"{mark} " + " · ".join(filter(None, (place, table.pack, f"👥 {len(table.occupants)}")))
