"""Time zones: the few that get a button, and all that can be typed."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import bare_letters, fold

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

# Common names that the time zone database lacks.
_OTHER_NAMES = {
    "Europe/Moscow": "msk, мск, спб, питер, петербург, санкт петербург, saint petersburg, st petersburg, казань, kazan,"
    " нижний новгород, ростов, ростов на дону, краснодар, воронеж, сочи",
    "Asia/Yekaterinburg": "екб, уфа, пермь, челябинск, тюмень",
    "Europe/Kyiv": "київ, kiev, харьков, одесса, львов",
    "Asia/Almaty": "астана, astana, алма ата",
    "Europe/Berlin": "cet, cest",
    "Europe/Athens": "eet, eest",
    "Europe/London": "uk, bst",
    "Asia/Kolkata": "delhi, new delhi, mumbai, дели",
    "Asia/Shanghai": "beijing, пекин",
    "America/New_York": "est, edt, eastern, nyc, washington, boston",
    "America/Chicago": "cdt, central",
    "America/Los_Angeles": "pst, pdt, pacific time, san francisco, seattle",
    "UTC": "gmt",
}
_OFFSET = re.compile(r"(utc|gmt|msk|мск)?([-+])([0-9]{1,2})(?:[:.]?([0-9]{2}))?")
_MOSCOW = timedelta(hours=3)
# The sign of these zones is the reverse of what people expect.
_FIXED = re.compile(r"Etc/GMT([-+][0-9]+)")


def name_of(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def city_of(zone: str, language: str) -> str:
    name = name_of(zone)
    return get_timezone_location(ZoneInfo(zone), Words(language).locale, return_city=True) if "/" in name else name


def find_zone(typed: str, now: float) -> str | None:
    """By its full name, by its city or country in any of the bot's languages, or by an offset such as UTC+3."""
    offset = _OFFSET.fullmatch(fold(typed).replace(" ", "").replace("−", "-"))
    if not offset:
        return _spellings().get(bare_letters(typed))
    base, sign, hours, minutes = offset.groups()
    ahead = timedelta(hours=int(hours), minutes=int(minutes or 0)) * (-1 if sign == "-" else 1)
    ahead += _MOSCOW if base in ("msk", "мск") else timedelta()
    whole, rest = divmod(ahead, timedelta(hours=1))
    if not rest:
        return (f"Etc/GMT{-whole:+}" if whole else "UTC") if -12 <= whole <= 14 else None
    zones = (zone for region in REGIONS.values() for zone in region)
    return next((zone for zone in zones if datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset() == ahead), None)


@cache
def _spellings() -> dict[str, str]:
    # The names that are left out are old aliases, or offsets.
    zones = sorted(zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and zone[:4] != "Etc/"))
    known, on_buttons = set(zones), {zone for region in REGIONS.values() for zone in region}
    # Babel knows some zones by an older name, such as Asia/Calcutta.
    renamed = {get_global("zone_aliases").get(zone, zone): zone for zone in on_buttons}
    names: dict[str, str] = {}
    for locale in (Locale.parse(Words(language).locale) for language in LANGUAGES):
        for country, its_zones in get_global("territory_zones").items():
            own = [renamed.get(zone, zone) for zone in its_zones]
            own = [zone for zone in own if zone in on_buttons] or own
            if len(own) == 1 and country in locale.territories:
                names[locale.territories[country]] = own[0]
        names |= {
            about["city"]: renamed.get(zone, zone) for zone, about in locale.time_zones.items() if "city" in about
        }
    names |= {zone.rpartition("/")[2]: zone for zone in (*reversed(zones), *on_buttons)}
    names |= {name: zone for zone, others in _OTHER_NAMES.items() for name in others.split(",")}
    names |= {zone: zone for zone in zones}
    return {bare_letters(name): zone for name, zone in names.items() if zone in known}
