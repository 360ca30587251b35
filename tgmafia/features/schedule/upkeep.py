"""What a group's comings and goings, and /forget, do to its plans."""

from tgmafia.features.schedule import queries
from tgmafia.features.schedule.items import Fate, Mail, card_key
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.storage import Transaction, outbox
from tgmafia.telegram.members import is_present, who_left
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import Runtime


async def follow_group(request: Request) -> bool:
    runtime, own = request.runtime, request.update.my_chat_member
    if user := who_left(request.update):
        await remove_user(runtime, request.transaction, user, request.group)
    elif request.message and request.message.migrate_from_chat_id:
        # The old cards have stayed behind in the old chat.
        for plan in await queries.of_group(runtime.db, request.group):
            Mail(runtime, request.transaction, plan).show_card()
    elif own and not request.is_private and not is_present(own.new_chat_member):
        await _drop_plans(request, own.chat.id)
    return True


async def remove_user(runtime: Runtime, transaction: Transaction, user: int, group: int | None = None) -> None:
    """His plans stay, with no host."""
    for plan in await queries.with_user(runtime.db, user):
        if group in (None, plan.group):
            queries.remove_user(transaction, plan, user)
            Mail(runtime, transaction, plan).show_card(Rank.REFRESH)


async def _drop_plans(request: Request, chat_id: int) -> None:
    runtime = request.runtime
    if runtime.groups.chat_of(request.group) != chat_id:
        return
    async with runtime.groups.lock(request.group):
        for plan in await queries.of_group(runtime.db, request.group):
            queries.delete(request.transaction, plan)
            await Mail(runtime, request.transaction, plan).tell([], Fate.CANCELLED)
            outbox.save_pages(request.transaction, ("", to_chat(plan.group), card_key(plan)), [])
        await runtime.db.commit(request.transaction)
