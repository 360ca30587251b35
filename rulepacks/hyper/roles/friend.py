"""Friend: he asks what a role can do, can lock down the leaders, and gives up on the town if nobody answers."""

from collections.abc import Iterator

from rulepacks.hyper.characters import Character, Move, Trait, a_player, always, moves_of
from rulepacks.hyper.memory import Asking, Draft, Game, at_the_table, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.roles import fox, gaff
from rulepacks.hyper.terms import (
    CULT,
    ELUSIVE,
    FRIEND,
    INFO,
    KILL,
    LEADERS,
    MAFIA,
    MINUS,
    NEUTRAL,
    NIGHT,
    NO,
    PLUS,
    ROOMS,
    TOWN,
    TYPES,
    YES,
    yes_or_no,
)
from tgmafia.engine import Intent, Kind, Order, Param, Player, Remark, remark

REBUFFS_GAFF = Trait(FRIEND, "rebuffs_gaff")
SEES_FOX = Trait(FRIEND, "sees_fox")
NO_KILL_PROBE = Trait(FRIEND, "no_kill_probe")
LOSES_HEART = Trait(FRIEND, "loses_heart")
LATE_RECRUIT = Trait(FRIEND, "late_recruit")
LOYAL = Trait(FRIEND, "loyal")


def _types(asking: Asking) -> list[str]:
    """T3."""
    return [kind for kind in TYPES if kind != KILL or NO_KILL_PROBE.is_off(asking.game)]


def _may_lock_down(game: Game) -> bool:
    """T6."""
    return LOYAL.is_off(game) or not any(game.seats_of(role=FRIEND, side=side) for side in ROOMS)


# `order_lockdown` gives the order and `extra_room` takes its room, so sending it changes nothing.
LOCKDOWN = Move("lockdown", MINUS, 3, uses=1, when=_may_lock_down, takes_no_room=always, aside=True)
PROBE = Move(
    "probe", INFO, 8, (*a_player(), Param("type", Kind.CHOICE, _types)), answers=(YES, NO), intent=Intent.INVESTIGATE
)
RECHARGE = Move("recharge", PLUS, 10, takes_no_room=always)


def _is_due(game: Game) -> bool:
    friend = at_the_table(game, FRIEND)
    return friend is not None and LOCKDOWN.is_left_to(game.player(friend)) and _may_lock_down(game)


def _has_room_for(game: Game, move: Move) -> bool:
    return move is LOCKDOWN or not _is_due(game) or game.memory.hasted == seat_of(game, FRIEND)


def has_lost_heart(player: Player) -> bool:
    return player.role == FRIEND and player.side == NEUTRAL


def _resists(game: Game, _: str) -> bool:
    """T5, and what T4 has left."""
    return (game.round <= 2 and LATE_RECRUIT.holds(game)) or any(map(has_lost_heart, game.players))


def _reminders(game: Game, _: Player) -> Iterator[Remark]:
    if game.phase == NIGHT and _is_due(game):
        yield remark("lockdown_due")


ROLE = Character(
    FRIEND,
    (TOWN, MAFIA, CULT, NEUTRAL),
    (LOCKDOWN, PROBE, RECHARGE),
    (REBUFFS_GAFF, SEES_FOX, NO_KILL_PROBE, LOSES_HEART, LATE_RECRUIT, LOYAL),
    extra_room=lambda game: -_is_due(game),
    has_room_for=_has_room_for,
    resists=_resists,
    reminders=_reminders,
)


def begin_spent(draft: Draft) -> None:
    if friend := seat_of(draft.game, FRIEND):
        draft.spend(friend, LOCKDOWN.id)


def order_lockdown(night: Night) -> None:
    night.discard(night.ordered(LOCKDOWN.id))
    if (friend := seat_of(night.game, FRIEND)) and _is_due(night.game):
        night.add_by_trait(Order(friend, LOCKDOWN.id), first=True)


def lock_down(night: Night) -> None:
    if night.ordered(LOCKDOWN.id):
        night.locked_down = [player.seat for player in night.game.living if player.role in (*LEADERS, ELUSIVE)]


def heal_himself(night: Night) -> None:
    night.healed |= {deed.seat for deed in night.ordered(LOCKDOWN.id)}


def rebuff_gaff(night: Night) -> None:
    """T1."""
    for deed in night.ordered(gaff.BOOST.id):
        if deed.set_out and deed.target == seat_of(night.game, FRIEND) and REBUFFS_GAFF.holds(night.game):
            night.block(deed.seat, "rebuff")


def probe(night: Night) -> None:
    dusk = night.dusk
    for deed in night.carry_out(PROBE.id):
        player = dusk.player(deed.target)
        listed = (move for move in moves_of(player).values() if player.role != ELUSIVE or move.when(dusk))
        is_fooled = fox.fools(night, deed) and SEES_FOX.is_off(dusk)
        deed.answer = (yes_or_no(any(move.type == deed.args[1] for move in listed) != is_fooled),)


def recharge(night: Night) -> None:
    for deed in night.carry_out(RECHARGE.id):
        night.draft.restore(deed.seat, LOCKDOWN.id)


def lose_heart(night: Night) -> None:
    """T4."""
    draft, game = night.draft, night.game
    friend = next((deed.seat for deed in night.ordered(PROBE.id) if not deed.is_answered), None)
    if friend is None or game.player(friend).side != TOWN:
        return
    earlier = game.memory.unanswered_probes
    draft.remember(unanswered_probes=(*earlier, game.round))
    if (game.round - 1 in earlier or len(earlier) >= 2) and LOSES_HEART.holds(game):
        draft.set_side(friend, NEUTRAL)
        draft.tell(friend, "recruited", side=NEUTRAL)
        night.explain("lost_heart", player=friend)
