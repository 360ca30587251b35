"""Steps 9 and 10: heals, kills, and who leaves."""

from collections.abc import Iterable

from rulepacks.hyper.memory import Draft
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import KILL
from tgmafia.engine import Seat

HEAL = "heal"


def heal(night: Night) -> None:
    night.healed |= {deed.target for deed in night.carry_out(HEAL)}


def undo_heals(night: Night, seat: Seat | None) -> None:
    """Heals on this player do nothing, though they reply `success`."""
    if seat in night.healed:
        night.healed.remove(seat)
        night.explain("incurable", player=seat)


def strike(night: Night) -> None:
    for deed in night.carry_out(KILL):
        night.attacks[deed.target].append(deed)
    for seat in sorted(night.attacks):
        if night.game.player(seat).removed:
            del night.attacks[seat]
        elif seat in night.healed:
            night.attacks[seat] = [deed for deed in night.attacks[seat] if deed.seat in night.inspired]
            if not night.attacks[seat]:
                save(night, seat, HEAL)


def save(night: Night, seat: Seat, cause: str) -> None:
    del night.attacks[seat]
    night.explain("survived", player=seat, cause=cause)


def use_protection(draft: Draft, seat: Seat) -> None:
    draft.remember(unprotected=(*draft.memory.unprotected, seat))
    draft.tell(seat, "protection_lost")


def bury(night: Night) -> None:
    for seat, kills in sorted(night.attacks.items()):
        night.explain("killed", player=seat, killers=tuple(sorted({deed.seat for deed in kills})))
    put_out(night.draft, night.attacks)


def put_out(draft: Draft, seats: Iterable[Seat]) -> None:
    """H10. All leave at once, and the news has them in seat order, so that it hints at no cause."""
    phase = draft.game.phase
    leaving = [seat for seat in sorted(set(seats)) if not draft.game.player(seat).removed]
    for seat in leaving:
        draft.put_out(seat)
        draft.announce("out", wording=phase, player=seat)
    if not leaving:
        draft.announce("quiet", wording=phase)
