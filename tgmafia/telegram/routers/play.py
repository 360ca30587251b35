"""Moves: the private panel, the group's ballot, and looking things up in mid-game."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import Message

from tgmafia.engine import Give, Refusal, Seat, ballot_orders, form_for
from tgmafia.hosting import conduct, idling, orders, posts
from tgmafia.hosting.change import Change
from tgmafia.hosting.composing import Composer
from tgmafia.hosting.computers import heed_people
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.storage import journal
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.services import Feature, Menu, Services, View
from tgmafia.telegram.taps import BallotTap, DigestTap, HurryTap, PanelAct, PanelTap, unpack_value
from tgmafia.telegram.views import card, notices, panel, phase, result, status
from tgmafia.telegram.views.lobby import players_section
from tgmafia.telegram.visit import Visit
from tgmafia.texts import Narrator, Words, bold, lines, paragraphs, show_name


def feature(_: Services) -> Feature:
    router = Router(name="play")
    router.message(Command("role", ignore_case=True))(show_role)
    router.message(Command("players", ignore_case=True))(show_players)
    router.message(F.chat.type == "private", F.text, ~F.text.regexp(r"\s*[/!]"), table_awaiting_text)(write)
    router.callback_query(PanelTap.filter())(panel_tap)
    router.callback_query(BallotTap.filter())(ballot_tap)
    router.callback_query(HurryTap.filter())(hurry_tap)
    router.callback_query(DigestTap.filter())(digest_tap)
    views: dict[type[posts.Post], View] = {
        Outgoing: notices.worded_view,
        posts.CardPost: card.card_view,
        posts.FarewellPost: result.farewell_view,
        posts.NewsPost: phase.news_view,
        posts.NoticePost: notices.notice_view,
        posts.PanelPost: panel.panel_view,
        posts.PhasePost: phase.phase_view,
        posts.ReminderPost: notices.reminder_view,
        posts.ResultPost: result.result_view,
        posts.StatusPost: status.status_view,
    }
    return Feature([router], {"role": Menu.PRIVATE, "players": Menu.GROUP}, views, observers=[heed_people])


async def panel_tap(_: object, visit: Visit, callback_data: PanelTap) -> None:
    tap = callback_data
    async with visit.change(visit.table(tap.game), turn=tap.turn) as change:
        if _press(Composer(change, visit.user_id, tap.seat), tap):
            visit.toast(visit.words.plain("toast-saved"))


def _press(composer: Composer, tap: PanelTap) -> bool:
    """Whether the tap changed the seat's orders."""
    match tap.act:
        case PanelAct.BEGIN:
            return composer.begin(tap.action)
        case PanelAct.CHOOSE:
            return composer.choose(tap.action, tap.position, unpack_value(tap.value))
        case PanelAct.CONFIRM:
            return composer.confirm(tap.action, tap.position)
        case PanelAct.WITHDRAW:
            composer.withdraw(tap.action or None)
        case PanelAct.MOVES:
            composer.show_moves()
        case PanelAct.FINISH:
            composer.finish_early(tap.action, tap.position)
        case PanelAct.CAPTION:
            composer.ask_for_caption(tap.action)
        case PanelAct.BACK:
            composer.back()
    return tap.act is PanelAct.WITHDRAW


async def table_awaiting_text(_: object, visit: Visit) -> dict[str, Table] | bool:
    """The game in which the user last asked to write something."""
    user = visit.user_id
    awaited = [table for table in visit.tables.of_user(user) if user in table.drafts and table.drafts[user].awaits_text]
    return {"table": max(awaited, key=lambda table: table.drafts[user].touched_at)} if awaited else False


async def write(message: Message, visit: Visit, table: Table) -> None:
    user = visit.user_id
    async with visit.change(table) as change:
        draft = change.table.draft_of(user)
        if draft is None:
            change.table.drafts.pop(user, None)
            visit.reply(visit.words("draft-lapsed"), secret=True)
        else:
            Composer(change, user, draft.seat).write((message.text or "").strip())


async def ballot_tap(_: object, visit: Visit, callback_data: BallotTap) -> None:
    tap = callback_data
    async with visit.change(visit.table(tap.game), turn=tap.turn) as change:
        seat = _own_seat(change, visit)
        if not any(action.on_ballot and action.id == tap.action for action in change.pack.actions):
            raise Denied("denied-expired")
        try:
            visit.toast(_vote(change, seat, tap, visit.words))
        except Refusal as refusal:
            # Whoever is secretly kept from voting must not be called idle for it.
            idling.note_activity(change, seat, in_the_open=True)
            visit.refuse(refusal)


def _vote(change: Change, seat: Seat, tap: BallotTap, words: Words) -> str:
    action = form_for(change.pack, change.game, seat, tap.action).action
    if tap.withdraws:
        orders.withdraw_vote(change, seat)
        return words.plain("toast-vote-withdrawn")
    args = (unpack_value(tap.value),) if tap.value else ()
    orders.give(change, Give(seat, tap.action, args))
    narrator = Narrator(change.pack, words.language, change.table.names)
    voted = words.plain("toast-voted", choice=phase.ballot_label(narrator, action, args))
    # The ballot's own tally lags, to spare the group's messages. An answer to a tap is free.
    alike = sum((vote.action, vote.args) == (tap.action, args) for vote in ballot_orders(change.pack, change.game))
    return f"{voted} · {words.plain('toast-votes-so-far', count=alike)}" if alike > 1 else voted


async def hurry_tap(_: object, visit: Visit, callback_data: HurryTap) -> None:
    async with visit.change(visit.table(callback_data.game), turn=callback_data.turn) as change:
        conduct.hurry(change, _own_seat(change, visit))
        if change.table.turn == callback_data.turn:
            count, needed = len(change.table.hurried), conduct.votes_to_hurry(change.table)
            visit.toast(visit.words.plain("toast-hurried", count=count, needed=needed))


async def digest_tap(_: object, visit: Visit, callback_data: DigestTap) -> None:
    table = await visit.tables.find(callback_data.game)
    if table is None or callback_data.digest not in visit.venue.packs[table.pack].digests:
        raise Denied("denied-expired")
    if visit.user_id not in table.insiders:
        raise Denied("denied-foreign")
    pack = visit.venue.packs[table.pack]
    narrator = Narrator(pack, visit.words.language, table.names, salt=table.id)
    kinds = pack.digests[callback_data.digest]
    entries = await journal.told(visit.venue.db, table.id)
    body = narrator.facts(fact for entry in entries for fact in entry.facts if fact.is_public and fact.kind in kinds)
    title = bold(narrator.words(f"digest-{callback_data.digest}"))
    visit.send(Outgoing(paragraphs(title, body or visit.words("digest-is-empty")), secret=True), to=visit.user_id)


async def show_role(_: object, visit: Visit) -> None:
    """Asked in a group, it is still answered in private."""
    user = visit.user_id
    tables = [table for table in visit.tables.of_user(user) if table.holds(user)]
    if not any(table.is_running for table in tables):
        raise Denied("denied-not-begun" if tables else "denied-not-playing")
    for table in filter(lambda table: table.is_running, tables):
        async with visit.change(table) as change:
            seat = _own_seat(change, visit)
            change.show_card(seat)
            change.show_panel(seat, fresh=True)


async def show_players(_: object, visit: Visit) -> None:
    tables = visit.tables.of_user(visit.user_id) if visit.is_private else [visit.table_here()]
    if not tables:
        raise Denied("denied-not-playing")
    for table in tables:
        pack = visit.venue.packs[table.pack]
        narrator = Narrator(pack, visit.words.language, table.names)
        text = status.status_text(table, pack, narrator) if table.game else players_section(table, pack, narrator)
        visit.reply(lines(bold(show_name(table.title)) if visit.is_private else None, text), slot=f"players:{table.id}")


def _own_seat(change: Change, visit: Visit) -> Seat:
    seat = change.table.seat_of(visit.user_id)
    if seat is None:
        raise Denied("denied-not-seated")
    return seat
