"""A hosted game: the engine's state, and the people and times around it."""

from collections.abc import Mapping, Sequence
from copy import copy
from enum import StrEnum
from typing import Any, TypeVar

from msgspec import Raw, Struct, field, json

from tgmafia.engine import Args, Game, Order, Pack, Seat, Setup, Text, possible_casts, set_up
from tgmafia.hosting.chats.groups import GroupSettings, Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.tags import tag_of
from tgmafia.players import Level
from tgmafia.texts import Narrator

SOLO_SEAT = 1


class Occupant(Struct, frozen=True, array_like=True):
    user: int | None
    """None for a computer player."""
    name: str


class Pause(StrEnum):
    BY_HOST = "host"
    FAULT = "fault"
    UNREACHABLE = "unreachable"
    """The bot cannot write where the game is played."""


class Ending(StrEnum):
    PLAYED = "played"
    STOPPED = "stopped"
    DESERTED = "deserted"
    """Nobody did anything for several rounds."""
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    REDEALT = "redealt"


class Alarm(StrEnum):
    """What a table waits for. Alarms that fall due together go off in this order."""

    TALK = "talk"
    COMPUTERS = "computers"
    REMINDER = "reminder"
    MARK = "mark"
    EARLY_CLOSE = "early_close"
    DEADLINE = "deadline"
    ABANDONED = "abandoned"
    """A solo game has this in place of a deadline."""


class Stage(StrEnum):
    CHOOSING = "choosing"
    WRITING = "writing"
    """His next message is the order's text."""
    CONFIRMING = "confirming"
    LAPSED = "lapsed"
    """The phase ended while he was writing. His next message is for nobody, least of all his allies."""


class UnfinishedOrder(Struct, frozen=True, omit_defaults=True):
    """An order that a user is still putting together. With no action, he is choosing which move to make."""

    seat: Seat = field(name="seat")
    action: str | None = field(name="action", default=None)
    args: Args = field(name="args", default=())
    text: str = field(name="text", default="")
    stage: Stage = field(name="stage", default=Stage.CHOOSING)
    touched_at: float = field(name="touched_at", default=0.0)
    replaces: Order | None = field(name="replaces", default=None)
    """The standing order that he is changing."""

    @property
    def written(self) -> str:
        """All that he has typed for it."""
        return "\n".join(filter(None, (*(arg.value for arg in self.args if isinstance(arg, Text)), self.text)))

    @property
    def awaits_text(self) -> bool:
        return self.stage in (Stage.WRITING, Stage.LAPSED)


class Attachment(Struct, omit_defaults=True):
    """What one module keeps about an open table, under its own tag. Every field has a default."""


class PhaseAttachment(Attachment):
    """It is dropped when the next phase opens."""


A = TypeVar("A", bound=Attachment)


class Table(Struct, kw_only=True, omit_defaults=True):
    id: str = field(name="id")
    group: int = field(name="group")
    topic: int | None = field(name="topic", default=None)
    title: str = field(name="title")
    language: str = field(name="language")
    settings: GroupSettings = field(name="settings")
    pack: str = field(name="pack")
    pace: Pace = field(name="pace")
    host: Occupant | None = field(name="host")
    """None if an anonymous admin opened the game."""
    has_master: bool = field(name="has_master", default=False)
    """The host has no seat, and may see everything."""
    occupants: tuple[Occupant, ...] = field(name="occupants", default=())
    """In seat order."""
    setup: str = field(name="setup", default="")
    cast: tuple[str, ...] = field(name="cast", default=())
    """A house setup's name and roles, in place of the pack's deal."""
    own_setup: Setup | None = field(name="own_setup", default=None)
    """In a pack that takes setups, this game's copy of one, in place of `cast`."""
    level: Level = field(name="level", default=Level.NORMAL)
    """Of its computer players."""

    game: Game[Any] | None = field(name="game", default=None)
    rules_version: str = field(name="rules_version", default="")
    practice: bool = field(name="practice", default=False)
    """It began with computer players."""
    insiders: tuple[int, ...] = field(name="insiders", default=())
    """Everyone who has seen any of this game's secrets."""
    steps: int = field(name="steps", default=0)
    opening_step: int = field(name="opening_step", default=0)
    """The step that opened the present phase."""

    opened_at: float = field(name="opened_at", default=0.0)
    """When the lobby or the present phase opened."""
    alarms: dict[Alarm, float] = field(name="alarms", default_factory=dict)
    extended: bool = field(name="extended", default=False)
    """The present phase was extended for the bot's own delay."""
    paused: Pause | None = field(name="paused", default=None)
    paused_at: float = field(name="paused_at", default=0.0)
    skips_to_end: bool = field(name="skips_to_end", default=False)
    """A solo game is being played out in silence."""
    ending: Ending | None = field(name="ending", default=None)
    ended_at: float | None = field(name="ended_at", default=None)

    unfinished_orders: dict[int, UnfinishedOrder] = field(name="drafts", default_factory=dict)
    """By user."""
    attachments: dict[str, Raw] = field(name="attachments", default_factory=dict)
    phase_attachments: dict[str, Raw] = field(name="phase_attachments", default_factory=dict)

    def pack_in(self, packs: Mapping[str, Pack[Any]]) -> Pack[Any]:
        """Its pack, which knows the roles of its setup."""
        return set_up(packs[self.pack], self.own_setup)

    def casts(self, pack: Pack[Any]) -> Sequence[Sequence[str]]:
        """All that everyone knows of the deal, once it is made."""
        if self.cast:
            return [self.cast]
        return possible_casts(pack, len(self.state.players), self.state.options, self.rules_version)

    def narrator(self, pack: Pack[Any], language: str) -> Narrator:
        return Narrator(pack, language, self.names, salt=self.id, theme=self.settings.theme)

    def attachment(self, kind: type[A]) -> A:
        """A copy, so a change to it counts only once it is attached again."""
        return json.decode(self._attachments_like(kind).get(tag_of(kind), b"{}"), type=kind)

    def attach(self, attachment: Attachment) -> None:
        kind = type(attachment)
        if attachment != self.attachment(kind):
            self._attachments_like(kind)[tag_of(kind)] = Raw(json.encode(attachment))

    def _attachments_like(self, kind: type[Attachment]) -> dict[str, Raw]:
        return self.phase_attachments if issubclass(kind, PhaseAttachment) else self.attachments

    @property
    def counts(self) -> bool:
        """Whether what happens in this game lasts beyond it."""
        return not self.practice or self.settings.practice_counts

    @property
    def state(self) -> Game[Any]:
        if self.game is None:
            raise Denied("denied-not-begun")
        return self.game

    @property
    def in_lobby(self) -> bool:
        return self.game is None and self.ending is None

    @property
    def is_running(self) -> bool:
        return self.game is not None and self.ending is None

    @property
    def is_stalled(self) -> bool:
        """Paused, and not by anyone's choice."""
        return self.paused not in (None, Pause.BY_HOST)

    @property
    def turn(self) -> int:
        return self.game.turn if self.game else 0

    @property
    def deadline(self) -> float | None:
        return self.alarms.get(Alarm.DEADLINE)

    @property
    def names(self) -> list[str]:
        return [occupant.name for occupant in self.occupants]

    @property
    def humans(self) -> dict[Seat, int]:
        """The user in each seat that a person holds."""
        return {seat: occupant.user for seat, occupant in enumerate(self.occupants, 1) if occupant.user is not None}

    @property
    def is_solo(self) -> bool:
        """Its `group` is then the private chat of its one person, who has `SOLO_SEAT`."""
        return self.group > 0

    @property
    def has_computers(self) -> bool:
        return any(occupant.user is None for occupant in self.occupants)

    @property
    def master(self) -> int | None:
        return self.host.user if self.host and self.has_master else None

    def unfinished_order(self, user: int | None) -> UnfinishedOrder | None:
        order = self.unfinished_orders.get(user or 0)
        return order if order and order.stage is not Stage.LAPSED else None

    def occupant(self, seat: Seat) -> Occupant:
        return self.occupants[seat - 1]

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat, sitter in self.humans.items() if sitter == user), None)

    def holds(self, user: int) -> bool:
        """Whether this game still claims the user: he has a seat, and has not been removed from it."""
        seat = self.seat_of(user)
        return seat is not None and not (self.game and self.game.player(seat).removed)

    def is_hosted_by(self, user: int | None) -> bool:
        return self.host is not None and self.host.user == user

    def working_copy(self) -> "Table":
        """A copy that can be changed freely. The game itself is immutable, and so is shared."""
        twin = copy(self)
        for name in self.__struct_fields__:
            if isinstance(value := getattr(self, name), dict):
                setattr(twin, name, dict(value))
        return twin
