"""Whatever a newer or an older Bot API does with the fields that we don't read."""

import json

import pytest
from aiogram import Bot
from aiogram.exceptions import ClientDecodeError, TelegramAPIError
from aiogram.methods import GetChat, GetChatMember
from aiogram.types import ChatMemberRestricted, Message, Update

from tests.bot.texts import text
from tests.telegram.unlisted import watch_unlisted_fields
from tgmafia.sandbox.botapi import wire
from tgmafia.telegram.client import is_transient
from tgmafia.telegram.fields import CONTENT_KINDS
from tgmafia.telegram.members import is_admin, is_present
from tgmafia.telegram.projection import projection
from tgmafia.telegram.session import Session

USER = {"id": 7, "is_bot": False, "first_name": "Ann"}
MESSAGE = {"message_id": 1, "date": 1, "chat": {"id": -5, "type": "supergroup"}, "from": USER}


def decoded(model, raw):
    return model.model_validate(projection(model)(raw))


def answered(method, reply, status=200):
    content = reply if isinstance(reply, str) else json.dumps(reply)
    return Session().check_response(Bot("1:a"), method, status, content).result


async def test_a_rich_message_may_be_pinned_and_replied_to(club):
    rich = club.owner.say(club.group, "Rules", rich=True)
    club.owner.moderate(club.group).pin(rich)
    assert (await club.app.runtime.bot.get_chat(club.group.id)).title == "Friday"
    (lobby,) = await club.say(club.owner, "/newgame", reply_to=rich)
    assert text("button-join") in lobby.labels


@pytest.mark.parametrize("version", [(9, 5), (10, 2)])
async def test_a_game_runs_on_an_older_server(club, version):
    club.server.set_version(version)
    club.owner.moderate(club.group).restrict(club.people[-1])
    await club.begin()
    await club.tap(club.the("doctor"), "1. Ann")
    assert len(club.game.orders) == 1
    await club.skip()
    assert club.app.sender.outcomes.keys() <= {"delivered", "dropped"}


async def test_a_result_that_cannot_be_read_is_asked_for_once(club, monkeypatch):
    asked = len(club.server.calls_to("getChatMember"))
    with monkeypatch.context() as patch:
        patch.setattr(wire, "member", lambda *_: {"status": "member", "user": "someone"})
        assert await club.say(club.owner, "/newgame")
    assert len(club.server.calls_to("getChatMember")) == asked + 1


@pytest.mark.parametrize("kind", sorted({*CONTENT_KINDS} - {"text", "photo", "animation", "document"}))
def test_of_content_we_learn_only_its_kind(kind):
    assert getattr(decoded(Message, MESSAGE | {kind: {"novel": [1]}}), kind)


def test_no_field_that_we_do_not_read_can_spoil_a_message():
    spoilt = {name: {"type": "novel"} for name in ("quote", "pinned_message", "forward_origin", "gift", "novel")}
    message = decoded(Message, MESSAGE | spoilt | {"text": "/go", "reply_to_message": MESSAGE | spoilt})
    assert (message.text, message.reply_to_message.from_user.id) == ("/go", 7)


@pytest.mark.parametrize("place", [{"message_id": 0, "ephemeral_message_id": 3}, {"date": 0}])
def test_a_tap_keeps_the_place_of_its_message_and_not_the_text(place):
    raw = {"update_id": 1, "callback_query": {"id": "1", "from": USER, "message": MESSAGE | {"text": "secret"} | place}}
    message = decoded(Update, raw).callback_query.message
    assert (message.chat.id, message.message_id) == (-5, place.get("message_id", 1))
    assert "secret" not in json.dumps(projection(Update)(raw))


def test_a_member_with_an_unknown_status_is_there_and_is_left_as_he_is():
    member = answered(GetChatMember(chat_id=-5, user_id=7), {"ok": True, "result": {"status": "guest", "user": USER}})
    assert (is_present(member), is_admin(member), type(member)) == (True, False, ChatMemberRestricted)


@pytest.mark.parametrize(
    ("status", "reply", "is_retried"),
    [
        (200, {"ok": True, "result": {"id": "x"}}, False),
        (400, {"ok": False, "error_code": "novel", "parameters": []}, False),
        (413, "<html>", False),
        (429, {"ok": False, "parameters": {"retry_after": 1.5}}, True),
        (500, {"ok": False}, True),
        (502, "<html>", True),
    ],
)
def test_only_what_may_pass_is_tried_again(status, reply, is_retried):
    with pytest.raises((TelegramAPIError, ClientDecodeError)) as failure:
        answered(GetChat(chat_id=-5), reply, status)
    assert is_transient(failure.value) is is_retried


def test_a_read_of_an_unlisted_field_is_noticed():
    read = watch_unlisted_fields()
    read.clear()
    eval("message.text, message.quote", {"__name__": "tgmafia.new", "message": decoded(Message, MESSAGE)})
    assert read == {"Message.quote"}
