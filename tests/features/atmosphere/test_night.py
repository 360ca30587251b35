"""Night lines and the pictures of nightfall and dawn, on simulated time and under Telegram's limits."""

import pytest

from rulepacks.classic.pack import Classic
from tests.bot.texts import text
from tests.leaks.timed_club import in_a_timed_club
from tgmafia.app import FEATURES
from tgmafia.engine import Phase, Speech
from tgmafia.features.atmosphere import banners
from tgmafia.features.game import ends_at_dawn, is_dark
from tgmafia.hosting.chats.groups import Atmosphere
from tgmafia.hosting.play import pauses
from tgmafia.pictures import VARIANTS, Banner, Sky, draw_banner
from tgmafia.telegram.sending.allowances import Priority
from tgmafia.texts import Narrator, Words, plain

SKIES = {draw_banner(Banner(sky, variant)): sky for sky in Sky for variant in range(VARIANTS)}


def lines_in(club, pack="classic"):
    narrator = Narrator(club.app.runtime.packs[pack], "en")
    subjects = ["night-line", *(f"role-{role.id}.night" for role in narrator.pack.roles)]
    keys = [key for each in subjects if narrator.words.has(each) for key in narrator.variants(each)]
    by_text = {plain(narrator.words(key)): key for key in keys}
    return [by_text[message.text] for message in club.messages(club.group) if message.text in by_text]


def pictures_in(club):
    return [(SKIES[m.file.data], m.id) for m in club.group.media if m.file.data in SKIES]


async def begin(club, pack="classic", **settings):
    await club.configure(remove_idle=False, **settings)
    await club.open_lobby(pack)
    await club.tick(60)
    await club.say(club.owner, "/begin")


async def run_out(club, phases=1):
    until = club.table.turn + phases
    while club.table.turn < until:
        await club.tick(1)
    await club.tick(8)


def test_a_night_has_silent_lines_about_dealt_roles_and_dawn_stands_above_the_morning():
    async def act(club):
        await begin(club)
        await run_out(club)
        (night, below), (dawn, above) = pictures_in(club)
        assert (night, dawn) == (Sky.NIGHT, Sky.DAWN)
        assert club.last(club.group, text("phase-night.opening")).id < below
        assert above < club.last(club.group, text("morning-alive")).id
        assert len(lines_in(club)) in (2, 3)
        await run_out(club, 3)
        told = lines_in(club)
        assert len(set(told)) == len(told) >= 4
        subjects = {"night-line", *(f"role-{player.role}" for player in club.game.players)}
        assert {key.partition(".")[0] for key in told} <= subjects
        line = Words("en", club.app.runtime.packs["classic"]).plain(told[0])
        calls = [call for call in club.server.calls if call.method == "sendPhoto" or call.params.get("text") == line]
        assert all(call.flag("disable_notification") for call in calls)

    in_a_timed_club(act, features=FEATURES, upload=0.5)


def test_a_secret_day_is_no_night():
    async def act(club):
        await begin(club, "mayor")
        while club.game.phase != "night":
            assert (pictures_in(club), lines_in(club, "mayor")) == ([], [])
            await run_out(club)
        await run_out(club)
        assert [sky for sky, _ in pictures_in(club)] == [Sky.NIGHT, Sky.DAWN]
        assert lines_in(club, "mayor")

    in_a_timed_club(act, features=FEATURES)


@pytest.mark.parametrize("level", [Atmosphere.PICTURES, Atmosphere.LINES, Atmosphere.OFF])
def test_a_group_can_turn_it_down(level):
    async def act(club):
        await begin(club, atmosphere=level)
        await run_out(club)
        return bool(pictures_in(club)), bool(lines_in(club))

    assert in_a_timed_club(act, features=FEATURES, people=4) == (
        level is Atmosphere.PICTURES,
        level is Atmosphere.LINES,
    )


def test_without_room_nothing_is_drawn_or_queued(monkeypatch):
    async def act(club):
        runtime, recipients, drawn = club.app.runtime, [], []
        room, take = runtime.scheduler.room, runtime.outbox.on_row
        runtime.scheduler.room = lambda kind, chat=None: 0 if kind is Priority.ATMOSPHERE else room(kind, chat)
        runtime.outbox.on_row = lambda row: (recipients.append(row.recipient), take(row))
        monkeypatch.setattr(banners, "paint", drawn.append)
        await begin(club)
        await run_out(club)
        await club.say(club.owner, "/stopgame")
        assert (drawn, lines_in(club), [each for each in recipients if "uploads" in each]) == ([], [], [])

    in_a_timed_club(act, features=FEATURES, people=4)


def test_lines_wait_out_a_pause():
    async def act(club):
        await begin(club)
        async with club.app.runtime.tables.change(club.table.id) as change:
            pauses.pause(change, "Ann")
        await club.tick(200)
        assert (pictures_in(club), lines_in(club)) == ([], [])
        async with club.app.runtime.tables.change(club.table.id) as change:
            pauses.resume(change, "Ann")
        await run_out(club)
        assert len(lines_in(club)) in (2, 3)

    in_a_timed_club(act, features=FEATURES, people=4)


def test_a_strangers_phases_are_told_apart_by_what_he_declares():
    class Stranger(Classic):
        def speech(self, game):
            return Speech(asleep=(1,) if game.phase == "hunt" else ())

    pack = Stranger()
    pack.phases = (Phase("hunt", 60, secret=True), Phase("auction", 60, secret=True), Phase("council", 60))
    games = [type("Game", (), {"phase": phase.id}) for phase in pack.phases]
    assert [is_dark(pack, game) for game in games] == [True, False, False]
    assert not ends_at_dawn(pack, games[0])
