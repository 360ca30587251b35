"""Gathers the lines of one message, and picks for each a wording that the game has not had."""

from msgspec import field

from tgmafia.engine import Seat, Statement, Topic
from tgmafia.hosting.outbox.items import Phrase, TalkMessage
from tgmafia.hosting.table import Attachment
from tgmafia.hosting.tables.change import Change
from tgmafia.players import Line
from tgmafia.texts import Words
from tgmafia.texts.voices import temperament_of, text_of


class Wordings(Attachment, tag="voice_wordings"):
    used: dict[str, int] = field(name="used", default_factory=dict)


class Script:
    def __init__(self, change: Change) -> None:
        self._change = change
        self._wordings = change.table.attachment(Wordings)
        self.phrases: list[Phrase] = []

    def quote(self, said: Statement) -> None:
        """A person's."""
        self.phrases.append(Phrase(said.seat, text_of(self._change.pack, said), said=said))

    def exclaim(self, seat: Seat, kind: str) -> None:
        self.add(seat, f"voice-{self._voice(seat)}-{kind}")

    def state(self, line: Line) -> None:
        said, reason = line
        self.add(said.seat, text_of(self._change.pack, said, self._voice(said.seat)), said)
        if reason:
            key = f"voice-because-{'for' if said.topic is Topic.TRUST else 'against'}-{reason.kind}"
            if Words(self._change.table.language).has(key):
                self.add(said.seat, key, other=reason.other)

    def add(self, seat: Seat, key: str, said: Statement | None = None, other: Seat | None = None) -> None:
        nth = self._wordings.used.get(key, 0)
        self._wordings.used[key] = nth + 1
        self.phrases.append(Phrase(seat, key, nth, said, other))

    def finish(self, *, among_allies: bool = False) -> TalkMessage:
        self._change.table.attach(self._wordings)
        return TalkMessage(tuple(self.phrases), among_allies)

    def _voice(self, seat: Seat) -> str:
        return temperament_of(self._change.table.occupant(seat).name)
