"""What a theme does to a game's words, and what it cannot do."""

import pytest
from msgspec.structs import replace

from tests.bot.texts import text
from tests.sandbox.tdlib import live_parts
from tgmafia.engine import EVERYONE, Fact, RoleDesign, Statement, Text, Topic
from tgmafia.features.themes import edits
from tgmafia.features.themes.summary import PRESETS
from tgmafia.hosting.denied import Denied
from tgmafia.packs import pack_names, require_pack
from tgmafia.pictures import RoleCard
from tgmafia.texts import LANGUAGES, NO_THEME, Narrator, Theme, Words, plain
from tgmafia.texts.hearing import Listener
from tgmafia.texts.theme import Label, Occasion
from tgmafia.texts.themed_words import label_keys
from tgmafia.texts.voices import Speaker

CLASSIC = require_pack("classic")
OWN_LINES = Theme(lines={Occasion.DEATH: ("Farewell, {name}!",), Occasion.HANGING: ("Out you go",)})
DEPARTURES = {
    "classic": ("killed", "hanged", "killed-hidden", "hanged-hidden"),
    "open": ("killed", "hanged", "killed-hidden", "hanged-hidden"),
    "cattani": ("killed", "hanged"),
    "mayor": ("",),
    "hyper": ("night",),
}


def narrator(theme, pack=CLASSIC, language="en", name="Ann"):
    return Narrator(pack, language, [name], theme=theme)


def out(wording, **values):
    return [Fact("out", {"player": 1, **values}, wording, to=EVERYONE)]


def named(typed, key="role-doctor", theme=NO_THEME):
    return edits.with_typed_label(theme, CLASSIC, key, typed)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_name_of_a_shipped_theme_is_used_in_every_pack_that_has_its_role(preset, language):
    words, used = Words(language), 0
    for pack in map(require_pack, pack_names()):
        themed = narrator(Theme(preset), pack, language).words
        for key in filter(lambda key: words.has(f"preset-{preset}-{key}"), label_keys(pack)):
            assert themed.plain(key) == words.plain(f"preset-{preset}-{key}") != Words(language, pack).plain(key)
            used += 1
    assert used > len(label_keys(CLASSIC))


@pytest.mark.parametrize("theme", [OWN_LINES, *map(Theme, PRESETS)])
@pytest.mark.parametrize("name", DEPARTURES)
def test_a_themed_departure_names_the_role_exactly_when_the_usual_one_does(name, theme):
    pack = require_pack(name)
    role = pack.roles[0].id
    for wording in DEPARTURES[name]:
        # Even a fact that holds the role, where the pack's text leaves it out.
        facts, themed, usual = out(wording, role=role), narrator(theme, pack), narrator(NO_THEME, pack)
        assert themed.facts(facts) != usual.facts(facts)
        assert themed.player(1) in themed.facts(facts)
        assert (themed.role(role) in themed.facts(facts)) == (usual.role(role) in usual.facts(facts))


def test_a_death_and_a_hanging_stay_apart_and_other_causes_keep_their_words():
    alike = Theme(lines=dict.fromkeys(Occasion, ("{name} is gone.",)))
    assert narrator(alike).facts(out("killed-hidden")) != narrator(alike).facts(out("hanged-hidden"))
    for facts in (out("blown_up-hidden"), out("removed-hidden"), out("killed-hidden", by="mafia")):
        assert narrator(alike).facts(facts) == narrator(NO_THEME).facts(facts)


@pytest.mark.parametrize(
    "typed",
    ["<b>x</b> &amp;", "t.me/spam", "@everyone", "/stopgame", "#tag", "+79991234567", "\u202eevil \ue000x\ue001"],
)
def test_names_and_lines_stay_text(typed):
    theme = edits.with_typed_lines(named(typed), Occasion.DEATH, f"{typed} {{name}}")
    line = narrator(theme).facts(out("killed", role="doctor"))
    assert not live_parts(line)
    assert plain(line).count(typed.translate(dict.fromkeys(map(ord, "\u202e\ue000\ue001")))) == 2


@pytest.mark.parametrize(("line", "name"), [("example.{name}", "com"), ("@{name}", "durov"), ("/{name}", "stop")])
def test_a_players_name_completes_no_link(line, name):
    theme = edits.with_typed_lines(NO_THEME, Occasion.DEATH, line)
    assert not live_parts(narrator(theme, name=name).facts(out("killed-hidden")))


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("🌿 Herbalist", Label("Herbalist", "🌿")),
        ("  Herbalist🌿 ", Label("Herbalist", "🌿")),
        ("🧑‍🚀Old\u00a0 hand", Label("Old hand", "🧑‍🚀")),
        ("🇺🇦", Label(icon="🇺🇦")),
        ("007", Label("007")),
    ],
)
def test_a_name_and_an_icon_are_read_as_people_type_them(typed, label):
    assert named(typed).labels == {"classic": {"role-doctor": label}}


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("mafioso", "name-taken"),
        ("Мафиози", "name-taken"),
        ("D0n!", "name-taken"),
        ("wolf", "name-taken"),
        ("x" * 25, "long-name"),
        ("One\nTwo", "one-name"),
        ("\u200b…", "no-name"),
    ],
)
def test_a_name_that_would_mislead_or_not_fit_is_refused(typed, refusal):
    with pytest.raises(Denied) as denied:
        named(typed, theme=Theme("village"))
    assert denied.value.key == f"denied-theme-{refusal}"


def test_lines_are_read_as_people_type_them():
    typed = "1. Bye, { $player }!\r\n\r\n- Пока, {Имя}\nBye, {{name}}!"
    assert edits.with_typed_lines(NO_THEME, Occasion.DEATH, typed).lines == {"death": ("Bye, {name}!", "Пока, {name}")}


@pytest.mark.parametrize(
    ("occasion", "typed", "refusal"),
    [
        (Occasion.DEATH, "{name} was the {role}", "other-blank"),
        (Occasion.DEATH, "{name} is dead. Role: Don", "line-tells-role"),
        (Occasion.DEATH, "{name}, роль : дон", "line-tells-role"),
        (Occasion.NIGHT, "{name} wakes", "night-blank"),
        (Occasion.NIGHT, "x" * 161, "long-line"),
        (Occasion.NIGHT, "\n".join("abcdefghijk"), "many-lines"),
        (Occasion.NIGHT, " \u200b", "no-line"),
    ],
)
def test_a_line_that_would_tell_more_or_not_fit_is_refused(occasion, typed, refusal):
    with pytest.raises(Denied) as denied:
        edits.with_typed_lines(NO_THEME, occasion, typed)
    assert denied.value.key == f"denied-theme-{refusal}"


def test_a_setups_own_role_keeps_its_name_and_no_other_role_takes_it():
    pack = require_pack("open")
    own = {
        "healer": RoleDesign(side="town", name={"": "Herbalist"}),
        "cop": RoleDesign(side="town", name={"": "Sleuth"}),
    }
    words = narrator(Theme("village"), pack.with_setup(replace(pack.setup, roles=own))).words
    assert (words("role-healer"), words("role-cop")) == ("Herbalist", "Sleuth")
    assert words("role-doctor") == Words("en", pack)("role-doctor")


def test_a_renamed_side_is_renamed_in_its_room_its_count_and_its_victory_but_not_in_a_players_words():
    themed = narrator(named("🦇 Vampires", "side-mafia"))
    assert "Vampires" in themed.word("mafia", "room")
    assert "🦇 Vampires:" in themed.words("remark-balance", town=3, mafia=1)
    assert text("theme-victory", name="Vampires").is_in(plain(themed.outcome("mafia")))
    assert themed.variants("outcome-mafia") == ["outcome-mafia"]
    words = f"{plain(Words('en', CLASSIC)('side-mafia.icon'))} {Words('en', CLASSIC).plain('side-mafia')}: me"
    assert words in themed.facts([Fact("last_words", {"player": 1, "text": Text(words)}, to=EVERYONE)])


@pytest.mark.parametrize("line", ["I am the herbalist", "I am the doctor", "я травница"])
def test_computer_players_hear_both_names_of_a_role_and_say_the_themes(line):
    claim, theme = Statement(seat=1, topic=Topic.CLAIM, role="doctor"), Theme("village")
    assert Listener(CLASSIC, ["Ann", "Bo"], theme=theme).hear(line, 1) == [claim]
    said = Speaker(CLASSIC, "en", ["Ann", "Bo"], theme=theme).plainly(claim)
    assert text("preset-village-role-doctor").is_in(plain(said))


def test_a_card_is_drawn_with_the_usual_name_where_the_fonts_lack_the_themes():
    titles = [RoleCard.of(CLASSIC, "en", "doctor", "town", named(name)).title for name in ("Знахарь", "医生")]
    assert titles == ["Знахарь", Words("en", CLASSIC).plain("role-doctor")]
