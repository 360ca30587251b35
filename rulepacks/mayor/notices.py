"""What cards, panels and the pinned status say beside the facts."""

from collections.abc import Iterator

from rulepacks.mayor.moves import is_stopped
from rulepacks.mayor.roles import werewolf
from rulepacks.mayor.shifts import CITY_HALL, MAFIA, SHIFTS, Team, has_turn, is_ghost, mover_name, team_of
from rulepacks.mayor.succession import heir_of, line_of
from rulepacks.mayor.terms import BY_LOT, COLOURLESS, GHOST_QUORUM, SUCCESSION, WEREWOLF, Game, has_armour
from tgmafia.engine import Card, Number, Player, Remark, remark


def card(game: Game, player: Player) -> Card:
    if is_ghost(player):
        return Card("ghost", (remark("in_life", role=player.role),))
    team = team_of(player)
    if team is None or player.removed:
        return Card(player.role)
    return Card(player.role, tuple(_standing_in_team(game, team, player)))


def _standing_in_team(game: Game, team: Team, player: Player) -> Iterator[Remark]:
    if not player.alive:
        yield remark("still_in_team")
    if leader := team.head(game):
        yield remark("leader", player=leader)
    if heir := heir_of(game, team):
        yield remark("heir", player=heir)
    if line := line_of(game, team):
        yield remark("line", wording=BY_LOT if SUCCESSION.of(game) == BY_LOT else "", players=line)


def reminders(game: Game, player: Player) -> Iterator[Remark]:
    if player.removed or game.result:
        return
    if not player.alive:
        yield remark("still_in_team" if team_of(player) else "still_haunting")
    if player.role == WEREWOLF and player.alive:
        yield remark("lie_low")
    if player.alive and has_armour(game, player.seat):
        yield remark("armour", turns=Number(game.memory.armour[player.seat] - game.turn + 1))
    # Whoever is stopped has just been told so.
    if not has_turn(game, player) or is_stopped(game, player):
        return
    if is_ghost(player):
        yield remark("quorum", ghosts=Number(GHOST_QUORUM.of(game)))
        if player.side == COLOURLESS:
            yield remark("no_side")
    for action_id, (banned,) in sorted(player.barred.items()):
        if game.player(banned).alive:
            yield remark("ban", action=action_id, player=banned)


def heading(game: Game) -> Iterator[Remark]:
    """The order of moves. It lists who may still move, as far as the group knows."""
    if shift := SHIFTS.get(game.phase):
        present = {mover_name(player) for player in game.players if player.alive or not player.removed}
        present |= werewolf.possible_roles(game)
        yield remark("order", movers=tuple(mover for mover in shift.movers.values() if mover in present))


def board(game: Game) -> Iterator[Remark]:
    # The cast is public and every departure shows a role, so anyone could count this.
    yield remark(
        "balance",
        cityhall=Number(len(CITY_HALL.living(game))),
        mafia=Number(len(MAFIA.living(game))),
        ghosts=Number(sum(map(is_ghost, game.players))),
    )
