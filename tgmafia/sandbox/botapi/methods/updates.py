"""The two ways of getting updates: the long poll and a webhook."""

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.webhook import Webhook
from tgmafia.sandbox.botapi.world import World

MAX_UPDATES = 100


async def get_updates(world: World, call: Call) -> list[Json]:
    return await world.updates.poll(
        offset=call.optional("offset", int) or 0,
        limit=min(max(call.optional("limit", int) or MAX_UPDATES, 1), MAX_UPDATES),
        seconds=call.optional("timeout", int) or 0,
        allowed=call.optional("allowed_updates", list),
    )


async def set_webhook(world: World, call: Call) -> bool:
    url = call.optional("url", str)
    if not url:
        return await delete_webhook(world, call)
    webhook = Webhook(world.clock, url, call.optional("secret_token", str) or "")
    if (allowed := call.optional("allowed_updates", list)) is not None:
        world.updates.allowed = frozenset(allowed)
    if call.flag("drop_pending_updates"):
        world.updates.drop_pending()
    await world.updates.set_webhook(webhook)
    return True


async def delete_webhook(world: World, call: Call) -> bool:
    if call.flag("drop_pending_updates"):
        world.updates.drop_pending()
    await world.updates.set_webhook(None)
    return True


def get_webhook_info(world: World, call: Call) -> Json:
    webhook = world.updates.webhook
    return wire.compact(
        url=webhook.url if webhook else "",
        last_error_date=webhook and webhook.last_error_date,
        last_error_message=webhook and webhook.last_error,
        has_custom_certificate=False,
        pending_update_count=len(world.updates.pending),
        allowed_updates=sorted(world.updates.allowed) or None,
    )
