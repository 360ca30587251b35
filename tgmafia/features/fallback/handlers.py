"""Answers to what the bot cannot use."""

from aiogram.types import Message

from tgmafia.hosting.denied import Denied
from tgmafia.telegram.request import Request


async def reply_not_understood(_: object, request: Request) -> None:
    request.reply(request.words("not-understood"), merge_key="not-understood")


async def answer_edit(message: Message, request: Request) -> None:
    """An edit is never carried out: its first version may have been, and cannot be taken back."""
    if _is_our_command(request, message.text or ""):
        raise Denied("denied-edited-command")
    if request.is_private:
        raise Denied("denied-edited-text")


def _is_our_command(request: Request, text: str) -> bool:
    if not text.startswith("/"):
        return False
    name, _, bot = text.split()[0][1:].lower().partition("@")
    return bot == request.runtime.username.lower() if bot else request.is_private or name in request.runtime.commands


async def expire(_: object) -> None:
    raise Denied("denied-expired")
