"""Carries out a request about money, and answers it in private."""

from tgmafia.engine import Form, forms
from tgmafia.features.money import queries, wallets
from tgmafia.features.money.buttons import MoneyTap, Page
from tgmafia.features.money.views import Screens
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.composing import Composer
from tgmafia.hosting.table import Table
from tgmafia.storage import regulars
from tgmafia.telegram.keyboards import Screen
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request


class MoneyRequests:
    def __init__(self, request: Request, tap: MoneyTap, title: str) -> None:
        self._request, self._tap = request, tap
        self._user, self._group = request.user_id, tap.group
        self._words = request.own_words
        self._screens = Screens(request.runtime, self._words, tap.group, title)

    async def serve(self) -> None:
        request, page = self._request, self._tap.page
        if self._group not in await regulars.groups_of(request.runtime.db, self._user):
            regulars.note(request.transaction, self._user, self._group, request.name, self._screens.title)
        seated = wallets.money_game(request.tables, self._group, self._user)
        table = seated if seated and seated.is_running else None
        if page is Page.WALLET:
            self._show(await self._wallet(table))
        elif page is Page.SHOP and table:
            await self._shop_in_game(table)
        else:
            async with wallets.between_games(request.tables, request.transaction, self._group, self._user) as wallet:
                self._show(self._bank(wallet) if page is Page.BANK else self._shop(wallet))

    async def _wallet(self, table: Table | None) -> Screen:
        runtime = self._request.runtime
        wallet = await wallets.wallet_of(runtime, self._request.transaction, self._group, self._user)
        if table and (seat := table.seat_of(self._user)):
            note = None if table.counts else self._words("money-practice", amount=wallet.points)
            return self._screens.wallet(wallet, player=table.state.player(seat), note=note)
        is_waiting = await queries.has_stake(runtime.db, self._user, self._group)
        return self._screens.wallet(wallet, note=self._words("money-waiting") if is_waiting else None)

    def _bank(self, wallet: wallets.Wallet) -> Screen:
        tap, amount = self._tap, self._tap.amount
        if tap.banked not in (None, wallet.bank):
            return self._screens.bank(wallet, self._words("money-moved-on"))
        if tap.everything:
            amount = wallet.points if amount > 0 else -wallet.bank
        if not amount:
            return self._screens.bank(wallet)
        wallet.deposit(amount)
        news = self._words("money-deposited" if amount > 0 else "money-withdrawn", amount=abs(amount))
        return self._screens.bank(wallet, news)

    def _shop(self, wallet: wallets.Wallet) -> Screen:
        item, goods = self._tap.item, wallets.shop_items(self._request.runtime)
        if not item:
            return self._screens.shop(wallet)
        if item not in goods:
            raise Denied("denied-item-unknown")
        wallet.buy(item, goods[item].shop[item])
        return self._screens.shop(wallet, self._words("money-bought", item=self._screens.item_name(item)))

    async def _shop_in_game(self, table: Table) -> None:
        """Here a purchase is an order like any other, so it goes through the game's own panel."""
        async with self._request.change(table) as change:
            seat, item = change.table.seat_of(self._user), self._tap.item
            offered = forms(change.pack, change.game, seat) if seat else ()
            form = next((form for form in offered if _items_offered(form) & change.pack.shop.keys()), None)
            if form is None:
                raise Denied("denied-nothing-to-buy")
            composer = Composer(change, self._user, form.seat)
            if item in _items_offered(form):
                composer.choose(form.action.id, 0, item)
            else:
                composer.begin(form.action.id)
            change.show_panel(form.seat, fresh=True)

    def _show(self, screen: Screen) -> None:
        pressed = self._request.message_id if self._request.update.callback_query else None
        self._request.send(
            Outgoing(*screen, secret=True, edits=pressed), f"edit:{pressed}" if pressed else "", to=self._user
        )


def _items_offered(form: Form) -> set[object]:
    field = form.field()
    return set(field.choices) if field else set()
