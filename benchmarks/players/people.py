"""What comes of a person's words. One seat speaks by a script, and moves as a computer player would."""

from collections.abc import Iterator

from benchmarks.players.tables import Series, share
from tgmafia.engine import Give, Seat, Statement, Topic, has_ballot
from tgmafia.players import Cue
from tgmafia.simulation.table import Table


class TableWithAPerson(Table):
    _vote: Give | None = None

    def statements_of(self, seat: Seat, cue: Cue) -> list[Statement]:
        return [] if seat in self.humans else super().statements_of(seat, cue)

    def report(self, seat: Seat, role: str, target: Seat) -> None:
        rival = self.history.gossip.deck.rival
        self.say([Statement(seat, Topic.CLAIM, role=role), Statement(seat, Topic.REPORT, target, side=rival)])

    def play_vote(self, seat: Seat, target: Seat) -> Seat | None:
        """Whom the day's vote sends to trial, or hangs where there is none. The person votes first."""
        gossip = self.history.gossip
        self.play_to_vote()
        if self.is_over:
            return None
        self._vote = Give(seat, "vote", (target,))
        self.take_orders([seat])
        gone = len(gossip.out)
        self.play_phase()
        self._vote = None
        return gossip.accused if gossip.is_trial else next(iter(gossip.out[gone:]), None)

    def play_to_vote(self) -> None:
        while not self.is_over and (self.history.gossip.is_trial or not has_ballot(self.pack, self.game.phase)):
            self.play_phase()

    def orders_of(self, seat: Seat) -> list[Give]:
        return [self._vote] if self._vote and self._vote.seat == seat else super().orders_of(seat)


def true_reports(games: int) -> None:
    """On the first morning on which he knows a living mafioso, the person with the checks says so."""
    for series, role in _with_checks():
        tried: dict[bool, list[bool]] = {False: [], True: []}
        for table in series.tables(games, TableWithAPerson):
            table.humans = table.game.seats_of(role=role)
            for person, found in _first_find(table):
                table.report(person, role, found)
                is_tried = table.play_vote(person, found) == found
                claims = table.history.gossip.claims
                tried[list(claims.values()).count(role) > 1].append(is_tried)
        for is_contested, each in tried.items():
            kind = "contested" if is_contested else "uncontested"
            print(f"{series.name}, {kind}: he is tried in {share(sum(each), len(each))} of {len(each)}", flush=True)


def false_reports(games: int) -> None:
    """On the first morning after a night, a person of the mafia claims the checks, and reports a townsman."""
    for series, role in _with_checks():
        town, mafia = series.main_sides
        worked, punished = [], []
        for table in series.tables(games, TableWithAPerson):
            person, gossip = table.game.seats_of(side=mafia)[0], table.history.gossip
            table.humans = (person,)
            while not table.is_over and not gossip.nights:
                table.play_phase()
            if table.is_over or not table.game.player(person).alive:
                continue
            victim = table.lot.pick(table.game.seats_of(side=town))
            table.report(person, role, victim)
            worked.append(table.play_vote(person, victim) == victim)
            table.play_to_vote()
            if worked[-1] and victim in gossip.shown and (not table.is_over or person in gossip.out):
                others = table.game.seats_of(side=town)
                punished.append(person in gossip.out or table.play_vote(person, others[0]) == person)
        print(f"{series.name}: his victim is tried in {share(sum(worked), len(worked))} of {len(worked)}")
        print(f"  once exposed, he is shot or tried next in {share(sum(punished), len(punished))} of {len(punished)}")


def _with_checks() -> list[tuple[Series, str]]:
    classic = [(Series.of("classic", size), "detective") for size in (7, 10, 15)]
    return [*classic, (Series.of("open", 9, "matrix6"), "cop")]


def _first_find(table: Table) -> Iterator[tuple[Seat, Seat]]:
    history = table.history
    for person in table.humans:
        while not table.is_over and table.game.player(person).alive:
            clues = history.clues[person].items()
            found = [seat for seat, clue in clues if clue.sides == (history.gossip.deck.rival,)]
            if living := [seat for seat in found if table.game.player(seat).alive]:
                yield person, living[0]
                return
            table.play_phase()
