"""The model as the Bot API's JSON."""

from collections.abc import Iterable
from dataclasses import fields

from tgmafia.sandbox.botapi.chats import Chat, InviteLink, Member, User
from tgmafia.sandbox.botapi.entities import Entity
from tgmafia.sandbox.botapi.files import StoredFile
from tgmafia.sandbox.botapi.messages import Button, Json, Keyboard, Message
from tgmafia.sandbox.botapi.rights import ADMIN_RIGHTS, ALL_PERMISSIONS, ANONYMOUS, as_flags
from tgmafia.sandbox.botapi.versions import Version


def compact(**values: object) -> Json:
    """Telegram leaves out what is not set."""
    return {name: value for name, value in values.items() if value is not None}


def flat(record: Button | Entity) -> Json:
    return compact(**{field.name: getattr(record, field.name) for field in fields(record)})


def user(who: User) -> Json:
    return compact(
        id=who.id, is_bot=who.is_bot, first_name=who.name, username=who.username, language_code=who.language_code
    )


def chat(where: Chat) -> Json:
    if where.is_private:
        return {"id": where.id, "type": "private", "first_name": where.title}
    return compact(id=where.id, type=where.type, title=where.title, is_forum=where.kind == "forum" or None)


def keyboard(rows: Keyboard) -> list[list[Json]]:
    return [[flat(button) for button in row] for row in rows]


def file(stored: StoredFile) -> Json:
    return {"file_id": stored.id, "file_unique_id": f"unique-{stored.id}", "file_size": len(stored.data)}


def reactions(emoji: Iterable[str]) -> list[Json]:
    return [{"type": "emoji", "emoji": one} for one in sorted(emoji)]


def member(who: User, standing: Member) -> Json:
    common = {"status": standing.status, "user": user(who)}
    rights = standing.rights or frozenset()
    match standing.status:
        case "creator":
            return common | {ANONYMOUS: ANONYMOUS in rights}
        case "administrator":
            return common | {"can_be_edited": False} | as_flags(rights, ADMIN_RIGHTS | {ANONYMOUS})
        case "restricted":
            flags = as_flags(standing.permissions, ALL_PERMISSIONS)
            return common | {"is_member": standing.present, "until_date": standing.until} | flags
        case "kicked":
            return common | {"until_date": standing.until}
    return common


def invite_link(link: InviteLink, creator: User) -> Json:
    return compact(
        invite_link=link.url,
        creator=user(creator),
        creates_join_request=link.creates_join_request,
        is_primary=False,
        is_revoked=link.revoked,
        name=link.name,
        expire_date=link.expire_date,
        member_limit=link.member_limit,
    )


def message(sent: Message, users: dict[int, User], version: Version, *, nested: bool = False) -> Json:
    # In a topic, a message that replies to nothing is a reply to the notice that opened the topic.
    parent = sent.reply_to or sent.chat.history.get(sent.topic or 0)
    shows_parent = parent is not sent and not nested
    return compact(
        message_id=sent.id,
        ephemeral_message_id=sent.ephemeral_id or None,
        receiver_user=sent.receiver and user(sent.receiver),
        date=int(sent.date),
        chat=chat(sent.chat),
        sender_chat=sent.sender_chat and chat(sent.sender_chat),
        message_thread_id=sent.topic or _reply_thread(sent),
        is_topic_message=True if sent.topic else None,
        reply_to_message=message(parent, users, version, nested=True) if parent and shows_parent else None,
        edit_date=sent.edit_date and int(sent.edit_date),
        has_protected_content=sent.protected or None,
        link_preview_options=sent.link_preview,
        reply_markup={"inline_keyboard": keyboard(sent.keyboard)} if sent.keyboard else None,
        **{"from": user(sent.sender)},
        **(_rich_content(sent, version) if sent.rich else _content(sent, users)),
        **sent.service,
    )


def _content(sent: Message, users: dict[int, User]) -> Json:
    # The apps make a card number live, but the Bot API has no entity for one.
    entities = [_entity(entity, users) for entity in sent.entities if entity.type != "bank_card_number"] or None
    text = sent.text or None
    attached = sent.file
    if attached is None:
        return {"text": text, "entities": entities}
    stored = file(attached)
    caption = {"caption": text, "caption_entities": entities, "has_media_spoiler": sent.spoiler or None}
    if attached.kind == "photo":
        return caption | {"photo": [stored | {"width": attached.width, "height": attached.height}]}
    document = stored | {"file_name": attached.name, "mime_type": attached.mime_type}
    # For older bots, Telegram gives a GIF as a document too.
    animation = document | {"width": attached.width, "height": attached.height, "duration": 1}
    return caption | {"document": document, "animation": animation if attached.kind == "animation" else None}


def _rich_content(sent: Message, version: Version) -> Json:
    """Up to 10.3 a quotation that folds has `text`, which aiogram 3.31 demands. Later it has `blocks`."""
    block: Json = {"type": "paragraph", "text": sent.text}
    if version == (10, 3):
        block["type"] = "expandable_blockquote"
    elif version > (10, 3):
        block = {"type": "expandable_blockquote", "blocks": [block]}
    return {"rich_message": {"blocks": [block]}}


def _reply_thread(sent: Message) -> int | None:
    """Outside forums, a supergroup gives a chain of replies a thread id, although it is no topic."""
    if sent.chat.kind != "supergroup" or not sent.reply_to:
        return None
    while sent.reply_to:
        sent = sent.reply_to
    return sent.id or None


def _entity(entity: Entity, users: dict[int, User]) -> Json:
    encoded = flat(entity)
    if entity.user_id is not None:
        encoded["user"] = user(users[encoded.pop("user_id")])
    return encoded
