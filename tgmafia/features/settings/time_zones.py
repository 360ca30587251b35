"""Time zones: the few that get a button, and all that can be typed."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

_CITIES = {
    "Europe": "London Lisbon Madrid Paris Berlin Rome Warsaw Belgrade Kaliningrad Helsinki Riga Kyiv Chisinau Athens"
    " Istanbul Minsk Moscow Samara",
    "Asia": "Jerusalem Riyadh Tehran Dubai Tbilisi Yerevan Baku Yekaterinburg Tashkent Almaty Karachi Kolkata Bishkek"
    " Omsk Novosibirsk Krasnoyarsk Bangkok Jakarta Irkutsk Shanghai Singapore Yakutsk Seoul Tokyo Vladivostok"
    " Magadan Kamchatka",
    "America": "Anchorage Los_Angeles Vancouver Phoenix Denver Chicago Mexico_City New_York Toronto Bogota Lima"
    " Caracas Santiago Sao_Paulo Argentina/Buenos_Aires",
    "Africa": "Accra Casablanca Lagos Cairo Johannesburg Nairobi",
    "Australia": "Perth Darwin Adelaide Brisbane Sydney Melbourne",
    "Pacific": "Guam Fiji Auckland Honolulu",
}
REGIONS = {region: [f"{region}/{city}" for city in cities.split()] for region, cities in _CITIES.items()}


def city_of(zone: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(zone), language, return_city=True) if "/" in zone else zone


def find_zone(typed: str) -> str | None:
    """By its full name or its city, in any case."""
    return _spellings().get("_".join(typed.casefold().split()))


@cache
def _spellings() -> dict[str, str]:
    # The names that are left out are old aliases, or offsets whose sign is the reverse of what people expect.
    zones = sorted(zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and zone[:4] != "Etc/"))
    by_city = {zone.rpartition("/")[2].casefold(): zone for zone in reversed(zones)}
    return by_city | {zone.casefold(): zone for zone in zones}
