"""Sergey Ace, the loner: he kills, learns roles by voting, and under the ban pulls other players' strings."""

from collections.abc import Iterator
from dataclasses import replace

from rulepacks.hyper import interference
from rulepacks.hyper.characters import PLAIN_KILL, Character, Move, Trait, always, moves_with_kill
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Asking, Game, at_the_table, remember_for_the_day, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.orders import could_have_ordered
from rulepacks.hyper.terms import ACE, DAY, HOME, KILL, LONER, MINUS, PARKER, PLUS
from tgmafia.engine import Action, Intent, Kind, Order, Param, Player, Remark, Seat, anyone_alive, remark, target

READS_VOTES = Trait(ACE, "reads_votes")
RESTRAINED = Trait(ACE, "restrained")


def _puppets(asking: Asking) -> list[Seat]:
    known = asking.game.memory.known_to_ace
    return [player.seat for player in asking.game.living if player.seat in known and player.role != PARKER]


def _puppets_moves(asking: Asking) -> dict[str, Move]:
    puppet = asking.chosen[0]
    assert isinstance(puppet, int)
    return moves_with_kill(asking.game.player(puppet).role)


def _puppets_params(asking: Asking) -> list[Param]:
    """Any living player may be named: whom the puppet himself could name is his secret."""
    puppet, action = asking.chosen
    if action == KILL:
        return [target(lambda _: (seat for seat in asking.game.seats_of() if seat != puppet))]
    params = _puppets_moves(asking)[str(action)].params
    return [replace(param, choices=anyone_alive) if param.kind is Kind.PLAYER else param for param in params]


SHIELD = Move(interference.SHIELD, PLUS, 4, uses=1, takes_no_room=always, intent=Intent.HELP)
PUPPET = Move(
    "puppet",
    HOME,
    3,
    (target(_puppets, "player"), Param("action", Kind.CHOICE, _puppets_moves, then=_puppets_params)),
    when=RESTRAINED.is_off,
    takes_no_room=always,
)
BLAST = Action(
    "blast",
    (DAY,),
    when=lambda asking: asking.me.alive and asking.game.memory.today.ace_healed,
    slot="blast",
    aside=True,
)
ALIBI = Action(
    "alibi",
    (DAY,),
    when=lambda asking: asking.me.alive and RESTRAINED.is_off(asking.game),
    slot="alibi",
    intent=Intent.HELP,
)


def _reminders(game: Game, _: Player) -> Iterator[Remark]:
    if game.memory.today.ace_healed:
        yield remark("blast_ready")
    if game.phase == DAY and RESTRAINED.is_off(game):
        yield remark("hint", wording=ALIBI.id)


ROLE = Character(
    ACE,
    (LONER,),
    (PLAIN_KILL, SHIELD, PUPPET),
    (READS_VOTES, RESTRAINED),
    status=MINUS,
    day_actions=(BLAST, ALIBI),
    reminders=_reminders,
)


def pull_strings(night: Night) -> None:
    for deed in night.ordered(PUPPET.id):
        order = Order(deed.target, str(deed.args[1]), deed.args[2:])
        if not could_have_ordered(night.dusk, order):
            deed.failure = "impossible"
        elif night.without_puppet:
            deed.failure = "backfired"
        else:
            # What is never sent cannot be replaced.
            night.discard(own for own in night.deeds_of(order.seat) if own.move.phases)
            night.add(order)
            night.draft.tell(order.seat, "puppeted")


def is_blocked(night: Night) -> bool:
    return seat_of(night.game, ACE) in night.blocked


def wake(night: Night) -> None:
    """A shield lasts into the day, and a heal arms the blast."""
    draft, ace = night.draft, seat_of(night.game, ACE)
    if ace in night.shielded:
        remember_for_the_day(draft, spared=(*draft.memory.today.spared, ace))
    if ace in night.healed:
        remember_for_the_day(draft, ace_healed=True)
        draft.tell(ace, "healed")


def plead_alibi(day: Day) -> None:
    if day.hangs(ACE) and day.game.orders_for(ALIBI.id):
        day.reprieve(ALIBI.id)


def blast(day: Day) -> None:
    game, ace = day.game, at_the_table(day.game, ACE)
    if not ace or not game.memory.today.ace_healed or not (day.hangs(ACE) or game.orders_for(BLAST.id)):
        return
    victim = day.votes.get(ace)
    if victim is None and day.hangs(ACE):
        victim = next((seat for seat in reversed(game.memory.today.accusers) if not game.player(seat).removed), None)
    day.blasted = [ace, victim] if victim and not game.player(victim).removed else [ace]


def learn_role(day: Day) -> None:
    """T1."""
    ace = seat_of(day.game, ACE)
    if ace in day.votes and READS_VOTES.holds(day.game):
        seat = day.votes[ace]
        day.draft.remember(known_to_ace=tuple(sorted({*day.game.memory.known_to_ace, seat})))
        day.draft.tell(ace, "role", player=seat, role=day.game.player(seat).role)
