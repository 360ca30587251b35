import pytest


@pytest.fixture
def open_club(open_club, monkeypatch):
    from tests.leaks.wiretap import StillClock

    monkeypatch.setattr("tests.bot.club.Clock", StillClock)
    return open_club
