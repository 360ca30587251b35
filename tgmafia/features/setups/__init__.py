"""House setups: a host's own cast for a pack, built on buttons, rated by simulation and saved for the group."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.builder import builder_tap
from tgmafia.features.setups.buttons import BuilderTap, SetupTap
from tgmafia.features.setups.checks import playable_setup
from tgmafia.features.setups.commands import SETUPS_LINK, open_setups, owes_a_name, setup_command, take_name
from tgmafia.features.setups.lobbies import pick_setup, setup_buttons
from tgmafia.features.setups.queries import Setup, drop_unsaved
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["Setup", "feature", "playable_setup"]


def feature(runtime: Runtime) -> Feature:
    balance_queue, router = BalanceQueue(runtime), Router(name="setups")
    router.message(Command("setup", "setups", ignore_case=True))(setup_command)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.regexp(SETUPS_LINK)))(open_setups)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), owes_a_name)(take_name)
    router.callback_query(BuilderTap.filter())(partial(builder_tap, balance_queue))
    router.callback_query(SetupTap.filter())(pick_setup)
    return Feature(
        [router],
        {"setup": Menu.GROUP},
        buttons={"lobby": setup_buttons},
        forget=_forget,
        background=balance_queue.run,
        section=Section.SETTINGS,
    )


async def _forget(transaction: Transaction, user: int) -> None:
    drop_unsaved(transaction, user)
