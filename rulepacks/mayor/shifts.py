"""Who moves when. Day and night mirror each other, so the rules name a step and the shift supplies the role."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from rulepacks.mayor.terms import DARK, DAY, GHOSTS, JOKER, LIGHT, NIGHT, WEREWOLF, Game
from tgmafia.engine import Player, Seat


class Step(IntEnum):
    """Each is named after whoever takes it by day."""

    MAGE = 0
    PROSECUTOR = 1
    MADMAN = 2
    TEAM = 3
    BOUNCER = 4
    ASSASSIN = 5
    JOKER = 6
    DOCTOR = 7
    GHOSTS = 8


@dataclass(frozen=True)
class Team:
    id: str
    leader: str
    member: str

    def has(self, player: Player) -> bool:
        return player.role in (self.leader, self.member)

    def everyone(self, game: Game) -> tuple[Seat, ...]:
        """The dead too, for they stay in the team."""
        return tuple(player.seat for player in game.players if self.has(player))

    def living(self, game: Game) -> tuple[Seat, ...]:
        return tuple(player.seat for player in game.living if self.has(player))

    def head(self, game: Game) -> Seat | None:
        """The living leader."""
        return next(iter(game.seats_of(role=self.leader)), None)


@dataclass(frozen=True)
class Shift:
    """All who move in one kind of turn."""

    phase: str
    side: str
    team: Team
    enemy: Team
    movers: Mapping[Step, str]
    """The name under which each step is reported: a loner's role, the team, or the ghosts."""

    def step_of(self, player: Player) -> Step | None:
        name = mover_name(player)
        return next((step for step, mover in self.movers.items() if mover == name), None)


CITY_HALL = Team("cityhall", "mayor", "deputy")
MAFIA = Team("mafia", "don", "mafioso")
TEAMS = (CITY_HALL, MAFIA)

DAY_SHIFT = Shift(
    DAY,
    LIGHT,
    team=CITY_HALL,
    enemy=MAFIA,
    movers={
        Step.MAGE: "mage",
        Step.PROSECUTOR: "prosecutor",
        Step.MADMAN: "madman",
        Step.TEAM: CITY_HALL.id,
        Step.BOUNCER: "bouncer",
        Step.ASSASSIN: "assassin",
        Step.JOKER: JOKER,
        Step.DOCTOR: "mafia_doctor",
    },
)
NIGHT_SHIFT = Shift(
    NIGHT,
    DARK,
    team=MAFIA,
    enemy=CITY_HALL,
    movers={
        Step.MAGE: "shaman",
        Step.PROSECUTOR: "consigliere",
        Step.MADMAN: "thug",
        Step.TEAM: MAFIA.id,
        Step.BOUNCER: "courtesan",
        Step.ASSASSIN: "maniac",
        Step.JOKER: JOKER,
        Step.DOCTOR: "city_doctor",
        Step.GHOSTS: GHOSTS,
    },
)
SHIFTS = {DAY: DAY_SHIFT, NIGHT: NIGHT_SHIFT}
LONERS = (
    *(
        mover
        for shift in SHIFTS.values()
        for step, mover in shift.movers.items()
        if step not in (Step.TEAM, Step.GHOSTS)
    ),
    WEREWOLF,
)


def opposite(shift: Shift) -> Shift:
    return NIGHT_SHIFT if shift is DAY_SHIFT else DAY_SHIFT


def team_of(player: Player) -> Team | None:
    return next((team for team in TEAMS if team.has(player)), None)


def is_ghost(player: Player) -> bool:
    return not (player.alive or player.removed or team_of(player))


def mover_name(player: Player) -> str:
    if team := team_of(player):
        return team.id
    return player.role if player.alive else GHOSTS


def has_turn(game: Game, player: Player) -> bool:
    """Whether this phase is one in which he moves, stopped or not."""
    return game.phase in SHIFTS and SHIFTS[game.phase].step_of(player) is not None
