import pytest

from tests.rulepacks.mayor.tables import City


@pytest.fixture(params=["day", "night"])
def first(request):
    """A ruling for the day holds for the night."""
    return request.param


@pytest.fixture
def city(first):
    return City(first)
