"""Who is to keep quiet at a table: what the pack asks for, as far as the group's settings enforce it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from tgmafia.engine import Draft, Game, Pack, Seat
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Pause, Table


class Reason(StrEnum):
    OUT = "out"
    ASLEEP = "asleep"
    OUT_OF_TURN = "out-of-turn"
    ONLOOKER = "onlooker"


@dataclass(frozen=True)
class Silence:
    players: Mapping[int, Reason] = field(default_factory=dict)
    """By user."""
    participants: frozenset[int] | None = None
    """If onlookers are silenced, all who are not onlookers."""
    host: int | None = None

    def __bool__(self) -> bool:
        return bool(self.players) or self.participants is not None

    def reason(self, user: int | None) -> Reason | None:
        if self.participants is not None and user not in self.participants:
            return Reason.ONLOOKER
        return self.players.get(user or 0)

    def mutes(self, user: int) -> bool:
        """The host is never muted, since he could then send no command."""
        return user != self.host and self.reason(user) is not None


def silence_at(table: Table | None, packs: Mapping[str, Pack[Any]]) -> Silence:
    # Rules that have failed are not asked again.
    if table is None or not table.is_running or table.paused is Pause.FAULT:
        return Silence()
    pack, settings, humans = packs[table.pack], table.settings, table.humans
    speech = pack.speech(table.state)
    seats: dict[Seat, Reason] = {}
    if settings.silence_out_of_turn and not table.paused:
        seats |= dict.fromkeys(speech.out_of_turn, Reason.OUT_OF_TURN)
    if settings.silence_asleep and table.pace is Pace.LIVE and not table.paused:
        seats |= dict.fromkeys(speech.asleep, Reason.ASLEEP)
    if settings.silence_out:
        seats |= dict.fromkeys((*speech.out, *_leaving(pack, table.state)), Reason.OUT)
    host = table.host.user if table.host else None
    participants = frozenset(filter(None, (*humans.values(), host)))
    silence = Silence(
        {humans[seat]: reason for seat, reason in seats.items() if seat in humans},
        participants if speech.onlookers and settings.silence_onlookers else None,
        host,
    )
    return silence or Silence()


def _leaving(pack: Pack[Any], game: Game[Any]) -> list[Seat]:
    """The removed seats that the pack will silence once the phase has closed and put them out."""
    removed = [player.seat for player in game.living if player.removed]
    if not removed:
        return []
    draft = Draft(game)
    for seat in removed:
        draft.put_out(seat)
    return [seat for seat in pack.speech(draft.game).out if seat in removed]
