"""Methods about the bot itself: who it is, its menus, its descriptions and its default rights."""

import re

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call, field_of
from tgmafia.sandbox.botapi.errors import bad_request
from tgmafia.sandbox.botapi.menus import Scope
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, ANONYMOUS, as_flags, granted
from tgmafia.sandbox.botapi.world import World

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_GLOBAL_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_SWITCHED_OFF = (
    "allows_users_to_create_topics",
    "can_manage_bots",
    "has_topics_enabled",
    "supports_guest_queries",
    "supports_join_request_queries",
)


def get_me(world: World, call: Call) -> Json:
    in_groups = {"can_join_groups": True, "can_read_all_group_messages": not world.privacy_mode}
    return wire.user(world.bot) | in_groups | dict.fromkeys(_SWITCHED_OFF, False)


def set_my_commands(world: World, call: Call) -> bool:
    commands = call.required("commands", list)
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _COMMAND.fullmatch(field_of(command, "command", str) or ""):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(field_of(command, "description", str) or "") <= MAX_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.menus.lists[_menu_key(world, call)] = commands
    return True


def get_my_commands(world: World, call: Call) -> list[Json]:
    return world.menus.lists.get(_menu_key(world, call), [])


def delete_my_commands(world: World, call: Call) -> bool:
    world.menus.lists.pop(_menu_key(world, call), None)
    return True


def set_my_description(world: World, call: Call) -> bool:
    return _describe(world, call, "description", 512)


def set_my_short_description(world: World, call: Call) -> bool:
    return _describe(world, call, "short_description", 120)


def _describe(world: World, call: Call, kind: str, longest: int) -> bool:
    text = call.optional(kind, str) or ""
    if len(text) > longest:
        raise bad_request(f"{kind} is too long")
    world.descriptions[kind, _language(call)] = text
    return True


def set_my_default_administrator_rights(world: World, call: Call) -> bool:
    if not call.flag("for_channels"):
        world.default_rights = granted(call.optional("rights", dict) or {})
    return True


def get_my_default_administrator_rights(world: World, call: Call) -> dict[str, bool]:
    return as_flags(() if call.flag("for_channels") else world.default_rights, ADMIN_RIGHTS | {ANONYMOUS})


def _menu_key(world: World, call: Call) -> tuple[Scope, str]:
    fields = call.optional("scope", dict) or {"type": "default"}
    scope = Scope(
        field_of(fields, "type", str) or "", field_of(fields, "chat_id", int), field_of(fields, "user_id", int)
    )
    if scope.type not in _GLOBAL_SCOPES + _CHAT_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if scope.type in _CHAT_SCOPES and scope.chat_id not in world.chats:
        raise bad_request("chat not found")
    return scope, _language(call)


def _language(call: Call) -> str:
    language = call.optional("language_code", str) or ""
    if not re.fullmatch(r"(?:[a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
