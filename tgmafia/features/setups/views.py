"""A group's list of setups, with the host's drafts."""

from collections.abc import Sequence

from tgmafia.engine import SetupPack, set_up
from tgmafia.features.setups import describing
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.model import MOST_SET_ASIDE, Draft, HouseSetup, UnsavedSetup
from tgmafia.features.setups.names import NAME_LENGTH
from tgmafia.telegram.keyboards import Button, Screen, Style, button, fitted_rows, keyboard, paged
from tgmafia.telegram.request import Request
from tgmafia.texts import Html, Words, lines, paragraphs, shorten, show_name

_SETUPS_A_PAGE = 6


def players(setup: HouseSetup | Draft) -> str:
    return describing.sizes_text(setup.design) if setup.design else str(len(setup.roles))


def listing(request: Request, title: str, saved: Sequence[HouseSetup]) -> Html:
    words, packs = request.words, request.runtime.packs
    entries = (
        words(
            "setup-entry",
            name=show_name(setup.name),
            pack=Words(words.language, packs[setup.pack])("pack") if setup.pack in packs else setup.pack,
            count=players(setup),
        )
        for setup in saved
    )
    return paragraphs(words("setup-shelf", group=show_name(title)), lines(*entries) or words("setup-shelf-empty"))


def saved_list(request: Request, unsaved: UnsavedSetup, saved: Sequence[HouseSetup], page: int = 0) -> Screen:
    words, packs = request.words, request.runtime.packs
    shown, arrows = paged(
        saved, page, _SETUPS_A_PAGE, lambda to: BuilderTap(group=unsaved.group, act=Act.LIST, choice=str(to))
    )
    kept = (
        [
            builder_button(unsaved, words.plain("setup-button-open", name=setup.name), Act.OPEN, str(setup.id)),
            builder_button(unsaved, words.plain("setup-button-delete"), Act.ASK_TO_DELETE, str(setup.id)),
        ]
        for setup in shown
    )

    def new(name: str, style: Style | None = None) -> Button:
        label = words.plain("setup-button-new", pack=Words(words.language, packs[name])("pack"))
        return builder_button(unsaved, label, Act.NEW, name, style)

    designed = [name for name, pack in packs.items() if isinstance(pack, SetupPack)]
    has_draft = unsaved.design is not None and not any(map(unsaved.is_saved_as, saved))
    text = paragraphs(
        listing(request, unsaved.title, shown),
        words("setup-shelf-hint" if saved else "setup-shelf-first-hint"),
        *(words("setup-shelf-designs", pack=Words(words.language, packs[name])("pack")) for name in designed),
        words("setup-shelf-draft", limit=MOST_SET_ASIDE) if has_draft or unsaved.set_aside else None,
    )
    return text, keyboard(
        [
            builder_button(unsaved, words.plain("setup-button-resume"), Act.RESUME, style="success")
            if has_draft
            else None
        ],
        *([_bring_back(request, unsaved, draft)] for draft in unsaved.set_aside),
        *kept,
        arrows,
        *([new(name, "primary")] for name in designed),
        *fitted_rows([new(name) for name in packs if name not in designed]),
    )


def telling_of_draft(request: Request, old: UnsavedSetup, screen: Screen) -> Screen:
    """The screen of the draft that takes the place of `old`."""
    if not old.is_changed:
        return screen
    text, rows = screen
    news = request.words("setup-draft-set-aside", limit=MOST_SET_ASIDE)
    return paragraphs(text, news), [[_bring_back(request, old, old.draft)], *rows]


def _bring_back(request: Request, unsaved: UnsavedSetup, draft: Draft) -> Button:
    """A draft seldom has a name yet, so it may go by its own roles, or by its game and size."""
    words, design = request.words, draft.design
    if draft.pack not in request.runtime.packs:
        name = draft.pack
    else:
        of_pack = Words(words.language, set_up(request.runtime.packs[draft.pack], design))
        own = design and (design.name or ", ".join(of_pack.plain(f"role-{role}") for role in design.roles))
        name = own or f"{of_pack.plain('pack')} · {players(draft)}"
    label = words.plain("setup-button-bring-back", name=shorten(name, NAME_LENGTH))
    return builder_button(unsaved, label, Act.BRING_BACK, draft.token)


def deletion(words: Words, unsaved: UnsavedSetup, setup: HouseSetup) -> Screen:
    yes = builder_button(unsaved, words.plain("setup-button-delete"), Act.DELETE, str(setup.id), "danger")
    back = builder_button(unsaved, words.plain("button-back"), Act.LIST)
    return words("setup-delete", name=show_name(setup.name)), [[yes, back]]


def builder_button(unsaved: UnsavedSetup, label: str, act: Act, choice: str = "", style: Style | None = None) -> Button:
    return button(label, BuilderTap(group=unsaved.group, act=act, choice=choice), style)
