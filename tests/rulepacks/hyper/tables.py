"""Tables at which every player is named after his role."""

import pytest

from rulepacks.hyper import PACK
from tgmafia.testing import Table

in_force_and_banned = pytest.mark.parametrize("ban", [False, True], ids=["in_force", "banned"])


class HyperTable(Table):
    """`night` and `day` let the phases before them pass with no orders."""

    def night(self, *orders):
        return self._play_next("night", orders)

    def day(self, *orders):
        return self._play_next("day", orders)

    def reach_night(self, number, *, ban=False):
        while self.game.round < number - 1 or self.game.phase == "night":
            self.play(self.game.phase)
        return self.play(self.game.phase, *(["parker ban"] if ban else []))

    def refuses(self, *orders):
        """Whether the last of these orders is the one refused. It closes the phase."""
        return self.play(self.game.phase, *orders, allow_refusals=True).refused == [orders[-1]]

    def _play_next(self, phase, orders):
        while self.game.phase != phase:
            self.play(self.game.phase)
        return self.play(phase, *orders)


def seated(roles, recruits=0, seed=0):
    return HyperTable(PACK, seed=seed, options={"day0_recruits": recruits}, **{role: role for role in roles.split()})


def table(roles, *day0, ban=False, enlist=""):
    """A table on night 1. Ace and Parker are always seated, unless the list has `-ace`."""
    names = dict.fromkeys([*roles.split(), "ace", "parker", *(["uranium", *enlist.split()] if enlist else [])])
    t = seated(" ".join(n for n in names if n[0] != "-" and f"-{n}" not in names), len(enlist.split()))
    t.play("day0", *day0, *(["parker ban"] if ban else []), *([f"uranium enlist {enlist}"] if enlist else []))
    return t


def replies(outcome, name):
    return [fact.removeprefix("reply ") for fact in outcome.told(name) if fact.startswith("reply ")]
