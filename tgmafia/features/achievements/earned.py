"""What other features show of achievements: in the result, the lobby and the profile."""

from collections.abc import Iterable
from typing import NamedTuple

from tgmafia.engine import Seat
from tgmafia.features.achievements import queries
from tgmafia.features.achievements.catalogue import Entry, catalogue
from tgmafia.features.achievements.queries import Member
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import Table
from tgmafia.texts import Html, Narrator, Words, join, lines


class Collection(NamedTuple):
    earned: list[Entry]
    """The latest first."""
    total: int
    title: Entry | None


async def collection_of(runtime: BaseRuntime, user: int, group: int) -> Collection:
    entries, progress = catalogue(runtime.packs), await queries.progress_of(runtime.db, Member(user, group))
    earned = [entries[key] for key, each in progress.items() if each.is_earned and key in entries]
    return Collection(earned, len(entries), (await _titles(runtime, group, [user])).get(user))


async def titles_at(runtime: BaseRuntime, table: Table, language: str) -> dict[Seat, Html]:
    worn = await _titles(runtime, table.group, table.humans.values())
    labels = {seat: worn[user].label(language) for seat, user in table.humans.items() if user in worn}
    return {seat: Words(language)("titles-in-lobby", title=label) for seat, label in labels.items()}


async def news(runtime: BaseRuntime, table: Table, narrator: Narrator) -> Html:
    """What this game brought, with each achievement told once for all who earned it."""
    words, awards = narrator.words, await queries.awards_of(runtime.db, table.id)
    earned = {key: entry for key, entry in catalogue(runtime.packs).items() if key in awards} if awards else {}
    rows = [
        words(
            "achievements-news-line",
            name=marked(words, entry),
            players=join(", ", (narrator.mention(seat) for seat, user in table.humans.items() if user in awards[key])),
            about=entry.text(words.language, ".about"),
        )
        for key, entry in earned.items()
    ]
    hint = words("achievements-news-title") if any(each.achievement.is_title for each in earned.values()) else None
    return lines(words("achievements-news"), *rows, hint) if rows else Html()


def marked(words: Words, entry: Entry) -> Html:
    key = "achievements-name-of-title" if entry.achievement.is_title else "achievements-name"
    return words(key, name=entry.label(words.language))


async def _titles(runtime: BaseRuntime, group: int, users: Iterable[int]) -> dict[int, Entry]:
    worn = await queries.titles_of(runtime.db, group, users)
    entries = catalogue(runtime.packs) if worn else {}
    return {user: entries[key] for user, key in worn.items() if key in entries}
