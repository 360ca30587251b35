"""One self-test, from its first message to its report. It is kept only in memory."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from enum import StrEnum

from aiogram import methods
from aiogram.enums import ChatType
from aiogram.exceptions import TelegramBadRequest
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Chat, EphemeralMessageParameters, Message

from tgmafia.features.rooms import room_serving
from tgmafia.features.selftest import checks
from tgmafia.features.selftest.calls import Calls
from tgmafia.features.selftest.findings import WORKS, Check, Finding, failed, report, skipped
from tgmafia.features.talk import UNDERSTOOD
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.storage import Transaction
from tgmafia.tasks import cancel_all
from tgmafia.telegram.client import describe
from tgmafia.telegram.keyboards import Keyboard, button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.delivery import inline_markup
from tgmafia.telegram.wording import countdown
from tgmafia.texts import Html, paragraphs

# In seconds.
FIRST_TAP, SECOND_TAP = 45, 20


class Act(StrEnum):
    VOLUNTEER = "volunteer"
    START = "start"
    SEEN = "seen"


class SelftestTap(CallbackData, prefix="selftest"):
    act: Act


class Run:
    def __init__(self, request: Request, chat: Chat, command: int) -> None:
        self._runtime, self._words, self._topic = request.runtime, request.words, request.topic
        self._chat, self._command = chat, command
        self._calls = Calls(request.runtime, chat.id, self._wait)
        self._findings: dict[Check, Finding] = {}
        self._asker = request.user.id if request.user else None
        self.has_mutes = chat.type == ChatType.SUPERGROUP and not chat.is_forum
        self.was_tapped = False
        """Even a tap that is refused shows that buttons work."""
        self.tapper: tuple[int, Act] | None = None
        self.started, self.seen = asyncio.Event(), asyncio.Event()
        self.leftovers: list[int] = []
        """The messages to delete."""
        self._waiting: tuple[float, asyncio.Event] | None = None

    @property
    def is_idle(self) -> bool:
        return self._waiting is not None and self._waiting[0] > self._now() and not self._waiting[1].is_set()

    async def go(self) -> None:
        calls, chat_id = self._calls, self._chat.id
        await self._try(Check.RIGHTS, checks.rights(calls, chat_id, self._runtime.bot.id))
        try:
            intro = await self._introduce()
        except Exception as error:
            self._findings[Check.WRITING] = failed(describe(error))
            await self._report(to=self._asker)
            return
        try:
            await self._try_all(intro)
        finally:
            for message_id in self.leftovers:
                with suppress(Exception):
                    await calls.make(methods.DeleteMessage(chat_id=chat_id, message_id=message_id))
        await self._report(to=chat_id)

    async def _introduce(self) -> Message:
        words = self._words
        when = countdown(self._now() + FIRST_TAP, words("selftest-soon"))
        asking = words("selftest-ask-volunteer" if self.has_mutes else "selftest-ask")
        rows = keyboard(
            [button(words.plain("selftest-volunteer"), SelftestTap(act=Act.VOLUNTEER)) if self.has_mutes else None],
            [button(words.plain("selftest-start"), SelftestTap(act=Act.START))],
        )
        opening, refusal = paragraphs(words("selftest-intro"), asking), None
        try:
            sent = await self._send(paragraphs(opening, words("selftest-countdown", when=when)), rows)
        except TelegramBadRequest as error:
            sent, refusal = await self._send(opening, rows), failed(describe(error))
        self.leftovers.append(sent.message_id)
        self._findings |= {
            Check.WRITING: WORKS,
            Check.CLOCK: checks.clock(sent, self._now()),
            Check.MARKUP: checks.entities(sent, "bold", "expandable_blockquote"),
            Check.COUNTDOWN: refusal or checks.entities(sent, "date_time"),
        }
        return sent

    async def _try_all(self, intro: Message) -> None:
        calls, chat_id = self._calls, self._chat.id
        await self._wait(FIRST_TAP, self.started)
        self._findings[Check.BUTTONS] = WORKS if self.was_tapped else failed("no tap")
        self.started.set()
        await self._try(Check.EDITS, checks.edit(calls, intro, self._words("selftest-running")))
        await self._try(Check.PINS, checks.pin(calls, intro))
        await self._try(Check.REACTIONS, checks.react(calls, intro, UNDERSTOOD))
        await self._try(Check.UPLOAD, checks.upload(calls, chat_id, self._topic, self.leftovers))
        await self._try(Check.MUTE, self._mute())
        await self._try(Check.ROOM, self._room())
        await self._try(Check.DELETING, checks.delete(calls, chat_id, self._command))
        await self._try(Check.EPHEMERAL, self._ephemeral())

    async def _try(self, check: Check, attempt: Awaitable[Finding]) -> None:
        try:
            self._findings[check] = await attempt
        except Exception as error:
            self._findings[check] = failed(describe(error))

    async def _mute(self) -> Finding:
        if not self.has_mutes:
            return skipped("needless")
        if self.tapper is None or self.tapper[1] is not Act.VOLUNTEER:
            return skipped("no-volunteer")
        return await checks.mute(self._calls, self._chat.id, self.tapper[0], self._now())

    async def _room(self) -> Finding:
        room = await room_serving(self._runtime, self._chat.id)
        return await checks.room_link(self._calls, room, self._now()) if room else skipped("no-room")

    async def _ephemeral(self) -> Finding:
        chat_id, user = self._chat.id, self.tapper[0] if self.tapper else self._asker
        if not await self._runtime.ephemeral.is_allowed(chat_id):
            return failed("not an admin, or an old server")
        if user is None:
            return skipped("nobody")
        seen = button(self._words.plain("selftest-seen"), SelftestTap(act=Act.SEEN))
        sent = await self._send(self._words("selftest-only-you"), [[seen]], only_for=user)
        try:
            return WORKS if await self._wait(SECOND_TAP, self.seen) else failed("sent, not confirmed", "unseen")
        finally:
            with suppress(Exception):
                await self._calls.make(
                    methods.DeleteEphemeralMessage(
                        chat_id=chat_id, receiver_user_id=user, ephemeral_message_id=sent.ephemeral_message_id or 0
                    )
                )

    async def _send(self, text: Html, rows: Keyboard, *, only_for: int | None = None) -> Message:
        fields = {"chat_id": self._chat.id, "message_thread_id": self._topic, "text": text, "parse_mode": "HTML"}
        method = methods.SendMessage.model_validate(fields | {"reply_markup": inline_markup(rows)})
        if only_for:
            method.ephemeral_message_parameters = EphemeralMessageParameters(receiver_user_id=only_for)
        return await self._calls.send(method)

    async def _report(self, *, to: int | None) -> None:
        runtime, transaction = self._runtime, Transaction()
        intake = "webhook" if runtime.settings.webhook_url else "polling"
        text = report(self._words, self._findings, f"{intake}, {'forum' if self._chat.is_forum else self._chat.type}")
        if to:
            message = Outgoing(text, topic=self._topic if to == self._chat.id else None)
            runtime.outbox.post(transaction, "", to_chat(to), message, rank=Rank.UPDATE)
        await runtime.db.commit(transaction)

    async def _wait(self, seconds: float, event: asyncio.Event | None = None) -> bool:
        """Whether the event came in time."""
        event = event or asyncio.Event()
        self._waiting = self._now() + seconds, event
        waits = [asyncio.create_task(event.wait()), asyncio.create_task(self._runtime.clock.sleep(seconds))]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._waiting = None
            await cancel_all(waits)
        return event.is_set()

    def _now(self) -> float:
        return self._runtime.clock.now()
