"""Gathers the lines of one message, and picks for each the wording that has waited longest."""

from msgspec import field

from tgmafia.engine import Seat, Statement, Topic
from tgmafia.hosting.outbox.items import Phrase, TalkMessage
from tgmafia.hosting.play.talk.manners import Manner
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change
from tgmafia.players import Ground, Line
from tgmafia.texts import Words
from tgmafia.texts.voices import temperament_of, text_of


class Wordings(Attachment, tag="voice_wordings"):
    used: dict[str, int] = field(name="used", default_factory=dict)


class Script:
    def __init__(self, change: Change) -> None:
        self._change = change
        self._wordings = change.table.attachment(Wordings)
        self.phrases: list[Phrase] = []

    @property
    def lines_so_far(self) -> int:
        return sum(self._wordings.used.values())

    def quote(self, said: Statement) -> None:
        """A person's."""
        self.phrases.append(Phrase(said.seat, text_of(self._change.pack, said), said=said))

    def exclaim(self, seat: Seat, kind: str, other: Seat | None = None) -> None:
        self.add(seat, f"voice-{self._voice(seat)}-{kind}", other=other)

    def state(self, line: Line, manner: Manner | None = None) -> None:
        said, reason = line
        voice = "any" if manner in (Manner.AGAIN, Manner.ORDINARY) else self._voice(said.seat)
        self.add(said.seat, f"voice-{voice}-{manner}" if manner else text_of(self._change.pack, said, voice), said)
        if reason and self._is_worth_giving(said.seat, reason.kind, manner):
            key = f"voice-because-{'for' if said.topic is Topic.TRUST else 'against'}-{reason.kind}"
            is_repeat = reason.other and any((each.key, each.other) == (key, reason.other) for each in self.phrases)
            if not is_repeat and Words(self._change.table.language).has(key):
                self.add(said.seat, key, said, reason.other)

    def _is_worth_giving(self, seat: Seat, ground: Ground, manner: Manner | None) -> bool:
        """A retort is its own reason, and one hunch or grudge is enough for a message."""
        if ground not in (Ground.HUNCH, Ground.GRUDGE):
            return True
        is_stale = any(phrase.key.endswith(f"-{ground}") for phrase in self.phrases)
        return not (manner or is_stale) and sum(phrase.seat == seat for phrase in self.phrases) == 1

    def add(self, seat: Seat, key: str, said: Statement | None = None, other: Seat | None = None) -> None:
        nth = self._wordings.used.get(key, 0)
        self._wordings.used[key] = nth + 1
        self.phrases.append(Phrase(seat, key, nth, said, other))

    def finish(self, *, among_allies: bool = False) -> TalkMessage:
        self._change.table.attach(self._wordings)
        return TalkMessage(tuple(self.phrases), among_allies)

    def _voice(self, seat: Seat) -> str:
        return temperament_of(self._change.table.occupant(seat).name)
