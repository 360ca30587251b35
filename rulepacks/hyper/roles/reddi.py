"""RedDi, a leader: she checks and she shoots, and does not outlive a mistake."""

from rulepacks.hyper.characters import PLAIN_KILL, Character, Move, Trait, a_player, character
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import at_the_table, remember_for_the_day, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.roles import annoushka, fox, friend
from rulepacks.hyper.terms import CULT, INFO, MAFIA, MINUS, PLUS, REDDI, SIDES, TOWN
from tgmafia.engine import Intent, Player, Seat

REMORSE = Trait(REDDI, "remorse")
ONE_NOTE = Trait(REDDI, "one_note", unbannable=True)
SEES_MARK = Trait(REDDI, "sees_mark")

CHECK = Move("check", INFO, 8, a_player(), answers=(PLUS, MINUS, *SIDES), intent=Intent.INVESTIGATE)

ROLE = Character(REDDI, (TOWN,), (CHECK, PLAIN_KILL), (REMORSE, ONE_NOTE, SEES_MARK), notes=1)


def _status(night: Night, player: Player) -> str:
    has_turned = player.side == MAFIA or friend.has_lost_heart(player) or annoushka.seems_bad(night, player)
    return MINUS if has_turned else character(player.role).status


def check(night: Night) -> None:
    for deed in night.carry_out(CHECK.id):
        player = night.game.player(deed.target)
        truth = player.side if player.seat in night.game.memory.known_to_reddi else _status(night, player)
        deed.answer = (fox.FALSE_LOOKS[truth] if fox.fools(night, deed) else truth,)


def learn_statuses(night: Night) -> None:
    learned = {deed.target for deed in night.ordered(CHECK.id) if deed.is_answered}
    night.draft.remember(known_to_reddi=tuple(sorted({*night.game.memory.known_to_reddi, *learned})))


def learn_mark(night: Night, marked: Seat) -> None:
    """T3."""
    if (reddi := at_the_table(night.dusk, REDDI)) and SEES_MARK.holds(night.game):
        night.draft.tell(reddi, "marked", player=marked)


def regret(night: Night) -> None:
    """T1. She is not told, for that would tell her the victim's side."""
    game = night.game
    reddi = at_the_table(game, REDDI)
    victims = [seat for seat, kills in night.attacks.items() if any(deed.seat == reddi for deed in kills)]
    if reddi and REMORSE.holds(game) and any(game.player(seat).side in (TOWN, CULT) for seat in victims):
        remember_for_the_day(night.draft, leaving=(*game.memory.today.leaving, reddi))
        night.explain("remorse", player=reddi)


def lose_vote(day: Day) -> None:
    reddi = seat_of(day.game, REDDI)
    if reddi in day.weights and reddi in day.game.memory.today.leaving:
        day.weights[reddi] = 0
