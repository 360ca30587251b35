"""Who has kept a table waiting, by pauses and extensions. Whoever gives up on it is as good as removed by him."""

from msgspec import Struct, field

from tgmafia.engine import Seat
from tgmafia.hosting.play import fairness
from tgmafia.hosting.table import Attachment, Pause, PhaseAttachment
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import pace
from tgmafia.hosting.timing.activity import Activity

# How long a delay players can be expected to sit through, in extensions.
_PATIENCE = 5


class Pauser(Attachment, tag="pauser"):
    user: int | None = field(name="user", default=None)
    name: str = field(name="name", default="")


class Delay(Struct):
    name: str = field(name="name")
    paused: float = field(name="paused", default=0.0)
    extended: float = field(name="extended", default=0.0)


class Delays(PhaseAttachment, tag="delays"):
    by_user: dict[int, Delay] = field(name="by_user", default_factory=dict)


class LongDelays(Attachment, tag="long_delays"):
    """By user, of phases that have closed."""

    names: dict[int, str] = field(name="names", default_factory=dict)
    rounds: dict[int, int] = field(name="rounds", default_factory=dict)


def note_extension(change: Change, user: int, name: str, seconds: float) -> None:
    delays = change.table.attachment(Delays)
    delays.by_user.setdefault(user, Delay(name)).extended += seconds
    change.table.attach(delays)


def note_end_of_pause(change: Change) -> None:
    change.table.attach(_so_far(change))


def remember_long_ones(change: Change) -> None:
    """Comes before a phase closes."""
    long = change.table.attachment(LongDelays)
    for user, name in _long_in_this_phase(change).items():
        long.names[user], long.rounds[user] = name, change.game.round
    change.table.attach(long)


def note_if_driven_out(change: Change, seat: Seat) -> None:
    """He goes in a phase that was drawn out, or has not been back since one."""
    table = change.table
    long, last_seen = table.attachment(LongDelays), table.attachment(Activity).seats.get(seat, 0)
    earlier = {user: name for user, name in long.names.items() if last_seen < long.rounds[user]}
    for user, name in (earlier | _long_in_this_phase(change)).items():
        if user != table.occupant(seat).user:
            fairness.note_intervention(change, user, name, seat)


def _so_far(change: Change) -> Delays:
    table = change.table
    delays, pauser = table.attachment(Delays), table.attachment(Pauser)
    if table.paused is Pause.BY_HOST and pauser.user:
        delays.by_user.setdefault(pauser.user, Delay(pauser.name)).paused += change.now - table.paused_at
    return delays


def _long_in_this_phase(change: Change) -> dict[int, str]:
    """An extension counts only as far as it has been sat through."""
    table = change.table
    left = max(0, (table.deadline or 0) - (table.paused_at if table.paused else change.now))
    patience = change.scaled(_PATIENCE * pace.extension(table))
    delays = _so_far(change).by_user.items()
    return {user: each.name for user, each in delays if each.paused + max(0, each.extended - left) > patience}
