"""The wallet, the bank and the shop as messages."""

from collections.abc import Iterable
from dataclasses import dataclass

from tgmafia.engine import Player
from tgmafia.hosting.venue import Venue
from tgmafia.hosting.wallets import Account, goods
from tgmafia.telegram.messages import Button, Keyboard, button, keyboard
from tgmafia.telegram.money.taps import Desk, MoneyTap
from tgmafia.texts import Html, Narrator, Words, join, lines, paragraphs, plain, show_name

_ROUND_AMOUNTS = (10, 50)

Screen = tuple[Html, Keyboard]


@dataclass
class Screens:
    venue: Venue
    words: Words
    group: int
    title: str

    def wallet(self, account: Account, *, player: Player | None = None, note: Html | None = None) -> Screen:
        """In a game, the wallet and items are those of his `player`."""
        wallet, items = (player.wallet, player.items) if player else (account.wallet, account.items.elements())
        return self._screen(Desk.WALLET, [lines(self._balances(wallet, account.bank), self._items(items)), note], [])

    def bank(self, account: Account, news: Html | None = None) -> Screen:
        def row(key: str, held: int, sign: int) -> list[Button]:
            amounts = [*(amount for amount in _ROUND_AMOUNTS if amount < held), held] if held else []
            return [
                button(
                    self.words.plain(key, amount=amount),
                    MoneyTap(group=self.group, desk=Desk.BANK, amount=sign * amount, banked=account.bank),
                )
                for amount in amounts
            ]

        rows = [row("button-money-deposit", account.wallet, 1), row("button-money-withdraw", account.bank, -1)]
        parts = [news, self._balances(account.wallet, account.bank), self.words("money-bank-about")]
        return self._screen(Desk.BANK, parts, rows)

    def shop(self, account: Account, news: Html | None = None) -> Screen:
        parts, rows = [news, self.words("money-wallet", amount=account.wallet)], []
        for item, pack in goods(self.venue).items():
            name, price = self.item_name(item), pack.shop[item]
            offer = self.words("money-offer-owned" if account.items[item] else "money-offer", item=name, price=price)
            parts.append(lines(offer, Words(self.words.language, pack).optional(f"item-{item}.about")))
            if not account.items[item]:
                label = self.words.plain("button-money-buy", item=plain(name), price=price)
                rows.append([button(label, MoneyTap(group=self.group, desk=Desk.SHOP, item=item))])
        return self._screen(Desk.SHOP, parts, rows)

    def item_name(self, item: str) -> Html:
        return Narrator(goods(self.venue)[item], self.words.language).word(item, "item")

    def _balances(self, wallet: int, bank: int) -> Html:
        return lines(self.words("money-wallet", amount=wallet), self.words("money-bank", amount=bank))

    def _items(self, items: Iterable[str]) -> Html | None:
        names = join(", ", (self.item_name(item) for item in items if item in goods(self.venue)))
        return self.words("money-items", items=names) if names else None

    def _screen(self, desk: Desk, parts: Iterable[Html | None], rows: Keyboard) -> Screen:
        others = [
            button(self.words.plain(f"button-money-{other}"), MoneyTap(group=self.group, desk=other))
            for other in Desk
            if other is not desk
        ]
        title = self.words(f"money-title-{desk}", group=show_name(self.title))
        return paragraphs(title, *parts), keyboard(*rows, others)
