"""Takes each tap and typed answer to its step, and keeps the draft."""

from collections.abc import Callable

from msgspec.structs import replace

from tgmafia.engine import seats_in
from tgmafia.features.setups import downloads, queries, saving, sharing
from tgmafia.features.setups.balance_queue import BalanceQueue
from tgmafia.features.setups.buttons import DesignTap, Step
from tgmafia.features.setups.checks import require_builder, require_playable
from tgmafia.features.setups.designer import cast_changes, cast_screens, part_screens, role_changes, role_screens
from tgmafia.features.setups.designer.editor import Editor
from tgmafia.features.setups.model import UnsavedSetup
from tgmafia.hosting.denied import Denied
from tgmafia.simulation import Plan
from tgmafia.telegram.keyboards import Screen
from tgmafia.telegram.request import Request
from tgmafia.typed_text import fold

_STEPS: dict[Step, Callable[[Editor, DesignTap], Screen]] = {
    Step.HOME: lambda editor, _: cast_screens.home(editor),
    Step.SIDE: cast_screens.side_roles,
    Step.ROLE: cast_screens.role_seats,
    Step.MORE: cast_changes.count,
    Step.FEWER: cast_changes.count,
    Step.IN_PLACE: cast_changes.seat_in_place,
    Step.EVERYWHERE: cast_changes.seat_everywhere,
    Step.NOWHERE: cast_changes.unseat_everywhere,
    Step.SEAT: cast_changes.seat_new_role,
    Step.CASTS: cast_screens.all_casts,
    Step.COPY_CAST: cast_changes.copy_cast,
    Step.DROP_CAST: cast_changes.drop_cast,
    Step.ONLY_CAST: cast_changes.keep_one_cast,
    Step.OPTIONS: lambda editor, _: part_screens.options(editor),
    Step.OPTION: part_screens.option_values,
    Step.SET_OPTION: cast_changes.set_option,
    Step.OWN_ROLES: role_screens.own_roles,
    Step.EDIT: lambda editor, tap: role_screens.maker(editor, editor.own_role(tap.role)[0]),
    Step.COPY_ROLE: role_changes.copy_role,
    Step.ASK_TO_DELETE: role_screens.deletion,
    Step.DELETE_ROLE: role_changes.delete_role,
    Step.SIDES: role_screens.sides,
    Step.SET_SIDE: role_changes.set_side,
    Step.NAME: role_screens.name_question,
    Step.SET_NAME: role_changes.pick_name,
    Step.ICON: role_screens.icon_question,
    Step.SET_ICON: lambda editor, tap: role_changes.set_icon(editor, tap, tap.value),
    Step.ABILITIES: part_screens.abilities,
    Step.ABILITY: part_screens.limits,
    Step.ADD_ABILITY: role_changes.add_ability,
    Step.DROP_ABILITY: role_changes.drop_ability,
    Step.LIMIT: part_screens.limit_values,
    Step.SET_LIMIT: role_changes.set_limit,
    Step.TRAITS: part_screens.traits,
    Step.TRAIT: part_screens.trait_values,
    Step.SET_TRAIT: role_changes.set_trait,
}


async def design_tap(balance_queue: BalanceQueue, _: object, request: Request, callback_data: DesignTap) -> None:
    unsaved, step = await queries.unsaved_of(request.runtime.db, request.user_id), callback_data.step
    if not request.is_private or unsaved is None or unsaved.edition != callback_data.edition:
        raise Denied("denied-setup-outdated")
    await require_builder(request, unsaved.group)
    editor = await Editor.of(request, unsaved.with_no_question())
    editor.select(callback_data.cast)
    if step in _STEPS:
        request.edit(*_STEPS[step](editor, callback_data))
    elif step is Step.SAVE_AS_OFFERED:
        await saving.save(request, editor.unsaved, await saving.offered_name(request, unsaved), in_place=True)
        return
    else:
        require_playable(request, unsaved)
        await _use(balance_queue, editor, callback_data)
    queries.keep_unsaved(request.transaction, request.user_id, editor.unsaved)


async def show_draft(request: Request, unsaved: UnsavedSetup) -> Screen:
    """Keeps it as the user's draft, and gives its screen."""
    editor = await Editor.of(request, unsaved)
    queries.keep_unsaved(request.transaction, request.user_id, unsaved)
    return cast_screens.home(editor)


async def take_answer(request: Request, unsaved: UnsavedSetup, typed: str) -> None:
    """A role's name or icon."""
    question, editor = DesignTap.unpack(unsaved.question), await Editor.of(request, unsaved.with_no_question())
    take = role_changes.set_icon if question.step is Step.ICON else role_changes.take_name
    request.reply(*take(editor, question, typed))
    queries.keep_unsaved(request.transaction, request.user_id, editor.unsaved)


async def _use(balance_queue: BalanceQueue, editor: Editor, tap: DesignTap) -> None:
    """What only a playable setup is good for."""
    request, unsaved = editor.request, editor.unsaved
    if tap.step is Step.BALANCE:
        plan = Plan(unsaved.pack, tuple(seats_in(editor.cast)), options=editor.options, setup=editor.setup)
        balance_queue.ask(request.user_id, request.words.language, plan)
        request.toast(request.words.plain("setup-weighing"))
    elif tap.step is Step.FILE:
        downloads.ask_for_file(request, editor.setup)
    elif tap.step is Step.SHARE:
        await sharing.give_link(request, unsaved)
    else:
        editor.unsaved = replace(unsaved, name_asked_at=request.runtime.clock.now())
        name = await saving.offered_name(request, unsaved)
        is_taken = any(
            fold(each.name) == fold(name) for each in await queries.of_group(request.runtime.db, unsaved.group)
        )
        label = request.words.plain("design-button-replace" if is_taken else "design-button-save-as", name=name)
        rows = [[editor.button(label, Step.SAVE_AS_OFFERED, style="success")], [editor.named("button-back", Step.HOME)]]
        request.edit(request.words("setup-how-to-save"), rows)
