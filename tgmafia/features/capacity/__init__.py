"""Keeps a token's games on time: spreads out those that would close together, and declines one too many."""

from functools import partial

from tgmafia.features.capacity.admission import decline_when_full
from tgmafia.features.capacity.closings import Closings
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(runtime: Runtime) -> Feature:
    closings = Closings(runtime.tables)
    return Feature(
        observers=[partial(decline_when_full, runtime.tables, closings), closings.observe], prepare=closings.prepare
    )
