"""The messages of house setups."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from tgmafia.engine import Pack
from tgmafia.simulation import Tally
from tgmafia.simulation.wording import outcome_name, percent
from tgmafia.storage.setups import Setup, SetupDraft
from tgmafia.telegram.messages import Button, Keyboard, Style, button, in_rows, keyboard
from tgmafia.telegram.setups.checks import flaw
from tgmafia.telegram.setups.taps import Act, BuilderTap
from tgmafia.telegram.views.parts import cast_line
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Html, Narrator, Words, lines, paragraphs, plain, show_name

Screen = tuple[Html, Keyboard]

_BAR_LENGTH = 10


def listing(visit: Visit, title: str, saved: Sequence[Setup]) -> Html:
    words, packs = visit.words, visit.venue.packs
    entries = (
        words(
            "setup-entry",
            name=show_name(setup.name),
            pack=Words(words.language, packs[setup.pack])("pack") if setup.pack in packs else setup.pack,
            count=len(setup.roles),
        )
        for setup in saved
    )
    return paragraphs(words("setup-shelf", group=show_name(title)), lines(*entries) or words("setup-shelf-empty"))


def shelf(visit: Visit, draft: SetupDraft, saved: Sequence[Setup]) -> Screen:
    words = visit.words
    kept = (
        [
            _tap(draft, words.plain("setup-button-open", name=setup.name), Act.OPEN, str(setup.id)),
            _tap(draft, words.plain("setup-button-delete"), Act.ASK_TO_DELETE, str(setup.id)),
        ]
        for setup in saved
    )
    fresh = [
        _tap(draft, words.plain("setup-button-new", pack=Words(words.language, pack)("pack")), Act.NEW, name)
        for name, pack in visit.venue.packs.items()
    ]
    return paragraphs(listing(visit, draft.title, saved), words("setup-shelf-hint")), [*kept, *in_rows(fresh, 2)]


def deletion(words: Words, draft: SetupDraft, setup: Setup) -> Screen:
    yes = _tap(draft, words.plain("setup-button-delete"), Act.DELETE, str(setup.id), "danger")
    back = _tap(draft, words.plain("button-back"), Act.SHELF)
    return words("setup-delete", name=show_name(setup.name)), [[yes, back]]


def builder(pack: Pack[Any], language: str, draft: SetupDraft) -> Screen:
    narrator = Narrator(pack, language)
    words, counts, reason = narrator.words, Counter(draft.roles), flaw(pack, draft.roles, language)
    text = paragraphs(
        words("setup-builder", pack=words("pack"), group=show_name(draft.title)),
        _cast(narrator, draft.roles),
        words("denied-setup-unplayable", reason=reason) if reason else words("setup-builder-hint"),
    )
    rows = (
        [
            _tap(draft, f"＋ {plain(narrator.role(role.id))}", Act.ADD, role.id),
            _tap(draft, f"－ ({counts[role.id]})", Act.REMOVE, role.id),
        ]
        for role in pack.roles
    )
    balance = _tap(draft, words.plain("setup-button-balance"), Act.BALANCE, style="primary")
    save = _tap(draft, words.plain("setup-button-save"), Act.SAVE, style="success")
    return text, keyboard(*rows, [balance, save], [_tap(draft, words.plain("button-back"), Act.SHELF)])


def balance(pack: Pack[Any], language: str, roles: Sequence[str], tally: Tally) -> Html:
    narrator = Narrator(pack, language)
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
        lines(words("setup-balance", pack=words("pack")), _cast(narrator, roles)),
        lines(*rates),
        words("setup-balance-note", games=tally.games, rounds=round(tally.lengths.mean, 1)),
    )


def _cast(narrator: Narrator, roles: Sequence[str]) -> Html | None:
    return narrator.words("setup-cast", count=len(roles), roles=cast_line(narrator, roles)) if roles else None


def _tap(draft: SetupDraft, label: str, act: Act, choice: str = "", style: Style | None = None) -> Button:
    return button(label, BuilderTap(group=draft.group, act=act, choice=choice), style)
