"""What is said by those who should be quiet and are not muted: it is deleted in batches, or else earns one reminder."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat
from cachetools import LRUCache
from msgspec import field, json

from tgmafia.features.silence import queries
from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.rights import Lookups
from tgmafia.features.silence.rules import Reason
from tgmafia.hosting.outbox.items import Job, Notice
from tgmafia.hosting.outbox.recipients import GROUP, to_seat
from tgmafia.telegram.client import says
from tgmafia.telegram.runtime import Runtime
from tgmafia.telegram.sending.context import RenderContext

PERSISTENCE = 3
"""Messages in one phase for which a player is muted."""

# The first few calls go at once, and then one in so many seconds takes all that has gathered.
_BURST, _GAP = 3, 1
_LARGEST_BATCH = 100
_KEPT = 10_000


class DeleteTalkJob(Job, frozen=True, tag="TalkPost"):
    chat_id: int = field(name="chat_id")
    message_id: int = field(name="message_id")
    user: int | None = field(name="user")
    """None for someone who posts as a channel."""
    reason: Reason = field(name="reason")
    is_command: bool = field(name="is_command")
    """One that stands if an admin has given it."""


class Deleter:
    def __init__(self, runtime: Runtime, lookups: Lookups, mute_sync: MuteSync) -> None:
        self._runtime, self._lookups, self._mute_sync = runtime, lookups, mute_sync
        self._done: set[str] = set()
        """The merge keys of waiting jobs whose work an earlier one has done."""
        self._next_call: LRUCache[int, float] = LRUCache(_KEPT)
        self._said: LRUCache[tuple[str, int], Counter[int]] = LRUCache(_KEPT)

    async def delete(self, context: RenderContext, first: DeleteTalkJob) -> None:
        """Each message has a job, so that a crash spares none, and the first in the queue does the work of all."""
        if context.row.merge_key not in self._done:
            await self._wait_for_turn(first.chat_id)
            await self._mute_sync.wait_for_liftings(context.table.group)
            rows = await queries.waiting_jobs(self._runtime.db, context.row, _LARGEST_BATCH - 1)
            waiting = {key: json.decode(body, type=DeleteTalkJob) for key, body in rows}
            others = {key: talk for key, talk in waiting.items() if talk.chat_id == first.chat_id}
            # What was said before an upgrade is out of the bot's reach.
            with suppress(TelegramMigrateToChat):
                await self._delete_batch(context, first.chat_id, [first, *others.values()])
            self._done.update(others)
        self._done.discard(context.row.merge_key)

    async def _wait_for_turn(self, chat_id: int) -> None:
        clock, gap = self._runtime.clock, _GAP * min(self._runtime.settings.time_scale, 1)
        turn = max(self._next_call.get(chat_id, 0), clock.now() - (_BURST - 1) * gap)
        self._next_call[chat_id] = turn + gap
        await clock.sleep(turn - clock.now())

    async def _delete_batch(self, context: RenderContext, chat_id: int, batch: list[DeleteTalkJob]) -> None:
        # An admin is no onlooker, and his tools work in the open even when he is silenced as a player.
        if excusable := {talk for talk in batch if talk.user and (talk.is_command or talk.reason is Reason.ONLOOKER)}:
            admins = await self._lookups.admins(chat_id)
            batch = [talk for talk in batch if not (talk in excusable and talk.user in admins)]
        rights, ids = await self._lookups.rights(chat_id), sorted({talk.message_id for talk in batch})
        spared = await self._delete_all(chat_id, ids) if ids and rights.deletes else ids
        for user, reason, was_deleted in dict.fromkeys((t.user, t.reason, t.message_id not in spared) for t in batch):
            _explain(context, user, reason, was_deleted=was_deleted)
        if rights.mutes and context.table.topic is None:
            self._mute_the_persistent(context, batch)

    async def _delete_all(self, chat_id: int, ids: Sequence[int]) -> list[int]:
        """Returns those that stay. One that is too old fails the whole call, so a refused batch is halved."""
        try:
            await self._runtime.bot.delete_messages(chat_id, list(ids))
        except TelegramBadRequest as error:
            if len(ids) == 1:
                return [] if says(error, "message to delete not found") else list(ids)
            half = len(ids) // 2
            return await self._delete_all(chat_id, ids[:half]) + await self._delete_all(chat_id, ids[half:])
        return []

    def _mute_the_persistent(self, context: RenderContext, batch: list[DeleteTalkJob]) -> None:
        table = context.table
        said = self._said.setdefault((table.id, table.turn), Counter())
        for talk in batch:
            if talk.user:
                said[talk.user] += 1
                if said[talk.user] == (1 if talk.reason is Reason.ONLOOKER else PERSISTENCE):
                    self._mute_sync.call(context.transaction, SyncMutesJob(table.group, talker=talk.user))


def _explain(context: RenderContext, user: int | None, reason: Reason, *, was_deleted: bool) -> None:
    """A merge key is not sent again while its text stays the same, so each of these is said once in a game."""
    table = context.table
    seat = table.seat_of(user)
    if not table.is_running or (seat is None) != (reason is Reason.ONLOOKER):
        return
    if not was_deleted:
        named = {"player": seat} if seat and reason is Reason.OUT else {}
        context.post(GROUP, Notice(f"silence-please-{reason}", seats=named), f"silence:{named.get('player', reason)}")
    elif seat:
        context.post(to_seat(seat), Notice(f"silence-deleted-{reason}"), f"silence:{reason}")
