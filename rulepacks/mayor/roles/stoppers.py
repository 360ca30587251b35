"""Mage, madman and bouncer cost a player his move: this turn's if it is still to come, or the next turn's."""

from rulepacks.mayor.moves import move
from rulepacks.mayor.shifts import Shift, Step, opposite, team_of
from rulepacks.mayor.terms import Draft
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Intent, Role, Seat


def roles(shift: Shift) -> list[Role]:
    stop = move("stop", shift.phase, intent=Intent.HINDER, futile_on=(shift.enemy.member,))
    return [Role(shift.movers[step], shift.side, (stop,)) for step in (Step.MAGE, Step.MADMAN, Step.BOUNCER)]


def mage(turn: Turn) -> None:
    _attempt_a_stop(turn, Step.MAGE)


def madman(turn: Turn) -> None:
    _attempt_a_stop(turn, Step.MADMAN)


def bouncer(turn: Turn) -> None:
    """No medicine undoes her stop, and an enemy team member whom she holds is open to the assassin."""
    for order in turn.moves(Step.BOUNCER):
        if turn.reaches(order.target):
            _stop(turn, Step.BOUNCER, order.target)
            if turn.shift.enemy.has(turn.game.player(order.target)):
                turn.guest = order.target
        turn.effective(Step.BOUNCER, order)


def _attempt_a_stop(turn: Turn, step: Step) -> None:
    for order in turn.moves(step):
        if turn.attempt(order.target):
            _stop(turn, step, order.target)
        turn.effective(step, order)


def _stop(turn: Turn, now: Step, seat: Seat) -> None:
    player = turn.game.player(seat)
    his_step = turn.shift.step_of(player)
    if his_step is None and opposite(turn.shift).step_of(player) is not None:
        turn.stopped_for_next.add(seat)
        effect = "member" if team_of(player) else "next"
    elif his_step is None or his_step < now or player.role == turn.shift.team.member:
        effect = "nothing"
    else:
        turn.stopped.add(seat)
        effect = "team" if team_of(player) else "now"
    turn.draft.explain("stop", wording=effect, player=seat)


def wind_up(turn: Turn) -> None:
    """Tell those who lost this turn's move, and carry the other stops over."""
    draft, game = turn.draft, turn.game
    for player in map(game.player, sorted(turn.stopped)):
        if team := team_of(player):
            draft.tell(team.everyone(game), "stopped", wording="team-now")
        elif player.alive:
            draft.tell(player.seat, "stopped", wording="now")
    carried = (seat for seat in game.seats_of() if seat in turn.stopped_for_next)
    draft.remember(stopped=tuple(carried))


def warn_of_the_next_turn(draft: Draft) -> None:
    """This waits for the succession, since a team is stopped through whoever leads it by then."""
    game = draft.game
    for player in game.living:
        if player.seat in game.memory.stopped:
            team = team_of(player)
            if team is None:
                draft.tell(player.seat, "stopped", wording="next")
            elif player.role == team.leader:
                draft.tell(team.everyone(game), "stopped", wording="team-next")
