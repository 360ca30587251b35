import json
from xml.etree import ElementTree

import pytest

from tgmafia.cli import main
from tgmafia.packs import load_pack
from tgmafia.simulation import Plan, games, rate, table


@pytest.fixture
def simulate(capsys):
    def simulate(flags, *more, status=0):
        assert main(["simulate", *flags.split(), *more]) == status
        return capsys.readouterr()

    return simulate


def test_a_seed_gives_the_same_result_with_any_number_of_jobs(simulate):
    one, two, other = (
        json.loads(simulate(f"classic --players 5 --games 45 --json {flags}").out)
        for flags in ("--seed 7 --jobs 1", "--seed 7 --jobs 2", "--seed 8 --jobs 1")
    )
    assert one["games"] == sum(one["outcomes"].values()) == 45
    assert one.pop("seconds") > 0
    del two["seconds"]
    assert one == two
    assert (one["outcomes"], one["rounds"]) != (other["outcomes"], other["rounds"])


@pytest.mark.parametrize(
    ("language", "words"), [("en", ("Town", "95%", "Rounds in a game")), ("ru", ("Город", "95%", "Кругов в партии"))]
)
def test_the_report_gives_rates_intervals_and_lengths(simulate, language, words):
    out, err = simulate(f"Classic --players 5 --games 10 --lang {language}")
    assert all(word in out for word in words)
    assert err == ""


def test_the_chart_is_an_svg_that_says_who_played(simulate, tmp_path):
    simulate("classic --players 6 --games 20 --chart", str(tmp_path / "chart.svg"))
    text = " ".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
    assert all(word in text for word in ("Town", "Mafia", "Computer players only"))


def test_mistakes_are_explained(simulate, tmp_path):
    assert "Choose one of: cattani, classic" in simulate("chess --players 5 --games 1", status=2).err
    assert "classic takes 4 to 30 players" in simulate("classic --players 3 --games 1", status=2).err
    assert "cannot write" in simulate("classic --players 4 --games 1 --chart", str(tmp_path), status=2).err


def test_intervals_are_wilsons():
    assert rate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert rate(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_game_that_does_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(table, "MAX_TURNS", 1)
    pack = load_pack("classic")
    assert games.play(pack, Plan(pack.id, tuple(pack.cast(12, {}))), 0).outcome == "unfinished"


def test_a_setup_is_given_by_its_id_or_its_file_and_sets_the_size(simulate, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("options: {start: day}\ncasts: [{goon: 2, cop: 1, citizen: 6}]")
    stock, own = (
        json.loads(simulate("open --games 10 --jobs 1 --json --setup", name).out) for name in ("Cop9", str(file))
    )
    assert stock["players"] == 9
    assert stock | {"seconds": 0} == own | {"seconds": 0}


@pytest.mark.slow
def test_a_setups_own_roles_reach_every_job(simulate, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("roles: {own: {side: cult}}\ncasts: [{own: 2, citizen: 3}]")
    outcomes = json.loads(simulate("open --games 45 --jobs 2 --json --setup", str(file)).out)["outcomes"]
    assert outcomes["cult"] > 0


def test_mistakes_about_a_setup_are_explained(simulate, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("casts:\n  - {gon: 1, citizen: 4}")
    assert all(word in simulate("open --games 1 --setup", str(file), status=2).err for word in ("line 2", "goon"))
    assert "matrix6" in simulate("open --games 1 --setup matrix", status=2).err
    assert "9" in simulate("open --games 1 --setup matrix6 --players 8", status=2).err
    assert "--players" in simulate("classic --games 1 --setup matrix6", status=2).err
    assert "--setup" in simulate("open --games 1", status=2).err
