"""What a player reads about himself: his card, and his reminders. Both rest only on what he knows."""

from collections.abc import Iterator

from rulepacks.hyper import notes, orders
from rulepacks.hyper.characters import character, moves_of
from rulepacks.hyper.memory import Game
from rulepacks.hyper.terms import KILL, MAFIA, NIGHT
from tgmafia.engine import Number, Player, Remark, remark


def card(game: Game, player: Player) -> Iterator[Remark]:
    role = character(player.role)
    yield remark("actions")
    for action in dict.fromkeys([move.id for move in role.moves] + [action.id for action in role.day_actions]):
        yield remark(role.id, wording=action)
    if player.side == MAFIA:
        yield remark(MAFIA, wording=KILL)
    for heading, holds in (("traits", True), ("traits_off", False)):
        if traits := [trait for trait in role.traits if trait.holds(game) == holds]:
            yield remark(heading)
            yield from (remark(role.id, wording=trait.name) for trait in traits)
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


def _room(game: Game, player: Player) -> Iterator[Remark]:
    moves = [move for move in moves_of(player).values() if orders.may_send(game, player, move)]
    if not moves:
        return
    if game.phase == NIGHT and game.memory.hasted == player.seat:
        yield remark("hasted")
    if any(orders.takes_room(game, player, move) for move in moves):
        yield remark("room", count=Number(orders.room_of(game, player) - len(orders.taking_room(game, player))))
    if beside := tuple(move.id for move in moves if not move.aside and not orders.takes_room(game, player, move)):
        yield remark("beside", action=beside)
    yield from _one_shots(player)


def _one_shots(player: Player) -> Iterator[Remark]:
    if one_shots := [move for move in character(player.role).moves if move.uses]:
        left = (move.id for move in one_shots for _ in range((move.uses or 0) - player.spent.get(move.id, 0)))
        yield remark("one_shots", action=tuple(left))
