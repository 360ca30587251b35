"""Whom one seat takes for a friend, and whom for an enemy."""

from tgmafia.engine import Clue, Seat
from tgmafia.players.view import SeatView

FRIEND, ENEMY = -1.0, 1.0


class Beliefs:
    def __init__(self, view: SeatView) -> None:
        self._view = view
        self.is_outsider = view.side != view.gossip.majority
        self.clues = {**view.clues, **view.gossip.shown}
        self.sides = {
            seat: clue.sides[0] for seat, clue in self.clues.items() if clue.certainty == 1 and len(clue.sides) == 1
        }
        """Of those about whom he has no doubt."""
        for seat in (*view.allies, view.seat):
            self.sides[seat] = view.side
        self.enmity = self._weigh()
        """For each of the living, from `FRIEND` to `ENEMY`."""

    def role_of(self, seat: Seat) -> str | None:
        return self.clues[seat].role if seat in self.clues else None

    def _weigh(self) -> dict[Seat, float]:
        enmity = self._guess_at_strangers()
        for seat in self._view.living:
            if seat in self.sides:
                enmity[seat] = self._towards(self.sides[seat])
            elif seat in self.clues:
                enmity[seat] = self._given(self.clues[seat], enmity[seat])
        enmity[self._view.seat] = FRIEND
        return enmity

    def _guess_at_strangers(self) -> dict[Seat, float]:
        """Share the sides that are not accounted for among the strangers, by how guilty each looks."""
        gossip = self._view.gossip
        hidden = dict(gossip.dealt)
        for side in self.sides.values():
            if hidden.get(side):
                hidden[side] -= 1
        insiders = hidden.pop(gossip.majority, 0)
        outsiders = sum(hidden.values())
        if_inside = self._towards(gossip.majority)
        if_outside = sum([self._towards(side) * count for side, count in hidden.items()]) / (outsiders or 1)
        odds = gossip.odds
        strangers = {seat: odds.get(seat, 1.0) for seat in self._view.living if seat not in self.sides}
        prior = outsiders / (insiders or 0.01) * len(strangers) / (sum(strangers.values()) or 1)
        return {seat: if_outside + (if_inside - if_outside) / (1 + prior * each) for seat, each in strangers.items()}

    def _given(self, clue: Clue, guess: float) -> float:
        said = sum(map(self._towards, clue.sides)) / len(clue.sides)
        return clue.certainty * said + (1 - clue.certainty) * guess

    def _towards(self, side: str) -> float:
        own, neutral = self._view.side, self._view.gossip.neutral_sides
        if side in neutral or own in neutral:
            return 0.0
        return FRIEND if side == own else ENEMY
