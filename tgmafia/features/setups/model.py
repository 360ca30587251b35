"""A saved setup, and the one that a user is building."""

from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct, field, json
from msgspec.structs import replace

from tgmafia.engine import Setup

NO_GROUP = 0
"""Of a draft that came as a file, before its sender opened any group's setups."""

MOST_SET_ASIDE = 3

_USUAL_TABLE = 8


class Draft(Struct, frozen=True):
    pack: str = field(name="pack")
    roles: tuple[str, ...] = field(name="roles", default=())
    design: Setup | None = field(name="design", default=None)

    @property
    def token(self) -> str:
        return blake2b(json.encode(self), digest_size=6).hexdigest()


class HouseSetup(NamedTuple):
    id: int
    """0 if no group keeps it."""
    name: str
    pack: str
    roles: tuple[str, ...] = ()
    design: Setup | None = None
    """In place of `roles`, in a pack whose roles are data."""
    share_code: str | None = None

    @property
    def draft(self) -> Draft:
        return Draft(self.pack, self.roles, self.design)


class UnsavedSetup(Struct, frozen=True):
    group: int = field(name="group")
    title: str = field(name="title")
    """The group's."""
    pack: str = field(name="pack", default="")
    """Empty until one is chosen."""
    roles: tuple[str, ...] = field(name="roles", default=())
    message: int = field(name="message", default=0)
    """The one that shows `roles`. Any other builder shows an older cast."""
    name_asked_at: float = field(name="name_asked_at", default=0.0)
    """When he was asked for a name, if he has yet to send it."""
    question: str = field(name="question", default="")
    """The data of the button that asked, if it was about a role and not about the setup's name."""
    design: Setup | None = field(name="design", default=None)
    cast: int = field(name="cast", default=0)
    """The place of the design's cast that he is working on."""
    edition: int = field(name="edition", default=0)
    """The design's buttons carry it, so that those of an earlier draft do nothing."""
    is_changed: bool = field(name="is_changed", default=False)
    """Since it was opened or saved, so that it exists nowhere else."""
    set_aside: tuple[Draft, ...] = field(name="set_aside", default=())
    """Work whose place something else took, the latest first."""

    @property
    def draft(self) -> Draft:
        return Draft(self.pack, self.roles, self.design)

    def starting(self, draft: Draft) -> "UnsavedSetup":
        """The next draft for the same group. It opens at a cast of a usual size, which shows more than the smallest."""
        sizes = [sum(cast.values()) for cast in draft.design.casts] if draft.design else [0]
        return UnsavedSetup(
            self.group,
            self.title,
            draft.pack,
            draft.roles,
            design=draft.design,
            cast=sizes.index(min(sizes, key=lambda size: abs(size - _USUAL_TABLE))),
            edition=self.edition + 1,
            set_aside=(self.setting_aside(self.draft) if self.is_changed else self).set_aside,
        )

    def setting_aside(self, draft: Draft) -> "UnsavedSetup":
        return replace(self, set_aside=(draft, *(each for each in self.set_aside if each != draft))[:MOST_SET_ASIDE])

    def with_no_question(self) -> "UnsavedSetup":
        return replace(self, name_asked_at=0.0, question="")

    def is_saved_as(self, setup: HouseSetup) -> bool:
        return self.draft == setup.draft
