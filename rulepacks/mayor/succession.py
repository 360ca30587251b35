"""Who leads a team once its leader is out."""

from rulepacks.mayor.chronicle import print_story
from rulepacks.mayor.moves import STORY
from rulepacks.mayor.shifts import TEAMS, Team, team_of
from rulepacks.mayor.terms import BY_HEIR, BY_LOT, DAY, NIGHT, SUCCESSION, Asking, Draft, Game
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Action, Seat, target


def _possible_heirs(asking: Asking) -> tuple[Seat, ...]:
    team = team_of(asking.me)
    return asking.game.seats_of(role=team.member) if team else ()


def _may_name_an_heir(asking: Asking) -> bool:
    return SUCCESSION.of(asking.game) == BY_HEIR and any(team.head(asking.game) == asking.me.seat for team in TEAMS)


NAME_HEIR = Action(
    "heir", (DAY, NIGHT), (target(_possible_heirs),), when=_may_name_an_heir, slot="heir", caption=STORY, aside=True
)


def note_heirs(turn: Turn) -> None:
    """This comes before every step, so the word of a leader who falls in this turn counts."""
    draft, game = turn.draft, turn.game
    for team in TEAMS:
        for order in game.orders_for(NAME_HEIR.id):
            if order.seat == team.head(game):
                draft.remember(heirs={**draft.memory.heirs, team.id: order.target})
                draft.tell(team.everyone(game), "heir", player=order.target)
                turn.trace(order, "made")
                print_story(draft, team.leader, order.text)


def heir_of(game: Game, team: Team) -> Seat | None:
    """The named heir, while he lives and waits."""
    heir = game.memory.heirs.get(team.id)
    return heir if heir in game.seats_of(role=team.member) else None


def line_of(game: Game, team: Team) -> tuple[Seat, ...]:
    """The living members, in the order in which they would step up if no lot decided."""
    heir = heir_of(game, team)
    return tuple(sorted(game.seats_of(role=team.member), key=lambda seat: seat != heir))


def replace_leaders(draft: Draft) -> None:
    for team in TEAMS:
        game = draft.game
        line = line_of(game, team)
        if team.head(game) or not line:
            continue
        leader = game.lot(f"successor in {team.id}").pick(line) if SUCCESSION.of(game) == BY_LOT else line[0]
        draft.set_role(leader, team.leader)
        draft.tell(leader, "became", role=team.leader)
        others = (seat for seat in team.everyone(game) if seat != leader)
        draft.tell(others, "new_leader", player=leader, role=team.leader)
        draft.explain("became", player=leader, role=team.leader)
