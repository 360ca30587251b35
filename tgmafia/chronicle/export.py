"""A recorded game as a game file, which the referee replays to the same facts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, assert_never

import yaml

from tgmafia.chronicle.history import History, Turn, turns_of
from tgmafia.engine import (
    ClosePhase,
    Give,
    Input,
    RemoveSeat,
    SetupPack,
    SetWallet,
    Statement,
    StopGame,
    TimeMark,
    Withdraw,
    write_setup,
)
from tgmafia.referee.orders import PASS, REINSTATED, REMOVED, RETIRED, ROLE, SAYS, SIDE, WALLET
from tgmafia.texts import Words, clean_name
from tgmafia.typed_text import fold

Written = list[str] | dict[str, Any]


def as_game_file(history: History, language: str = "en") -> str:
    names, opening = file_names(history, language), history.opening
    places = dict(zip(names, opening.seating, strict=True))
    file = {
        "pack": history.pack.id,
        "version": history.version,
        "seed": history.game.seed,
        "deal": opening.dealt,
        "options": history.game.options,
        **_setup(history),
        "seats": {name: place.role for name, place in places.items()},
        "wallets": {name: place.wallet for name, place in places.items() if place.wallet},
        "items": {name: list(place.items) for name, place in places.items() if place.items},
        "phases": list(_phases(history, names)),
    }
    return yaml.dump(_filled(file), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def _setup(history: History) -> dict[str, Any]:
    """The own roles, and the casts from which the seed drew."""
    pack = history.pack
    if not isinstance(pack, SetupPack):
        return {}
    casts = pack.casts(len(history.names)) if history.opening.dealt else []
    return {"roles": write_setup(pack.setup).get("roles"), "casts": [dict(Counter(cast)) for cast in casts]}


def file_names(history: History, language: str = "en") -> list[str]:
    """The players' names, with the seat added to any that could be read as another's or as a word in an order."""
    orders = (entry.given for entry in history.entries if isinstance(entry.given, Give))
    keywords = [fold(arg) for order in orders for arg in order.args if isinstance(arg, str)]
    names = [clean_name(name) or Words(language).plain("name-blank") for name in history.names]
    while True:
        taken = [*map(fold, names), *set(keywords)]
        distinct = [f"{name} {seat}" if taken.count(fold(name)) > 1 else name for seat, name in enumerate(names, 1)]
        if distinct == names:
            return names
        names = distinct


def _phases(history: History, names: Sequence[str]) -> Iterator[dict[str, Any]]:
    turns = [turn for turn in turns_of(history.entries) if turn.number]
    unlisted = {phase.id for phase in history.pack.phases if phase.passes_by_itself}
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        orders = list(_orders(turn, names))
        # The referee lets a phase pass only on its way to one that cannot be mistaken for it.
        if orders or turn.phase not in unlisted or following is None or following.phase in unlisted:
            stopped = isinstance(turn.entries[-1].given, StopGame)
            yield _filled({"phase": turn.phase, "orders": orders, "stopped": stopped})


def _orders(turn: Turn, names: Sequence[str]) -> Iterator[Written]:
    late = False
    for entry in turn.entries:
        late = late or isinstance(entry.given, TimeMark)
        if words := _words(entry.given, names):
            extras = _filled({"text": entry.given.text if isinstance(entry.given, Give) else "", "late": late})
            yield {"order": words, **extras} if extras else words


def _words(given: Input, names: Sequence[str]) -> list[str]:
    match given:
        case Give(seat, action, args):
            values = (names[arg - 1] if isinstance(arg, int) else getattr(arg, "value", arg) for arg in args)
            return [names[seat - 1], action, *map(str, values)]
        case Withdraw(seat, only):
            return [names[seat - 1], PASS, *filter(None, [only])]
        case RemoveSeat(seat, retires=True):
            return [names[seat - 1], RETIRED]
        case RemoveSeat(seat, undo):
            return [names[seat - 1], REINSTATED if undo else REMOVED]
        case SetWallet(seat, points, items):
            return [names[seat - 1], WALLET, str(points), *items]
        case Statement(seat, topic, target, role, side):
            identity = [ROLE, role] if role else [SIDE, side] if side else []
            return [names[seat - 1], SAYS, topic.value, *([names[target - 1]] if target else []), *identity]
        case TimeMark() | ClosePhase() | StopGame():
            return []
    assert_never(given)


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


class _Dumper(yaml.SafeDumper):
    """An order to a line, and escapes for whatever YAML would otherwise fold or drop."""

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, None if text.isprintable() and "\\" not in text else '"'
        )

    def represent_items(self, items: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, all(isinstance(each, str) for each in items))


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)
