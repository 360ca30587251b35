"""What may be said aloud, and how it is written in a game file."""

import pytest

from rulepacks import cattani, classic, hyper, mayor
from tgmafia.chronicle import History, as_game_file
from tgmafia.engine import Refusal, Seating, Statement, Topic, start, step, topics
from tgmafia.referee import adjudicate, read_game_file
from tgmafia.testing import Table

FILE = """
pack: classic
seats: {ann: detective, bob: don, cat: doctor, dan: citizen, eve: citizen}
phases:
  - {phase: night, orders: [[ann, says, suspect, bob], [bob, kill, eve]]}
  - phase: discussion
    orders:
      - [ann, says, claim, role, detective]
      - [ann, says, report, bob, side, mafia]
      - [bob, says, ask, cat]
      - [eve, says, vote, bob]
      - [dan, says, trust]
  - {phase: vote, orders: [[eve, says, vote, bob]]}
"""


def morning():
    table = Table(classic.PACK, ann="detective", bob="don", cat="doctor", dan="citizen")
    table.play("night")
    return table.game


def test_a_statement_changes_nothing_and_tells_nothing():
    done = step(classic.PACK, game := morning(), Statement(2, Topic.CLAIM, role="detective"))

    assert (done.game, done.facts) == (game, ())


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (Statement(1, Topic.SUSPECT), "bad_target"),
        (Statement(1, Topic.SUSPECT, 1), "bad_target"),
        (Statement(1, Topic.TRUST, 9), "bad_target"),
        (Statement(1, Topic.CLAIM, 2, role="don"), "bad_target"),
        (Statement(1, Topic.CLAIM), "bad_choice"),
        (Statement(1, Topic.CLAIM, role="pope"), "bad_choice"),
        (Statement(1, Topic.REPORT, 2, "don", "mafia"), "bad_choice"),
        (Statement(1, Topic.VOTE, 2, side="mafia"), "bad_choice"),
    ],
)
def test_a_malformed_statement_is_refused(said, reason):
    with pytest.raises(Refusal, match=reason):
        step(classic.PACK, morning(), said)


@pytest.mark.parametrize(
    ("pack", "barred"),
    [
        (mayor.PACK, {Topic.CLAIM, Topic.REPORT, Topic.ASK}),
        (hyper.PACK, {Topic.CLAIM, Topic.REPORT, Topic.ASK}),
        (cattani.PACK, {Topic.REPORT}),
    ],
)
def test_a_pack_limits_what_is_said(pack, barred):
    game = start(pack, "0", [Seating("", role) for role in pack.cast(12, pack.default_options)], {}).game

    assert set(Topic) - set(topics(pack, game, 1)) == barred
    with pytest.raises(Refusal, match="unspeakable"):
        step(pack, game, Statement(1, Topic.REPORT, 2, side=pack.sides[0]))


def test_sleepers_are_not_heard_and_the_dead_only_in_their_last_words():
    match = adjudicate(read_game_file(FILE.encode()))

    assert [[(order[0], reason) for order, reason in record.refused] for record in match.records] == [
        [("ann", "silent")],
        [("dan", "too_few")],
        [("eve", "silent")],
    ]


def test_statements_survive_the_game_file():
    def said(match):
        return [given for _, given, _ in match.steps if isinstance(given, Statement)]

    match = adjudicate(read_game_file(FILE.encode()))
    again = adjudicate(read_game_file(as_game_file(History.of(match)).encode()))

    assert said(again) == said(match)
    assert said(again)[1] == Statement(1, Topic.REPORT, 2, side="mafia")
