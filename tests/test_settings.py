import re
from pathlib import Path

import pytest

from tgmafia.env_file import MAX_FILE_BYTES
from tgmafia.errors import StartupError
from tgmafia.settings import Settings, load_settings

ROOT = Path(__file__).parents[1]
TOKEN = "123456:ABC-def"
CLEAN = f"TGMAFIA_BOT_TOKEN={TOKEN}\nTGMAFIA_OPERATORS=7,8\nTGMAFIA_LANGUAGE=ru\nTGMAFIA_DATABASE=мафия.db\n"
NAMES = {f"TGMAFIA_{field.upper()}" for field in Settings.model_fields}


@pytest.fixture
def load(environment):
    def load(content):
        Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings()

    return load


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="bom"),
        pytest.param(CLEAN.encode("utf-16"), id="utf-16"),
        pytest.param(("\ufeff" + CLEAN).encode("utf-16-be"), id="utf-16-be"),
        pytest.param(CLEAN.encode("utf-32"), id="utf-32"),
        pytest.param(CLEAN.encode("utf-16-le"), id="utf-16-with-no-mark"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="crlf"),
        pytest.param(CLEAN.replace("\n", "\r"), id="cr"),
        pytest.param(re.sub(r"(?m)^\w+", lambda name: name[0].lower(), CLEAN).replace("=ru", "=RU"), id="case"),
        pytest.param(re.sub(r"(\w+)=(.*)", "  \\1 =\u00a0\\2\t", CLEAN), id="spaces"),
        pytest.param(re.sub("=(.*)", r'=" \1"', CLEAN), id="quotes"),
        pytest.param(re.sub("=(.*)", r"=“\1”", CLEAN), id="curly-quotes"),
        pytest.param(re.sub("=(.*)", "=\u200b\\1", CLEAN), id="zero-width"),
        pytest.param(re.sub("(.+)", r"export \1 # why", CLEAN), id="shell"),
        pytest.param(CLEAN.replace("7,8", '["7"; "8"]'), id="list"),
        pytest.param(CLEAN + "\n# a note\nOTHER_PROGRAM=1\nTGMAFIA_PROXY=", id="others"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, content):
    assert load(content) == Settings(bot_token=TOKEN, operators=(7, 8), language="ru", database="мафия.db")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("TGMAFIA_LANGAUGE=ru", "unknown setting TGMAFIA_LANGAUGE. Did you mean TGMAFIA_LANGUAGE?"),
        ("TG_MAFIA_BOT_TOKEN=1:a", "Did you mean TGMAFIA_BOT_TOKEN?"),
        ("TGMAFIA_LANGUAGE ru", "this should read NAME=value"),
        ("TGMAFIA_LANGUAGE=xx", "TGMAFIA_LANGUAGE is not valid: it should be one of en, "),
        ("TGMAFIA_OPERATORS=@ann", "numeric ids"),
        ("TGMAFIA_TIME_SCALE=nan", "TGMAFIA_TIME_SCALE is not valid"),
        ("TGMAFIA_KEEP_DAYS=0", "greater than 0"),
        ("TGMAFIA_BOT_TOKEN=hunter2", "as @BotFather gave it"),
        ("TGMAFIA_WEBHOOK_SECRET=hunter2!", "A-Z, a-z, 0-9"),
        ("TGMAFIA_PROXY=socks5://ann:hunter2", "a URL that begins with"),
        ("TGMAFIA_PROXY=socks5://ann:hunter2@proxy.invalid", "should name a port"),
        ("TGMAFIA_DATABASE=~nobody-of-this-name/bot.db", "no such home folder"),
        ('TGMAFIA_DATABASE="C:\\tgmafia\\new.db"', "drop the quotes"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_without_its_value(load, line, message):
    with pytest.raises(StartupError, match=r"^\.env, line 3: ") as refusal:
        load(f"# Settings\n\n{line}\n")
    assert message in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_an_unclear_encoding_and_a_huge_file_are_refused(load):
    with pytest.raises(StartupError, match="line 4: the encoding is unclear"):
        load(CLEAN.encode("cp1251"))
    with pytest.raises(StartupError, match="line 2: this should read"):
        load(b"# Appended by PowerShell\n" + "TGMAFIA_LANGUAGE=ru".encode("utf-16-le"))
    with pytest.raises(StartupError, match="larger than"):
        load("#" * (MAX_FILE_BYTES + 1))


def test_the_environment_prevails_and_is_checked_too(load, environment):
    environment(language="en")
    assert load(CLEAN).language == "en"
    environment(keep_day=3)
    with pytest.raises(StartupError, match=r"^unknown setting TGMAFIA_KEEP_DAY\. Did you mean TGMAFIA_KEEP_DAYS"):
        load(CLEAN)


def test_settings_that_are_built_in_code_ignore_the_environment_and_the_file(load, environment):
    environment(bot_token=TOKEN)
    assert load(CLEAN).language == "ru"
    for built in (Settings(), Settings(_env_file=None)):
        assert (built.bot_token, built.language) == (None, "en")


def test_a_value_is_taken_as_written(load):
    assert load("TGMAFIA_DATABASE=${HOME}.db").database == Path("${HOME}.db")


def test_the_example_lists_every_setting_with_its_default(load):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^#?(TGMAFIA_\w+)=", example)) == NAMES
    assert load(example) == load(example.replace("#TGMAFIA_", "TGMAFIA_")) == Settings()


def test_the_manual_describes_every_setting():
    for page in ("docs/running.md", "docs/running.ru.md"):
        assert set(re.findall(r"(?m)^\| `(TGMAFIA_\w+)`", (ROOT / page).read_text(encoding="utf-8"))) == NAMES
