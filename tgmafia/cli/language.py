"""The flag `--lang`."""

from tgmafia.errors import StartupError
from tgmafia.texts import LANGUAGES, use_languages
from tgmafia.texts.languages import as_code


def chosen_language(written: str) -> str:
    language = as_code(written)
    if language not in LANGUAGES:
        # The settings are slow to load, and only the operator's own languages need them.
        from tgmafia.settings import load_settings

        use_languages(load_settings(ignoring=["TGMAFIA_LANGUAGE"]).languages_folder)
    if language not in LANGUAGES:
        raise StartupError(f"--lang: there is no language {written}. Choose one of: {', '.join(LANGUAGES)}.")
    return language
