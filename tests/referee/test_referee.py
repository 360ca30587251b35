import json
import subprocess
import sys

import pytest

from tests.bot.texts import text
from tgmafia.cli import main

GAME = """\
pack: classic
seed: 7
seats:
  No: don
  007: doctor
  Zoë: detective
  dan: citizen
  eve: citizen
phases:
  - phase: night
    orders:
      - [No, kill, dan]
      - [Zoë, check, No]
      - [007, heal]
  - phase: vote
    orders: [[Zoë, vote, No]]
  - phase: trial
    orders: [[Zoë, verdict, yes]]
"""


@pytest.fixture
def referee(tmp_path, capsys):
    def referee(content, *flags):
        file = tmp_path / "game.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["referee", str(file), *flags])
        return status, *capsys.readouterr()

    return referee


@pytest.fixture
def phases(referee):
    def phases(content):
        status, out, err = referee(content, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)["phases"]

    return phases


def test_json_has_an_entry_for_each_listed_phase(phases):
    night, vote, trial = phases(GAME)
    assert night == {
        "phase": "night",
        "refused": [{"order": ["007", "heal"], "reason": text("refusal-too_few", language="en")}],
        "out": ["dan"],
        "public": [["out", "dan", "citizen"]],
        "private": {"Zoë": [["side", "No", "mafia"]], "dan": [["you_died"]]},
        "seats": night["seats"] | {"dan": {"role": "citizen", "side": "town", "alive": False}},
        "rooms": night["rooms"] | {"mafia": ["No"]},
        "result": None,
    }
    assert vote["out"] == []
    assert trial["result"] == {"outcome": "town", "winners": ["007", "Zoë", "dan", "eve"]}


@pytest.mark.parametrize(("language", "line"), [("en", "The town wins!"), ("ru", "Победил город!")])
def test_the_report_is_plain_text_in_either_language(referee, language, line):
    status, out, _ = referee(GAME, "--lang", language)
    assert status == 0
    assert line in out
    assert "<b>" not in out


def test_a_pass_a_removal_and_a_phase_that_would_pass_by_itself(phases):
    night, discussion = phases(
        GAME.partition("phases:")[0]
        + """phases:
          - {phase: night, orders: [[No, kill, eve], [No, pass], [No, kill, dan], [007, heal, dan], [007, removed]]}
          - {phase: discussion, orders: [{order: [dan, last_words, Bye]}, [007, last_words, Me too]]}"""
    )
    assert night["out"] == ["007", "dan"]
    assert discussion["public"] == [["last_words", "dan", "Bye"]]
    assert [refusal["order"][0] for refusal in discussion["refused"]] == ["007"]


@pytest.mark.parametrize(
    "saved",
    [
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("utf-32"),
        GAME.replace("\n", "\r\n"),
        GAME.replace(": ", ":\t").replace("]\n", "]\t\n"),
        f"title: [Who did it?]\nrules: {{first:, second:}}\n{GAME}",
        GAME.replace("[Zoë, check, No]", '[" ZOE\u0308 ", Check, no]').replace("pack: classic", "Pack: 'Classic '"),
        f"---\ntitle: Friday\nrules: [any]\n{GAME}    expect: {{anything: goes}}\n",
    ],
    ids=["bom", "utf-16", "utf-32", "crlf", "tabs", "inside-brackets", "case-spaces-form", "annotations"],
)
def test_a_file_as_people_save_it_gives_the_same_result(phases, saved):
    assert phases(saved) == phases(GAME)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("classic", "clasic", "line 1: unknown pack “clasic”. Did you mean “classic”?"),
        ("seed:", "sead:", "line 2: unknown key “sead”. Did you mean “seed”?"),
        ("seed: 7", "options: {volume: 11}", "line 2: unknown option"),
        ("seed: 7", "options: {secret_votes: maybe}", "line 2: “maybe” does not fit"),
        ("seed: 7", "deal: true", "line 2: this is not the seating"),
        ("seed: 7", "wallets: {dan: 5}", "line 2: the pack classic has no money"),
        ("doctor", "docter", "line 5: unknown role “docter”. Did you mean “doctor”?"),
        ("eve: citizen", "dan: citizen", "line 8: “dan” is given twice"),
        ("No: don", "No: citizen", "not playable"),
        ("kill, dan", "kill, dann", "line 12: unknown player “dann”. Did you mean “dan”?"),
        ("[No, kill, dan]", "[dan, kill, zed]", "line 12: unknown player “zed”"),
        ("kill, dan", "kil, dan", "line 12: unknown action"),
        ("[007, heal]", "[007]", "line 14: an order needs"),
        ("[007, heal]", "[007, heal, [dan]]", "line 14: a single value"),
        ("[007, heal]", "[007, heal, dan, eve, [No]]", "line 14: a single value"),
        ("[007, heal]", "[007, heal", "Check the bracket or quote that opens in line 14."),
        ("seed: 7", "seed: 7: 8", "line 2: this is not valid YAML: mapping values"),
        ("pack:", "```yaml\npack:", "line 1: this is not valid YAML: delete the lines with ```"),
        ("  dan:", "\tdan:", "line 7: this is not valid YAML: indent with spaces"),
        ("pack: ", "pack:\xa0", "line 1: this is not valid YAML: retype the no-break spaces"),
        ("seed: 7", r'seed: "\U00110000"', "line 2: this is not valid YAML: found invalid Unicode"),
        ("seed: 7", r'seed: "\UFFFFFFFF"', "line 2: this is not valid YAML: found invalid Unicode"),
        ("seed: 7", r'seed: "\ud83d"', "line 2: this is not valid YAML: found invalid Unicode"),
        ("phase: vote", "phase: trial", "line 15: “vote” is due"),
        ("yes]]\n", "yes]]\n  - phase: night\n", "line 19: the game is over"),
        ("yes]]\n", "yes]]\n---\npack: classic\n", "line 20: a second game"),
        (GAME, "", "the file is empty"),
        (GAME, "[" * 30, "nested more than"),
        ("seed: 7", f"title: {'я' * 99}\nseed: \a", "line 3: there is a control character"),
        (GAME, "#" * 1_000_001, "larger than"),
        (GAME, "a: &a [x, x]\n" + "".join(f"k{n}: &a [*a, *a, *a, *a]\n" for n in range(30)), "aliases written out"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_gets_status_2_and_one_line_with_the_place_and_the_cause(referee, old, new, message):
    status, out, err = referee(GAME.replace(old, new))
    assert (status, out) == (2, "")
    assert message in err
    assert err.count("\n") == 1


def test_an_emoji_that_json_wrote_as_two_escapes_is_one_character(phases):
    game = {"pack": "mayor", "options": {"first": "day"}, "seats": {"ann": "mayor", "🦊": "don"}}
    (day,) = phases(json.dumps(game | {"phases": [{"phase": "day", "orders": [["ann", "kill", "🦊"]]}]}))
    assert day["out"] == ["🦊"]


@pytest.mark.parametrize("order", ["ann, contract, bob, 5", "ann, contract, hitman, 5", "ann, contract, 5"])
def test_a_number_that_comes_too_soon_is_a_short_order_and_no_unknown_player(phases, order):
    game = "pack: cattani\nseats: {ann: citizen, bob: mafioso}\nwallets: {ann: 9}\n"
    (night,) = phases(f"{game}phases: [{{phase: night, orders: [[{order}]]}}]")
    assert night["refused"] == [{"order": order.split(", "), "reason": text("refusal-too_few", language="en")}]


def test_quiet_rounds_may_be_set_out_of_reach(phases):
    assert phases("{pack: cattani, options: {quiet_rounds: 100}, seats: {ann: citizen, bob: mafioso}}") == []


def test_an_encoding_that_cannot_be_known_is_not_guessed(referee):
    status, _, err = referee(GAME.replace("Zoë", "Зоя").encode("cp1251"))
    assert status == 2
    assert "line 6" in err
    assert "UTF-8" in err


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["referee", str(tmp_path / "none.yaml")]) == 2
    assert "cannot read" in capsys.readouterr().err


def test_another_version_of_the_rules_is_only_a_warning(referee):
    status, _, err = referee(f"version: 0\n{GAME}")
    assert status == 0
    assert "version 0" in err


def test_it_does_not_import_the_bots_libraries():
    script = "import sys; from tgmafia.cli import main; main(['referee', '-']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], input=GAME.encode(), capture_output=True, check=True)
    assert "The town wins" in done.stdout.decode()
    assert not {"aiogram", "aiohttp", "pydantic", "PIL", "jinja2"} & set(done.stderr.decode().split())


def test_a_wrong_keyword_in_a_players_place_is_refused_and_does_not_break_the_file(phases):
    _, night = phases(
        """{pack: hyper, seats: {ann: ace, bob: madlena, cat: fox, dan: saf}, phases: [{phase: day0},
            {phase: night, orders: [[cat, note, 1, madlena, follow, ann, success, none]]}]}"""
    )
    assert [refusal["order"][1] for refusal in night["refused"]] == ["note"]
