"""What a crowd of waiting messages costs."""

import asyncio

from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.storage import Transaction
from tgmafia.telegram.messages import Outgoing
from tgmafia.texts import Html

CROWD = 50


async def test_messages_wait_for_room_without_a_task_each_and_then_go_out(club):
    await club.flush()
    runtime, transaction = club.app.runtime, Transaction()
    people = [club.server.add_person(f"Guest {number}") for number in range(CROWD)]
    tasks = len(asyncio.all_tasks())
    for person in people:
        person.private.started = True
        club.server.world.known_to_bot.add(person)
        runtime.scheduler.freeze(person.id, 600)
        runtime.outbox.post(transaction, "", to_chat(person.id), Outgoing(Html("Hello")), rank=Rank.UPDATE)
    await runtime.db.commit(transaction)
    for _ in range(3 * CROWD):
        await asyncio.sleep(0)
    assert club.app.sender.backlog() == CROWD
    assert len(asyncio.all_tasks()) < tasks + CROWD // 5

    club.clock.advance(600)
    await club.flush()
    assert [[message.text for message in each.private.history.values()] for each in people] == [["Hello"]] * CROWD
