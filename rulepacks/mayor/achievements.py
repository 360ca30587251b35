"""The achievements of `mayor`."""

from rulepacks.mayor.roles.prosecutor import JAIL, PARDON
from rulepacks.mayor.shifts import CITY_HALL, MAFIA, TEAMS, team_of
from rulepacks.mayor.terms import JOKER, WEREWOLF
from tgmafia.engine import Achievement, Deed, Record

_LEADERS = tuple(team.leader for team in TEAMS)


def _victims(record: Record, action: str) -> list[Deed]:
    """Whom a loner put out. In the trace, each `out` follows the move that caused it."""
    victims = []
    for phase in record.phases:
        is_his = False
        for line in phase.trace:
            player = line.values.get("player")
            if line.kind == "move":
                is_his = (line.wording, player, line.values["action"]) == ("made", record.seat, action)
            elif line.kind == "out" and is_his and isinstance(player, int):
                victims.append(Deed(phase, phase.player(player)))
    return victims


def _moves(record: Record, action: str) -> list[Deed]:
    return record.deeds("move", wording="made", action=action)


def stayed_mayor(record: Record) -> bool:
    return record.dealt.role == CITY_HALL.leader and record.me.alive and record.has_won


def stayed_don(record: Record) -> bool:
    return record.dealt.role == MAFIA.leader and record.me.alive and record.has_won


def took_over_and_won(record: Record) -> bool:
    return record.dealt.role not in _LEADERS and record.me.role in _LEADERS and record.has_won


def jailed_two(record: Record) -> bool:
    return len(_victims(record, JAIL)) >= 2


def pardoned_in_time(record: Record) -> bool:
    return any(phase.traced("foiled", wording="pardon", player=saved.seat) for phase, saved in _moves(record, PARDON))


def cured_twice(record: Record) -> bool:
    patients = record.deeds("kit", wording="medicine")
    return sum(bool(phase.traced("foiled", wording="medicine", player=each.seat)) for phase, each in patients) >= 2


def poisoned_an_ally(record: Record) -> bool:
    return any(victim.side == phase.player(record.seat).side for phase, victim in _victims(record, "heal"))


def killed_two_at_a_blow(record: Record) -> bool:
    turns = [phase.turn for phase, _ in _victims(record, "kill")]
    return len(turns) > len(set(turns))


def robbed_both_teams(record: Record) -> bool:
    return record.me.role == JOKER and {team_of(victim) for _, victim in _victims(record, "kill")} >= set(TEAMS)


def was_saved_by_armour(record: Record) -> bool:
    return bool(record.traced("foiled", wording="armour", player=record.seat))


def frightened_a_leader(record: Record) -> bool:
    return any(
        haunt.target.role in _LEADERS and haunt.target_fell and haunt.phase.traced("fright", player=haunt.target.seat)
        for haunt in _moves(record, "haunt")
    )


def changed_and_won(record: Record) -> bool:
    return record.dealt.role == WEREWOLF != record.me.role and record.me.alive and record.has_won


def stopped_a_team(record: Record) -> bool:
    return any(phase.traced("stop", wording="team", player=leader.seat) for phase, leader in _moves(record, "stop"))


def wrote_three_stories(record: Record) -> bool:
    written = (any(order.seat == record.seat and order.text for order in phase.orders) for phase in record.phases)
    return sum(written) >= 3


ACHIEVEMENTS = (
    Achievement("second_term", stayed_mayor, is_title=True),
    Achievement("old_fox", stayed_don, is_title=True),
    Achievement("successor", took_over_and_won),
    Achievement("long_arm", jailed_two, is_title=True),
    Achievement("stay_of_execution", pardoned_in_time),
    Achievement("miracle_worker", cured_twice, is_title=True),
    Achievement("wrong_bottle", poisoned_an_ally),
    Achievement("two_birds", killed_two_at_a_blow),
    Achievement("wild_card", robbed_both_teams, is_title=True),
    Achievement("bulletproof", was_saved_by_armour),
    Achievement("poltergeist", frightened_a_leader, is_title=True),
    Achievement("new_skin", changed_and_won),
    Achievement("spanner", stopped_a_team),
    Achievement("storyteller", wrote_three_stories, games=3, is_title=True),
)
