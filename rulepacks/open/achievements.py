"""The achievements of `open`. They go by what was done, so a host's own roles earn them too."""

from collections.abc import Iterator

from rulepacks.open.identity import face_of
from rulepacks.open.interference import BLOCK, JAIL
from rulepacks.open.kit import KIT
from rulepacks.open.night import Ability
from rulepacks.open.parts.attacks import KILL, PROTECT
from rulepacks.open.parts.questions import TRACK, WATCH
from rulepacks.open.parts.turning import RECRUIT
from rulepacks.open.terms import CULTIST, MAFIA, TOWN
from tgmafia.engine import Achievement, Deed, Record


def _visits(record: Record, *abilities: Ability) -> Iterator[Deed]:
    """His one-target moves that worked, each with the player on whom it landed."""
    for phase in record.phases:
        for ability in abilities:
            for worked in phase.traced("worked", player=record.seat, action=ability.id):
                moves = phase.traced("moved", player=record.seat, action=ability.id)
                seats = (moves[-1].values["target"],) if moves else worked.values["named"]
                if isinstance(seats, tuple) and isinstance(seats[0], int):
                    yield Deed(phase, phase.player(seats[0]))


def _caused(record: Record, kind: str, /, **values: str) -> list[Deed]:
    """By the trace's lines that have him as `by`."""
    return [
        Deed(phase, phase.player(seat))
        for phase in record.phases
        for line in phase.traced(kind, by=record.seat, **values)
        if isinstance(seat := line.values["player"], int)
    ]


def _is_on_another_side(record: Record, deed: Deed) -> bool:
    return deed.target.side != deed.phase.player(record.seat).side


def saved_a_life(record: Record) -> bool:
    return any(
        deed.phase.traced("stopped", wording="protected", player=deed.target.seat) and not deed.target_fell
        for deed in _visits(record, PROTECT, JAIL)
        if deed.target.seat != record.seat
    )


def died_for_another(record: Record) -> bool:
    return any(record.seat in deed.phase.fallen and not deed.target_fell for deed in _caused(record, "guarded"))


def blocked_the_kill(record: Record) -> bool:
    return any(
        phase.traced("blocked", player=target.seat, action=KILL.id) for phase, target in _visits(record, BLOCK, JAIL)
    )


def saw_a_killer(record: Record) -> bool:
    for phase, target in _visits(record, TRACK, WATCH):
        answers = (fact for fact in phase.facts if fact.is_private_for(record.seat))
        for fact in answers:
            seen = fact.values.get("hosts") or fact.values.get("visitors")
            for other in seen if isinstance(seen, tuple) else ():
                killer, victim = (target.seat, other) if fact.kind == "went" else (other, target.seat)
                if phase.traced("killed", player=victim, by=killer):
                    return True
    return False


def turned_the_kill_on_the_mafia(record: Record) -> bool:
    return any(
        phase.traced("killed", player=victim.seat, by=killer.seat)
        for phase, killer in _caused(record, "moved", action=KILL.id)
        for victim in phase.players
        if victim.side == MAFIA and phase.player(record.seat).side != MAFIA
    )


def shot_two_enemies(record: Record) -> bool:
    shots = (*_caused(record, "killed"), *_caused(record, "shot"))
    hits = (deed for deed in shots if deed.phase.player(record.seat).side == TOWN != deed.target.side)
    return len({deed.target.seat for deed in hits}) >= 2


def blew_up_an_enemy(record: Record) -> bool:
    return any(_is_on_another_side(record, deed) for deed in _caused(record, "blown_up"))


def burned_three(record: Record) -> bool:
    return any(len(phase.traced("burned", by=record.seat)) >= 3 for phase in record.phases)


def recruited_three(record: Record) -> bool:
    visits = _visits(record, RECRUIT)
    return sum(bool(phase.traced("became", player=target.seat, role=CULTIST)) for phase, target in visits) >= 3


def outlived_the_game_with_a_lover(record: Record) -> bool:
    return record.me.alive and any(
        first == record.seat and record.end.player(second).alive for first, second in record.end.memory.lovers
    )


def won_on_another_side(record: Record) -> bool:
    return record.has_won and record.me.side != record.dealt.side


def won_on_the_gallows(record: Record) -> bool:
    return record.seat in record.end.memory.early_winners


def won_as_a_believer(record: Record) -> bool:
    return record.has_won and face_of(record.end.memory.roles, record.me.role) != record.me.role


def won_with_an_own_role(record: Record) -> bool:
    role = record.dealt.role
    return record.has_won and record.end.memory.roles[role] != KIT.roles.get(role)


ACHIEVEMENTS = (
    Achievement("just_in_time", saved_a_life),
    Achievement("human_shield", died_for_another, is_title=True),
    Achievement("not_tonight", blocked_the_kill),
    Achievement("eyewitness", saw_a_killer, is_title=True),
    Achievement("wrong_address", turned_the_kill_on_the_mafia, is_title=True),
    Achievement("sharpshooter", shot_two_enemies, is_title=True),
    Achievement("parting_gift", blew_up_an_enemy),
    Achievement("firestorm", burned_three, is_title=True),
    Achievement("preacher", recruited_three, is_title=True),
    Achievement("ever_after", outlived_the_game_with_a_lover),
    Achievement("change_of_heart", won_on_another_side),
    Achievement("gallows_humour", won_on_the_gallows),
    Achievement("blissful_ignorance", won_as_a_believer),
    Achievement("home_made", won_with_an_own_role),
)
