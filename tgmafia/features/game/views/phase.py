"""The group's one message for a phase: the report of the last close, what comes now, and the ballot."""

from collections.abc import Sequence

from tgmafia.engine import Action, Args, Order, ballot_choices, ballot_orders
from tgmafia.features.game.buttons import BallotTap, HurryTap
from tgmafia.features.game.daylight import Daylight
from tgmafia.features.game.hurry import is_discussion
from tgmafia.features.game.known_roles import remaining_roles
from tgmafia.features.game.views.facts import public_report
from tgmafia.features.game.views.navigation import my_panel_button, private_chat_button
from tgmafia.hosting.outbox.items import NewsMessage, PhaseMessage
from tgmafia.storage import journal
from tgmafia.telegram.keyboards import Button, Keyboard, button, choice_rows, in_rows, keyboard, pack_value
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.telegram.wording import deadline_line, folded
from tgmafia.texts import Html, Narrator, bold, join, lines, paragraphs, plain

# With more players than this, the morning's list is folded.
_UNFOLDED = 12


async def phase_view(context: RenderContext, item: PhaseMessage) -> Outgoing | None:
    table, narrator, words = context.table, context.narrator, context.words
    if table.is_solo and context.pack.phase(item.phase).roll_call:
        return None
    # In a solo game, all that is live is on the panel.
    is_current = table.is_running and item.turn == table.turn
    is_open = is_current and not table.is_solo
    text = paragraphs(
        public_report(narrator, await context.told(item.opening_step, item.opening_step)),
        _survivors(context) if is_current and table.attachment(Daylight).morning == item.turn else None,
        lines(
            bold(narrator.phase(item.phase, item.round)),
            narrator.opening(item.phase, await journal.times_held(context.runtime.db, table.id, item.phase, item.turn)),
            narrator.remarks(item.heading),
            _asides(narrator, item.phase) if is_open else None,
        ),
        tally(narrator, ballot_orders(context.pack, context.game) if is_open else item.final_votes),
        deadline_line(table, words) if is_open else None,
    )
    return Outgoing(text, _buttons(context) + await context.more_buttons("phase") if is_open else [])


async def news_view(context: RenderContext, item: NewsMessage) -> Outgoing | None:
    report = public_report(context.narrator, await context.told(item.step, item.step))
    return Outgoing(report) if report else None


def ballot_label(narrator: Narrator, action: Action, args: Args) -> str:
    return narrator.choice(action.params[0], args[0]) if args else plain(narrator.action(action))


def _survivors(context: RenderContext) -> Html:
    narrator, words, seats = context.narrator, context.words, context.game.seats_of()
    names = join(", ", map(narrator.mention, seats))
    roles = [
        join("\u00a0\N{MULTIPLICATION SIGN}", (narrator.role(role), str(count) if count > 1 else None))
        for role, count in remaining_roles(context.table, context.pack).items()
    ]
    text = lines(
        words("morning-alive", count=len(seats), names=names),
        words("morning-roles", roles=join(", ", roles)) if roles else None,
    )
    return folded(text) if len(seats) > _UNFOLDED else text


def _asides(narrator: Narrator, phase_id: str) -> Html | None:
    """An open phase sends no panels, so the group is told of the moves that anyone has on the side."""
    pack = narrator.pack
    phase = pack.phase(phase_id)
    moves = [each for each in pack.common_actions if each.aside and not each.on_ballot and phase_id in each.phases]
    if phase.secret or phase.brief or not moves:
        return None
    return narrator.words("phase-asides", moves=join(", ", map(narrator.action, moves)))


def tally(narrator: Narrator, votes: Sequence[Order]) -> Html:
    actions = {action.id: action for action in narrator.pack.ballot_actions}
    voters: dict[tuple[str, Args], list[int]] = {}
    for vote in sorted(votes, key=lambda vote: vote.seat):
        voters.setdefault((vote.action, vote.args), []).append(vote.seat)
    rows = []
    for (action, args), seats in sorted(voters.items(), key=lambda entry: -len(entry[1])):
        first = args[0] if args else None
        choice = (
            narrator.player(first) if isinstance(first, int) else bold(ballot_label(narrator, actions[action], args))
        )
        rows.append(
            narrator.words(
                "ballot-line", choice=choice, count=len(seats), voters=join(", ", map(narrator.mention, seats))
            )
        )
    return lines(*rows)


def _buttons(context: RenderContext) -> Keyboard:
    table, game, words = context.table, context.game, context.words
    on_players: list[Button] = []
    others: list[Button] = []
    choices = ballot_choices(context.pack, game)
    for action, args in choices:
        tap = BallotTap(game=table.id, turn=game.turn, action=action.id, value=pack_value(args[0]) if args else "")
        kind = on_players if args and isinstance(args[0], int) else others
        kind.append(button(ballot_label(context.narrator, action, args), tap))
    changeable = next((action for action, _ in choices if not action.final), None)
    withdraw = changeable and BallotTap(game=table.id, turn=game.turn, action=changeable.id, withdraws=True)
    hurry = HurryTap(game=table.id, turn=game.turn) if is_discussion(table, context.pack) else None
    is_secret = context.pack.phase(game.phase).secret
    return keyboard(
        *choice_rows(on_players),
        *in_rows(others, 2),
        [button(words.plain("button-withdraw-vote"), withdraw) if withdraw else None],
        [button(words.plain("button-hurry"), hurry) if hurry else None],
        [private_chat_button(context) if is_secret else None],
        [my_panel_button(words, "button-move-here") if is_secret or _asides(context.narrator, game.phase) else None],
    )
