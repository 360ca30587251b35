"""Turns away flooders and the ignored. He calls nobody and writes nothing to a group, so a refusal costs little."""

from tgmafia.hosting import spelled
from tgmafia.hosting.flooding import MESSAGES_A_MINUTE, TAPS_A_MINUTE, FloodGuard, Verdict
from tgmafia.hosting.ignoring import Ignored
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.moderation.wording import term
from tgmafia.telegram.services import RawUpdate
from tgmafia.telegram.taps import BallotTap, HurryTap
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Words, plain

_MOVES_IN_THE_GROUP = (BallotTap.__prefix__, HurryTap.__prefix__)


async def admit(guard: FloodGuard, ignored: Ignored, visit: Visit) -> bool:
    sender = _requester(visit)
    return sender is None or not (
        _is_flooding(guard, visit, sender) or _is_ignored(ignored, visit, sender) or _is_crowding(guard, visit, sender)
    )


def shuns(guard: FloodGuard, arrivals: FloodGuard, raw: RawUpdate) -> bool:
    """A flood can arrive faster than `guard` gets to judge it, so `arrivals` counts it as it comes in."""
    message = raw["message"]
    sender = (message.get("sender_chat") or message["from"])["id"]
    return guard.seconds_left(sender) > 0 or arrivals.judge(sender) is Verdict.IGNORED


def _requester(visit: Visit) -> int | None:
    """Who asks something of the bot. Talk in a group and Telegram's own notices ask nothing."""
    if tap := visit.update.callback_query:
        return tap.from_user.id
    message = visit.message
    if message is None or not (visit.is_private or (message.text or "").lstrip().startswith(("/", "!"))):
        return None
    sender = message.sender_chat or message.from_user
    return sender.id if sender else None


def _is_flooding(guard: FloodGuard, visit: Visit, sender: int) -> bool:
    tap = visit.update.callback_query
    verdict = guard.judge(sender, tap.data or "" if tap else None)
    if verdict is Verdict.ALLOWED:
        return False
    words = Words(visit.profile.language or visit.words.language)
    if verdict is Verdict.WARNED:
        text = words("flood-warning", messages=MESSAGES_A_MINUTE, taps=TAPS_A_MINUTE)
    else:
        text = words("flood-ignored", term=term(words, guard.seconds_left(sender)))
    visit.toast(plain(text), alert=True)
    if verdict is not Verdict.IGNORED and visit.profile.reachable:
        visit.send(Outgoing(text), to=sender)
    return True


def _is_crowding(guard: FloodGuard, visit: Visit, sender: int) -> bool:
    if visit.chat is None or visit.is_private or not visit.is_command:
        return False
    if not guard.exceeds_share(sender) or visit.services.limiter.decoration_delay(visit.chat.id) <= 0:
        return False
    if visit.profile.reachable:
        words = Words(visit.profile.language or visit.words.language)
        visit.send(Outgoing(words("flood-group-busy")), "flood-group-busy", to=sender)
    return True


def _is_ignored(ignored: Ignored, visit: Visit, sender: int) -> bool:
    if visit.is_private or visit.chat is None or not (left := ignored.seconds_left(visit.group, sender)):
        return False
    if _is_a_move(visit, sender):
        return False
    visit.toast(visit.words.plain("mod-toast-ignored", term=term(visit.words, left)), alert=True)
    return True


def _is_a_move(visit: Visit, sender: int) -> bool:
    """A seat keeps its moves, typed ones too. A secret one typed in the group still has to be taken down."""
    if tap := visit.update.callback_query:
        return (tap.data or "").partition(":")[0] in _MOVES_IN_THE_GROUP
    text = (visit.message.text if visit.message else None) or ""
    own = (table for table in visit.tables.of_user(sender) if table.is_running and table.group == visit.group)
    lines = (spelled.recognise(visit.venue.packs[table.pack], text) for table in own)
    return any(line and not line.spellings[0].service for line in lines)
