"""Solo games have a record of their own, which no rating reads."""

from tgmafia.features.solo import queries
from tgmafia.features.solo.rules import all_rules, rules_of
from tgmafia.hosting.table import SOLO_SEAT, Ending
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, lines

_LINES_SHOWN = 8


async def record_result(change: Change) -> None:
    """An observer."""
    table = change.table
    if table.is_solo and table.ending is Ending.PLAYED and (result := change.game.result):
        rules = rules_of(table, change.runtime.packs)
        queries.add_game(change.transaction, table.group, rules, table.level, has_won=SOLO_SEAT in result.winners)


async def record_of(request: Request) -> Html:
    """Empty if he has finished none."""
    words, offered = request.words, all_rules(request.runtime.packs)
    if not (tallies := await queries.tallies(request.runtime.db, request.user_id)):
        return Html()
    total = words("top-tally", wins=sum(each.wins for each in tallies), games=sum(each.games for each in tallies))
    rows = [
        words(
            "solo-record.line",
            rules=offered[each.rules].title(words.language),
            level=words(f"level-{each.level}"),
            tally=words("top-tally", wins=each.wins, games=each.games),
        )
        for each in tallies
        if each.rules in offered
    ]
    return lines(words("solo-record", tally=total), *rows[:_LINES_SHOWN])
