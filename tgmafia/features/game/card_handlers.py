"""A role's full text, and a pack's shortcuts."""

from tgmafia.features.game.ballot_handlers import own_seat
from tgmafia.features.game.buttons import FullRoleTap, ShortcutTap
from tgmafia.features.game.panel_handlers import show_in_group
from tgmafia.features.game.views.card import full_role_view, has_full_text
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.composing import Composer
from tgmafia.telegram.request import Request
from tgmafia.texts import Narrator, language_of


async def full_role_tap(_: object, request: Request, callback_data: FullRoleTap) -> None:
    """It needs no game, so it works for as long as the card is there. Anyone may read the same in /rules."""
    tap = callback_data
    pack = request.runtime.packs.get(tap.rules)
    language = request.profile.language or language_of(tap.language) or request.words.language
    narrator = Narrator(pack, language, theme=await request.theme()) if pack else None
    if narrator is None or not has_full_text(narrator.words, tap.face):
        raise Denied("denied-expired")
    request.send(full_role_view(narrator, tap.face), to=request.user_id)
    if not request.is_private:
        request.toast(request.words.plain("toast-reply-in-private"))


async def shortcut_tap(_: object, request: Request, callback_data: ShortcutTap) -> None:
    """Makes the taps that the player would have made, so the order is the one that he would have built by hand."""
    async with request.change(request.table(callback_data.game), turn=callback_data.turn) as change:
        seat = own_seat(change, request)
        offered = change.pack.shortcuts(change.game, change.game.player(seat))
        shortcut = next((each for each in offered if each.id == callback_data.shortcut), None)
        if shortcut is None:
            raise Denied("denied-outdated")
        # A composer serves one tap.
        Composer(change, request.user_id, seat).begin(shortcut.action)
        for position, value in enumerate(shortcut.args):
            Composer(change, request.user_id, seat).choose(shortcut.action, position, value)
        if request.ephemeral_id:
            show_in_group(request, change)
