from dataclasses import replace

import pytest


@pytest.fixture
def open_club(open_club):
    """With no flood guard, which would turn most of the input away before any parser saw it."""
    from tgmafia.app import FEATURES
    from tgmafia.features import moderation

    def unguarded(runtime):
        return replace(moderation.feature(runtime), gate=None)

    features = [unguarded if build is moderation.feature else build for build in FEATURES]
    return lambda **options: open_club(features=features, **options)
