"""What a computer player might put in the paper, and how many recruits he should reckon with."""

from collections.abc import Iterator

from rulepacks.hyper import notes
from rulepacks.hyper.clues import meaning_of
from rulepacks.hyper.memory import Asking, Game, seat_of
from rulepacks.hyper.roles import saf, trium, uranium
from rulepacks.hyper.terms import CULT, DAY0, ELUSIVE, MAFIA, NIGHT, NONE, SAF, TOWN, TRIUM, URANIUM, YES
from tgmafia.engine import Number, Player, Suggestion

_RECRUITS_A_NIGHT = {URANIUM: 0.2, ELUSIVE: 0.3}
_RECRUITING_NIGHTS = {URANIUM: uranium.LAST_RECRUITING_NIGHT, ELUSIVE: 5}


def suggestions(game: Game, player: Player) -> Iterator[Suggestion]:
    """Notes go unsigned, since a name would tell the killers whom to silence."""
    if game.phase != NIGHT or not player.alive:
        return
    if player.role == TRIUM and player.side == TOWN:
        yield from _notes_to_print(game)
    for true in notes.shortcuts(game, player):
        _, _, action, target, answer = true.args
        if clue := meaning_of(action, target, answer):
            yield Suggestion(true.action, (*true.args, NONE), publishes=clue)
    if game.round > 1 and seat_of(game, SAF) and notes.NOTE.when(Asking(game, player)):
        for seat in game.seats_of():
            claim = (Number(game.round - 1), SAF, saf.TALK.id, seat, YES, NONE)
            yield Suggestion(notes.NOTE.id, claim, publishes=meaning_of(saf.TALK.id, seat, YES), is_forged=True)


def _notes_to_print(game: Game) -> Iterator[Suggestion]:
    """Those that accuse the living, and are about the night before last, so that none is checked twice."""
    for number, note in enumerate(game.memory.notes, 1):
        clue = meaning_of(note.action, note.target, note.answer)
        if clue and TOWN not in clue.sides and game.player(clue.player).alive and note.night == game.round - 2:
            yield Suggestion(trium.PRINT.id, (Number(number),))


def recruits(game: Game) -> dict[str, int]:
    """By the roles that are seated and the nights that have passed, which everyone knows."""
    if game.phase == DAY0:
        return {}
    nights = game.round - (game.phase == NIGHT)
    by_night = {
        role: round(rate * min(nights, _RECRUITING_NIGHTS[role])) if seat_of(game, role) else 0
        for role, rate in _RECRUITS_A_NIGHT.items()
    }
    return {MAFIA: uranium.enlisted(game) + by_night[URANIUM], CULT: by_night[ELUSIVE]}
