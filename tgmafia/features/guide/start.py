"""/start."""

from tgmafia.features import solo
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.request import Request
from tgmafia.telegram.rights import add_to_group_link
from tgmafia.texts import paragraphs


async def welcome(_: object, request: Request) -> None:
    link = add_to_group_link(request.runtime.username)
    request.reply(
        paragraphs(request.words("welcome-private"), request.words.note),
        [[solo.play_button(request.words)], [Button(request.words.plain("button-add-to-group"), url=link)]],
        merge_key="welcome",
    )
