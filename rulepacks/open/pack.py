"""How the parts of `open` make a game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulepacks.open import cards, casting, deaths, ending, identity, phases
from rulepacks.open.achievements import ACHIEVEMENTS
from rulepacks.open.hints import Dawn, Designs, Hinting
from rulepacks.open.kit import ABILITIES, KIT, TRAITS, WILDCARDS
from rulepacks.open.orders import MAFIAS_KILL, action_for, limits_of, limits_that_matter
from rulepacks.open.parts import daylight, gallows, introductions, turning, voting
from rulepacks.open.terms import (
    ABSTAINING,
    ALONE,
    CULT,
    CULTIST,
    DISCUSSION,
    GOON,
    MAFIA,
    NIGHT,
    REVENGE,
    SECRET_VOTES,
    SHOW_ROLES,
    START,
    TOWN,
    TRIAL,
    VOTE,
    Draft,
    Game,
    Memory,
    Today,
    design_of,
)
from tgmafia.engine import (
    Action,
    Card,
    Clue,
    Fact,
    Joined,
    Lot,
    Number,
    Option,
    Order,
    Phase,
    Player,
    Remark,
    Result,
    Role,
    RoleDesign,
    Seat,
    Setup,
    SetupPack,
    Speech,
    Wording,
    abstain_action,
    phrase,
    remark,
    verdict_action,
    vote_action,
)

SUCCESSIONS = (turning.pass_roles_to_heirs, turning.turn_the_orphaned, turning.turn_traitors, identity.admit_strangers)

_MOST_CASTS_PINNED = 8
_WILDCARD_ROLES = {name: Role(name, side) for name, side in WILDCARDS.items()}
_HINTING_TRAITS = {trait.id: trait for trait in TRAITS if isinstance(trait, Hinting)}
_READINGS = dict(ability.reading for ability in ABILITIES.values() if ability.reading)
_GUESSES = {name: ability.guess for name, ability in ABILITIES.items() if ability.guess}


class Open(SetupPack[Memory]):
    id = "open"
    texts = ("locales", "{language}/packs/open.ftl")
    memory_type = Memory
    kit = KIT
    table_sizes = range(3, 31)
    achievements = ACHIEVEMENTS
    faces = tuple(WILDCARDS)
    phases = (
        Phase(NIGHT, 60, phases.resolve_night, secret=True),
        Phase(DISCUSSION, 60, phases.resolve_discussion, passes_by_itself=True),
        Phase(VOTE, 45, phases.resolve_vote),
        Phase(TRIAL, 30, phases.resolve_trial),
        Phase(REVENGE, 30, gallows.take_revenge),
    )
    common_actions = (
        vote_action(VOTE),
        abstain_action(VOTE, ABSTAINING),
        verdict_action(TRIAL, lambda game: game.memory.accused),
        gallows.AVENGE,
        deaths.LAST_WORDS,
    )
    figures = {"quiet_rounds": ending.QUIET_ROUNDS, "revealed_votes": daylight.REVEALED_VOTES}  # noqa: RUF012
    colours = {TOWN: "#4f9d69", MAFIA: "#c8504f", CULT: "#c99a3c", ALONE: "#9a6fd0"}  # noqa: RUF012

    def __init__(self, setup: Setup | None = None) -> None:
        super().__init__(setup)
        self.roles = [_role(name, self.designs) for name in self.designs]

    @cached_property
    def composed_texts(self) -> Mapping[str, Wording | None]:
        texts: dict[str, Wording | None] = {
            f"role-{name}.about": cards.about(design, self.default_options) for name, design in self.designs.items()
        }
        for name, design in self.setup.roles.items():
            texts |= cards.own_texts(name, design)
        for place, cast in enumerate(self.setup.casts):
            parts = (phrase("cast-part", role=phrase(f"role-{role}"), count=count) for role, count in cast.items())
            texts[f"cast-{place}"] = Joined(", ", tuple(parts))
        return texts

    def role(self, role_id: str) -> Role:
        return _WILDCARD_ROLES.get(role_id) or self._roles[role_id]

    def draw(self, size: int, lot: Lot) -> Sequence[str]:
        return casting.fill_wildcards(super().draw(size, lot), self.designs, lot)

    def limits_for(self, ability: str) -> Sequence[Option[Any]]:
        return limits_that_matter(ABILITIES[ability])

    def role_fault(self, role: str) -> str | None:
        return "believes" if identity.would_see_through(self.designs, role) else None

    def unplayable(self, roles: Sequence[str]) -> str | None:
        return casting.unplayable(self._designs_of(roles), self.default_options)

    def doubt(self, roles: Sequence[str]) -> str | None:
        return casting.doubt(self._designs_of(roles), self.default_options)

    def _designs_of(self, roles: Sequence[str]) -> list[RoleDesign]:
        return [casting.stand_in(role) if role in WILDCARDS else self.designs[role] for role in roles]

    def start(self, draft: Draft) -> None:
        dealt = sorted({player.role for player in draft.game.players})
        needed = [*dealt, GOON, CULTIST]
        for role in needed:
            if (believed := str(self.designs[role].traits.get(identity.BELIEVES.id, role))) not in needed:
                needed.append(believed)
        draft.remember(roles={role: self.designs[role] for role in needed}, dealt=tuple(dealt))
        identity.admit_strangers(draft)
        introductions.introduce(draft)
        draft.begin(NIGHT if START.of(draft.game) == NIGHT else DISCUSSION, new_round=True)

    def candidates(self, game: Game, player: Player) -> Iterable[Action]:
        if game.phase not in (NIGHT, DISCUSSION):
            return self.common_actions
        face = _face(game, player)
        design = game.memory.roles[face]
        # A game keeps the roles that it began with, even if the library has changed since.
        own = self._roles[face].actions if design == self.designs.get(face) else _actions(design)
        return (*own, *self.common_actions)

    def objection(self, game: Game, order: Order) -> str | None:
        return voting.objection(game, order)

    def is_settled(self, game: Game) -> bool:
        return gallows.has_chosen(game)

    def fallen_may_move(self, game: Game) -> bool:
        return game.phase == REVENGE

    def dismiss(self, draft: Draft, seat: Seat) -> None:
        deaths.leave(draft, seat, "removed")

    def settle(self, draft: Draft) -> None:
        deaths.note_who_died(draft)
        for succession in SUCCESSIONS:
            succession(draft)
        gallows.light_fuse(draft)

    def result(self, draft: Draft) -> Result | None:
        return ending.result(draft.game)

    def advance(self, draft: Draft) -> None:
        phase, new_round = phases.following(draft.game)
        if draft.game.phase != NIGHT and phase in (NIGHT, DISCUSSION):
            draft.remember(today=Today())
        draft.begin(phase, new_round=new_round)

    def rooms(self, game: Game) -> Mapping[str, Sequence[Seat]]:
        return identity.rooms(game)

    def speech(self, game: Game) -> Speech:
        speech = super().speech(game)
        return replace(speech, asleep=game.seats_of()) if game.phase == NIGHT else speech

    def hides_votes(self, game: Game) -> bool:
        return SECRET_VOTES.of(game)

    def shown_role(self, game: Game, player: Player) -> str | None:
        if SHOW_ROLES.of(game) and player.seat not in game.memory.faceless:
            return super().shown_role(game, player)
        return None if player.alive else game.memory.shown.get(player.seat)

    def known_role(self, game: Game, player: Player) -> str:
        return _face(game, player)

    def card(self, game: Game, player: Player) -> Card:
        face = _face(game, player)
        left = {name: limits_of(name, each).left(player) for name, each in game.memory.roles[face].abilities.items()}
        counts = ((name, count) for name, count in left.items() if count is not None and name in player.spent)
        return Card(face, tuple(remark("uses_left", action=name, count=Number(count)) for name, count in counts))

    def reminders(self, game: Game, player: Player) -> Iterator[Remark]:
        # A loner has no side to win with.
        if not (player.alive or player.removed or game.result) and design_of(game, player.seat).side != ALONE:
            yield remark("still_in_it")

    def clues(self, told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
        yield from super().clues(told, sent)
        victims = {fact.values["player"] for fact in told if fact.kind == "out"}
        dawn = Dawn(victims, any(fact.kind == "quiet_night" for fact in told))
        for fact in told:
            if fact.kind in _READINGS:
                yield from _READINGS[fact.kind](fact, dawn)
        for order in sent:
            if order.action in _GUESSES:
                yield from _GUESSES[order.action](order.target, dawn)

    def recruits(self, game: Game) -> Mapping[str, int]:
        return turning.likely_recruits(game, self._recruiters) if self._recruiters else {}

    @cached_property
    def _recruiters(self) -> set[str]:
        roles = {role for cast in self.setup.casts for role in cast if role not in WILDCARDS}
        return {role for role in roles if turning.RECRUIT.id in self.designs[role].abilities}

    def heading(self, game: Game) -> Iterator[Remark]:
        if game.memory.accused:
            yield remark("hang", player=game.memory.accused)

    def board(self, game: Game) -> Iterator[Remark]:
        """The casts that might have been drawn."""
        places = [place for place, cast in enumerate(self.setup.casts) if sum(cast.values()) == len(game.players)]
        if 0 < len(places) <= _MOST_CASTS_PINNED:
            yield remark("casts", count=Number(len(places)))
            yield from (remark("cast", cast=str(place)) for place in places)


def _face(game: Game, player: Player) -> str:
    return identity.face_of(game.memory.roles, player.role)


def _role(name: str, designs: Designs) -> Role:
    """With the hints of its parts."""
    design = designs[name]
    false_results = tuple(filter(None, (ABILITIES[ability].false_result for ability in design.abilities)))
    role = Role(name, design.side, _actions(design), ending.is_lone_killer(design), false_results=false_results)
    for trait in design.traits:
        if trait in _HINTING_TRAITS:
            role = _HINTING_TRAITS[trait].hint(role, designs)
    return role


def _actions(design: RoleDesign) -> tuple[Action, ...]:
    own = [action_for(ABILITIES[name], tuple(limits.items())) for name, limits in design.abilities.items()]
    return (*own, MAFIAS_KILL) if design.side == MAFIA else tuple(own)
