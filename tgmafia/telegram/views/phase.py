"""The group's one message for a phase: the report of the last close, what comes now, and the ballot."""

from collections.abc import Sequence

from tgmafia.engine import Action, Args, Order, ballot_choices, ballot_orders
from tgmafia.hosting import conduct
from tgmafia.hosting.posts import NewsPost, PhasePost
from tgmafia.telegram.messages import Button, Keyboard, Outgoing, button, in_rows, keyboard
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import BallotTap, HurryTap, pack_value
from tgmafia.telegram.views.parts import choice_rows, deadline_line, public_report
from tgmafia.texts import Html, Narrator, bold, join, lines, paragraphs, plain


async def phase_view(parcel: Parcel, post: PhasePost) -> Outgoing:
    table, narrator, words = parcel.table, parcel.narrator, parcel.words
    is_open = table.is_running and post.turn == table.turn
    text = paragraphs(
        public_report(narrator, await parcel.told(post.opening_step, post.opening_step)),
        lines(
            bold(narrator.phase(post.phase, post.round)),
            words(f"phase-{post.phase}.opening"),
            narrator.remarks(post.heading),
            _asides(narrator, post.phase) if is_open else None,
        ),
        _tally(narrator, ballot_orders(parcel.pack, parcel.game) if is_open else post.final_votes),
        deadline_line(table, words) if is_open else None,
    )
    return Outgoing(text, _buttons(parcel) if is_open else [])


async def news_view(parcel: Parcel, post: NewsPost) -> Outgoing | None:
    report = public_report(parcel.narrator, await parcel.told(post.step, post.step))
    return Outgoing(report) if report else None


def ballot_label(narrator: Narrator, action: Action, args: Args) -> str:
    return narrator.choice(action.params[0], args[0]) if args else plain(narrator.action(action))


def _asides(narrator: Narrator, phase_id: str) -> Html | None:
    """An open phase sends no panels, so the group is told of the moves that anyone has on the side."""
    pack = narrator.pack
    phase = pack.phase(phase_id)
    moves = [each for each in pack.common_actions if each.aside and not each.on_ballot and phase_id in each.phases]
    if phase.secret or phase.brief or not moves:
        return None
    return narrator.words("phase-asides", moves=join(", ", map(narrator.action, moves)))


def _tally(narrator: Narrator, votes: Sequence[Order]) -> Html:
    actions = {action.id: action for action in narrator.pack.actions if action.on_ballot}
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


def _buttons(parcel: Parcel) -> Keyboard:
    table, game, words = parcel.table, parcel.game, parcel.words
    on_players: list[Button] = []
    others: list[Button] = []
    choices = ballot_choices(parcel.pack, game)
    for action, args in choices:
        tap = BallotTap(game=table.id, turn=game.turn, action=action.id, value=pack_value(args[0]) if args else "")
        kind = on_players if args and isinstance(args[0], int) else others
        kind.append(button(ballot_label(parcel.narrator, action, args), tap))
    changeable = next((action for action, _ in choices if not action.final), None)
    withdraw = changeable and BallotTap(game=table.id, turn=game.turn, action=changeable.id, withdraws=True)
    hurry = HurryTap(game=table.id, turn=game.turn) if conduct.is_discussion(table, parcel.pack) else None
    to_private = Button(words.plain("button-to-private"), url=f"https://t.me/{parcel.services.username}")
    return keyboard(
        *choice_rows(on_players),
        *in_rows(others, 2),
        [button(words.plain("button-withdraw-vote"), withdraw) if withdraw else None],
        [button(words.plain("button-hurry"), hurry) if hurry else None],
        [to_private if parcel.pack.phase(game.phase).secret else None],
    )
