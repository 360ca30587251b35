"""How long people waited, in seconds, read from the calls that the server got."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from http import HTTPStatus

from benchmarks.evening.people import Party
from benchmarks.evening.simulation import Evening, Opening
from tgmafia.sandbox.botapi import Call

_DEADLINE = re.compile(r'<tg-time unix="(\d+)"')
_STATUS, _CARD, _VOTED = "In the game", "Your role:", "Your vote:"


class Delays:
    """What has not come by the end of the evening counts as having come then."""

    def __init__(self, evening: Evening, parties: Sequence[Party]) -> None:
        self._end = evening.now
        self._calls: dict[object, list[Call]] = defaultdict(list)
        for call in evening.server.calls:
            if call.ok:
                self._calls[call.chat_id].append(call)
        self.refused = sum(call.status == HTTPStatus.TOO_MANY_REQUESTS for call in evening.server.calls)
        self.declined = sum(party.was_declined for party in parties)
        self.phases: list[float] = []
        """From the deadline that was shown, or /begin, until a phase's message and the last of its panels are out."""
        self.pins: list[float] = []
        self.tallies: list[float] = []
        self.joins: list[float] = []
        self.first_rounds: list[Counter[str]] = []
        """The calls from /begin to the second nightfall, by method."""
        for party in parties:
            openings = evening.openings[party.group.id]
            self.phases += self._phases(party, openings)
            self.pins += self._pins(party, openings)
            self.tallies += self._tallies(party)
            self.joins += (self._first(self._texts(person.id, at)) - at for person, at in party.joins)
            if second := next((opening for opening in openings if opening.round > 1), None):
                self.first_rounds.append(self._calls_between(party, party.begun_at, second.at))

    def _phases(self, party: Party, openings: Sequence[Opening]) -> Iterator[float]:
        shown: Call | None = None
        for opening in openings:
            due = min(self._deadline(shown, opening.at), opening.at) if shown else party.begun_at
            shown = next((call for call in self._texts(party.group.id, opening.at) if _announces(call, opening)), None)
            panels = (self._first(filter(_is_panel, self._texts(user, opening.at))) for user in opening.prompted)
            yield max([shown.ended if shown else self._end, *panels]) - due

    def _deadline(self, sent: Call, before: float) -> float:
        """The last one that this message showed."""
        versions = [call for call in self._versions(sent.chat_id, sent.result["message_id"]) if call.at < before]
        return next(
            (int(found[1]) for call in versions[::-1] if (found := _DEADLINE.search(call.params["text"]))), before
        )

    def _pins(self, party: Party, openings: Sequence[Opening]) -> Iterator[float]:
        """The lobby is pinned too, so the status is known by its text."""
        chat = party.group.id
        pins = (call.params["message_id"] for call in self._calls[chat] if call.method == "pinChatMessage")
        versions = [call for pin in pins for call in self._versions(chat, pin) if _STATUS in call.result["text"]]
        return (self._first(call for call in versions if call.at >= each.at) - each.at for each in openings)

    def _tallies(self, party: Party) -> Iterator[float]:
        for voter, ballot, text_before, tap in party.votes:
            if tap.answer and _VOTED in tap.answer.text:
                later = (call for call in self._versions(party.group.id, ballot.id) if call.at >= tap.date)
                named = text_before.count(voter.name)
                yield self._first(call for call in later if call.result["text"].count(voter.name) > named) - tap.date

    def _calls_between(self, party: Party, start: float, end: float) -> Counter[str]:
        chats = (party.group.id, *(person.id for person in party.players))
        return Counter(
            f"{call.method} in {'the group' if chat == party.group.id else 'private'}"
            for chat in chats
            for call in self._calls[chat]
            if start <= call.at < end
        )

    def _texts(self, chat_id: object, since: float = 0) -> Iterator[Call]:
        return (call for call in self._calls[chat_id] if "text" in call.params and call.at >= since)

    def _versions(self, chat_id: object, message_id: int) -> list[Call]:
        return [call for call in self._texts(chat_id) if call.result["message_id"] == message_id]

    def _first(self, calls: Iterable[Call]) -> float:
        return next((call.ended for call in calls), self._end)


def _announces(call: Call, opening: Opening) -> bool:
    """The status and the replies to commands may name a phase too."""
    text = call.result["text"]
    is_reply = "reply_parameters" in call.params or "ephemeral_message_parameters" in call.params
    return call.method == "sendMessage" and opening.title in text and _STATUS not in text and not is_reply


def _is_panel(call: Call) -> bool:
    """An open one. It is worded as it is sent, so it is of the present phase."""
    is_secret = call.method == "editMessageText" or call.flag("protect_content")
    return is_secret and "reply_markup" in call.params and _CARD not in call.result["text"]
