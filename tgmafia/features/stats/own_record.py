"""/stats: a player's own record in a group."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.features import money
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Tally
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.own_groups import group_buttons, own_groups, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, bold, lines, paragraphs, show_name

_ROLES_SHOWN = 5


class StatsTap(CallbackData, prefix="stats"):
    group: int


async def show_stats(_: object, request: Request) -> None:
    groups = await groups_in_question(request)
    if len(groups) > 1:
        request.reply(
            request.words("top-which-group"), group_buttons(request, groups, lambda group: StatsTap(group=group))
        )
        return
    ((group, title),) = groups.items()
    request.reply(await _record(request, group, title), merge_key=f"stats:{request.user_id}")


async def stats_tap(_: object, request: Request, callback_data: StatsTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    request.edit(await _record(request, callback_data.group, await title_for_member(request, callback_data.group)))


async def groups_in_question(request: Request) -> dict[int, str]:
    groups = await own_groups(request) if request.is_private else {request.group: request.chat_title}
    if not groups:
        raise Denied("denied-no-record")
    return groups


async def _record(request: Request, group: int, title: str) -> Html:
    words, db, user = request.words, request.runtime.db, request.user_id
    sections = [
        await _pack_record(request, Entrant(user, group, pack), roles)
        for pack, roles in (await queries.tallies(db, user, group)).items()
        if pack in request.runtime.packs
    ]
    if fortune := await money.fortune_of(db, user, group):
        sections.append(words("stats-fortune", earned=fortune[0], wealth=fortune[1]))
    heading = words("stats-title", name=show_name(request.name), group=show_name(title))
    return paragraphs(heading, *sections or [words("stats-empty")])


async def _pack_record(request: Request, entrant: Entrant, roles: dict[str, Tally]) -> Html:
    words, pack = request.words, request.runtime.packs[entrant.pack]
    narrator = Narrator(pack, words.language)
    games, wins = map(sum, zip(*roles.values(), strict=True))
    rating = await queries.rating_of(request.runtime.db, entrant)
    known = [role for role in roles if narrator.words.has(f"role-{role}")]
    return lines(
        bold(narrator.words("pack")),
        words("stats-total", tally=words("top-tally", wins=wins, games=games), share=round(100 * wins / games)),
        words("stats-rating", score=str(rating.score), place=rating.place) if rating else None,
        *(
            words("stats-role", role=narrator.role(role), tally=words("top-tally", **roles[role]._asdict()))
            for role in known[:_ROLES_SHOWN]
        ),
    )
