"""People and the bot coming and going, and a group's upgrade."""

from aiogram import F, Router
from aiogram.filters import CommandStart

from tgmafia.features.membership.greeting import GreetingTap, greet_on_start, greeting_tap
from tgmafia.features.membership.handlers import greet, keep_track
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(_: Runtime) -> Feature:
    router = Router(name="membership")
    router.my_chat_member(F.chat.type.in_({"group", "supergroup"}))(greet)
    router.message(F.chat.type != "private", CommandStart(ignore_case=True, magic=~F.args))(greet_on_start)
    router.callback_query(GreetingTap.filter())(greeting_tap)
    # The rest is a gate, so that other features hear of the same updates.
    return Feature([router], gate=keep_track)
