"""The bot's own reactions."""

from tgmafia.sandbox.botapi.calls import Call, field_of
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.methods.access import writable_chat
from tgmafia.sandbox.botapi.reactions import may_react, react
from tgmafia.sandbox.botapi.world import World


def set_message_reaction(world: World, call: Call) -> bool:
    message = writable_chat(world, call).history.get(call.required("message_id", int))
    if message is None:
        raise bad_request("message to react not found")
    chosen = [field_of(reaction, "emoji", str) or "" for reaction in call.optional("reaction", list) or []]
    if len(chosen) > 1:
        raise bad_request("REACTIONS_TOO_MANY")
    if chosen and not may_react(world.bot, message, chosen[0]):
        raise bad_request("REACTION_INVALID")
    react(world, world.bot, message, chosen[0] if chosen else None)
    return True
