"""What the casts that may be in play tell everyone, before a word is said."""

from collections import Counter
from functools import lru_cache
from typing import Any

from tgmafia.engine import Intent, Pack, Role
from tgmafia.players.odds import Lineups

Casts = tuple[tuple[str, ...], ...]

# How much a role matters to its side, by the best of its moves.
_POWER = {Intent.INVESTIGATE: 1.0, Intent.HARM: 0.8, Intent.HELP: 0.7, Intent.HINDER: 0.5, None: 0.3}
_MOST_DOUBT = 0.8


class Deck:
    def __init__(self, pack: Pack[Any], casts: Casts) -> None:
        dealt = [pack.role(role) for cast in casts for role in sorted(cast)]
        self.size = len(casts[0])
        self.roles = {role.id: role for role in dealt}
        """Those that may have been dealt."""
        seats = Counter(role.side for role in dealt)
        self.sides = tuple(side for side, _ in seats.most_common())
        self.number = {side: number for number, side in enumerate(self.sides)}
        self.shares = {side: count / len(dealt) for side, count in seats.items()}
        self.neutral_sides = pack.neutral_sides
        self.majority, self.rival, *_ = (*(side for side in self.sides if side not in self.neutral_sides), "", "")
        """The two largest sides."""
        self.ballots = {action.id: action for action in pack.actions if action.on_ballot}
        self.hiding = set(self.sides).difference([self.majority, *self.neutral_sides]) if self.ballots else set()
        """The sides that have to pass for the majority."""
        self.most = {role: max(cast.count(role) for cast in casts) for role in self.roles}
        self.least = {role: min(cast.count(role) for cast in casts) for role in self.roles}
        self.power = {role.id: _power(role) for role in (*pack.roles, *dealt)}
        self.sleuths = self._with(Intent.INVESTIGATE)
        self.protectors = self._with(Intent.HELP)
        townsfolk = [role for role in self.roles if self.roles[role].side == self.majority]
        self.plain = {role for role in townsfolk if not self.power[role] and self.most[role] > 1}
        """Roles that anyone can claim at no risk."""
        self.special = [role for role in townsfolk if role not in self.plain]
        self.heirs: dict[str, list[str]] = {}
        for role in self.roles.values():
            for inherited in role.may_become:
                self.heirs.setdefault(inherited, []).append(role.id)
        self.doubt = {
            side: min(sum(side in role.false_results for role in dealt) / (len(dealt) - count or 1), _MOST_DOUBT)
            for side, count in seats.items()
        }
        """The chance that a check shows this side for a player of another."""
        by_side = [[[role for role in cast if self.roles[role].side == side] for side in self.sides] for cast in casts]
        self.lineups = Lineups.of(by_side, self.heirs)
        self.hostility = {own: tuple(self._hostility(own, side) for side in self.sides) for own in self.sides}
        """For each side: -1 toward itself, 1 toward an enemy, and 0 where either is neutral."""

    def _with(self, intent: Intent) -> tuple[str, ...]:
        """The majority's roles with such a move."""
        return tuple(
            role.id
            for role in self.roles.values()
            if role.side == self.majority and any(action.intent is intent for action in role.actions)
        )

    def _hostility(self, own: str, side: str) -> float:
        if side in self.neutral_sides or own in self.neutral_sides:
            return 0.0
        return -1.0 if side == own else 1.0


@lru_cache(maxsize=64)
def deck_of(pack: Pack[Any], casts: Casts) -> Deck:
    return Deck(pack, casts)


def _power(role: Role) -> float:
    return max((1.0 if action.team else _POWER[action.intent] for action in role.actions), default=0.0)
