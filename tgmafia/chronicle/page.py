"""The chronicle as one web page, with no script and nothing to fetch."""

from functools import cache
from typing import TYPE_CHECKING

from tgmafia.chronicle.chapters import Chronicler
from tgmafia.chronicle.history import History
from tgmafia.referee import seal_of

if TYPE_CHECKING:
    from jinja2 import Template

_LABELS = (
    "title",
    "cast",
    "winner",
    "timeline",
    "said",
    "votes",
    "orders",
    "why",
    "told",
    "seal",
    "seed",
    "hash",
    "check",
)


def as_html(history: History, language: str = "en") -> str:
    chronicler, game = Chronicler(history, language), history.game
    words = chronicler.words
    return _template().render(
        language=language,
        pack=words("pack"),
        outcome=chronicler.narrator.outcome(game.result.outcome)
        if game.result
        else words("report-goes-on", phase=chronicler.narrator.phase(game.phase, game.round)),
        cast=chronicler.cast(),
        chapters=list(chronicler.chapters()),
        seed=game.seed,
        seal=seal_of(game.seed),
        labels={name: words(f"chronicle-{name}") for name in _LABELS},
    )


@cache
def _template() -> "Template":
    # Imported late, since a bot may run for long before anyone asks for a chronicle.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("tgmafia.chronicle"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("chronicle.html")
