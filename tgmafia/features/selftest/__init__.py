"""/selftest: tries, in a real group, each thing of Telegram's that the bot relies on."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.selftest.handlers import Selftests
from tgmafia.features.selftest.run import SelftestTap
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section


def feature(runtime: Runtime) -> Feature:
    tests, router = Selftests(runtime), Router(name="selftest")
    router.message(Command("selftest", ignore_case=True))(tests.begin)
    router.callback_query(SelftestTap.filter())(tests.tap)
    return Feature(
        [router],
        {"selftest": Menu.ADMINS},
        section=Section.SETTINGS,
        triage=tests.note_own_notice,
        background=tests.stop_with_the_bot,
        is_idle=tests.is_idle,
    )
