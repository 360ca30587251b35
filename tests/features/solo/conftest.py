import pytest

from tests.features.solo.alone import Alone


@pytest.fixture
async def ann(open_club):
    return Alone(await open_club(people=4))
