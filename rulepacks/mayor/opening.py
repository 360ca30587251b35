"""Anonymous introductions, and the lot for the first turn."""

from rulepacks.mayor.terms import BY_LOT, DAY, FIRST, INTRODUCTIONS, LONGEST_TEXT, NIGHT, WEREWOLF, Asking, Draft
from tgmafia.engine import Action, Kind, Param


def _may_introduce(asking: Asking) -> bool:
    return asking.me.role != WEREWOLF


INTRODUCE = Action(
    "introduce", (INTRODUCTIONS,), (Param("text", Kind.TEXT, max_length=LONGEST_TEXT),), when=_may_introduce
)


def publish_introductions(draft: Draft) -> None:
    """All at once and shuffled, so that neither the time nor the place of one points to its author."""
    game = draft.game
    sent = {order.seat: order for order in game.orders_for(INTRODUCE.id)}
    for seat in game.lot("order of introductions").shuffled(game.seats):
        if seat in sent:
            draft.announce("introduction", mover=game.player(seat).role, text=sent[seat].args[0])


def begin_first_turn(draft: Draft) -> None:
    first = FIRST.of(draft.game)
    if first == BY_LOT:
        first = draft.game.lot("first turn").pick((DAY, NIGHT))
        draft.announce("lot", wording=first)
    draft.remember(first=first)
    draft.begin(first, new_round=True)
