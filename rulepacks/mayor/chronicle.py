"""The public report of a turn.

It is written up once the turn is over: the moves in the order of their steps, then who is out, in seat order.
A line's wording and place depend on its mover alone. A death set beside its cause, or a doctor's line that told
medicine from poison, would give away more than the rules do.
"""

from collections import defaultdict

from rulepacks.mayor.shifts import Shift, Step
from rulepacks.mayor.terms import Draft
from tgmafia.engine import Text

NO_ROLE = "none"


class Chronicle:
    def __init__(self) -> None:
        self._roles: dict[Step, str] = {}
        self._stories: dict[Step, list[str]] = defaultdict(list)

    def report(self, step: Step, role: str = NO_ROLE) -> None:
        self._roles[step] = role

    def has_report(self, step: Step) -> bool:
        return step in self._roles

    def add_story(self, step: Step, story: str) -> None:
        self._stories[step].append(story)

    def publish(self, draft: Draft, shift: Shift) -> None:
        for step, mover in shift.movers.items():
            if role := self._roles.get(step):
                wording = f"{mover}-{NO_ROLE}" if role == NO_ROLE else mover
                draft.announce("report", wording=wording, mover=mover, role=role)
            # By their text, since seat order would hint at the authors.
            for story in sorted(self._stories[step]):
                print_story(draft, mover, story)
        _announce_the_fallen(draft)


def print_story(draft: Draft, mover: str, story: str) -> None:
    if story:
        draft.announce("story", mover=mover, text=Text(story))


def _announce_the_fallen(draft: Draft) -> None:
    fallen = [player for player in draft.before.living if not draft.game.player(player.seat).alive]
    for player in fallen:
        draft.announce("out", player=player.seat, role=player.role)
    if not fallen and not any(player.removed for player in draft.game.living):
        draft.announce("quiet", wording=draft.game.phase)
