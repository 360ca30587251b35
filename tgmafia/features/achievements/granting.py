"""Judges a finished game, in the transaction of its result."""

import logging
from collections.abc import Collection

from tgmafia.engine import Achievement, Record
from tgmafia.features.achievements import queries
from tgmafia.features.achievements.catalogue import Key, catalogue
from tgmafia.features.achievements.queries import Member, Progress
from tgmafia.features.achievements.recording import FirstHolders, whole_game
from tgmafia.hosting.play import fairness
from tgmafia.hosting.table import Ending
from tgmafia.hosting.tables.change import Change

log = logging.getLogger(__name__)


async def grant(change: Change) -> None:
    """An observer. Only someone who held one seat from the deal to the end is judged."""
    table = change.table
    if not change.ended_game or table.practice or not (table.ending is Ending.PLAYED or change.stopped_by):
        return
    offered = {key: entry.achievement for key, entry in catalogue({table.pack: change.pack}).items()}
    holders = change.final.attachment(FirstHolders).users if await fairness.is_clean(change) else {}
    phases = await whole_game(change) if holders else []
    for user, (seat, has_won) in fairness.scores(change).items():
        member = Member(user, table.group)
        if holders.get(seat) == table.humans.get(seat) == user and not change.game.player(seat).forfeits:
            await _judge(change, member, Record(seat, change.game, phases), offered)
        elif not has_won:
            # Or leaving a lost game, or spoiling it, would keep a run alive.
            _break_runs(change, member, [key for key, each in offered.items() if each.in_a_row])


async def _judge(change: Change, member: Member, record: Record, offered: dict[Key, Achievement]) -> None:
    known, broken = await queries.progress_of(change.runtime.db, member), []
    for key, achievement in offered.items():
        progress = known.get(key, Progress())
        if progress.is_earned:
            continue
        if _is_met(achievement, record, key):
            is_complete = progress.games + 1 >= achievement.games
            queries.advance(change.transaction, member, key, change.now if is_complete else None)
            if is_complete:
                queries.note_award(change.transaction, change.table.id, member.user, key)
        elif achievement.in_a_row and progress.games:
            broken.append(key)
    _break_runs(change, member, broken)


def _break_runs(change: Change, member: Member, keys: Collection[Key]) -> None:
    for key in keys:
        queries.start_over(change.transaction, member, key)


def _is_met(achievement: Achievement, record: Record, key: Key) -> bool:
    """A fault in one must not cost a game its result."""
    try:
        return achievement.is_met(record)
    except Exception:
        log.exception("The achievement %s of the pack %s cannot be judged", key.id, key.pack or "-")
        return False
