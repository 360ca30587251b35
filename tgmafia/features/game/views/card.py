"""The role card: who you are, what you can do, how you win, your allies, and all that you have learned."""

from itertools import groupby

from tgmafia.engine import Seat, rooms_of
from tgmafia.features.game.buttons import DigestTap, FullRoleTap, ShortcutTap
from tgmafia.features.game.views.facts import private_facts
from tgmafia.hosting.outbox.items import CardMessage
from tgmafia.telegram.keyboards import Button, Keyboard, button, keyboard
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, Narrator, Words, bold, lines, paragraphs, plain, shorten, show_name

_WIDEST_LABEL = 32


async def card_view(context: RenderContext, item: CardMessage) -> Outgoing:
    narrator, words = context.narrator, context.words
    player = context.game.player(item.seat)
    card = context.pack.card(context.game, player)
    text = paragraphs(
        words(
            "solo-card" if context.table.is_solo else "card-title", group=show_name(context.table.title), seat=item.seat
        ),
        lines(words("card-role", role=narrator.introduced(card.face, "role")), role_in_brief(words, card.face)),
        narrator.remarks(card.remarks),
        words("card-side", side=narrator.introduced(player.side, "side"), goal=words(f"side-{player.side}.goal")),
        _allies(context, item.seat),
        await _learned(context, item.seat),
        None if player.alive else words("card-out"),
    )
    in_full = full_role_button(context, card.face)
    return Outgoing(
        text, keyboard([in_full], *digest_buttons(context), *await context.more_buttons("card")), secret=True
    )


def role_in_brief(words: Words, face: str) -> Html:
    return words.optional(f"role-{face}.card") or words(f"role-{face}.about")


def full_role_button(context: RenderContext, face: str) -> Button | None:
    tap = FullRoleTap(rules=context.pack.id, face=face, language=context.words.language)
    return button(context.words.plain("button-full-role"), tap) if has_full_text(context.words, face) else None


def has_full_text(words: Words, face: str) -> bool:
    """Without a `.card`, the card shows all of `.about` already."""
    return words.has(f"role-{face}.card") and words.has(f"role-{face}.about")


def full_role_view(narrator: Narrator, face: str) -> Outgoing:
    # A notification shows the first line, so the role is not in it.
    about = lines(bold(narrator.introduced(face, "role")), narrator.words(f"role-{face}.about"))
    return Outgoing(paragraphs(narrator.words("card-full-title"), about), secret=True)


def shortcut_buttons(context: RenderContext, seat: Seat) -> Keyboard:
    game = context.game
    return [
        [
            button(
                shorten(plain(context.narrator.remarks([each.label])), _WIDEST_LABEL),
                ShortcutTap(game=context.table.id, turn=game.turn, shortcut=each.id),
            )
        ]
        for each in context.pack.shortcuts(game, game.player(seat))
    ]


def digest_buttons(context: RenderContext) -> Keyboard:
    return [
        [button(context.words.plain(f"digest-{name}"), DigestTap(game=context.table.id, digest=name))]
        for name in context.pack.digests
    ]


def _allies(context: RenderContext, seat: Seat) -> Html:
    narrator = context.narrator
    rows = [
        context.words("card-allies", room=narrator.word(room, "room"), allies=narrator.players(others))
        for room, members in rooms_of(context.pack, context.game, seat).items()
        if (others := [member for member in members if member != seat])
    ]
    return lines(*rows) or context.words("card-no-allies")


async def _learned(context: RenderContext, seat: Seat) -> Html:
    narrator = context.narrator
    sections = []
    for (turn, phase, number), entries in groupby(
        await context.told(), lambda entry: (entry.turn, entry.phase, entry.round)
    ):
        if told := narrator.facts(private_facts(entries, seat), turn):
            sections.append(lines(bold(narrator.phase(phase, number)) if turn else None, told))
    return lines(context.words("card-learned"), *sections) if sections else Html()
