"""The parts of the bot. An update passes their gates in this order, and goes to the first router that takes it."""

from collections.abc import Callable

from tgmafia.telegram import (
    capacity,
    hosts,
    keepsakes,
    moderation,
    money,
    operators,
    preferences,
    rankings,
    rooms,
    setups,
    speech,
    typed,
)
from tgmafia.telegram.routers import fallback, guide, lobby, membership, play
from tgmafia.telegram.services import Feature, Services

FeatureBuilder = Callable[[Services], Feature]

FEATURES: tuple[FeatureBuilder, ...] = (
    speech.feature,
    moderation.feature,
    membership.feature,
    capacity.feature,
    lobby.feature,
    play.feature,
    hosts.feature,
    preferences.feature,
    setups.feature,
    money.feature,
    rankings.feature,
    keepsakes.feature,
    operators.feature,
    typed.feature,
    rooms.feature,
    guide.feature,
    fallback.feature,
)
