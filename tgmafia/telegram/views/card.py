"""The role card: who you are, what you can do, how you win, your allies, and all that you have learned."""

from itertools import groupby

from tgmafia.engine import Seat, rooms_of
from tgmafia.hosting.posts import CardPost
from tgmafia.telegram.messages import Keyboard, Outgoing, button, keyboard
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import DigestTap
from tgmafia.telegram.views.parts import private_facts
from tgmafia.texts import Html, bold, lines, paragraphs, show_name


async def card_view(parcel: Parcel, post: CardPost) -> Outgoing:
    narrator, words = parcel.narrator, parcel.words
    player = parcel.game.player(post.seat)
    card = parcel.pack.card(parcel.game, player)
    text = paragraphs(
        words("card-title", group=show_name(parcel.table.title), seat=post.seat),
        lines(
            words("card-role", role=narrator.role(card.face)),
            words.optional(f"role-{card.face}.card") or words(f"role-{card.face}.about"),
        ),
        narrator.remarks(card.remarks),
        words("card-side", side=narrator.word(player.side, "side"), goal=words(f"side-{player.side}.goal")),
        _allies(parcel, post.seat),
        await _learned(parcel, post.seat),
        None if player.alive else words("card-out"),
    )
    return Outgoing(text, keyboard(*digest_buttons(parcel), *await parcel.more_buttons("card")), secret=True)


def digest_buttons(parcel: Parcel) -> Keyboard:
    return [
        [button(parcel.words.plain(f"digest-{name}"), DigestTap(game=parcel.table.id, digest=name))]
        for name in parcel.pack.digests
    ]


def _allies(parcel: Parcel, seat: Seat) -> Html:
    narrator = parcel.narrator
    rows = [
        parcel.words("card-allies", room=narrator.word(room, "room"), allies=narrator.players(others))
        for room, members in rooms_of(parcel.pack, parcel.game, seat).items()
        if (others := [member for member in members if member != seat])
    ]
    return lines(*rows) or parcel.words("card-no-allies")


async def _learned(parcel: Parcel, seat: Seat) -> Html:
    narrator = parcel.narrator
    sections = []
    for (turn, phase, number), entries in groupby(
        await parcel.told(), lambda entry: (entry.turn, entry.phase, entry.round)
    ):
        if told := narrator.facts(private_facts(entries, seat), turn):
            sections.append(lines(bold(narrator.phase(phase, number)) if turn else None, told))
    return lines(parcel.words("card-learned"), *sections) if sections else Html()
