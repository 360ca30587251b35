"""Keeps quiet those whom the pack silences: by a mute where the bot may, else by deleting, else by a reminder."""

from functools import partial

from tgmafia.features.silence import queries
from tgmafia.features.silence.deleting import DeleteTalkJob, delete_talk, is_out_of_order, notice_talk
from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.mutes import RestoreMemberJob
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime


def feature(runtime: Runtime) -> Feature:
    mute_sync = MuteSync(runtime)

    def triage(raw: RawUpdate) -> bool | None:
        if message := group_message(raw):
            return is_out_of_order(runtime, message) or None
        return False if "chat_member" in raw and mute_sync.mutes.is_echo(raw) else None

    return Feature(
        jobs={
            SyncMutesJob: mute_sync.reconcile,
            RestoreMemberJob: mute_sync.mutes.restore,
            DeleteTalkJob: partial(delete_talk, mute_sync),
        },
        observers=[mute_sync.observe],
        triage=triage,
        gate=partial(watch_updates, mute_sync),
        forget=forget,
        prepare=mute_sync.resume,
        background=mute_sync.keep_renewing,
    )


async def watch_updates(mute_sync: MuteSync, request: Request) -> bool:
    """Every update is let through, so that a silenced player's commands still work."""
    if request.update.my_chat_member and not request.is_private:
        # Also with no game on, since the last one may have ended while the bot could not lift its mutes.
        mute_sync.call(request.transaction, SyncMutesJob(request.group, recheck=True))
    if request.update.chat_member:
        mute_sync.restore_overwritten(request.transaction, request.update.chat_member)
    notice_talk(request)
    return True


async def forget(transaction: Transaction, user: int) -> None:
    queries.erase_user(transaction, user)
