"""What the buttons of the wallet, the bank and the shop carry."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData


class Page(StrEnum):
    WALLET = "wallet"
    BANK = "bank"
    SHOP = "shop"


class MoneyTap(CallbackData, prefix="mn"):
    """A request, whether it was tapped or typed."""

    group: int
    page: Page
    amount: int = 0
    """To put in the bank. A negative one is to be taken out."""
    everything: bool = False
    """The amount gives the direction alone."""
    banked: int | None = None
    """What he saw in the bank, so that a repeated tap moves nothing."""
    item: str = ""
