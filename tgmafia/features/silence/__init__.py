"""Keeps quiet those whom the pack silences: by deleting or by a mute, as the bot may, or else by a reminder."""

from functools import partial

from tgmafia.features.silence import queries
from tgmafia.features.silence.deleting import Deleter, DeleteTalkJob
from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.mutes import RestoreMemberJob
from tgmafia.features.silence.rights import Lookups
from tgmafia.features.silence.talk import is_out_of_order, notice_talk
from tgmafia.hosting.timing.holds import held_until
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.intake.raw import group_message
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate, Runtime


async def has_muted(runtime: Runtime, group: int, user: int) -> bool:
    """Whether the bot has a mute of its own on him, as against a moderator's."""
    return user in await queries.mutes_in(runtime.db, group)


def feature(runtime: Runtime) -> Feature:
    lookups = Lookups(runtime)
    mute_sync = MuteSync(runtime, lookups)
    runtime.bot.session.middleware(mute_sync.mutes.adopt)

    def triage(raw: RawUpdate) -> bool | None:
        if message := group_message(raw):
            lookups.note_message(message)
            return is_out_of_order(runtime, message) or None
        if "chat_member" not in raw:
            return None
        mute_sync.mutes.note_moderators(raw)
        return False if mute_sync.mutes.is_echo(raw) else None

    return Feature(
        jobs={
            SyncMutesJob: mute_sync.reconcile,
            RestoreMemberJob: mute_sync.mutes.restore,
            DeleteTalkJob: Deleter(runtime, lookups, mute_sync).delete,
        },
        observers=[mute_sync.observe],
        triage=triage,
        gate=partial(watch_updates, lookups, mute_sync),
        forget=forget,
        prepare=mute_sync.resume,
        background=mute_sync.keep_renewing,
    )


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


async def forget(transaction: Transaction, user: int) -> None:
    queries.erase_user(transaction, user)
