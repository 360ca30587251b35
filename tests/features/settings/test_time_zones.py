import pytest

from tgmafia.features.settings.time_zones import city_of, find_zone

ZONES = {
    "Europe/Moscow": ("Москва", "москва", "МСК", "Санкт-Петербург", "Moscow"),
    "Europe/Kyiv": ("Киев", "Kiev", "Украина"),
    "America/New_York": ("Нью-Йорк", "new york"),
    "Asia/Kolkata": ("India", "UTC+5:30", "Калькутта"),
    "Europe/Berlin": ("Germany", "Берлин"),
    "Etc/GMT-3": ("UTC+3", "+3", "gmt +03:00"),
    "Etc/GMT-5": ("МСК+2",),
    "Etc/GMT+5": ("UTC−5",),
    "UTC": ("UTC+0", "GMT"),
    None: ("", "Россия", "UTC+25", "Марс"),
}


@pytest.mark.parametrize("zone", ZONES)
def test_a_zone_is_found_as_people_type_it(zone):
    assert {typed: find_zone(typed, 1.8e9) for typed in ZONES[zone]} == dict.fromkeys(ZONES[zone], zone)


def test_an_offset_is_shown_with_the_sign_that_was_typed():
    assert city_of(find_zone("UTC+3", 1.8e9), "en") == "UTC+3"
