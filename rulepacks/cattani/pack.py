"""The round of `cattani`, from the roll call to the last payment."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from rulepacks.cattani import cast, contracts, court, earnings, endings, hints, morning, notices, rooms, shop
from rulepacks.cattani.achievements import ACHIEVEMENTS
from rulepacks.cattani.naming import phrase_names_target
from rulepacks.cattani.night import Night
from rulepacks.cattani.roles import (
    checkers,
    courtesan,
    doctor,
    hacker,
    hitman,
    journalist,
    killers,
    lawyer,
    mafioso,
    thief,
)
from rulepacks.cattani.spellings import SPELLINGS
from rulepacks.cattani.terms import (
    CHASE,
    DAY,
    DEFENCE,
    INDEPENDENT,
    MAFIA,
    MANIAC,
    NIGHT,
    ROLL_CALL,
    TOWN,
    TRIAL,
    Draft,
    Game,
    Memory,
    present,
)
from tgmafia.engine import (
    STOPPED,
    Action,
    Card,
    Order,
    Pack,
    Phase,
    Player,
    Remark,
    Result,
    Seat,
    Setting,
    Speech,
    Suggestion,
    Topic,
)

# The thief comes before anyone is paid, and the doctor before anyone fires. Nobody is out until the report.
NIGHT_STEPS = (
    courtesan.distract,
    thief.steal,
    lawyer.take_client,
    checkers.investigate,
    hacker.expose,
    doctor.attend,
    killers.shoot,
    hitman.shoot,
    mafioso.detonate,
    doctor.take_credit,
    morning.report,
    rooms.admit_to_justice,
)

CONFIRM = Action("confirm", (ROLL_CALL,), final=True)
STARTING_WALLET = 100
FIGURES = {"starting_wallet": STARTING_WALLET, "quiet_rounds": endings.QUIET_ROUNDS.default} | {
    f"{item}_price": price for item, price in shop.PRICES.items()
}

_NEXT_IN_COURT = {DAY: DEFENCE, DEFENCE: TRIAL, TRIAL: CHASE}


def resolve_night(draft: Draft) -> None:
    night = Night(draft)
    for night_step in NIGHT_STEPS:
        night_step(night)


class Cattani(Pack[Memory]):
    id = "cattani"
    texts = ("locales", "{language}/packs/cattani.ftl")
    memory_type = Memory
    achievements = ACHIEVEMENTS
    table_sizes = range(5, 31)
    roles = cast.ROLES
    common_actions = (CONFIRM, court.VOTE, court.SLEEP, court.VERDICT, court.CATCH, contracts.CONTRACT, shop.BUY)
    phases = (
        Phase(ROLL_CALL, 60, secret=True, passes_by_itself=True, brief=True, roll_call=True),
        Phase(NIGHT, 90, resolve_night, secret=True),
        Phase(DAY, 180, court.count_votes),
        Phase(DEFENCE, 30, passes_by_itself=True, brief=True),
        Phase(TRIAL, 45, court.pass_sentence),
        Phase(CHASE, 20, court.end_chase, brief=True),
    )
    options = (mafioso.BLAST_HEAL_CHANCE, court.ESCAPE_CHANCE, court.CATCHER, endings.QUIET_ROUNDS)
    starting_wallet = STARTING_WALLET
    figures = FIGURES
    shop = shop.PRICES
    digests = MappingProxyType({journalist.NEWSPAPER: (journalist.NEWSPAPER,)})
    spellings = SPELLINGS
    neutral_sides = (INDEPENDENT,)
    colours = MappingProxyType({TOWN: "#4a9fd8", MAFIA: "#d9534f", MANIAC: "#a374d5", INDEPENDENT: "#d4a03c"})

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        return cast.for_table(size)

    def unplayable(self, roles: Sequence[str]) -> str | None:
        return cast.flaw(roles)

    def start(self, draft: Draft) -> None:
        draft.begin(ROLL_CALL)

    def objection(self, game: Game, order: Order) -> str | None:
        return "names_target" if phrase_names_target(game, order) else None

    def is_settled(self, game: Game) -> bool:
        """These orders are final, and whether they are all in is no secret."""
        given = game.orders_for(CONFIRM.id, court.VOTE.id, court.SLEEP.id, court.VERDICT.id, court.CATCH.id)
        awaited = set(present(game)).difference(order.seat for order in given)
        case = game.memory.case
        if case is None:
            return not awaited
        if game.player(case.accused).removed:
            return True
        return bool(given) if game.phase == CHASE else game.phase == TRIAL and awaited == {case.accused}

    def settle(self, draft: Draft) -> None:
        game = draft.game
        if len(game.living) < len(draft.before.living):
            draft.remember(last_loss=game.round)
            contracts.refund(draft, lambda contract: not game.player(contract.target).alive)
            court.drop_case_if_moot(draft)

    def result(self, draft: Draft) -> Result | None:
        return endings.result(draft.game)

    def advance(self, draft: Draft) -> None:
        if draft.game.phase == NIGHT:
            draft.begin(DAY)
        elif draft.memory.case:
            draft.begin(_NEXT_IN_COURT[draft.game.phase])
        else:
            draft.begin(NIGHT, new_round=True)
            mafioso.pass_the_turn(draft)

    def finish(self, draft: Draft) -> None:
        contracts.refund(draft, lambda _: True)
        result = draft.game.result
        if result and result.outcome != STOPPED:
            earnings.pay_out(draft, result.winners)

    def rooms(self, game: Game) -> Mapping[str, Iterable[Seat]]:
        return rooms.members(game)

    def topics(self, game: Game) -> Sequence[Topic]:
        """A role that a check has shown is not to be given away in the main chat."""
        return [topic for topic in Topic if topic is not Topic.REPORT]

    def speech(self, game: Game) -> Speech:
        speech, case = super().speech(game), game.memory.case
        if case and game.phase == DEFENCE:
            return replace(speech, out_of_turn=tuple(seat for seat in game.seats_of() if seat != case.accused))
        return speech

    def card(self, game: Game, player: Player) -> Card:
        return Card(player.role, tuple(notices.belongings(player)))

    def reminders(self, game: Game, player: Player) -> Iterable[Remark]:
        return notices.reminders(game, player)

    def cautions(self, game: Game, player: Player, action: Action) -> Iterable[Remark]:
        is_reminded = notices.is_client(game, player)
        return notices.absent_contractors(game) if action in (contracts.CONTRACT, shop.BUY) and not is_reminded else ()

    def suggestions(self, game: Game, player: Player) -> Iterable[Suggestion]:
        return hints.suggestions(game, player)

    def heading(self, game: Game) -> Iterable[Remark]:
        return notices.heading(game)

    def board(self, game: Game) -> Iterable[Remark]:
        return notices.roles_in_play(game)
