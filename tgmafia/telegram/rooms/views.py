"""A member's way in, and his allies' words. Whether he still belongs is checked as each is sent."""

from tgmafia.engine import Seat
from tgmafia.hosting.factions import factions, factions_of
from tgmafia.hosting.posts import to_room
from tgmafia.telegram.messages import Button, Keyboard, Outgoing, button
from tgmafia.telegram.rooms import posts
from tgmafia.telegram.rooms.keeper import Keeper
from tgmafia.telegram.rooms.pool import Pool
from tgmafia.telegram.rooms.posts import AlliesPost, DoorPost, TendRoom
from tgmafia.telegram.rooms.relay import FocusTap
from tgmafia.telegram.rooms.spreading import spread
from tgmafia.telegram.rooms.survey import REFUSALS
from tgmafia.telegram.sending.delivery import deliver
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.texts import Html, lines, paragraphs, quotation, show_name

# A quotation cannot be split between messages, and a character may count twice towards the limit.
_QUOTED_AT_ONCE = 2000


class Views:
    def __init__(self, pool: Pool, keeper: Keeper) -> None:
        self._pool, self._keeper = pool, keeper

    async def door(self, parcel: Parcel, post: DoorPost) -> Outgoing | None:
        members, words = _members(parcel, post.faction), parcel.words
        if post.seat not in members:
            return None
        entrance = self._entrance(parcel, post.faction)
        way = "door-group" if entrance else "door-relay" if len(members) > 1 else "door-alone"
        text = paragraphs(
            words("relay-title", group=show_name(parcel.table.title)),
            words("door-failed") if post.after_failure and not entrance else None,
            words(way, room=parcel.narrator.word(post.faction, "room")),
        )
        # A phone that rings once more than the others would give its owner away across a table.
        return Outgoing(text, [[entrance]] if entrance else [], secret=True, silent=not post.after_failure)

    async def card_buttons(self, parcel: Parcel) -> Keyboard:
        table, rows = parcel.table, []
        for faction, members in factions_of(parcel.services.venue, table, parcel.address.chat_id).items():
            if entrance := self._entrance(parcel, faction):
                rows.append([entrance])
            elif len(members) > 1:
                label = parcel.words.plain("button-write-to-allies", room=parcel.narrator.word(faction, "room"))
                rows.append([button(label, FocusTap(game=table.id, faction=faction))])
        return rows

    async def allies(self, parcel: Parcel, post: AlliesPost) -> Outgoing | None:
        listeners = {seat: user for seat, user in _members(parcel, post.faction).items() if seat in post.listeners}
        if not listeners:
            return None
        if parcel.letter.recipient != to_room(post.faction):
            title = parcel.words("relay-title", group=show_name(parcel.table.title))
            return Outgoing(lines(title, _wording(parcel, post)), secret=True)
        if not await self._say_in_group(parcel, post):
            spread(parcel.services.venue, parcel.work, parcel.table.id, None, listeners, post)
        return None

    async def _say_in_group(self, parcel: Parcel, post: AlliesPost) -> bool:
        room = self._pool.of_game(parcel.table.id).get(post.faction)
        if room is None or room.chat_id != parcel.address.chat_id:
            return False
        try:
            if await self._keeper.evict(room) and room.inside:
                await deliver(parcel, room.chat_id, Outgoing(_wording(parcel, post), secret=True))
                return True
        except REFUSALS:
            posts.tend(parcel.services.venue, parcel.work, TendRoom(room.chat_id))
        return False

    def _entrance(self, parcel: Parcel, faction: str) -> Button | None:
        room = self._pool.of_game(parcel.table.id).get(faction)
        if room is None or room.lease is None:
            return None
        label = parcel.words.plain("button-enter-room", room=parcel.narrator.word(faction, "room"))
        return Button(label, url=room.lease.link)


def _members(parcel: Parcel, faction: str) -> dict[Seat, int]:
    return factions(parcel.services.venue, parcel.table).get(faction, {})


def _wording(parcel: Parcel, post: AlliesPost) -> Html:
    if post.speaker is None:
        return parcel.words("room-intruder", name=show_name(post.text))
    narrator, text = parcel.narrator, post.text
    return lines(
        parcel.words("relay-from", player=narrator.player(post.speaker), room=narrator.word(post.faction, "room")),
        *(quotation(text[start : start + _QUOTED_AT_ONCE]) for start in range(0, len(text), _QUOTED_AT_ONCE)),
    )
