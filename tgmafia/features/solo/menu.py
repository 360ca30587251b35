"""The choice of rules and of a level."""

from msgspec.structs import replace

from tgmafia.features import talk
from tgmafia.features.solo.buttons import MenuTap, StartTap
from tgmafia.features.solo.record import record_of
from tgmafia.features.solo.rules import all_rules
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import button, choice_rows, keyboard
from tgmafia.telegram.request import Request
from tgmafia.texts import lines, paragraphs


async def menu_tap(_: object, request: Request, callback_data: MenuTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    runtime, words, has_setups = request.runtime, request.words, callback_data.has_setups
    level = callback_data.level or request.profile.solo_level
    request.update_profile(replace(request.profile, solo_level=level))
    running = request.tables.at(request.user_id, None)
    offered = sorted(all_rules(runtime.packs).values(), key=lambda each: each.id != runtime.settings.default_pack)
    levels = talk.level_buttons(words, level, lambda each: MenuTap(has_setups=has_setups, level=each))
    starts = [
        button(each.title(words.language), StartTap(rules=each.id, replaces=running.id if running else ""))
        for each in offered
        if bool(each.setup) == has_setups
    ]
    turn = button(
        words.plain("button-back" if has_setups else "solo-button-setups"), MenuTap(has_setups=not has_setups)
    )
    text = paragraphs(await record_of(request), lines(words("solo-menu"), words("solo-menu.ends") if running else None))
    rows = keyboard(levels, *choice_rows(starts), [turn if any(each.setup for each in offered) else None])
    (request.edit if callback_data.in_menu else request.reply)(text, rows)
