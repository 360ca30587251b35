"""Makes the tables of docs/own-roles.md and its translation from the pack's data.

python -m tests.features.setups.manual    rewrites them
"""

import re
from pathlib import Path

from tgmafia.engine import MAX_CASTS, MAX_NAME_LENGTH, MAX_OWN_ROLES, Flag, RoleName
from tgmafia.features.setups.describing import sizes_text, trait_meaning
from tgmafia.features.setups.names import NAME_LENGTH
from tgmafia.features.setups.saving import MAX_SETUPS
from tgmafia.packs import require_pack
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.texts import Narrator, plain

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {"en": DOCS / "own-roles.md", "ru": DOCS / "own-roles.ru.md"}

_TABLE = re.compile(r"(?<=---\|\n)(?:\|.*\n)*\n?<!-- (\w+) -->")
_MAXIMUMS = (
    (MAX_SETUPS, "setups in a group", "составов в группе"),
    (MAX_OWN_ROLES, "own roles in a setup", "своих ролей в составе"),
    (MAX_CASTS, "casts in a setup", "раскладов в составе"),
    (NAME_LENGTH, "characters in a saved setup's name", "знаков в названии сохранённого состава"),
    (MAX_NAME_LENGTH, "characters in a role's name", "знаков в названии роли"),
    (MAX_SETUP_BYTES // 1000, "KB in a file", "КБ в файле"),
)


def with_tables(language):
    """The page, with fresh rows above each comment that names a table."""
    tables = _tables(language)

    def rows(found):
        cells = ((" ".join(str(cell).split()) for cell in row) for row in tables[found[1]])
        return "".join(f"| {' | '.join(row)} |\n" for row in cells) + f"\n<!-- {found[1]} -->"

    return _TABLE.sub(rows, PAGES[language].read_text("utf-8"))


def _tables(language):
    pack = require_pack("open")
    narrator, kit = Narrator(pack, language), pack.kit
    say = narrator.words.plain

    def part(family, option):
        if isinstance(option, RoleName):
            values = {"en": "a role", "ru": "роль"}[language]
        else:
            values = "yes, no" if isinstance(option, Flag) else option.allowed
        return f"`{option.id}`", say(f"{family}-{option.id}"), values

    def default(option):
        return ("no", "yes")[option.default] if isinstance(option, Flag) else option.default

    def card(role):
        """Less the sentences that most cards share."""
        text, when = say(f"role-{role}.about"), say("when-each", time="night")
        shared = [say("card-kill", when=when, besides=each) for each in ("yes", "no")] + [say("card-sleeps", only="no")]
        for sentence in shared:
            text = text.replace(sentence, "")
        return text or "—"

    return {
        "maximums": [(most, names[list(PAGES).index(language)]) for most, *names in _MAXIMUMS],
        "abilities": [(f"`{name}`", say(f"action-{name}"), say(f"action-{name}.does")) for name in kit.abilities],
        "limits": [part("limit", each) for each in kit.limits],
        "traits": [(*part("trait", each), plain(trait_meaning(narrator.words, each))) for each in kit.traits],
        "options": [(*part("option", each), default(each)) for each in kit.options],
        "setups": [
            (f"`{name}`", say(f"stock-{name}"), sizes_text(setup), say(f"stock-{name}.about"))
            for name, setup in kit.setups.items()
        ],
        "roles": [
            (f"`{role}`", plain(narrator.role(role)), say(f"side-{side}"), card(role))
            for side in kit.sides
            for role in kit.roles_of(side)
        ],
    }


if __name__ == "__main__":
    for language, page in PAGES.items():
        page.write_text(with_tables(language), "utf-8")
