"""Puts one game's facts, orders and names into words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any
from zlib import crc32

from markupsafe import escape

from tgmafia.engine import Action, Args, Fact, Form, Game, Kind, Number, Pack, Param, Remark, Seat, Text, Value
from tgmafia.texts.catalogue import Argument, Words
from tgmafia.texts.markup import Html, bold, join, lines, plain, quotation
from tgmafia.texts.names import distinct_names, listed_name, show_around, show_name
from tgmafia.texts.theme import NAME_MARK, NO_THEME, Occasion, Theme
from tgmafia.texts.themed_words import words_under

_WORD_FAMILIES = ("word", "role", "side", "action", "room")
# The departures that a theme may word. Any other tells of a cause that its line would lose.
_OCCASIONS = {
    **dict.fromkeys(("", "night", "killed", "killed-hidden"), Occasion.DEATH),
    **dict.fromkeys(("hanged", "hanged-hidden"), Occasion.HANGING),
}


@lru_cache(maxsize=1024)
def _are_distinct(names: tuple[str, ...]) -> tuple[bool, ...]:
    """Which of a table's names can stand as they are. Each redraw of its ballot asks again."""
    return tuple(shown == name for shown, name in zip(distinct_names(names), names, strict=True))


class Narrator:
    def __init__(
        self, pack: Pack[Any], language: str, names: Sequence[str] = (), *, salt: str = "", theme: Theme = NO_THEME
    ) -> None:
        """`salt` shuffles each text's variants for one game. The order is public, so it must not come from the seed."""
        self.pack = pack
        self.words = words_under(theme, language, pack)
        self._theme = theme
        self._names = tuple(names)
        self._salt = salt

    def player(self, seat: Seat) -> Html:
        """For a sentence: "Ann (3)"."""
        return Html(f"{bold(self._listed(seat))}\u00a0({seat})")

    def mention(self, seat: Seat) -> Html:
        """For a long row of names: the seat is added only where the name could mislead."""
        name = self._listed(seat)
        return name if _are_distinct(self._names)[seat - 1] else Html(f"{name}\u00a0({seat})")

    def entry(self, seat: Seat) -> Html:
        """For a list or a button: "3. Ann"."""
        return Html(f"{seat}. {self._name(seat)}")

    def players(self, seats: Iterable[Seat]) -> Html:
        return join(", ", map(self.player, seats))

    def role(self, role: str) -> Html:
        return self.word(role, "role")

    def word(self, word: str, family: str = "word") -> Html:
        """A word of the pack, from `family` if it is there: `mafia` may be both a side and a room."""
        keys = [f"{each}-{word}" for each in (family, *_WORD_FAMILIES)]
        key = next(filter(self.words.has, keys), keys[0])
        return join("\u00a0", (self.words.optional(f"{key}.icon"), self.words(key)))

    def introduced(self, word: str, family: str) -> Html:
        """A role or a side beside its rules, which still use its usual name: "🌿 Herbalist (Doctor)"."""
        key, shown = f"{family}-{word}", self.word(word, family)
        usual = Words(self.words.language, self.pack).optional(key)
        return shown if usual == self.words.optional(key) else Html(f"{shown} ({usual})")

    def phase(self, phase: str, number: int) -> Html:
        return self.words(f"phase-{phase}", round=number)

    def opening(self, phase: str, nth: int) -> Html:
        """The line under a phase's name, when the game has had `nth` such phases before."""
        themed = self._themed(Occasion.NIGHT, nth) if phase == "night" else None
        return themed or self.variant(f"phase-{phase}.opening", nth)

    def outcome(self, outcome: str) -> Html:
        return self.variant(f"outcome-{outcome}", 0)

    def variants(self, key: str) -> list[str]:
        return self.words.variants(key)

    def variant(self, key: str, nth: int, /, **arguments: Argument) -> Html:
        """A text for its `nth` use in this game, from 0. No variant comes again before all have come."""
        return self.words(self._in_turn(self.variants(key), nth), **arguments)

    def action(self, action: Action) -> Html:
        return self.words(action.text_key)

    def prompt(self, action: Action, param: Param) -> Html:
        own = f"{action.text_key}.{param.name}"
        if self.words.has(own):
            return self.words(own)
        return join(" · ", (self.action(action), self.words(f"param-{param.name}")))

    def choice(self, param: Param, value: Value) -> str:
        """A button's label."""
        return plain(self.entry(value) if isinstance(value, int) else self._argument(param, value))

    def order(self, game: Game[Any], seat: Seat, action: Action, args: Args, text: str = "") -> Html:
        """An order, or as much of one as is chosen."""
        answered = list(zip(Form(game, seat, action).params_of(args), args, strict=True))
        parts = [
            (self.words.optional(f"{action.text_key}.{param.name}_label"), self._argument(param, arg))
            for param, arg in answered
            if not isinstance(arg, Text)
        ]
        if any(label for label, _ in parts):
            summary = lines(self.action(action), *(join(": ", part) for part in parts))
        else:
            summary = join(": ", (self.action(action), join(" · ", (value for _, value in parts))))
        written = [arg.value for arg in args if isinstance(arg, Text)] + ([text] if text else [])
        return lines(summary, *map(quotation, written))

    def facts(self, facts: Iterable[Remark], turn: int = 0) -> Html:
        return join("\n", (self._line("fact", fact, _nth(fact, turn)) for fact in facts))

    def remarks(self, remarks: Iterable[Remark]) -> Html:
        return join("\n", (self._line("remark", remark) for remark in remarks))

    def trace(self, trace: Iterable[Remark]) -> Html:
        return join("\n", (self._line("trace", line) for line in trace))

    def refusal(self, reason: str) -> str:
        return self.words.plain(f"refusal-{reason}")

    def _line(self, family: str, remark: Remark, nth: int = 0) -> Html:
        key = "-".join(filter(None, (family, remark.kind, remark.wording)))
        arguments: dict[str, Argument] = {}
        for name, value in (remark.values | remark.details).items():
            arguments[name] = value.value if isinstance(value, Number) else self._value(name, value)
            if isinstance(value, str):
                arguments[f"{name}_id"] = value
            elif isinstance(value, tuple):
                arguments[f"{name}_count"] = len(value)
        line = self.variant(key, nth, **arguments)
        if (family, remark.kind) == ("fact", "out") and remark.wording in _OCCASIONS:
            return self._departure(_OCCASIONS[remark.wording], nth, arguments, line) or line
        return line

    def _departure(self, occasion: Occasion, nth: int, arguments: dict[str, Argument], usual: Html) -> Html | None:
        """The theme's line gets the player alone. The role follows it exactly when the usual line shows it."""
        player, role = arguments.get("player"), arguments.get("role")
        if not isinstance(player, Html) or arguments.keys() - {"player", "role", "role_id"}:
            return None
        line = self._themed(occasion, nth, player=player)
        if line and isinstance(role, Html) and role in usual:
            return join(" ", (line, self.words("theme-shown-role", role=role)))
        return line

    def _themed(self, occasion: Occasion, nth: int, **player: Html) -> Html | None:
        if own := self._theme.lines.get(occasion):
            line = self._in_turn(own, nth)
            if player and NAME_MARK not in line:
                line = f"{NAME_MARK}: {line}"
            if player and (line[-1].isalnum() or line.endswith(NAME_MARK)):
                line += "."
            shown = show_around(line.split(NAME_MARK), player.get("player", Html()))
            return self.words(f"theme-own-{occasion}", line=shown)
        key = f"preset-{self._theme.preset}-{occasion}"
        return self.variant(key, nth, **player) if self._theme.preset and self.words.has(key) else None

    def _in_turn(self, choices: Sequence[str], nth: int) -> str:
        if self._salt:
            choices = sorted(choices, key=lambda each: sha256(f"{self._salt}/{each}".encode()).digest())
        return choices[nth % len(choices)]

    def _argument(self, param: Param, value: Value) -> Html:
        return self._value("role" if param.kind is Kind.ROLE else param.name, value)

    def _value(self, name: str, value: Value | Args) -> Html:
        match value:
            case int():
                return self.player(value)
            case str():
                return self.word(value, name)
            case Number():
                return escape(str(value.value))
            case Text():
                return quotation(value.value)
        return join(", ", (self._value(name, each) for each in value))

    def _listed(self, seat: Seat) -> Html:
        return show_name(listed_name(self._names[seat - 1])) or self._name(seat)

    def _name(self, seat: Seat) -> Html:
        return show_name(self._names[seat - 1]) or self.words("name-blank")


def _nth(fact: Remark, turn: int) -> int:
    """A fact that was recorded without a number goes by what is the same wherever it is shown."""
    if isinstance(fact, Fact) and fact.nth:
        return fact.nth[0]
    return crc32(repr(fact.values).encode()) + (turn if isinstance(fact, Fact) and fact.is_public else 0)
