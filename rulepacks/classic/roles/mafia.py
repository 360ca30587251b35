"""The mafia votes on one kill a night. The don's pick prevails, and a mafioso succeeds him."""

from rulepacks.classic.night import Night
from rulepacks.classic.terms import MAFIA, NIGHT, Asking, Draft
from tgmafia.engine import Action, Intent, Order, Role, Seat, leaders, tally, target


def outsiders(asking: Asking) -> list[Seat]:
    return [player.seat for player in asking.game.living if player.side != MAFIA]


KILL = Action("kill", (NIGHT,), (target(outsiders),), team=MAFIA, intent=Intent.HARM)

DON = Role("don", MAFIA, (KILL,))
MAFIOSO = Role("mafioso", MAFIA, (KILL,))


def strike(night: Night) -> None:
    if picks := night.orders(KILL):
        chosen = _prevailing(night, picks)
        night.attack(chosen)
        for pick in picks:
            if pick.target != chosen.target:
                night.draft.explain("overruled", player=pick.seat, target=pick.target)


def _prevailing(night: Night, picks: list[Order]) -> Order:
    game = night.draft.game
    for pick in picks:
        if game.player(pick.seat).role == DON.id:
            return pick
    victim = game.lot("mafia's tie").pick(sorted(leaders(tally(picks))))
    return next(pick for pick in picks if pick.target == victim)


def crown_successor(draft: Draft) -> None:
    heirs = draft.game.seats_of(role=MAFIOSO.id)
    had_a_don = draft.game.seats_of(role=DON.id, dead_too=True)
    if heirs and had_a_don and not draft.game.seats_of(role=DON.id):
        draft.set_role(heirs[0], DON.id)
        draft.tell(heirs[0], "became", role=DON.id)
        draft.tell(heirs[1:], "new_don", player=heirs[0])


def introduce(draft: Draft) -> None:
    """The room shows the mafia who its members are. This adds which of them leads."""
    for don in draft.game.seats_of(role=DON.id):
        draft.tell(draft.game.seats_of(role=MAFIOSO.id), "your_don", player=don)
