"""/settings: a group's settings on buttons, for its admins."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.features.settings.changes import change_settings, default_pack
from tgmafia.features.settings.handlers import open_settings, settings_tap
from tgmafia.features.settings.time_zones import find_zone
from tgmafia.features.settings.views import SettingsMessage, SettingsTap, settings_view
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime, Section

__all__ = ["change_settings", "default_pack", "feature", "find_zone"]


def feature(_: Runtime) -> Feature:
    router = Router(name="settings")
    router.message(Command("settings", ignore_case=True))(open_settings)
    router.callback_query(SettingsTap.filter())(settings_tap)
    return Feature(
        [router],
        {"settings": Menu.ADMINS},
        views={SettingsMessage: settings_view},
        section=Section.SETTINGS,
        leading=("settings",),
    )
