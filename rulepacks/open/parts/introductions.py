"""What is known from the deal."""

from rulepacks.open.identity import show_role
from rulepacks.open.terms import Draft, trait
from tgmafia.engine import Flag, RoleName

FAMOUS = Flag("famous", default=False)
KNOWS = RoleName("knows", "")


def introduce(draft: Draft) -> None:
    game = draft.game
    for seat in game.seats:
        if trait(game, seat, FAMOUS):
            draft.announce("famous", player=seat, role=show_role(draft, seat))
        if role := trait(game, seat, KNOWS):
            for other in game.seats_of(role=role):
                draft.tell(seat, "known", player=other, role=role)
