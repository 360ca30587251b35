"""Putting an order together, a tap at a time. Nothing counts before it is complete and, where need be, confirmed."""

from msgspec.structs import replace

from tgmafia.engine import Form, Give, Order, Refusal, Seat, Text, Value, action_of, form_for
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Notice, Rank
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.panel import takes_typing
from tgmafia.hosting.table import Stage, UnfinishedOrder
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import schedule


class Composer:
    """One user's taps on one seat's panel. The methods that can complete the order say whether they did."""

    def __init__(self, change: Change, user: int, seat: Seat) -> None:
        if seat not in change.game.seats or user not in (change.table.occupant(seat).user, change.table.master):
            raise Denied("denied-foreign")
        self._change, self._user, self._seat = change, user, seat
        unfinished = change.table.unfinished_order(user)
        self._unfinished = unfinished if unfinished and unfinished.seat == seat else None

    def change(self, old: Order | None = None) -> None:
        """Choose again, in place of this order or else of his latest."""
        old = old or self._latest()
        action = self._form(old.action).action if old else None
        if action and action.aside and action.params:
            self._advance(self._form(action.id), UnfinishedOrder(self._seat, action.id, replaces=old))
        else:
            self._keep(UnfinishedOrder(self._seat, replaces=old))

    def cancel(self) -> None:
        self._keep(None)

    def begin(self, action: str) -> bool:
        form = self._form(action)
        # A move on the side takes no other's place.
        old = None if form.action.aside else self._replaced_by(action)
        return self._advance(form, UnfinishedOrder(self._seat, action, replaces=old))

    def choose(self, action: str, position: int, value: Value) -> bool:
        """Answer the argument at `position`. The position makes a repeated tap harmless."""
        order = self._at(action, position)
        return self._advance(self._form(action), replace(order, args=(*order.args, value)))

    def finish_early(self, action: str, position: int) -> None:
        """Leave out the optional rest."""
        order = self._at(action, position)
        self._form(action).check(Order(self._seat, action, order.args))
        self._keep(replace(order, stage=Stage.CONFIRMING))

    def back(self) -> None:
        order = self._unfinished
        if order is None or order.action is None:
            self.cancel()
        elif order.stage is Stage.WRITING and self._form(order.action).field(order.args) is None:
            self._keep(replace(order, stage=Stage.CONFIRMING))
        elif order.args and not (order.replaces and order.text and order.args == order.replaces.args):
            self._advance(self._form(order.action), replace(order, args=order.args[:-1]))
        else:
            self.cancel()

    def ask_for_caption(self, action: str, old: Order | None = None) -> None:
        self._keep(replace(self._captioned(action, old), stage=Stage.WRITING))

    def write(self, text: str) -> None:
        """The text that he was asked for."""
        order = self._unfinished
        if order is None or order.action is None or order.stage is not Stage.WRITING:
            raise Denied("denied-outdated")
        self._write(self._form(order.action), order, text)

    def use_words(self, action: str, text: str) -> None:
        """A text that he typed unasked, for a move that takes one."""
        form = self._form(action)
        field = form.field()
        is_argument = field is not None and takes_typing(field) and not field.numbers
        self._write(form, UnfinishedOrder(self._seat, action) if is_argument else self._captioned(action), text)

    def confirm(self, action: str, position: int) -> bool:
        order = self._at(action, position)
        if order.stage is not Stage.CONFIRMING:
            raise Denied("denied-outdated")
        return self._give(self._form(action), order)

    def remove(self, old: Order) -> None:
        self._keep(None)
        orders.remove(self._change, old)
        self._tell_absentee()

    def withdraw(self, action: str | None) -> None:
        self._keep(None)
        orders.withdraw(self._change, self._seat, action)
        self._tell_absentee()

    def _write(self, form: Form, order: UnfinishedOrder, text: str) -> None:
        field, caption = form.field(order.args), form.action.caption
        is_argument = field is not None and takes_typing(field)
        limit = field.param.max_length if field and is_argument else caption.max_length if caption else 0
        if len(text) > limit:
            raise Denied("denied-text-too-long", length=len(text), limit=limit)
        if field and is_argument:
            self._advance(form, replace(order, args=(*order.args, field.read(text))), moved=True)
        elif field and order.stage is Stage.CHOOSING:
            self._keep(replace(order, text=text), moved=True)
        elif reason := self._objection(form, replace(order, text=text)):
            raise Refusal(reason)
        else:
            self._keep(replace(order, text=text, stage=Stage.CONFIRMING), moved=True)

    def _advance(self, form: Form, order: UnfinishedOrder, *, moved: bool = False) -> bool:
        form.check_start(order.args)
        field = form.field(order.args)
        if field is None and not self._needs_confirming(form, order):
            return self._give(form, order)
        stage = Stage.CONFIRMING if field is None else Stage.WRITING if takes_typing(field) else Stage.CHOOSING
        self._keep(replace(order, stage=stage), moved=moved)
        return False

    def _give(self, form: Form, order: UnfinishedOrder) -> bool:
        self._keep(None)
        orders.give(self._change, Give(self._seat, form.action.id, order.args, order.text), instead_of=order.replaces)
        self._tell_absentee()
        return True

    def _tell_absentee(self) -> None:
        if self._user == self._change.table.master:
            self._change.post_to_seat(self._seat, Notice("notice-master-order"), rank=Rank.UPDATE)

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

    def _objection(self, form: Form, order: UnfinishedOrder) -> str | None:
        return self._change.pack.objection(self._change.game, Order(self._seat, form.action.id, order.args, order.text))

    def _latest(self, action: str | None = None) -> Order | None:
        """Of this action or, with none named, of any move that is not on the side."""
        own = (order for order in reversed(self._change.game.orders_of(self._seat)) if not order.final)
        if action:
            return next((order for order in own if order.action == action), None)
        asides = {each.id for each in self._change.pack.actions if each.aside}
        return next((order for order in own if order.action not in asides), None)

    def _replaced_by(self, action: str) -> Order | None:
        """The order that he is changing. A tap on an older screen may begin a move that was never offered for it."""
        order = self._unfinished
        if order is None or (old := order.replaces) is None:
            return None
        if old.action == action:
            return old
        is_only_captioned = (order.action, order.args) == (old.action, old.args)
        is_aside = self._form(action).action.aside or action_of(self._change.pack, self._change.game, old).aside
        return None if is_only_captioned or is_aside else old

    def _at(self, action: str, position: int) -> UnfinishedOrder:
        order = self._unfinished
        if order and (order.action, len(order.args)) == (action, position):
            return order
        if position:
            raise Denied("denied-outdated")
        # A second pick on a picker that has not been redrawn yet is a change of mind, and never one more order.
        old = self._replaced_by(action) if order else self._latest(action)
        return UnfinishedOrder(self._seat, action, replaces=old)

    def _captioned(self, action: str, old: Order | None = None) -> UnfinishedOrder:
        """The unfinished order or, if there is none, the standing one."""
        if not self._form(action).action.caption:
            raise Refusal("no_text")
        if self._unfinished and self._unfinished.action == action:
            return self._unfinished
        if (old := old or self._latest(action)) is None:
            raise Denied("denied-outdated")
        return UnfinishedOrder(self._seat, action, old.args, old.text, Stage.CONFIRMING, replaces=old)

    def _needs_confirming(self, form: Form, order: UnfinishedOrder) -> bool:
        """A single pick that can be changed counts at the tap, and so do a vote and a brief phase's one button."""
        if form.action.on_ballot or order.text:
            return bool(order.text)
        if not order.args:
            return form.action.final and not self._change.pack.phase(self._change.game.phase).brief
        return form.action.final or len(order.args) > 1 or isinstance(order.args[0], Text)
