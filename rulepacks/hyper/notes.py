"""H12: notes, and the morning paper."""

from rulepacks.hyper.characters import Move, character, moves_with_kill
from rulepacks.hyper.memory import Asking, Game, Note, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import FAILED, NEZHKA, NIGHT, NONE, ROLES, SUCCESS
from tgmafia.engine import Action, Kind, Number, Param, Player, Seat, Value, one_of

NIGHTS_AHEAD = 3


def notes_left(game: Game, player: Player) -> int:
    """How many more he may write tonight."""
    role = character(player.role)
    printed = sum(note.author == player.seat for note in game.memory.notes)
    tonight = sum(order.action == NOTE.id for order in game.orders_of(player.seat))
    return min(role.notes - printed, role.notes_a_night) - tonight


def _anyone(asking: Asking) -> range:
    return asking.game.seats


def _seated_roles_first(asking: Asking) -> list[str]:
    return sorted(ROLES, key=lambda role: seat_of(asking.game, role) is None)


def _claimed_moves(asking: Asking) -> dict[str, Move]:
    return moves_with_kill(str(asking.chosen[1]))


def _target_and_answer(asking: Asking) -> tuple[Param, Param]:
    move = _claimed_moves(asking)[str(asking.chosen[2])]
    target = Param("target", Kind.PLAYER, _anyone if move.has_target else lambda _: (), keywords=(NONE,))
    words = (*(move.answers or (SUCCESS,)), FAILED, NEZHKA, NONE)
    answer = Param("answer", Kind.PLAYER, _anyone, keywords=words) if move.lists_players else one_of("answer", *words)
    return target, answer


NOTE: Action = Action(
    "note",
    (NIGHT,),
    (
        Param("night", Kind.NUMBER, lambda asking: range(1, asking.game.round + NIGHTS_AHEAD + 1)),
        Param("role", Kind.ROLE, _seated_roles_first),
        Param("action", Kind.CHOICE, _claimed_moves, then=_target_and_answer),
        Param("signature", Kind.PLAYER, _anyone, keywords=(NONE,)),
    ),
    when=lambda asking: asking.me.alive and notes_left(asking.game, asking.me) > 0,
    slot=None,
    final=True,
    aside=True,
)


def _seat_or_word(value: Value) -> Seat | str:
    return value if isinstance(value, int) else str(value)


def publish(night: Night) -> None:
    draft, game = night.draft, night.dusk
    for order in game.lot("paper").shuffled(sorted(game.orders_for(NOTE.id), key=lambda order: order.seat)):
        when, role, action, target, answer, signature = order.args
        assert isinstance(when, Number)
        note = Note(order.seat, when.value, str(role), str(action), _seat_or_word(target), _seat_or_word(answer))
        draft.remember(notes=(*draft.memory.notes, note))
        number = Number(len(draft.memory.notes))
        # Not `role`: computer players take a value of that name for the truth.
        claim = {"night": when, "claimed": role, "action": action, "target": target, "answer": answer}
        draft.announce("note", wording="", number=number, **claim, signature=signature, written=Number(game.round))
        draft.explain("wrote", player=order.seat, number=number)
