"""Play money: the ledger that follows every game, and the wallet, the bank and the shop."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.money import handlers, in_game, ledger
from tgmafia.features.money.buttons import MoneyTap, Page
from tgmafia.features.money.handlers import ask
from tgmafia.features.money.queries import fortune_of, richest
from tgmafia.features.money.wallets import money_packs, reset_points, undo_reset
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["Page", "ask", "feature", "fortune_of", "money_packs", "reset_points", "richest", "undo_reset"]


def feature(runtime: Runtime) -> Feature:
    runtime.bring_wallets = partial(in_game.bring_wallets, runtime)
    router = Router(name="money")
    router.message(Command(*handlers.COMMANDS, ignore_case=True))(handlers.money_command)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(handlers.LINK)))(handlers.follow_link)
    router.callback_query(MoneyTap.filter())(handlers.money_tap)
    commands = {"balance": Menu.PRIVATE, "bank": Menu.PRIVATE, "shop": Menu.PRIVATE}
    return Feature([router], commands, observers=[in_game.record_transfers], forget=_forget, section=Section.MONEY)


async def _forget(transaction: Transaction, user: int) -> None:
    ledger.erase(transaction, user)
