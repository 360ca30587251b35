"""The stock setups as starting points for a host's own."""

from typing import Any

from msgspec.structs import replace

from tgmafia.engine import Setup, SetupPack
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.describing import sizes_text
from tgmafia.telegram.keyboards import Button, Screen, button, fitted_rows, in_rows
from tgmafia.texts import Words, lines, paragraphs

ANY_SIZE = "all"


def stock_list(pack: SetupPack[Any], language: str, group: int) -> Screen:
    words, stock = Words(language, pack), pack.kit.setups
    entries = (
        words("design-start", name=words(f"stock-{name}"), count=sizes_text(setup), about=words(f"stock-{name}.about"))
        for name, setup in stock.items()
    )
    buttons = [_start(words.plain(f"stock-{name}"), group, pack, name) for name in stock]
    back = button(words.plain("button-back"), BuilderTap(group=group, act=Act.LIST))
    return paragraphs(lines(*entries), words("design-starts")), [*fitted_rows(buttons), [back]]


def size_question(pack: SetupPack[Any], language: str, group: int, name: str) -> Screen:
    words = Words(language, pack)
    sizes = [_start(str(size), group, pack, name, str(size)) for size in pack.kit.setups[name].sizes]
    any_size = _start(words.plain("design-button-any-size"), group, pack, name, ANY_SIZE)
    back = button(words.plain("button-back"), BuilderTap(group=group, act=Act.NEW, choice=pack.id))
    return words("design-which-size", name=words(f"stock-{name}")), [[any_size], *in_rows(sizes, 6), [back]]


def for_size(stock: Setup, size: str) -> Setup:
    """With the casts of that size, or with all if there is none."""
    return replace(stock, casts=tuple(cast for cast in stock.casts if str(sum(cast.values())) == size) or stock.casts)


def _start(label: str, group: int, pack: SetupPack[Any], name: str, size: str = "") -> Button:
    return button(label, BuilderTap(group=group, act=Act.START, choice=f"{pack.id}/{name}/{size}"))
