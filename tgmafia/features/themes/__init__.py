"""/theme: a group's own names for roles, its lines and its pictures."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command

from tgmafia.features.themes import commands, pictures, sharing, taps
from tgmafia.features.themes.buttons import PreviewTap, ThemeTap
from tgmafia.features.themes.pictures import send_picture
from tgmafia.features.themes.questions import Questions
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["feature", "send_picture"]


def feature(runtime: Runtime) -> Feature:
    questions, router = Questions(runtime.db), Router(name="themes")
    router.message(Command("theme", "themes", ignore_case=True))(commands.theme_command)
    router.message(start_link_filter(sharing.SHARED))(sharing.follow_shared_link)
    router.message(F.chat.type == "private", start_link_filter(commands.EDIT))(commands.follow_edit_link)
    router.message(F.chat.type == "private", questions.is_answer)(partial(taps.take_answer, questions))
    router.callback_query(ThemeTap.filter())(partial(taps.theme_tap, questions))
    router.callback_query(PreviewTap.filter())(sharing.preview_tap)
    return Feature(
        [router],
        {"theme": Menu.GROUP},
        section=Section.CLUB,
        jobs={pictures.SendPictureJob: pictures.run_job},
        observers=[pictures.celebrate],
        triage=commands.keep_captions,
        gate=questions.notice_moving_on,
        forget=questions.forget,
        prepare=questions.load,
    )
