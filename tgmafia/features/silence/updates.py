"""What the updates tell of talk, of members and of the rights of the bot."""

from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.rights import Lookups
from tgmafia.features.silence.talk import is_out_of_order, notice_talk
from tgmafia.hosting.timing.holds import held_until
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime


def triage(runtime: Runtime, lookups: Lookups, mute_sync: MuteSync, raw: RawUpdate) -> bool | None:
    if message := group_message(raw):
        lookups.note_message(message)
        return is_out_of_order(runtime, message) or None
    if "chat_member" not in raw:
        return None
    mute_sync.mutes.note_moderators(raw)
    return False if mute_sync.mutes.is_echo(raw) else None


async def watch_updates(lookups: Lookups, mute_sync: MuteSync, request: Request) -> bool:
    if (own := request.update.my_chat_member) and not request.is_private:
        lookups.note_change(own)
        # Also with no game on, since the last one may have ended while the bot could not lift its mutes.
        mute_sync.call(request.transaction, SyncMutesJob(request.group, recheck=True))
    if event := request.update.chat_member:
        lookups.note_change(event)
        mute_sync.restore_overwritten(request.transaction, event)
        # An admin may have lifted a mute that the bot could not.
        if any(map(held_until, request.tables.in_group(request.group))):
            mute_sync.call(request.transaction, SyncMutesJob(request.group))
    return await notice_talk(lookups, request)
