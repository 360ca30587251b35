"""What the casts that may be in play tell everyone, before a word is said."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from tgmafia.engine import Intent, Pack, Role
from tgmafia.players.odds import Lineups

Casts = tuple[tuple[str, ...], ...]

# How much a role matters to its side, by the best of its moves.
_POWER = {Intent.INVESTIGATE: 1.0, Intent.HARM: 0.8, Intent.HELP: 0.7, Intent.HINDER: 0.5, None: 0.3}
_MOST_DOUBT = 0.8
_A_BLOC = 6


class Deck:
    """A role counts as the one that its holder believes he has, since that is what he acts on and claims."""

    def __init__(self, pack: Pack[Any], true_casts: Casts) -> None:
        self.faces = {role.id: role.believes for role in pack.roles if role.believes}
        casts = [[pack.role(self.faces.get(role, role)) for role in sorted(cast)] for cast in true_casts]
        self.size = len(casts[0])
        self._note_sides(pack, [role for cast in casts for role in cast])
        self._note_roles(pack, casts)
        self.doubt = self._doubts(pack, [pack.role(role) for cast in true_casts for role in cast])
        """For each side, the chance that a check shows it for a player of another."""
        by_side = [[[role.id for role in cast if role.side == side] for side in self.sides] for cast in casts]
        self.lineups = Lineups.of(by_side, self.heirs)

    def _note_sides(self, pack: Pack[Any], dealt: list[Role]) -> None:
        seats = Counter(role.side for role in dealt)
        self.sides = tuple(side for side, _ in seats.most_common())
        self.number = {side: number for number, side in enumerate(self.sides)}
        self.shares = {side: count / len(dealt) for side, count in seats.items()}
        self.neutral_sides = pack.neutral_sides
        # Between sides of one size, those who can act as a team are the ones who hide.
        teams = {role.side for role in dealt if any(action.team for action in role.actions)}
        hostile = sorted(set(self.sides).difference(self.neutral_sides), key=self.sides.index)
        self.majority = min(hostile, key=lambda side: (-seats[side], side in teams), default="")
        self.rival = next((side for side in hostile if side != self.majority), "")
        self.gang = round(self.shares.get(self.rival, 0) * self.size)
        """How many the rival is dealt."""
        self.is_a_bloc = self.gang >= _A_BLOC
        """Whether they are enough to carry votes, and so vote together and keep no distance."""
        self.ballots = {action.id: action for action in pack.ballot_actions}
        self.hiding = set(hostile).difference([self.majority]) if self.ballots else set()
        """The sides that have to pass for the majority."""
        self.hostility = {own: tuple(self._hostility(own, side) for side in self.sides) for own in self.sides}
        """For each side: -1 toward itself, 1 toward an enemy, and 0 where either is neutral."""

    def _note_roles(self, pack: Pack[Any], casts: list[list[Role]]) -> None:
        counts = [Counter(role.id for role in cast) for cast in casts]
        dealt, named = {role.id: role for cast in casts for role in cast}, {role.id for role in pack.roles}
        self.wildcards = {role.side: role.id for role in dealt.values() if role.id not in named}
        """A card that stands for any role of its side."""
        self.roles = {
            role.id: role
            for role in pack.roles
            if role.id in dealt or (role.side in self.wildcards and not role.believes)
        }
        """Those that may have been dealt."""
        self.most = {role: max(1, *(count[role] for count in counts)) for role in self.roles}
        self.least = {role: min(count[role] for count in counts) for role in self.roles}
        self.power = {role.id: _power(role) for role in pack.roles}
        self.want_to_hang = {role.id for role in self.roles.values() if role.wants_to_hang}
        townsfolk = [role for role in self.roles.values() if role.side == self.majority]
        self.sleuths = _with(Intent.INVESTIGATE, townsfolk)
        self.protectors = _with(Intent.HELP, townsfolk)
        common = [role.id for role in townsfolk if not self.power[role.id] and self.most[role.id] > 1]
        self.plain = max(common, key=self.most.__getitem__, default=None)
        """The role that anyone can claim at no risk."""
        self.special = [role.id for role in townsfolk if role.id != self.plain]
        self.heirs: dict[str, list[str]] = {}
        for role in dealt.values():
            for inherited in role.may_become:
                self.heirs.setdefault(inherited, []).append(role.id)

    def _doubts(self, pack: Pack[Any], dealt: list[Role]) -> dict[str, float]:
        misleading: dict[str, float] = defaultdict(float)
        for card in dealt:
            is_wild = card.id == self.wildcards.get(card.side)
            roles = [role for role in pack.roles if role.side == card.side] if is_wild else [card]
            for role in roles:
                for side in role.false_results:
                    misleading[side] += 1 / len(roles)
        others = {side: sum(role.side != side for role in dealt) or 1 for side in self.sides}
        return {side: min(misleading[side] / others[side], _MOST_DOUBT) for side in self.sides}

    def _hostility(self, own: str, side: str) -> float:
        if side in self.neutral_sides or own in self.neutral_sides:
            return 0.0
        return -1.0 if side == own else 1.0


@lru_cache(maxsize=64)
def deck_of(pack: Pack[Any], casts: Casts) -> Deck:
    return Deck(pack, casts)


def _with(intent: Intent, roles: Iterable[Role]) -> tuple[str, ...]:
    return tuple(role.id for role in roles if any(action.intent is intent for action in role.actions))


def _power(role: Role) -> float:
    return max((1.0 if action.team else _POWER[action.intent] for action in role.actions), default=0.0)
