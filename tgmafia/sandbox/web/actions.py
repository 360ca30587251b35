"""What the page can ask for."""

from base64 import b64decode
from collections.abc import Awaitable, Callable
from dataclasses import asdict

from tgmafia.sandbox.botapi.files import FileKind
from tgmafia.sandbox.botapi.messages import Json
from tgmafia.sandbox.botapi.taps import ANSWER_WITHIN
from tgmafia.sandbox.web.form import BadInputError, Form
from tgmafia.sandbox.web.stage import Stage
from tgmafia.sandbox.web.table import open_table
from tgmafia.texts import LANGUAGES

_PICTURES: dict[str, FileKind] = {"jpg": "photo", "jpeg": "photo", "png": "photo", "gif": "animation"}


async def say(stage: Stage, form: Form) -> Json:
    reply_to = form.message("reply_to") if form.has("reply_to") else None
    return {"message": form.person().say(form.chat(), form.field("text", str), reply_to=reply_to).id}


async def send_file(stage: Stage, form: Form) -> Json:
    try:
        data = b64decode(form.field("base64", str), validate=True)
    except ValueError:
        raise BadInputError("base64 must be in Base64") from None
    name = form.field("name", str)
    kind = _PICTURES.get(name.rpartition(".")[2].lower(), "document")
    return {"message": form.person().send_file(form.chat(), name, data, kind=kind).id}


async def press(stage: Stage, form: Form) -> Json:
    # The data comes from the page, as it does from an app: the button may have changed a moment ago.
    tap = form.person().forge(form.message("message"), form.field("data", str))
    try:
        return {"answer": asdict(await stage.server.until(lambda: tap.answer, within=ANSWER_WITHIN))}
    except TimeoutError:
        return {"answer": None}


async def open_link(stage: Stage, form: Form) -> Json:
    person = form.person()
    chat = person.open_link(form.field("url", str), group=stage.group)
    return {"chat": chat.id, "requested": person in chat.join_requests}


async def share_group(stage: Stage, form: Form) -> Json:
    person, label, title = form.person(), form.field("label", str), form.field("title", str).strip()
    if not title:
        raise BadInputError("title must not be empty")
    try:
        return {"chat": person.share_new_group(label, title).id}
    except LookupError as error:
        raise BadInputError(str(error)) from None


async def read(stage: Stage, form: Form) -> Json:
    stage.mark_read(form.person(), form.chat(), form.field("message", int))
    return {}


async def add_person(stage: Stage, form: Form) -> Json:
    return {"person": stage.add_person().id}


async def set_language(stage: Stage, form: Form) -> Json:
    language = form.field("language", str)
    if language not in LANGUAGES:
        raise BadInputError(f"language must be one of {', '.join(LANGUAGES)}")
    stage.set_language(language)
    return {}


async def skip(stage: Stage, form: Form) -> Json:
    await stage.skip()
    return {}


async def table(stage: Stage, form: Form) -> Json:
    pack = form.field("pack", str)
    offer = next((offer for offer in stage.offers[stage.language] if offer.id == pack), None)
    if offer is None:
        raise BadInputError(f"pack {pack} is not known here")
    return {"opened": await open_table(stage.server, stage.owner, stage.group, offer)}


ACTIONS: dict[str, Callable[[Stage, Form], Awaitable[Json]]] = {
    action.__name__: action
    for action in (say, send_file, press, open_link, share_group, read, add_person, set_language, skip, table)
}
