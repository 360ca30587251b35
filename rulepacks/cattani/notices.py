"""What players are shown besides facts: on a card, on a panel, as a phase opens and on the board."""

from collections import Counter
from collections.abc import Iterator

from rulepacks.cattani import contracts, court, endings
from rulepacks.cattani.cast import ROLES
from rulepacks.cattani.roles import doctor
from rulepacks.cattani.terms import (
    DAY,
    DEFENCE,
    DOCTOR,
    HACKER,
    HITMAN,
    MAFIA,
    MAFIOSO,
    NIGHT,
    ROLL_CALL,
    TOWN,
    TRIAL,
    Game,
)
from tgmafia.engine import Number, Player, Remark, remark


def belongings(player: Player) -> Iterator[Remark]:
    yield remark("wallet", amount=Number(player.wallet))
    if player.items:
        yield remark("items", item=player.items)


def reminders(game: Game, player: Player) -> Iterator[Remark]:
    if player.removed or game.result:
        return
    if game.phase == ROLL_CALL:
        yield remark("roll_call", wording="answered" if game.orders_of(player.seat) else "")
    elif player.alive:
        yield from _for_the_living(game, player)
    else:
        yield remark("out", wording="hopeful" if _may_still_win(game, player) else "")


def _may_still_win(game: Game, dead: Player) -> bool:
    """The maniac and the independents win only alive, and the mafia needs a living mafioso."""
    return dead.side == TOWN or (dead.side == MAFIA and bool(game.seats_of(role=MAFIOSO)))


def _for_the_living(game: Game, player: Player) -> Iterator[Remark]:
    yield from belongings(player)
    if is_client(game, player):
        yield from absent_contractors(game)
    for kind in (HACKER, HITMAN):
        for seat, amount in contracts.stakes(game, player.seat, kind).items():
            yield remark("stake", kind=kind, target=seat, amount=Number(amount))
    if player.role in (HACKER, HITMAN):
        yield from _bounties(game, player.role)
    if game.phase == NIGHT:
        yield from _night_limits(game, player)


def is_client(game: Game, player: Player) -> bool:
    return any(each.client == player.seat for each in game.memory.contracts)


def absent_contractors(game: Game) -> Iterator[Remark]:
    """Which roles are in play is public."""
    if absent := [kind for kind in (HACKER, HITMAN) if not game.seats_of(role=kind)]:
        yield remark("nobody_to_hire", wording="-".join(absent))


def heading(game: Game) -> Iterator[Remark]:
    case = game.memory.case
    if case and game.phase == DEFENCE:
        yield remark("floor", player=case.accused)
    elif case and game.phase == TRIAL:
        yield remark("hang", player=case.accused, quorum=Number(court.quorum(game)))
    elif game.phase == DAY and endings.quiet_rounds_left(game) == 1:
        yield remark("last_chance")


def roles_in_play(game: Game) -> Iterator[Remark]:
    """In the order of the cast, since seat order would show who is who."""
    counts = Counter(player.role for player in game.living)
    yield remark("in_play")
    for role in ROLES:
        if counts[role.id] > 1:
            yield remark("several", role=role.id, count=Number(counts[role.id]))
    if singles := tuple(role.id for role in ROLES if counts[role.id] == 1):
        yield remark("singles", role=singles)


def _bounties(game: Game, kind: str) -> Iterator[Remark]:
    bounties = contracts.bounties(game, kind)
    for seat, total in bounties.items():
        yield remark("bounty", target=seat, total=Number(total))
    if not bounties:
        yield remark("no_bounties", wording=kind)


def _night_limits(game: Game, player: Player) -> Iterator[Remark]:
    if player.side == MAFIA and not game.memory.bomb_spent:
        yield remark("bomb")
    if player.role == DOCTOR and (patient := doctor.treated_twice(game)) and game.player(patient).alive:
        yield remark("treated_twice", player=patient)
