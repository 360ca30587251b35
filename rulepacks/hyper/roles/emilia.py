"""Emilia: she sends a player's actions elsewhere, even once after she is hanged."""

from functools import partial

from rulepacks.hyper import interference, quarrel
from rulepacks.hyper.characters import BLOCKS, Character, Move, Trait, nameable, named_last_night
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Asking, grant_last_move, has_last_move
from rulepacks.hyper.terms import CULT, EMILIA, MAFIA, MINUS, TOWN
from tgmafia.engine import Intent, Seat, target

MARTYR = Trait(EMILIA, "martyr")
LAST_REDIRECT = Trait(EMILIA, "last_redirect", unbannable=True)


def _sources(asking: Asking) -> list[Seat]:
    if asking.me.alive:
        return nameable(asking, oneself=False, not_twice_running=REDIRECT.id)
    return [seat for seat in asking.game.seats_of() if seat in asking.game.memory.believed_emilia]


def _destinations(asking: Asking) -> list[Seat]:
    barred = named_last_night(asking, REDIRECT.id, position=1) if asking.me.alive else []
    return [seat for seat in asking.game.seats_of() if seat != asking.chosen[0] and seat not in barred]


REDIRECT: Move = Move(
    interference.REDIRECT,
    MINUS,
    4,
    (target(_sources), target(_destinations, "destination")),
    after_death=lambda game: has_last_move(game, EMILIA),
    replaces=lambda old, new: old.target == new.target,
    intent=Intent.HINDER,
)

ROLE = Character(
    EMILIA,
    (TOWN, MAFIA, CULT),
    (REDIRECT,),
    (MARTYR, LAST_REDIRECT, quarrel.QUARREL[EMILIA], quarrel.APART[EMILIA]),
    status=MINUS,
    immunities=lambda game, _: (BLOCKS,) if has_last_move(game, EMILIA) else (),
    resists=partial(quarrel.keeps_apart, EMILIA),
)


def protest(day: Day) -> None:
    """T1 and T2."""
    emilia = day.hangs(EMILIA)
    if not emilia:
        return
    if MARTYR.holds(day.game):
        day.draft.announce("emilia_hanged", player=emilia)
    if believers := tuple(seat for seat in day.game.seats_of() if day.votes.get(seat) != emilia):
        day.draft.remember(believed_emilia=believers)
        grant_last_move(day.draft, EMILIA)
