import asyncio
import socket
import sqlite3
from contextlib import closing


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def webhook_settings():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/telegram", "webhook_port": port}


def database_of(club):
    return club.app.runtime.settings.database


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


async def move_clock_until(clock, condition, step=1):
    async with asyncio.timeout(10):
        while not condition():
            clock.advance(step)
            await asyncio.sleep(0.01)


async def break_game(club):
    club.expects_errors = True
    await club.app.runtime.tables.report_fault(club.table.id, ValueError("the doctor is in seat 3"))
    await club.settle()
