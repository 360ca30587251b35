"""H4 and H5: which night actions a player may send, and which earlier orders make room for them."""

from dataclasses import replace

from rulepacks.hyper.characters import PLAIN_KILL, Character, Move, character, moves_of, never
from rulepacks.hyper.memory import Asking, Game
from rulepacks.hyper.terms import KILL, MAFIA, NIGHT
from tgmafia.engine import Action, Form, Order, Player, Refusal, Role


def is_last_mafiosos_kill(game: Game, player: Player, move: Move) -> bool:
    return move.id == KILL and game.seats_of(side=MAFIA) == (player.seat,)


def takes_room(game: Game, player: Player, move: Move) -> bool:
    return not move.takes_no_room(game) and not is_last_mafiosos_kill(game, player, move)


def room_of(game: Game, player: Player) -> int:
    hasted = game.phase == NIGHT and game.memory.hasted == player.seat
    return 1 + hasted + character(player.role).extra_room(game)


def standing_actions(game: Game, player: Player) -> list[Order]:
    """Notes, votes and day actions are not among them."""
    moves = moves_of(player)
    return [order for order in game.orders_of(player.seat) if order.action in moves]


def taking_room(game: Game, player: Player) -> list[Order]:
    moves = moves_of(player)
    return [order for order in standing_actions(game, player) if takes_room(game, player, moves[order.action])]


def displaced(game: Game, order: Order) -> list[Order]:
    """What a night action replaces: an order that it cannot stand beside, and then the oldest that is in its way."""
    player = game.player(order.seat)
    move = moves_of(player)[order.action]
    rivals = _rivals(game, player, move, order)
    if not takes_room(game, player, move):
        return rivals
    staying = [old for old in taking_room(game, player) if old not in rivals]
    return rivals + staying[: max(0, len(staying) + 1 - room_of(game, player))]


def _rivals(game: Game, player: Player, move: Move, order: Order) -> list[Order]:
    if move.id == KILL and player.side == MAFIA:
        return [old for old in game.orders_for(KILL) if game.player(old.seat).side == MAFIA]
    alike = [old for old in game.orders_of(player.seat) if old.action == move.id]
    if not takes_room(game, player, move) or not move.is_left_to(player, len(alike) + 1):
        return alike[:1]
    return [old for old in alike if move.replaces(old, order)]


def _has(game: Game, player: Player, move: Move) -> bool:
    if not player.alive:
        return move.after_death(game)
    return move.when(game) and character(player.role).may_act(game)


def may_send(game: Game, player: Player, move: Move) -> bool:
    has_room = character(player.role).has_room_for(game, move) or is_last_mafiosos_kill(game, player, move)
    return game.phase in move.phases and _has(game, player, move) and move.is_left_to(player) and has_room


def could_have_ordered(game: Game, order: Order) -> bool:
    """Whether the order would be legal tonight, room and spent one-shots aside."""
    player = game.player(order.seat)
    move = moves_of(player).get(order.action)
    if move is None or player.removed or NIGHT not in move.phases or not _has(game, player, move):
        return False
    try:
        Form(game, player.seat, _action(move)).check(order)
    except Refusal:
        return False
    return True


def _action(move: Move) -> Action:
    return Action(
        move.id,
        move.phases,
        move.params,
        when=lambda asking: may_send(asking.game, asking.me, move),
        # `displaced` decides what stands. The slots only tell computer players what usually goes together.
        slot="main" if move.takes_no_room is never else move.id,
        aside=move.aside,
        intent=move.intent,
        scarce=move.uses is not None,
    )


def _may_kill(asking: Asking, *, for_the_mafia: bool) -> bool:
    kill = moves_of(asking.me).get(KILL)
    return kill is not None and (asking.me.side == MAFIA) == for_the_mafia and may_send(asking.game, asking.me, kill)


_KILL = _action(PLAIN_KILL)
KILLS = (
    replace(_KILL, when=lambda asking: _may_kill(asking, for_the_mafia=False)),
    replace(_KILL, when=lambda asking: _may_kill(asking, for_the_mafia=True), team=MAFIA, wording=MAFIA),
)
"""They belong to no role, since the side that a killer is on now decides whether his room sees the pick."""


def as_role(role: Character) -> Role:
    actions = (*(_action(move) for move in role.moves if move.id != KILL), *role.day_actions)
    return Role(role.id, role.sides[0], actions, must_act=role.must_act)
