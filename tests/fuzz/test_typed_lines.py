"""Whatever follows a `!`, it is understood or refused, and the game goes on. The fixture fails on any exception."""

import random

from tests.fuzz.mutations import ODD_WORDS, ROUNDS, with_one_part_changed
from tgmafia.packs import require_pack

ARGUMENTS = ("", "2", "Bo", "3 10", "Cy 5 and some words", "@bo", "2\nline two", "Bo " + "ы" * 400)


async def test_no_typed_line_breaks_a_game(open_club):
    club, dice = await open_club(people=5), random.Random(0)
    words = [word for spelling in require_pack("cattani").spellings for word in spelling.words]
    await club.begin("cattani")
    for person in club.people:
        await club.whisper(person, "!да")
    game = club.table.id

    for phase in ("night", "day"):
        assert club.game.phase == phase
        for word in words * ROUNDS:
            person, line = dice.choice(club.people), [word, *dice.choice(ARGUMENTS).split(" ")]
            text = dice.choice((" ", " ", "")).join(with_one_part_changed(line, dice, ODD_WORDS)).strip()
            chat = club.group if dice.random() < 0.3 and not person.silence(club.group) else person.private
            person.say(chat, text if text.startswith("!") else f"!{text}")
        await club.settle()
        assert not (await club.app.runtime.tables.find(game)).paused
        await club.skip()

    assert any(club.all_with(person.private, club.words.plain("denied-typed-unknown")) for person in club.people)
