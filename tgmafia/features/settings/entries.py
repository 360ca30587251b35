"""What the menu is made of: sections, and a field for each setting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from zlib import crc32

from tgmafia.engine import Setting, whole_number
from tgmafia.hosting.chats.groups import GroupSettings
from tgmafia.hosting.denied import Denied

_MOST_BUTTONS = 30
_STEPS = (-100, -10, -5, -1, 0, 1, 5, 10, 100)


@dataclass(frozen=True, kw_only=True)
class Entry:
    name: str
    title: str
    about: str = ""
    columns: int = 1

    @property
    def token(self) -> str:
        """What a button carries, since a pack's names may be too long for one."""
        return f"{crc32(self.name.encode()):x}"

    def walk(self) -> Iterator["Entry"]:
        yield self


@dataclass(frozen=True, kw_only=True)
class Field(Entry):
    value: Setting
    put: Callable[[Setting], GroupSettings]
    """The settings with this one changed."""
    values: Sequence[Setting] = (False, True)
    label: Callable[[Setting], str] = str

    @property
    def is_switch(self) -> bool:
        """It flips on its section's page, and has none of its own."""
        return isinstance(self.value, bool)

    @property
    def moves_in_steps(self) -> bool:
        return isinstance(self.values, range) and len(self.values) > _MOST_BUTTONS

    @property
    def offered(self) -> Sequence[Setting]:
        if not self.moves_in_steps:
            return self.values
        near = (int(self.value) + step for step in _STEPS)
        return sorted({int(self.values[0]), *(each for each in near if each in self.values), int(self.values[-1])})

    def set_to(self, text: str) -> GroupSettings:
        """`text` comes from a button, so it may be forged."""
        if isinstance(self.values, range):
            number = whole_number(text)
            if number is not None and number in self.values:
                return self.put(number)
        elif found := [value for value in self.values if str(value) == text]:
            return self.put(found[0])
        raise Denied("denied-outdated")


@dataclass(frozen=True, kw_only=True)
class Section(Entry):
    entries: Sequence[Entry]
    summary: str = ""

    def walk(self) -> Iterator[Entry]:
        yield self
        for entry in self.entries:
            yield from entry.walk()

    def find(self, token: str) -> Entry | None:
        return next((entry for entry in self.walk() if entry.token == token), None)

    def above(self, entry: Entry) -> "Section":
        """The section that lists this item."""
        sections = (each for each in self.walk() if isinstance(each, Section))
        return next((section for section in sections if any(each is entry for each in section.entries)), self)
