"""Pictures of nightfall and dawn, and lines about the town at night. All of it is silent, and sent only with room."""

from tgmafia.features.atmosphere.banners import Banners, SendBannerJob
from tgmafia.features.atmosphere.timer import CueTimer
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(runtime: Runtime) -> Feature:
    banners = Banners(runtime)
    timer = CueTimer(runtime, banners)
    return Feature(
        jobs={SendBannerJob: banners.send}, observers=[timer.observe], prepare=banners.store.load, background=timer.run
    )
