"""/rules: a pack's overview, and a page for each role."""

from typing import Any

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.engine import Pack
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Keyboard, button, in_rows, keyboard
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, Words, bold, lines, paragraphs, plain
from tgmafia.typed_text import fold


class RulesTap(CallbackData, prefix="r"):
    rules: str
    role: str = ""


async def show_rules(_: object, request: Request, command: CommandObject) -> None:
    runtime = request.runtime
    if request.is_private:
        in_play = [table.pack for table in request.tables.of_user(request.user_id)]
    else:
        here = request.tables.at(request.group, request.topic)
        in_play = [here.pack if here else (await runtime.groups.settings(request.group)).pack or ""]
    name = next(
        name for name in (fold(command.args or ""), *in_play, runtime.settings.default_pack) if name in runtime.packs
    )
    request.reply(*_overview(request, runtime.packs[name]), merge_key=f"rules:{request.topic}")


async def turn_page(_: object, request: Request, callback_data: RulesTap) -> None:
    pack = request.runtime.packs.get(callback_data.rules)
    if pack is None:
        raise Denied("denied-expired")
    is_role = callback_data.role in _faces(pack)
    request.edit(*(_role_page(request, pack, callback_data.role) if is_role else _overview(request, pack)))


def _faces(pack: Pack[Any]) -> list[str]:
    return [*(role.id for role in pack.roles), *pack.faces]


def _overview(request: Request, pack: Pack[Any]) -> tuple[Html, Keyboard]:
    narrator = Narrator(pack, request.words.language)
    words = narrator.words
    sizes = words("rules-sizes", least=pack.table_sizes[0], most=pack.table_sizes[-1])
    roles = [button(plain(narrator.role(face)), RulesTap(rules=pack.id, role=face)) for face in _faces(pack)]
    others = [
        button(words.plain("button-other-rules", pack=Words(words.language, other)("pack")), RulesTap(rules=name))
        for name, other in request.runtime.packs.items()
        if other is not pack
    ]
    text = paragraphs(lines(bold(words("pack")), sizes), words("pack.rules"), words.optional("pack.typed"))
    return text, keyboard(*in_rows(roles, 2), *in_rows(others, 1))


def _role_page(request: Request, pack: Pack[Any], role_id: str) -> tuple[Html, Keyboard]:
    narrator = Narrator(pack, request.words.language)
    words, ids = narrator.words, _faces(pack)
    place, side = ids.index(role_id), None if role_id in pack.faces else pack.role(role_id).side
    text = paragraphs(
        lines(bold(narrator.role(role_id)), words(f"role-{role_id}.about")),
        words("card-side", side=narrator.word(side, "side"), goal=words(f"side-{side}.goal")) if side else None,
        words("rules-page", page=place + 1, pages=len(ids)),
    )
    row = [
        button(words.plain("button-previous"), RulesTap(rules=pack.id, role=ids[place - 1])),
        button(words.plain("button-back"), RulesTap(rules=pack.id)),
        button(words.plain("button-next"), RulesTap(rules=pack.id, role=ids[(place + 1) % len(ids)])),
    ]
    return text, [row]
