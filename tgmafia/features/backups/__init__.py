"""Backs the database up each day, and before an upgrade changes it."""

from functools import partial

from tgmafia.features.backups.occasions import back_up_before_upgrade, back_up_daily
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime

__all__ = ["back_up_before_upgrade", "feature"]


def feature(runtime: Runtime) -> Feature:
    return Feature(background=partial(back_up_daily, runtime.settings, runtime.clock))
