"""Pieces that several messages share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from tgmafia.engine import Fact, Seat
from tgmafia.hosting.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.storage.journal import Entry
from tgmafia.telegram.messages import Button, Keyboard, in_rows
from tgmafia.texts import Html, Narrator, Words, join, shorten


def moment(table: Table, words: Words, when: float) -> Html:
    """A countdown that the app keeps running by itself. Older apps show the time of day in its place."""
    local = datetime.fromtimestamp(when, ZoneInfo(table.settings.time_zone))
    if table.pace is Pace.LIVE:
        fallback = words("time-today", time=f"{local:%H:%M:%S %Z}")
    else:
        fallback = words("time-dated", date=f"{local:%d.%m}", time=f"{local:%H:%M %Z}")
    return Html(f'<tg-time unix="{round(when)}" format="r">{fallback}</tg-time>')


def deadline_line(table: Table, words: Words) -> Html:
    if table.paused or table.deadline is None:
        return words("time-paused")
    when = moment(table, words, table.deadline)
    if table.in_lobby:
        return words("time-starts", when=when)
    return words("time-extended", when=when) if table.extended else words("time-ends", when=when)


def choice_rows(buttons: Sequence[Button]) -> Keyboard:
    """As many columns as a phone has room for, with the labels cut to fit."""
    longest = max((len(each.text) for each in buttons), default=0)
    if longest <= 3:
        return in_rows(buttons, 6 if len(buttons) > 4 else 4)
    columns, width = (3, 13) if len(buttons) > 12 else (2, 21)
    return in_rows(
        [Button(shorten(each.text, width), each.callback_data, style=each.style) for each in buttons], columns
    )


def cast_line(narrator: Narrator, roles: Iterable[str]) -> Html:
    counted = Counter(roles).items()
    return join(
        ", ", (join("\u00a0", (narrator.role(role), f"×{count}" if count > 1 else None)) for role, count in counted)
    )


def private_facts(entries: Iterable[Entry], seat: Seat) -> list[Fact]:
    return [fact for entry in entries for fact in entry.facts if fact.is_private_for(seat)]


def public_report(narrator: Narrator, entries: Iterable[Entry]) -> Html:
    return join(
        "\n", (narrator.facts((fact for fact in entry.facts if fact.is_public), entry.turn) for entry in entries)
    )
