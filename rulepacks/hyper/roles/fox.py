"""Fox: she drops in on people, fools every check, and has one life to spare."""

from rulepacks.hyper import killing
from rulepacks.hyper.characters import Character, Move, Trait, a_player
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Game, at_the_table, seat_of
from rulepacks.hyper.night import Deed, Night, names
from rulepacks.hyper.terms import COLOURED, CULT, FOX, HOME, INFO, KILL, MAFIA, MINUS, PLUS, TOWN
from tgmafia.engine import Intent, Seat

PROTECTION = Trait(FOX, "protection")
FALSE_TRAIL = Trait(FOX, "false_trail")
INTUITION = Trait(FOX, "intuition")
NO_MAFIA = Trait(FOX, "no_mafia")

FALSE_LOOKS = {PLUS: MINUS, MINUS: PLUS, TOWN: MAFIA, MAFIA: TOWN, CULT: TOWN}
FALSE_TYPES = {INFO: MINUS, MINUS: INFO, KILL: PLUS, PLUS: MINUS}

KNOCK = Move("knock", INFO, 8, a_player(), answers=("out", HOME), intent=Intent.INVESTIGATE)
ASK = Move("ask", INFO, 8, a_player(), uses=1, answers=("coloured", "grey"), intent=Intent.INVESTIGATE)
PULSE = Move("pulse", INFO, 8, a_player(), answers=("alive", "dead"), intent=Intent.INVESTIGATE)

ROLE = Character(
    FOX,
    (TOWN, MAFIA, CULT),
    (KNOCK, ASK, PULSE),
    (PROTECTION, FALSE_TRAIL, INTUITION, NO_MAFIA),
    resists=lambda game, side: side == MAFIA and NO_MAFIA.holds(game),
)


def fools(night: Night, check: Deed) -> bool:
    """T2. Whether this check is told a lie."""
    return check.target == seat_of(night.game, FOX) != check.seat and FALSE_TRAIL.holds(night.game)


def knock(night: Night) -> None:
    for deed in night.carry_out(KNOCK.id):
        deed.answer = ("out" if night.visited_by(deed.target) else HOME,)


def ask(night: Night) -> None:
    for deed in night.carry_out(ASK.id):
        deed.answer = ("coloured" if night.game.player(deed.target).role in COLOURED else "grey",)


def take_pulse(night: Night) -> None:
    for deed in night.carry_out(PULSE.id):
        deed.answer = ("alive" if night.is_staying(deed.target) else "dead",)


def _is_protected(game: Game, fox: Seat) -> bool:
    """T1."""
    return PROTECTION.holds(game) and fox not in game.memory.unprotected


def survive_night(night: Night) -> None:
    fox = seat_of(night.game, FOX)
    if fox in night.attacks and _is_protected(night.game, fox):
        killing.save(night, fox, "trait")
        killing.use_protection(night.draft, fox)


def escape_noose(day: Day) -> None:
    fox = day.hangs(FOX)
    if fox and _is_protected(day.game, fox) and fox not in day.blasted:
        day.reprieve("trait")
        killing.use_protection(day.draft, fox)


def learn_guests(night: Night) -> None:
    """T3."""
    if (fox := at_the_table(night.dusk, FOX)) and INTUITION.holds(night.game):
        night.draft.tell(fox, "guests", guests=names(night.guests_of(fox)))
