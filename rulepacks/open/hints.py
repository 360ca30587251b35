"""What computer players make of a role's parts, and of answers that name no side."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from rulepacks.open import identity
from rulepacks.open.ending import is_lone_killer
from rulepacks.open.interference import BLOCK, JAIL
from rulepacks.open.parts import gallows, questions, turning
from rulepacks.open.parts.attacks import PROTECT
from rulepacks.open.terms import ALONE, CULT, MAFIA, NIGHT, TOWN, Game
from tgmafia.engine import Clue, Fact, Order, Role, RoleDesign

_KILLERS = (MAFIA, ALONE)
_BENT_RESULTS = {"guilty": (MAFIA,), "innocent": (TOWN,), "inverted": (MAFIA, TOWN)}
_IF_QUIET = {PROTECT.id: ((TOWN,), 0.7), BLOCK.id: (_KILLERS, 0.6), JAIL.id: (_KILLERS, 0.25)}
_AN_ALIBI = 0.35
_RECRUITS_A_NIGHT = 0.6


def with_hints(role: Role, designs: Mapping[str, RoleDesign]) -> Role:
    design, face = designs[role.id], identity.face_of(designs, role.id)
    traits = design.traits
    false_results = (
        *([str(traits[questions.SEEMS.id])] if traits.get(questions.SEEMS.id, design.side) != design.side else []),
        *_BENT_RESULTS.get(str(traits.get(questions.SANITY.id)), ()),
        *([MAFIA] if questions.FRAME.id in design.abilities else []),
        *([TOWN] if questions.COVER.id in design.abilities else []),
    )
    return replace(
        role,
        must_act=is_lone_killer(design),
        may_become=(str(traits[turning.HEIR.id]),) if turning.HEIR.id in traits else (),
        false_results=false_results,
        believes=face if face != role.id else None,
        wants_to_hang=gallows.JESTER.id in traits,
    )


def from_answers(told: Sequence[Fact]) -> Iterator[Clue]:
    """Whoever visited a victim is likely his killer, and whoever has a gun is likely no townsman."""
    victims = {fact.values["player"] for fact in told if fact.kind == "out"}
    for fact in told:
        match fact.kind, fact.values:
            case "went", {"player": int(player), "hosts": tuple(hosts)} if victims.intersection(hosts):
                yield Clue(player, _KILLERS, certainty=0.9)
            case "went", {"player": int(player), "hosts": ()} if victims:
                yield Clue(player, (TOWN,), certainty=_AN_ALIBI, is_alibi=True)
            case "visitors", {"player": player, "visitors": tuple(visitors)} if player in victims:
                sure = 0.9 if len(visitors) == 1 else 0.5
                yield from (Clue(seat, _KILLERS, certainty=sure) for seat in visitors if isinstance(seat, int))
            case "armed", {"player": int(player), "answer": answer}:
                yield Clue(player, (MAFIA,) if answer == "yes" else (TOWN,), certainty=0.8)
            case "same", {"first": int(first), "second": int(second), "answer": answer}:
                # Most players are townsmen, so two who are alike most likely are.
                sides, sure = ((TOWN,), 0.7) if answer == "yes" else (_KILLERS, 0.35)
                yield from (Clue(seat, sides, certainty=sure) for seat in (first, second))


def from_the_dawn(told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
    """After a quiet night, whom he protected was likely attacked, and whom he stopped was likely the attacker."""
    is_quiet = any(fact.kind == "quiet_night" for fact in told)
    for order in sent:
        if is_quiet and order.action in _IF_QUIET:
            sides, certainty = _IF_QUIET[order.action]
            yield Clue(order.target, sides, certainty=certainty)
        elif order.action in (BLOCK.id, JAIL.id) and any(fact.kind == "out" for fact in told):
            yield Clue(order.target, (TOWN,), certainty=_AN_ALIBI, is_alibi=True)


def recruits(game: Game, recruiters: Collection[str]) -> dict[str, int]:
    """By the nights that have passed. Once the recruiter is shown to be out, half of them are taken to be his."""
    nights = game.round - (game.phase == NIGHT)
    is_over = any(role in recruiters for role in game.memory.shown.values())
    joined = round(nights * _RECRUITS_A_NIGHT / (2 if is_over else 1))
    return {CULT: joined} if joined else {}
