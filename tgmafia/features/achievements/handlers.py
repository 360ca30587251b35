"""/achievements: a player's progress in a group, pack by pack, and the choice of his title."""

from tgmafia.features.achievements import queries
from tgmafia.features.achievements.buttons import AchievementsTap, Page, TitleTap, title_code
from tgmafia.features.achievements.pages import Pages
from tgmafia.features.achievements.queries import Member
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.own_groups import group_in_question, name_in_group, person_in_question, title_for_member
from tgmafia.telegram.request import Request


async def show_achievements(_: object, request: Request) -> None:
    user, name = person_in_question(request)
    if found := await group_in_question(request, lambda group: AchievementsTap(group=group, user=user)):
        group, title = found
        pages = Pages(request, request.words, Member(user, group), name, title)
        request.reply(*await pages.overview(), merge_key=f"achievements:{user}")


async def turn_page(_: object, request: Request, callback_data: AchievementsTap) -> None:
    pages = await _pages_of(request, callback_data)
    if callback_data.page is Page.TITLES:
        _require_owner(request, callback_data.user)
        request.edit(*await pages.titles())
    elif callback_data.page is Page.PACK:
        request.edit(*await pages.of_pack(callback_data.rules))
    else:
        request.edit(*await pages.overview())


async def choose_title(_: object, request: Request, callback_data: TitleTap) -> None:
    _require_owner(request, callback_data.user)
    pages = await _pages_of(request, callback_data)
    chosen = next((key for key in await pages.earned_titles() if title_code(key) == callback_data.code), None)
    if callback_data.code and chosen is None:
        raise Denied("denied-title-unearned")
    queries.wear(request.transaction, pages.member, chosen)
    await request.runtime.db.commit(request.transaction)
    request.toast(request.words.plain("toast-title-on" if chosen else "toast-title-off"))
    request.edit(*await pages.titles())
    for table in request.tables.of_user(callback_data.user):
        if table.in_lobby and table.group == callback_data.group:
            async with request.change(table) as change:
                change.show_lobby()


def _require_owner(request: Request, user: int) -> None:
    if user != request.user_id:
        raise Denied("denied-title-of-another")


async def _pages_of(request: Request, tap: AchievementsTap | TitleTap) -> Pages:
    title, name = await title_for_member(request, tap.group), await name_in_group(request, tap.user, tap.group)
    return Pages(request, await request.words_of_chat(), Member(tap.user, tap.group), name, title)
