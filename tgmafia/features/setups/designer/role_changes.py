"""Taps and messages that make or change an own role. Each gives the screen that follows."""

from collections.abc import Callable
from typing import Any

import regex
from msgspec.structs import replace

from tgmafia.engine import (
    ANY_LANGUAGE,
    MAX_ICON_LENGTH,
    MAX_NAME_LENGTH,
    MAX_OWN_ROLES,
    Option,
    RoleDesign,
    RoleName,
    Setting,
)
from tgmafia.features.setups.buttons import DesignTap, Step
from tgmafia.features.setups.designer import cast_screens, editing, part_screens, role_screens
from tgmafia.features.setups.designer.editor import Editor, one_of
from tgmafia.features.setups.names import free_name, usable_name
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen
from tgmafia.texts import LANGUAGES, Words

_ONE_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3)\X")


def set_side(editor: Editor, tap: DesignTap) -> Screen:
    side = one_of({each: each for each in editor.kit.sides}, tap.part)
    if not tap.role:
        return _add(editor, RoleDesign(side), lambda words: words.plain("design-new-role"))
    return role_screens.maker(editor, _change(editor, tap, side=side))


def copy_role(editor: Editor, tap: DesignTap) -> Screen:
    role = editor.role(tap.role)
    design = replace(one_of(editor.kit.roles, role), icon=editor.words.plain(f"role-{role}.icon"))
    return _add(editor, design, lambda words: words.plain(f"role-{role}"))


def delete_role(editor: Editor, tap: DesignTap) -> Screen:
    editor.change(editing.without_role(editor.pack, editor.own_role(tap.role)[0]))
    return cast_screens.home(editor)


def pick_name(editor: Editor, tap: DesignTap) -> Screen:
    key = one_of({name: f"design-name-{name}" for name in role_screens.NAMES}, tap.value)
    role, _ = editor.own_role(tap.role)
    return _rename(editor, tap, _unused_names(editor, lambda words: words.plain(key), but=role))


def take_name(editor: Editor, question: DesignTap, typed: str) -> Screen:
    name, (role, _) = usable_name(typed, MAX_NAME_LENGTH, "denied-design-no-name"), editor.own_role(question.role)
    if question.part not in LANGUAGES:
        return _rename(editor, question, {ANY_LANGUAGE: name})
    present = {each: Words(each, editor.pack).plain(f"role-{role}") for each in LANGUAGES}
    return _rename(editor, question, present | {question.part: name})


def set_icon(editor: Editor, tap: DesignTap, icon: str) -> Screen:
    if len(icon) > MAX_ICON_LENGTH or not _ONE_EMOJI.fullmatch(icon):
        raise Denied("denied-design-no-icon")
    return role_screens.maker(editor, _change(editor, tap, icon=icon))


def add_ability(editor: Editor, tap: DesignTap) -> Screen:
    abilities = editor.own_role(tap.role)[1].abilities
    ability = one_of({each: each for each in editor.kit.abilities}, tap.part)
    _change(editor, tap, abilities=abilities | {ability: abilities.get(ability, {})})
    return part_screens.limits(editor, tap)


def drop_ability(editor: Editor, tap: DesignTap) -> Screen:
    kept = {name: limits for name, limits in editor.own_role(tap.role)[1].abilities.items() if name != tap.part}
    return role_screens.maker(editor, _change(editor, tap, abilities=kept))


def set_limit(editor: Editor, tap: DesignTap) -> Screen:
    abilities, known = editor.own_role(tap.role)[1].abilities, editor.kit.limits
    value = _value(editor, part_screens.by_id(known, tap.setting), tap.value)
    limits = editing.with_value(one_of(abilities, tap.part), known, tap.setting, value)
    _change(editor, tap, abilities=abilities | {tap.part: limits})
    return part_screens.limits(editor, tap)


def set_trait(editor: Editor, tap: DesignTap) -> Screen:
    traits, trait = editor.own_role(tap.role)[1].traits, part_screens.by_id(editor.kit.traits, tap.setting)
    value = _value(editor, trait, tap.value)
    role = _change(editor, tap, traits=editing.with_value(traits, editor.kit.traits, trait.id, value))
    return part_screens.traits(editor, editor.data(Step.TRAITS, role, page=part_screens.page_of_trait(editor, trait)))


def _value(editor: Editor, option: Option[Any], written: str) -> Setting:
    """No value lifts the limit or the trait."""
    value: Setting | None = option.parse(written) if written else option.default
    if written and isinstance(option, RoleName):
        value = role if (role := editor.role(written)) in editor.pack.designs else None
    if value is None:
        raise Denied("denied-setup-outdated")
    return value


def _change(editor: Editor, tap: DesignTap, **fields: object) -> str:
    role, design = editor.own_role(tap.role)
    editor.change(editing.with_role(editor.setup, role, replace(design, **fields)))
    return role


def _add(editor: Editor, design: RoleDesign, name: Callable[[Words], str]) -> Screen:
    if len(editor.setup.roles) >= MAX_OWN_ROLES:
        raise Denied("denied-design-many-roles", limit=MAX_OWN_ROLES)
    names = _unused_names(editor, name)
    role = editing.free_id(editor.pack, names[LANGUAGES[0]])
    editor.change(editing.with_role(editor.setup, role, replace(design, name=names)), retires_buttons=True)
    return role_screens.maker(editor, role)


def _unused_names(editor: Editor, name: Callable[[Words], str], but: str = "") -> dict[str, str]:
    """In each language, numbered if another role has it."""
    others = [role for role in editor.pack.designs if role != but]
    wordings = (Words(language, editor.pack) for language in LANGUAGES)
    return {
        words.language: free_name(name(words), [words.plain(f"role-{role}") for role in others], MAX_NAME_LENGTH)
        for words in wordings
    }


def _rename(editor: Editor, tap: DesignTap, names: dict[str, str]) -> Screen:
    old = _change(editor, tap, name=names)
    new = editing.free_id(editor.pack, Words(LANGUAGES[0], editor.pack).plain(f"role-{old}"), own=old)
    editor.change(editing.with_new_id(editor.pack, old, new))
    return role_screens.maker(editor, new)
