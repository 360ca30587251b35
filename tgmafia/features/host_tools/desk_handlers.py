"""Keeps the game master's desk up to date, and works its buttons."""

from aiogram.filters import CommandObject

from tgmafia.engine import Give, Withdraw
from tgmafia.features.host_tools import closing
from tgmafia.features.host_tools.desk_views import DESK_LINK, DeskAct, DeskMessage, DeskTap, MasterMessage
from tgmafia.features.host_tools.panel_views import seats_in_play
from tgmafia.features.host_tools.preview import PreviewMessage
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP, MASTER
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity, schedule
from tgmafia.telegram.request import Request


async def follow_game(change: Change) -> None:
    table, before = change.table, change.before
    if table.master is None or table.game is None or before is None:
        return
    moved = [given.seat for given, _ in change.steps if isinstance(given, Give | Withdraw)]
    # An order that redraws the game master's picker for its seat was entered by him.
    if entered := [seat for seat in moved if (seat, True) in change.panels]:
        activity.mark_active(change, entered)
    if change.began_game:
        change.post(GROUP, MasterMessage())
    if table.turn != before.turn and not table.ending:
        change.post(MASTER, DeskMessage(), "desk", fresh=True)
    elif _on_the_desk(table) != _on_the_desk(before):
        change.post(MASTER, DeskMessage(), "desk", rank=Rank.REFRESH)


def _on_the_desk(table: Table) -> tuple[object, ...]:
    return table.steps, table.occupants, table.deadline, table.paused


def send_desk(request: Request, table: Table) -> None:
    request.runtime.outbox.post(request.transaction, table.id, MASTER, DeskMessage(), "desk", fresh=True)


async def open_desk_by_link(_: object, request: Request, command: CommandObject) -> None:
    table = request.tables.get((command.args or "").removeprefix(DESK_LINK))
    if table is None:
        raise Denied("denied-lobby-closed")
    _require_master(request, table)
    send_desk(request, table)


async def desk_tap(_: object, request: Request, callback_data: DeskTap) -> None:
    tap, user = callback_data, request.user_id
    async with request.change(request.table(tap.game), turn=tap.turn) as change:
        _require_master(request, change.table)
        if tap.act is DeskAct.PREVIEW:
            change.post(MASTER, PreviewMessage(tap.turn), "preview", fresh=True)
        elif tap.act is DeskAct.CLOSE:
            closing.close_by_hand(change, user, request.name)
        elif tap.seat in seats_in_play(change.table):
            # What he was putting together for another seat must not catch the next thing that he types.
            if change.drop_unfinished_order(user):
                schedule.consider_early_close(change)
            change.show_panel(tap.seat, viewer=user, fresh=True)
        else:
            raise Denied("denied-already-removed")


def _require_master(request: Request, table: Table) -> None:
    if request.user_id != table.master:
        raise Denied("desk-master-only")
    if not table.is_running:
        raise Denied("denied-not-begun")
