"""Elusive, who founds the cult: he recruits every night, and is hard to be rid of early."""

from rulepacks.hyper import killing, recruitment
from rulepacks.hyper.characters import BLOCKS, REDIRECTS, Character, Move, Trait, a_player
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Game, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import CULT, ELUSIVE, INFO, LEADERS, MINUS, NO, PLUS, SAF
from tgmafia.engine import Intent, Player

PREACHER = Trait(ELUSIVE, "preacher")
FIRST_NIGHT = Trait(ELUSIVE, "first_night")
FIRST_DAY = Trait(ELUSIVE, "first_day")
COUNTS_TWICE = Trait(ELUSIVE, "counts_twice", unbannable=True)

LEADER = "leader"
RECRUIT = Move(recruitment.RECRUIT, PLUS, 7, a_player(), when=PREACHER.holds, intent=Intent.HARM)
SEARCH = Move("search", INFO, 8, a_player(), answers=(SAF, LEADER, NO), when=PREACHER.is_off, intent=Intent.INVESTIGATE)


def _immunities(game: Game, _: Move) -> tuple[str, ...]:
    return (BLOCKS, REDIRECTS) if game.round == 2 and game.memory.elusive_escaped and FIRST_DAY.holds(game) else ()


ROLE = Character(
    ELUSIVE,
    (CULT,),
    (RECRUIT, SEARCH),
    (PREACHER, FIRST_NIGHT, FIRST_DAY, COUNTS_TWICE),
    status=MINUS,
    immunities=_immunities,
)


def search(night: Night) -> None:
    for deed in night.carry_out(SEARCH.id):
        role = night.game.player(deed.target).role
        deed.answer = (SAF if role == SAF else LEADER if role in LEADERS else NO,)
        if role == SAF:
            night.attacks[deed.target].append(deed)


def survive_night(night: Night) -> None:
    """T2."""
    elusive = seat_of(night.game, ELUSIVE)
    if elusive in night.attacks and night.game.round == 1 and FIRST_NIGHT.holds(night.game):
        killing.save(night, elusive, "trait")


def escape_noose(day: Day) -> None:
    """T3."""
    game = day.game
    if day.hangs(ELUSIVE) and game.round == 1 and len(game.seats_of(side=CULT)) == 1 and FIRST_DAY.holds(game):
        day.reprieve("trait")
        day.draft.remember(elusive_escaped=True)


def heads(player: Player) -> int:
    """T4."""
    return 2 if player.role == ELUSIVE else 1
