"""Uranium, who founds the mafia: he enlists on day 0, recruits once more, and inspires a killer."""

from collections.abc import Sequence

from rulepacks.hyper import killing, quarrel, recruitment
from rulepacks.hyper.characters import PLAIN_KILL, Character, Move, Trait, a_player
from rulepacks.hyper.memory import Asking, Draft, Game, at_the_table, seat_of
from rulepacks.hyper.night import BLOCKED, Night
from rulepacks.hyper.terms import (
    DAY0,
    EMILIA,
    ENZO,
    GAFF,
    KILL,
    MAFIA,
    MINUS,
    NEZHKA,
    PARKER,
    PLUS,
    SALVIA,
    TRIUM,
    URANIUM,
)
from tgmafia.engine import Action, Args, Intent, Kind, Param, Whole

DAY0_RECRUITS = Whole("day0_recruits", 2, least=0, most=9)
ELIGIBLE = (NEZHKA, EMILIA, PARKER, SALVIA, ENZO, GAFF, TRIUM)
LAST_RECRUITING_NIGHT = 3

FOUNDER = Trait(URANIUM, "founder", unbannable=True)
ONE_RECRUIT = Trait(URANIUM, "one_recruit")
FREE_SPIRIT = Trait(URANIUM, "free_spirit")


def _still_eligible(game: Game, chosen: Args, among: Sequence[str] = ELIGIBLE) -> list[str]:
    """Who can be enlisted next: nobody, once there are enough."""
    if len(chosen) >= DAY0_RECRUITS.of(game):
        return []
    return [role for role in among if seat_of(game, role) and {role, quarrel.RIVALS.get(role)}.isdisjoint(chosen)]


def enlisted(game: Game) -> int:
    """How many join him on day 0, which follows from the option and the roles that are seated."""
    chosen: Args = ()
    while seat_of(game, URANIUM) and (eligible := _still_eligible(game, chosen)):
        chosen += (eligible[0],)
    return len(chosen)


def _next_role(asking: Asking) -> tuple[Param, ...]:
    return (_ROLE,) if _still_eligible(asking.game, asking.chosen) else ()


def _may_recruit(game: Game) -> bool:
    return game.round <= LAST_RECRUITING_NIGHT and not game.memory.uranium_has_recruited


_ROLE = Param("role", Kind.ROLE, lambda asking: _still_eligible(asking.game, asking.chosen), then=_next_role)
ENLIST = Action("enlist", (DAY0,), (_ROLE,))
RECRUIT = Move(
    recruitment.RECRUIT, PLUS, 7, a_player(), when=_may_recruit, succeeds_once=ONE_RECRUIT.holds, intent=Intent.HARM
)
INSPIRE = Move(
    "inspire", PLUS, 6, a_player(oneself=FREE_SPIRIT.holds), uses=1, takes_no_room=FREE_SPIRIT.holds, intent=Intent.HELP
)

ROLE = Character(
    URANIUM,
    (MAFIA,),
    (RECRUIT, PLAIN_KILL, INSPIRE),
    (FOUNDER, ONE_RECRUIT, FREE_SPIRIT),
    status=MINUS,
    day_actions=(ENLIST,),
)


def enlist(draft: Draft) -> None:
    """T1."""
    game = draft.game
    if not at_the_table(game, URANIUM):
        return
    orders = game.orders_for(ENLIST.id)
    roles = orders[0].args if orders else _by_lot(draft)
    for player in game.players:
        if player.role in roles and not player.removed:
            recruitment.enrol(draft, player.seat, MAFIA, ENLIST.id)
            draft.explain("recruited", player=player.seat, side=MAFIA)


def _by_lot(draft: Draft) -> Args:
    game = draft.game
    present = game.lot(ENLIST.id).shuffled(role for role in ELIGIBLE if at_the_table(game, role))
    chosen: Args = ()
    while eligible := _still_eligible(game, chosen, present):
        chosen += (eligible[0],)
    if chosen:
        draft.explain("by_lot", role=chosen)
    return chosen


def inspire(night: Night) -> None:
    for deed in night.carry_out(INSPIRE.id):
        theirs = night.deeds_of(deed.target)
        if any(own.move.type == KILL for own in theirs):
            night.inspired.add(deed.target)
            night.explain("inspired", player=deed.target)
            for own in theirs:
                if own.move.step >= 7:
                    own.sent_to = None
                    own.failure = None if own.failure == BLOCKED else own.failure


def deny_heals(night: Night) -> None:
    for seat in sorted(night.inspired):
        killing.undo_heals(night, seat)


def note_recruit(night: Night) -> None:
    """He is told that his action is gone. After the last night for it, that would tell him more than his reply does."""
    uranium = seat_of(night.game, URANIUM)
    if uranium in night.recruiters and night.game.round < LAST_RECRUITING_NIGHT:
        night.draft.remember(uranium_has_recruited=True)
        night.draft.tell(uranium, "recruiting_over")
