"""/id: the numbers that the settings ask for."""

from tgmafia.telegram.request import Request
from tgmafia.texts import lines


async def show_ids(_: object, request: Request) -> None:
    words, chat = request.words, request.chat
    request.reply(
        lines(
            words("id-user", id=str(request.user.id)) if request.user else words("id-anonymous"),
            words("id-chat", id=str(chat.id)) if chat else None,
        )
    )
