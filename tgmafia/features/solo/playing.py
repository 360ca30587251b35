"""Moving on, which is for the player to say."""

from tgmafia.features.solo.buttons import OnwardTap
from tgmafia.features.solo.limits import ProcessorShare
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.play.solo import move_on
from tgmafia.hosting.table import SOLO_SEAT
from tgmafia.telegram.request import Request


async def onward_tap(share: ProcessorShare, _: object, request: Request, callback_data: OnwardTap) -> None:
    table = request.table(callback_data.game)
    if table.group != request.user_id:
        raise Denied("denied-foreign")
    async with request.change(table, turn=callback_data.turn) as change:
        if change.table.paused:
            raise Denied("denied-paused")
        if callback_data.to_the_end:
            if change.game.player(SOLO_SEAT).alive:
                raise Denied("denied-expired")
            change.table.skips_to_end = True
            request.toast(request.words.plain("solo-skipping"))
        async with share.turn():
            await move_on(change)
