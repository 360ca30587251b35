"""One round of talk: last words, a defence, answers to people, and then whoever has something to say."""

from collections import deque

from msgspec import field
from msgspec.structs import replace

from tgmafia.engine import Seat, Statement, Topic, ballot_choices, ballot_orders, has_last_words, topics
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play.recall import Recall, lot_for
from tgmafia.hosting.play.talk.floor import Floor, is_day, speakers
from tgmafia.hosting.play.talk.manners import manner_of, opening_for
from tgmafia.hosting.play.talk.script import Script
from tgmafia.hosting.table import Alarm, Attachment
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import thinking
from tgmafia.players import Cue, Line, Occasion, choose_lines, speaker_view
from tgmafia.texts.hearing import main_side

# So that a round fits on a phone's screen. Claims and reports bear on the game, and are never cut.
_OPINIONS, _OPINIONS_IN_ANSWER, _RETORTS = 4, 2, 2
_MOST_CLAIMS_ANSWERED = 4

_MOURNS = 0.6
"""The chance that someone remarks on a death."""


class Departed(Attachment, tag="departed"):
    seats: set[Seat] = field(name="seats", default_factory=set)
    """Computer players who have had their last words."""


def hold_round(change: Change, recall: Recall) -> None:
    floor = change.table.attachment(Floor)
    talk = _Round(change, recall, floor)
    talk.run()
    change.table.alarms.pop(Alarm.TALK, None)
    spoke_at = change.now if talk.script.phrases else floor.last_round_at
    caught_up = {"answered": len(floor.by_people), "has_defended": bool(floor.cornered), "unshown": ()}
    asked = floor.asked | talk.asked
    change.table.attach(replace(floor, rounds=floor.rounds + 1, last_round_at=spoke_at, asked=asked, **caught_up))
    if talk.has_news:
        # Every voter, since a change of mind among some alone would point them out.
        voters = {vote.seat for vote in ballot_orders(change.pack, change.game)}
        thinking.start(change, sorted(voters - change.table.humans.keys()), again=True)
    if talk.script.phrases:
        change.post(GROUP, talk.script.finish(), rank=talk.rank)


class _Round:
    def __init__(self, change: Change, recall: Recall, floor: Floor) -> None:
        self._change, self._recall, self._floor = change, recall, floor
        self._lot = lot_for(change, "talk", floor.rounds)
        self._computers = self._lot.shuffled([seat for seat in change.game.seats if seat not in change.table.humans])
        self._cues: deque[tuple[Seat, Cue]] = deque()
        self._spoken: set[Seat] = set()
        self._protested: set[Seat] = set()
        self._opinions, self._retorts, self._claims = 0, _RETORTS, _MOST_CLAIMS_ANSWERED
        self.script = Script(change)
        self.rank = Rank.ATMOSPHERE
        self.has_news = False
        self.asked: set[Seat] = set()

    def run(self) -> None:
        floor = self._floor
        for said in floor.unshown:
            self.script.quote(said)
            self.rank = Rank.UPDATE
        if not floor.rounds:
            self._open()
        if floor.cornered and not floor.has_defended:
            if floor.cornered in self._computers:
                self._cues.append((floor.cornered, Cue(Occasion.ACCUSED)))
            else:
                self._question(floor.cornered)
        if heard := floor.by_people[floor.answered :]:
            self._answer_people(heard)
        while self._cues:
            self._give_floor(*self._cues.popleft())

    def _open(self) -> None:
        change, entries = self._change, self._recall.entries
        pack, game = change.pack, change.game
        facts = (fact for entry in entries if entry.step == change.table.opening_step for fact in entry.facts)
        named = [(fact.kind, fact.values.get("player")) for fact in facts if fact.is_public]
        departed = change.table.attachment(Departed)
        parting = [seat for seat in self._computers if seat not in departed.seats and has_last_words(pack, game, seat)]
        change.table.attach(Departed(departed.seats.union(parting)))
        self._cues += [(seat, Cue(Occasion.LAST_WORDS)) for seat in parting]
        for seat in (seat for seat in game.seats_of() if ("accused", seat) in named):
            if seat in self._computers:
                self._cues.append((seat, Cue(Occasion.TRIAL)))
            elif Topic.CLAIM in topics(pack, game, seat) and (speaker := self._bystander()):
                self.script.add(speaker, "voice-any-invite", other=seat)
                self.asked.add(seat)
        if is_day(pack, game):
            self._cues += self._everyone(None)
            # Small talk comes once a day, and not again with the ballot.
            before = [entry for entry in entries if entry.turn == game.turn - 1 and entry.round == game.round]
            goes_on = before and is_day(pack, replace(game, phase=before[0].phase)) and ballot_choices(pack, game)
            if change.table.settings.atmosphere.has_lines and not goes_on:
                self._opinions = _OPINIONS
                fallen = {seat for _, seat in named} - {*game.seats_of(), *parting}
                self._mourn([seat for seat in game.seats if seat in fallen])

    def _question(self, person: Seat) -> None:
        """He leads the ballot, and may not know that a claim could save him."""
        change = self._change
        said = (entry.given for entry in self._recall.entries if isinstance(entry.given, Statement))
        has_claimed = any(each.seat == person and each.topic is Topic.CLAIM and each.role for each in said)
        may_answer = {Topic.ASK, Topic.CLAIM} <= {*topics(change.pack, change.game, person)}
        if may_answer and not has_claimed and (speaker := self._bystander()):
            question = Statement(speaker, Topic.ASK, person)
            change.apply(question)
            self.script.state(Line(question))
            self.asked.add(person)

    def _mourn(self, fallen: list[Seat]) -> None:
        missed = [seat for seat in fallen if not self._is_shown_guilty(seat)]
        if missed and (speaker := self._bystander()) and self._lot.chance(_MOURNS):
            self.script.exclaim(speaker, "mourn", self._lot.pick(missed))

    def _is_shown_guilty(self, seat: Seat) -> bool:
        pack, game = self._change.pack, self._change.game
        role = None if game.player(seat).alive else pack.shown_role(game, game.player(seat))
        return role is not None and pack.role(role).side != main_side(pack)

    def _bystander(self) -> Seat | None:
        return next(iter(speakers(self._change, lot_for(self._change, "bystander", self._floor.rounds))), None)

    def _answer_people(self, heard: tuple[Statement, ...]) -> None:
        self.has_news, self.rank = True, max(self.rank, Rank.REPLY)
        self._opinions = max(self._opinions, _OPINIONS_IN_ANSWER)
        addressed = dict(cue for said in heard for cue in self._addressed(said))
        self._cues += addressed.items()
        if not addressed:
            self._acknowledge(heard[-1])
        # The answer to a question is not to be lost in other talk.
        if told := [said for said in heard if said.topic is not Topic.ASK]:
            self._cues += self._everyone(next((said for said in reversed(told) if said.role), told[-1]))

    def _acknowledge(self, said: Statement) -> None:
        """So that a person's words never seem to be lost."""
        pack, game = self._change.pack, self._change.game
        if said.topic is Topic.CLAIM:
            if game.player(said.seat).alive and (speaker := self._bystander()):
                self.script.exclaim(speaker, "noted", said.seat)
        elif said.target in self._computers and game.player(said.target).alive and topics(pack, game, said.target):
            self.script.exclaim(said.target, "thanks", said.seat)

    def _everyone(self, heard: Statement | None) -> list[tuple[Seat, Cue]]:
        living = self._change.game.seats_of()
        return [(seat, Cue(Occasion.FLOOR, heard)) for seat in self._computers if seat in living]

    def _addressed(self, said: Statement) -> list[tuple[Seat, Cue]]:
        pack, target = self._change.pack, said.target
        if target is None or target not in self._computers or not self._change.game.player(target).alive:
            return []
        if said.topic is Topic.ASK:
            return [(target, Cue(Occasion.ASKED, said))]
        side = pack.role(said.role).side if said.role else said.side
        is_kind = said.topic is Topic.TRUST or side == main_side(pack)
        return [] if is_kind else [(target, Cue(Occasion.ACCUSED, said))]

    def _give_floor(self, seat: Seat, cue: Cue) -> None:
        change, table = self._change, self._change.table
        view = speaker_view(change.pack, change.game, seat, self._recall.history, table.humans, table.level)
        if view is None:
            return
        lines = [line for line in choose_lines(view, cue, self._lot) if self._has_room_for(line, cue)]
        is_parting = cue.occasion is Occasion.LAST_WORDS
        if is_parting:
            self.script.add(seat, "talk-last-words")
            # Nobody would heed him.
            lines = [] if self._is_shown_guilty(seat) else lines
        manners = [manner_of(line.statement, cue, change, self._recall.entries) for line in lines]
        if (opening := opening_for(cue, lines, manners)) and seat not in self._protested:
            self._protested.add(seat)
            self.script.exclaim(seat, opening)
        for line, manner in zip(lines, manners, strict=True):
            change.apply(line.statement)
            # He has just called the check a lie.
            self.script.state(Line(line.statement) if opening == "exposed" else line, manner)
        if is_parting:
            self.script.exclaim(seat, "farewell")
        if lines or cue.occasion is not Occasion.FLOOR:
            self._spoken.add(seat)
        self._provoke([line.statement for line in lines])

    def _has_room_for(self, line: Line, cue: Cue) -> bool:
        said = line.statement
        if said.topic.has_identity or cue.occasion is not Occasion.FLOOR:
            return True
        has_room = self._opinions > 0 and said.seat not in self._spoken
        self._opinions -= has_room
        return has_room

    def _provoke(self, spoken: list[Statement]) -> None:
        """Whoever is named answers at once, and a claim gives everyone the floor again."""
        news = [said for said in spoken if said.topic.has_identity]
        if news:
            self.rank, self.has_news = Rank.UPDATE, True
        if claim := next((said for said in news if said.role or said.target), None) if self._claims else None:
            self._claims -= 1
            self._opinions += 1
            self._cues += self._everyone(claim)
        for said in spoken:
            for seat, cue in self._addressed(said):
                if said in news or (self._retorts and seat not in self._spoken):
                    self._retorts -= said not in news
                    self._cues.appendleft((seat, cue))
