"""What play earns. It is only noted until the game ends, so that no balance betrays a role."""

from enum import Enum

from rulepacks.cattani.terms import INDEPENDENT, MAFIA, MANIAC, TOWN, Draft, Game
from tgmafia.engine import Number, Seat

_ENEMIES = {TOWN: (MAFIA, MANIAC), MAFIA: (TOWN, MANIAC), MANIAC: (TOWN, MAFIA, INDEPENDENT), INDEPENDENT: ()}


class Merit(Enum):
    ACCUSATION = "accusation", 10
    VERDICT = "verdict", 5
    CONVICTION = "conviction", 10
    DISCOVERY = "discovery", 10
    KILL = "kill", 10
    RESCUE = "rescue", 20
    CATCH = "catch", 20
    DISTRACTION = "distraction", 10
    DEFENCE = "defence", 40
    WIN = "win", 30

    def __init__(self, word: str, points: int) -> None:
        self.word = word
        self.points = points


def is_enemy(game: Game, seat: Seat, other: Seat) -> bool:
    """Whether `other` is an enemy of `seat`. It need not hold the other way round."""
    return game.player(other).side in _ENEMIES[game.player(seat).side]


def earn(draft: Draft, seat: Seat, merit: Merit) -> None:
    earnings = draft.memory.earnings
    draft.remember(earnings={**earnings, seat: earnings.get(seat, 0) + merit.points})
    draft.explain("earned", player=seat, amount=Number(merit.points), merit=merit.word)


def earn_against(draft: Draft, seat: Seat, other: Seat, merit: Merit) -> None:
    if is_enemy(draft.game, seat, other):
        earn(draft, seat, merit)


def pay_out(draft: Draft, winners: tuple[Seat, ...]) -> None:
    for seat in winners:
        earn(draft, seat, Merit.WIN)
    for seat, amount in sorted(draft.memory.earnings.items()):
        if draft.game.player(seat).forfeits:
            draft.explain("forfeited", player=seat, amount=Number(amount))
        else:
            draft.pay(seat, amount, "earnings")
            draft.tell(seat, "earned", amount=Number(amount))
