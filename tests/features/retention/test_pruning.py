import asyncio

import pytest

from tests.cli.tools import database_of, run_sql
from tgmafia.features.retention.pruning import DAY, prune
from tgmafia.features.retention.queries import GAMES_IN_A_BATCH, Pruner
from tgmafia.features.rooms.queries import Lease, save_lease
from tgmafia.storage import Database, Transaction, games, inbox


async def count(db, table, game=None):
    where = f"WHERE {'id' if table == 'games' else 'game'} = '{game}'" if game else ""
    return (await db.read(f"SELECT count(*) FROM {table} {where}"))[0][0]


async def write(db, *statements):
    transaction = Transaction()
    for sql in statements:
        transaction.write(sql)
    await db.commit(transaction)


def game(name, ended_at):
    return f"INSERT INTO games VALUES ('{name}', 1, 1, '', NULL, {ended_at})"


@pytest.fixture
async def db(tmp_path):
    async with Database.open(tmp_path / "bot.db") as db:
        yield db


async def test_a_finished_game_loses_its_message_ids_soon_and_the_rest_after_keep_days(open_club):
    club = await open_club(people=4, keep_days=5)
    await club.begin()
    runtime, played = club.app.runtime, club.table.id
    run_sql(database_of(club), f"CREATE TABLE newcomers (game TEXT); INSERT INTO newcomers VALUES ('{played}'), ('x')")
    await club.say(club.owner, "/stopgame")
    await club.flush()

    async def left_after(days):
        await club.wait(days * DAY)
        await prune(runtime)
        tables = ("sent", "journal", "newcomers", "games")
        kept = [table for table in tables if await count(runtime.db, table, played)]
        return ["inbox"] * bool(await count(runtime.db, "inbox")) + kept

    assert await left_after(0.9) == ["inbox", "sent", "journal", "newcomers", "games"]
    assert await left_after(1) == ["inbox", "journal", "newcomers", "games"]
    assert await left_after(3) == ["journal", "newcomers", "games"]
    assert await left_after(0.2) == []
    assert await count(runtime.db, "newcomers") == 1


async def test_pruning_runs_by_itself(open_club):
    club = await open_club(people=1)
    await club.say(club.owner, "/help")
    db = club.app.runtime.db
    assert await count(db, "inbox")
    await club.wait(3 * DAY)
    async with asyncio.timeout(5):
        while await count(db, "inbox"):
            await club.settle()


async def test_what_is_still_needed_stays(db):
    await write(
        db,
        game("open", "NULL"),
        game("letter", 1),
        game("done", 1),
        game("room", 1),
        "INSERT INTO rooms (chat_id, title) VALUES (-1, 'Leased'), (-2, 'Free')",
        """INSERT INTO ledger (user, group_id, source, target, asset, amount, reason, game)
            VALUES (1, 1, 'house', 'wallet', 'money', 5, 'pay', 'done')""",
        "INSERT INTO outbox VALUES ('letter', 'group', 'result', 1, 1, 1, 0, 'ResultPost', '{}')",
        *(f"INSERT INTO sent VALUES ('{name}', 'group', 'status', '[]')" for name in ("open", "letter", "done")),
        "INSERT INTO inbox VALUES (1, 1, 1, '{}'), (2, 2, 1, NULL)",
    )
    transaction = Transaction()
    save_lease(transaction, -1, Lease("room", "allies", "", 1))
    await db.commit(transaction)
    pruner = await Pruner.of(db)
    for forget in (pruner.forget_updates, pruner.forget_messages, pruner.forget_games):
        assert [await forget(100), await forget(100)] == [True, False]

    assert await db.read("SELECT id FROM games ORDER BY id") == [("letter",), ("open",), ("room",)]
    assert await count(db, "ledger", "done") == 1
    assert await db.read("SELECT game FROM sent") == [("letter",), ("open",)]
    assert await db.read("SELECT update_id FROM inbox") == [(1,)]


async def test_one_call_takes_one_batch(db):
    await write(db, *(game(number, 1) for number in range(GAMES_IN_A_BATCH + 3)))
    await (await Pruner.of(db)).forget_games(100)
    assert await count(db, "games") == 3


async def test_no_query_of_pruning_or_start_up_scans_a_table_that_grows_with_history(db):
    await write(
        db, game("done", 1), "INSERT INTO sent VALUES ('done', '', '', '')", "INSERT INTO inbox VALUES (1, 1, 1, NULL)"
    )
    pruner, statements = await Pruner.of(db), []
    await db._connection.set_trace_callback(statements.append)
    db._reader.set_trace_callback(statements.append)
    for forget in (pruner.forget_updates, pruner.forget_messages, pruner.forget_games):
        await forget(100)
    await inbox.unhandled(db)
    await games.open_games(db)
    await db._connection.set_trace_callback(None)
    db._reader.set_trace_callback(None)

    queries = [sql for sql in statements if sql.startswith(("SELECT", "DELETE"))]
    assert {sql.split()[0] for sql in queries} == {"SELECT", "DELETE"}
    steps = {step for sql in queries for *_, step in await db.read(f"EXPLAIN QUERY PLAN {sql}")}
    bounded = ("SCAN json_each", "SCAN rooms", "SCAN sent", "SCAN shown", "SCAN inbox USING INDEX inbox_unhandled")
    assert any(step.startswith("SEARCH journal") for step in steps)
    assert [step for step in steps if ("SCAN" in step or "AUTOMATIC" in step) and not step.startswith(bounded)] == []
