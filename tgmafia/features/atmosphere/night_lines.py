"""Which line comes next."""

from collections.abc import Sequence

from tgmafia.engine import Lot
from tgmafia.features.game import unrevealed_roles
from tgmafia.hosting.table import Table
from tgmafia.texts import Narrator


def next_line(table: Table, narrator: Narrator, told: Sequence[str]) -> str:
    """The key of one of those told least, and if possible not on the same subject as the last."""
    subjects = ["night-line", *(f"role-{role}.night" for role in unrevealed_roles(table, narrator.pack))]
    keys = [key for subject in subjects if narrator.words.has(subject) for key in narrator.variants(subject)]
    last_subject = told[-1].partition(".")[0] if told else ""
    shuffled = Lot(table.id, "night line", len(told)).shuffled(keys)
    return min(shuffled, key=lambda key: (told.count(key), key.partition(".")[0] == last_subject))
