"""How the parts of `classic` make a game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rulepacks.classic import casting, clues, day, deaths, ending
from rulepacks.classic.achievements import ACHIEVEMENTS
from rulepacks.classic.night import NightStep, resolve_night
from rulepacks.classic.roles import (
    detective,
    doctor,
    jester,
    kamikaze,
    lawyer,
    lucky,
    mafia,
    maniac,
    mistress,
    sergeant,
    vagabond,
)
from rulepacks.classic.terms import (
    ABSTAINING,
    ALONE,
    DISCUSSION,
    MAFIA,
    NIGHT,
    REVENGE,
    SECRET_VOTES,
    SHOW_KILLERS,
    SHOW_ROLES,
    TOWN,
    TRIAL,
    VOTE,
    Draft,
    Game,
    Memory,
)
from tgmafia.engine import (
    Card,
    Clue,
    Fact,
    Number,
    Order,
    Pack,
    Phase,
    Player,
    Remark,
    Result,
    Seat,
    Setting,
    Speech,
    remark,
)


class Classic(Pack[Memory]):
    id = "classic"
    version = "2"
    texts = ("locales", "{language}/packs/classic.ftl")
    memory_type = Memory
    achievements = ACHIEVEMENTS
    table_sizes = range(4, 31)
    roles = casting.ROLES
    common_actions = (day.ACCUSE, day.ABSTAIN, day.VERDICT, deaths.LAST_WORDS)
    options = (SHOW_ROLES, SHOW_KILLERS, SECRET_VOTES, ABSTAINING, *casting.ROLE_SWITCHES)
    figures = casting.FIGURES | {"armed_from": detective.ARMED_FROM}
    colours = {TOWN: "#4f9d69", MAFIA: "#c8504f", ALONE: "#9a6fd0"}  # noqa: RUF012

    night_steps: Sequence[NightStep] = (
        mistress.distract,
        lawyer.defend,
        detective.investigate,
        sergeant.read_report,
        mafia.strike,
        detective.shoot,
        maniac.murder,
        doctor.protect,
        lucky.escape,
        vagabond.watch,
    )
    gallows_steps: Sequence[day.GallowsStep] = (jester.triumph, kamikaze.light_fuse)

    def __init__(self) -> None:
        self.phases = (
            Phase(NIGHT, 60, partial(resolve_night, self.night_steps), secret=True),
            Phase(DISCUSSION, 60, passes_by_itself=True),
            Phase(VOTE, 45, day.accuse),
            Phase(TRIAL, 30, partial(day.pass_sentence, self.gallows_steps)),
            Phase(REVENGE, 30, kamikaze.explode),
        )

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        return casting.cast(size, options)

    def earlier_casts(self, size: int, options: Mapping[str, Setting]) -> Mapping[str, Sequence[str]]:
        # A variant with a deal of its own has kept it.
        dealt = self.cast(size, options)
        return {"1": casting.first_versions_cast(size, options) if dealt == casting.cast(size, options) else dealt}

    def unplayable(self, roles: Sequence[str]) -> str | None:
        if not {self.role(role).side for role in roles} >= {TOWN, MAFIA}:
            return "one_side"
        if roles.count(mafia.DON.id) > 1:
            return "two_dons"
        return "two_detectives" if roles.count(detective.DETECTIVE.id) > 1 else None

    def conflict(self, options: Mapping[str, Setting]) -> str | None:
        return "lone_sergeant" if options[sergeant.SERGEANT.id] and not options[detective.DETECTIVE.id] else None

    def start(self, draft: Draft) -> None:
        mafia.introduce(draft)
        # A seating that was written by hand may lack a leader from the first.
        self.settle(draft)
        draft.begin(NIGHT, new_round=True)

    def objection(self, game: Game, order: Order) -> str | None:
        return mistress.objection(game, order)

    def is_settled(self, game: Game) -> bool:
        return kamikaze.has_chosen(game)

    def fallen_may_move(self, game: Game) -> bool:
        return game.phase == REVENGE

    def dismiss(self, draft: Draft, seat: Seat) -> None:
        deaths.leave(draft, seat, "removed")

    def settle(self, draft: Draft) -> None:
        deaths.note_who_died(draft)
        mafia.crown_successor(draft)
        sergeant.promote(draft)

    def result(self, draft: Draft) -> Result | None:
        return None if draft.memory.avenger else ending.result(draft.game)

    def advance(self, draft: Draft) -> None:
        if draft.game.phase == NIGHT:
            draft.begin(DISCUSSION)
        elif draft.game.phase == DISCUSSION:
            draft.begin(VOTE)
        elif draft.memory.accused:
            draft.begin(TRIAL)
        elif draft.memory.avenger:
            draft.begin(REVENGE)
        else:
            draft.begin(NIGHT, new_round=True)

    def rooms(self, game: Game) -> Mapping[str, Sequence[Seat]]:
        return {MAFIA: mafia.family(game), **sergeant.rooms(game)}

    def speech(self, game: Game) -> Speech:
        speech = super().speech(game)
        return replace(speech, asleep=game.seats_of()) if game.phase == NIGHT else speech

    def hides_votes(self, game: Game) -> bool:
        return SECRET_VOTES.of(game)

    def shown_role(self, game: Game, player: Player) -> str | None:
        return super().shown_role(game, player) if SHOW_ROLES.of(game) or player.seat in game.memory.unmasked else None

    def card(self, game: Game, player: Player) -> Card:
        return Card(player.role, () if doctor.LIMITS.may_name_self(player) else (remark("self_heal_spent"),))

    def reminders(self, game: Game, player: Player) -> Iterator[Remark]:
        # A loner has no side to win with.
        if not (player.alive or player.removed or game.result) and player.side in (TOWN, MAFIA):
            yield remark("still_in_it")

    def clues(self, told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
        yield from super().clues(told, sent)
        yield from clues.between_the_lines(told)

    def heading(self, game: Game) -> Iterator[Remark]:
        if game.memory.accused:
            yield remark("hang", player=game.memory.accused)

    def board(self, game: Game) -> Iterator[Remark]:
        # The deal is public, so anyone could count the living, but only while every death shows a role.
        shown = SHOW_ROLES.of(game)
        sides = Counter(player.side for player in (game.living if shown else game.players))
        yield remark("balance" if shown else "dealt", town=Number(sides[TOWN]), mafia=Number(sides[MAFIA]))
        if sides[ALONE]:
            yield remark("loners", wording="" if shown else "dealt", alone=Number(sides[ALONE]))
