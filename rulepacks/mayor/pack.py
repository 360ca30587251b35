"""The round and the end of `mayor`."""

from collections.abc import Iterable, Mapping, Sequence

from rulepacks.mayor import dealing, notices, opening, succession, terms
from rulepacks.mayor.achievements import ACHIEVEMENTS
from rulepacks.mayor.moves import lift_bans
from rulepacks.mayor.roles import assassin, doctor, ghosts, joker, prosecutor, stoppers, teams, werewolf
from rulepacks.mayor.shifts import SHIFTS, TEAMS, has_turn, opposite
from rulepacks.mayor.terms import COLOURLESS, DARK, DAY, INTRODUCTIONS, LIGHT, NIGHT, Draft, Game, Memory
from rulepacks.mayor.turn import Turn
from tgmafia.engine import Card, Pack, Phase, Player, Remark, Result, Seat, Setting, Speech, Topic

TURN_STEPS = (
    succession.note_heirs,
    ghosts.take_sides,
    doctor.open_kit,
    stoppers.mage,
    prosecutor.judge,
    stoppers.madman,
    teams.strike,
    prosecutor.review_pardon,
    stoppers.bouncer,
    assassin.strike,
    joker.strike,
    doctor.poison,
    ghosts.haunt,
    doctor.examine,
    stoppers.wind_up,
    Turn.tell_the_fallen,
    joker.armour_his_killer,
    werewolf.change,
)
MIRRORED = (teams, prosecutor, stoppers, assassin, doctor)


def resolve_turn(draft: Draft) -> None:
    # A repeat ban lasts for one of the mover's turns, whether or not he moves in it.
    for player in draft.game.players:
        if has_turn(draft.game, player):
            lift_bans(draft, player.seat)
    turn = Turn(draft)
    for turn_step in TURN_STEPS:
        turn_step(turn)
    turn.chronicle.publish(draft, turn.shift)


class Mayor(Pack[Memory]):
    id = "mayor"
    texts = ("locales", "{language}/packs/mayor.ftl")
    memory_type = Memory
    achievements = ACHIEVEMENTS
    table_sizes = range(6, 27)
    roles = (
        *(role for shift in SHIFTS.values() for kind in MIRRORED for role in kind.roles(shift)),
        joker.ROLE,
        werewolf.ROLE,
    )
    faces = ("ghost",)
    common_actions = (opening.INTRODUCE, succession.NAME_HEIR, ghosts.HAUNT, ghosts.TAKE_SIDE)
    phases = (
        Phase(INTRODUCTIONS, 90, opening.publish_introductions, secret=True, passes_by_itself=True),
        Phase(DAY, 120, resolve_turn, secret=True),
        Phase(NIGHT, 120, resolve_turn, secret=True),
    )
    options = (terms.FIRST, terms.SUCCESSION, terms.DOCTOR_HEALS_GHOSTS, terms.GHOST_QUORUM, terms.POISON_KIT)
    colours: Mapping[str, str] = {LIGHT: "#d9a441", DARK: "#9a6fd0", COLOURLESS: "#8fa3ad"}
    figures: Mapping[str, int] = {"kits": len(terms.KITS), "armoured_turns": joker.ARMOURED_TURNS}
    neutral_sides = (COLOURLESS,)

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        return dealing.cast(size)

    def unplayable(self, roles: Sequence[str]) -> str | None:
        return dealing.unplayable(roles)

    def start(self, draft: Draft) -> None:
        draft.begin(INTRODUCTIONS)

    def may_pass(self, game: Game, player: Player) -> bool:
        return True

    def fallen_may_move(self, game: Game) -> bool:
        return any(not player.alive and not player.removed and has_turn(game, player) for player in game.players)

    def settle(self, draft: Draft) -> None:
        succession.replace_leaders(draft)
        stoppers.warn_of_the_next_turn(draft)

    def result(self, draft: Draft) -> Result | None:
        game = draft.game
        match [shift.side for shift in SHIFTS.values() if shift.team.living(game)]:
            case []:
                return Result("draw", ())
            case [side]:
                return Result(side, (*game.seats_of(side=side, dead_too=True), *game.seats_of(side=COLOURLESS)))
        return None

    def advance(self, draft: Draft) -> None:
        if draft.game.phase == INTRODUCTIONS:
            opening.begin_first_turn(draft)
            return
        ghosts.rise(draft)
        phase = opposite(SHIFTS[draft.game.phase]).phase
        draft.begin(phase, new_round=phase == draft.memory.first)

    def rooms(self, game: Game) -> Mapping[str, Sequence[Seat]]:
        return {team.id: team.everyone(game) for team in TEAMS}

    def topics(self, game: Game) -> Sequence[Topic]:
        """Naming a role, one's own or a learned one, is against the rules."""
        return (Topic.SUSPECT, Topic.TRUST, Topic.VOTE)

    def speech(self, game: Game) -> Speech:
        return Speech()

    def card(self, game: Game, player: Player) -> Card:
        return notices.card(game, player)

    def reminders(self, game: Game, player: Player) -> Iterable[Remark]:
        return notices.reminders(game, player)

    def heading(self, game: Game) -> Iterable[Remark]:
        return notices.heading(game)

    def board(self, game: Game) -> Iterable[Remark]:
        return notices.board(game)
