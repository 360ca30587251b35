"""An operator adds a language, checks it, and plays in it."""

import json
import re
from argparse import Namespace
from pathlib import Path

import pytest

from tests.bot.texts import text
from tgmafia import hints
from tgmafia.cli import main
from tgmafia.cli import texts as texts_command
from tgmafia.errors import StartupError
from tgmafia.packs import require_pack
from tgmafia.settings import load_settings
from tgmafia.texts import LANGUAGES, Words, catalogue, language_of, use_languages

FOLDER = Path("languages/pl")
CLASSIC = require_pack("classic")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Leaving a faulty text out is logged, and is meant here.
    monkeypatch.setattr(catalogue.log, "warning", lambda *_: None)
    yield
    use_languages(None)


def write(content, name="mine.ftl", *, encoding="utf-8", fallback="en", folder=FOLDER):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / "language.ftl").write_text(f"language-name = Polski\nlanguage-fallback = {fallback}\n", encoding="utf-8")
    (folder / name).write_bytes(content.encode(encoding))
    use_languages(folder.parent)


def check(capsys, *flags):
    status = main(["texts", "check", "pl", *flags])
    return status, [line for line in capsys.readouterr().out.splitlines() if line.startswith(("FAULT", "changed"))]


def test_a_new_language_names_itself_lacks_everything_and_has_no_fault(capsys):
    assert main(["texts", "new", "PL", "--fallback", "ru"]) == 0
    assert main(["texts", "check", "pl"]) == 0
    assert re.search(
        r"missing  packs/classic.ftl: all \d+\n +pack pack.blurb.*Polski: 1 of", capsys.readouterr().out, re.S
    )
    assert Words("pl")("button-join") == Words("ru")("button-join")
    assert [main(["texts", "new", code]) for code in ("pl", "ru", "../pl", "Polish")] == [2] * 4
    assert main(["texts", "check", "cs"]) == 2
    assert f"`{hints.command('texts new cs')}`" in capsys.readouterr().err


def test_the_texts_of_a_new_language_are_whole_once_their_marks_are_gone():
    main(["texts", "new", "nl", "--fallback", "ru"])
    file = Path("languages/nl/packs/classic.ftl")
    file.write_text(re.sub(r"(?m)^# ", "", file.read_text(encoding="utf-8")), encoding="utf-8")
    use_languages(Path("languages"))
    for key in ("pack.rules", "role-don.night3"):
        assert Words("nl", CLASSIC)(key) == Words("en", CLASSIC)(key)


def test_a_space_left_before_a_key_does_not_glue_two_texts(capsys):
    write("button-join = Dołącz\n button-leave = Wyjdź")
    status, (line,) = check(capsys)
    assert (status, "button-leave" in line) == (1, True)
    assert Words("pl")("button-join") == Words("en")("button-join")


@pytest.mark.parametrize(
    ("rest", "advice"),
    [("#     .icon = 🙂\n    .about = Zwykły", "Take the # off"), ("\t.about = Zwykły", "with spaces")],
)
def test_a_part_that_is_cut_off_from_its_text_says_how_to_mend_it(capsys, rest, advice):
    write(f"role-citizen = Obywatel\n{rest}\n", "packs/classic.ftl")
    status, (line,) = check(capsys)
    assert (status, advice in line) == (1, True)


def test_a_change_of_the_english_is_told_until_it_is_accepted(capsys):
    write("button-join = Dołącz")
    check(capsys, "--accept")
    record = json.loads((FOLDER / "english.json").read_text())
    record[""] |= {"button-join": "older", "button-leave": "older"}
    (FOLDER / "english.json").write_text(json.dumps(record))
    status, (line,) = check(capsys)
    assert status == 0
    assert line.startswith("changed")
    assert "mine.ftl:1: button-join" in line
    assert check(capsys, "--accept") == (0, [])


PLURAL = "theme-count-lines = {{ $count ->\n [one] {{ $count }} linia\n{} *[{}] {{ $count }} linii\n }}"


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("theme-title = Motyw { $grupa } { $group }", "no variable $grupa"),
        ("theme-title = Motyw", "leaves out $group"),
        ("theme-none = <b>Brak", "<b> is never closed"),
        ("theme-none = <b><i>Brak</b></i>", "</b> closes no"),
        ("theme-none = Brak<br>", "<br> is no tag"),
        ("theme-none = 1 < 2", "is no tag"),
        ("theme-none = { theme-hint }", "refers to theme-hint"),
        ("theme-none = { theme-none }!", "refers to itself"),
        ("theme-none = { OS() }", "no function OS"),
        ("theme-none = Brak { $", "not Fluent"),
        ("theme-nome = Brak", "is it theme-none?"),
        ("night-line = Noc\n .v2 = <i>Cisza", "night-line.v2: <i> is never closed"),
        ("night-line = Noc\n .v3 = Cisza", "never used"),
        ("computer-names = Ala, Ola", "names with commas"),
        (PLURAL.format("", "other"), "lacks the plural forms few, many"),
        (PLURAL.format(" [few] { $count } linie\n [two] dwie\n", "many"), "no plural form two"),
    ],
)
def test_a_faulty_text_is_reported_and_the_bot_leaves_it_out(capsys, content, problem):
    write(f"button-join = Dołącz\n\n{content}\n")
    status, (line,) = check(capsys)
    assert status == 1
    assert problem in line
    assert re.search(r"mine.ftl:[34]:", line)
    key, values = content.split()[0], {"group": "Friday", "count": 5}
    assert Words("pl").optional(key, **values) == Words("en").optional(key, **values)
    assert Words("pl")("button-join") == "Dołącz"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it(capsys, encoding):
    write(PLURAL.format(" [few] { $count } linie\n", "many").replace("\n", "\r\n"), encoding=encoding)
    assert check(capsys) == (0, [])
    assert [Words("pl")("theme-count-lines", count=count) for count in (2, 5)] == ["2 linie", "5 linii"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({"encoding": "cp1250"}, "save the file as UTF-8"),
        ({"name": "mine.ftl.txt"}, "it is not read"),
        ({"name": "packs/clasic.ftl"}, "it is not read"),
        ({"name": "hearing/patterns.yaml"}, "patterns.yaml"),
        ({"fallback": "cs"}, "there is no language cs"),
    ],
)
def test_a_fault_of_the_folder_is_reported(capsys, arguments, problem):
    write("button-join = Dołącz", **arguments)
    status, (line,) = check(capsys)
    assert status == 1
    assert problem in line
    assert Words("pl")("button-leave") == Words("en")("button-leave")


def test_a_text_takes_all_its_wordings_from_one_language_and_its_other_parts_from_the_fallback():
    write(
        "role-don = Ojciec\n .night = Ojciec myśli.\noutcome-town = <b>Miasto!</b>", "packs/classic.ftl", fallback="ru"
    )
    words, russian = Words("pl", CLASSIC), Words("ru", CLASSIC)
    assert (words("role-don"), words("role-don.about")) == ("Ojciec", russian("role-don.about"))
    assert [len(words.variants(key)) for key in ("role-don.night", "outcome-town")] == [1, 1]
    assert words.variants("outcome-mafia") == russian.variants("outcome-mafia")


def test_a_packs_own_wording_is_not_replaced_by_a_translation_of_the_common_one():
    write("fact-out-removed = { $player } odchodzi. Rola: { $role }.")
    hyper = require_pack("hyper")
    assert Words("pl", hyper)("fact-out-removed", player="Ann") == Words("en", hyper)("fact-out-removed", player="Ann")


def test_an_operator_can_reword_a_language_that_ships():
    usual, shipped = Words("en")("button-leave"), list(LANGUAGES)
    write("button-join = Count me in", folder=Path("languages/en"))
    assert (Words("en")("button-join"), Words("en")("button-leave")) == ("Count me in", usual)
    assert shipped == LANGUAGES


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("reworded", ["role-don", "role-don.about", "role-don.night"])
def test_rewording_one_part_of_a_shipped_text_keeps_the_others(language, reworded):
    def wordings():
        words, keys = Words(language, CLASSIC), ("role-don", "role-don.icon", "role-don.about", "role-don.night")
        return {key: [words(each) for each in words.variants(key)] for key in keys}

    usual = wordings()
    line = reworded.replace(".", " =\n    .")
    write(f"{line} = Boss", "packs/classic.ftl", folder=Path("languages", language))
    assert wordings() == usual | {reworded: ["Boss"]}


def test_a_reader_that_stops_early_is_no_fault_of_the_disk(monkeypatch):
    def refuse(*_):
        raise BrokenPipeError

    monkeypatch.setattr(texts_command, "print", refuse, raising=False)
    with pytest.raises(BrokenPipeError):
        texts_command.main(Namespace(task="new", language="pl", fallback="en"))


def test_the_settings_and_the_flags_know_the_operators_language(monkeypatch):
    monkeypatch.setenv("TGMAFIA_LANGUAGE", "pt_BR")
    with pytest.raises(StartupError, match="TGMAFIA_LANGUAGE"):
        load_settings()
    simulation = ["simulate", "classic", "--players", "4", "--games", "1", "--lang", "pt-br"]
    assert main(simulation) == 2
    write("", folder=Path("languages/pt_BR"))
    assert load_settings().language == language_of("pt-br") == "pt-br"
    use_languages(None)
    assert main(simulation) == 0


@pytest.mark.parametrize("code", [pytest.param("pl", marks=pytest.mark.slow), "qqq"])
async def test_a_game_is_played_in_a_partial_language_and_goes_on_when_its_folder_is_gone(open_club, code):
    write("button-join = Dołącz", folder=Path("languages", code))
    use_languages(None)
    club = await open_club(people=4, languages_folder=Path("languages"))
    (question,) = await club.say(club.owner, "/language")
    await club.press(club.owner, question, "Polski")
    for command in ("/settings", "/top month", "/schedule 21:00"):
        assert not text("denied-mishap").is_in((await club.say(club.owner, command))[0])
    club.words = Words(code)
    lobby = await club.open_lobby()
    assert any("Dołącz" in label for label in lobby.labels)
    await club.say(club.owner, "/begin")
    use_languages(None)
    await club.skip()
    assert club.last(club.group, text("phase-discussion", round=1, language="en"))
