"""The operator's settings, from the environment and `.env`."""

import logging
import os
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
)
from yarl import URL

from tgmafia import env_file, hints
from tgmafia.env_file import Written
from tgmafia.errors import StartupError
from tgmafia.texts.languages import as_code, languages_with
from tgmafia.typed_text import fold

PREFIX = "TGMAFIA_"
ENV_FILE = Path(".env")
LANGUAGES_FOLDER = Path("languages")
"""Beside `.env`, unless a setting names another."""

_QUOTES = "\"'“”„‘’«»"

log = logging.getLogger(__name__)


def _split_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids = re.sub(rf"[][,;{_QUOTES}]", " ", value).split()
    if not all(re.fullmatch(r"-?[0-9]{1,18}", each) for each in ids):
        raise ValueError("it should be numeric ids, not usernames, with commas between them")
    return ids


def _lower(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _check_token(token: SecretStr) -> SecretStr:
    bot_id, _, secret = token.get_secret_value().partition(":")
    if not (bot_id.isascii() and bot_id.isdigit() and secret.isascii() and secret.split() == [secret]):
        raise ValueError("it should look like 123456:ABC-DEF, as @BotFather gave it")
    return token


def _check_webhook_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
        raise ValueError("it should be at most 256 of the characters A-Z, a-z, 0-9, _ and -")
    return secret


def _expand_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("there is no such home folder") from None


def _url_with(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        # The parser's own message could repeat a proxy's password.
        with suppress(ValueError):
            if (url := URL(text)).scheme in schemes and url.host:
                return text
        raise ValueError(f"it should be a URL that begins with {' or '.join(f'{name}://' for name in schemes)}")

    return AfterValidator(check)


def _check_proxy(text: str) -> str:
    if URL(text).explicit_port is None:
        raise ValueError("it should name a port, as in socks5://127.0.0.1:1080")
    return text


def _check_language(written: str, info: ValidationInfo) -> str:
    known = languages_with(info.data.get("languages_folder"))
    if as_code(written) not in known:
        raise ValueError(f"it should be one of {', '.join(known)}")
    return as_code(written)


Ids = Annotated[tuple[int, ...], BeforeValidator(_split_ids)]


class Settings(BaseModel, frozen=True, extra="forbid", hide_input_in_errors=True):
    """Only `load_settings` looks outside, so a program, the sandbox or a test never picks up a real token."""

    bot_token: Annotated[SecretStr, AfterValidator(_check_token)] | None = None
    api_url: Annotated[str, _url_with("https", "http")] = "https://api.telegram.org"
    proxy: Annotated[str, _url_with("http", "socks4", "socks5"), AfterValidator(_check_proxy)] | None = None
    database: Annotated[Path, AfterValidator(_expand_home)] = Field(
        default_factory=lambda: user_data_path("tgmafia", appauthor=False) / "tgmafia.db"
    )
    operators: Ids = ()
    allowed_chats: Ids = ()
    languages_folder: Annotated[Path, AfterValidator(_expand_home)] | None = None
    language: Annotated[str, BeforeValidator(_lower), AfterValidator(_check_language)] = "en"
    default_pack: Annotated[str, BeforeValidator(_lower)] = "classic"
    time_scale: float = Field(default=1.0, gt=0, le=1000)
    rate_global: PositiveInt = 30
    rate_group: PositiveInt = 20
    rate_private: PositiveInt = 1
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lower)] = "info"

    webhook_url: Annotated[str, _url_with("https", "http")] | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(default=8080, ge=0, le=65535)
    webhook_secret: Annotated[SecretStr, AfterValidator(_check_webhook_secret)] | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    keep_days: PositiveInt = 90
    keep_backups: int = Field(default=7, ge=0)

    account_api_id: PositiveInt | None = None
    account_api_hash: SecretStr | None = None
    account_daily_rooms: PositiveInt = 10

    def __init__(self, _env_file: object = None, **values: Any) -> None:
        # Programs written for 0.1 may pass `_env_file`, which never had an effect.
        super().__init__(**values)

    @property
    def bot_id(self) -> int | None:
        return int(self.bot_token.get_secret_value().partition(":")[0]) if self.bot_token else None

    def require_token(self) -> str:
        if self.bot_token is None:
            init, sandbox = hints.command("init"), hints.command("sandbox")
            raise StartupError(f"TGMAFIA_BOT_TOKEN is not set. Run `{init}`, or try `{sandbox}`.")
        return self.bot_token.get_secret_value()


_NAMES = [PREFIX + field.upper() for field in Settings.model_fields]


def load_settings(file: Path = ENV_FILE, *, ignoring: Collection[str] = ()) -> Settings:
    """The environment prevails over the file. An empty value means the default."""
    written = env_file.read(file) | {name.upper(): Written(value) for name, value in os.environ.items()}
    has_token, misnamed = written.get(f"{PREFIX}BOT_TOKEN", Written("")).value, env_file.misnamed(file)
    # Once a later `.env` works, the other file is only a leftover.
    if misnamed and not (has_token and file.exists() and file.stat().st_mtime >= misnamed.stat().st_mtime):
        log.warning("%s is not read. If your settings are in it, rename it to %s, with no .txt.", misnamed, file.name)
    values = {
        name.removeprefix(PREFIX).lower(): cleaned
        for name, entry in written.items()
        if name not in ignoring and _is_meant_for_us(name, entry) and (cleaned := _clean(name, entry))
    }
    if (beside := file.parent / LANGUAGES_FOLDER).is_dir():
        values.setdefault("languages_folder", str(beside))
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        name = PREFIX + str(first["loc"][0]).upper()
        raise StartupError(f"{written[name].place}{name} is not valid: {problem[0].lower()}{problem[1:]}.") from None


def _is_meant_for_us(name: str, entry: Written) -> bool:
    """Other programs may share the file, so only our prefix or a near miss of one of our names counts."""
    return name.startswith(PREFIX) or bool(entry.place and get_close_matches(name, _NAMES, cutoff=0.88))


def _clean(name: str, entry: Written) -> str:
    if name not in _NAMES:
        hint = "".join(f" Did you mean {nearest}?" for nearest in get_close_matches(name, _NAMES, n=1))
        raise StartupError(f"{entry.place}unknown setting {name}.{hint}")
    value = entry.value.strip().strip(_QUOTES).strip()
    if any(unicodedata.category(character) == "Cc" for character in value):
        # Inside double quotes, the \t of C:\tgmafia is a tab.
        raise StartupError(f"{entry.place}{name} holds a tab or a line break. If it has backslashes, drop the quotes.")
    return value
