"""/rules: a pack's overview, and a page for each role."""

from typing import Any

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Pack, SetupPack
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen, button, fitted_rows, in_rows, keyboard, paged
from tgmafia.telegram.request import Request
from tgmafia.telegram.wording import role_text
from tgmafia.texts import Narrator, Words, bold, lines, paragraphs, plain
from tgmafia.typed_text import bare_letters, fold

ROLES_A_PAGE = 12


class RulesTap(CallbackData, prefix="r"):
    rules: str
    role: str = ""


class SideTap(CallbackData, prefix="rsi"):
    """A pack whose roles are data has too many for one page."""

    rules: str
    side: str
    page: int = 0


async def show_rules(_: object, request: Request, command: CommandObject) -> None:
    runtime = request.runtime
    if request.is_private:
        in_play = [table.pack for table in request.tables.of_user(request.user_id)]
    else:
        here = request.tables.at(request.group, request.topic)
        in_play = [here.pack if here else (await runtime.groups.settings(request.group)).pack or ""]
    wanted = (_pack_named(request, command.args or ""), *in_play, runtime.settings.default_pack)
    name = next(name for name in wanted if name in runtime.packs)
    request.reply(*await _overview(request, runtime.packs[name]), merge_key=f"rules:{request.topic}")


def _pack_named(request: Request, typed: str) -> str:
    """By its id, or by the title that the lobby shows."""
    packs, language = request.runtime.packs, request.words.language
    if not typed or fold(typed) in packs:
        return fold(typed)
    titles = {bare_letters(Words(language, pack).plain("pack")): name for name, pack in packs.items()}
    return titles.get(bare_letters(typed), "")


async def turn_page(_: object, request: Request, callback_data: RulesTap) -> None:
    pack = request.runtime.packs.get(callback_data.rules)
    if pack is None:
        raise Denied("denied-expired")
    is_role = callback_data.role in _faces(pack)
    request.edit(*await (_role_page(request, pack, callback_data.role) if is_role else _overview(request, pack)))


async def show_side(_: object, request: Request, callback_data: SideTap) -> None:
    pack, side = request.runtime.packs.get(callback_data.rules), callback_data.side
    if not isinstance(pack, SetupPack) or side not in pack.kit.sides:
        raise Denied("denied-expired")
    narrator = Narrator(pack, request.words.language, theme=await request.theme())
    words, roles = narrator.words, pack.kit.roles_of(side)
    shown, arrows = paged(
        roles, callback_data.page, ROLES_A_PAGE, lambda to: SideTap(rules=pack.id, side=side, page=to)
    )
    buttons = [button(words.plain(f"role-{role}"), RulesTap(rules=pack.id, role=role)) for role in shown]
    request.edit(
        words("card-side", side=narrator.word(side, "side"), goal=words(f"side-{side}.goal")),
        keyboard(
            *fitted_rows(buttons, in_group=not request.is_private),
            arrows,
            [button(words.plain("button-back"), RulesTap(rules=pack.id))],
        ),
    )


def _faces(pack: Pack[Any]) -> list[str]:
    if isinstance(pack, SetupPack):
        return [role for side in pack.kit.sides for role in pack.kit.roles_of(side)]
    return [*(role.id for role in pack.roles), *pack.faces]


async def _overview(request: Request, pack: Pack[Any]) -> Screen:
    narrator = Narrator(pack, request.words.language, theme=await request.theme())
    words = narrator.words
    sizes = words("rules-sizes", least=pack.table_sizes[0], most=pack.table_sizes[-1])
    if isinstance(pack, SetupPack):
        roles = [
            button(plain(narrator.word(side, "side")), SideTap(rules=pack.id, side=side)) for side in pack.kit.sides
        ]
    else:
        roles = [button(plain(narrator.role(face)), RulesTap(rules=pack.id, role=face)) for face in _faces(pack)]
    others = [
        button(words.plain("button-other-rules", pack=Words(words.language, other)("pack")), RulesTap(rules=name))
        for name, other in request.runtime.packs.items()
        if other is not pack
    ]
    text = paragraphs(lines(bold(words("pack")), sizes), words("pack.rules"), words.optional("pack.typed"))
    return text, keyboard(*in_rows(roles, 2), *in_rows(others, 1))


async def _role_page(request: Request, pack: Pack[Any], role_id: str) -> Screen:
    narrator = Narrator(pack, request.words.language, theme=await request.theme())
    words, ids = narrator.words, _faces(pack)
    place = ids.index(role_id)
    text = paragraphs(role_text(narrator, role_id), words("rules-page", page=place + 1, pages=len(ids)))
    row = [
        button(words.plain("button-previous"), RulesTap(rules=pack.id, role=ids[place - 1])),
        button(words.plain("button-back"), _list_of(pack, role_id)),
        button(words.plain("button-next"), RulesTap(rules=pack.id, role=ids[(place + 1) % len(ids)])),
    ]
    return text, [row]


def _list_of(pack: Pack[Any], role: str) -> CallbackData:
    if not isinstance(pack, SetupPack):
        return RulesTap(rules=pack.id)
    side = pack.role(role).side
    return SideTap(rules=pack.id, side=side, page=pack.kit.roles_of(side).index(role) // ROLES_A_PAGE)
