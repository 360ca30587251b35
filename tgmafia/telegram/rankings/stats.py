"""/stats: a player's own record in a group."""

from aiogram.filters.callback_data import CallbackData

from tgmafia.hosting.denied import Denied
from tgmafia.storage import standings
from tgmafia.storage.standings import Entrant, Tally
from tgmafia.telegram.own_groups import group_buttons, own_groups, title_for_member
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Narrator, bold, lines, paragraphs, show_name

_ROLES_SHOWN = 5


class StatsTap(CallbackData, prefix="stats"):
    group: int


async def show_stats(_: object, visit: Visit) -> None:
    groups = await groups_in_question(visit)
    if len(groups) > 1:
        visit.reply(visit.words("top-which-group"), group_buttons(visit, groups, lambda group: StatsTap(group=group)))
        return
    ((group, title),) = groups.items()
    visit.reply(await _record(visit, group, title), slot=f"stats:{visit.user_id}")


async def stats_tap(_: object, visit: Visit, callback_data: StatsTap) -> None:
    if not visit.is_private:
        raise Denied("denied-foreign")
    visit.edit(await _record(visit, callback_data.group, await title_for_member(visit, callback_data.group)))


async def groups_in_question(visit: Visit) -> dict[int, str]:
    groups = await own_groups(visit) if visit.is_private else {visit.group: visit.chat_title}
    if not groups:
        raise Denied("denied-no-record")
    return groups


async def _record(visit: Visit, group: int, title: str) -> Html:
    words, db, user = visit.words, visit.venue.db, visit.user_id
    sections = [
        await _pack_record(visit, Entrant(user, group, pack), roles)
        for pack, roles in (await standings.tallies(db, user, group)).items()
        if pack in visit.venue.packs
    ]
    if fortune := await standings.fortune_of(db, user, group):
        sections.append(words("stats-fortune", earned=fortune[0], wealth=fortune[1]))
    heading = words("stats-title", name=show_name(visit.name), group=show_name(title))
    return paragraphs(heading, *sections or [words("stats-empty")])


async def _pack_record(visit: Visit, entrant: Entrant, roles: dict[str, Tally]) -> Html:
    words, pack = visit.words, visit.venue.packs[entrant.pack]
    narrator = Narrator(pack, words.language)
    games, wins = map(sum, zip(*roles.values(), strict=True))
    rating = await standings.rating_of(visit.venue.db, entrant)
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
