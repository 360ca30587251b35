"""The contracts that a computer player might place or fulfil."""

from collections.abc import Iterator

from rulepacks.cattani import contracts
from rulepacks.cattani.roles import hacker, hitman
from rulepacks.cattani.terms import DAY, HACKER, HITMAN, NIGHT, Game
from tgmafia.engine import Intent, Number, Player, Suggestion

_OFFERS = {HACKER: (20, Intent.INVESTIGATE), HITMAN: (40, Intent.HARM)}
_JOBS = {HACKER: hacker.HACK, HITMAN: hitman.KILL}


def suggestions(game: Game, player: Player) -> Iterator[Suggestion]:
    if not player.alive:
        return
    if game.phase == DAY:
        yield from _offers(game, player)
    elif game.phase == NIGHT and player.role in _JOBS:
        bounties = {seat: total for seat, total in contracts.bounties(game, player.role).items() if seat != player.seat}
        if bounties:
            yield Suggestion(_JOBS[player.role].id, (max(bounties, key=bounties.__getitem__),))


def _offers(game: Game, player: Player) -> Iterator[Suggestion]:
    """One contract of a kind at a time. Everyone can see which roles are still in play."""
    for kind, (amount, intent) in _OFFERS.items():
        is_on_hire = kind != player.role and game.seats_of(role=kind)
        if is_on_hire and player.wallet >= amount and not contracts.stakes(game, player.seat, kind):
            others = (seat for seat in game.seats_of() if seat != player.seat)
            yield from (
                Suggestion(contracts.CONTRACT.id, (kind, seat, Number(amount)), intent=intent) for seat in others
            )
