"""Keeps the game master's desk up to date, and works its buttons."""

from aiogram.filters import CommandObject

from tgmafia.hosting import conduct, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import GROUP, MASTER, Rank
from tgmafia.hosting.table import Table
from tgmafia.telegram.hosts.desk import DESK_LINK, DeskAct, DeskPost, DeskTap, MasterPost, PreviewPost
from tgmafia.telegram.hosts.panel import seats_in_play
from tgmafia.telegram.visit import Visit


async def follow_game(change: Change) -> None:
    table, before = change.table, change.before
    if table.master is None or table.game is None or before is None:
        return
    if change.began_game:
        change.post(GROUP, MasterPost())
    if table.turn != before.turn and not table.ending:
        change.post(MASTER, DeskPost(), "desk", fresh=True)
    elif _on_the_desk(table) != _on_the_desk(before):
        change.post(MASTER, DeskPost(), "desk", rank=Rank.DECORATION)


def _on_the_desk(table: Table) -> tuple[object, ...]:
    return table.steps, table.occupants, table.deadline, table.paused


def send_desk(visit: Visit, table: Table) -> None:
    visit.venue.outbox.post(visit.work, table.id, MASTER, DeskPost(), "desk", fresh=True)


async def open_desk_by_link(_: object, visit: Visit, command: CommandObject) -> None:
    table = visit.tables.get((command.args or "").removeprefix(DESK_LINK))
    if table is None:
        raise Denied("denied-lobby-closed")
    _require_master(visit, table)
    send_desk(visit, table)


async def desk_tap(_: object, visit: Visit, callback_data: DeskTap) -> None:
    tap, user = callback_data, visit.user_id
    async with visit.change(visit.table(tap.game), turn=tap.turn) as change:
        _require_master(visit, change.table)
        if tap.act is DeskAct.PREVIEW:
            change.post(MASTER, PreviewPost(tap.turn), "preview", fresh=True)
        elif tap.act is DeskAct.CLOSE:
            conduct.close_by_hand(change, user, visit.name)
        elif tap.seat in seats_in_play(change.table):
            # What he was putting together for another seat must not catch the next thing that he types.
            if change.table.drafts.pop(user, None):
                schedule.consider_early_close(change)
            change.show_panel(tap.seat, viewer=user, fresh=True)
        else:
            raise Denied("denied-already-removed")


def _require_master(visit: Visit, table: Table) -> None:
    if visit.user_id != table.master:
        raise Denied("desk-master-only")
    if not table.is_running:
        raise Denied("denied-not-begun")
