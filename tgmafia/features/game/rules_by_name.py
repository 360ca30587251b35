"""A pack or a setup by its name: as /newgame takes it, and as a later game keeps it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from aiogram.filters.callback_data import CallbackData

from tgmafia.features import setups
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import opening
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Occupant, Table
from tgmafia.telegram.keyboards import Keyboard, button, choice_rows, keyboard, paged
from tgmafia.texts import Words
from tgmafia.typed_text import bare_letters, fold

_ON_A_PAGE = 6


class Rules(NamedTuple):
    name: str
    """What finds them again."""
    title: str
    pack: str
    sizes: Sequence[int]
    setup: setups.HouseSetup | None = None

    @property
    def code(self) -> int:
        """A name may be too long for a button."""
        return crc32(self.name.encode())


async def named_rules(runtime: BaseRuntime, group: int, typed: str, language: str) -> Rules | None:
    """A pack by its id or its title in this language, or else a setup as it is now."""
    packs = [_of_pack(runtime, name, language) for name in runtime.packs]
    if exact := next((rules for rules in packs if fold(typed) in (fold(rules.name), fold(rules.title))), None):
        return exact
    if typed and (setup := await setups.find_setup(runtime, group, typed, language)):
        return _of_setup(setup)
    # Last, since a group's setup may differ from a pack by an accent alone.
    return next((rules for rules in packs if bare_letters(typed) == bare_letters(rules.title)), None)


async def rules_or_usual(runtime: BaseRuntime, group: int, name: str, language: str) -> Rules:
    """The group's usual pack stands in for no name, and for rules that are gone."""
    found = await named_rules(runtime, group, name, language)
    return found or _of_pack(runtime, await opening.usable_pack(runtime, group, None), language)


async def table_with_rules(runtime: BaseRuntime, place: opening.Place, name: str, host: Occupant | None) -> Table:
    language = (await runtime.groups.settings(place.group)).language or place.language
    rules = await rules_or_usual(runtime, place.group, name, language)
    return with_setup(await opening.new_table(runtime, place, rules.pack, host), rules.setup)


def with_setup(table: Table, setup: setups.HouseSetup | None) -> Table:
    if setup:
        table.setup, table.cast, table.own_setup = setup.name, setup.roles, setup.design
    return table


async def rules_buttons(
    runtime: BaseRuntime,
    group: int,
    language: str,
    page: int,
    *,
    pick: Callable[[int], CallbackData],
    turn: Callable[[int], CallbackData],
) -> Keyboard:
    """`pick` is given the code that `picked_rules` takes."""
    shown, ways = paged(await _offered(runtime, group, language), page, _ON_A_PAGE, turn)
    return keyboard(*choice_rows([button(rules.title, pick(rules.code)) for rules in shown]), ways)


async def picked_rules(runtime: BaseRuntime, group: int, language: str, code: int) -> Rules:
    for offered in await _offered(runtime, group, language):
        if offered.code == code and (rules := await named_rules(runtime, group, offered.name, language)):
            return rules
    raise Denied("denied-setup-gone")


async def _offered(runtime: BaseRuntime, group: int, language: str) -> list[Rules]:
    names = sorted(runtime.packs, key=lambda name: name != runtime.settings.default_pack)
    packs = (_of_pack(runtime, name, language) for name in names)
    return [*packs, *map(_of_setup, await setups.all_setups(runtime, group, language))]


def _of_pack(runtime: BaseRuntime, name: str, language: str) -> Rules:
    pack = runtime.packs[name]
    return Rules(name, Words(language, pack).plain("pack"), name, pack.table_sizes)


def _of_setup(setup: setups.HouseSetup) -> Rules:
    return Rules(setup.name, setup.name, setup.pack, setup.design.sizes if setup.design else [len(setup.roles)], setup)
