"""The question and the buttons of a panel."""

from collections.abc import Sequence

from tgmafia.engine import Action, Field, Kind, Number, Value
from tgmafia.features.game.buttons import AlliesTap, PanelAct, PanelTap, mark_of
from tgmafia.hosting.play.panel import Composing, Panel, Standing, takes_typing
from tgmafia.hosting.table import Stage
from tgmafia.telegram.keyboards import (
    Button,
    Keyboard,
    Screen,
    Style,
    button,
    choice_rows,
    in_rows,
    keyboard,
    pack_value,
    ticked,
)
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, bold, lines, plain, quotation, shorten

_ROUND_AMOUNTS = (1, 5, 10, 20, 50, 100, 200, 500, 1000)
_QUOTED = 200


def is_numbered(panel: Panel) -> bool:
    """One open move is simply changed or skipped. Otherwise each order has a number, and buttons of its own."""
    open_orders = [each for each in panel.standing if each.is_open]
    return len(open_orders) > 1 or any(each.action.aside for each in open_orders)


class Picker:
    def __init__(self, context: RenderContext, panel: Panel) -> None:
        self._panel, self._game_id = panel, context.table.id
        self._game, self._narrator, self._words = context.game, context.narrator, context.words

    def show(self, shortcuts: Keyboard, *, may_type: bool) -> Screen:
        panel, composing = self._panel, self._panel.composing
        if composing and composing.order.action:
            return self._composing(composing)
        if composing and composing.field:
            question, rows = self._ask(composing, composing.field)
        elif panel.has_answered:
            question, rows = Html(), self._action_rows(panel.moves, "button-add")
        else:
            question, rows = self._which_move(may_type=may_type), self._action_rows(panel.moves)
        if panel.is_changing:
            return question, keyboard(*rows, [self._tap("button-back", PanelAct.BACK), self._skip()])
        return question, keyboard(
            *rows, *self._order_rows(), self._change_and_skip(), *self._action_rows(panel.asides), *shortcuts
        )

    def ask_about(self, text: str, moves: Sequence[Action], *, has_listeners: bool) -> Screen:
        rows = [[button(self._label(move), self._data(PanelAct.USE_WORDS, move.id))] for move in moves]
        allies = AlliesTap(game=self._game_id, turn=self._game.turn)
        to_allies = button(self._words.plain("button-to-allies"), allies) if has_listeners else None
        question = lines(quotation(shorten(text, _QUOTED)), self._words("picker-whom-for"))
        return question, keyboard(*rows, [to_allies], [self._tap("button-discard-words", PanelAct.USE_WORDS)])

    def _which_move(self, *, may_type: bool) -> Html:
        """A lone move that begins with a text is asked for at once."""
        moves = self._panel.moves
        first = moves[0].params[0] if len(moves) == 1 and moves[0].params else None
        if may_type and first and first.kind is Kind.TEXT:
            return bold(self._narrator.prompt(moves[0], first))
        return self._words("picker-moves") if moves else Html()

    def _order_rows(self) -> Keyboard:
        numbered = is_numbered(self._panel)
        rows = []
        for number, each in enumerate(self._panel.standing, 1):
            if each.is_open and numbered:
                change = self._about(each, "button-change-order", PanelAct.CHANGE, number)
                rows.append([change, self._about(each, "button-remove-order", PanelAct.REMOVE, number)])
            if each.is_open and each.action.caption:
                key = "button-caption-order" if numbered else "button-caption-draft"
                rows.append([self._about(each, key, PanelAct.CAPTION, number)])
        return rows

    def _change_and_skip(self) -> list[Button | None]:
        panel = self._panel
        if panel.has_answered and not panel.has_passed and is_numbered(panel):
            return []
        may_change = panel.has_answered and (not panel.has_passed or panel.has_moves)
        return [self._tap("button-change", PanelAct.MOVES) if may_change else None, self._skip()]

    def _composing(self, composing: Composing) -> Screen:
        action, order, field = composing
        back = self._tap("button-back", PanelAct.BACK)
        so_far = self._narrator.order(self._game, self._panel.seat, action, order.args, order.text)
        cautions = self._narrator.remarks(
            self._narrator.pack.cautions(self._game, self._game.player(self._panel.seat), action)
        )
        if order.stage is Stage.CONFIRMING:
            confirm = self._tap("button-confirm", PanelAct.CONFIRM, action.id, len(order.args), style="success")
            may_caption = action.caption and not order.text
            caption = self._tap("button-caption-draft", PanelAct.CAPTION, action.id) if may_caption else None
            question = self._words("picker-confirm-final" if action.final else "picker-confirm")
            return lines(cautions, so_far, question), keyboard([caption], [back, confirm])
        if field is None:
            limit = action.caption.max_length if action.caption else 0
            asked = lines(self._words(f"{action.text_key}.caption"), self._words("picker-limit", limit=limit))
            return lines(so_far, asked), [[back]]
        question, rows = self._ask(composing, field)
        return lines(cautions, so_far if order.args or order.text else None, question), keyboard(*rows, [back])

    def _ask(self, composing: Composing, field: Field) -> Screen:
        action, args, old = composing.action, composing.order.args, composing.order.replaces
        choices = []
        for value in (*_shown_numbers(field), *field.choices):
            is_saved = old is not None and (old.action, old.args[: len(args) + 1]) == (action.id, (*args, value))
            label = self._narrator.choice(field.param, value)
            tap = self._data(PanelAct.CHOOSE, action.id, len(args), value)
            choices.append(button(ticked(label, is_saved), tap, "primary" if is_saved else None))
        hint = None
        if field.param.kind is Kind.TEXT:
            hint = self._words("picker-limit", limit=field.param.max_length)
        elif takes_typing(field):
            hint = self._words("picker-type-number", least=field.numbers[0], most=field.numbers[-1])
        finish = self._tap("button-finish", PanelAct.FINISH, action.id, len(args)) if field.param.optional else None
        return lines(bold(self._narrator.prompt(action, field.param)), hint), keyboard(*choice_rows(choices), [finish])

    def _skip(self) -> Button | None:
        """While he changes one of several orders, Skip would take them all."""
        may_skip = self._panel.may_skip and not (self._panel.is_changing and is_numbered(self._panel))
        return self._tap("button-skip", PanelAct.WITHDRAW) if may_skip else None

    def _action_rows(self, actions: Sequence[Action], key: str = "") -> Keyboard:
        labels = (self._words.plain(key, move=self._label(each)) if key else self._label(each) for each in actions)
        buttons = [
            button(label, self._data(PanelAct.BEGIN, each.id)) for label, each in zip(labels, actions, strict=True)
        ]
        return in_rows(buttons, 2 if all(len(each.text) <= 16 for each in buttons) else 1)

    def _label(self, action: Action) -> str:
        return plain(self._narrator.action(action))

    def _about(self, standing: Standing, key: str, act: PanelAct, number: int) -> Button:
        data = self._data(act, standing.action.id, value=mark_of(standing.order))
        return button(self._words.plain(key, number=number), data)

    def _tap(
        self, key: str, act: PanelAct, action: str = "", position: int = 0, *, style: Style | None = None
    ) -> Button:
        return button(self._words.plain(key), self._data(act, action, position), style)

    def _data(self, act: PanelAct, action: str = "", position: int = 0, value: Value = "") -> PanelTap:
        game, turn, seat = self._game_id, self._game.turn, self._panel.seat
        return PanelTap(
            game=game, turn=turn, seat=seat, act=act, action=action, position=position, value=pack_value(value)
        )


def _shown_numbers(field: Field) -> list[Number]:
    if not (field.numbers and takes_typing(field)):
        return list(map(Number, field.numbers))
    amounts = {*(amount for amount in _ROUND_AMOUNTS if amount in field.numbers), field.numbers[-1]}
    return list(map(Number, sorted(amounts)))
