"""/settings: a group's settings on buttons, for its admins."""

from aiogram import Router
from aiogram.filters import Command

from tgmafia.telegram.preferences.handlers import open_settings, settings_tap
from tgmafia.telegram.preferences.view import SettingsPost, SettingsTap, settings_view
from tgmafia.telegram.services import Feature, Menu, Services


def feature(_: Services) -> Feature:
    router = Router(name="preferences")
    router.message(Command("settings", ignore_case=True))(open_settings)
    router.callback_query(SettingsTap.filter())(settings_tap)
    return Feature([router], {"settings": Menu.ADMINS}, views={SettingsPost: settings_view})
