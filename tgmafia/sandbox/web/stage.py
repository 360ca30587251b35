"""The people on the page, their group and their language."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from tgmafia.sandbox.botapi import BotApiServer, Chat, Person, RefusedError
from tgmafia.sandbox.web.texts import Texts
from tgmafia.texts import LANGUAGES

STARTING_PEOPLE = 5
MAX_PEOPLE = 30


@dataclass(frozen=True, slots=True)
class PackOffer:
    """A rule pack on the welcome screen."""

    id: str
    title: str
    blurb: str
    seats: int
    """The size of the table that one click opens, the person included."""


Packs = Callable[[str], Sequence[PackOffer]]
Skip = Callable[[], Awaitable[None]]


class Stage:
    def __init__(self, server: BotApiServer, packs: Packs, skip: Skip, language: str) -> None:
        self.server = server
        self.skip = skip
        self.language = language if language in LANGUAGES else LANGUAGES[0]
        self.catalogues = {code: Texts(code) for code in LANGUAGES}
        self.offers = {code: packs(code) for code in LANGUAGES}
        self.read_up_to: dict[tuple[Person, Chat], int] = {}
        self.people: list[Person] = []
        self.owner, *guests = (self._new_person() for _ in range(STARTING_PEOPLE))
        self.group = self.owner.create_group(self.texts("sandbox-group"), guests)

    @property
    def texts(self) -> Texts:
        return self.catalogues[self.language]

    def add_person(self) -> Person:
        if len(self.people) == MAX_PEOPLE:
            raise RefusedError(f"the page holds at most {MAX_PEOPLE} people")
        person = self._new_person()
        person.join(self.group)
        return person

    def set_language(self, language: str) -> None:
        """The cast takes names in the new language too, so that a Russian game is not played by Ben and Clara."""
        self.language = language
        self.group.title = self.texts("sandbox-group")
        for person, name in zip(self.people, self._names(self.language), strict=False):
            person.name = person.private.title = name
            person.language_code = language
        self.server.world.changes.notify()

    def mark_read(self, person: Person, chat: Chat, message_id: int) -> None:
        self.read_up_to[person, chat] = max(message_id, self.read_up_to.get((person, chat), 0))
        self.server.world.changes.notify()

    def unread(self, person: Person, chat: Chat) -> int:
        mark = self.read_up_to.get((person, chat), 0)
        return sum(seen.id > mark and seen.sender is not person and not seen.service for seen in person.sees(chat))

    def _new_person(self) -> Person:
        index = len(self.people)
        username = f"{self._names('en')[index].lower()}_sandbox"
        name = self._names(self.language)[index]
        self.people.append(self.server.add_person(name, username=username, language_code=self.language))
        return self.people[-1]

    def _names(self, language: str) -> list[str]:
        return [name.strip() for name in self.catalogues[language]("sandbox-people").split(",")]
