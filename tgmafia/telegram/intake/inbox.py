"""Commits updates before they are confirmed, and hands each to the routers once."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence

from aiogram.types import Update

from tgmafia.storage import StorageError, Transaction, inbox
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe, is_transient, retry_delay
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.raw import group_message, is_command
from tgmafia.telegram.links import JOIN
from tgmafia.telegram.projection import projection
from tgmafia.telegram.runtime import RawUpdate, Runtime

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member", "chat_join_request")

_SERVICE_FIELDS = ("migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member")
_JOINING = f"/start {JOIN}"
_ATTEMPTS = 8

log = logging.getLogger(__name__)


class Inbox:
    def __init__(
        self, runtime: Runtime, features: Sequence[Feature], handle: Callable[[RawUpdate, Transaction], Awaitable[None]]
    ) -> None:
        """`handle` must commit the transaction that it is given, together with whatever the update changes."""
        self._runtime, self._handle = runtime, handle
        self._triages = [feature.triage for feature in features if feature.triage]
        self._project = projection(Update)
        self._accepting = asyncio.Lock()
        self._latest: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.handled = 0

    @property
    def backlog(self) -> int:
        return len(self._tasks) + self._accepting.locked()

    async def resume(self) -> None:
        """Take up what the last run had committed and not handled."""
        for raw in await inbox.unhandled(self._runtime.db):
            self._queue(self._project(json.loads(raw)))

    async def accept(self, updates: Iterable[object]) -> None:
        """Once this returns, the updates may be confirmed to Telegram."""
        async with self._accepting:
            wanted = {
                raw["update_id"]: self._project(raw) for raw in updates if isinstance(raw, dict) and self._matters(raw)
            }
            encoded = {update_id: json.dumps(raw).encode() for update_id, raw in wanted.items()}
            for update_id in await inbox.store(self._runtime.db, encoded, self._runtime.clock.now()):
                self._queue(wanted[update_id])

    async def drain(self, seconds: float) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)

    async def stop(self) -> None:
        await self.drain(2)
        await cancel_all(self._tasks)

    def _matters(self, raw: RawUpdate) -> bool:
        try:
            if not isinstance(raw["update_id"], int) or not any(raw.get(kind) for kind in UPDATE_KINDS):
                return False
            # A reaction, say, is reported as an edit, though its author has made none.
            if "edited_message" in raw and not raw["edited_message"].get("edit_date"):
                return False
            if verdicts := {triage(raw) for triage in self._triages} - {None}:
                return True in verdicts
            message = group_message(raw)
            return not message or is_command(message) or any(field in message for field in _SERVICE_FIELDS)
        except (KeyError, TypeError, AttributeError):
            log.warning("An update of an unknown shape is skipped")
            return False

    def _queue(self, raw: RawUpdate) -> None:
        keys = _order_keys(raw) | self._chat_joined(raw)
        task = asyncio.create_task(self._process(raw, [self._latest[key] for key in keys if key in self._latest]))
        self._latest |= dict.fromkeys(keys, task)
        self._tasks.add(task)

        def forget(_: object) -> None:
            self._tasks.discard(task)
            for key in keys:
                if self._latest.get(key) is task:
                    del self._latest[key]

        task.add_done_callback(forget)

    def _chat_joined(self, raw: RawUpdate) -> set[int]:
        """Join arrives in private, but keeps its place among the group's commands, so /begin cannot overtake it."""
        match raw:
            case {"message": {"text": str(text)}} if text.startswith(_JOINING):
                table = self._runtime.tables.get(text.removeprefix(_JOINING))
                return {self._runtime.groups.chat_of(table.group)} if table and table.in_lobby else set()
        return set()

    async def _process(self, raw: RawUpdate, earlier: list[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)
        is_done = asyncio.Event()
        attempt = 0
        while not is_done.is_set():
            transaction = Transaction()
            inbox.mark_handled(transaction, raw["update_id"])
            transaction.after_commit(is_done.set)
            try:
                await (self._handle(raw, transaction) if attempt < _ATTEMPTS else self._runtime.db.commit(transaction))
                # If it is still not done, its commit was rejected, and would be again.
                attempt = _ATTEMPTS
            except StorageError as error:
                log.warning("Update %s waits for the database: %s", raw["update_id"], error)
                await self._runtime.clock.sleep(1)
            except Exception as error:
                log_fault(raw["update_id"], error)
                if is_transient(error):
                    await self._runtime.clock.sleep(retry_delay(error, attempt))
                attempt = attempt + 1 if is_transient(error) else _ATTEMPTS
        self.handled += 1


def log_fault(update_id: int, error: Exception) -> None:
    log.warning("Update %s could not be handled: %s", update_id, describe(error))
    log.debug("The fault in update %s", update_id, exc_info=error)


def _order_keys(raw: RawUpdate) -> set[int]:
    """An update waits for its sender's earlier ones and its chat's. Taps wait for their sender alone."""
    event = next(raw[kind] for kind in UPDATE_KINDS if kind in raw)
    parties = (event.get("from"), event.get("chat")) if isinstance(event, dict) else ()
    return {party["id"] for party in parties if isinstance(party, dict) and isinstance(party.get("id"), int)}
