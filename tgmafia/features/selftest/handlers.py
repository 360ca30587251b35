"""The command and its buttons."""

import asyncio

from aiogram.types import ChatMemberMember, Message

from tgmafia.features.selftest.run import Act, Run, SelftestTap
from tgmafia.hosting.denied import Denied
from tgmafia.tasks import cancel_all
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime


class Selftests:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._runs: dict[int, tuple[Run, asyncio.Task[None]]] = {}

    async def begin(self, message: Message, request: Request) -> None:
        await request.require_admin(request.group)
        chat_id = message.chat.id
        if request.tables.in_group(request.group):
            raise Denied("denied-selftest-game")
        if chat_id in self._runs:
            raise Denied("denied-selftest-running")
        run = Run(request, message.chat, message.message_id)
        self._runs[chat_id] = run, (task := asyncio.create_task(run.go()))
        task.add_done_callback(lambda _: self._runs.pop(chat_id))

    async def tap(self, _: object, request: Request, callback_data: SelftestTap) -> None:
        if request.chat is None or request.chat.id not in self._runs:
            request.edit(request.words("selftest-interrupted"))
            return
        run, act = self._runs[request.chat.id][0], callback_data.act
        run.was_tapped = True
        if act is Act.SEEN:
            if request.ephemeral_id:
                run.seen.set()
            return
        if act is Act.START:
            await request.require_admin(request.group)
        elif not isinstance(await request.member(request.group, request.user_id), ChatMemberMember):
            raise Denied("denied-selftest-volunteer")
        if run.started.is_set():
            raise Denied("denied-selftest-running")
        run.tapper = request.user_id, act
        run.started.set()

    def note_own_notice(self, raw: RawUpdate) -> None:
        """Telegram's notice of the pin is the only message of its own that a bot is sent."""
        message = group_message(raw)
        is_own = message and message.get("from", {}).get("id") == self._runtime.bot.id
        if message and is_own and (found := self._runs.get(message["chat"]["id"])):
            found[0].leftovers.append(message["message_id"])

    def is_idle(self) -> bool:
        return all(run.is_idle for run, _ in self._runs.values())

    async def stop_with_the_bot(self) -> None:
        try:
            await asyncio.Event().wait()
        finally:
            await cancel_all(task for _, task in self._runs.values())
