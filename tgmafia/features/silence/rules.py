"""Who is to keep quiet at a table: what the pack asks for, as far as the group's settings enforce it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from tgmafia.engine import Draft, Game, Pack, Seat
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Table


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
    mutes_everyone: bool = False

    def __bool__(self) -> bool:
        return bool(self.players) or self.participants is not None

    def reason(self, user: int | None) -> Reason | None:
        if self.participants is not None and user not in self.participants:
            return Reason.ONLOOKER
        return self.players.get(user or 0)

    def may_mute(self, user: int) -> bool:
        """The host is never muted, since he could then send no command."""
        return user != self.host and self.reason(user) is not None

    def to_mute(self, talkers: Collection[int], muted: Collection[int], *, can_delete: bool) -> set[int]:
        """A silence that lasts one phase is kept by deleting, since a mute and its lifting take four calls."""
        everyone = self.mutes_everyone or not can_delete
        players = (user for user, reason in self.players.items() if everyone or reason is Reason.OUT)
        onlookers = (user for user in muted if self.reason(user) is Reason.ONLOOKER)
        return set(filter(self.may_mute, (*players, *talkers, *onlookers)))


def silence_at(table: Table | None, packs: Mapping[str, Pack[Any]]) -> Silence:
    # Rules that have failed are not asked again.
    if table is None or not table.is_running or table.is_stalled or table.is_solo:
        return Silence()
    pack, settings, humans = table.pack_in(packs), table.settings, table.humans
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
        settings.mute_everyone,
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
