"""Annoushka, a leader: she keeps harm or help away from a player, and is Ace's match."""

from rulepacks.hyper import interference
from rulepacks.hyper.characters import BLOCKS, Character, Move, Trait, a_player
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Draft, Game, at_the_table, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.roles import fox
from rulepacks.hyper.terms import ACE, ANNOUSHKA, INFO, KILL, MINUS, NONE, PLUS, TOWN
from tgmafia.engine import Intent, Player

UNSTOPPABLE = Trait(ANNOUSHKA, "unstoppable", unbannable=True)
BAD_GIRL = Trait(ANNOUSHKA, "bad_girl")
KNOWS_ACE = Trait(ANNOUSHKA, "knows_ace")
DOUBLE_VOTE = Trait(ANNOUSHKA, "double_vote")

GUARD = Move(interference.GUARD, PLUS, 4, a_player(), intent=Intent.HELP)
WARD = Move(interference.WARD, MINUS, 4, a_player(), answers=(PLUS, MINUS, INFO), intent=Intent.INVESTIGATE)


def _is_unstoppable(game: Game) -> bool:
    """T1."""
    return bool(game.seats_of(role=ACE))


ROLE = Character(
    ANNOUSHKA,
    (TOWN,),
    (GUARD, WARD),
    (UNSTOPPABLE, BAD_GIRL, KNOWS_ACE, DOUBLE_VOTE),
    immunities=lambda game, _: (BLOCKS,) if _is_unstoppable(game) else (),
)


def shrug_off_ban(draft: Draft) -> None:
    if _is_unstoppable(draft.game):
        annoushka = seat_of(draft.game, ANNOUSHKA)
        draft.remember(banned=tuple(seat for seat in draft.memory.banned if seat != annoushka))


def miss_ace(draft: Draft) -> None:
    """When Ace leaves she is told, and a ban that is still on reaches her."""
    annoushka = at_the_table(draft.before, ANNOUSHKA)
    if annoushka and _is_unstoppable(draft.before) and not _is_unstoppable(draft.game):
        draft.tell(annoushka, "ace_left")
        if draft.memory.banned:
            draft.remember(banned=(*draft.memory.banned, annoushka))


def answer_ward(night: Night) -> None:
    for deed in night.ordered(WARD.id):
        looks = fox.FALSE_TYPES if fox.fools(night, deed) else {KILL: MINUS}
        deed.answer = tuple(looks.get(kind, kind) for kind in night.types_of(deed.target)) or (NONE,)


def seems_bad(night: Night, player: Player) -> bool:
    """T2."""
    return BAD_GIRL.holds(night.game) and any(deed.seat == player.seat for deed in night.ordered(WARD.id))


def recognise_ace(night: Night) -> None:
    """T3."""
    annoushka, ace = seat_of(night.game, ANNOUSHKA), seat_of(night.game, ACE)
    if annoushka and ace in night.visited_by(annoushka) and KNOWS_ACE.holds(night.game):
        night.draft.tell(annoushka, "role", player=ace, role=ACE)


def weigh_vote(day: Day) -> None:
    """T4."""
    annoushka = seat_of(day.game, ANNOUSHKA)
    if annoushka in day.votes and day.votes[annoushka] == seat_of(day.game, ACE) and DOUBLE_VOTE.holds(day.game):
        day.weights[annoushka] = 2
