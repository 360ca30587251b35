"""Each limit lets a file through that just reaches it, and refuses the next one up with its line."""

import re

import pytest

from tgmafia.referee import BrokenFile, read_game_file
from tgmafia.texts import Words

TABLE = "pack: cattani\nseats:\n  ann: citizen\n  bob: mafioso\n"
NIGHT = f"{TABLE}phases:\n- phase: night\n  orders:\n"


def seats(count):
    return TABLE + "".join(f"  p{seat}: citizen\n" for seat in range(2, count))


def phases(table):
    return lambda count: f"{seats(table)}phases:\n" + "- phase: night\n" * count


def aliased_characters(count):
    copies, rest = divmod(count - len(re.sub(r"\W", "", TABLE)) - len("titlerules"), 1000)
    return f"{TABLE}title: [&a {'x' * 1000}, {'x' * rest}]\nrules: [{'*a,' * (copies - 1)}]"


@pytest.mark.parametrize(
    ("write", "limit", "line", "cause"),
    [
        (lambda n: TABLE.ljust(n, "#"), 1_000_000, 1, "too-large"),
        (aliased_characters, 1_000_000, 6, "too-many-characters"),
        (lambda n: f"{TABLE}title: [{'x,' * (n - 11)}]", 200_000, 5, "too-many-values"),
        (lambda n: f"{TABLE}title: {'[' * (n - 1)}{']' * (n - 1)}", 20, 5, "too-deep"),
        (seats, 100, 3, "bad-seats"),
        (lambda n: f"{TABLE}  {'я' * n}: citizen", 100, 5, "long-name"),
        (lambda n: f"{TABLE}seed: {'7' * n}", 4_096, 5, "long-value"),
        (lambda n: f"{NIGHT}  - {{order: [bob, kill, ann], text: {'x' * n}}}", 4_096, 8, "long-value"),
        (lambda n: f"{TABLE}items: {{ann: [{'firewall,' * n}]}}", 100, 5, "too-many-items"),
        (phases(2), 2_000, 2_006, "too-many-phases"),
        (phases(30), 2_000, 2_034, "too-many-phases"),
        (phases(100), 600, 704, "too-many-phases"),
        (lambda n: NIGHT + "  - [ann, pass]\n" * n, 20_000, 20_008, "too-many-orders"),
        (lambda n: NIGHT + "  - [ann, Buy, firewall]\n" * n, 1_000, 1_008, "too-many-adding-orders"),
        (lambda n: f"{NIGHT}  - [ann, purse, 5, {'firewall,' * (n - 3)}]", 100, 8, "long-order"),
    ],
)
def test_a_file_may_reach_a_limit_but_not_pass_it(write, limit, line, cause):
    read_game_file(write(limit).encode())
    with pytest.raises(BrokenFile) as refusal:
        read_game_file(write(limit + 1).encode())
    assert (refusal.value.line, refusal.value.key) == (line, f"file-{cause}")
    for language in ("en", "ru"):
        assert str(limit) in re.sub(r"[,\s]", "", refusal.value.describe(Words(language)))


def test_a_name_of_400_kb_is_refused_without_being_repeated():
    with pytest.raises(BrokenFile) as refusal:
        read_game_file(f"{TABLE}  ? {'x' * 400_000}\n  : citizen".encode())
    assert refusal.value.describe(Words("en")) == "line 5: this name is longer than 100 characters."
