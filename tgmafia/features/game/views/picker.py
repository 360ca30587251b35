"""The question and the buttons of a panel, built from the engine's forms."""

from collections.abc import Sequence

from tgmafia.engine import Args, Field, Form, Kind, Number, Seat, Value, forms
from tgmafia.features.game.buttons import PanelAct, PanelTap
from tgmafia.hosting.play.composing import takes_typing
from tgmafia.hosting.table import Stage, UnfinishedOrder
from tgmafia.hosting.timing.schedule import is_night
from tgmafia.telegram.keyboards import Button, Keyboard, Style, button, choice_rows, in_rows, keyboard, pack_value
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, bold, lines, plain

_ROUND_AMOUNTS = (1, 5, 10, 20, 50, 100, 200, 500, 1000)

Screen = tuple[Html, Keyboard]


class Picker:
    def __init__(self, context: RenderContext, seat: Seat) -> None:
        self._context, self._seat = context, seat
        self._game, self._narrator, self._words = context.game, context.narrator, context.words
        unfinished = context.table.unfinished_order(context.address.chat_id)
        self._unfinished = unfinished if unfinished and unfinished.seat == seat else None
        # The game master stands in for a seat at the ballot too.
        by_master = context.address.chat_id == context.table.master
        own = forms(context.pack, self._game, seat)
        offered = [form for form in own if by_master or not form.action.on_ballot]
        self._votes_in_group = len(offered) < len(own)
        self._forms = {form.action.id: form for form in offered}
        self._main = [form for form in offered if not form.action.aside]
        self._orders = [
            order for order in self._game.orders_of(seat) if order.action in self._forms and not order.final
        ]

    def show(self) -> Screen:
        unfinished = self._unfinished
        if unfinished and unfinished.action in self._forms:
            return self._composing(self._forms[unfinished.action], unfinished)
        has_answered = self._seat in self._game.passed or self._orders
        question, rows = self._saved() if has_answered and not unfinished else self._moves()
        return lines(self._words("picker-vote-in-group") if self._votes_in_group else None, question), rows

    def _moves(self) -> Screen:
        """A lone move goes straight to its targets, unless it is one that cannot be taken back."""
        rows: Keyboard = []
        question = self._words("picker-moves") if self._main else Html()
        field = self._main[0].field() if len(self._main) == 1 and not self._main[0].action.final else None
        if field and not takes_typing(field):
            question, rows = self._ask(self._main[0], (), field)
        else:
            rows = self._action_rows(self._main)
        if not self._main and self._can_skip and not self._game.orders_of(self._seat):
            question = self._words("picker-no-move")
        withdrawals = [
            self._tap("button-withdraw", PanelAct.WITHDRAW, action, move=self._label(action))
            for action in self._ordered
        ]
        back = self._tap("button-back", PanelAct.BACK) if self._unfinished else None
        return question, keyboard(
            *rows, *in_rows(withdrawals if len(withdrawals) > 1 else [], 1), *self._aside_rows(), [back, self._skip()]
        )

    def _saved(self) -> Screen:
        taken = {order.slot for order in self._game.orders_of(self._seat)} - {None}
        more = [form for form in self._main if form.action.id not in self._ordered and form.action.slot not in taken]
        captions = [
            [self._tap("button-caption", PanelAct.CAPTION, action, move=self._label(action))]
            for action in self._ordered
            if self._forms[action].action.caption
        ]
        change = self._tap("button-change", PanelAct.MOVES) if self._main else None
        rows = self._action_rows(more) if self._orders else []
        return Html(), keyboard(*rows, *captions, *self._aside_rows(), [change, self._skip() if self._orders else None])

    def _composing(self, form: Form, unfinished: UnfinishedOrder) -> Screen:
        action, back = form.action, self._tap("button-back", PanelAct.BACK)
        so_far = self._narrator.order(self._game, self._seat, action, unfinished.args, unfinished.text)
        field = form.field(unfinished.args)
        if unfinished.stage is Stage.CONFIRMING:
            confirm = self._tap("button-confirm", PanelAct.CONFIRM, action.id, len(unfinished.args), style="success")
            caption = self._tap("button-caption-draft", PanelAct.CAPTION, action.id) if action.caption else None
            question = self._words("picker-confirm-final" if action.final else "picker-confirm")
            return lines(so_far, question), keyboard([caption], [back, confirm])
        if field is None or (unfinished.stage is Stage.WRITING and not takes_typing(field)):
            limit = action.caption.max_length if action.caption else 0
            asked = lines(self._words(f"{action.text_key}.caption"), self._words("picker-limit", limit=limit))
            return lines(so_far, asked), [[back]]
        question, rows = self._ask(form, unfinished.args, field)
        return lines(so_far if unfinished.args else None, question), keyboard(*rows, [back])

    def _ask(self, form: Form, args: Args, field: Field) -> Screen:
        action, param = form.action, field.param
        standing = [order.args for order in self._orders if order.action == action.id]
        choices = []
        for value in (*_shown_numbers(field), *field.choices):
            is_saved = any(saved[: len(args) + 1] == (*args, value) for saved in standing)
            label = self._narrator.choice(param, value)
            tap = self._data(PanelAct.CHOOSE, action.id, len(args), value)
            choices.append(button(f"✓ {label}" if is_saved else label, tap, "primary" if is_saved else None))
        hint = None
        if param.kind is Kind.TEXT:
            hint = self._words("picker-limit", limit=param.max_length)
        elif takes_typing(field):
            hint = self._words("picker-type-number", least=field.numbers[0], most=field.numbers[-1])
        finish = self._tap("button-finish", PanelAct.FINISH, action.id, len(args)) if param.optional else None
        return lines(bold(self._narrator.prompt(action, param)), hint), keyboard(*choice_rows(choices), [finish])

    @property
    def _ordered(self) -> list[str]:
        return list(dict.fromkeys(order.action for order in self._orders))

    @property
    def _can_skip(self) -> bool:
        """At night every living player has a button, so that pressing one betrays nothing."""
        if is_night(self._context.pack, self._game) and self._game.player(self._seat).alive:
            return True
        return any(not form.action.final for form in self._main)

    def _skip(self) -> Button | None:
        return self._tap("button-skip", PanelAct.WITHDRAW) if self._can_skip else None

    def _aside_rows(self) -> Keyboard:
        return self._action_rows([form for form in self._forms.values() if form.action.aside])

    def _action_rows(self, offered: Sequence[Form]) -> Keyboard:
        buttons = [button(self._label(form.action.id), self._data(PanelAct.BEGIN, form.action.id)) for form in offered]
        return in_rows(buttons, 2 if all(len(each.text) <= 20 for each in buttons) else 1)

    def _label(self, action: str) -> str:
        return plain(self._narrator.action(self._forms[action].action))

    def _tap(
        self,
        key: str,
        act: PanelAct,
        action: str = "",
        position: int = 0,
        *,
        style: Style | None = None,
        **arguments: str,
    ) -> Button:
        return button(self._words.plain(key, **arguments), self._data(act, action, position), style)

    def _data(self, act: PanelAct, action: str = "", position: int = 0, value: Value = "") -> PanelTap:
        game, turn = self._context.table.id, self._game.turn
        return PanelTap(
            game=game, turn=turn, seat=self._seat, act=act, action=action, position=position, value=pack_value(value)
        )


def _shown_numbers(field: Field) -> list[Number]:
    if not (field.numbers and takes_typing(field)):
        return list(map(Number, field.numbers))
    return [
        Number(n)
        for n in sorted({*(amount for amount in _ROUND_AMOUNTS if amount in field.numbers), field.numbers[-1]})
    ]
