"""A person tells the computer players in his room whom to pick."""

from typing import Any

from msgspec import field

from tgmafia.engine import Form, Game, Give, Pack, Refusal, Seat, Statement, Topic, forms, rooms_of
from tgmafia.hosting.outbox.items import TalkMessage
from tgmafia.hosting.play import orders
from tgmafia.hosting.play.talk.script import Script
from tgmafia.hosting.table import PhaseAttachment, Table
from tgmafia.hosting.tables.change import Change


class Instructed(PhaseAttachment, tag="instructed"):
    slots: dict[Seat, str] = field(name="slots", default_factory=dict)
    """Where a computer player has ordered as he was told, and does not think again."""


def computer_allies(table: Table, pack: Pack[Any], seat: Seat, room: str) -> list[Seat]:
    members = rooms_of(pack, table.state, seat).get(room, ())
    return [ally for ally in members if ally not in table.humans and table.state.player(ally).alive]


def can_instruct(table: Table, pack: Pack[Any], seat: Seat) -> bool:
    """Whether a computer ally of his has someone to pick now."""
    rooms = rooms_of(pack, table.state, seat)
    return any(
        _picking_form(pack, table.state, ally, room)
        for room in rooms
        for ally in computer_allies(table, pack, seat, room)
    )


def instruct(change: Change, seat: Seat, room: str, target: Seat | None) -> TalkMessage | None:
    """Every ally who can picks the target, and one of them answers. With no target, he asks for one."""
    allies = computer_allies(change.table, change.pack, seat, room)
    if not allies:
        return None
    picking = {ally: form for ally in allies if (form := _picking_form(change.pack, change.game, ally, room))}
    willing = [ally for ally, form in picking.items() if target and _pick(change, form, target)]
    answer = "agrees" if willing else "idle" if not picking else "cannot" if target else "puzzled"
    speaker, script = (*willing, *picking, *allies)[0], Script(change)
    script.add(speaker, f"voice-ally-{answer}", Statement(speaker, Topic.VOTE, target))
    return script.finish(among_allies=True)


def _picking_form(pack: Pack[Any], game: Game[Any], ally: Seat, room: str) -> Form | None:
    """The room's shared move, where the phase has one. Otherwise his vote, or else his own move."""
    has_shared = any(action.team == room and game.phase in action.phases for action in pack.actions)
    fitting = (
        form
        for form in forms(pack, game, ally, asides=False)
        if (form.action.team == room or not has_shared)
        and (first := form.field())
        and any(isinstance(choice, int) for choice in first.choices)
    )
    return min(fitting, key=lambda form: not form.action.on_ballot, default=None)


def _pick(change: Change, form: Form, target: Seat) -> bool:
    try:
        orders.give(change, Give(form.seat, form.action.id, (target,)))
    except Refusal:
        return False
    instructed = change.table.attachment(Instructed)
    instructed.slots[form.seat] = form.action.slot or ""
    change.table.attach(instructed)
    return True
