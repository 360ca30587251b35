import re
from collections import defaultdict

import pytest

from rulepacks.classic import PACK, casting
from tests.bot.playing import play_to_the_end
from tests.bot.texts import text
from tests.rulepacks.classic.tables import hang, town
from tgmafia.engine import numbered
from tgmafia.testing import Table, random_game
from tgmafia.texts import LANGUAGES, Narrator, plain

DEATHS = ("fact-out-killed", "fact-out-hanged")
COMMON = (
    *(f"phase-{phase.id}.opening" for phase in PACK.phases),
    *DEATHS,
    *(f"{death}-hidden" for death in DEATHS),
    *(f"fact-{kind}" for kind in ("quiet_night", "accused", "tie", "no_votes", "no_trial", "acquitted")),
    *("fact-killers", "fact-last_words", "outcome-town", "outcome-mafia", "outcome-maniac", "night-line"),
)
VALUES = {"player": "PLAYER", "role": "ROLE", "votes": 2, "by": "BY", "text": "TEXT"}


def wordings(language, key):
    narrator = Narrator(PACK, language)
    return {narrator.words.plain(each, **VALUES) for each in narrator.variants(key)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_common_events_have_six_wordings_and_night_roles_three_lines(language):
    assert [key for key in COMMON if len(wordings(language, key)) < 6] == []
    out_at_night = [role.id for role in PACK.roles if any("night" in action.phases for action in role.actions)]
    assert len(out_at_night) == 8
    assert [role for role in out_at_night if len(wordings(language, f"role-{role}.night")) < 3] == []


@pytest.mark.parametrize(("language", "label"), [("en", "Role: ROLE"), ("ru", "Роль: ROLE")])
def test_every_wording_of_a_death_names_the_dead_and_shows_the_role_only_if_it_may(language, label):
    for key in (*DEATHS, "fact-out-blown_up"):
        assert all("PLAYER" in each and label in each for each in wordings(language, key))
        assert all("PLAYER" in each and "ROLE" not in each for each in wordings(language, f"{key}-hidden"))


def take_turns(used, available):
    return all(len(set(run := used[at : at + available])) == len(run) for at in range(len(used)))


@pytest.mark.parametrize("seed", range(4))
def test_no_fact_of_a_whole_game_is_worded_twice_while_another_wording_is_left(seed):
    narrator, counts, used = Narrator(PACK, "en", ["X"] * 20, salt=f"game{seed}"), {}, defaultdict(list)
    for moment in random_game(PACK, seed, 20, {"show_roles": False}):
        for fact in numbered(moment.step.facts, counts):
            if (key := "-".join(filter(None, ("fact", fact.kind, fact.wording)))) in COMMON[:-5]:
                used[key].append(re.sub(r"\d+|votes?", "", narrator.facts([fact])))
    assert max(map(len, used.values())) > 3
    assert [key for key, lines in used.items() if not take_turns(lines, len(narrator.variants(key)))] == []


async def test_a_hosted_game_repeats_no_line_across_a_restart_and_its_chronicle_agrees(open_club):
    club = await open_club(people=["Ann", "Bo"])
    await club.begin("classic", computers=10)

    async def restart_once():
        if club.game.turn == 4:
            await club.restart()

    result = await play_to_the_end(club, on_phase=restart_once)
    await club.press(club.owner, result, text("postgame-button-chronicle"))
    chronicle = plain(next(each for each in club.group.media if each.file.kind == "document").file.data.decode())
    lines = [line for message in club.messages(club.group) for line in message.text.splitlines()]
    narrator = Narrator(PACK, "en")
    for key in ("phase-night.opening", "phase-vote.opening", "fact-out-killed", "fact-accused"):
        variants = narrator.variants(key)
        # The first key stands for all the others too, so it is tried last.
        told = [line for line in lines if text(key) == line]
        used = [next(each for each in reversed(variants) if text(each) == line) for line in told]
        assert len(used) > 1
        assert take_turns(used, len(variants))
        assert key.startswith("phase") or all(line in chronicle for line in told)
    assert next(line for line in lines if any(text(key) == line for key in COMMON[-4:-1])) in chronicle


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_roles_switch_shows_the_size_from_which_it_is_dealt(language):
    for switch in casting.ROLE_SWITCHES:
        least = next(size for size in PACK.table_sizes if switch.id in PACK.cast(size, PACK.default_options))
        label = Narrator(PACK, language).words.plain(f"option-{switch.id}")
        assert re.findall(r"\d+", label) == ([] if least == PACK.table_sizes[0] else [str(least)])


def hopes(table, name):
    return [each.kind for each in PACK.reminders(table.game, table[name])] == ["still_in_it"]


def test_only_the_dead_with_a_side_are_told_that_they_can_still_win():
    table = town(ann="don", bob="jester", cat="citizen")
    table.play("night", "ann kill uma", "cat removed")
    hang(table, "bob")
    assert [name for name in ("ann", "bob", "cat", "uma") if hopes(table, name)] == ["uma"]


def test_a_death_that_ends_the_game_promises_nothing():
    table = Table(PACK, ann="don", bob="citizen", cat="citizen", dan="citizen")
    table.play("night", "ann kill bob")
    last = hang(table, "cat", by="ann")
    assert last.outcome == "mafia"
    assert not hopes(table, "cat")
    told = Narrator(PACK, "en").facts(fact for fact in last.record.facts if not fact.is_public)
    assert told
    assert not text("remark-still_in_it").is_in(told)
