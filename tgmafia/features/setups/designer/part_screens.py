"""The screens of abilities, limits, traits and options, which are drawn from what the pack declares."""

from collections.abc import Sequence
from typing import Any

from tgmafia.engine import Flag, OneOf, Option, RoleName, Setting, Whole
from tgmafia.features.setups import describing
from tgmafia.features.setups.buttons import DesignTap, Step, role_token
from tgmafia.features.setups.designer.cast_screens import ROLES_A_PAGE
from tgmafia.features.setups.designer.editor import Editor, one_of
from tgmafia.telegram.keyboards import Button, Keyboard, Screen, button, fitted_rows, in_rows, keyboard, ticked
from tgmafia.texts import Html, bold, lines, paragraphs

_ABILITIES_A_PAGE, _TRAITS_A_PAGE = 8, 6
# A file can give a higher one.
_NUMBERS_OFFERED = 10


def by_id(parts: Sequence[Option[Any]], name: str) -> Option[Any]:
    return one_of({part.id: part for part in parts}, name)


def abilities(editor: Editor, tap: DesignTap) -> Screen:
    (role, design), words = editor.own_role(tap.role), editor.words
    shown, arrows = editor.page(editor.kit.abilities, _ABILITIES_A_PAGE, tap)
    entries = (_entry(editor, f"action-{each}", words(f"action-{each}.does")) for each in shown)
    buttons = [
        editor.button(
            ticked(words.plain(f"action-{each}"), each in design.abilities), Step.ADD_ABILITY, role, part=each
        )
        for each in shown
    ]
    text = paragraphs(words("design-abilities"), lines(*entries))
    return text, keyboard(*fitted_rows(buttons), arrows, [editor.named("button-back", Step.EDIT, role)])


def limits(editor: Editor, tap: DesignTap) -> Screen:
    (role, design), words = editor.own_role(tap.role), editor.words
    given = one_of(design.abilities, tap.part)
    rows = (
        [_switch(editor, "limit", limit, given.get(limit.id), Step.LIMIT, Step.SET_LIMIT, role, part=tap.part)]
        for limit in editor.pack.limits_for(tap.part)
    )
    text = paragraphs(words("design-limits", ability=words(f"action-{tap.part}")), words(f"role-{role}.about"))
    drop = editor.named("design-button-remove", Step.DROP_ABILITY, role, part=tap.part)
    return text, [*rows, [drop, editor.named("design-button-done", Step.EDIT, role, "success")]]


def limit_values(editor: Editor, tap: DesignTap) -> Screen:
    role, design = editor.own_role(tap.role)
    limit, given = by_id(editor.kit.limits, tap.setting), one_of(design.abilities, tap.part)
    rows = _values(editor, "limit", limit, given.get(limit.id), tap, Step.SET_LIMIT)
    lifted = editor.named("design-button-no-limit", Step.SET_LIMIT, role, part=tap.part, setting=limit.id)
    text = paragraphs(editor.words(f"role-{role}.about"), bold(editor.words(f"limit-{limit.id}")))
    return text, [*rows, [lifted], [editor.named("button-back", Step.ABILITY, role, part=tap.part)]]


def traits(editor: Editor, tap: DesignTap) -> Screen:
    (role, design), words = editor.own_role(tap.role), editor.words
    shown, arrows = editor.page(editor.kit.traits, _TRAITS_A_PAGE, tap)
    entries = (
        _entry(editor, f"trait-{each.id}", describing.trait_meaning(editor.words, each, design.traits.get(each.id)))
        for each in shown
    )
    rows = (
        [_switch(editor, "trait", each, design.traits.get(each.id), Step.TRAIT, Step.SET_TRAIT, role)] for each in shown
    )
    text = paragraphs(words("design-traits"), lines(*entries))
    return text, keyboard(*rows, arrows, [editor.named("design-button-done", Step.EDIT, role, "success")])


def trait_values(editor: Editor, tap: DesignTap) -> Screen:
    role, design = editor.own_role(tap.role)
    trait = by_id(editor.kit.traits, tap.setting)
    value = design.traits.get(trait.id)
    rows = _values(editor, "trait", trait, value, tap, Step.SET_TRAIT)
    drop = None if value is None else editor.named("design-button-remove", Step.SET_TRAIT, role, setting=trait.id)
    back = editor.named("button-back", Step.TRAITS, role, page=page_of_trait(editor, trait))
    return _entry(editor, f"trait-{trait.id}", describing.trait_meaning(editor.words, trait, value)), keyboard(
        *rows, [drop, back]
    )


def page_of_trait(editor: Editor, trait: Option[Any]) -> int:
    return editor.kit.traits.index(trait) // _TRAITS_A_PAGE


def options(editor: Editor) -> Screen:
    values = editor.options
    rows = (
        [_switch(editor, "option", each, values[each.id], Step.OPTION, Step.SET_OPTION)] for each in editor.kit.options
    )
    text = paragraphs(editor.words("design-options"), describing.options_line(editor.pack, editor.words, values))
    return text, [*rows, [editor.named("design-button-done", Step.HOME, style="success")]]


def option_values(editor: Editor, tap: DesignTap) -> Screen:
    option = by_id(editor.kit.options, tap.setting)
    rows = _values(editor, "option", option, editor.options[option.id], tap, Step.SET_OPTION)
    return bold(editor.words(f"option-{option.id}")), [*rows, [editor.named("button-back", Step.OPTIONS)]]


def _entry(editor: Editor, key: str, meaning: Html) -> Html:
    return editor.words("design-part", name=editor.words(key), meaning=meaning)


def _switch(
    editor: Editor,
    family: str,
    option: Option[Any],
    value: Setting | None,
    opens: Step,
    sets: Step,
    role: str = "",
    **fields: Any,
) -> Button:
    """A flag is turned by the tap itself. Anything else opens its values."""
    label = editor.words.plain(f"{family}-{option.id}")
    if isinstance(option, Flag):
        turned = "no" if value else "yes"
        return editor.button(ticked(label, bool(value)), sets, role, setting=option.id, value=turned, **fields)
    if value is not None:
        label = f"{label}: {describing.value_name(editor.words, family, option, value)}"
    is_set = value not in (None, option.default)
    return editor.button(ticked(label, is_set), opens, role, setting=option.id, **fields)


def _values(
    editor: Editor, family: str, option: Option[Any], chosen: Setting | None, tap: DesignTap, sets: Step
) -> Keyboard:
    values: Sequence[Setting] = ()
    arrows: list[Button] = []
    if isinstance(option, RoleName):
        others = [role for role in editor.roles if role in editor.pack.designs and role_token(role) != tap.role]
        values, arrows = editor.page(others, ROLES_A_PAGE, tap)
    elif isinstance(option, Whole):
        values = range(option.least, option.most + 1)[:_NUMBERS_OFFERED]
    elif isinstance(option, OneOf):
        values = option.choices

    def pick(value: Setting) -> Button:
        label = ticked(describing.value_name(editor.words, family, option, value), value == chosen)
        written = role_token(str(value)) if isinstance(option, RoleName) else str(value)
        return button(label, tap.model_copy(update={"step": sets, "value": written}))

    # A limit or a trait at its default is none at all, which has a button of its own.
    offered = [pick(value) for value in values if family == "option" or value != option.default]
    return keyboard(*(in_rows(offered, 5) if isinstance(option, Whole) else fitted_rows(offered)), arrows)
