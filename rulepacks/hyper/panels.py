"""What a player reads about himself: his card, and his reminders. Both rest only on what he knows."""

from collections.abc import Iterator

from rulepacks.hyper import notes, orders
from rulepacks.hyper.characters import character, moves_of
from rulepacks.hyper.memory import Game
from rulepacks.hyper.roles import annoushka, friend
from rulepacks.hyper.terms import ACE, ELUSIVE, FRIEND, KILL, MAFIA, NIGHT, URANIUM
from tgmafia.engine import Number, Player, Remark, remark


def card(game: Game, player: Player) -> Iterator[Remark]:
    """What the role's short text cannot know."""
    role = character(player.role)
    if player.side == MAFIA and player.role != URANIUM:
        yield remark(MAFIA, wording=KILL)
    if player.seat in game.memory.banned:
        yield remark("traits_off")
        if player.role in (ACE, ELUSIVE):
            yield remark(role.id, wording="unbound")
        if kept := [trait for trait in role.traits if trait.holds(game) and trait is not annoushka.UNSTOPPABLE]:
            yield remark("traits_kept")
            yield from (remark(role.id, wording=trait.name) for trait in kept)
    yield from _one_shots(player)
    if player.seat in game.memory.unprotected:
        yield remark("unprotected")


def reminders(game: Game, player: Player) -> Iterator[Remark]:
    if game.result or player.removed:
        return
    if not player.alive:
        if any(orders.may_send(game, player, move) for move in moves_of(player).values()):
            yield remark("last_move")
        return
    if player.seat in game.memory.banned:
        yield remark("banned")
    yield from character(player.role).reminders(game, player)
    yield from _room(game, player)
    if game.phase == NIGHT and (left := notes.notes_left(game, player)):
        yield remark("notes_left", count=Number(left))
        if any(notes.shortcuts(game, player)):
            yield remark("true_notes")


def _room(game: Game, player: Player) -> Iterator[Remark]:
    moves = [move for move in moves_of(player).values() if orders.may_send(game, player, move)]
    if not moves:
        return
    if any(orders.takes_room(game, player, move) for move in moves):
        yield remark("room", count=Number(orders.room_of(game, player) - len(orders.taking_room(game, player))))
    if beside := tuple(move.id for move in moves if move.params and not orders.takes_room(game, player, move)):
        yield remark("beside", action=beside)
    # These count at the tap, with no prompt to explain them. The lockdown has a reminder of its own.
    yield from (remark("hint", wording=move.id) for move in moves if not move.params and move is not friend.LOCKDOWN)
    yield from _one_shots(player)


def _one_shots(player: Player) -> Iterator[Remark]:
    limited = [move for move in character(player.role).moves if move.uses]
    if one_shots := [move for move in limited if move.uses == 1]:
        left = tuple(move.id for move in one_shots if move.is_left_to(player))
        # Friend begins with none, and would wonder what he had spent.
        if left or player.role != FRIEND:
            yield remark("one_shots", action=left)
    for move in limited:
        if move.uses and move.uses > 1:
            yield remark("uses_left", action=move.id, count=Number(move.uses - player.spent.get(move.id, 0)))
