"""A group's own names, lines and pictures, as plain data."""

from enum import StrEnum

from msgspec import Struct, field, json

NAME_MARK = "{name}"
"""Stands for the player in a line. Nothing else is ever put into one."""


class Occasion(StrEnum):
    """What a line is for."""

    NIGHT = "night"
    DEATH = "death"
    HANGING = "hanging"


class Label(Struct, frozen=True, omit_defaults=True):
    """Of a role or a side. A part that is empty stays as it was."""

    name: str = field(name="name", default="")
    icon: str = field(name="icon", default="")


class Picture(Struct, frozen=True, omit_defaults=True):
    file_id: str = field(name="file_id")
    is_animation: bool = field(name="animation", default=False)


class Theme(Struct, frozen=True, omit_defaults=True):
    preset: str = field(name="preset", default="")
    """One of the themes that come with the bot. The group's own parts lie over it."""
    labels: dict[str, dict[str, Label]] = field(name="labels", default_factory=dict)
    """By pack, and by the key of the text: `role-doctor`, `side-town`."""
    lines: dict[Occasion, tuple[str, ...]] = field(name="lines", default_factory=dict)
    pictures: dict[str, Picture] = field(name="pictures", default_factory=dict)
    """By scene: `night`, `dawn`, `win`, or `win-OUTCOME`."""

    def __hash__(self) -> int:
        """Its dictionaries are never changed in place, so what is made from it can be cached."""
        return hash(json.encode(self, order="deterministic"))


NO_THEME = Theme()
