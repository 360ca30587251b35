"""The deal and the round of `hyper`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from rulepacks.hyper import clues, day, ending, hints, notes, orders, panels, recruitment, steps
from rulepacks.hyper.achievements import ACHIEVEMENTS
from rulepacks.hyper.characters import character, moves_of, register
from rulepacks.hyper.memory import Draft, Game, Memory, seat_of
from rulepacks.hyper.roles import (
    ace,
    annoushka,
    elusive,
    emilia,
    enzo,
    fox,
    friend,
    gaff,
    madlena,
    nezhka,
    parker,
    reddi,
    saf,
    salvia,
    trium,
    uranium,
)
from rulepacks.hyper.terms import (
    ACE,
    CULT,
    DAY,
    DAY0,
    DEALING_ORDER,
    EMILIA,
    LONER,
    MAFIA,
    NEUTRAL,
    NIGHT,
    ROLES,
    SAF,
    TOWN,
    URANIUM,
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
    Shortcut,
    Speech,
    Suggestion,
    Topic,
    remark,
)

register(
    ace.ROLE,
    annoushka.ROLE,
    elusive.ROLE,
    emilia.ROLE,
    enzo.ROLE,
    fox.ROLE,
    friend.ROLE,
    gaff.ROLE,
    madlena.ROLE,
    nezhka.ROLE,
    parker.ROLE,
    reddi.ROLE,
    saf.ROLE,
    salvia.ROLE,
    trium.ROLE,
    uranium.ROLE,
)


class Hyper(Pack[Memory]):
    id = "hyper"
    texts = ("locales", "{language}/packs/hyper.ftl")
    memory_type = Memory
    achievements = ACHIEVEMENTS
    figures: Mapping[str, int] = MappingProxyType({"last_recruiting_night": uranium.LAST_RECRUITING_NIGHT})
    table_sizes = range(10, len(ROLES) + 1)
    roles = tuple(orders.as_role(character(role)) for role in ROLES)
    common_actions = (*orders.KILLS, day.VOTE, notes.NOTE)
    phases = (
        Phase(DAY0, 120, uranium.enlist, secret=True),
        Phase(NIGHT, 180, steps.resolve_night, secret=True),
        Phase(DAY, 360, steps.resolve_day, secret=True, mark=1 / 12, shows_tally=False),
    )
    options = (uranium.DAY0_RECRUITS,)
    digests = MappingProxyType({"paper": ("note", "verified")})
    colours = MappingProxyType(
        {TOWN: "#4caf72", MAFIA: "#d9534f", CULT: "#a374d5", LONER: "#e39a3b", NEUTRAL: "#8fa1b3"}
    )
    neutral_sides = (NEUTRAL,)

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        return DEALING_ORDER[:size]

    def defaults_for(self, size: int) -> Mapping[str, Setting]:
        # The set's two recruits are meant for its full table, and overwhelm a smaller town.
        return self.default_options | ({uranium.DAY0_RECRUITS.id: 1} if size < len(ROLES) else {})

    def unplayable(self, roles: Sequence[str]) -> str | None:
        if len(set(roles)) < len(roles):
            return "repeated"
        return None if URANIUM in roles or ACE in roles else "no_enemy"

    def start(self, draft: Draft) -> None:
        friend.begin_spent(draft)
        draft.begin(DAY0)

    def displaced(self, game: Game, order: Order) -> Iterable[Order]:
        if order.action in moves_of(game.player(order.seat)):
            return orders.displaced(game, order)
        return super().displaced(game, order)

    def fallen_may_move(self, game: Game) -> bool:
        # No role is ever shown, so whoever has just left might be Saf or Emilia.
        return game.phase == NIGHT and game.memory.fresh_graves and any(seat_of(game, role) for role in (SAF, EMILIA))

    def dismiss(self, draft: Draft, seat: Seat) -> None:
        draft.put_out(seat)
        draft.announce("out", wording="removed", player=seat)

    def settle(self, draft: Draft) -> None:
        recruitment.welcome(draft)
        annoushka.miss_ace(draft)
        if draft.game.phase != DAY0:
            ending.declare_duel(draft)

    def result(self, draft: Draft) -> Result | None:
        return None if draft.game.phase == DAY0 else ending.result(draft.game)

    def advance(self, draft: Draft) -> None:
        if draft.game.phase == NIGHT:
            draft.begin(DAY)
        else:
            draft.begin(NIGHT, new_round=True)
            steps.fall_dusk(draft)

    def rooms(self, game: Game) -> Mapping[str, Sequence[Seat]]:
        return recruitment.rooms(game)

    def topics(self, game: Game) -> Sequence[Topic]:
        """H10: no claims about roles or actions. Those go in notes."""
        return (Topic.SUSPECT, Topic.TRUST, Topic.VOTE)

    def speech(self, game: Game) -> Speech:
        return replace(super().speech(game), asleep=game.seats_of() if game.phase == NIGHT else ())

    def shown_role(self, game: Game, player: Player) -> None:
        return None

    def card(self, game: Game, player: Player) -> Card:
        return Card(player.role, tuple(panels.card(game, player)))

    def reminders(self, game: Game, player: Player) -> Iterable[Remark]:
        return panels.reminders(game, player)

    def shortcuts(self, game: Game, player: Player) -> Iterable[Shortcut]:
        return notes.shortcuts(game, player)

    def clues(self, told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
        yield from super().clues(told, sent)
        yield from clues.from_replies(told)
        yield from clues.from_the_paper(told)

    def recruits(self, game: Game) -> Mapping[str, int]:
        return hints.recruits(game)

    def suggestions(self, game: Game, player: Player) -> Iterable[Suggestion]:
        return hints.suggestions(game, player)

    def heading(self, game: Game) -> Iterator[Remark]:
        # As a night opens, the ban has just been announced.
        if game.memory.banned and game.phase == DAY:
            yield remark("ban")
        if game.memory.duel_ends:
            yield remark("duel", night=Number(game.memory.duel_ends))

    def board(self, game: Game) -> Iterator[Remark]:
        yield remark("seated", roles=tuple(role for role in ROLES if seat_of(game, role)))
        if game.memory.banned:
            yield remark("ban")
