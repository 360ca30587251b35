"""The kamikaze, when hanged, takes a player of his choice along."""

from rulepacks.classic.deaths import die
from rulepacks.classic.terms import REVENGE, TOWN, Asking, Draft, Game
from tgmafia.engine import Action, Intent, Role, Seat, target


def is_avenger(asking: Asking) -> bool:
    return asking.me.seat == asking.game.memory.avenger


AVENGE = Action("avenge", (REVENGE,), (target(),), when=is_avenger, final=True, intent=Intent.HARM)

KAMIKAZE = Role("kamikaze", TOWN, (AVENGE,))


def light_fuse(draft: Draft, hanged: Seat) -> None:
    """His phase would tell everyone what he is, so his role is shown even where others' are not."""
    if draft.game.player(hanged).role == KAMIKAZE.id:
        draft.remember(avenger=hanged, unmasked=(*draft.memory.unmasked, hanged))
        draft.announce("fuse", player=hanged, role=KAMIKAZE.id)


def has_chosen(game: Game) -> bool:
    avenger = game.memory.avenger
    return avenger is not None and (game.player(avenger).removed or bool(game.orders_of(avenger)))


def explode(draft: Draft) -> None:
    draft.remember(avenger=None)
    orders = [order for order in draft.game.orders_for(AVENGE.id) if not draft.game.player(order.target).removed]
    for order in orders:
        die(draft, order.target, "blown_up")
        draft.explain("avenged", player=order.seat, target=order.target)
    if not orders:
        draft.announce("no_revenge")
