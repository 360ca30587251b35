"""What the steps of one turn hand on to each other, and the ways in which a move takes effect."""

from collections.abc import Sequence

from rulepacks.mayor.chronicle import Chronicle
from rulepacks.mayor.shifts import SHIFTS, Step, is_ghost
from rulepacks.mayor.terms import Draft, Game, has_armour
from tgmafia.engine import Order, Seat


class Turn:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.shift = SHIFTS[draft.game.phase]
        self.chronicle = Chronicle()
        self.stopped: set[Seat] = set()
        """Who has lost this turn's move to a stop made in it."""
        self.stopped_for_next: set[Seat] = set()
        self.pardon: Order | None = None
        """The pardon that is in force."""
        self.pardon_was_needed = False
        self.guest: Seat | None = None
        """The enemy team member who is with the bouncer."""
        self.medicine: Order | None = None
        """The doctor's order, unless his kit holds the poison."""
        self.medicine_was_needed = False
        self.killers: dict[Seat, Seat | None] = {}
        """Who has gone out, earliest first, and by whose hand."""

    @property
    def game(self) -> Game:
        return self.draft.game

    def sent(self, step: Step) -> list[Order]:
        """The orders of the loner who began the turn with this step, whatever has become of him."""
        seats = self.draft.before.seats_of(role=self.shift.movers[step])
        return sorted((order for order in self.game.orders if order.seat in seats), key=lambda order: order.action)

    def moves(self, step: Step) -> list[Order]:
        """Those of his orders that he gets to carry out."""
        return [order for order in self.sent(step) if self._begin(order)]

    def can_move(self, seat: Seat) -> bool:
        return self.game.player(seat).alive and seat not in self.stopped

    def trace(self, order: Order, fate: str) -> None:
        self.draft.explain("move", wording=fate, player=order.seat, action=order.action, target=order.target)

    def attempt(self, target: Seat) -> bool:
        """Whether something that medicine can undo gets through. Medicine meets it even where armour would."""
        if self.medicine and self.medicine.target == target and self.can_move(self.medicine.seat):
            self.medicine_was_needed = True
            self.draft.explain("foiled", wording="medicine", player=target)
            return False
        return self.reaches(target)

    def reaches(self, target: Seat) -> bool:
        """Whether something that medicine cannot undo gets through."""
        if not self.game.player(target).alive:
            self.draft.explain("foiled", wording="out", player=target)
            return False
        if has_armour(self.game, target):
            self.draft.explain("foiled", wording="armour", player=target)
            return False
        return True

    def put_out(self, seat: Seat, killer: Seat | None = None) -> None:
        self.killers[seat] = killer
        self.draft.put_out(seat)
        self.draft.explain("out", player=seat)

    def reveal(self, step: Step, action_id: str, target: Seat, movers: Sequence[Seat]) -> None:
        """The movers learn the target's role, and may not repeat the move. The report gives the role alone."""
        role = self.game.player(target).role
        self.draft.tell(movers, "role", player=target, role=role)
        for seat in movers:
            self.draft.bar(seat, action_id, [target])
        self.chronicle.report(step, role)

    def effective(self, step: Step, order: Order, team: Sequence[Seat] = ()) -> None:
        self.reveal(step, order.action, order.target, team or [order.seat])
        self.chronicle.add_story(step, order.text)

    def ineffective(self, step: Step, story: str) -> None:
        self.chronicle.report(step)
        self.chronicle.add_story(step, story)

    def in_vain(self, order: Order, wording: str) -> None:
        """Say that a move came to nothing. The mover could tell as much from the report and from his own news."""
        self.draft.tell(order.seat, "in_vain", wording=wording)

    def tell_the_fallen(self) -> None:
        """A loner who went out with his move unmade hears that, but not whether he was stopped first."""
        for step in self.shift.movers:
            for order in self.sent(step)[:1]:
                if is_ghost(self.game.player(order.seat)) and not self.chronicle.has_report(step):
                    self.in_vain(order, "unmade")

    def _begin(self, order: Order) -> bool:
        """Whether a loner's move is made, with a line for the trace either way."""
        if self.can_move(order.seat):
            self.trace(order, "made")
            return True
        self.trace(order, "stopped" if order.seat in self.stopped else "out")
        return False
