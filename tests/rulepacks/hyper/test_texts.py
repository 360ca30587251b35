"""A player who has read no manual: what he is shown fits a phone, and explains itself."""

import re
from functools import cache

import pytest

from rulepacks.hyper import PACK
from rulepacks.hyper.characters import character, moves_with_kill
from rulepacks.hyper.meanings import meaning
from rulepacks.hyper.terms import FAILED, NEZHKA, NONE, ROLES, SIDES, SUCCESS
from tests.rulepacks.hyper.tables import in_force_and_banned, table
from tgmafia.engine import Fact
from tgmafia.testing import random_game
from tgmafia.texts import Narrator, plain
from tgmafia.texts.catalogue import complete_languages

pytestmark = pytest.mark.parametrize("language", complete_languages())

MOVES = [move for role in ROLES for move in moves_with_kill(role).values()]


def narrator_in(language):
    return Narrator(PACK, language, [f"Player {seat}" for seat in range(1, 17)])


@cache
def facts_of_some_games():
    return [fact for seed in range(3) for moment in random_game(PACK, seed, 16) for fact in moment.step.facts]


@in_force_and_banned
def test_every_card_is_short_and_has_no_unexplained_sign(language, ban):
    narrator, game = narrator_in(language), table(" ".join(ROLES), ban=ban, enlist="salvia enzo").game
    for player in game.players:
        short = plain(narrator.words(f"role-{player.role}.card"))
        remarks = plain(narrator.remarks(PACK.card(game, player).remarks))
        assert len(short) <= 280, player.role
        assert len(short + remarks) <= (620 if ban else 480), player.role
        assert not re.search(r"[+−†⌂①]|\((i|И|У)\)", short + remarks.replace("\n① ", "").removeprefix("① "))


@pytest.mark.parametrize("role", ROLES)
def test_the_full_text_has_every_action_and_trait_and_explains_its_signs(language, role):
    words, own = narrator_in(language).words, character(role)
    about = words(f"role-{role}.about")
    for name in [each.id for each in (*own.moves, *own.day_actions)] + [trait.name for trait in own.traits]:
        assert words(f"remark-{role}-{name}") in about
    rules, _, legend = about.partition(words("legend"))
    signs = {sign for marks in re.findall(r"</b> \((.*?)\)", rules) for sign in re.findall(r"^\S(?=\W|$)|①", marks)}
    assert signs
    assert [sign for sign in signs if f"<b>{sign}</b>" not in legend] == []


def test_every_reply_that_an_action_can_get_has_its_meaning(language):
    words = narrator_in(language).words
    for move in MOVES:
        more = (1,) if move.lists_players else (NONE,) if move.id == "ward" else ()
        for answer in (*(move.answers or (SUCCESS,)), *more, FAILED, NEZHKA):
            assert words.has(f"meaning-{meaning(move.id, answer).value}"), (move.id, answer)


def test_replies_and_notes_are_shown_with_a_meaning_that_rests_only_on_what_they_say(language):
    narrator, seen = narrator_in(language), {}
    for fact in facts_of_some_games():
        if fact.kind in ("reply", "note"):
            explanation = narrator.words(f"meaning-{fact.details['meaning']}")
            assert explanation in narrator.facts([fact])
            said = (fact.kind, fact.values["action"], fact.values["answer"])
            assert seen.setdefault(said, explanation) == explanation
    assert {kind for kind, *_ in seen} == {"reply", "note"}


def test_a_kill_that_met_a_heal_reads_as_one_that_killed(language):
    def reply_to_ace(*orders):
        t = table("salvia gaff fox")
        (reply,) = [fact for fact in t.night("ace kill gaff", *orders).record.facts if fact.to == (t["ace"].seat,)]
        return narrator_in(language).facts([reply])

    assert reply_to_ace("salvia heal gaff") == reply_to_ace()
    assert narrator_in(language).words("meaning-kill") in reply_to_ace()


def test_a_reply_stored_without_a_meaning_is_still_worded(language, caplog):
    stored = Fact("reply", {"action": "check", "answer": ("plus",)}, "named", {"named": (2,)}, to=(1,))
    assert "Player 2" in narrator_in(language).facts([stored])
    assert not caplog.records


def test_every_action_says_what_it_does_before_it_counts(language):
    narrator = narrator_in(language)
    reminded = {"lockdown": "remark-lockdown_due", "blast": "remark-blast_ready"}
    for action in (action for action in PACK.actions if action.phases):
        if action.params:
            assert narrator.words.has(f"{action.text_key}.{action.params[0].name}"), action.id
            assert narrator.action(action) in narrator.prompt(action, action.params[0])
        else:
            assert narrator.words.has(reminded.get(action.id, f"remark-hint-{action.id}")), action.id


def test_labels_fit_two_columns_and_no_two_are_alike(language):
    narrator = narrator_in(language)
    labels = {action.text_key: plain(narrator.action(action)) for action in PACK.actions}
    assert len(set(labels.values())) == len(labels)
    answers = {answer for move in MOVES for answer in move.answers}
    others = [plain(narrator.word(word, "answer")) for word in (*answers, *ROLES, *SIDES)]
    assert [label for label in (*labels.values(), *others) if len(label) > 16] == []


def test_no_reminder_lists_an_action_twice(language):
    game = table(" ".join(ROLES)).game
    for player in game.players:
        for line in plain(narrator_in(language).remarks(PACK.reminders(game, player))).splitlines():
            listed = line.rstrip(".").partition(": ")[2].split(", ")
            assert len(set(listed)) == len(listed)


def test_common_events_have_several_wordings(language):
    words = narrator_in(language).words
    events = [f"fact-{kind}-{phase}" for kind in ("out", "quiet") for phase in ("night", "day")]
    keys = [f"{key}.v3" for key in (*events, "fact-swayed", *(f"outcome-{side}" for side in SIDES))]
    keys += [f"phase-{phase.id}.opening3" for phase in PACK.phases] + ["night-line.v6"]
    assert [key for key in keys if not words.has(key)] == []


@pytest.mark.parametrize("key", ["role-uranium.card", "role-uranium.about"])
def test_the_last_night_for_recruiting_comes_from_the_rules(language, key):
    assert "777" in narrator_in(language).words(key, last_recruiting_night=777)
    assert str(PACK.figures["last_recruiting_night"]) in narrator_in(language).words(key)
