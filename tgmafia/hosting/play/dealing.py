"""From the lobby to the first phase."""

from collections.abc import Sequence

from tgmafia.engine import ClosePhase, Seating, SetWallet, deal, start
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.lobby import lobby
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.play.phases import open_phase
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.thinking import Thinking


async def begin(change: Change) -> None:
    table, runtime = change.table, change.runtime
    if not table.in_lobby:
        raise Denied("denied-already-begun")
    if missing := lobby.missing(table, change.pack):
        raise Denied("denied-too-few", missing=missing)
    if not table.is_solo:
        table.settings = await runtime.groups.settings(table.group)
    table.practice = len(table.humans) < len(table.occupants)
    table.insiders = (*table.humans.values(), *filter(None, [table.master]))
    table.rules_version = change.pack.version
    table.attach(Thinking(seed=runtime.entropy()))

    seed, options = runtime.entropy(), lobby.options_of(table, change.pack)
    roles = deal(change.pack, seed, len(table.occupants), options, table.cast)
    seating = await _seating(change, roles)
    change.record(ClosePhase(), start(change.pack, seed, seating, options))
    table.opening_step = table.steps

    change.show_lobby()
    change.show_status(rank=Rank.ESSENTIAL)
    for seat in table.humans:
        change.show_card(seat)
    open_phase(change)


async def _seating(change: Change, roles: Sequence[str]) -> list[Seating]:
    table, bring_wallets, grant = change.table, change.runtime.bring_wallets, change.pack.starting_wallet
    brought = await bring_wallets(table, change.transaction) if bring_wallets and grant is not None else {}
    wallets = [brought.get(seat, SetWallet(seat, grant or 0)) for seat in range(1, len(roles) + 1)]
    return [Seating(table.occupant(own.seat).name, roles[own.seat - 1], own.points, own.items) for own in wallets]
