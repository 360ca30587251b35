"""Step 4: what blocks, redirects, guards, wards, the shield and the quarrel do to each other (H9, H14, H15)."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulepacks.hyper import quarrel
from rulepacks.hyper.characters import BLOCKS
from rulepacks.hyper.knots import TakesEffect, untangle
from rulepacks.hyper.night import BLOCKED, GUARDED, IMMUNE, KNOTTED, SHIELDED, WARDED, Deed, Night
from rulepacks.hyper.quarrel import Aim
from rulepacks.hyper.terms import MINUS, PLUS
from tgmafia.engine import Seat

BLOCK, REDIRECT, GUARD, WARD, SHIELD = "block", "redirect", "guard", "ward", "shield"

Contender = Deed | Aim


class Contest:
    """The actions of step 4."""

    def __init__(self, night: Night) -> None:
        self.night = night
        self.deeds = [deed for deed in night.deeds if deed.move.step == 4 and not deed.failure]
        self.blocks, self.redirects, self.guards, self.wards, self.shields = (
            [deed for deed in self.deeds if deed.move.id == action] for action in (BLOCK, REDIRECT, GUARD, WARD, SHIELD)
        )
        self.aims = quarrel.aims(night)

    def outcome(self, contender: Contender, takes_effect: TakesEffect[Contender]) -> Seat | None:
        world = World(self, takes_effect)
        if isinstance(contender, Aim):
            return None if world.is_hit_by_block(contender.seat) else contender.rival
        return None if world.failure(contender) else world.landing(contender)


@dataclass(frozen=True)
class World:
    """What follows if just these actions take effect. The solver supposes many such worlds, and one is the night."""

    contest: Contest
    takes_effect: TakesEffect[Contender]

    def sent_to(self, deed: Deed) -> Seat | None:
        for redirect in self.contest.redirects:
            if redirect.named == deed.seat and deed.can_be_redirected and self.takes_effect(redirect):
                return _destination(redirect)
        return None

    def landing(self, deed: Deed) -> Seat:
        return self.sent_to(deed) or deed.named or deed.seat

    def lands_on(self, seat: Seat, deeds: Iterable[Deed]) -> bool:
        return any(self.landing(deed) == seat and self.takes_effect(deed) for deed in deeds)

    def failure(self, deed: Deed) -> str | None:
        contest, host = self.contest, self.landing(deed)
        if deed.move.id == SHIELD:
            return self._shields_failure(deed)
        # H14's exception: a blocker who is drawn onto the redirector does not stop that redirect.
        drawn = deed.named if deed.move.id == REDIRECT and _destination(deed) == deed.seat else None
        if BLOCKS not in deed.immunities and self.block_on(deed.seat, except_by=drawn):
            return BLOCKED
        if deed.move.type == MINUS and self.lands_on(host, contest.guards):
            return GUARDED
        if deed.move.type == PLUS and self.lands_on(host, contest.wards):
            return WARDED
        if deed.move.id in (BLOCK, REDIRECT) and self.lands_on(host, contest.shields):
            return SHIELDED
        return IMMUNE if self._fails_on(deed, host) else None

    def block_on(self, seat: Seat, except_by: Seat | None = None) -> str | None:
        """What blocks a player, as the name of a text `cause-CAUSE`."""
        contest = self.contest
        sweep = "lockdown" if seat in contest.night.locked_down else "uproar" if self.is_uproar() else None
        # A guard who can be blocked is swept away before she can spare anyone.
        if sweep and not self.lands_on(seat, (guard for guard in contest.guards if BLOCKS in guard.immunities)):
            return sweep
        if self.clung_to(at_once=True) == seat and not self.lands_on(seat, contest.guards):
            return "cling"
        return BLOCK if self.is_hit_by_block(seat, except_by) else None

    def is_hit_by_block(self, seat: Seat, except_by: Seat | None = None) -> bool:
        blocks = (block for block in self.contest.blocks if block.seat != except_by and not self._fails_on(block, seat))
        return self.lands_on(seat, blocks) and not self.lands_on(seat, self.contest.guards)

    def is_uproar(self) -> bool:
        aims = self.contest.aims
        is_mutual = len(aims) == 2 or any(aim.answers_earlier_aim for aim in aims)
        return is_mutual and all(map(self.takes_effect, aims))

    def clung_to(self, *, at_once: bool) -> Seat | None:
        for aim in self.contest.aims:
            if aim.clings_at_once == at_once and self.takes_effect(aim) and not self.is_uproar():
                return aim.rival
        return None

    def _shields_failure(self, shield: Deed) -> str | None:
        if self.is_uproar():
            return BLOCKED
        return "pierced" if self.lands_on(shield.seat, (*self.contest.guards, *self.contest.wards)) else None

    def _fails_on(self, deed: Deed, seat: Seat) -> bool:
        game = self.contest.night.game
        return deed.move.fails_on(game, game.player(seat))


def _destination(redirect: Deed) -> Seat:
    destination = redirect.args[1]
    assert isinstance(destination, int)
    return destination


def resolve(night: Night) -> None:
    contest = Contest(night)
    contenders: list[Contender] = [*contest.deeds, *contest.aims]
    solution = untangle(contenders, contest.outcome)
    for knot in solution.knots:
        _fail_knot(night, knot)
    # A knotted aim takes down its redirect, which the solver settled apart from it.
    effective = solution.effective - {deed for deed in contest.deeds if deed.failure}
    world = World(contest, effective.__contains__)
    for deed in contest.deeds:
        if deed not in effective:
            deed.failure = deed.failure or world.failure(deed)
    for aim in contest.aims:
        if aim in effective:
            quarrel.recognise(night, aim)
    _hand_on(night, world)


def _fail_knot(night: Night, knot: tuple[Contender, ...]) -> None:
    night.explain("knot", players=tuple(sorted({contender.seat for contender in knot})))
    for contender in knot:
        for deed in contender.deeds if isinstance(contender, Aim) else (contender,):
            deed.failure = KNOTTED


def _hand_on(night: Night, world: World) -> None:
    """Leave what the later steps need to know."""
    contest = world.contest
    for deed in night.deeds:
        deed.sent_to = world.sent_to(deed)
    night.guarded, night.warded, night.shielded = (
        {deed.target for deed in deeds if world.takes_effect(deed)}
        for deeds in (contest.guards, contest.wards, contest.shields)
    )
    night.clung_to_late = world.clung_to(at_once=False)
    for seat in night.dusk.seats:
        if night.deeds_of(seat) and (cause := world.block_on(seat)):
            night.block(seat, cause)
