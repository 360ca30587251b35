"""/start."""

from tgmafia.features import solo
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.request import Request

WANTED_RIGHTS = "pin_messages+delete_messages+restrict_members"


async def welcome(_: object, request: Request) -> None:
    link = f"https://t.me/{request.runtime.username}?startgroup=welcome&admin={WANTED_RIGHTS}"
    request.reply(
        request.words("welcome-private"),
        [[solo.play_button(request.words)], [Button(request.words.plain("button-add-to-group"), url=link)]],
        merge_key="welcome",
    )
