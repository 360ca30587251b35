"""The day's proceedings: the accusation, the verdict and the chase. They go on while the memory holds a `Case`."""

from collections import Counter

from msgspec.structs import replace

from rulepacks.cattani.earnings import Merit, earn, earn_against
from rulepacks.cattani.morning import die
from rulepacks.cattani.roles import lawyer
from rulepacks.cattani.terms import CHASE, DAY, TRIAL, Asking, Case, Draft, Game, present
from tgmafia.engine import (
    Action,
    Chance,
    Intent,
    Number,
    OneOf,
    Seat,
    sole_leader,
    verdict_action,
    verdicts,
    vote_action,
)

ESCAPE_CHANCE = Chance("escape_chance", 0.1)
CATCHER = OneOf("catcher", "lot", ("lot", "first"), in_menu=False)


def _accused(game: Game) -> Seat | None:
    return game.memory.case.accused if game.memory.case else None


def _is_catcher(asking: Asking) -> bool:
    case = asking.game.memory.case
    return case is not None and asking.me.seat == case.catcher


VOTE = vote_action(DAY, final=True)
SLEEP = Action("sleep", (DAY,), final=True, on_ballot=True)
VERDICT = verdict_action(TRIAL, _accused, final=True)
CATCH = Action("catch", (CHASE,), when=_is_catcher, final=True, intent=Intent.HARM)


def quorum(game: Game) -> int:
    """The fewest yeses that can condemn: a third of the living, rounded up."""
    return -(-len(game.living) // 3)


def count_votes(draft: Draft) -> None:
    ballots = draft.game.orders_for(VOTE.id, SLEEP.id)
    # A choice is the seats that it names, which for `sleep` is none.
    choice = sole_leader(Counter(order.targets for order in ballots))
    if choice is None:
        draft.announce("no_trial", wording="tie" if ballots else "no_votes")
    elif not choice:
        draft.announce("no_trial", wording="sleep")
    elif not draft.game.player(accused := choice[0]).removed:
        accusers = sorted(order.seat for order in ballots if order.targets == choice)
        draft.remember(case=Case(accused, tuple(accusers)))
        draft.announce("accused", player=accused)


def pass_sentence(draft: Draft) -> None:
    ayes, noes = verdicts(draft.game)
    for seat in sorted(order.seat for order in (*ayes, *noes)):
        earn(draft, seat, Merit.VERDICT)
    if (case := _take_up_case(draft)) is None:
        return
    case = replace(case, condemners=tuple(order.seat for order in ayes))
    yes, no = len(ayes), len(noes)
    draft.announce("count", yes=Number(yes), no=Number(no))
    if yes <= no:
        draft.announce("acquitted", player=case.accused)
    elif yes < quorum(draft.game):
        draft.announce("acquitted", wording="too_few", player=case.accused)
    elif not lawyer.appeal(draft, case.accused):
        _lead_to_gallows(draft, case)


def end_chase(draft: Draft) -> None:
    if (case := _take_up_case(draft)) is None:
        return
    for catch in draft.game.orders_for(CATCH.id):
        draft.announce("caught", player=case.accused)
        draft.explain("caught", player=catch.seat, target=case.accused)
        earn(draft, catch.seat, Merit.CATCH)
        _hang(draft, case)
    if draft.game.player(case.accused).alive:
        draft.announce("escaped", player=case.accused)


def drop_case_if_moot(draft: Draft) -> None:
    if draft.memory.case and not draft.game.player(draft.memory.case.accused).alive:
        draft.remember(case=None)


def _take_up_case(draft: Draft) -> Case | None:
    """Take the case out of the memory to decide it. There is nothing to decide about a removed seat."""
    case = draft.memory.case
    draft.remember(case=None)
    return case if case and not draft.game.player(case.accused).removed else None


def _lead_to_gallows(draft: Draft, case: Case) -> None:
    game = draft.game
    if not game.lot("escape").chance(ESCAPE_CHANCE.of(game)):
        _hang(draft, case)
        return
    others = [seat for seat in present(game) if seat != case.accused]
    catcher = others[0] if CATCHER.of(game) == "first" else game.lot("catcher").pick(others)
    draft.remember(case=replace(case, catcher=catcher))
    draft.announce("running", player=case.accused)
    draft.tell(catcher, "chase", player=case.accused)
    draft.explain("noticed", player=catcher, target=case.accused)


def _hang(draft: Draft, case: Case) -> None:
    die(draft, case.accused, "hanged")
    for seat in case.accusers:
        earn_against(draft, seat, case.accused, Merit.ACCUSATION)
    for seat in case.condemners:
        earn_against(draft, seat, case.accused, Merit.CONVICTION)
