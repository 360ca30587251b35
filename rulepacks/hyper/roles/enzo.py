"""Enzo: five one-shots, and if he does nothing at all he leaves the game."""

from collections.abc import Iterator
from dataclasses import replace

from rulepacks.hyper import interference, killing
from rulepacks.hyper.characters import PLAIN_KILL, Character, Move, Trait, a_player
from rulepacks.hyper.memory import Draft, Game, at_the_table, remember_for_the_day, seat_of
from rulepacks.hyper.night import Night, names
from rulepacks.hyper.orders import standing_actions
from rulepacks.hyper.roles import fox
from rulepacks.hyper.terms import CULT, ENZO, HOME, INFO, KILL, MADLENA, MAFIA, MINUS, NIGHT, NOBODY, PARKER, PLUS, TOWN
from tgmafia.engine import Intent, Order, Player, Remark, remark

REPLENISHES = Trait(ENZO, "replenishes")
SELFLESS = Trait(ENZO, "selfless")
NOT_PARKER = Trait(ENZO, "not_parker")
NOT_MADLENA = Trait(ENZO, "not_madlena")
STAYS_IF_BLOCKED = Trait(ENZO, "stays_if_blocked")
LEAVES_IF_IDLE = Trait(ENZO, "leaves_if_idle")

HEAL = Move(
    killing.HEAL, PLUS, 9, a_player(oneself=SELFLESS.is_off, not_twice_running=killing.HEAL), uses=1, intent=Intent.HELP
)
WATCH = Move(
    "watch",
    INFO,
    8,
    a_player(oneself=SELFLESS.is_off),
    uses=1,
    answers=(NOBODY,),
    lists_players=True,
    intent=Intent.INVESTIGATE,
)
BLOCK = Move(
    interference.BLOCK,
    MINUS,
    4,
    a_player(not_twice_running=interference.BLOCK),
    uses=1,
    fails_on=lambda game, player: player.role == PARKER and NOT_PARKER.holds(game),
    intent=Intent.HINDER,
)
ONE_KILL = replace(PLAIN_KILL, uses=1, fails_on=lambda game, player: player.role == MADLENA and NOT_MADLENA.holds(game))
STAY = Move("stay", HOME, 6, uses=1)
LEAVE = Move("leave", KILL, 10, aside=True)
ONE_SHOTS = (HEAL, WATCH, BLOCK, ONE_KILL, STAY)


def _reminders(game: Game, player: Player) -> Iterator[Remark]:
    if game.phase != NIGHT or LEAVES_IF_IDLE.is_off(game):
        return
    ordered = [order.action for order in standing_actions(game, player)]
    if not ordered:
        yield remark("idle", wording=ENZO)
    elif ordered == [KILL] and player.side == MAFIA and len(game.seats_of(side=MAFIA)) > 1:
        yield remark("kill_at_risk")


ROLE = Character(
    ENZO,
    (TOWN, MAFIA, CULT),
    (*ONE_SHOTS, LEAVE),
    (REPLENISHES, SELFLESS, NOT_PARKER, NOT_MADLENA, STAYS_IF_BLOCKED, LEAVES_IF_IDLE),
    must_act=True,
    reminders=_reminders,
)


def replenish(draft: Draft) -> None:
    """T1."""
    game, enzo = draft.game, at_the_table(draft.game, ENZO)
    if enzo and REPLENISHES.holds(game) and not any(move.is_left_to(game.player(enzo)) for move in ONE_SHOTS):
        draft.restore(enzo, *(move.id for move in ONE_SHOTS))
        draft.tell(enzo, "restored")


def order_leave(night: Night) -> None:
    """T6."""
    enzo = at_the_table(night.game, ENZO)
    if enzo and not night.deeds_of(enzo) and LEAVES_IF_IDLE.holds(night.game):
        night.add_by_trait(Order(enzo, LEAVE.id))


def stay_if_blocked(night: Night) -> None:
    """T5."""
    enzo = seat_of(night.game, ENZO)
    if enzo not in night.blocked or enzo in night.inspired or STAYS_IF_BLOCKED.is_off(night.game):
        return
    night.seem_idle.add(enzo)
    night.explain("stayed", player=enzo)
    for deed in night.deeds_of(enzo):
        deed.is_spent = False
    if STAY.is_left_to(night.game.player(enzo)):
        night.draft.spend(enzo, STAY.id)


def watch(night: Night) -> None:
    for deed in night.carry_out(WATCH.id):
        deed.answer = names([deed.seat] if fox.fools(night, deed) else night.guests_of(deed.target))


def leave(night: Night) -> None:
    if deeds := night.carry_out(LEAVE.id):
        remember_for_the_day(night.draft, leaving=(*night.game.memory.today.leaving, deeds[0].seat))
