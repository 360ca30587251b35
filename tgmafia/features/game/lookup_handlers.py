"""/role, /players and a pack's digests."""

from tgmafia.features.game.ballot_handlers import own_seat
from tgmafia.features.game.buttons import DigestTap
from tgmafia.features.game.views import status
from tgmafia.features.game.views.lobby import join_button, players_section
from tgmafia.hosting.denied import Denied
from tgmafia.storage import journal
from tgmafia.telegram.keyboards import keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.request import Request
from tgmafia.texts import bold, lines, paragraphs, show_name


async def digest_tap(_: object, request: Request, callback_data: DigestTap) -> None:
    table = await request.tables.find(callback_data.game)
    if table is None or callback_data.digest not in table.pack_in(request.runtime.packs).digests:
        raise Denied("denied-expired")
    if request.user_id not in table.insiders:
        raise Denied("denied-foreign")
    pack = table.pack_in(request.runtime.packs)
    narrator = table.narrator(pack, request.words.language)
    kinds = pack.digests[callback_data.digest]
    entries = await journal.told(request.runtime.db, table.id)
    body = narrator.facts(fact for entry in entries for fact in entry.facts if fact.is_public and fact.kind in kinds)
    title = bold(narrator.words(f"digest-{callback_data.digest}"))
    request.send(Outgoing(paragraphs(title, body or request.words("digest-is-empty")), secret=True), to=request.user_id)


async def show_role(_: object, request: Request) -> None:
    """Asked in a group, it is still answered in private."""
    user = request.user_id
    tables = request.tables.holding(user)
    if not any(table.is_running for table in tables):
        raise Denied("denied-not-begun" if tables else "denied-not-playing")
    for table in filter(lambda table: table.is_running, tables):
        async with request.change(table) as change:
            seat = own_seat(change, request)
            change.show_card(seat)
            change.show_panel(seat, fresh=True)


async def show_players(_: object, request: Request) -> None:
    tables = request.tables.of_user(request.user_id) if request.is_private else [request.table_here()]
    if not tables:
        raise Denied("denied-not-playing")
    for table in tables:
        pack = table.pack_in(request.runtime.packs)
        narrator = table.narrator(pack, request.words.language)
        text = status.status_text(table, pack, narrator) if table.game else players_section(table, pack, narrator)
        title = bold(show_name(table.title)) if request.is_private else None
        seat = join_button(request.runtime, request.words, table) if table.in_lobby and not request.is_private else None
        request.reply(lines(title, text), keyboard([seat]), merge_key=f"players:{table.id}")
