"""What must hold once the faults have stopped."""

from tests.faults.books import unbalanced_books
from tests.faults.mail import missing_messages, missing_replies
from tests.faults.moves import miscounted_moves
from tgmafia.storage import journal


async def violations(towns, *, with_pictures):
    """Pictures are atmosphere, which may be dropped, so they are due only where nothing was in their way."""
    tables, found = towns[0].records.tables(), []
    for town in towns:
        found += await _violations_in(town, town.own(tables), with_pictures)
    if earned := towns[0].server.flood.earned:
        found.append(f"the bot earned a 429 by its own calls, {len(earned)} times, in chats {sorted(set(earned))}")
    return [*dict.fromkeys(found), *unfinished_work(towns[0])]


async def _violations_in(town, tables, with_pictures):
    found = [f"game {table.id} never ended (paused: {table.paused})" for table in tables if not table.ending]
    for table in tables:
        if table.game and table.ending:
            entries = await journal.entries(town.records, table.id)
            found += miscounted_moves(town, table, entries)
            found += missing_messages(town, table, entries, with_pictures=with_pictures)
    return [*found, *unbalanced_books(town, tables), *_people_left_behind(town), *missing_replies(town)]


def unfinished_work(town):
    if letters := town.records.rows("SELECT recipient, kind FROM outbox"):
        yield f"letters are stuck in the outbox: {letters}"
    if town.server.updates.pending or town.records.rows("SELECT 1 FROM inbox WHERE raw IS NOT NULL"):
        yield "updates are left unhandled"


def _people_left_behind(town):
    for chat in (town.group, *town.all_rooms):
        if not chat.member(town.server.bot).may("can_restrict_members"):
            continue
        for person in town.players:
            if chat.member(person).status in ("restricted", "kicked"):
                yield f"{person.name} is left muted or banned in {chat.title}"
            if chat is not town.group and person in chat.members:
                yield f"{person.name} is left in {chat.title}"
