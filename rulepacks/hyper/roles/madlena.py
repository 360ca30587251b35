"""Madlena: she follows people, never loses sight of Enzo, and gives one-shots back."""

from rulepacks.hyper import killing
from rulepacks.hyper.characters import Character, Move, Trait, a_player
from rulepacks.hyper.memory import Game, at_the_table, seat_of
from rulepacks.hyper.night import Night, names
from rulepacks.hyper.roles import fox
from rulepacks.hyper.terms import CULT, ENZO, INFO, MADLENA, NOBODY, NONE, PLUS, SALVIA, TOWN
from tgmafia.engine import Intent, Order, Player

READS_ENZO = Trait(MADLENA, "reads_enzo")
INCURABLE = Trait(MADLENA, "incurable")
NOT_SALVIA = Trait(MADLENA, "not_salvia")


def _is_salvia(game: Game, player: Player) -> bool:
    """T3."""
    return player.role == SALVIA and NOT_SALVIA.holds(game)


FOLLOW = Move("follow", INFO, 8, a_player(), answers=(NOBODY,), lists_players=True, intent=Intent.INVESTIGATE)
SHADOW = Move("shadow", INFO, 8, answers=(NOBODY,), lists_players=True, phases=())
RESTORE = Move("restore", PLUS, 10, a_player(not_twice_running="restore"), fails_on=_is_salvia, intent=Intent.HELP)

ROLE = Character(MADLENA, (TOWN, CULT), (FOLLOW, SHADOW, RESTORE), (READS_ENZO, INCURABLE, NOT_SALVIA))


def order_shadow(night: Night) -> None:
    if (madlena := at_the_table(night.game, MADLENA)) and night.game.seats_of(role=ENZO):
        night.add(Order(madlena, SHADOW.id))


def follow(night: Night) -> None:
    for deed in night.carry_out(FOLLOW.id):
        deed.answer = names(night.visited_by(seat_of(night.game, ENZO) if fox.fools(night, deed) else deed.target))


def shadow(night: Night) -> None:
    for deed in night.carry_out(SHADOW.id):
        deed.answer = names(night.visited_by(seat_of(night.game, ENZO)))


def learn_types(night: Night) -> None:
    """T1."""
    for deed in night.ordered(SHADOW.id):
        if deed.is_answered and READS_ENZO.holds(night.game):
            night.draft.tell(deed.seat, "enzo_type", type=tuple(night.types_of(seat_of(night.game, ENZO))) or (NONE,))


def shrug_off_heals(night: Night) -> None:
    """T2."""
    if INCURABLE.holds(night.game):
        killing.undo_heals(night, seat_of(night.game, MADLENA))


def restore(night: Night) -> None:
    for deed in night.carry_out(RESTORE.id):
        if spent := night.game.player(deed.target).spent:
            night.draft.restore(deed.target, *spent)
            night.draft.tell(deed.target, "restored")
