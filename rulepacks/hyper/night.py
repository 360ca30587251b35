"""What the steps of one night hand on to each other."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rulepacks.hyper.characters import BLOCKS, REDIRECTS, Move, character, moves_of
from rulepacks.hyper.memory import Draft, Game
from rulepacks.hyper.orders import standing_actions
from rulepacks.hyper.terms import FAILED, HOME, KILL, MINUS, NOBODY, PLUS, SUCCESS
from tgmafia.engine import Args, Order, Remark, Seat, Value

BLOCKED, KNOTTED, GONE = "blocked", "knotted", "gone"
GUARDED, WARDED, SHIELDED, IMMUNE = "guarded", "warded", "shielded", "immune"


@dataclass(eq=False)
class Deed:
    """One ordered action on its way through the night."""

    seat: Seat
    move: Move
    args: Args
    immunities: tuple[str, ...]
    is_own: bool
    """He sent it himself, so he knows its arguments. A trait's or a puppet's are kept from him."""
    sent_to: Seat | None = None
    """Where a redirect has sent it."""
    failure: str | None = None
    """Why it failed, as the name of a text `fate-FAILURE`."""
    answer: Args = (SUCCESS,)
    drowned: bool = False
    """Its reply is `nezhka`."""
    is_spent: bool = True
    """It uses up its one-shot, if it is one."""

    @property
    def named(self) -> Seat | None:
        return self.args[0] if self.args and isinstance(self.args[0], int) else None

    @property
    def target(self) -> Seat:
        """Where it lands. An action that names nobody stays with its sender."""
        return self.sent_to or self.named or self.seat

    @property
    def can_be_redirected(self) -> bool:
        return self.named is not None and self.move.step >= 4 and REDIRECTS not in self.immunities

    @property
    def set_out(self) -> bool:
        return self.failure not in (BLOCKED, KNOTTED, GONE)

    @property
    def visits(self) -> bool:
        """H8."""
        return self.set_out and self.target != self.seat and self.move.type != HOME

    @property
    def is_answered(self) -> bool:
        return not self.failure and not self.drowned

    @property
    def reply(self) -> Args:
        """H7."""
        if self.drowned:
            return ("nezhka",)
        return (FAILED,) if self.failure else self.answer


class Night:
    def __init__(self, draft: Draft, *, without_puppet: bool = False) -> None:
        self.draft = draft
        self.dusk = draft.game
        """The game as the night began."""
        self.without_puppet = without_puppet
        self.deeds: list[Deed] = []
        self.consequences: list[Remark] = []
        self.locked_down: list[Seat] = []
        self.clung_to_late: Seat | None = None
        self.blocked: set[Seat] = set()
        self.guarded: set[Seat] = set()
        self.warded: set[Seat] = set()
        self.shielded: set[Seat] = set()
        self.attracted: set[Seat] = set()
        self.hidden: set[Seat] = set()
        self.inspired: set[Seat] = set()
        self.seem_idle: set[Seat] = set()
        self.converting: list[Deed] = []
        """Actions that recruit their target by the way."""
        self.recruiters: set[Seat] = set()
        """Who has recruited someone tonight."""
        self.healed: set[Seat] = set()
        self.attacks: dict[Seat, list[Deed]] = defaultdict(list)
        """The kills that nothing has stopped so far, by victim."""
        # By seat, so that it never matters who tapped first.
        for player in self.dusk.players:
            by_day = [order for order in draft.memory.day_orders if order.seat == player.seat and not player.removed]
            for order in (*by_day, *standing_actions(self.dusk, player)):
                self.add(order, is_own=True)

    @property
    def game(self) -> Game:
        return self.draft.game

    def explain(self, kind: str, /, **values: Value | Args) -> None:
        """Hold a line of the trace back until the actions themselves, which need their replies, have been listed."""
        self.consequences.append(Remark(kind, values))

    def add(self, order: Order, *, is_own: bool = False, first: bool = False) -> None:
        player = self.dusk.player(order.seat)
        move = moves_of(player)[order.action]
        deed = Deed(order.seat, move, order.args, character(player.role).immunities(self.dusk, move), is_own)
        if not self.dusk.player(deed.target).alive and deed.named:
            deed.failure = GONE
        self.deeds.insert(0 if first else len(self.deeds), deed)

    def add_by_trait(self, order: Order, *, first: bool = False) -> None:
        self.add(order, first=first)
        self.explain("by_itself", player=order.seat, action=order.action)

    def discard(self, deeds: Iterable[Deed]) -> None:
        for deed in list(deeds):
            self.deeds.remove(deed)

    def ordered(self, *actions: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.move.id in actions]

    def deeds_of(self, seat: Seat | None) -> list[Deed]:
        return [deed for deed in self.deeds if deed.seat == seat]

    def carry_out(self, action: str) -> list[Deed]:
        """The orders for an action after step 4 that are neither stopped already nor turned away now."""
        for deed in self.ordered(action):
            deed.failure = deed.failure or self._obstacle(deed)
        return [deed for deed in self.ordered(action) if not deed.failure]

    def _obstacle(self, deed: Deed) -> str | None:
        kind, host = deed.move.type, deed.target
        if kind == MINUS and host in self.guarded:
            return GUARDED
        if kind == PLUS and host in self.warded:
            return WARDED
        if kind in (MINUS, KILL) and host in self.shielded:
            return SHIELDED
        return IMMUNE if deed.move.fails_on(self.game, self.game.player(host)) else None

    def block(self, seat: Seat, cause: str) -> None:
        """H9, for the actions after step 4. Those of step 4 are settled together with the blocks."""
        self.blocked.add(seat)
        self.explain("blocked", player=seat, cause=cause)
        for deed in self.deeds_of(seat):
            if deed.move.step > 4 and BLOCKS not in deed.immunities:
                deed.failure = deed.failure or BLOCKED

    def visited_by(self, seat: Seat | None) -> list[Seat]:
        return sorted({deed.target for deed in self.deeds_of(seat) if deed.visits})

    def guests_of(self, seat: Seat) -> list[Seat]:
        return sorted({deed.seat for deed in self.deeds if deed.visits and deed.target == seat})

    def types_of(self, seat: Seat | None) -> list[str]:
        """The types of a player's actions that a check can see. It sees none that is never sent."""
        deeds = () if seat in self.seem_idle else self.deeds_of(seat)
        return [deed.move.type for deed in deeds if deed.move.type != HOME and deed.move.phases]

    def is_staying(self, seat: Seat) -> bool:
        """Whether he is in the game after the night. It is asked after the kills."""
        player = self.game.player(seat)
        return player.alive and not player.removed


def names(seats: Iterable[Seat]) -> Args:
    return tuple(seats) or (NOBODY,)
