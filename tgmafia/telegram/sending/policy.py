"""Which of the waiting calls may go now. It is pure: the time is an argument, and nothing here sends or waits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, takewhile
from math import inf

from tgmafia.telegram.sending import allowances
from tgmafia.telegram.sending.allowances import Allowance, Priority, Rates

REPLY_PATIENCE = 20
"""Seconds after which a reply goes with the class above it, one to a chat in that time, so that none starves."""

# Seconds between two looks for chats that need not be remembered.
_FORGET_EVERY = 5


@dataclass(eq=False, slots=True)
class Chat:
    allowances: list[Allowance]
    frozen_until: float = -inf
    replied_at: float = -inf

    def is_as_new(self, now: float) -> bool:
        is_rested = self.frozen_until <= now and self.replied_at <= now - REPLY_PATIENCE
        return is_rested and all(each.is_unused(now) for each in self.allowances)


@dataclass(eq=False, slots=True)
class Ticket:
    """One call that waits, or is being made."""

    chat: Chat
    priority: Priority
    in_play: bool
    """A game in its chat will need room."""
    since: float
    due: float
    """Within a class, the earliest goes first."""


class Policy:
    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._bot = Chat(allowances.for_the_bot(rates))
        self._chats: dict[int, Chat] = {}
        self._forgot_at = -inf
        self._waiting: list[dict[Ticket, None]] = [{} for _ in Priority]
        self.next_look = inf
        """When `grant` may have more to give, unless something happens before."""

    def ask(
        self, chat_id: int, priority: Priority, now: float, *, in_play: bool = True, due: float | None = None
    ) -> Ticket:
        if now >= self._forgot_at + _FORGET_EVERY:
            self._forget_idle_chats(now)
        ticket = Ticket(self._chat(chat_id), priority, in_play, now, now if due is None else due)
        waiting = self._waiting[priority]
        later = list(takewhile(lambda other: other.due > ticket.due, reversed(waiting)))
        for each in (ticket, *reversed(later)):
            waiting.pop(each, None)
            waiting[each] = None
        return ticket

    def grant(self, now: float) -> list[Ticket]:
        """The calls that may go, highest class first. Each must be followed by `finish` or `cancel`."""
        self.next_look = now + 1 if self._waiting[Priority.REPLY] else inf
        granted: list[Ticket] = []
        for priority, tickets in self._in_turn(now):
            for ticket in tickets:
                if not self._has_room(self._bot, priority, now):
                    break
                if self._has_room(ticket.chat, priority, now, in_play=ticket.in_play):
                    self._take(ticket, now)
                    granted.append(ticket)
            for ticket in granted:
                self._waiting[ticket.priority].pop(ticket, None)
        return granted

    def finish(self, ticket: Ticket, now: float) -> None:
        for allowance in self._allowances(ticket):
            allowance.note_reply(ticket.priority, now)

    def cancel(self, ticket: Ticket) -> None:
        """The call will not be made, whether it was granted or not."""
        if ticket in self._waiting[ticket.priority]:
            del self._waiting[ticket.priority][ticket]
            return
        for allowance in self._allowances(ticket):
            allowance.give_back(ticket.priority)

    def freeze(self, chat_id: int, until: float) -> None:
        """Obey a 429. Other chats carry on."""
        chat = self._chat(chat_id)
        chat.frozen_until = max(chat.frozen_until, until)

    def room(self, chat_id: int | None, priority: Priority, now: float, *, in_play: bool = True) -> int:
        """How many calls of this class a chat, or the whole bot, could make soon."""
        if chat_id is None:
            return self._bot.allowances[-1].room(priority, now)
        chat = self._chat(chat_id)
        return 0 if chat.frozen_until > now else chat.allowances[0].room(priority, now, in_play=in_play)

    def load(self, now: float) -> float:
        """The part of the bot's rate that games have lately taken. Replies and atmosphere give way, so do not count."""
        return self._bot.allowances[-1].rate(Priority.SCREEN, now) / self._rates.bot_per_second

    def is_behind(self) -> bool:
        """Whether more waits to keep games true than the bot may send in a second."""
        waiting = len(self._waiting[Priority.ESSENTIAL]) + len(self._waiting[Priority.SCREEN])
        return waiting > self._rates.bot_per_second

    def _in_turn(self, now: float) -> Iterator[tuple[Priority, Iterator[Ticket]]]:
        essential, screen, replies, atmosphere = self._waiting
        long_ago = now - REPLY_PATIENCE
        overdue = (
            ticket
            for ticket in takewhile(lambda ticket: ticket.since <= long_ago, replies)
            if ticket.chat.replied_at <= long_ago and self._bot.replied_at <= now - 1
        )
        yield Priority.ESSENTIAL, iter(essential)
        yield Priority.SCREEN, chain(overdue, screen)
        yield Priority.REPLY, iter(replies)
        # A reply may be waiting for its own class's share alone.
        owed = {ticket.chat for ticket in replies} if atmosphere else ()
        yield Priority.ATMOSPHERE, (ticket for ticket in atmosphere if ticket.chat not in owed)

    def _has_room(self, chat: Chat, priority: Priority, now: float, *, in_play: bool = True) -> bool:
        waits = [each.frees_up_at for each in chat.allowances if each.room(priority, now, in_play=in_play) <= 0]
        if chat.frozen_until > now:
            waits.append(chat.frozen_until)
        self.next_look = min([self.next_look, *waits])
        return not waits

    def _take(self, ticket: Ticket, now: float) -> None:
        for allowance in self._allowances(ticket):
            allowance.take(ticket.priority)
        if ticket.priority is Priority.REPLY:
            ticket.chat.replied_at = self._bot.replied_at = now

    def _allowances(self, ticket: Ticket) -> list[Allowance]:
        return self._bot.allowances + ticket.chat.allowances

    def _forget_idle_chats(self, now: float) -> None:
        awaited = {ticket.chat for waiting in self._waiting for ticket in waiting}
        self._chats = {key: chat for key, chat in self._chats.items() if chat in awaited or not chat.is_as_new(now)}
        self._forgot_at = now

    def _chat(self, chat_id: int) -> Chat:
        if chat_id not in self._chats:
            self._chats[chat_id] = Chat(allowances.for_a_chat(self._rates, chat_id))
        return self._chats[chat_id]
