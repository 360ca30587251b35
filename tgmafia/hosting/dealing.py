"""From the lobby to the first phase."""

from tgmafia.engine import ClosePhase, Seating, deal, start
from tgmafia.hosting import lobby, purses
from tgmafia.hosting.change import Change
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.phases import open_phase
from tgmafia.hosting.posts import Rank


async def begin(change: Change) -> None:
    table, venue = change.table, change.venue
    if not table.in_lobby:
        raise Denied("denied-already-begun")
    least = lobby.sizes(table, change.pack)[0]
    if len(table.occupants) < least:
        raise Denied("denied-too-few", missing=least - len(table.occupants))
    table.settings = await venue.groups.settings(table.group)
    table.practice = len(table.humans) < len(table.occupants)
    table.insiders = (*table.humans.values(), *filter(None, [table.master]))
    table.rules_version, table.computer_seed = change.pack.version, venue.entropy()

    seed, options = venue.entropy(), lobby.options_of(table, change.pack)
    roles = deal(change.pack, seed, len(table.occupants), options, table.cast)
    owned = await purses.take_in(change)
    seating = [Seating(name, role, *purse) for name, role, purse in zip(table.names, roles, owned, strict=True)]
    dealt = change.record(ClosePhase(), start(change.pack, seed, seating, options))
    table.opening_step = table.steps

    change.show_lobby()
    change.show_status(rank=Rank.MESSAGE)
    for seat in table.humans:
        change.show_card(seat)
    # What the deal tells a seat is on his card, so it is no reason for a panel.
    open_phase(change, [fact for fact in dealt.facts if fact.is_public])
