"""/top: a group's best players, by pack and category, or by the points of a week, a month or a season."""

from aiogram.filters import CommandObject

from tgmafia.features import seasons
from tgmafia.features.stats.queries import Category
from tgmafia.features.stats.top_pages import CATEGORIES, TopTap, top_screen
from tgmafia.telegram.own_groups import group_in_question, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import bare_letters

_STEM = 5


async def top_command(_: object, request: Request, command: CommandObject) -> None:
    typed, packs = command.args or "", request.runtime.packs
    titles = {bare_letters(Words(each, pack).plain("pack")): name for name, pack in packs.items() for each in LANGUAGES}
    rules = (titles | {bare_letters(name): name for name in packs}).get(bare_letters(typed), "")
    await show_top(request, "" if rules else named_page(typed), rules)


async def show_top(request: Request, page: str, rules: str = "") -> None:
    if found := await group_in_question(request, lambda group: TopTap(group=group, rules=rules, page=page)):
        group, title = found
        screen = await top_screen(request, request.words, TopTap(group=group, rules=rules, page=page), title)
        request.reply(*screen, merge_key=f"top:{page}:{request.topic}")


async def top_tap(_: object, request: Request, callback_data: TopTap) -> None:
    title = await title_for_member(request, callback_data.group)
    request.edit(*await top_screen(request, await request.words_of_chat(), callback_data, title))


def named_page(typed: str) -> str:
    """A word that names no category gets the list of them."""
    pages: list[str] = [*Category, *seasons.RANKED]
    names = {bare_letters(Words(each).plain(f"top-name-{page}")): page for page in pages for each in LANGUAGES}
    # "Weekly", "this month" and «за неделю» all hold a period's name, less its ending.
    periods = (page for name, page in names.items() if page in seasons.RANKED and _holds(typed, name))
    return names.get(bare_letters(typed)) or next(periods, CATEGORIES if typed.strip() else "")


def _holds(typed: str, name: str) -> bool:
    """A very short name must be a word of its own: the Spanish "mes" is in "games"."""
    return name[:_STEM] in bare_letters(typed) if len(name) > 3 else name in map(bare_letters, typed.split())
