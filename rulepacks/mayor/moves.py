"""What all moves have in common: who may send one, whom it may name, and its story."""

from collections.abc import Callable

from rulepacks.mayor.shifts import team_of
from rulepacks.mayor.terms import LONGEST_TEXT, Asking, Draft, Game
from tgmafia.engine import Action, Caption, Intent, Param, Player, Seat, others_alive, target

STORY = Caption(max_length=LONGEST_TEXT)


def is_stopped(game: Game, player: Player) -> bool:
    """Whether he, or his team, enters this turn stopped."""
    team = team_of(player)
    return (team.head(game) if team else player.seat) in game.memory.stopped


def is_free(asking: Asking) -> bool:
    return asking.me.alive and not is_stopped(asking.game, asking.me)


def target_of(action_id: str) -> Param:
    """Anyone alive but oneself, one's team, and whoever the repeat ban covers."""

    def choices(asking: Asking) -> list[Seat]:
        team = team_of(asking.me)
        excluded = (*asking.me.barred.get(action_id, ()), *(team.everyone(asking.game) if team else ()))
        return [seat for seat in others_alive(asking) if seat not in excluded]

    return target(choices)


def move(
    action_id: str,
    *phases: str,
    intent: Intent = Intent.HARM,
    futile_on: tuple[str, ...] = (),
    also: tuple[Param, ...] = (),
    when: Callable[[Asking], bool] = is_free,
    team: str | None = None,
    wording: str = "",
) -> Action:
    """A move on one player. Each has a slot of its own, so that a jail and a pardon stand side by side."""
    return Action(
        action_id,
        phases,
        (target_of(action_id), *also),
        when,
        slot=action_id,
        caption=STORY,
        team=team,
        intent=intent,
        futile_on=futile_on,
        wording=wording,
    )


def lift_bans(draft: Draft, seat: Seat) -> None:
    for action_id in draft.game.player(seat).barred:
        draft.bar(seat, action_id, ())
