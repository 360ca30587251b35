"""Taps that change the casts or the options. Each gives the screen that follows."""

from msgspec.structs import replace

from tgmafia.engine import MAX_CASTS
from tgmafia.features.setups.buttons import DesignTap, Step
from tgmafia.features.setups.designer import cast_screens, editing, part_screens
from tgmafia.features.setups.designer.editor import Editor
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Screen


def count(editor: Editor, tap: DesignTap) -> Screen:
    _recount(editor, editor.role(tap.role), 1 if tap.step is Step.MORE else -1)
    return cast_screens.role_seats(editor, tap)


def seat_in_place(editor: Editor, tap: DesignTap) -> Screen:
    if found := editing.in_a_plain_seat(editor.pack, editor.cast, editor.role(tap.role)):
        editor.change(editing.with_cast(editor.setup, editor.unsaved.cast, found[1]))
    return cast_screens.role_seats(editor, tap)


def seat_everywhere(editor: Editor, tap: DesignTap) -> Screen:
    role = editor.role(tap.role)
    editor.change(editing.seated_everywhere(editor.pack, role, editor.cast.get(role, 1)))
    return cast_screens.role_seats(editor, tap)


def unseat_everywhere(editor: Editor, tap: DesignTap) -> Screen:
    editor.change(editing.unseated_everywhere(editor.pack, editor.role(tap.role)))
    return cast_screens.role_seats(editor, tap)


def seat_new_role(editor: Editor, tap: DesignTap) -> Screen:
    """Where no plain seat can be spared, the table grows by one."""
    role = editor.role(tap.role)
    editor.change(editing.seated_everywhere(editor.pack, role))
    holding = [place for place, cast in enumerate(editor.setup.casts) if role in cast]
    if not holding:
        _recount(editor, role, 1)
    elif role not in editor.cast:
        editor.select(holding[0])
    return cast_screens.home(editor)


def copy_cast(editor: Editor, _: DesignTap) -> Screen:
    if len(editor.setup.casts) >= MAX_CASTS:
        raise Denied("denied-design-many-casts", limit=MAX_CASTS)
    place = editor.unsaved.cast
    editor.change(editing.with_cast(editor.setup, place, editor.cast, editor.cast), retires_buttons=True)
    editor.select(place + 1)
    return cast_screens.home(editor)


def drop_cast(editor: Editor, _: DesignTap) -> Screen:
    if len(editor.setup.casts) > 1:
        editor.change(editing.with_cast(editor.setup, editor.unsaved.cast), retires_buttons=True)
    return cast_screens.home(editor)


def keep_one_cast(editor: Editor, _: DesignTap) -> Screen:
    editor.change(replace(editor.setup, casts=(editor.cast,)), retires_buttons=True)
    return cast_screens.home(editor)


def set_option(editor: Editor, tap: DesignTap) -> Screen:
    option = part_screens.by_id(editor.kit.options, tap.setting)
    if (value := option.parse(tap.value)) is None:
        raise Denied("denied-setup-outdated")
    editor.change(replace(editor.setup, options=editor.setup.options | {option.id: value}))
    return part_screens.options(editor)


def _recount(editor: Editor, role: str, more: int) -> None:
    most = editor.pack.table_sizes[-1]
    if sum(editor.cast.values()) + more > most:
        raise Denied("denied-setup-full", most=most)
    editor.change(editing.with_cast(editor.setup, editor.unsaved.cast, editing.recounted(editor.cast, role, more)))
