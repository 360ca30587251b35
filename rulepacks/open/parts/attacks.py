"""Attacks, and all that they meet on their way: O13."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulepacks.open.hints import Dawn
from rulepacks.open.interference import JAIL
from rulepacks.open.night import Ability, Night
from rulepacks.open.terms import GOON, MOST, TOWN, trait
from tgmafia.engine import Clue, Flag, Intent, Seat, Whole


def _guess_of_the_protected(seat: Seat, dawn: Dawn) -> Iterator[Clue]:
    """After a quiet night, he was likely attacked."""
    if dawn.is_quiet:
        yield Clue(seat, (TOWN,), certainty=0.7)


KILL = Ability("kill", Intent.HARM, is_attack=True, is_deadly=True)
"""The mafia's, and no role's."""
SHOOT = Ability("shoot", Intent.HARM, is_attack=True, is_deadly=True)
PROTECT = Ability("protect", Intent.HELP, guess=_guess_of_the_protected)
GUARD = Ability("guard", Intent.HELP)

AMBUSH = Flag("ambush", default=False)
UNSTOPPABLE = Flag("unstoppable", default=False)
MACHO = Flag("macho", default=False)
ARMOUR = Whole("armour", 0, 0, MOST)
LUCKY = Flag("lucky", default=False)
CURSED = Flag("cursed", default=False)
BOMB = Flag("bomb", default=False)


@dataclass
class Attack:
    attacker: Seat
    victim: Seat
    is_mafias: bool = False


def land_attacks(night: Night) -> None:
    attacks = [Attack(move.seat, move.target, move.ability is KILL) for move in night.working(KILL, SHOOT)]
    for attack in (*attacks, *_ambushes(night)):
        if night.game.player(attack.victim).removed:
            night.draft.explain("gone", player=attack.victim, by=attack.attacker)
            continue
        defences = () if trait(night.game, attack.attacker, UNSTOPPABLE) else _DEFENCES
        if not any(stops(night, attack) for stops in (*defences, _curse)):
            night.kill(attack.victim, "killed", by=attack.attacker)
            if trait(night.game, attack.victim, BOMB):
                night.kill(attack.attacker, "blown_up", by=attack.victim)


def is_protected(night: Night, seat: Seat) -> bool:
    return bool(night.senders(seat, PROTECT, JAIL)) and not trait(night.game, seat, MACHO)


def _ambushes(night: Night) -> list[Attack]:
    hosts = [each.seat for each in night.game.living if trait(night.game, each.seat, AMBUSH) and not each.removed]
    attacks = [Attack(host, guest) for host in hosts for guest in dict.fromkeys(night.senders(host)) if guest != host]
    for attack in attacks:
        night.draft.explain("ambushed", player=attack.victim, by=attack.attacker)
    return attacks


def _protection(night: Night, attack: Attack) -> bool:
    return is_protected(night, attack.victim) and _stopped(night, attack, "protected")


def _guards(night: Night, attack: Attack) -> bool:
    guards = [seat for seat in night.senders(attack.victim, GUARD) if seat != attack.victim]
    if not guards or trait(night.game, attack.victim, MACHO):
        return False
    night.draft.explain("guarded", player=attack.victim, by=guards[0])
    attack.victim = guards[0]
    return _protection(night, attack)


def _armour(night: Night, attack: Attack) -> bool:
    seat = attack.victim
    spent_at_nightfall = night.game.player(seat).spent.get(ARMOUR.id, 0)
    if spent_at_nightfall >= trait(night.game, seat, ARMOUR):
        return False
    if night.draft.game.player(seat).spent.get(ARMOUR.id, 0) == spent_at_nightfall:
        night.draft.spend(seat, ARMOUR.id)
    return _stopped(night, attack, "armour")


def _luck(night: Night, attack: Attack) -> bool:
    """One toss a night, however many attack."""
    is_lucky = trait(night.game, attack.victim, LUCKY) and night.game.lot(f"luck {attack.victim}").chance(0.5)
    return is_lucky and _stopped(night, attack, "lucky")


def _curse(night: Night, attack: Attack) -> bool:
    if not (attack.is_mafias and trait(night.game, attack.victim, CURSED)):
        return False
    night.new_roles[attack.victim] = GOON
    return _stopped(night, attack, "cursed")


def _stopped(night: Night, attack: Attack, reason: str) -> bool:
    night.draft.explain("stopped", wording=reason, player=attack.victim, by=attack.attacker)
    return True


_DEFENCES: tuple[Callable[[Night, Attack], bool], ...] = (_protection, _guards, _armour, _luck)
"""In turn. Each says whether it stops the attack."""
