"""Deletes old games, updates and message ids."""

from functools import partial

from tgmafia.features.retention.pruning import keep_pruning
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(runtime: Runtime) -> Feature:
    return Feature(background=partial(keep_pruning, runtime))
