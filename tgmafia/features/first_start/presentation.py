"""What Telegram shows of the bot before anyone has written to it."""

from tgmafia.telegram.menus import app_languages, set_menus
from tgmafia.telegram.rights import WANTED_RIGHTS, admin_rights
from tgmafia.telegram.runtime import Runtime
from tgmafia.texts import Words


async def present_bot(runtime: Runtime) -> None:
    bot, usual = runtime.bot, runtime.settings.language
    for language in app_languages():
        words = Words(language or usual)
        # A language's own text would hide the default one, which the operator may reword in BotFather.
        is_default = language == usual
        await bot.set_my_description("" if is_default else words.plain("bot-description"), language)
        await bot.set_my_short_description("" if is_default else words.plain("bot-about"), language)
    await bot.set_my_default_administrator_rights(admin_rights(WANTED_RIGHTS))
    await set_menus(runtime)
