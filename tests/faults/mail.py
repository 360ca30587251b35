"""Every message due was delivered or refused for good. What is due is worked out from the journal, not the outbox."""

import re
from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from tgmafia.hosting.table import Ending
from tgmafia.texts import Html, Narrator, plain, show_name


class Mailbox:
    """What can be read in a chat now, and what Telegram would not let into it."""

    def __init__(self, server, *chats):
        ids = {chat.id for chat in chats}
        refused = [call for call in server.calls if call.chat_id in ids and call.status == 403]
        shown = [message for chat in chats for message in chat.history.values() if message.sender is server.bot]
        self._texts = [message.text for message in shown]
        self._texts += [plain(Html(call.params.get("text", ""))) for call in refused]
        self.photos = sum(bool(message.file) and message.file.name.endswith(".jpg") for message in shown)
        self.photos += sum(call.method == "sendPhoto" for call in refused)
        self.lost_a_replacement = any(call.method == "deleteMessage" for call in refused)
        """A message that moves down the chat is deleted first. If that is refused, its text is never offered."""

    def messages_with(self, wordings):
        return sum(any(wording in text for wording in wordings) for text in self._texts)

    def mentions_of(self, wordings):
        """A private panel can last several phases, and so tell the same fact twice."""
        return sum(len(re.findall("|".join(map(re.escape, wordings)), text)) for text in self._texts)


def missing_messages(town, table, entries, *, with_pictures):
    server = town.server
    narrator = Narrator(town.records.packs[table.pack], table.language, table.names, salt=table.id)
    words, has_result = narrator.words, table.ending is not Ending.REDEALT
    group = Mailbox(server, *town.groups)
    phases = {entry.turn: narrator.phase(entry.phase, entry.round) for entry in entries if entry.turn}
    due = _public_facts(narrator, entries) + Counter({(plain(each),) for each in phases.values()})
    due[(words.plain("result-seed", seed=table.state.seed),)] = has_result
    yield from _lacking("the group", group.messages_with, due)
    yield from _open_ballots(town, table)
    if with_pictures and has_result and not group.photos:
        yield "the group never got the picture of the result"

    title = show_name(table.title)
    for seat, user in table.humans.items():
        mailbox, is_removed = Mailbox(server, server.world.chats[user]), table.state.player(seat).removed
        due = Counter({(words.plain("card-title", group=title, seat=seat),)})
        due[(words.plain("farewell-title", group=title),)] = has_result and not is_removed
        if not (is_removed or mailbox.lost_a_replacement):
            due += _private_facts(narrator, entries, seat)
        yield from _lacking(f"seat {seat}", mailbox.mentions_of, due)
        if with_pictures and table.ending is Ending.PLAYED and not is_removed and not mailbox.photos:
            yield f"seat {seat} never got the picture of his card"


def missing_replies(town):
    """Replies to the same question may be merged, so it is the last one that must have an answer."""
    said = town.stranger.private.messages
    if said and said[-1].sender is town.stranger:
        yield f"a reply never came: {said[-1].text}"


def _open_ballots(town, table):
    """An edit is due like any message. Those in a group that has been upgraded can no longer be made."""
    refused = {call.params.get("message_id") for call in town.server.calls if _is_refusal(call, town.group)}
    for message in town.group.messages:
        taps = [
            each.callback_data for each in message.buttons if (each.callback_data or "").startswith(f"b:{table.id}:")
        ]
        if taps and message.id not in refused and not _is_a_lost_copy(town, message, taps[0]):
            yield f"a ballot was never closed: message {message.id} of game {table.id}"


def _is_a_lost_copy(town, message, tap):
    """The bot never learned its id, as the reply was lost or the bot began anew, and so sent the ballot again."""
    calls = town.server.calls
    sends = [
        number
        for number, call in enumerate(calls)
        if call.method == "sendMessage" and call.chat_id == town.group.id and call.result and tap in str(call.params)
    ]
    return any(
        calls[first].fault or any(call.method == "getMe" for call in calls[first:again])
        for first, again in pairwise(sends)
        if calls[first].result["message_id"] == message.id
    )


def _is_refusal(call, chat):
    return call.chat_id == chat.id and call.status == 403


def _public_facts(narrator, entries):
    """In how many messages each fact is due: one for each phase that it opens or falls in."""
    told = {
        (entry.turn + entry.closes, _wordings(narrator, fact))
        for entry in entries
        for fact in entry.facts
        if fact.is_public
    }
    return Counter(wordings for _, wordings in sorted(told))


def _private_facts(narrator, entries, seat):
    return Counter(_wordings(narrator, fact) for entry in entries for fact in entry.facts if fact.is_private_for(seat))


def _wordings(narrator, fact):
    variants = narrator.variants("-".join(filter(None, ("fact", fact.kind, fact.wording))))
    return tuple(sorted({plain(narrator.facts([replace(fact, nth=(nth,))])).strip() for nth in range(len(variants))}))


def _lacking(reader, count, due):
    for wordings, times in due.items():
        if (seen := count(wordings)) < times:
            yield f"a message never reached {reader}: {wordings[0]!r} was due {times:d} times, and came {seen}"
