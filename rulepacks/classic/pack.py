"""The deal, the round and the end of `classic`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rulepacks.classic import day, deaths
from rulepacks.classic.night import Night, dawn
from rulepacks.classic.roles import citizen, detective, doctor, mafia
from rulepacks.classic.terms import DISCUSSION, MAFIA, NIGHT, TOWN, TRIAL, VOTE, Draft, Game, Memory
from tgmafia.engine import Card, Number, Pack, Phase, Player, Remark, Result, Seat, Setting, Speech, remark

NIGHT_STEPS = (doctor.protect, detective.investigate, mafia.strike, detective.shoot, dawn)


def resolve_night(draft: Draft) -> None:
    night = Night(draft)
    for night_step in NIGHT_STEPS:
        night_step(night)


class Classic(Pack[Memory]):
    id = "classic"
    texts = ("locales", "{language}/packs/classic.ftl")
    memory_type = Memory
    table_sizes = range(4, 31)
    roles = (citizen.CITIZEN, mafia.DON, mafia.MAFIOSO, detective.DETECTIVE, doctor.DOCTOR)
    common_actions = (day.ACCUSE, day.VERDICT, deaths.LAST_WORDS)
    phases = (
        Phase(NIGHT, 60, resolve_night, secret=True),
        Phase(DISCUSSION, 60, passes_by_itself=True),
        Phase(VOTE, 45, day.count_votes),
        Phase(TRIAL, 30, day.pass_sentence),
    )

    def cast(self, size: int, options: Mapping[str, Setting]) -> Sequence[str]:
        # A quarter, rounded up, but never over a third: at five seats that leaves one.
        gang = min(-(-size // 4), size // 3)
        special = [mafia.DON, *[mafia.MAFIOSO] * (gang - 1), doctor.DOCTOR]
        if size >= 5:
            special.append(detective.DETECTIVE)
        return [role.id for role in special] + [citizen.CITIZEN.id] * (size - len(special))

    def unplayable(self, roles: Sequence[str]) -> str | None:
        if {self.role(role).side for role in roles} != {TOWN, MAFIA}:
            return "one_side"
        return "two_dons" if roles.count(mafia.DON.id) > 1 else None

    def start(self, draft: Draft) -> None:
        mafia.introduce(draft)
        draft.begin(NIGHT, new_round=True)

    def settle(self, draft: Draft) -> None:
        deaths.note_who_died(draft)
        mafia.crown_successor(draft)

    def result(self, draft: Draft) -> Result | None:
        game = draft.game
        gang = len(game.seats_of(side=MAFIA))
        if 0 < gang < len(game.living) - gang:
            return None
        side = MAFIA if gang else TOWN
        return Result(side, game.seats_of(side=side, dead_too=True))

    def advance(self, draft: Draft) -> None:
        if draft.game.phase == NIGHT:
            draft.begin(DISCUSSION)
        elif draft.game.phase == DISCUSSION:
            draft.begin(VOTE)
        elif draft.memory.accused:
            draft.begin(TRIAL)
        else:
            draft.begin(NIGHT, new_round=True)

    def rooms(self, game: Game) -> Mapping[str, Sequence[Seat]]:
        return {MAFIA: game.seats_of(side=MAFIA)}

    def speech(self, game: Game) -> Speech:
        return replace(super().speech(game), asleep=game.seats_of() if game.phase == NIGHT else ())

    def card(self, game: Game, player: Player) -> Card:
        return Card(player.role, (remark("self_heal_spent"),) if doctor.SELF_HEAL in player.spent else ())

    def heading(self, game: Game) -> Iterator[Remark]:
        if game.memory.accused:
            yield remark("hang", player=game.memory.accused)

    def board(self, game: Game) -> Iterator[Remark]:
        # Every death shows a role, so anyone could count this.
        gang = len(game.seats_of(side=MAFIA))
        yield remark("balance", town=Number(len(game.living) - gang), mafia=Number(gang))
