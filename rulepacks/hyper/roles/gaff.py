"""Gaff, who plays with the vote: she adds weight, grants a pardon, or casts someone's vote for him."""

from dataclasses import replace

from rulepacks.hyper.characters import Character, Move, Trait, a_player, never
from rulepacks.hyper.day import VOTE, Day, is_voting_day, note_accuser
from rulepacks.hyper.memory import Asking, Draft, remember_for_the_day, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import DAY, FOX, GAFF, MAFIA, PLUS, TOWN
from tgmafia.engine import Action, Intent, Order, Seat, others_alive, target

SPARES_FOX = Trait(GAFF, "spares_fox")
SWAYS_EARLY = Trait(GAFF, "sways_early")


def _may_sway(asking: Asking) -> bool:
    return is_voting_day(asking) and asking.me.seat in asking.game.memory.idle


def _voters(asking: Asking) -> list[Seat]:
    return [seat for seat in others_alive(asking) if seat not in asking.game.memory.swayed_yesterday]


def _accused(asking: Asking) -> list[Seat]:
    return [seat for seat in asking.game.seats_of() if seat != asking.chosen[0]]


def _sway(draft: Draft, order: Order) -> None:
    voter, accused = order.targets
    draft.announce("swayed", voter=voter, target=accused)
    if not draft.game.player(voter).removed:
        vote = Order(voter, VOTE.id, (accused,), slot=VOTE.slot, final=True)
        draft.drop([old for old in draft.game.orders_for(VOTE.id) if old.seat == voter])
        draft.place(vote)
        note_accuser(draft, vote)


BOOST = Move("boost", PLUS, 6, a_player(oneself=never), intent=Intent.HELP)
PARDON = Move("pardon", PLUS, 6, a_player(), uses=1, intent=Intent.HELP)
SWAY = Action(
    "sway",
    (DAY,),
    (target(_voters, "voter"), target(_accused)),
    when=lambda asking: _may_sway(asking) and SWAYS_EARLY.holds(asking.game),
    slot="sway",
    final=True,
    at_once=_sway,
    closes_early=True,
    intent=Intent.HINDER,
)
LATE_SWAY = replace(SWAY, when=lambda asking: _may_sway(asking) and SWAYS_EARLY.is_off(asking.game), closes_early=False)

ROLE = Character(GAFF, (TOWN, MAFIA), (BOOST, PARDON), (SPARES_FOX, SWAYS_EARLY), day_actions=(SWAY, LATE_SWAY))


def boost(night: Night) -> None:
    for deed in night.carry_out(BOOST.id):
        remember_for_the_day(night.draft, boosted=(*night.game.memory.today.boosted, deed.target))
        night.draft.tell(deed.target, "boosted")


def pardon(night: Night) -> None:
    for deed in night.carry_out(PARDON.id):
        remember_for_the_day(night.draft, spared=(*night.game.memory.today.spared, deed.target))


def weigh_votes(day: Day) -> None:
    """`boost`, and T1."""
    game, boosted = day.game, day.game.memory.today.boosted
    for voter, accused in day.votes.items():
        day.weights[voter] += boosted.count(voter)
        if accused == seat_of(game, FOX) and voter in (seat_of(game, GAFF), *boosted) and SPARES_FOX.holds(game):
            day.weights[voter] = 0


def note_sway(day: Day) -> None:
    sways = day.game.orders_for(SWAY.id)
    day.draft.remember(swayed_yesterday=tuple(order.target for order in sways))
    for order in sways:
        day.draft.explain("swayed", player=order.seat, voter=order.target)
