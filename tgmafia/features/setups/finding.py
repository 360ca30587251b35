"""A group's own setups and the stock ones, by number or by name."""

from collections.abc import Mapping
from typing import Any

from tgmafia.engine import Pack, SetupPack
from tgmafia.features.setups import queries
from tgmafia.features.setups.checks import flaw_of
from tgmafia.features.setups.model import HouseSetup
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import bare_letters, bare_words, fold


async def saved_setup(request: Request, group: int, number: str) -> HouseSetup:
    for setup in await queries.of_group(request.runtime.db, group):
        if str(setup.id) == number:
            return setup
    raise Denied("denied-setup-gone")


async def playable_setup(request: Request, group: int, name: str) -> HouseSetup | None:
    return await find_setup(request.runtime, group, name, request.words.language)


async def all_setups(runtime: BaseRuntime, group: int, language: str) -> list[HouseSetup]:
    """The group's own, and then the stock ones."""
    own = [setup for setup in await queries.of_group(runtime.db, group) if setup.pack in runtime.packs]
    return own + [
        HouseSetup(0, Words(language, pack).plain(f"stock-{name}"), pack.id, design=design)
        for pack in runtime.packs.values()
        if isinstance(pack, SetupPack)
        for name, design in pack.kit.setups.items()
    ]


async def find_setup(runtime: BaseRuntime, group: int, name: str, language: str) -> HouseSetup | None:
    """The group's setup of this name as it is now, or else the stock one, or else its own with other accents."""
    packs, saved = runtime.packs, await queries.of_group(runtime.db, group)
    alike = (setup for setup in saved if bare_words(setup.name) == bare_words(name) and setup.pack in packs)
    playable = [setup for setup in alike if not flaw_of(packs[setup.pack], setup, language)]
    exact = next((setup for setup in playable if fold(setup.name) == fold(name)), None)
    return exact or stock_setup(packs, language, name) or (playable[0] if len(playable) == 1 else None)


async def played_again(request: Request, played: Table) -> HouseSetup | None:
    """A finished game's setup as it is now. A group's own may have the name of a stock one."""
    stock = stock_setup(request.runtime.packs, request.words.language, played.setup) if played.setup else None
    if not played.setup or (stock and stock.design == played.own_setup):
        return stock
    found = await playable_setup(request, played.group, played.setup)
    return found if found and found.id else None


def stock_setup(packs: Mapping[str, Pack[Any]], language: str, typed: str) -> HouseSetup | None:
    """By its id, or by its title in any language."""
    for pack in packs.values():
        for name, setup in pack.kit.setups.items() if isinstance(pack, SetupPack) else ():
            titles = {each: Words(each, pack).plain(f"stock-{name}") for each in (*LANGUAGES, language)}
            if bare_letters(typed) in map(bare_letters, (name, *titles.values())):
                return HouseSetup(0, titles[language], pack.id, design=setup)
    return None
