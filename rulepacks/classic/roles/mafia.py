"""The mafia votes on one kill a night. The don's pick prevails, and a mafioso succeeds him."""

from rulepacks.classic.night import Night
from rulepacks.classic.roles.lawyer import LAWYER
from rulepacks.classic.terms import MAFIA, NIGHT, Asking, Draft, Game
from tgmafia.engine import Action, Intent, Order, Role, Seat, leaders, tally, target


def family(game: Game) -> list[Seat]:
    """Those of the mafia's side who know each other."""
    return [player.seat for player in game.living if player.side == MAFIA and player.role != LAWYER.id]


def outsiders(asking: Asking) -> list[Seat]:
    """The lawyer is among them: a missing button would give him away."""
    known = family(asking.game)
    return [seat for seat in asking.game.seats_of() if seat not in known]


KILL = Action("kill", (NIGHT,), (target(outsiders),), team=MAFIA, intent=Intent.HARM)

DON = Role("don", MAFIA, (KILL,))
MAFIOSO = Role("mafioso", MAFIA, (KILL,), may_become=(DON.id,))


def strike(night: Night) -> None:
    """Only one of them goes out, and so only he can be seen."""
    if picks := night.orders(KILL):
        chosen = _prevailing(night.draft.game, picks)
        night.attack(chosen, by=MAFIA)
        for pick in picks:
            if pick != chosen:
                night.cancel(pick, "seconded" if pick.target == chosen.target else "overruled")


def _prevailing(game: Game, picks: list[Order]) -> Order:
    for pick in picks:
        if game.player(pick.seat).role == DON.id:
            return pick
    victim = game.lot("mafia's tie").pick(sorted(leaders(tally(picks))))
    return next(pick for pick in picks if pick.target == victim)


def crown_successor(draft: Draft) -> None:
    """With no mafioso left, anyone of the side will do: a mafia that cannot kill could stall the game."""
    game = draft.game
    mafiosi = game.seats_of(role=MAFIOSO.id)
    never_had_a_don = not game.seats_of(role=DON.id, dead_too=True)
    if game.seats_of(role=DON.id) or (mafiosi and never_had_a_don):
        return
    if heirs := mafiosi or family(game) or game.seats_of(side=MAFIA):
        heir = heirs[0]
        draft.set_role(heir, DON.id)
        draft.tell(heir, "became", role=DON.id)
        draft.tell((seat for seat in family(game) if seat != heir), "new_don", player=heir)


def introduce(draft: Draft) -> None:
    """The room shows the mafia who its members are. This adds which of them leads."""
    for don in draft.game.seats_of(role=DON.id):
        draft.tell((seat for seat in family(draft.game) if seat != don), "your_don", player=don)
