"""What may happen at a hanging: O19."""

from dataclasses import replace

from rulepacks.open.deaths import die_by_day
from rulepacks.open.hints import Designs, Hinting
from rulepacks.open.identity import show_role
from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.terms import MOST, REVENGE, SHOW_ROLES, Asking, Draft, Game, note_for_today, trait
from tgmafia.engine import Action, Flag, Intent, Role, Seat, Whole, target


class _Jester(Flag, Hinting):
    def hint(self, role: Role, designs: Designs) -> Role:
        return replace(role, wants_to_hang=True)


PARDONS = Whole("pardons", 0, 0, MOST)
JESTER = _Jester("jester", default=False)
VENGEFUL = Flag("vengeful", default=False)


def _reprieve(night: Night, move: Move) -> None:
    note_for_today(night.draft, reprieved=tuple(sorted({*night.draft.memory.today.reprieved, move.target})))


REPRIEVE = Ability("reprieve", Intent.HELP, _reprieve)


def hang(draft: Draft, seat: Seat) -> None:
    game = draft.game
    if seat in game.memory.today.reprieved:
        draft.announce("reprieved", player=seat)
    elif game.player(seat).spent.get(PARDONS.id, 0) < trait(game, seat, PARDONS):
        draft.spend(seat, PARDONS.id)
        draft.announce("spared", player=seat, role=show_role(draft, seat))
    else:
        die_by_day(draft, [seat], "hanged")
        if trait(game, seat, JESTER):
            _triumph(draft, seat)
        if trait(game, seat, VENGEFUL):
            draft.remember(avenger=seat)


def _triumph(draft: Draft, seat: Seat) -> None:
    draft.remember(early_winners=(*draft.memory.early_winners, seat))
    draft.tell(seat, "you_won")
    if SHOW_ROLES.of(draft.game):
        draft.announce("last_laugh", player=seat)


def _is_avenger(asking: Asking) -> bool:
    return asking.me.seat == asking.game.memory.avenger


AVENGE = Action("avenge", (REVENGE,), (target(),), when=_is_avenger, final=True, intent=Intent.HARM)


def light_fuse(draft: Draft) -> None:
    """Once all who leave have left, since there may be nobody to name."""
    if avenger := draft.memory.avenger:
        if draft.game.living:
            draft.announce("fuse", player=avenger)
        else:
            draft.remember(avenger=None)


def has_chosen(game: Game) -> bool:
    avenger = game.memory.avenger
    return avenger is not None and (game.player(avenger).removed or bool(game.orders_of(avenger)))


def take_revenge(draft: Draft) -> None:
    draft.remember(avenger=None)
    orders = [order for order in draft.game.orders_for(AVENGE.id) if not draft.game.player(order.target).removed]
    for order in orders:
        draft.explain("avenged", player=order.target, by=order.seat)
        die_by_day(draft, [order.target], "avenged")
    if not orders:
        draft.announce("no_revenge")
