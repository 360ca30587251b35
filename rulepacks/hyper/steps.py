"""The order in which everything happens."""

from rulepacks.hyper import day, interference, killing, notes, quarrel, recruitment, replies
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Daylight, Draft
from rulepacks.hyper.night import Night
from rulepacks.hyper.roles import (
    ace,
    annoushka,
    elusive,
    emilia,
    enzo,
    fox,
    friend,
    gaff,
    madlena,
    nezhka,
    parker,
    reddi,
    saf,
    salvia,
    trium,
    uranium,
)

# fmt: off
DUSK_STEPS = (
    parker.hand_in_orders,
    # 1
    parker.ban, annoushka.shrug_off_ban,
    # 2
    parker.haste, enzo.replenish,
)

NIGHT_STEPS = (
    # The orders that nobody has to send.
    friend.order_lockdown, nezhka.order_attract, enzo.order_leave, madlena.order_shadow,
    # 3
    ace.pull_strings, friend.lock_down,
    # 4
    interference.resolve,
    # 5
    quarrel.cling_late,
    # 6
    friend.rebuff_gaff, saf.mark, nezhka.attract, nezhka.hide, gaff.boost, gaff.pardon, uranium.inspire,
    enzo.stay_if_blocked,
    # 7
    salvia.heed_saf, recruitment.resolve, uranium.note_recruit,
    # 8
    saf.talk, reddi.check, annoushka.answer_ward, elusive.search, fox.knock, fox.ask, madlena.follow, madlena.shadow,
    enzo.watch, trium.verify, friend.probe,
    # 9
    killing.heal, salvia.retreat, friend.heal_himself, madlena.shrug_off_heals, uranium.deny_heals,
    # 10
    killing.strike, elusive.survive_night, fox.survive_night, saf.survive_mafia, killing.bury, reddi.regret,
    enzo.leave, replies.spend_one_shots, madlena.restore, friend.recharge, fox.take_pulse, nezhka.drown_replies,
    salvia.repent, friend.lose_heart,
    # The morning.
    replies.send, replies.explain, replies.note_who_ordered, saf.learn_balance, saf.linger, reddi.learn_statuses,
    annoushka.recognise_ace, ace.wake, fox.learn_guests, madlena.learn_types, trium.keep_records,
    notes.keep_true_notes, notes.publish, trium.print_answers,
)

DAY_STEPS = (
    annoushka.weigh_vote, gaff.weigh_votes, reddi.lose_vote, day.count_votes,
    ace.plead_alibi, elusive.escape_noose, ace.blast, fox.escape_noose,
    day.depart,
    ace.learn_role, saf.linger_after_blast, emilia.protest, gaff.note_sway,
)
# fmt: on


def fall_dusk(draft: Draft) -> None:
    living = draft.game.seats_of()
    fresh_graves = len(living) < len(draft.memory.alive_at_dusk)
    draft.remember(banned=(), hasted=None, today=Daylight(), alive_at_dusk=living, fresh_graves=fresh_graves)
    for dusk_step in DUSK_STEPS:
        dusk_step(draft)


def resolve_night(draft: Draft) -> None:
    # Whether Ace ends up blocked may hang on his own puppet, so such a night is first tried on a copy.
    backfires = bool(draft.game.orders_for(ace.PUPPET.id)) and ace.is_blocked(_play(Night(Draft(draft.game))))
    _play(Night(draft, without_puppet=backfires))


def _play(night: Night) -> Night:
    for night_step in NIGHT_STEPS:
        night_step(night)
    return night


def resolve_day(draft: Draft) -> None:
    close = Day(draft)
    for day_step in DAY_STEPS:
        day_step(close)
