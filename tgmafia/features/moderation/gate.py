"""Turns away flooders and the ignored. It calls nobody and writes nothing to a group, so a refusal costs little."""

from tgmafia.features import typed_orders
from tgmafia.features.game import BallotTap, HurryTap
from tgmafia.features.moderation.flooding import MESSAGES_A_MINUTE, TAPS_A_MINUTE, FloodGuard, Verdict
from tgmafia.features.moderation.ignoring import Ignored
from tgmafia.features.moderation.wording import term
from tgmafia.telegram.intake.raw import group_message, is_command
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.telegram.runtime import RawUpdate
from tgmafia.texts import plain

_MOVES_IN_THE_GROUP = (BallotTap.__prefix__, HurryTap.__prefix__)


async def admit(guard: FloodGuard, ignored: Ignored, request: Request) -> bool:
    sender = _requester(request)
    return sender is None or not (_is_flooding(guard, request, sender) or _is_ignored(ignored, request, sender))


def drop_floods(guard: FloodGuard, arrivals: FloodGuard, raw: RawUpdate) -> bool | None:
    """A flood can arrive faster than `guard` gets to judge it, so `arrivals` counts it as it comes in."""
    message = group_message(raw)
    if not (message and is_command(message)):
        return None
    sender = (message.get("sender_chat") or message["from"])["id"]
    return False if guard.seconds_left(sender) > 0 or arrivals.judge(sender) is Verdict.IGNORED else None


def _requester(request: Request) -> int | None:
    """Who asks something of the bot. Talk in a group and Telegram's own notices ask nothing."""
    if tap := request.update.callback_query:
        return tap.from_user.id
    message = request.message
    if message is None or not (request.is_private or (message.text or "").lstrip().startswith(("/", "!"))):
        return None
    sender = message.sender_chat or message.from_user
    return sender.id if sender else None


def _is_flooding(guard: FloodGuard, request: Request, sender: int) -> bool:
    tap = request.update.callback_query
    verdict = guard.judge(sender, tap.data or "" if tap else None)
    if verdict is Verdict.ALLOWED:
        return False
    words = request.own_words
    if verdict is Verdict.WARNED:
        text = words("flood-warning", messages=MESSAGES_A_MINUTE, taps=TAPS_A_MINUTE)
    else:
        text = words("flood-ignored", term=term(words, guard.seconds_left(sender)))
    request.toast(plain(text), alert=True)
    if verdict is not Verdict.IGNORED and request.profile.reachable:
        request.send(Outgoing(text), to=sender)
    return True


def _is_ignored(ignored: Ignored, request: Request, sender: int) -> bool:
    if request.is_private or request.chat is None or not (left := ignored.seconds_left(request.group, sender)):
        return False
    if _is_a_move(request, sender):
        return False
    request.toast(request.words.plain("mod-toast-ignored", term=term(request.words, left)), alert=True)
    return True


def _is_a_move(request: Request, sender: int) -> bool:
    """A seat keeps its moves, typed ones too. A secret one typed in the group still has to be taken down."""
    if tap := request.update.callback_query:
        return (tap.data or "").partition(":")[0] in _MOVES_IN_THE_GROUP
    text = (request.message.text if request.message else None) or ""
    own = (table for table in request.tables.of_user(sender) if table.is_running and table.group == request.group)
    lines = (typed_orders.recognise(table.pack_in(request.runtime.packs), text) for table in own)
    return any(line and not line.spellings[0].service for line in lines)
