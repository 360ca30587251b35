"""The wallet, the bank and the shop as messages."""

from collections.abc import Iterable
from dataclasses import dataclass

from tgmafia.engine import Player
from tgmafia.features.money.buttons import MoneyTap, Page
from tgmafia.features.money.wallets import Wallet, shop_items
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.telegram.keyboards import Button, Keyboard, Screen, button, keyboard
from tgmafia.texts import Html, Narrator, Words, join, lines, paragraphs, plain, show_name

_ROUND_AMOUNTS = (10, 50)


@dataclass
class Screens:
    runtime: BaseRuntime
    words: Words
    group: int
    title: str

    def wallet(self, wallet: Wallet, *, player: Player | None = None, note: Html | None = None) -> Screen:
        """In a game, the wallet and items are those of his `player`."""
        points, items = (player.wallet, player.items) if player else (wallet.points, wallet.items.elements())
        return self._screen(Page.WALLET, [lines(self._balances(points, wallet.bank), self._items(items)), note], [])

    def bank(self, wallet: Wallet, news: Html | None = None) -> Screen:
        def row(key: str, held: int, sign: int) -> list[Button]:
            amounts = [*(amount for amount in _ROUND_AMOUNTS if amount < held), held] if held else []
            return [
                button(
                    self.words.plain(key, amount=amount),
                    MoneyTap(group=self.group, page=Page.BANK, amount=sign * amount, banked=wallet.bank),
                )
                for amount in amounts
            ]

        rows = [row("button-money-deposit", wallet.points, 1), row("button-money-withdraw", wallet.bank, -1)]
        parts = [news, self._balances(wallet.points, wallet.bank), self.words("money-bank-about")]
        return self._screen(Page.BANK, parts, rows)

    def shop(self, wallet: Wallet, news: Html | None = None) -> Screen:
        parts, rows = [news, self.words("money-wallet", amount=wallet.points)], []
        described = None
        for item, pack in shop_items(self.runtime).items():
            if pack is not described:
                described = pack
                parts.append(self.words("money-shop-for", pack=Words(self.words.language, pack)("pack")))
            name, price = self.item_name(item), pack.shop[item]
            offer = self.words("money-offer-owned" if wallet.items[item] else "money-offer", item=name, price=price)
            parts.append(lines(offer, Words(self.words.language, pack).optional(f"item-{item}.about")))
            if not wallet.items[item]:
                label = self.words.plain("button-money-buy", item=plain(name), price=price)
                rows.append([button(label, MoneyTap(group=self.group, page=Page.SHOP, item=item))])
        return self._screen(Page.SHOP, parts, rows)

    def item_name(self, item: str) -> Html:
        return Narrator(shop_items(self.runtime)[item], self.words.language).word(item, "item")

    def _balances(self, points: int, bank: int) -> Html:
        return lines(self.words("money-wallet", amount=points), self.words("money-bank", amount=bank))

    def _items(self, items: Iterable[str]) -> Html | None:
        names = join(", ", (self.item_name(item) for item in items if item in shop_items(self.runtime)))
        return self.words("money-items", items=names) if names else None

    def _screen(self, page: Page, parts: Iterable[Html | None], rows: Keyboard) -> Screen:
        others = [
            button(self.words.plain(f"button-money-{other}"), MoneyTap(group=self.group, page=other))
            for other in Page
            if other is not page
        ]
        title = self.words(f"money-title-{page}", group=show_name(self.title))
        return paragraphs(title, *parts), keyboard(*rows, others)
