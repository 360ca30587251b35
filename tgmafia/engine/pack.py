"""The interface that a rule pack implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from tgmafia.engine.achievements import Achievement
from tgmafia.engine.actions import Action
from tgmafia.engine.clues import Clue, Suggestion
from tgmafia.engine.draft import Draft
from tgmafia.engine.facts import Fact, Remark
from tgmafia.engine.options import Option
from tgmafia.engine.spellings import Spelling
from tgmafia.engine.state import Game, M, Order, Player, Result, Setting
from tgmafia.engine.statements import Topic
from tgmafia.engine.values import Args, Seat

_ALL_TOPICS = tuple(Topic)


@dataclass(frozen=True)
class Role:
    id: str
    side: str
    actions: tuple[Action, ...] = ()
    must_act: bool = False
    """Doing nothing costs it dearly, so a computer player makes even a poor move."""
    may_become: tuple[str, ...] = ()
    """Roles that it can inherit, so that computer players believe in a second holder."""
    false_results: tuple[str, ...] = ()
    """Sides that a check may wrongly show because this role is in play."""
    believes: str | None = None
    """The role that its holder is told he has, so that computer players expect him to claim that one."""
    wants_to_hang: bool = False
    """It wins by being voted out, so a computer player lies where he will be caught."""


@dataclass(frozen=True)
class Phase:
    id: str
    seconds: int
    """Its length at the live pace."""
    resolve: Callable[[Draft[Any]], None] | None = None
    """Carries out its orders at the close."""
    secret: bool = False
    """Roles move in secret, so every living player is written to, whether or not he has a move."""
    passes_by_itself: bool = False
    """A game file need not list it."""
    brief: bool = False
    """A short interlude, which gets no closing time of its own at the daily pace."""
    mark: float | None = None
    """The share of the phase that is left at its time mark."""
    shows_tally: bool = True
    """The ballot keeps its votes on show after the close."""
    roll_call: bool = False
    """In a hosted game, whoever sends no order in it is dropped, and the roles are dealt again."""


@dataclass(frozen=True)
class Speech:
    """Who is to keep quiet in the main chat. The group's settings decide which of these are enforced."""

    out: tuple[Seat, ...] = ()
    asleep: tuple[Seat, ...] = ()
    """Silent for the night, at the live pace only."""
    out_of_turn: tuple[Seat, ...] = ()
    """Someone else has the floor."""
    onlookers: bool = False


@dataclass(frozen=True)
class Card:
    """What a seat's role card shows now."""

    face: str
    """Names the text `role-FACE`. It is the role, unless the pack has a card for some other state."""
    remarks: tuple[Remark, ...] = ()


@dataclass(frozen=True)
class Shortcut:
    """One button that answers the first questions of a long form. The order is then finished as any other."""

    id: str
    """A few characters for the button's data. Within a phase it must keep its meaning."""
    action: str
    args: Args
    label: Remark


class Pack(ABC, Generic[M]):
    """A set of rules. An instance holds no state, and is registered in the entry-point group `tgmafia.rulepacks`.

    A phase closes in this order: the phase's `resolve`; `dismiss` for each removed seat; `settle`; `result`; and then
    `finish` if there is one, otherwise `advance`.
    """

    id: str
    version: str = "1"
    """Of the rules."""
    texts: tuple[str, str]
    """A package, and the path of a Fluent file in it, with `{language}` in the path."""
    memory_type: type[M]
    table_sizes: range
    """What the lobby takes."""
    roles: Sequence[Role]
    phases: Sequence[Phase]
    common_actions: Sequence[Action] = ()
    """Moves that belong to no one role."""
    options: Sequence[Option[Any]] = ()
    starting_wallet: int | None = None
    """What a new player gets, in a pack with money."""
    shop: Mapping[str, int] = {}
    """The items that a player can own, with their prices."""
    digests: Mapping[str, tuple[str, ...]] = {}
    """Named collections of public facts, by their kinds, that players can read again at any time."""
    faces: Sequence[str] = ()
    """Cards that are not roles, which get a page in the rules as well."""
    spellings: Sequence[Spelling] = ()
    figures: Mapping[str, int] = {}
    """Numbers from the rules, which every text of the pack may use as variables."""
    colours: Mapping[str, str] = {}
    """Each side's colour in pictures, as `#rrggbb`."""
    neutral_sides: Sequence[str] = ()
    """Sides that are nobody's enemy. Computer players take any other two sides to be hostile."""
    achievements: Sequence[Achievement] = ()

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        # A variant with texts of its own has no words for the achievements of the pack that it extends.
        if "texts" in vars(cls) and "achievements" not in vars(cls):
            cls.achievements = ()

    @abstractmethod
    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        """The roles for a table of this size. The lobby shows them, and the engine shuffles them."""

    def earlier_casts(self, size: int, options: Mapping[str, Setting]) -> Mapping[str, Sequence[str]]:
        """What each earlier version that differed only in its deal would have dealt, so that its games still open."""
        return {}

    def defaults_for(self, size: int) -> Mapping[str, Setting]:
        """The options of a table of this size until its group chooses others. A game file has the plain defaults."""
        return self.default_options

    def unplayable(self, roles: Sequence[str]) -> str | None:
        """Why these roles make no game, as the name of a text `unplayable-REASON`."""
        return None

    def conflict(self, options: Mapping[str, Setting]) -> str | None:
        """Why these options cannot go together, as the name of a text `conflict-REASON`."""
        return None

    @abstractmethod
    def start(self, draft: Draft[M]) -> None:
        """Tell the seats what they begin by knowing, and `begin` the first phase. The memory is `memory_type()`."""

    def candidates(self, game: Game[M], player: Player) -> Iterable[Action]:
        """The actions that a player might have. Each one's `phases` and `when` decide whether he has it now."""
        return (*self.role(player.role).actions, *self.common_actions)

    def objection(self, game: Game[M], order: Order) -> str | None:
        """A reason to refuse an order that its form allows. It may rest only on what the sender knows."""
        return None

    def displaced(self, game: Game[M], order: Order) -> Iterable[Order]:
        """The standing orders that must make room for this one."""
        return (old for old in game.orders_of(order.seat) if order.slot is not None and old.slot == order.slot)

    def may_pass(self, game: Game[M], player: Player) -> bool:
        """Whether a player who has no move may still say that he does nothing."""
        return player.alive

    def is_settled(self, game: Game[M]) -> bool:
        """Whether the phase need not wait for its deadline. Everyone sees it close, so no secret may decide this."""
        return False

    def fallen_may_move(self, game: Game[M]) -> bool:
        """Whether, for all that the group knows, someone who is out might have a secret move in this phase."""
        return False

    def dismiss(self, draft: Draft[M], seat: Seat) -> None:
        """Put out a removed seat that is still alive. Nothing that a death sets off may fire."""
        draft.put_out(seat)
        draft.announce("out", wording="removed", player=seat, role=draft.game.player(seat).role)

    def settle(self, draft: Draft[M]) -> None:
        """Make the changes that follow from the phase's departures, such as a succession."""

    @abstractmethod
    def result(self, draft: Draft[M]) -> Result | None:
        """How the game has ended, if it has. The engine takes seats that forfeit off the winners."""

    @abstractmethod
    def advance(self, draft: Draft[M]) -> None:
        """`begin` the next phase."""

    def finish(self, draft: Draft[M]) -> None:
        """Pay what is due when the game ends. A game that was stopped has the outcome `STOPPED`."""

    def rooms(self, game: Game[M]) -> Mapping[str, Iterable[Seat]]:
        """Who belongs in each faction's room. Members of a room know each other."""
        return {}

    def speech(self, game: Game[M]) -> Speech:
        return Speech(tuple([player.seat for player in game.players if not player.alive]), onlookers=True)

    def topics(self, game: Game[M]) -> Collection[Topic]:
        """The statements that the rules allow in the main chat now. No secret may decide this."""
        return _ALL_TOPICS

    def hides_votes(self, game: Game[M]) -> bool:
        """Whether the ballot is secret, so that it shows nothing before the close."""
        return False

    def shown_role(self, game: Game[M], player: Player) -> str | None:
        """The role that the group has been shown for a player, for the list of who is out."""
        return None if player.alive else player.role

    def known_role(self, game: Game[M], player: Player) -> str:
        """The role that a player takes himself for."""
        return player.role

    def card(self, game: Game[M], player: Player) -> Card:
        return Card(player.role)

    def reminders(self, game: Game[M], player: Player) -> Iterable[Remark]:
        """What a player should keep in mind as he picks this phase's moves."""
        return ()

    def cautions(self, game: Game[M], player: Player, action: Action) -> Iterable[Remark]:
        """What a player should know once he has begun this action, and before it counts."""
        return ()

    def shortcuts(self, game: Game[M], player: Player) -> Iterable[Shortcut]:
        """Ways into the forms that a player has now. They may rest only on what he knows."""
        return ()

    def heading(self, game: Game[M]) -> Iterable[Remark]:
        """What the group is told as this phase opens, beside the phase's own text."""
        return ()

    def board(self, game: Game[M]) -> Iterable[Remark]:
        """What everyone may know throughout, for the pinned status."""
        return ()

    def clues(self, told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
        """What a computer player makes of the facts that one step told him, given his own orders in that phase.

        By default, a fact with the values `player` and `role` or `side` states the truth.
        """
        for fact in told:
            player, role, side = fact.values.get("player"), fact.values.get("role"), fact.values.get("side")
            if isinstance(player, int) and isinstance(role, str) and role in self._roles:
                yield Clue(player, (self.role(role).side,), role)
            elif isinstance(player, int) and isinstance(side, str):
                yield Clue(player, (side,))

    def recruits(self, game: Game[M]) -> Mapping[str, int]:
        """How many have probably joined each side by now, for computer players. It may rest on nothing secret."""
        return {}

    def suggestions(self, game: Game[M], player: Player) -> Iterable[Suggestion]:
        """Orders that a computer player could not work out from his forms. They may rest only on what he knows."""
        return ()

    def role(self, role_id: str) -> Role:
        return self._roles[role_id]

    def phase(self, phase_id: str) -> Phase:
        return self._phases[phase_id]

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """Every action of the pack, once."""
        declared = (*(action for role in self.roles for action in role.actions), *self.common_actions)
        return tuple({id(action): action for action in declared}.values())

    @cached_property
    def ballot_actions(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if action.on_ballot)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(role.side for role in self.roles), *self.colours]))

    @cached_property
    def default_options(self) -> dict[str, Setting]:
        return {option.id: option.default for option in self.options}

    @cached_property
    def _roles(self) -> dict[str, Role]:
        return {role.id: role for role in self.roles}

    @cached_property
    def _phases(self) -> dict[str, Phase]:
        return {phase.id: phase for phase in self.phases}
