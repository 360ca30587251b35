"""/profile: the text at once, and the picture if there is room for it."""

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile
from msgspec import field

from tgmafia.features import achievements
from tgmafia.features.profile.summary import Summary
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Job, Rank
from tgmafia.hosting.outbox.recipients import to_chat, to_uploads
from tgmafia.pictures import paint
from tgmafia.telegram.own_groups import group_in_question, person_in_question, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, Words, paragraphs


class ProfileTap(CallbackData, prefix="profile"):
    group: int


class SendProfileJob(Job, frozen=True, tag="profile_picture"):
    user: int = field(name="user")
    group: int = field(name="group")
    name: str = field(name="name")
    language: str = field(name="language")
    topic: int | None = field(name="topic", default=None)


async def show_profile(_: object, request: Request, command: CommandObject) -> None:
    user, name = person_in_question(request)
    if found := await group_in_question(request, lambda group: ProfileTap(group=group)):
        is_own = request.user is not None and user == request.user.id
        hint = request.words("profile-of-others") if command.args and is_own else None
        await _show(request, user, name, *found, hint=hint)


async def choose_group(_: object, request: Request, callback_data: ProfileTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    title = await title_for_member(request, callback_data.group)
    await _show(request, request.user_id, request.name, callback_data.group, title)


async def send_picture(context: RenderContext, job: SendProfileJob) -> None:
    summary = await Summary.of(context.runtime, Words(job.language), job.user, job.group, job.name, "")
    if context.address.chat_id is not None and summary.career.tally.games:
        photo = BufferedInputFile(await paint(summary.card()), "profile.jpg")
        await context.call(
            SendPhoto(
                chat_id=context.address.chat_id, message_thread_id=job.topic, photo=photo, disable_notification=True
            )
        )


async def _show(request: Request, user: int, name: str, group: int, title: str, *, hint: Html | None = None) -> None:
    words, merge_key = request.words, f"profile:{user}:{group}"
    summary = await Summary.of(request.runtime, words, user, group, name, title)
    request.reply(paragraphs(summary.text(), hint), [achievements.buttons_for(words, user, group)], merge_key=merge_key)
    if summary.career.tally.games and (chat_id := request.answered_in):
        job = SendProfileJob(user, group, name, words.language, request.topic if chat_id < 0 else None)
        recipient = to_uploads(to_chat(chat_id))
        request.runtime.outbox.post(request.transaction, "", recipient, job, merge_key, rank=Rank.ATMOSPHERE)
