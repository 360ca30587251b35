"""H12: notes, and the morning paper."""

from collections.abc import Iterator

from rulepacks.hyper.characters import Move, character, moves_with_kill
from rulepacks.hyper.meanings import meaning
from rulepacks.hyper.memory import Asking, Game, Note, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import FAILED, NEZHKA, NIGHT, NONE, ROLES, SUCCESS
from tgmafia.engine import Action, Detail, Kind, Number, Param, Player, Seat, Shortcut, Value, one_of, remark

NIGHTS_AHEAD = 3
SHORTCUTS = 3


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
        draft.announce(
            "note",
            wording="explained",
            number=number,
            **claim,
            signature=signature,
            written=Number(game.round),
            meaning=Detail("unsaid") if answer == NONE else meaning(note.action, answer),
        )
        draft.explain("wrote", player=order.seat, number=number)


def keep_true_notes(night: Night) -> None:
    """A note holds one value of a reply, and no target that a trait or a puppet chose: he was not told of it."""
    kept: list[Note] = []
    for player in night.game.living:
        tonight = []
        for deed in night.deeds_of(player.seat):
            target, answer = (deed.is_own and deed.named) or NONE, _seat_or_word(deed.reply[0])
            tonight.append(Note(player.seat, night.dusk.round, player.role, deed.move.id, target, answer))
        earlier = [note for note in night.game.memory.true_notes if note.author == player.seat]
        kept += [*dict.fromkeys(tonight), *earlier][:SHORTCUTS]
    night.draft.remember(true_notes=tuple(kept))


def shortcuts(game: Game, player: Player) -> Iterator[Shortcut]:
    """The real results that he has not reported yet. The signature is left to him."""
    if game.phase != NIGHT or player.removed or not NOTE.when(Asking(game, player)):
        return
    sent = [order.args[:-1] for order in game.orders_of(player.seat) if order.action == NOTE.id]
    for index, note in enumerate(note for note in game.memory.true_notes if note.author == player.seat):
        when = Number(note.night)
        args = (when, note.role, note.action, note.target, note.answer)
        if args not in sent and note not in game.memory.notes:
            wording = "" if note.target == NONE else "named"
            label = remark("true_note", wording=wording, night=when, action=note.action, target=note.target)
            yield Shortcut(str(index), NOTE.id, args, label)
