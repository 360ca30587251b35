"""A game with chosen roles, in which a test gives some orders and asks computer players for the rest."""

from collections import Counter

from tgmafia.engine import ClosePhase, Give, Lot, Seating, ballot_orders, start, step
from tgmafia.packs import load_pack
from tgmafia.players import History, choose_orders, view_of

TRIES = 30


class Scene:
    def __init__(self, pack, roles, *, humans=(), **options):
        self.pack, self.humans = load_pack(pack), humans
        cast = roles.split()
        self.history = History(self.pack, casts=[cast])
        done = start(self.pack, "0", [Seating(str(seat), role, 100) for seat, role in enumerate(cast, 1)], options)
        self.game = done.game
        self.history.add(ClosePhase(), done.facts)

    def apply(self, given):
        done = step(self.pack, self.game, given)
        is_vote = ballot_orders(self.pack, done.game) != ballot_orders(self.pack, self.game)
        self.history.add(given, done.facts, in_the_open=is_vote, phase=self.game.phase)
        self.game = done.game

    def give(self, seat, action, *args):
        self.apply(Give(seat, action, args))

    def skip_to(self, phase):
        self.apply(ClosePhase())
        while self.game.phase != phase:
            self.apply(ClosePhase())

    def hang(self, seat, *voters):
        for voter in voters:
            self.give(voter, "vote", seat)
        self.skip_to("trial")
        for voter in voters:
            self.give(voter, "verdict", "yes")
        self.skip_to("night")

    def view(self, seat):
        return view_of(self.pack, self.game, seat, self.history, self.humans)

    def orders(self, seat, seed=0):
        view = self.view(seat)
        return choose_orders(view, Lot(seed)) if view else []

    def choices(self, seat):
        """How often he gives each order, as (action, *args), over many seeds."""
        return Counter((order.action, *order.args) for seed in range(TRIES) for order in self.orders(seat, seed))

    def targets(self, seat):
        return {choice[1] for choice in self.choices(seat)}
