"""Putting an order together, a tap at a time. Nothing counts before it is complete and, where need be, confirmed."""

from msgspec.structs import replace

from tgmafia.engine import Field, Form, Give, Kind, Order, Refusal, Seat, Text, Value, form_for
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.play import orders
from tgmafia.hosting.table import Stage, UnfinishedOrder
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule

# More numbers than this do not fit on buttons, so they can be typed as well.
MAX_NUMBER_BUTTONS = 42


def takes_typing(field: Field) -> bool:
    return field.param.kind is Kind.TEXT or len(field.numbers) > MAX_NUMBER_BUTTONS


class Composer:
    """One user's taps on one seat's panel. The methods that can complete the order say whether they did."""

    def __init__(self, change: Change, user: int, seat: Seat) -> None:
        if seat not in change.game.seats or user not in (change.table.occupant(seat).user, change.table.master):
            raise Denied("denied-foreign")
        self._change, self._user, self._seat = change, user, seat

    def show_moves(self) -> None:
        self._keep(UnfinishedOrder(self._seat))

    def cancel(self) -> None:
        self._keep(None)

    def begin(self, action: str) -> bool:
        return self._advance(self._form(action), UnfinishedOrder(self._seat, action))

    def choose(self, action: str, position: int, value: Value) -> bool:
        """Answer the argument at `position`. The position makes a repeated tap harmless."""
        order = self._unfinished(action, position) if position else UnfinishedOrder(self._seat, action)
        return self._advance(self._form(action), replace(order, args=(*order.args, value)))

    def finish_early(self, action: str, position: int) -> None:
        """Leave out the optional rest."""
        order = self._unfinished(action, position) if position else UnfinishedOrder(self._seat, action)
        self._form(action).check(Order(self._seat, action, order.args))
        self._keep(replace(order, stage=Stage.CONFIRMING))

    def back(self) -> None:
        order = self._change.table.unfinished_orders.get(self._user)
        if order is None or order.action is None:
            self.cancel()
        elif order.stage is Stage.WRITING and self._form(order.action).field(order.args) is None:
            self._keep(replace(order, stage=Stage.CONFIRMING))
        elif order.args:
            self._advance(self._form(order.action), replace(order, args=order.args[:-1]))
        else:
            self.cancel()

    def ask_for_caption(self, action: str) -> None:
        """For the unfinished order or, if there is none, for the standing order."""
        standing = [order for order in self._change.game.orders_of(self._seat) if order.action == action]
        order = self._change.table.unfinished_orders.get(self._user)
        if not (order and order.action == action and order.stage is Stage.CONFIRMING):
            if not standing:
                raise Denied("denied-outdated")
            order = UnfinishedOrder(self._seat, action, standing[-1].args, standing[-1].text)
        if not self._form(action).action.caption:
            raise Refusal("no_text")
        self._keep(replace(order, stage=Stage.WRITING))

    def write(self, text: str) -> None:
        order = self._change.table.unfinished_orders.get(self._user)
        if order is None or order.action is None or order.stage is not Stage.WRITING:
            raise Denied("denied-outdated")
        form = self._form(order.action)
        field, caption = form.field(order.args), form.action.caption
        is_argument = field is not None and takes_typing(field)
        limit = field.param.max_length if field and is_argument else caption.max_length if caption else 0
        if len(text) > limit:
            raise Denied("denied-text-too-long", length=len(text), limit=limit)
        if field and is_argument:
            self._advance(form, replace(order, args=(*order.args, field.read(text))), moved=True)
            return
        if reason := self._change.pack.objection(self._change.game, Order(self._seat, order.action, order.args, text)):
            raise Refusal(reason)
        self._keep(replace(order, text=text, stage=Stage.CONFIRMING), moved=True)

    def confirm(self, action: str, position: int) -> bool:
        order = self._unfinished(action, position)
        if order.stage is not Stage.CONFIRMING:
            raise Denied("denied-outdated")
        return self._give(action, order)

    def withdraw(self, action: str | None) -> None:
        self._keep(None)
        orders.withdraw(self._change, self._seat, action)
        self._tell_absentee()

    def _advance(self, form: Form, order: UnfinishedOrder, *, moved: bool = False) -> bool:
        form.check_start(order.args)
        field = form.field(order.args)
        if field is None and not self._needs_confirming(form, order):
            return self._give(form.action.id, order)
        stage = Stage.CONFIRMING if field is None else Stage.WRITING if takes_typing(field) else Stage.CHOOSING
        self._keep(replace(order, stage=stage), moved=moved)
        return False

    def _give(self, action: str, order: UnfinishedOrder) -> bool:
        self._keep(None)
        orders.give(self._change, Give(self._seat, action, order.args, order.text))
        self._tell_absentee()
        return True

    def _tell_absentee(self) -> None:
        if self._user == self._change.table.master:
            self._change.post_to_seat(self._seat, Notice("notice-master-order"))

    def _keep(self, order: UnfinishedOrder | None, *, moved: bool = False) -> None:
        change = self._change
        if order:
            change.table.unfinished_orders[self._user] = replace(order, touched_at=change.now)
        else:
            change.drop_unfinished_order(self._user)
        # After typing, the panel is above his own message, so it follows him down.
        change.show_panel(self._seat, viewer=self._user, rank=Rank.ESSENTIAL if order else Rank.UPDATE, fresh=moved)
        schedule.consider_early_close(change)

    def _form(self, action: str) -> Form:
        return form_for(self._change.pack, self._change.game, self._seat, action)

    def _unfinished(self, action: str, position: int) -> UnfinishedOrder:
        order = self._change.table.unfinished_orders.get(self._user)
        if order is None or (order.seat, order.action, len(order.args)) != (self._seat, action, position):
            raise Denied("denied-outdated")
        return order

    def _needs_confirming(self, form: Form, order: UnfinishedOrder) -> bool:
        """A single pick that can be changed counts at the tap, and so does a brief phase's one button."""
        if not order.args:
            return form.action.final and not self._change.pack.phase(self._change.game.phase).brief
        return form.action.final or len(order.args) > 1 or isinstance(order.args[0], Text)
