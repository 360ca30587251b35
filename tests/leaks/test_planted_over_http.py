"""The twins over HTTP can fail."""

from tests.leaks.planted import BoardDependsOnTheRoles, fingerprint
from tests.leaks.rehearsal import play_twins
from tgmafia.features.game import move_handlers
from tgmafia.features.game.views import card
from tgmafia.hosting.timing import pace
from tgmafia.packs import require_pack
from tgmafia.testing.observers import GROUP
from tgmafia.texts import Html


async def leaks(open_club, pack):
    findings = await play_twins(open_club, pack, 5, 0, phases=1, kinds=["swap"])
    return {("group" if observer == GROUP else "player", what) for observer, what, *_ in findings.leaks}


async def test_a_leak_planted_in_a_pack_is_caught(open_club):
    assert ("group", "messages") in await leaks(open_club, BoardDependsOnTheRoles())


async def test_leaks_planted_in_a_private_view_and_in_a_toast_are_caught(open_club, monkeypatch):
    async def chatty_tap(_, request, callback_data):
        request.toast(str(fingerprint(request.table(callback_data.game).state)))
        if request.table(callback_data.game).seat_of(request.user_id) == callback_data.seat:
            await panel_tap(_, request, callback_data)

    panel_tap = move_handlers.panel_tap
    monkeypatch.setattr(move_handlers, "panel_tap", chatty_tap)
    monkeypatch.setattr(card, "_allies", lambda context, _: Html("." * fingerprint(context.game)))

    assert await leaks(open_club, require_pack("classic")) == {("player", "messages"), ("player", "answers to taps")}


async def test_a_deadline_that_depends_on_the_roles_is_caught(open_club, monkeypatch):
    monkeypatch.setattr(pace, "sending_allowance", lambda table: fingerprint(table.state))

    assert ("group", "messages") in await leaks(open_club, require_pack("classic"))
