"""The twins over HTTP can fail."""

import asyncio

from msgspec.structs import replace

from tests.leaks.notes import ACROSS_THE_TABLE, WHEN_IT_BUZZES, WHETHER_IT_BUZZES
from tests.leaks.planted import BoardDependsOnTheRoles, fingerprint
from tests.leaks.rehearsal import play_twins
from tgmafia.features.card_pictures import uploads
from tgmafia.features.game import panel_handlers
from tgmafia.features.game.views import card
from tgmafia.hosting.timing import pace
from tgmafia.packs import require_pack
from tgmafia.telegram.sending import runner
from tgmafia.testing.observers import GROUP
from tgmafia.texts import Html

_OBSERVERS = {GROUP: "group", ACROSS_THE_TABLE: "table"}


def leaks(pack, size=5, phases=1, **settings):
    findings = play_twins(pack, size, 0, phases=phases, kinds=["swap"], **settings)
    return {(_OBSERVERS.get(leak.observer, "player"), leak.what) for leak in findings.leaks}


def test_a_leak_planted_in_a_pack_is_caught():
    assert ("group", "messages") in leaks(BoardDependsOnTheRoles())


def test_leaks_planted_in_a_private_view_and_in_a_toast_are_caught(monkeypatch):
    async def chatty_tap(_, request, callback_data):
        request.toast(str(fingerprint(request.table(callback_data.game).state)))
        if request.table(callback_data.game).seat_of(request.user_id) == callback_data.seat:
            await panel_tap(_, request, callback_data)

    panel_tap = panel_handlers.panel_tap
    monkeypatch.setattr(panel_handlers, "panel_tap", chatty_tap)
    monkeypatch.setattr(card, "_allies", lambda context, _: Html("." * fingerprint(context.game)))

    assert leaks(require_pack("classic")) == {("player", "messages"), ("player", "answers to taps")}


def test_a_deadline_that_depends_on_the_roles_is_caught(monkeypatch):
    monkeypatch.setattr(pace, "sending_allowance", lambda table: fingerprint(table.state))

    assert ("group", "messages") in leaks(require_pack("classic"))


def before_delivery(monkeypatch, meddle):
    async def meddling(context, chat_id, message):
        is_in_game = context.found_table and context.table.is_running
        await deliver(context, chat_id, await meddle(context, chat_id, message) if is_in_game else message)

    deliver = runner.deliver
    monkeypatch.setattr(runner, "deliver", meddling)


def test_a_group_message_that_is_later_with_some_roles_is_caught(monkeypatch):
    async def dawdle(context, chat_id, message):
        await asyncio.sleep(fingerprint(context.game) % 7 / 5 if chat_id < 0 else 0)
        return message

    before_delivery(monkeypatch, dawdle)

    assert ("group", "the time of messages") in leaks(require_pack("classic"), phases=0)


def test_a_card_that_waits_only_for_its_own_picture_is_caught(monkeypatch):
    async def card_after_own_picture(self, context, item):
        awaited = self._awaited.get(context.table.id)
        while awaited and item.seat in awaited.seats:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return await uploads.card_view(context, item)

    monkeypatch.setattr(uploads.CardUploads, "card_after_picture", card_after_own_picture)

    assert ("table", WHEN_IT_BUZZES) in leaks(require_pack("classic"), size=9, phases=0, earlier_table=5)


def test_a_phone_that_stays_silent_for_some_roles_is_caught(monkeypatch):
    """Each player is sent just what his own role earns, so no comparison of his own chat could show this."""

    async def spare_the_idle(context, chat_id, message):
        seat = context.table.seat_of(chat_id)
        return replace(message, silent=True) if seat and context.game.player(seat).role == "citizen" else message

    before_delivery(monkeypatch, spare_the_idle)

    assert leaks(require_pack("classic"), phases=0) == {("table", WHETHER_IT_BUZZES)}
