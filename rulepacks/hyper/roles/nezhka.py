"""Nezhka: whoever comes near her hears nothing but her name."""

from collections.abc import Iterator
from functools import partial

from rulepacks.hyper import quarrel
from rulepacks.hyper.characters import Character, Move, Trait, a_player, nameable, never
from rulepacks.hyper.memory import Game, at_the_table, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.orders import standing_actions
from rulepacks.hyper.roles import fox
from rulepacks.hyper.terms import CULT, HOME, MAFIA, MINUS, NEZHKA, NIGHT, TOWN
from tgmafia.engine import Asking, Intent, Order, Player, Remark, remark

DAZZLING = Trait(NEZHKA, "dazzling")
RESTLESS = Trait(NEZHKA, "restless")

ATTRACT = Move("attract", MINUS, 6, a_player(oneself=never), intent=Intent.HINDER)
HIDE = Move("hide", HOME, 6, uses=1)


def _reminders(game: Game, player: Player) -> Iterator[Remark]:
    if game.phase == NIGHT and RESTLESS.holds(game) and not standing_actions(game, player):
        yield remark("idle", wording=NEZHKA)


ROLE = Character(
    NEZHKA,
    (TOWN, CULT, MAFIA),
    (ATTRACT, HIDE),
    (DAZZLING, RESTLESS, quarrel.QUARREL[NEZHKA], quarrel.APART[NEZHKA]),
    resists=partial(quarrel.keeps_apart, NEZHKA),
    reminders=_reminders,
)


def order_attract(night: Night) -> None:
    """T2."""
    game, nezhka = night.game, at_the_table(night.game, NEZHKA)
    if not nezhka or night.deeds_of(nezhka) or RESTLESS.is_off(game):
        return
    if choices := nameable(Asking(game, game.player(nezhka)), oneself=False):
        night.add_by_trait(Order(nezhka, ATTRACT.id, (game.lot(ATTRACT.id).pick(choices),)))


def attract(night: Night) -> None:
    night.attracted = {deed.target for deed in night.carry_out(ATTRACT.id)}


def hide(night: Night) -> None:
    night.hidden = {deed.seat for deed in night.carry_out(HIDE.id)}


def drown_replies(night: Night) -> None:
    """`attract`, and T1."""
    nezhka = seat_of(night.game, NEZHKA)
    near_her = {nezhka, *(deed.named for deed in night.deeds_of(nezhka))} if DAZZLING.holds(night.game) else set()
    for deed in night.deeds:
        is_dazzled = deed.visits and deed.target in near_her and deed.seat != nezhka and deed.move is not fox.PULSE
        deed.drowned = is_dazzled or deed.seat in night.attracted
