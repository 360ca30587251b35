"""An action as one seat may fill it in now. Keyboards, computer players and validation all read these."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from tgmafia.engine.actions import Action, Asking, Kind, Param
from tgmafia.engine.options import whole_number
from tgmafia.engine.state import Game, Order
from tgmafia.engine.values import Args, Number, Seat, Text, Value


class Refusal(Exception):
    """An input that breaks a rule. Its reason names the text `refusal-REASON`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Field(Struct, frozen=True):
    """The next argument to be chosen."""

    param: Param
    choices: Args = ()
    numbers: Sequence[int] = ()

    def allows(self, value: Value) -> bool:
        if isinstance(value, Text):
            return self.param.kind is Kind.TEXT and bool(value.value.strip())
        if isinstance(value, Number):
            return value.value in self.numbers
        return value in self.choices

    def read(self, word: str) -> Value:
        """The value that a typed word spells. Players' names are for the caller to look up."""
        if self.param.kind is Kind.TEXT:
            return Text(word)
        number = whole_number(word) if self.param.kind is Kind.NUMBER else None
        return word.casefold() if number is None else Number(number)


class Form:
    def __init__(self, game: Game[Any], seat: Seat, action: Action) -> None:
        self.action = action
        self.seat = seat
        self._game = game
        self._first: Field | None = None

    def field(self, chosen: Args = ()) -> Field | None:
        """What comes after `chosen`, without the choices that lead nowhere. None if the order is complete."""
        field = self._next(chosen)
        if field is None or self._is_last(field, chosen):
            return field
        usable = tuple(value for value in field.choices if self.can_be_completed((*chosen, value)))
        return Field(field.param, usable, field.numbers)

    def can_be_completed(self, chosen: Args = ()) -> bool:
        field = self._next(chosen)
        if field is None or field.param.optional or field.param.kind is Kind.TEXT or field.numbers:
            return True
        if self._is_last(field, chosen):
            return bool(field.choices)
        return any(self.can_be_completed((*chosen, value)) for value in field.choices)

    def check_start(self, chosen: Args) -> None:
        """Refuse unless every value so far is a legal choice."""
        for position, value in enumerate(chosen):
            field = self._next(chosen[:position])
            if field is None:
                raise Refusal("too_many")
            if not field.allows(value):
                raise Refusal("bad_target" if field.param.kind is Kind.PLAYER else "bad_choice")
            if isinstance(value, Text) and len(value.value) > field.param.max_length:
                raise Refusal("too_long")

    def check(self, order: Order) -> None:
        self.check_start(order.args)
        missing = self._next(order.args)
        if missing and not missing.param.optional:
            raise Refusal("too_few")
        if order.text and not self.action.caption:
            raise Refusal("no_text")
        if self.action.caption and len(order.text) > self.action.caption.max_length:
            raise Refusal("too_long")

    def params_of(self, args: Args) -> Iterator[Param]:
        """The parameter that each of these legal arguments answers."""
        return (self._pending(args[:position])[0] for position in range(len(args)))

    def _asking(self, chosen: Args) -> Asking[Any]:
        return Asking(self._game, self._game.player(self.seat), chosen)

    def _is_last(self, field: Field, chosen: Args) -> bool:
        return field.param.then is None and len(self._pending(chosen) if chosen else self.action.params) == 1

    def _pending(self, chosen: Args) -> tuple[Param, ...]:
        pending = self.action.params
        for count in range(1, len(chosen) + 1):
            if not pending:
                break
            answered, pending = pending[0], pending[1:]
            if answered.then:
                pending = (*answered.then(self._asking(chosen[:count])), *pending)
        return pending

    def _next(self, chosen: Args) -> Field | None:
        if chosen:
            return self._work_out(chosen)
        # Nearly every use of a form asks for its first field, most of them more than once.
        self._first = self._first or self._work_out(())
        return self._first

    def _work_out(self, chosen: Args) -> Field | None:
        pending = self._pending(chosen) if chosen else self.action.params
        if not pending:
            return None
        param = pending[0]
        choices = param.choices(self._asking(chosen))
        if param.kind is not Kind.NUMBER:
            return Field(param, (*choices, *param.keywords))
        numbers = choices if isinstance(choices, range) else [n for n in choices if isinstance(n, int)]
        return Field(param, param.keywords, numbers)
