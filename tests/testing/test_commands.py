import pytest

from tgmafia.packs import installed_packs


def test_the_list_has_every_installed_pack_with_its_table_sizes(workshop, packs):
    workshop.link()

    status, printed = packs()

    assert status == 0
    assert [line.split()[0] for line in printed.splitlines()] == [
        "cattani",
        "classic",
        "hyper",
        "mayor",
        "open",
        workshop.name,
    ]
    assert "4–12 players. Wolves hide in a small village." in printed


def test_a_new_pack_passes_the_checks_and_is_told_that_it_speaks_only_english(workshop, packs):
    workshop.link()

    status, printed = packs("check", workshop.name)

    assert status == 0, printed
    assert printed.count("ok  ") == 8
    assert "There are no texts in ru, so its players will read this pack in English." in printed


@pytest.mark.parametrize(
    "name", ["", "Town", "my-pack", "../up", "9lives", "tail_", "город", "a" * 21, "a\n", "classic"]
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(name, packs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    status, printed = packs("new", name)

    assert (status, printed.count("\n")) == (2, 1)
    assert list(tmp_path.iterdir()) == []


def test_a_new_pack_never_overwrites_anything(workshop, packs):
    (workshop.package / "pack.py").write_text("mine")

    status, printed = packs("new", workshop.name)

    assert status == 2
    assert "already exists" in printed
    assert (workshop.package / "pack.py").read_text() == "mine"


def test_checking_a_pack_that_is_not_installed_names_those_that_are(packs):
    assert packs("check", "clasic") == (
        2,
        "tgmafia: No pack named clasic is installed. These are: cattani, classic, hyper, mayor, open.\n",
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("pack.py", "class Rules(Pack[Memory]):", "class Rules(", "SyntaxError"),
        ("__init__.py", "PACK = Rules()", "raise SystemExit('bye')", "SystemExit: bye"),
        ("__init__.py", "Rules()", "Rules", "is not an instance of Pack"),
        ("pack.py", "    id = ", "    title = ", "it declares no id"),
        ("pack.py", '    id = "', '    id = "other_', "must be the name of its entry point"),
        ("pack.py", "{language}.ftl", "texts/{language}.ftl", "its texts are not at"),
    ],
)
def test_a_pack_that_fails_to_load_is_reported_and_skipped(workshop, packs, caplog, file, old, new, cause):
    workshop.edit(file, old, new)
    workshop.link()

    assert list(installed_packs()) == ["cattani", "classic", "hyper", "mayor", "open"]
    assert f"The pack {workshop.name} failed to load and is skipped" in caplog.text
    assert cause in caplog.text
    assert cause in packs()[1]
    status, printed = packs("check", workshop.name)
    assert status == 1
    assert cause in printed
