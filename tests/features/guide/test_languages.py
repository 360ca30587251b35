"""Picking one of the languages that ship."""

from tests.bot.texts import text
from tgmafia.telegram.menus import app_languages
from tgmafia.texts import LANGUAGES, Words, plain

NAMES = [Words(language).plain("language-name") for language in LANGUAGES]
SPANISH = Words("es")


async def test_every_picker_has_every_language_and_tells_of_a_model_translation(club):
    ann, note = club.owner, plain(SPANISH.note)
    (greeting,) = club.messages(club.group)
    (own,) = await club.whisper(ann, "/language")
    (settings,) = await club.say(ann, "/settings")
    await club.press(ann, settings, text("settings-language"))

    for picker in (settings, greeting, own):
        assert set(NAMES) <= {label.removeprefix("✓ ") for label in picker.labels}
        assert note not in picker.text
        await club.press(ann, picker, SPANISH.plain("language-name"))
        assert note in picker.text

    await club.press(ann, greeting, text("language-name", language="en"))
    assert note not in greeting.text


async def test_a_spanish_app_gets_its_own_menu_and_the_note_unasked(club):
    await club.server.until(lambda: len(club.server.calls_to("setMyCommands")) == 3 * len(app_languages()))
    ana = club.server.add_person("Ana", language_code="es")
    ana.start_bot()
    await club.settle()
    assert plain(SPANISH.note) in club.last(ana.private, text("welcome-private", language="es")).text
    assert {"command": "rules", "description": SPANISH.plain("command-rules")} in ana.menu(ana.private)
