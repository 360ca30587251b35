"""Twins in which the first victim is the doctor or a citizen, and the group is not told which."""

from unittest.mock import patch

from tests.leaks.timed_club import in_a_timed_club
from tgmafia.app import FEATURES
from tgmafia.features.atmosphere import night_lines
from tgmafia.hosting.chats.groups import Atmosphere


def seen_by_the_group(*victim_and_bystander):
    cast = ["don", *victim_and_bystander, "citizen", "citizen"]

    async def act(club):
        await club.configure(options={"classic": {"show_roles": False}}, remove_idle=False, atmosphere=Atmosphere.LINES)
        await club.open_lobby()
        with patch("tgmafia.hosting.play.dealing.deal", lambda *_: cast):
            await club.say(club.owner, "/begin")
        await club.tick(10)
        await club.tap(club.person_in(1), club.label(club.person_in(2)))
        # Two more nights, since one may draw only lines that both twins share.
        while (club.game.round, club.game.phase) != (3, "discussion"):
            await club.tick(5)
        assert not club.game.player(2).alive
        calls = [call for call in club.server.calls if call.chat_id == club.group.id and call.ended]
        return [(call.method, call.params.get("text"), round(call.ended)) for call in calls]

    return in_a_timed_club(act, people=len(cast), features=FEATURES)


def test_night_lines_do_not_show_who_is_dead():
    assert seen_by_the_group("doctor", "citizen") == seen_by_the_group("citizen", "doctor")


def test_a_line_drawn_from_the_living_roles_is_caught(monkeypatch):
    monkeypatch.setattr(night_lines, "unrevealed_roles", lambda table, _: sorted({p.role for p in table.state.living}))

    assert seen_by_the_group("doctor", "citizen") != seen_by_the_group("citizen", "doctor")
