import json

from tests.bot.texts import text
from tgmafia.chronicle import History
from tgmafia.chronicle.chapters import Chronicler
from tgmafia.referee import adjudicate, read_game_file
from tgmafia.texts import plain

SEATS = {"ann": "detective", "bo": "don", "cy": "citizen", "di": "citizen", "ed": "citizen", "flo": "doctor"}
TRUE = ["ann claim role detective", "ann report bo side mafia", "cy claim side town", "bo suspect cy"]
FALSE = ["bo claim role detective", "bo claim side town", "bo report ann side mafia", "ann report bo side town"]


def test_the_chronicle_lists_what_was_said_and_marks_the_lies():
    said = [[speaker, "says", *rest] for speaker, *rest in map(str.split, TRUE + FALSE)]
    phases = [{"phase": "night", "orders": [["ann", "check", "bo"]]}, {"phase": "discussion", "orders": said}]
    match = adjudicate(read_game_file(json.dumps({"pack": "classic", "seats": SEATS, "phases": phases}).encode()))
    lines = [line for chapter in Chronicler(History.of(match), "en").chapters() for line in chapter.said]
    assert [text("chronicle-lie").is_in(plain(line.what)) for line in lines] == [False] * len(TRUE) + [True] * len(
        FALSE
    )
