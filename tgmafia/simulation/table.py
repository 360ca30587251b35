"""A table of computer players, who are given the floor and asked for their orders much as the bot does it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from tgmafia.engine import (
    ClosePhase,
    Fact,
    Give,
    Input,
    Lot,
    Pack,
    Refusal,
    Seat,
    Seating,
    Setting,
    Statement,
    Topic,
    ballot_orders,
    has_ballot,
    has_last_words,
    sole_leader,
    start,
    step,
    tally,
)
from tgmafia.players import (
    Cue,
    History,
    Level,
    Occasion,
    choose_lines,
    choose_orders,
    random_orders,
    speaker_view,
    view_of,
)

MAX_TURNS = 500


class Table:
    def __init__(
        self,
        pack: Pack[Any],
        seed: str,
        roles: Sequence[str],
        options: Mapping[str, Setting],
        history: History,
        at_random: Collection[str] = (),
    ) -> None:
        """Whoever is on a side of `at_random` gives random orders and says nothing."""
        self.pack, self.history, self.at_random = pack, history, at_random
        self.lot = Lot(seed, "players")
        self.humans: Collection[Seat] = ()
        self.levels: Mapping[str, Level] = {}
        """By side, where it is not the normal one."""
        seating = [Seating(str(seat), role, pack.starting_wallet or 0) for seat, role in enumerate(roles, 1)]
        done = start(pack, seed, seating, options)
        self.game = done.game
        self.note(ClosePhase(), done.facts, "")
        self._order = list(self.game.seats)
        self._shuffle = Random(seed).shuffle
        self._had_the_floor = self._was_tried = 0

    @property
    def is_over(self) -> bool:
        return self.game.result is not None or self.game.turn > MAX_TURNS

    def play_phase(self) -> None:
        # A Lot would hash once for each seat.
        self._shuffle(self._order)
        self.talk()
        self.take_orders(self._order)
        if has_ballot(self.pack, self.game.phase):
            self._hear_the_leader()
        phase, done = self.game.phase, step(self.pack, self.game, ClosePhase())
        self.game = done.game
        self.note(ClosePhase(), done.facts, phase)

    def talk(self) -> None:
        pack, game, gossip = self.pack, self.game, self.history.gossip
        if not gossip.deck.hiding:
            return
        for seat in gossip.out:
            if has_last_words(pack, game, seat):
                self._speak(seat, Cue(Occasion.LAST_WORDS))
        if gossip.is_trial and gossip.accused and self._was_tried != game.round and game.player(gossip.accused).alive:
            self._was_tried = game.round
            self._speak(gossip.accused, Cue(Occasion.TRIAL))
        is_day = not pack.phase(game.phase).secret or has_ballot(pack, game.phase)
        if is_day and self._had_the_floor != game.round:
            self._had_the_floor = game.round
            for seat in self._living():
                self._speak(seat, Cue(Occasion.FLOOR))

    def take_orders(self, seats: Iterable[Seat]) -> None:
        pack, ballots = self.pack, self.history.gossip.deck.ballots
        is_open = not pack.hides_votes(self.game)
        for seat in seats:
            for order in self.orders_of(seat):
                try:
                    done = step(pack, self.game, order)
                except Refusal:
                    # The rules may object to what a form allows.
                    continue
                self.game = done.game
                self.note(order, done.facts, done.game.phase, in_the_open=is_open and order.action in ballots)

    def orders_of(self, seat: Seat) -> list[Give]:
        side = self.game.player(seat).side
        view = view_of(self.pack, self.game, seat, self.history, self.humans, self.levels.get(side, Level.NORMAL))
        if view is None:
            return []
        if side in self.at_random:
            return [] if view.own_orders else random_orders(view.forms, self.lot)
        return choose_orders(view, self.lot)

    def statements_of(self, seat: Seat, cue: Cue) -> list[Statement]:
        side = self.game.player(seat).side
        if side in self.at_random:
            return []
        view = speaker_view(self.pack, self.game, seat, self.history, self.humans, self.levels.get(side, Level.NORMAL))
        return [line.statement for line in choose_lines(view, cue, self.lot)] if view else []

    def note(self, given: Input, facts: Sequence[Fact], phase: str, *, in_the_open: bool = False) -> None:
        self.history.add(given, facts, in_the_open=in_the_open, phase=phase)

    def say(self, statements: Sequence[Statement]) -> bool:
        """Whether there was news in them, which the others then answer."""
        gossip = self.history.gossip
        for statement in statements:
            self.note(statement, (), self.game.phase)
        news = next((each for each in statements if each.topic.has_identity and each.seat in gossip.claimed_on), None)
        if news is None:
            return False
        named = {
            each.target: each for each in statements if each.topic is Topic.REPORT and each.side in gossip.deck.hiding
        }
        for seat in self._living():
            if seat != news.seat:
                self._speak(seat, Cue(Occasion.ACCUSED, named[seat]) if seat in named else Cue(Occasion.FLOOR, news))
        return True

    def _speak(self, seat: Seat, cue: Cue) -> bool:
        statements = self.statements_of(seat, cue)
        return bool(statements) and self.say(statements)

    def _hear_the_leader(self) -> None:
        """If he claims a role, the others vote again."""
        leader = sole_leader(tally(vote for vote in ballot_orders(self.pack, self.game) if vote.targets))
        if leader and self._speak(leader, Cue(Occasion.ACCUSED)):
            self.take_orders(self._living())

    def _living(self) -> list[Seat]:
        return [seat for seat in self._order if self.game.player(seat).alive]
