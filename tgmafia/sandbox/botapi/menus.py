"""The bot's command menus, by scope and language."""

from typing import NamedTuple

from tgmafia.sandbox.botapi.chats import Chat, User
from tgmafia.sandbox.botapi.messages import Json


class Scope(NamedTuple):
    type: str
    chat_id: int | None = None
    user_id: int | None = None


class CommandMenus:
    def __init__(self) -> None:
        self.lists: dict[tuple[Scope, str], list[Json]] = {}

    def shown(self, chat: Chat, user: User) -> list[Json]:
        """The list of the narrowest scope that has one, in the user's language if there is one."""
        for scope in _scopes(chat, user):
            for language in (user.language_code or "", ""):
                if commands := self.lists.get((scope, language)):
                    return commands
        return []


def _scopes(chat: Chat, user: User) -> list[Scope]:
    if chat.is_private:
        return [Scope("chat", chat.id), Scope("all_private_chats"), Scope("default")]
    scopes = [
        Scope("chat_member", chat.id, user.id),
        Scope("chat_administrators", chat.id),
        Scope("chat", chat.id),
        Scope("all_chat_administrators"),
        Scope("all_group_chats"),
        Scope("default"),
    ]
    return [scope for scope in scopes if chat.member(user).is_admin or "administrators" not in scope.type]
