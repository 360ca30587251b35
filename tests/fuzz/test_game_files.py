"""Whatever is in a game file, it is either adjudicated or refused with a line and a cause."""

import json
import random
import re
from collections import Counter

import pytest

from tests.fuzz.mutations import ODD_WORDS, ROUNDS, with_one_part_changed
from tgmafia.engine import ClosePhase, Give
from tgmafia.packs import pack_names, require_pack
from tgmafia.referee import BrokenFile, adjudicate, as_json, as_text, read_game_file
from tgmafia.testing import random_game
from tgmafia.texts import Words

YAML = ("[", "]", "{", "}", ": ", "- ", "? ", "&a ", "*a", "!!binary ", "!x ", "<<", "|", "~", "---\n", "\t", "\0")
ESCAPES = ('"\\ud800"', '"\\0"', "%YAML 9.9\n", "[" * 2000, "9" * 5000)
KEYS = ("remove", "pass", "withdraw", "wallets", "items", "options", "deal", "stopped", "late", "text", "order")


def written_game(pack):
    """A sound file with the first phases of a random game."""
    moments = list(random_game(pack, 0, pack.table_sizes[0]))
    players = moments[0].before.players
    options = {option.id: option.default for option in pack.options[:2]}
    lines = [f"pack: {pack.id}", "seed: 0", "deal: true", f"options: {json.dumps(options)}", "seats:"]
    lines += [*(f"  {player.name}: {player.role}" for player in players), "phases:"]
    orders = []
    for moment in moments:
        given = moment.given
        if isinstance(given, Give):
            args = (f"player{arg}" if isinstance(arg, int) else str(getattr(arg, "value", arg)) for arg in given.args)
            orders.append(f"      - [{', '.join((f'player{given.seat}', given.action, *args))}]")
        elif isinstance(given, ClosePhase) and moment.before.turn <= 2:
            lines += [f"  - phase: {moment.before.phase}", "    orders:", *orders[:8]]
            orders = []
    return "\n".join(lines)


def damaged(text, dice):
    tokens = re.findall(r"\w+|\W", text)
    words = dice.choice((ODD_WORDS, YAML, ESCAPES, KEYS, tokens))
    for _ in range(dice.choice((1, 1, 2, 4))):
        tokens = with_one_part_changed(tokens, dice, words)
    data = bytearray("".join(tokens).encode(dice.choice(("utf-8",) * 6 + ("utf-16", "utf-8-sig"))))
    if dice.random() < 0.1:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def outcome_of(data):
    try:
        match = adjudicate(read_game_file(data))
    except BrokenFile as error:
        assert error.line >= 1  # noqa: PT017
        error.describe(Words("ru"))
        return "refused"
    json.dumps(as_json(match, "en"))
    as_text(match, "ru")
    return "adjudicated"


@pytest.mark.parametrize("name", pack_names())
def test_only_broken_file_comes_out_of_a_damaged_file(name):
    text, dice = written_game(require_pack(name)), random.Random(name)
    assert outcome_of(text.encode()) == "adjudicated"

    outcomes = Counter(outcome_of(damaged(text, dice)) for _ in range(50 * ROUNDS))

    assert set(outcomes) == {"refused", "adjudicated"}


@pytest.mark.parametrize("escape", ["\\U00110000", "\\U99999999"])
def test_an_escape_beyond_unicode_is_refused(escape):
    assert outcome_of(f'pack: "{escape}"'.encode()) == "refused"
