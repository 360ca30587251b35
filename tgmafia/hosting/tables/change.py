"""What one input does to one table."""

from typing import Any

from msgspec import field

from tgmafia.engine import Game, Input, Pack, Seat, Step, numbered, step
from tgmafia.hosting.outbox.items import (
    CardMessage,
    LobbyMessage,
    Notice,
    OutboxItem,
    Rank,
    StatusMessage,
)
from tgmafia.hosting.outbox.recipients import GROUP, to_seat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.hosting.table import SOLO_SEAT, Attachment, Ending, Table
from tgmafia.storage import Transaction, journal


class FactCounts(Attachment, tag="fact_counts"):
    """How often each listener has been told each kind of fact, so that its wordings take turns."""

    told: dict[str, int] = field(name="told", default_factory=dict)


class Change:
    """`table` is a working copy, and nothing here takes effect before the commit."""

    def __init__(self, runtime: BaseRuntime, table: Table, *, is_new: bool = False) -> None:
        self.runtime = runtime
        self.before = None if is_new else table
        self.table = table.working_copy()
        self.transaction = Transaction()
        self.now = runtime.clock.now()
        self.steps: list[tuple[Input, Step[Any]]] = []
        self.entries: list[journal.Entry] = []
        self.panels: dict[tuple[Seat, bool], tuple[Rank, bool]] = {}
        """The panels to be shown, by seat and whether for the game master: how soon, and whether sent anew."""
        self.reminded: set[Seat] = set()
        self.buried: set[Seat] = set()
        """Whose panel this change pushes up the screen."""
        self.vacated: set[Seat] = set()
        """The seats that were removed, or have changed hands."""
        self.called: set[int] = set()
        """The users who are being told of this lobby in private, so that nobody is told twice."""
        self.stop_asked_by: int | None = None
        """Whoever has broken off a game that could have gone on."""
        self.stopped_by: int | None = None
        """The player who has broken the game off, if that is his defeat."""
        self.final = self.table
        """The table with its attachments, which an ended one has lost."""
        self.is_abandoned = False
        """The game is being ended without its pack, which is missing or keeps failing."""
        self.successor: Change | None = None
        """A new table that takes this one's place in the same transaction."""

    @property
    def pack(self) -> Pack[Any]:
        return self.table.pack_in(self.runtime.packs)

    @property
    def game(self) -> Game[Any]:
        return self.table.state

    @property
    def began_game(self) -> bool:
        return self.table.game is not None and (self.before is None or self.before.game is None)

    @property
    def ended_game(self) -> bool:
        return self.table.ending is not None and self.before is not None and self.before.is_running

    def scaled(self, seconds: float) -> float:
        return seconds * self.runtime.settings.time_scale

    def apply(self, given: Input) -> Step[Any]:
        return self.record(given, step(self.pack, self.game, given))

    def record(self, given: Input, done: Step[Any]) -> Step[Any]:
        table, before = self.table, self.table.game
        table.game = done.game
        table.steps += 1
        place = (before.turn, before.phase, before.round) if before else (0, "", 0)
        if facts := done.facts:
            counts = table.attachment(FactCounts)
            facts = numbered(facts, counts.told)
            table.attach(counts)
        self.entries.append(journal.Entry(table.steps, *place, given, facts, done.trace))
        journal.add(self.transaction, table.id, self.entries[-1])
        self.steps.append((given, done))
        return done

    def end(self, ending: Ending) -> None:
        table, self.final = self.table, self.table.working_copy()
        table.ending, table.ended_at, table.paused = ending, self.now, None
        table.alarms, table.unfinished_orders, table.attachments, table.phase_attachments = {}, {}, {}, {}

    def drop_unfinished_order(self, user: int) -> bool:
        return self.table.unfinished_orders.pop(user, None) is not None

    def post(
        self, recipient: str, item: OutboxItem, merge_key: str = "", *, rank: Rank = Rank.ESSENTIAL, fresh: bool = False
    ) -> None:
        if self.table.is_solo and recipient in (GROUP, to_seat(SOLO_SEAT)):
            if self.table.skips_to_end and self.table.is_running:
                return
            # One queue and one rank keep the chat in order. With no deadline to meet, it gives way to groups' games.
            recipient, rank = to_seat(SOLO_SEAT), Rank.REPLY
            self.buried |= set() if merge_key else {SOLO_SEAT}
        self.runtime.outbox.post(self.transaction, self.table.id, recipient, item, merge_key, rank=rank, fresh=fresh)

    def post_to_seat(
        self, seat: Seat, item: OutboxItem, merge_key: str = "", *, rank: Rank = Rank.ESSENTIAL, fresh: bool = False
    ) -> None:
        if self.table.occupant(seat).user is not None:
            self.post(to_seat(seat), item, merge_key, rank=rank, fresh=fresh)

    def announce(self, key: str, *, seat: Seat | None = None, **names: str) -> None:
        """Tell the group. The text gets the seat as `$player`."""
        self.post(GROUP, Notice(key, seats={"player": seat} if seat else {}, names=names), rank=Rank.UPDATE)

    def show_lobby(self, *, rank: Rank = Rank.REFRESH, fresh: bool = False) -> None:
        if not self.table.is_solo:
            self.post(GROUP, LobbyMessage(), "lobby", rank=rank, fresh=fresh)

    def show_status(self, *, rank: Rank = Rank.REFRESH) -> None:
        if not self.table.is_solo:
            self.post(GROUP, StatusMessage(), "status", rank=rank)

    def show_card(self, seat: Seat) -> None:
        self.post_to_seat(seat, CardMessage(seat))

    def show_panel(
        self, seat: Seat, *, viewer: int | None = None, rank: Rank = Rank.ESSENTIAL, fresh: bool = False
    ) -> None:
        """Show a seat's panel to its occupant or, if the game master is the `viewer`, to him."""
        key = seat, viewer is not None and viewer == self.table.master
        old_rank, was_fresh = self.panels.get(key, (rank, fresh))
        self.panels[key] = max(rank, old_rank), fresh or was_fresh
