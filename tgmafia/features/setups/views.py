"""The messages of house setups."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tgmafia.engine import Pack, SetupPack, set_up
from tgmafia.features.setups import describing
from tgmafia.features.setups.buttons import Act, BuilderTap
from tgmafia.features.setups.checks import flaw
from tgmafia.features.setups.queries import HouseSetup, UnsavedSetup
from tgmafia.simulation import Plan, Tally
from tgmafia.simulation.wording import outcome_name, percent
from tgmafia.telegram.keyboards import Button, Keyboard, Style, button, in_rows, keyboard, paged
from tgmafia.telegram.request import Request
from tgmafia.telegram.wording import cast_line
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, plain, show_name

Screen = tuple[Html, Keyboard]

_BAR_LENGTH = 10
_SETUPS_A_PAGE = 6


def players(setup: HouseSetup) -> str:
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
            _tap(unsaved, words.plain("setup-button-open", name=setup.name), Act.OPEN, str(setup.id)),
            _tap(unsaved, words.plain("setup-button-delete"), Act.ASK_TO_DELETE, str(setup.id)),
        ]
        for setup in shown
    )

    def new(name: str, style: Style | None = None) -> Button:
        label = words.plain("setup-button-new", pack=Words(words.language, packs[name])("pack"))
        return _tap(unsaved, label, Act.NEW, name, style)

    designed = [name for name, pack in packs.items() if isinstance(pack, SetupPack)]
    has_draft = unsaved.design is not None and not any(map(unsaved.is_saved_as, saved))
    text = paragraphs(
        listing(request, unsaved.title, shown),
        words("setup-shelf-hint"),
        *(words("setup-shelf-designs", pack=Words(words.language, packs[name])("pack")) for name in designed),
        words("setup-shelf-draft") if has_draft else None,
    )
    return text, keyboard(
        [_tap(unsaved, words.plain("setup-button-resume"), Act.RESUME, style="success") if has_draft else None],
        *kept,
        arrows,
        *([new(name, "primary")] for name in designed),
        *in_rows([new(name) for name in packs if name not in designed], 2),
    )


def deletion(words: Words, unsaved: UnsavedSetup, setup: HouseSetup) -> Screen:
    yes = _tap(unsaved, words.plain("setup-button-delete"), Act.DELETE, str(setup.id), "danger")
    back = _tap(unsaved, words.plain("button-back"), Act.LIST)
    return words("setup-delete", name=show_name(setup.name)), [[yes, back]]


def builder(pack: Pack[Any], language: str, unsaved: UnsavedSetup) -> Screen:
    narrator = Narrator(pack, language)
    words, counts, reason = narrator.words, Counter(unsaved.roles), flaw(pack, unsaved.roles, language)
    text = paragraphs(
        words("setup-builder", pack=words("pack"), group=show_name(unsaved.title)),
        _cast(narrator, unsaved.roles),
        words("denied-setup-unplayable", reason=reason) if reason else words("setup-builder-hint"),
    )
    rows = (
        [
            _tap(unsaved, f"+ {plain(narrator.role(role.id))}", Act.ADD, role.id),
            _tap(unsaved, f"− ({counts[role.id]})", Act.REMOVE, role.id),
        ]
        for role in pack.roles
    )
    balance = _tap(unsaved, words.plain("setup-button-balance"), Act.BALANCE, style="primary")
    save = _tap(unsaved, words.plain("setup-button-save"), Act.SAVE, style="success")
    share = _tap(unsaved, words.plain("setup-button-share"), Act.SHARE)
    return text, keyboard(*rows, [balance, save], [_tap(unsaved, words.plain("button-back"), Act.LIST), share])


def balance(pack: Pack[Any], language: str, plan: Plan, tally: Tally) -> Html:
    pack = set_up(pack, plan.setup)
    narrator = Narrator(pack, language)
    if isinstance(pack, SetupPack):
        dealt: Html | None = describing.casts_text(narrator, pack.casts(len(plan.cast)))
    else:
        dealt = _cast(narrator, plan.cast)
    words = narrator.words
    rates = (
        words(
            "setup-rate",
            bar=("█" * round(share * _BAR_LENGTH)).ljust(_BAR_LENGTH, "░"),
            outcome=outcome_name(pack, language, outcome),
            share=percent(share),
            low=percent(low),
            high=percent(high),
        )
        for outcome, (share, low, high) in tally.rates.items()
    )
    return paragraphs(
        lines(words("setup-balance", pack=words("pack")), dealt),
        lines(*rates),
        words("setup-balance-note", games=tally.games, rounds=round(tally.lengths.mean, 1)),
    )


def _cast(narrator: Narrator, roles: Sequence[str]) -> Html | None:
    return narrator.words("setup-cast", count=len(roles), roles=cast_line(narrator, roles)) if roles else None


def _tap(unsaved: UnsavedSetup, label: str, act: Act, choice: str = "", style: Style | None = None) -> Button:
    return button(label, BuilderTap(group=unsaved.group, act=act, choice=choice), style)
