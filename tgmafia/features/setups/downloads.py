"""Sending a host his setup as a file."""

import re

from aiogram.methods import SendDocument
from aiogram.types import BufferedInputFile
from msgspec import field

from tgmafia.engine import Setup
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import to_chat, to_uploads
from tgmafia.referee import as_setup_file
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Words


class SendSetupJob(Job, frozen=True, tag="SetupFilePost"):
    setup: Setup = field(name="setup")
    language: str = field(name="language")


def ask_for_file(request: Request, setup: Setup) -> None:
    recipient, job = to_uploads(to_chat(request.user_id)), SendSetupJob(setup, request.words.language)
    request.runtime.outbox.post(request.transaction, "", recipient, job, rank=Rank.REPLY)


async def send_file(context: RenderContext, job: SendSetupJob) -> None:
    name = "-".join(re.findall(r"\w+", job.setup.name)) or "setup"
    method = SendDocument(
        chat_id=context.address.chat_id or 0,
        document=BufferedInputFile(as_setup_file(job.setup).encode(), f"{name}.yaml"),
        caption=Words(job.language)("setup-file-caption"),
        parse_mode="HTML",
    )
    await context.call(method)
