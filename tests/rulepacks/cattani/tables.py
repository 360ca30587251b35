"""Tables at which a player is named after his role, unless he is a citizen."""

from rulepacks.cattani import PACK
from tgmafia.testing import Table

ROLES = {role.id: role.id for role in PACK.roles} | {"second": "mafioso", "third": "mafioso"}
NO_LUCK = {"escape_chance": 0, "quiet_rounds": 99}
ALWAYS_RUNS = {"escape_chance": 1, "catcher": "first"}


def table(names, *, options=None, **rest):
    seats = {name: ROLES.get(name, "citizen") for name in names.split()}
    return Table(PACK, options=NO_LUCK | (options or {}), **rest, **seats)


def night(at, *orders, **rest):
    """Play a night, after an idle day if one is due."""
    if at.game.phase == "day":
        at.play("day")
    return at.play("night", *orders, **rest)


def refused(at, phase, *orders):
    return at.play(phase, *orders, allow_refusals=True).refused


def accuse(at, name, by):
    """Play a day with one vote, after an idle night if one is due."""
    if at.game.phase != "day":
        at.play("night")
    return at.play("day", f"{by} vote {name}")


def condemn(at, name, by):
    """The first of `by` accuses, and all of them say yes."""
    jurors = by.split()
    accuse(at, name, jurors[0])
    return at.play("trial", *(f"{juror} verdict yes" for juror in jurors))


def of_kind(kind, facts):
    return [fact for fact in facts if fact.split()[0] == kind]


def earned(at):
    """What each player will be paid at the end, so far."""
    return {at.game.player(seat).name: amount for seat, amount in at.game.memory.earnings.items()}


def wallets(at):
    return {player.name: player.wallet for player in at.game.players if player.wallet}
