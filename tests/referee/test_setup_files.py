"""Setup files, and own roles in game files."""

import pytest

from rulepacks.open import PACK
from tgmafia.engine import MAX_CASTS, MAX_NAME_LENGTH, MAX_OWN_ROLES, RoleDesign, Setup, deal
from tgmafia.referee import BrokenFile, as_setup_file, read_game_file, read_setup_file
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.texts import LANGUAGES, Words

FILE = """\
name: Night shift
options: {start: day}
roles:
  nurse:
    name: {en: Nurse, ru: Медсестра}
    icon: 🩹
    side: town
    abilities: {protect: {uses: 2, self: yes}, track: {}}
    traits: {seems: mafia, macho: yes}
  spy: {side: mafia, abilities: [watch], traits: [unseen]}
casts:
  - {goon: 1, spy: 1, nurse: 1, citizen: 6}
  - {goon: 2, cop: 1, citizen: 6}
"""
NURSE = RoleDesign(
    "town",
    {"protect": {"uses": 2, "self": True}, "track": {}},
    {"seems": "mafia", "macho": True},
    {"en": "Nurse", "ru": "Медсестра"},
    "🩹",
)
SETUP = Setup(
    "Night shift",
    {"start": "day"},
    {"nurse": NURSE, "spy": RoleDesign("mafia", {"watch": {}}, {"unseen": True})},
    ({"goon": 1, "spy": 1, "nurse": 1, "citizen": 6}, {"goon": 2, "cop": 1, "citizen": 6}),
)


def read(text):
    return read_setup_file(PACK, text.encode())


def fault(text, reader=read):
    with pytest.raises(BrokenFile) as caught:
        reader(text)
    return caught.value


def says(error, key, **values):
    return Words("en", PACK).plain(key, **values) in error.describe(Words("en"))


@pytest.mark.parametrize(
    ("word", "label"),
    [("cop", "Коп"), ("citizen", "Мирные жители"), ("town", "Город"), ("protect", "💉 Защитить"), ("macho", "Гордец")],
)
def test_a_buttons_label_in_a_file_is_answered_with_its_word(word, label):
    assert says(fault(FILE.replace(word, label)), "file-nearest", name=word)


def test_a_colon_with_no_space_after_it_is_named():
    error = fault(FILE.replace("cop: 1", "cop:1"))
    assert error.line == 13
    assert says(error, "file-no-space", name="cop: 1")


@pytest.mark.parametrize(
    "data",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n").encode("utf-16"),
        FILE.replace("yes", "True").replace("side: town", "Side: TOWN").replace("nurse:", "Nurse:").encode(),
        FILE.replace("[watch]", "watch").replace("[unseen]", "{unseen: On, bomb: no, votes: 1}").encode(),
        FILE.replace("track: {}", "track:").replace("cop: 1", "cop: '1', doctor: 0").encode(),
        as_setup_file(SETUP).encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_setup(data):
    assert read_setup_file(PACK, data) == SETUP


def test_one_cast_needs_no_list():
    assert read("casts: {goon: 1, citizen: 2}").casts == ({"goon": 1, "citizen": 2},)


@pytest.mark.parametrize("name", ["No", "007", "null", "~", "a: [b]", "*x", "#1", "<b>", "{ $x }"])
def test_any_name_survives_the_file(name):
    setup = Setup(name, {}, {"no": RoleDesign("town", name={"": name})}, ({"goon": 1, "no": 2},))
    assert read(as_setup_file(setup)) == setup


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("options", "optoins", 2),
        ("start", "strat", 2),
        ("day", "dya", 2),
        ("icon", "ikon", 6),
        ("town", "twon", 7),
        ("protect", "protec", 8),
        ("uses", "use", 8),
        ("yes", "yess", 8),
        ("macho", "Mahco", 9),
        ("watch", "wach", 10),
        ("cop", "kop", 13),
    ],
)
def test_a_misspelt_word_gets_its_line_and_the_nearest_right_one(right, wrong, line):
    error = fault(FILE.replace(right, wrong, 1))
    assert (error.line, error.nearest) == (line, right)
    assert all(wrong in error.describe(Words(language)) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("old", "new", "line", "key", "values"),
    [
        ("spy: {", "cop: {", 10, "file-stock-role", {"name": "cop"}),
        ("spy: {", "Nurse: {", 10, "file-repeated", {"name": "nurse"}),
        ("[watch]", "[kill]", 10, "file-unknown-ability", {"name": "kill"}),
        ("[unseen]", "[armour]", 10, "file-needs-value", {"name": "armour"}),
        ("[unseen]", "{heir: boss}", 10, "file-unknown-role", {"name": "boss"}),
        ("[unseen]", "{believes: goon}", 10, "faulty-believes", {"name": "spy"}),
        ("side: mafia, ", "", 10, "file-missing-key", {"name": "side"}),
        ("uses: 2", "uses: 0", 8, "file-bad-value", {"value": "0", "allowed": "1…9999"}),
        ("en: Nurse", "english: Nurse", 5, "file-bad-language", {"name": "english"}),
        ("Night shift", "x" * (MAX_NAME_LENGTH + 1), 1, "file-long-value", {"limit": MAX_NAME_LENGTH}),
        ("goon: 2, cop: 1", "jester: 1", 13, "unplayable-no_threat", {}),
        ("cop: 1, citizen: 6", "survivor: 3", 13, "unplayable-no_town", {}),
        ("goon: 2", "goon: 7", 13, "unplayable-mafia", {}),
        ("cop: 1", "driver: 2", 13, "unplayable-swap", {}),
        ("goon: 2", "redirector: 2", 13, "unplayable-redirect", {}),
        ("start: day", "white_flag: 2", 12, "unplayable-town", {}),
        ("cop: 1", "cop: 23", 13, "file-cast-size", {"least": 3, "most": 30}),
    ],
)
def test_any_other_mistake_gets_its_line_and_cause(old, new, line, key, values):
    error = fault(FILE.replace(old, new))
    assert error.line == line
    assert says(error, key, **values)


def test_a_file_may_reach_each_limit_but_not_pass_it():
    def file(roles=MAX_OWN_ROLES, casts=MAX_CASTS, size=MAX_SETUP_BYTES):
        own = "".join(f"  r{number}: {{side: town}}\n" for number in range(roles))
        return (f"roles:\n{own}casts:\n" + "  - {goon: 1, r0: 2}\n" * casts).ljust(size, "#")

    assert len(read(file()).roles) == MAX_OWN_ROLES
    assert says(fault(file(roles=MAX_OWN_ROLES + 1)), "file-too-many-roles", limit=MAX_OWN_ROLES)
    assert says(fault(file(casts=MAX_CASTS + 1)), "file-too-many-casts", limit=MAX_CASTS)
    assert fault(file(size=MAX_SETUP_BYTES + 1)).key == "file-too-large"
    assert says(fault(file(casts=0)), "file-no-casts")


def test_an_own_role_hides_a_stock_one_from_beyond_the_core():
    pack = PACK.with_setup(read("roles: {witch: {side: mafia}}\ncasts: [{witch: 1, citizen: 2}]"))
    assert (pack.role("witch").side, PACK.role("witch").side) == ("mafia", "town")


@pytest.mark.parametrize(
    ("cast", "doubt"),
    [
        ("goon: 2, citizen: 3", "first_dawn"),
        ("cult_leader: 1, citizen: 3", "first_dawn"),
        ("goon: 1, own: 1, citizen: 4", "hopeless_loner"),
        ("goon: 1, bulletproof: 1, citizen: 1", "first_dawn"),
        ("goon: 1, bulletproof: 2", None),
        ("goon: 2, jester: 1, citizen: 3", None),
    ],
)
def test_a_cast_that_can_be_played_may_still_raise_a_doubt(cast, doubt):
    pack = PACK.with_setup(read(f"roles: {{own: {{side: alone}}}}\ncasts: [{{{cast}}}]"))
    assert pack.doubt(pack.casts(1)[0]) == doubt


def test_a_game_file_reports_a_mistake_in_its_roles_by_its_own_lines():
    def game(text):
        return read_game_file(text.encode())

    text = "pack: open\nseats: {a: own, b: goon, c: citizen}\nroles:\n  own: {side: town, abilities: [chek]}"
    assert (fault(text, game).line, fault(text, game).nearest) == (4, "check")
    assert fault(text.replace("open", "classic"), game).key == "file-no-own-roles"
    assert game(text.replace("chek", "check")).pack.role("own").side == "town"


@pytest.mark.parametrize(
    ("limits", "doubt"),
    [("from: 3, until: 2", "no_night"), ("until: 1, nights: even", "no_night"), ("until: 2, nights: even", None)],
)
def test_an_ability_that_no_night_fits_raises_a_doubt(limits, doubt):
    pack = PACK.with_setup(read(FILE.replace("uses: 2", limits)))
    assert pack.doubt(pack.casts(9)[0]) == doubt


def test_a_game_file_with_casts_is_held_to_the_one_that_its_seed_draws():
    pack = PACK.with_setup(SETUP)

    def file(seed):
        seats = {f"p{seat}": role for seat, role in enumerate(deal(pack, "1", 9, {}))}
        setup = FILE.replace("name: Night", "title: Night")
        return f"pack: open\nseed: {seed}\ndeal: true\nseats: {seats}\n{setup}".encode()

    assert read_game_file(file(1)).deal_confirmed
    assert fault(file(2), read_game_file).key == "file-wrong-deal"
