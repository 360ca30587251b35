"""Reads a game file and checks all that can be checked without playing it."""

from dataclasses import dataclass
from typing import Any

from tgmafia.engine import Flag, Pack, Seating, Setting, SetupPack, deal, whole_number
from tgmafia.packs import load_pack, pack_names
from tgmafia.referee import limits
from tgmafia.referee.errors import BrokenFile, check_limit
from tgmafia.referee.nodes import Node, read_yaml
from tgmafia.referee.setupfile import read_game_setup
from tgmafia.texts import Words
from tgmafia.typed_text import fold

_OWN_KEYS = ("roles", "casts")


@dataclass(frozen=True)
class WrittenOrder:
    words: list[Node]
    text: str = ""
    late: bool = False


@dataclass(frozen=True)
class WrittenPhase:
    name: Node
    orders: list[WrittenOrder]
    stopped: bool = False
    """The game was broken off in this phase, which therefore never closed."""


@dataclass(frozen=True)
class GameFile:
    pack: Pack[Any]
    seed: str
    options: dict[str, Setting]
    seating: list[Seating]
    phases: list[WrittenPhase]
    version: str
    deal_confirmed: bool

    @property
    def is_of_other_rules(self) -> bool:
        """A version that only dealt differently plays alike."""
        pack = self.pack
        return self.version not in (pack.version, *pack.earlier_casts(pack.table_sizes[0], pack.default_options))


def read_game_file(data: bytes, language: str = "en") -> GameFile:
    root = read_yaml(data, limits.MAX_BYTES)
    top = root.fields(
        required=("pack", "seats"),
        optional=("seed", "options", *_OWN_KEYS, "wallets", "items", "phases", "deal", "version", "title", "rules"),
    )
    absent = Node(root.line, str)
    pack = _pack(top["pack"])
    if isinstance(pack, SetupPack):
        pack = pack.with_setup(read_game_setup(pack, top, language))
    elif own := [top[key] for key in _OWN_KEYS if key in top]:
        raise BrokenFile(own[0].line, "file-no-own-roles", name=pack.id)
    seed = top.get("seed", absent).text() or "0"
    options = _options(pack, top.get("options", absent), language)
    seating = _seating(pack, top["seats"], top.get("wallets", absent), top.get("items", absent))
    roles = [place.role for place in seating]
    if reason := pack.unplayable(roles):
        raise BrokenFile(top["seats"].line, "file-unplayable", reason=Words(language, pack)(f"unplayable-{reason}"))
    dealt = "deal" in top and _flag(top["deal"])
    version = top.get("version", absent).text()
    earlier = pack.earlier_casts(len(roles), pack.default_options | options) if len(roles) in pack.table_sizes else {}
    # A file that names no version may be of any.
    casts = [earlier.get(version, ())] if version else [(), *earlier.values()]
    deals = (deal(pack, seed, len(roles), options, cast) for cast in casts)
    if dealt and (len(roles) not in pack.table_sizes or roles not in deals):
        raise BrokenFile(top["deal"].line, "file-wrong-deal")
    phases = _phases(pack, top.get("phases", absent), len(seating))
    return GameFile(pack, seed, options, seating, phases, version or pack.version, dealt)


def _pack(node: Node) -> Pack[Any]:
    name = node.one_of(pack_names(), "file-unknown-pack")
    pack = load_pack(name)
    if pack is None:
        raise BrokenFile(node.line, "file-unknown-pack", name=name)
    return pack


def _options(pack: Pack[Any], node: Node, language: str) -> dict[str, Setting]:
    declared = {option.id: option for option in pack.options}
    options: dict[str, Setting] = {}
    for name, written in _by_name(node, list(declared), "file-unknown-option").items():
        value = declared[name].parse(written.text())
        if value is None:
            raise BrokenFile(written.line, "file-bad-value", value=written.text(), allowed=declared[name].allowed)
        options[name] = value
    if reason := pack.conflict(pack.default_options | options):
        raise BrokenFile(node.line, "file-conflict", reason=Words(language, pack)(f"conflict-{reason}"))
    return options


def _seating(pack: Pack[Any], seats: Node, wallets: Node, items: Node) -> list[Seating]:
    for key, _ in seats.pairs():
        check_limit(key.line, len(key.scalar.strip()), limits.MAX_NAME_LENGTH, "file-long-name")
    names = [key.text() for key, _ in seats.pairs()]
    if not 0 < len(names) <= limits.MAX_SEATS or not all(names):
        raise BrokenFile(seats.line, "file-bad-seats", limit=limits.MAX_SEATS)
    roles = _by_name(seats, names, "file-unknown-player")
    amounts = _by_name(wallets, names, "file-unknown-player")
    owned = _by_name(items, names, "file-unknown-player")
    if pack.starting_wallet is None and (amounts or owned):
        raise BrokenFile((wallets if amounts else items).line, "file-no-money", name=pack.id)
    for held in owned.values():
        check_limit(held.line, len(held.items()), limits.MAX_ITEMS, "file-too-many-items")
    return [
        Seating(
            name,
            roles[name].one_of([role.id for role in pack.roles], "file-unknown-role"),
            read_amount(amounts[name]) if name in amounts else 0,
            tuple(item.one_of(pack.shop, "file-unknown-item") for item in owned[name].items()) if name in owned else (),
        )
        for name in names
    ]


def _by_name(node: Node, known: list[str], complaint: str) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for key, value in node.pairs():
        name = key.one_of(known, complaint)
        if name in found:
            raise BrokenFile(key.line, "file-repeated", name=name)
        found[name] = value
    return found


def _phases(pack: Pack[Any], node: Node, seats: int) -> list[WrittenPhase]:
    most = min(limits.MAX_PHASES, limits.MAX_PHASES_TIMES_SEATS // seats)
    for count, each in enumerate(node.items(), 1):
        check_limit(each.line, count, most, "file-too-many-phases")
    phases = [_phase(each) for each in node.items()]
    actions = [order.words[1] for phase in phases for order in phase.orders]
    for count, action in enumerate(actions, 1):
        check_limit(action.line, count, limits.MAX_ORDERS, "file-too-many-orders")
    adding = {action.id for action in pack.actions if action.slot is None}
    for count, action in enumerate((action for action in actions if fold(action.text()) in adding), 1):
        check_limit(action.line, count, limits.MAX_ADDING_ORDERS, "file-too-many-adding-orders")
    return phases


def _phase(node: Node) -> WrittenPhase:
    fields = node.fields(required=("phase",), optional=("orders", "stopped", "expect"))
    orders = [_order(order) for order in fields["orders"].items()] if "orders" in fields else []
    return WrittenPhase(fields["phase"], orders, "stopped" in fields and _flag(fields["stopped"]))


def _order(node: Node) -> WrittenOrder:
    fields = node.fields(required=("order",), optional=("text", "late")) if node.shape is dict else {"order": node}
    words = fields["order"].items()
    if len(words) < 2:
        raise BrokenFile(node.line, "file-short-order")
    check_limit(node.line, len(words), limits.MAX_WORDS_IN_AN_ORDER, "file-long-order")
    if nested := next((word for word in words if word.shape is not str), None):
        raise BrokenFile(nested.line, "file-expected-text")
    return WrittenOrder(
        words, fields["text"].text() if "text" in fields else "", "late" in fields and _flag(fields["late"])
    )


def read_amount(node: Node) -> int:
    amount = whole_number(node.text())
    if amount is None:
        raise BrokenFile(node.line, "file-bad-value", value=node.text(), allowed="0, 1, 2…")
    return amount


def _flag(node: Node) -> bool:
    flag = Flag("", False)
    value = flag.parse(node.text())
    if value is None:
        raise BrokenFile(node.line, "file-bad-value", value=node.text(), allowed=flag.allowed)
    return value
