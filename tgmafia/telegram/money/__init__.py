"""Play money: the ledger that follows every game, and the wallet, the bank and the shop."""

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.hosting import purses
from tgmafia.storage import Work, ledger
from tgmafia.telegram.money import requests
from tgmafia.telegram.money.taps import MoneyTap
from tgmafia.telegram.services import Feature, Menu, Services


def feature(_: Services) -> Feature:
    router = Router(name="money")
    router.message(Command(*requests.COMMANDS, ignore_case=True))(requests.money_command)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(requests.LINK)))(requests.follow_link)
    router.callback_query(MoneyTap.filter())(requests.money_tap)
    commands = {"balance": Menu.PRIVATE, "bank": Menu.PRIVATE, "shop": Menu.PRIVATE}
    return Feature([router], commands, observers=[purses.keep_books], forget=_forget)


async def _forget(work: Work, user: int) -> None:
    ledger.erase(work, user)
