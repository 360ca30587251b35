"""The mafiosi shoot in turn, and have one bomb between them. Their allies see the shooter's pick."""

from rulepacks.cattani.earnings import Merit, earn_against
from rulepacks.cattani.night import Night, night_action
from rulepacks.cattani.rooms import MAFTOWN
from rulepacks.cattani.terms import MAFIA, MAFIOSO, Asking, Draft
from tgmafia.engine import Chance, Intent, Number, Order, Seat, visitors

BLAST_HEAL_CHANCE = Chance("blast_heal_chance", 0.5)


def _outsiders(asking: Asking) -> list[Seat]:
    return [player.seat for player in asking.game.living if player.side != MAFIA]


def _has_the_turn(asking: Asking) -> bool:
    return asking.me.alive and asking.me.seat == asking.game.memory.shooter


def _has_the_bomb(asking: Asking) -> bool:
    return _has_the_turn(asking) and not asking.game.memory.bomb_spent


KILL = night_action("kill", Intent.HARM, _outsiders, when=_has_the_turn, team=MAFTOWN)
BOMB = night_action("bomb", Intent.HARM, _outsiders, when=_has_the_bomb, team=MAFTOWN)


def pass_the_turn(draft: Draft) -> None:
    game = draft.game
    if mafiosi := game.seats_of(role=MAFIOSO):
        shooter = next((seat for seat in mafiosi if seat > game.memory.shooter), mafiosi[0])
        draft.remember(shooter=shooter)
        draft.tell(game.seats_of(side=MAFIA), "turn", player=shooter, night=Number(game.round))


def detonate(night: Night) -> None:
    draft = night.draft
    for order in night.orders(BOMB):
        draft.remember(bomb_spent=True)
        night.kill(order, order.target, "bomb")
        draft.explain("bombed", player=order.seat, target=order.target)
        earn_against(draft, order.seat, order.target, Merit.KILL)
        for seat in visitors(night.deeds, order.target):
            if seat != order.seat:
                _hit_bystander(night, order, seat)


def _hit_bystander(night: Night, bomb: Order, seat: Seat) -> None:
    draft = night.draft
    if seat != night.patient:
        night.kill(bomb, seat, "blast")
        draft.explain("blast", player=seat)
    elif draft.game.lot("blast").chance(BLAST_HEAL_CHANCE.of(draft.game)):
        night.patient_was_spared = True
        draft.explain("blast", wording="lucky", player=seat)
    else:
        night.kill(bomb, seat, "blast")
        draft.explain("blast", wording="unlucky", player=seat)
