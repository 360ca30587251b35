"""Keeps quiet those whom the pack silences: by deleting or by a mute, as the bot may, or else by a reminder."""

from functools import partial

from tgmafia.features.silence import queries
from tgmafia.features.silence.deleting import Deleter, DeleteTalkJob
from tgmafia.features.silence.mute_sync import MuteSync, SyncMutesJob
from tgmafia.features.silence.mutes import RestoreMemberJob, has_muted
from tgmafia.features.silence.rights import Lookups
from tgmafia.features.silence.updates import triage, watch_updates
from tgmafia.storage import Transaction
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime

__all__ = ["feature", "has_muted"]


def feature(runtime: Runtime) -> Feature:
    lookups = Lookups(runtime)
    mute_sync = MuteSync(runtime, lookups)
    runtime.bot.session.middleware(mute_sync.mutes.adopt)

    return Feature(
        jobs={
            SyncMutesJob: mute_sync.reconcile,
            RestoreMemberJob: mute_sync.mutes.restore,
            DeleteTalkJob: Deleter(runtime, lookups, mute_sync).delete,
        },
        observers=[mute_sync.observe],
        triage=partial(triage, runtime, lookups, mute_sync),
        gate=partial(watch_updates, lookups, mute_sync),
        forget=forget,
        prepare=mute_sync.resume,
        background=mute_sync.keep_renewing,
    )


async def forget(transaction: Transaction, user: int) -> None:
    queries.erase_user(transaction, user)
