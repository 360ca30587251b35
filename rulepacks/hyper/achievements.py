"""The achievements of `hyper`."""

from itertools import pairwise

from rulepacks.hyper.terms import ACE, ANNOUSHKA, CULT, ELUSIVE, ENZO, FOX, LONER, NO, REDDI, SAF, URANIUM
from tgmafia.engine import Achievement, Deed, PlayedPhase, Record

_ENZOS_TOOLS = ("heal", "watch", "block", "kill", "stay")


def _done(record: Record, action: str) -> list[Deed]:
    """His actions that were carried out, each with the player whom it reached."""
    return [
        Deed(phase, phase.player(args[0]))
        for phase in record.phases
        for line in phase.traced("deed", player=record.seat, action=action, fate="done")
        if isinstance(args := line.values["args"], tuple) and args and isinstance(args[0], int)
    ]


def _is_hanged(phase: PlayedPhase, seat: int) -> bool:
    return bool(phase.traced("out", wording="hanged", player=seat))


def outlived_everyone(record: Record) -> bool:
    return record.has_won and record.me.side == LONER and len(record.end.living) == 1


def lived_through_a_duel(record: Record) -> bool:
    return bool(record.told("duel")) and record.me.alive and record.has_won


def blasted_uranium(record: Record) -> bool:
    founders = record.end.seats_of(role=URANIUM, dead_too=True)
    return record.me.role == ACE and any(record.traced("out", wording="blasted", player=seat) for seat in founders)


def converted_three(record: Record) -> bool:
    return record.me.role == ELUSIVE and len(_done(record, "recruit")) >= 3


def won_with_the_cult(record: Record) -> bool:
    return record.me.side == CULT and record.has_won


def shot_a_founder(record: Record) -> bool:
    shots = _done(record, "kill") if record.me.role == REDDI else []
    return any(shot.target.role in (ACE, URANIUM, ELUSIVE) and shot.target_fell for shot in shots)


def voted_ace_out(record: Record) -> bool:
    votes = record.votes() if record.me.role == ANNOUSHKA else []
    return any(target.role == ACE and _is_hanged(day, target.seat) for day, target in votes)


def healed_twice(record: Record) -> bool:
    heals = _done(record, "heal")
    return sum(bool(night.traced("survived", player=each.seat, cause="heal")) for night, each in heals) >= 2


def cheated_death(record: Record) -> bool:
    return record.me.role == FOX and record.me.alive and bool(record.traced("survived", player=record.seat))


def tied_a_knot(record: Record) -> bool:
    knots = (line.values["players"] for line in record.traced("knot"))
    return any(isinstance(tied, tuple) and len(tied) > 1 and record.seat in tied for tied in knots)


def turned_a_kill_aside(record: Record) -> bool:
    return any(
        night.traced("moved", player=killer.seat, action="kill", named=record.seat, target=victim)
        for night, killer in _done(record, "redirect")
        for victim in night.fallen
        if victim != record.seat
    )


def caught_a_false_note(record: Record) -> bool:
    return any(record.traced("deed", player=record.seat, action=each, answer=(NO,)) for each in ("verify", "print"))


def banned_a_second_life(record: Record) -> bool:
    return any(
        any(order.seat == record.seat and order.action == "ban" for order in day.orders)
        and any(night.player(seat).role in (SAF, FOX) for seat in night.fallen)
        for day, night in pairwise(record.phases)
    )


def used_every_tool(record: Record) -> bool:
    used = (record.traced("deed", player=record.seat, action=tool, fate="done") for tool in _ENZOS_TOOLS)
    return record.me.role == ENZO and all(used)


def swayed_a_hanging(record: Record) -> bool:
    sways = ((day, order) for day in record.phases for order in day.orders if order.action == "sway")
    return any(order.seat == record.seat and _is_hanged(day, order.targets[1]) for day, order in sways)


ACHIEVEMENTS = (
    Achievement("ace_of_spades", outlived_everyone, is_title=True),
    Achievement("duellist", lived_through_a_duel, is_title=True),
    Achievement("chain_reaction", blasted_uranium),
    Achievement("prophet", converted_three, is_title=True),
    Achievement("true_believer", won_with_the_cult),
    Achievement("headhunter", shot_a_founder, is_title=True),
    Achievement("old_score", voted_ace_out),
    Achievement("herbalist", healed_twice, is_title=True),
    Achievement("sly_fox", cheated_death),
    Achievement("gordian_knot", tied_a_knot),
    Achievement("ricochet", turned_a_kill_aside),
    Achievement("fact_checker", caught_a_false_note, is_title=True),
    Achievement("no_exceptions", banned_a_second_life),
    Achievement("handyman", used_every_tool, is_title=True),
    Achievement("grey_eminence", swayed_a_hanging, is_title=True),
)
