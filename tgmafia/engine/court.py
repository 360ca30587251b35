"""The day's vote and trial, as most packs hold them.

A vote may weigh more or less than one, but the facts count heads, so they never show whose does.
"""

from collections.abc import Callable
from typing import Any

from tgmafia.engine.actions import Action, Asking, Intent, Kind, Param, one_of, target
from tgmafia.engine.counting import sole_leader, tally
from tgmafia.engine.draft import Draft
from tgmafia.engine.options import Flag
from tgmafia.engine.state import Game, Order
from tgmafia.engine.values import Number, Seat

Weight = Callable[[Order], int]

_VOTE, _ABSTAIN, _VERDICT = "vote", "abstain", "verdict"


def vote_action(phase: str, *, final: bool = False) -> Action:
    return Action(_VOTE, (phase,), (target(),), final=final, on_ballot=True, intent=Intent.HARM)


def abstain_action(phase: str, allowed: Flag) -> Action:
    def may_abstain(asking: Asking[Any]) -> bool:
        return asking.me.alive and allowed.of(asking.game)

    # The ballot has a button for each choice, whatever `when` says, so it is the choice that follows the option.
    nobody = Param("whom", Kind.CHOICE, lambda asking: ("nobody",) if may_abstain(asking) else (), optional=True)
    return Action(_ABSTAIN, (phase,), (nobody,), when=may_abstain, on_ballot=True, aside=True)


def verdict_action(phase: str, accused: Callable[[Game[Any]], Seat | None], *, final: bool = False) -> Action:
    """Yes or no, from all the living but the accused."""

    def is_juror(asking: Asking[Any]) -> bool:
        return asking.me.alive and accused(asking.game) not in (None, asking.me.seat)

    return Action(_VERDICT, (phase,), (one_of("answer", "yes", "no"),), when=is_juror, final=final, on_ballot=True)


def count_votes(
    draft: Draft[Any], *, secret: bool = False, weight: Weight = lambda _: 1, wording: str = ""
) -> Seat | None:
    """Announce how the vote went, and give its sole leader if he outweighs the abstentions and is still there."""
    votes, abstentions = draft.game.orders_for(_VOTE), draft.game.orders_for(_ABSTAIN)
    heads, totals = tally(votes), tally(votes, weight)
    if secret:
        # Equal totals go in seat order: the order of voting is a secret too.
        for seat in sorted(heads, key=lambda seat: (-heads[seat], seat)):
            draft.announce("total", player=seat, votes=Number(heads[seat]))
    if abstentions:
        draft.announce("abstained", votes=Number(len(abstentions)))
    leader = sole_leader(totals)
    if abstentions and sum(map(weight, abstentions)) >= max(totals.values(), default=0):
        draft.announce("no_trial")
    elif leader is None:
        draft.announce("tie" if votes else "no_votes")
    elif not draft.game.player(leader).removed:
        draft.announce("accused", wording=wording, player=leader, votes=Number(heads[leader]))
        return leader
    return None


def verdicts(game: Game[Any]) -> tuple[list[Order], list[Order]]:
    """Those that say yes and those that say no, in seat order."""
    orders = sorted(game.orders_for(_VERDICT), key=lambda order: order.seat)
    return [each for each in orders if each.args == ("yes",)], [each for each in orders if each.args == ("no",)]


def hold_trial(draft: Draft[Any], accused: Seat, *, weight: Weight = lambda _: 1) -> bool:
    """Announce the verdict, and say whether it condemns him. A removed seat is not tried."""
    if draft.game.player(accused).removed:
        return False
    yes, no = verdicts(draft.game)
    draft.announce("verdict", yes=Number(len(yes)), no=Number(len(no)))
    is_condemned = sum(map(weight, yes)) > sum(map(weight, no))
    if not is_condemned:
        draft.announce("acquitted", player=accused)
    return is_condemned
