"""House setups: a host's own casts and roles, built on buttons, rated by simulation, saved and shared."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.setups import downloads, lobbies, sharing, uploads
from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.builder import builder_tap
from tgmafia.features.setups.buttons import (
    AdoptTap,
    BuilderTap,
    DesignTap,
    MoreSetupsTap,
    SetupTap,
    StockTap,
    role_token,
)
from tgmafia.features.setups.checks import require_playable
from tgmafia.features.setups.commands import SETUPS_LINK, open_setups, owes_a_name, setup_command, take_name
from tgmafia.features.setups.describing import stock_id, summary
from tgmafia.features.setups.designer.handlers import design_tap
from tgmafia.features.setups.finding import (
    all_setups,
    find_setup,
    playable_setup,
    played_again,
    saved_setup,
    stock_setup,
)
from tgmafia.features.setups.lobbies import lists_setups
from tgmafia.features.setups.model import HouseSetup
from tgmafia.features.setups.queries import drop_unsaved
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.links import start_link_filter
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = [
    "HouseSetup",
    "all_setups",
    "feature",
    "find_setup",
    "lists_setups",
    "playable_setup",
    "played_again",
    "require_playable",
    "role_token",
    "saved_setup",
    "stock_id",
    "stock_setup",
    "summary",
]


def feature(runtime: Runtime) -> Feature:
    balance_queue, router = BalanceQueue(runtime), Router(name="setups")
    router.message(Command("setup", "setups", ignore_case=True))(setup_command)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.regexp(SETUPS_LINK)))(open_setups)
    router.message(start_link_filter(sharing.SHARE_LINK))(sharing.open_link)
    router.message(F.chat.type == "private", uploads.is_a_setup)(uploads.take_in_private)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), owes_a_name)(take_name)
    router.callback_query(BuilderTap.filter())(partial(builder_tap, balance_queue))
    router.callback_query(DesignTap.filter())(partial(design_tap, balance_queue))
    router.callback_query(AdoptTap.filter())(sharing.adopt_tap)
    router.callback_query(SetupTap.filter())(lobbies.pick_setup)
    router.callback_query(StockTap.filter())(lobbies.pick_stock)
    router.callback_query(MoreSetupsTap.filter())(lobbies.turn_page)
    return Feature(
        [router],
        {"setup": Menu.GROUP},
        jobs={downloads.SendSetupJob: downloads.send_file},
        buttons={"lobby": lobbies.setup_buttons},
        forget=_forget,
        background=balance_queue.run,
        section=Section.SETTINGS,
    )


async def _forget(transaction: Transaction, user: int) -> None:
    drop_unsaved(transaction, user)
