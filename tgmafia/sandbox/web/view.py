"""Everything that one person's app shows, as JSON."""

from collections import Counter
from dataclasses import asdict

from tgmafia.sandbox.botapi import Chat, Message, Person, wire
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.web.stage import MAX_PEOPLE, PackOffer, Stage
from tgmafia.sandbox.web.texts import Texts

SHOWN_MESSAGES = 300


def view(stage: Stage, person: Person) -> Json:
    chats = sorted(person.chats, key=lambda chat: (chat is not stage.group, not chat.is_private))
    return {
        "language": stage.language,
        # The page never reads it. It makes a skip count as news, so that the page is sent the new time.
        "clock_offset": stage.server.clock.offset,
        "me": person.id,
        "group": stage.group.id,
        "people": [
            {"id": one.id, "name": one.name, "owner": one is stage.owner, "unread": stage.unread(one, one.private)}
            for one in stage.people
        ],
        "room_for_more": len(stage.people) < MAX_PEOPLE,
        "untouched": all(message.service or message.sender.is_bot for message in stage.group.messages),
        "packs": [_pack(stage.texts, offer) for offer in stage.offers[stage.language]],
        "chats": [_chat(stage, person, chat) for chat in chats],
    }


def page_id(message: Message) -> int:
    """Every ephemeral message has the id 0, and the page must tell them apart."""
    return message.id or -message.ephemeral_id


def _pack(texts: Texts, offer: PackOffer) -> Json:
    return asdict(offer) | {"seats": texts("sandbox-seats", count=offer.seats)}


def _chat(stage: Stage, person: Person, chat: Chat) -> Json:
    texts = stage.texts
    pins = [message for message in chat.pinned if chat.shows(message.id, person)]
    messages = (_message(texts, person, message) for message in person.sees(chat, media=True)[-SHOWN_MESSAGES:])
    return {
        "id": chat.id,
        "private": chat.is_private,
        "title": stage.server.bot.name if chat.is_private else chat.title,
        "subtitle": texts("sandbox-bot") if chat.is_private else texts("sandbox-members", count=len(chat.members)),
        "unread": stage.unread(person, chat),
        "needs_start": chat.is_private and not chat.started,
        "silence": person.silence(chat),
        "menu": person.menu(chat),
        "reply_keyboard": wire.keyboard(chat.reply_keyboard),
        "pinned": _message(texts, person, pins[-1]) if pins else None,
        "messages": [message for message in messages if message["text"] or message.get("file")],
    }


def _message(texts: Texts, person: Person, message: Message) -> Json:
    if message.service:
        return {"id": message.id, "service": True, "text": _notice(texts, message), "entities": []}
    quoted = message.reply_to
    return {
        "id": page_id(message),
        **_words(message),
        "sender": message.sender.id,
        "from_bot": message.sender.is_bot,
        "own": message.sender is person,
        "date": int(message.date),
        "edited": message.edits > 0,
        "ephemeral": message.receiver is not None,
        "reactions": [
            {"emoji": emoji, "count": count, "own": message.reactions.get(person) == emoji}
            for emoji, count in Counter(message.reactions.values()).most_common()
        ],
        "keyboard": wire.keyboard(message.keyboard),
        "reply_to": {"id": page_id(quoted), **_words(quoted)} if quoted and person.can_see(quoted) else None,
    }


def _words(message: Message) -> Json:
    text, entities = message.text, message.entities
    if message.chat.is_private and not message.sender.is_bot and text.startswith("/start "):
        text, entities = "/start", entities[:1]  # The apps keep a link's payload out of sight.
    return {
        "author": message.sender_chat.title if message.sender_chat else message.sender.name,
        "text": text,
        "file": _file(message),
        "entities": [wire.flat(entity) for entity in entities],
    }


def _file(message: Message) -> Json | None:
    file = message.file
    if file is None:
        return None
    shown = {"kind": file.kind, "name": file.name, "url": f"/page/files/{file.id}", "spoiler": message.spoiler}
    return shown | {"bytes": len(file.data), "width": file.width, "height": file.height}


def _notice(texts: Texts, message: Message) -> str:
    match message.service:
        case {"new_chat_members": [user]}:
            return texts("sandbox-joined", name=user["first_name"])
        case {"left_chat_member": user}:
            return texts("sandbox-left", name=user["first_name"])
        case {"pinned_message": _}:
            return texts("sandbox-pinned-by", name=message.sender.name)
        case {"new_chat_title": title}:
            return texts("sandbox-renamed", title=title)
        case {"chat_shared": _}:
            return texts("sandbox-shared")
    return ""
