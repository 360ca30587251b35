"""/start, /help, /rules and /language."""

from aiogram import F, Router
from aiogram.filters import Command, CommandStart

from tgmafia.features.guide.help import HelpTap, help_tap, show_help
from tgmafia.features.guide.language import LanguageTap, language_tap, offer_languages
from tgmafia.features.guide.rules import RulesTap, SideTap, show_rules, show_side, turn_page
from tgmafia.features.guide.setup_rules import SetupRulesTap, setup_in_question, show_setup_rules, turn_setup_page
from tgmafia.features.guide.start import welcome
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Menu, Runtime


def feature(_: Runtime) -> Feature:
    router = Router(name="guide")
    router.message(F.chat.type == "private", CommandStart(ignore_case=True))(welcome)
    router.message(Command("help", ignore_case=True))(show_help)
    router.message(Command("rules", ignore_case=True), setup_in_question)(show_setup_rules)
    router.message(Command("rules", ignore_case=True))(show_rules)
    router.message(Command("language", ignore_case=True))(offer_languages)
    router.callback_query(HelpTap.filter())(help_tap)
    router.callback_query(RulesTap.filter())(turn_page)
    router.callback_query(SideTap.filter())(show_side)
    router.callback_query(SetupRulesTap.filter())(turn_setup_page)
    router.callback_query(LanguageTap.filter())(language_tap)
    return Feature(
        [router],
        dict.fromkeys(("rules", "language", "help"), Menu.PRIVATE | Menu.GROUP),
        leading=("rules", "language", "help"),
    )
