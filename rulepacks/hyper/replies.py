"""H5 and H7: what a night's actions cost, and what their senders hear."""

from rulepacks.hyper.meanings import meaning
from rulepacks.hyper.night import Night
from rulepacks.hyper.orders import standing_actions
from tgmafia.engine import Detail


def spend_one_shots(night: Night) -> None:
    for deed in night.deeds:
        if deed.move.uses and deed.is_spent and deed.move.is_left_to(night.game.player(deed.seat)):
            night.draft.spend(deed.seat, deed.move.id)


def send(night: Night) -> None:
    draft = night.draft
    for deed in night.deeds:
        named = deed.args if deed.is_own else ()
        draft.tell(
            deed.seat,
            "reply",
            # Replies stored by earlier releases have no meaning, and keep the texts without one.
            wording="named-explained" if named else "explained",
            action=deed.move.id,
            answer=deed.reply,
            named=Detail(named),
            meaning=meaning(deed.move.id, deed.reply[0]),
        )
    draft.tell({deed.seat for deed in night.deeds if deed.sent_to and deed.set_out}, "redirected")


def explain(night: Night) -> None:
    for deed in sorted(night.deeds, key=lambda deed: deed.move.step):
        if deed.sent_to and deed.named and deed.set_out:
            night.draft.explain("moved", player=deed.seat, action=deed.move.id, named=deed.named, target=deed.target)
        night.draft.explain(
            "deed",
            player=deed.seat,
            action=deed.move.id,
            args=(deed.target, *deed.args[1:]) if deed.named and deed.set_out else deed.args,
            fate=deed.failure or "done",
            answer=deed.reply,
        )
    for line in night.consequences:
        night.draft.explain(line.kind, wording=line.wording, **line.values)


def note_who_ordered(night: Night) -> None:
    dusk = night.dusk
    night.draft.remember(
        last_night=tuple(order for player in dusk.players for order in standing_actions(dusk, player)),
        idle=tuple(seat for seat in dusk.seats_of() if not night.deeds_of(seat)),
    )
