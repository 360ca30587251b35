"""Plays the part of the operator's user account."""

from functools import cached_property

from tgmafia.sandbox.botapi import BotApiServer, Person


class SandboxCreator:
    def __init__(self, server: BotApiServer) -> None:
        self._server = server

    async def create(self, title: str) -> int:
        """Like the real account, it invites the bot and only then promotes it."""
        return self._caretaker.create_group(title, bot="member_then_admin").id

    @cached_property
    def _caretaker(self) -> Person:
        """He is not among the page's people, so he never has a seat."""
        return self._server.add_person("tgmafia")
