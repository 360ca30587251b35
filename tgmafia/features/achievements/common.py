"""The achievements of every pack."""

from collections import Counter

from tgmafia.engine import Achievement, Player, Record


def _winning_side(record: Record) -> list[Player]:
    """His side, if it has three or more and they won together. Loners may share a side, but not a win."""
    side = [player for player in record.end.players if player.side == record.me.side]
    winners = record.end.result.winners if record.end.result else ()
    is_team = len(side) >= 3 and all(player.seat in winners or player.forfeits for player in side)
    return side if is_team and record.has_won else []


def won(record: Record) -> bool:
    return record.has_won


def played(_: Record) -> bool:
    return True


def survived(record: Record) -> bool:
    return record.me.alive


def fell_first(record: Record) -> bool:
    return record.seat in next((phase.fallen for phase in record.phases if phase.fallen), ())


def fell_first_and_won(record: Record) -> bool:
    return fell_first(record) and record.has_won


def won_as_the_last(record: Record) -> bool:
    return [player.seat for player in _winning_side(record) if player.alive] == [record.seat]


def won_without_loss(record: Record) -> bool:
    side = _winning_side(record)
    return bool(side) and all(player.alive for player in side)


def never_voted_amiss(record: Record) -> bool:
    """Only for the largest side, since a smaller one knows its own."""
    ((largest, _),) = Counter(player.side for player in record.phases[0].players).most_common(1)
    votes = record.votes()
    is_right = all(phase.player(record.seat).side == largest != target.side for phase, target in votes)
    return is_right and len({phase.round for phase, _ in votes}) >= 3


def won_under_fire(record: Record) -> bool:
    return record.votes_against() >= 8 and record.me.alive and record.has_won


def survived_seven_rounds(record: Record) -> bool:
    return record.me.alive and record.end.round >= 7


def won_in_a_crowd(record: Record) -> bool:
    return record.has_won and len(record.end.players) >= 16


ACHIEVEMENTS = (
    Achievement("first_win", won),
    Achievement("ten_wins", won, games=10, is_title=True),
    Achievement("hundred_wins", won, games=100, is_title=True),
    Achievement("regular", played, games=50, is_title=True),
    Achievement("hat_trick", won, games=3, in_a_row=True),
    Achievement("unstoppable", won, games=7, in_a_row=True, is_title=True),
    Achievement("survivor", survived, games=9),
    Achievement("not_in_vain", fell_first_and_won),
    Achievement("lightning_rod", fell_first, games=3, in_a_row=True, is_title=True),
    Achievement("last_hope", won_as_the_last, is_title=True),
    Achievement("flawless", won_without_loss),
    Achievement("sharp_eye", never_voted_amiss, is_title=True),
    Achievement("teflon", won_under_fire),
    Achievement("marathon", survived_seven_rounds),
    Achievement("full_house", won_in_a_crowd),
)
