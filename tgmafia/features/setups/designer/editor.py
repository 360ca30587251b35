"""A host's draft, while one tap or message is handled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from tgmafia.engine import Kit, RoleDesign, Setting, Setup, SetupPack
from tgmafia.features.setups.buttons import DesignTap, Step, role_token
from tgmafia.features.setups.checks import installed
from tgmafia.features.setups.model import UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button, Style, button, paged
from tgmafia.telegram.request import Request
from tgmafia.texts import Narrator, Words

T = TypeVar("T")


@dataclass
class Editor:
    request: Request
    unsaved: UnsavedSetup
    pack: SetupPack[Any]
    """It knows the draft's roles."""
    group_options: Mapping[str, Setting]

    @classmethod
    async def of(cls, request: Request, unsaved: UnsavedSetup) -> "Editor":
        pack = installed(request, unsaved.pack)
        if unsaved.design is None or not isinstance(pack, SetupPack):
            raise Denied("denied-setup-outdated")
        settings = await request.runtime.groups.settings(unsaved.group)
        return cls(request, unsaved, pack.with_setup(unsaved.design), settings.options.get(pack.id, {}))

    @property
    def setup(self) -> Setup:
        return self.pack.setup

    @property
    def kit(self) -> Kit:
        return self.pack.kit

    @property
    def cast(self) -> dict[str, int]:
        return self.setup.casts[self.unsaved.cast]

    @property
    def options(self) -> dict[str, Setting]:
        """As this group would play it."""
        return {**self.pack.default_options, **self.group_options, **self.setup.options}

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.pack, self.request.words.language)

    @property
    def words(self) -> Words:
        return self.narrator.words

    @property
    def roles(self) -> list[str]:
        """All that can take a seat: those of this cast, the setup's own, and the stock."""
        return list(dict.fromkeys([*self.cast, *self.setup.roles, *self.kit.roles, *self.kit.wildcards]))

    def role(self, token: str) -> str:
        return one_of({role_token(role): role for role in self.roles}, token)

    def own_role(self, token: str) -> tuple[str, RoleDesign]:
        role = self.role(token)
        return role, one_of(self.setup.roles, role)

    def change(self, setup: Setup, *, retires_buttons: bool = False) -> None:
        """Buttons are retired where a second tap on the same one would do harm."""
        self.pack = self.pack.with_setup(setup)
        edition = self.unsaved.edition + retires_buttons
        self.unsaved = replace(self.unsaved, design=setup, edition=edition, is_changed=True)
        self.select(self.unsaved.cast)

    def select(self, cast: int) -> None:
        self.unsaved = replace(self.unsaved, cast=max(0, min(cast, len(self.setup.casts) - 1)))

    def await_text(self, question: DesignTap) -> None:
        """His next message answers the screen that this button opens."""
        self.unsaved = replace(self.unsaved, name_asked_at=self.request.runtime.clock.now(), question=question.pack())

    def data(self, step: Step, role: str = "", **fields: Any) -> DesignTap:
        fields = {"cast": self.unsaved.cast, **fields}
        return DesignTap(edition=self.unsaved.edition, step=step, role=role and role_token(role), **fields)

    def button(self, label: str, step: Step, role: str = "", style: Style | None = None, **fields: Any) -> Button:
        return button(label, self.data(step, role, **fields), style)

    def named(self, key: str, step: Step, role: str = "", style: Style | None = None, **fields: Any) -> Button:
        """A button whose label is a text of the bot."""
        return self.button(self.request.words.plain(key), step, role, style, **fields)

    def page(self, items: Sequence[T], size: int, tap: DesignTap) -> tuple[Sequence[T], list[Button]]:
        return paged(items, tap.page, size, lambda page: tap.model_copy(update={"page": page}))


def one_of(known: Mapping[str, T], key: str) -> T:
    """Button data can be old or forged."""
    if key not in known:
        raise Denied("denied-setup-outdated")
    return known[key]
