"""/join and /vote: they bring the lobby's or the ballot's buttons to whoever asks."""

from tgmafia.engine import ballot_choices
from tgmafia.features.game.resending import Resender
from tgmafia.features.game.views.lobby import join_button
from tgmafia.features.game.views.navigation import my_panel_button
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.table import Table
from tgmafia.telegram.keyboards import Button, keyboard
from tgmafia.telegram.own_groups import own_groups
from tgmafia.telegram.request import Request
from tgmafia.telegram.wording import deadline_line
from tgmafia.texts import Narrator, lines, show_name


async def find_lobby(resender: Resender, _: object, request: Request) -> None:
    if not request.is_private and (here := request.tables.at(request.group, request.topic)):
        await lead_to_game(resender, request, here)
        return
    groups = await own_groups(request) if request.is_private else [request.group]
    lobbies = [table for group in groups for table in request.tables.in_group(group) if table.in_lobby]
    if not lobbies:
        raise Denied("denied-no-lobby-known" if request.is_private else "denied-no-game")
    for table in lobbies:
        _offer_seat(request, table)


async def lead_to_game(resender: Resender, request: Request, table: Table) -> None:
    """For someone who wants to play where a table already is."""
    if table.in_lobby:
        async with request.change(table, turn=0) as change:
            if not resender.on_request(change):
                _offer_seat(request, table)
    elif request.message and _is_seated(request, table):
        request.reply(request.words("join-playing"), [[my_panel_button(request.words)]], merge_key=f"in:{table.id}")
    else:
        raise Denied("denied-game-exists")


async def find_ballot(resender: Resender, _: object, request: Request) -> None:
    if request.is_private:
        tables = request.tables.of_user(request.user_id)
    elif request.tables.at(request.group, request.topic):
        tables = [request.table_here()]
    else:
        tables = [each for each in request.tables.in_group(request.group) if _is_seated(request, each)]
    if not tables:
        raise Denied("denied-not-playing" if request.is_private else "denied-no-game")
    for table in [table for table in tables if _has_ballot(request, table)] or tables:
        if table.in_lobby:
            seat = None if _is_seated(request, table) else join_button(request.runtime, request.words, table)
            request.reply(request.words("denied-not-begun"), keyboard([seat]), merge_key=f"vote:{table.id}:{not seat}")
        elif _has_ballot(request, table):
            await _lead_to_ballot(resender, request, table)
        else:
            _explain_no_ballot(request, table)


def _offer_seat(request: Request, table: Table) -> None:
    words, group = request.words, show_name(table.title)
    if request.is_private and _is_seated(request, table):
        request.reply(words("notice-joined", group=group), merge_key=f"join:{table.id}")
        return
    text = lines(words("join-open", group=group), words("lobby-how-to-join"))
    request.reply(text, [[join_button(request.runtime, words, table)]], merge_key=f"join:{table.id}")


async def _lead_to_ballot(resender: Resender, request: Request, table: Table) -> None:
    """A copy of the ballot would outlive the vote, so he gets the ballot itself, or else his own panel."""
    async with request.change(table, turn=table.turn) as change:
        if not request.is_private and table.topic == request.topic and resender.on_request(change):
            return
        seat = change.table.seat_of(request.user_id) if _is_seated(request, change.table) else None
        if seat is None:
            raise Denied("denied-not-seated")
        change.show_panel(seat, fresh=True)
        if not request.is_private:
            way = Button(request.words.plain("button-to-private"), url=request.runtime.private_chat_link)
            request.reply(request.words("vote-in-private"), [[way]], merge_key=f"vote:{table.id}")


def _explain_no_ballot(request: Request, table: Table) -> None:
    pack, game, words = table.pack_in(request.runtime.packs), table.state, request.words
    phase = Narrator(pack, words.language).phase(game.phase, game.round)
    ever_votes = bool(pack.ballot_actions)
    text = lines(words("vote-not-now", phase=phase), deadline_line(table, words)) if ever_votes else words("vote-never")
    # A private reply to a player gets this button by itself.
    way = None if request.is_private else my_panel_button(words)
    request.reply(text, keyboard([way]), merge_key=f"vote:{table.id}")


def _has_ballot(request: Request, table: Table) -> bool:
    return table.is_running and bool(ballot_choices(table.pack_in(request.runtime.packs), table.state))


def _is_seated(request: Request, table: Table) -> bool:
    return request.user is not None and table.holds(request.user.id)
