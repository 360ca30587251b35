"""/rules for one setup: what may be in play, and a page for each of its roles."""

from typing import Any

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import SetupPack, set_up
from tgmafia.features import setups
from tgmafia.features.guide.rules import ROLES_A_PAGE, RulesTap
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.table import Table
from tgmafia.telegram.keyboards import Screen, button, fitted_rows, keyboard, paged
from tgmafia.telegram.own_groups import title_for_member
from tgmafia.telegram.request import Request
from tgmafia.telegram.wording import role_text
from tgmafia.texts import Narrator, bold, lines, paragraphs, show_name
from tgmafia.typed_text import fold


class SetupRulesTap(CallbackData, prefix="rsu"):
    """It names a game, a group's setup by its number, or a stock one by its id."""

    game: str = ""
    group: int = 0
    setup: str = ""
    role: str = ""
    """Its token."""
    page: int = 0


async def setup_in_question(_: object, request: Request, command: CommandObject) -> dict[str, SetupRulesTap] | bool:
    """The one that he names, or else that of his game."""
    if command.args:
        return fold(command.args) not in request.runtime.packs and await _named(request, command.args)
    if request.is_private:
        table = next(iter(request.tables.of_user(request.user_id)), None)
    else:
        table = request.tables.at(request.group, request.topic)
    return {"tap": SetupRulesTap(game=table.id)} if table and table.own_setup else False


async def show_setup_rules(_: object, request: Request, tap: SetupRulesTap) -> None:
    request.reply(*await _page(request, tap), merge_key=f"rules:{request.topic}")


async def turn_setup_page(_: object, request: Request, callback_data: SetupRulesTap) -> None:
    request.edit(*await _page(request, callback_data))


async def _named(request: Request, name: str) -> dict[str, SetupRulesTap] | bool:
    group = 0 if request.is_private else request.group
    found = await setups.playable_setup(request, group, name)
    pack = request.runtime.packs[found.pack] if found else None
    if not (found and isinstance(pack, SetupPack)):
        return False
    if found.id:
        return {"tap": SetupRulesTap(group=group, setup=str(found.id))}
    return {"tap": SetupRulesTap(setup=setups.stock_id(pack, found.design) or "")}


async def _page(request: Request, tap: SetupRulesTap) -> Screen:
    name, pack, table = await _find(request, tap)
    narrator = Narrator(pack, request.words.language, theme=await request.theme())
    words, size = narrator.words, len(table.occupants) if table else 0
    casts = pack.casts(size) if table and table.game else pack.setup.casts
    roles = list(dict.fromkeys([*pack.setup.roles, *(role for cast in casts for role in cast)]))

    def to(role: str = "", page: int = tap.page) -> SetupRulesTap:
        return tap.model_copy(update={"role": role and setups.role_token(role), "page": page})

    for place, role in enumerate(roles):
        if setups.role_token(role) == tap.role:
            ways = {
                "button-previous": roles[place - 1],
                "button-back": "",
                "button-next": roles[(place + 1) % len(roles)],
            }
            return role_text(narrator, role), [[button(words.plain(key), to(each)) for key, each in ways.items()]]
    stock = setups.stock_id(pack, pack.setup)
    options = (table.game.options if table.game else lobby.options_of(table, pack)) if table else pack.setup.options
    text = paragraphs(
        lines(bold(show_name(name)), words(f"stock-{stock}.about") if stock else None),
        setups.summary(pack, words.language, size, options),
        words("rules-setup-hint"),
    )
    shown, arrows = paged(roles, tap.page, ROLES_A_PAGE, lambda page: to(page=page))
    general = button(words.plain("button-general-rules"), RulesTap(rules=pack.id))
    buttons = [button(words.plain(f"role-{role}"), to(role)) for role in shown]
    return text, keyboard(*fitted_rows(buttons, in_group=not request.is_private), arrows, [general])


async def _find(request: Request, tap: SetupRulesTap) -> tuple[str, SetupPack[Any], Table | None]:
    packs, table = request.runtime.packs, await request.tables.find(tap.game) if tap.game else None
    found: setups.HouseSetup | None
    if table:
        found = setups.HouseSetup(0, table.setup, table.pack, design=table.own_setup)
    elif tap.group:
        await title_for_member(request, tap.group)
        found = await setups.saved_setup(request, tap.group, tap.setup)
        setups.require_playable(request, found)
    else:
        found = setups.stock_setup(packs, request.words.language, tap.setup)
    pack = set_up(packs[found.pack], found.design) if found and found.design and found.pack in packs else None
    if not (found and isinstance(pack, SetupPack)):
        raise Denied("denied-expired")
    return found.name, pack, table
