"""A link that gives another group its own copy of a saved setup."""

import re

from tgmafia.engine import SetupPack
from tgmafia.features.setups import describing, queries, saving
from tgmafia.features.setups.buttons import SHARE, AdoptTap
from tgmafia.features.setups.checks import installed, require_builder, require_playable
from tgmafia.features.setups.model import HouseSetup, UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.own_groups import fetch_title, group_buttons, own_groups
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, lines, paragraphs, show_name

SHARE_LINK = re.compile(rf"{SHARE}([0-9a-f]+)\Z")

_CODE_LENGTH = 16
_MOST_GROUPS = 6
_MOST_CARDS = 5


async def give_link(request: Request, unsaved: UnsavedSetup) -> None:
    runtime = request.runtime
    setup = next(filter(unsaved.is_saved_as, await queries.of_group(runtime.db, unsaved.group)), None)
    if setup is None:
        raise Denied("denied-setup-save-first")
    code = setup.share_code or runtime.entropy()[:_CODE_LENGTH]
    queries.share(request.transaction, setup, code)
    text = request.words("setup-shared", name=show_name(setup.name), link=runtime.start_link(SHARE + code))
    request.reply(text, [[_add_to_group(request, code)]], merge_key=f"share:{code}")


async def open_link(_: object, request: Request, link: re.Match[str]) -> None:
    """In a group it is the second step, which Telegram sends once he has picked that group."""
    code = link[1]
    setup = await _shared(request, code)
    if not request.is_private:
        await require_builder(request, request.group)
        await saving.adopt(request, request.group, request.chat_title, setup)
        return
    groups = dict(list((await own_groups(request)).items())[:_MOST_GROUPS])
    rows = group_buttons(request, groups, lambda group: AdoptTap(group=group, code=code))
    text = paragraphs(preview(request, setup), request.words("setup-shared-hint"))
    request.reply(text, [*rows, [_add_to_group(request, code)]])


async def adopt_tap(_: object, request: Request, callback_data: AdoptTap) -> None:
    setup, group = await _shared(request, callback_data.code), request.runtime.groups.id_of(callback_data.group)
    if group >= 0:
        raise Denied("denied-expired")
    await require_builder(request, group)
    await saving.adopt(request, group, await fetch_title(request, group), setup)


def preview(request: Request, setup: HouseSetup) -> Html:
    pack, language = installed(request, setup.pack), request.words.language
    title = request.words("setup-preview", name=show_name(setup.name) or request.words("design-unnamed"))
    if not (setup.design and isinstance(pack, SetupPack)):
        return lines(title, describing.casts_text(Narrator(pack, language), [setup.roles]))
    bound = pack.with_setup(setup.design)
    narrator = Narrator(bound, language)
    cards = (
        narrator.words("design-part", name=narrator.role(role), meaning=narrator.words(f"role-{role}.about"))
        for role in list(setup.design.roles)[:_MOST_CARDS]
    )
    return paragraphs(lines(title, describing.summary(bound, language, 0, setup.design.options)), *cards)


async def _shared(request: Request, code: str) -> HouseSetup:
    setup = await queries.shared_as(request.runtime.db, code)
    if setup is None:
        raise Denied("denied-setup-link-dead")
    require_playable(request, setup)
    return setup


def _add_to_group(request: Request, code: str) -> Button:
    link = request.runtime.start_group_link(SHARE + code)
    return Button(request.words.plain("setup-button-add-to-group"), url=link, style="primary")
