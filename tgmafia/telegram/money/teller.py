"""Carries out a request about money, and answers it in private."""

from tgmafia.engine import Form, forms
from tgmafia.hosting import purses, wallets
from tgmafia.hosting.composing import Composer
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.storage import accounts, regulars
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.money.screens import Screen, Screens
from tgmafia.telegram.money.taps import Desk, MoneyTap
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words


class Teller:
    def __init__(self, visit: Visit, request: MoneyTap, title: str) -> None:
        self._visit, self._request = visit, request
        self._user, self._group = visit.user_id, request.group
        self._words = Words(visit.profile.language or visit.words.language)
        self._screens = Screens(visit.venue, self._words, request.group, title)

    async def serve(self) -> None:
        visit, desk = self._visit, self._request.desk
        if self._group not in await regulars.groups_of(visit.venue.db, self._user):
            regulars.note(visit.work, self._user, self._group, visit.name, self._screens.title)
        seated = wallets.money_game(visit.tables, self._group, self._user)
        table = seated if seated and seated.is_running else None
        if desk is Desk.WALLET:
            self._show(await self._wallet(table))
        elif desk is Desk.SHOP and table:
            await self._shop_in_game(table)
        else:
            async with wallets.between_games(visit.tables, visit.work, self._group, self._user) as account:
                self._show(self._bank(account) if desk is Desk.BANK else self._shop(account))

    async def _wallet(self, table: Table | None) -> Screen:
        venue = self._visit.venue
        account = await wallets.account_of(venue, self._visit.work, self._group, self._user)
        if table and (seat := table.seat_of(self._user)):
            note = None if purses.counts(table) else self._words("money-practice", amount=account.wallet)
            return self._screens.wallet(account, player=table.state.player(seat), note=note)
        is_waiting = await accounts.has_stake(venue.db, self._user, self._group)
        return self._screens.wallet(account, note=self._words("money-waiting") if is_waiting else None)

    def _bank(self, account: wallets.Account) -> Screen:
        request, amount = self._request, self._request.amount
        if request.banked not in (None, account.bank):
            return self._screens.bank(account, self._words("money-moved-on"))
        if request.everything:
            amount = account.wallet if amount > 0 else -account.bank
        if not amount:
            return self._screens.bank(account)
        account.deposit(amount)
        news = self._words("money-deposited" if amount > 0 else "money-withdrawn", amount=abs(amount))
        return self._screens.bank(account, news)

    def _shop(self, account: wallets.Account) -> Screen:
        item, goods = self._request.item, wallets.goods(self._visit.venue)
        if not item:
            return self._screens.shop(account)
        if item not in goods:
            raise Denied("denied-item-unknown")
        account.buy(item, goods[item].shop[item])
        return self._screens.shop(account, self._words("money-bought", item=self._screens.item_name(item)))

    async def _shop_in_game(self, table: Table) -> None:
        """Here a purchase is an order like any other, so it goes through the game's own panel."""
        async with self._visit.change(table) as change:
            seat, item = change.table.seat_of(self._user), self._request.item
            offered = forms(change.pack, change.game, seat) if seat else ()
            form = next((form for form in offered if _wares(form) & change.pack.shop.keys()), None)
            if form is None:
                raise Denied("denied-nothing-to-buy")
            composer = Composer(change, self._user, form.seat)
            if item in _wares(form):
                composer.choose(form.action.id, 0, item)
            else:
                composer.begin(form.action.id)
            change.show_panel(form.seat, fresh=True)

    def _show(self, screen: Screen) -> None:
        pressed = self._visit.message_id if self._visit.update.callback_query else None
        self._visit.send(
            Outgoing(*screen, secret=True, edits=pressed), f"edit:{pressed}" if pressed else "", to=self._user
        )


def _wares(form: Form) -> set[object]:
    field = form.field()
    return set(field.choices) if field else set()
