"""Seeded damage. Set FUZZ_ROUNDS to a larger number for a longer search."""

import os

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))

ODD_WORDS = (
    *("", " ", "0", "-1", "1", "2", "99", "9" * 19, "-" + "9" * 19, "1e9", "1.5", "nan", "²", "٣"),
    *("#0", "#99", "#", "=0", "=999999999999999", "none", "true", "<b>", "{x}", "%s", "'", "\\", "../x", "я", "🂡"),
    *("\u202e", "\ue000x\ue001", "İ"),
)


def with_one_part_changed(parts, dice, words=ODD_WORDS):
    """One part is replaced, dropped, doubled, cut short or swapped with another."""
    parts = list(parts)
    place, other = dice.randrange(len(parts)), dice.randrange(len(parts))
    match dice.randrange(7):
        case 0:
            del parts[place]
        case 1:
            parts.insert(place, parts[place])
        case 2:
            parts[place] = parts[place][: len(parts[place]) // 2]
        case 3:
            parts[place], parts[other] = parts[other], parts[place]
        case _:
            parts[place] = dice.choice(words)
    return parts
