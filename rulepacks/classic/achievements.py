"""The achievements of `classic`."""

from rulepacks.classic.roles.detective import DETECTIVE
from rulepacks.classic.roles.jester import JESTER
from rulepacks.classic.roles.mafia import DON
from rulepacks.classic.roles.maniac import MANIAC
from rulepacks.classic.roles.sergeant import SERGEANT
from rulepacks.classic.terms import MAFIA, NIGHT, TOWN, TRIAL
from tgmafia.engine import Achievement, Deed, Player, Record, longest_run


def _saves(record: Record) -> list[Deed]:
    return [deed for deed in record.deeds("healed") if deed.phase.traced("survived", player=deed.target.seat)]


def _nights_running(record: Record, deeds: list[Deed]) -> int:
    return longest_run(any(deed.phase is night for deed in deeds) for night in record.each(NIGHT))


def _shots(record: Record) -> list[Player]:
    """Whom he killed as the detective."""
    hits = (deed for deed in record.deeds("attacked") if deed.target_fell)
    return [target for night, target in hits if night.player(record.seat).role == DETECTIVE.id]


def _voted_out(record: Record) -> list[Player]:
    """Whom he voted against on the day of the hanging."""
    hanged = {(trial.round, seat) for trial in record.each(TRIAL) for seat in trial.fallen}
    return [target for vote, target in record.votes() if (vote.round, target.seat) in hanged]


def saved_three_nights_running(record: Record) -> bool:
    return _nights_running(record, _saves(record)) >= 3


def saved_himself(record: Record) -> bool:
    return any(patient.seat == record.seat for _, patient in _saves(record))


def was_never_suspected(record: Record) -> bool:
    days = sum(bool(phase.votes) for phase in record.phases)
    is_don = record.dealt.role == DON.id and record.me.alive
    return is_don and record.has_won and days >= 2 and not record.votes_against()


def inherited_the_family(record: Record) -> bool:
    return record.dealt.role != DON.id == record.me.role and record.me.alive and record.has_won


def gave_up_a_partner(record: Record) -> bool:
    return record.me.side == MAFIA and record.has_won and any(each.side == MAFIA for each in _voted_out(record))


def found_two_running(record: Record) -> bool:
    finds = record.deeds("checked", side=MAFIA)
    first_finds = {deed.target.seat: deed for deed in reversed(finds)}
    return _nights_running(record, list(first_finds.values())) >= 2


def shot_a_ringleader(record: Record) -> bool:
    return any(victim.role in (DON.id, MANIAC.id) for victim in _shots(record))


def shot_a_townsman(record: Record) -> bool:
    return any(victim.side == TOWN for victim in _shots(record))


def closed_the_case(record: Record) -> bool:
    return (record.dealt.role, record.me.role) == (SERGEANT.id, DETECTIVE.id) and record.me.alive and record.has_won


def fooled_a_check(record: Record) -> bool:
    clients = record.deeds("defended")
    return any(client.side == MAFIA and night.traced("checked", target=client.seat) for night, client in clients)


def kept_a_killer_busy(record: Record) -> bool:
    guests = record.deeds("distracted")
    return any(
        guest.role in (DON.id, MANIAC.id) and night.traced("blocked", player=guest.seat) for night, guest in guests
    )


def escaped_twice(record: Record) -> bool:
    return len(record.traced("escaped", player=record.seat)) >= 2


def saw_a_killing(record: Record) -> bool:
    return any(deed.target_fell for deed in record.deeds("watched"))


def was_hanged_at_once(record: Record) -> bool:
    fall = record.fall_of(record.seat)
    return record.me.role == JESTER.id and fall is not None and (fall.phase, fall.round) == (TRIAL, 1)


def took_the_mafia_along(record: Record) -> bool:
    return any(victim.side == MAFIA for _, victim in record.deeds("avenged"))


def won_as_the_maniac(record: Record) -> bool:
    return record.me.role == MANIAC.id and record.has_won


def was_acquitted_twice(record: Record) -> bool:
    return len(record.told("acquitted", player=record.seat)) >= 2


def voted_out_two(record: Record) -> bool:
    return record.me.side == TOWN and sum(each.side == MAFIA for each in _voted_out(record)) >= 2


ACHIEVEMENTS = (
    Achievement("guardian_angel", saved_three_nights_running, is_title=True),
    Achievement("heal_thyself", saved_himself),
    Achievement("untouchable", was_never_suspected, is_title=True),
    Achievement("family_business", inherited_the_family),
    Achievement("nothing_personal", gave_up_a_partner),
    Achievement("bloodhound", found_two_running, is_title=True),
    Achievement("dead_eye", shot_a_ringleader, is_title=True),
    Achievement("friendly_fire", shot_a_townsman),
    Achievement("case_closed", closed_the_case),
    Achievement("perfect_alibi", fooled_a_check),
    Achievement("heartbreaker", kept_a_killer_busy, is_title=True),
    Achievement("born_lucky", escaped_twice, is_title=True),
    Achievement("eyewitness", saw_a_killing),
    Achievement("punchline", was_hanged_at_once),
    Achievement("with_a_bang", took_the_mafia_along),
    Achievement("night_terror", won_as_the_maniac, is_title=True),
    Achievement("silver_tongue", was_acquitted_twice, is_title=True),
    Achievement("voice_of_the_town", voted_out_two, is_title=True),
)
