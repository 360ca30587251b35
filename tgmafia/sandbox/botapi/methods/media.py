"""Sending and fetching photos, GIFs and documents."""

from tgmafia.sandbox.botapi import wire
from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.entities import utf16_length
from tgmafia.sandbox.botapi.errors import bad_request, not_modelled
from tgmafia.sandbox.botapi.files import FileKind, StoredFile, Upload, stored_document, stored_picture
from tgmafia.sandbox.botapi.messages import MAX_CAPTION, Json, Message
from tgmafia.sandbox.botapi.methods.access import writable_chat
from tgmafia.sandbox.botapi.methods.content import formatted
from tgmafia.sandbox.botapi.methods.sending import send
from tgmafia.sandbox.botapi.world import World

MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_PHOTO_BYTES = 10 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


def send_photo(world: World, call: Call) -> Json:
    return _send_file(world, call, "photo")


def send_animation(world: World, call: Call) -> Json:
    return _send_file(world, call, "animation")


def send_document(world: World, call: Call) -> Json:
    return _send_file(world, call, "document")


def get_file(world: World, call: Call) -> Json:
    file = world.files.get(str(call.params.get("file_id")))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > MAX_DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    return wire.file(file) | {"file_path": f"{file.kind}s/{file.id}"}


def _send_file(world: World, call: Call, kind: FileKind) -> Json:
    chat = writable_chat(world, call)
    if not chat.may_write(world.bot, "can_send_other_messages" if kind == "animation" else f"can_send_{kind}s"):
        raise bad_request(f"not enough rights to send {kind}s to the chat")
    caption, entities = formatted(world, call, "caption")
    if utf16_length(caption) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    file = _file(world, call, kind)
    spoiler = kind != "document" and call.flag("has_spoiler")
    sent = send(world, call, Message(chat, world.bot, caption, entities, file=file, spoiler=spoiler))
    world.files[file.id] = file
    return sent


def _file(world: World, call: Call, kind: FileKind) -> StoredFile:
    given = call.params.get(kind)
    if isinstance(given, str) and given.startswith("attach://"):
        given = call.params.get(given.removeprefix("attach://"))
    if given is None:
        raise bad_request(f"there is no {kind} in the request")
    if isinstance(given, Upload):
        return _store(given, kind, world.new_file_id(kind))
    if "://" in str(given):
        raise not_modelled("sending a file by its URL")
    known = world.files.get(str(given))
    if known is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if known.kind != kind:
        raise bad_request(f"can't use file of type {known.kind.title()} as {kind.title()}")
    return known


def _store(upload: Upload, kind: FileKind, file_id: str) -> StoredFile:
    if not upload.data:
        raise bad_request("file must be non-empty")
    if kind == "document":
        return stored_document(upload, file_id)
    if kind == "photo" and len(upload.data) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(upload.data)} bytes is too big for a photo")
    picture = stored_picture(upload, kind, file_id)
    if picture is None:
        raise bad_request("IMAGE_PROCESS_FAILED")
    size = picture.width, picture.height
    if sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return picture
