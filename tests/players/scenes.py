"""A game with chosen roles, in which a test gives some orders and asks computer players for the rest."""

from collections import Counter

from tgmafia.engine import ClosePhase, Give, Lot, Seating, Statement, Topic, ballot_orders, set_up, start, step
from tgmafia.packs import load_pack
from tgmafia.players import Cue, History, Level, Occasion, choose_lines, choose_orders, speaker_view, view_of
from tgmafia.players.beliefs import beliefs_of

TRIES = 30


class Scene:
    def __init__(self, pack, roles, *, humans=(), level=Level.NORMAL, salt="", setup=None, **options):
        self.pack, self.humans, self.level = set_up(load_pack(pack), setup), humans, level
        cast = roles.split()
        self.history = History(self.pack, casts=self.pack.casts(len(cast)) if setup else [cast], salt=str(salt))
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
        return view_of(self.pack, self.game, seat, self.history, self.humans, self.level)

    def orders(self, seat, seed=0):
        view = self.view(seat)
        return choose_orders(view, Lot(seed)) if view else []

    def choices(self, seat):
        """How often he gives each order, as (action, *args), over many seeds."""
        return Counter((order.action, *order.args) for seed in range(TRIES) for order in self.orders(seat, seed))

    def targets(self, seat):
        return {choice[1] for choice in self.choices(seat)}

    def say(self, seat, topic, target=None, **identity):
        self.apply(Statement(seat, Topic(topic), target, **identity))

    def report(self, seat, role, target, side):
        self.say(seat, "claim", role=role)
        self.say(seat, "report", target, side=side)

    def lines(self, seat, occasion="floor", seed=0):
        """What he says, as (topic, target, role or side). He is taken to answer the last statement, if there is one."""
        heard = self.history.said[-1].statement if self.history.said else None
        view = speaker_view(self.pack, self.game, seat, self.history, self.humans, self.level)
        said = [line.statement for line in choose_lines(view, Cue(Occasion(occasion), heard), Lot(seed))]
        return [(each.topic, each.target, each.role or each.side) for each in said]

    def enmity(self, seat):
        return beliefs_of(self.view(seat)).enmity
