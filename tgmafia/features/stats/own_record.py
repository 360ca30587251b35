"""/stats: a player's record in a group: the asker's or, in a reply, that message's author's."""

from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData

from tgmafia.features import money, solo
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Tally
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.own_groups import group_in_question, own_groups, person_in_question, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Narrator, bold, lines, paragraphs, show_name

_ROLES_SHOWN = 5


class StatsTap(CallbackData, prefix="stats"):
    group: int


async def show_stats(_: object, request: Request, command: CommandObject | None = None) -> None:
    if request.is_private and (alone := await solo.record_of(request)):
        request.reply(alone, merge_key="stats:solo")
        if not await own_groups(request):
            return
    if not (found := await group_in_question(request, lambda group: StatsTap(group=group))):
        return
    group, title = found
    user, name = person_in_question(request)
    is_own = request.user is not None and user == request.user.id
    hint = request.words("stats-of-others") if command and command.args and is_own else None
    request.reply(paragraphs(await _record(request, group, title, user, name), hint), merge_key=f"stats:{user}")


async def stats_tap(_: object, request: Request, callback_data: StatsTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    title = await title_for_member(request, callback_data.group)
    request.edit(await _record(request, callback_data.group, title, request.user_id, request.name))


async def _record(request: Request, group: int, title: str, user: int, name: str) -> Html:
    words, db = request.words, request.runtime.db
    sections = [
        await _pack_record(request, Entrant(user, group, pack), roles)
        for pack, roles in (await queries.tallies(db, user, group)).items()
        if pack in request.runtime.packs
    ]
    if fortune := await money.fortune_of(db, user, group):
        sections.append(words("stats-fortune", earned=fortune[0], wealth=fortune[1]))
    heading = words("stats-title", name=show_name(name), group=show_name(title))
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
