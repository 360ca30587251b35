"""The achievements of `cattani`."""

from rulepacks.cattani.earnings import Merit
from rulepacks.cattani.terms import HACKER, HITMAN, INSPECTOR, MAFIOSO, MANIAC, TRAMP
from tgmafia.engine import Achievement, Number, Record


def _times(record: Record, merit: Merit) -> int:
    return len(record.traced("earned", player=record.seat, merit=merit.word))


def _amounts(record: Record, kind: str) -> list[int]:
    amounts = (line.values["amount"] for line in record.traced(kind, player=record.seat))
    return [amount.value for amount in amounts if isinstance(amount, Number)]


def checked_and_shot(record: Record) -> bool:
    found = {target.seat for _, target in record.deeds("learned", role=MAFIOSO)}
    return record.me.role == INSPECTOR and any(target.seat in found for _, target in record.deeds("shot", wording=""))


def found_two_enemies(record: Record) -> bool:
    return record.me.role == TRAMP and _times(record, Merit.DISCOVERY) >= 2


def rescued_twice(record: Record) -> bool:
    return _times(record, Merit.RESCUE) >= 2


def blew_up_three(record: Record) -> bool:
    return any(len(night.told("killed", wording="blast")) >= 2 for night, _ in record.deeds("bombed"))


def stopped_a_hanging(record: Record) -> bool:
    return _times(record, Merit.DEFENCE) > 0


def collected_two_fees(record: Record) -> bool:
    return record.me.role == HITMAN and len(record.deeds("paid")) >= 2


def exposed_a_killer(record: Record) -> bool:
    return record.me.role == HACKER and any(each.role in (MAFIOSO, MANIAC) for _, each in record.deeds("learned"))


def stole_a_hundred(record: Record) -> bool:
    return max(_amounts(record, "robbed"), default=0) >= 100


def defused_the_bomb(record: Record) -> bool:
    nights = (night for night in record.phases if night.traced("blocked", action="bomb"))
    return any(night.traced("earned", player=record.seat, merit=Merit.DISTRACTION.word) for night in nights)


def caught_a_fugitive(record: Record) -> bool:
    return _times(record, Merit.CATCH) > 0


def ran_from_the_gallows(record: Record) -> bool:
    return bool(record.told("escaped", player=record.seat))


def was_saved_by_an_item(record: Record) -> bool:
    return bool(record.traced("warded_off", target=record.seat))


def published_three_issues(record: Record) -> bool:
    return len(record.traced("published", player=record.seat)) >= 3


def outlasted_the_town(record: Record) -> bool:
    return record.me.role == MANIAC and record.has_won


def earned_a_hundred(record: Record) -> bool:
    return sum(_amounts(record, "earned")) >= 100


ACHIEVEMENTS = (
    Achievement("by_the_book", checked_and_shot),
    Achievement("informant", found_two_enemies, is_title=True),
    Achievement("field_surgeon", rescued_twice, is_title=True),
    Achievement("pyrotechnician", blew_up_three, is_title=True),
    Achievement("devils_advocate", stopped_a_hanging, is_title=True),
    Achievement("professional", collected_two_fees, is_title=True),
    Achievement("big_leak", exposed_a_killer),
    Achievement("light_fingers", stole_a_hundred, is_title=True),
    Achievement("bombshell", defused_the_bomb),
    Achievement("not_so_fast", caught_a_fugitive),
    Achievement("houdini", ran_from_the_gallows, is_title=True),
    Achievement("money_well_spent", was_saved_by_an_item),
    Achievement("golden_pen", published_three_issues, is_title=True),
    Achievement("ripper", outlasted_the_town, is_title=True),
    Achievement("payday", earned_a_hundred),
)
