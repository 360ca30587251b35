"""Putting an order together, a tap at a time. Nothing counts before it is complete and, where need be, confirmed."""

from msgspec.structs import replace

from tgmafia.engine import Field, Form, Give, Kind, Order, Refusal, Seat, Text, Value, form_for
from tgmafia.hosting import orders, schedule
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.posts import NoticePost
from tgmafia.hosting.table import OrderDraft, Stage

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
        self._keep(OrderDraft(self._seat))

    def cancel(self) -> None:
        self._keep(None)

    def begin(self, action: str) -> bool:
        return self._advance(self._form(action), OrderDraft(self._seat, action))

    def choose(self, action: str, position: int, value: Value) -> bool:
        """Answer the argument at `position`. The position makes a repeated tap harmless."""
        draft = self._draft(action, position) if position else OrderDraft(self._seat, action)
        return self._advance(self._form(action), replace(draft, args=(*draft.args, value)))

    def finish_early(self, action: str, position: int) -> None:
        """Leave out the optional rest."""
        draft = self._draft(action, position) if position else OrderDraft(self._seat, action)
        self._form(action).check(Order(self._seat, action, draft.args))
        self._keep(replace(draft, stage=Stage.CONFIRMING))

    def back(self) -> None:
        draft = self._change.table.drafts.get(self._user)
        if draft is None or draft.action is None:
            self.cancel()
        elif draft.stage is Stage.WRITING and self._form(draft.action).field(draft.args) is None:
            self._keep(replace(draft, stage=Stage.CONFIRMING))
        elif draft.args:
            self._advance(self._form(draft.action), replace(draft, args=draft.args[:-1]))
        else:
            self.cancel()

    def ask_for_caption(self, action: str) -> None:
        """For the draft or, if there is none, for the standing order."""
        standing = [order for order in self._change.game.orders_of(self._seat) if order.action == action]
        draft = self._change.table.drafts.get(self._user)
        if not (draft and draft.action == action and draft.stage is Stage.CONFIRMING):
            if not standing:
                raise Denied("denied-outdated")
            draft = OrderDraft(self._seat, action, standing[-1].args, standing[-1].text)
        if not self._form(action).action.caption:
            raise Refusal("no_text")
        self._keep(replace(draft, stage=Stage.WRITING))

    def write(self, text: str) -> None:
        draft = self._change.table.drafts.get(self._user)
        if draft is None or draft.action is None or draft.stage is not Stage.WRITING:
            raise Denied("denied-outdated")
        form = self._form(draft.action)
        field, caption = form.field(draft.args), form.action.caption
        is_argument = field is not None and takes_typing(field)
        limit = field.param.max_length if field and is_argument else caption.max_length if caption else 0
        if len(text) > limit:
            raise Denied("denied-text-too-long", length=len(text), limit=limit)
        if field and is_argument:
            self._advance(form, replace(draft, args=(*draft.args, field.read(text))), moved=True)
            return
        if reason := self._change.pack.objection(self._change.game, Order(self._seat, draft.action, draft.args, text)):
            raise Refusal(reason)
        self._keep(replace(draft, text=text, stage=Stage.CONFIRMING), moved=True)

    def confirm(self, action: str, position: int) -> bool:
        draft = self._draft(action, position)
        if draft.stage is not Stage.CONFIRMING:
            raise Denied("denied-outdated")
        return self._give(action, draft)

    def withdraw(self, action: str | None) -> None:
        self._keep(None)
        orders.withdraw(self._change, self._seat, action)
        self._tell_absentee()

    def _advance(self, form: Form, draft: OrderDraft, *, moved: bool = False) -> bool:
        form.check_start(draft.args)
        field = form.field(draft.args)
        if field is None and not self._needs_confirming(form, draft):
            return self._give(form.action.id, draft)
        stage = Stage.CONFIRMING if field is None else Stage.WRITING if takes_typing(field) else Stage.CHOOSING
        self._keep(replace(draft, stage=stage), moved=moved)
        return False

    def _give(self, action: str, draft: OrderDraft) -> bool:
        self._keep(None)
        orders.give(self._change, Give(self._seat, action, draft.args, draft.text))
        self._tell_absentee()
        return True

    def _tell_absentee(self) -> None:
        if self._user == self._change.table.master:
            self._change.post_to_seat(self._seat, NoticePost("notice-master-order"))

    def _keep(self, draft: OrderDraft | None, *, moved: bool = False) -> None:
        change = self._change
        if draft:
            change.table.drafts[self._user] = replace(draft, touched_at=change.now)
        else:
            change.table.drafts.pop(self._user, None)
        # After typing, the panel is above his own message, so it follows him down.
        change.show_panel(self._seat, viewer=self._user, fresh=moved)
        schedule.consider_early_close(change)

    def _form(self, action: str) -> Form:
        return form_for(self._change.pack, self._change.game, self._seat, action)

    def _draft(self, action: str, position: int) -> OrderDraft:
        draft = self._change.table.drafts.get(self._user)
        if draft is None or (draft.seat, draft.action, len(draft.args)) != (self._seat, action, position):
            raise Denied("denied-outdated")
        return draft

    def _needs_confirming(self, form: Form, draft: OrderDraft) -> bool:
        """A single pick that can be changed counts at the tap, and so does a brief phase's one button."""
        if not draft.args:
            return form.action.final and not self._change.pack.phase(self._change.game.phase).brief
        return form.action.final or len(draft.args) > 1 or isinstance(draft.args[0], Text)
