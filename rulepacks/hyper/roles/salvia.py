"""Salvia, the neutral healer, whom every side would like to have."""

from collections.abc import Iterator

from rulepacks.hyper import killing
from rulepacks.hyper.characters import Character, Move, Trait, a_player
from rulepacks.hyper.memory import Game, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.terms import CULT, LEADERS, MAFIA, NEUTRAL, NIGHT, PLUS, ROOMS, SAF, SALVIA, TOWN
from tgmafia.engine import Intent, Player, Remark, Seat, remark

SELF_CARE = Trait(SALVIA, "self_care")
GROUP_HEAL = Trait(SALVIA, "group_heal")
TRUSTS_SAF = Trait(SALVIA, "trusts_saf")
REPENTS = Trait(SALVIA, "repents")

HEAL = Move(
    killing.HEAL, PLUS, 9, a_player(oneself=SELF_CARE.holds, not_twice_running=killing.HEAL), intent=Intent.HELP
)
RETREAT = Move("retreat", PLUS, 9, uses=2)


def _may_act(game: Game) -> bool:
    return game.memory.salvia_rests_on != game.round


def _reminders(game: Game, _: Player) -> Iterator[Remark]:
    if game.phase == NIGHT and not _may_act(game):
        yield remark("resting")


ROLE = Character(
    SALVIA,
    (NEUTRAL, MAFIA, TOWN, CULT),
    (HEAL, RETREAT),
    (SELF_CARE, GROUP_HEAL, TRUSTS_SAF, REPENTS),
    may_act=_may_act,
    reminders=_reminders,
)


def heed_saf(night: Night) -> None:
    """T3."""
    game = night.game
    if TRUSTS_SAF.holds(game):
        visits = (deed for deed in night.deeds_of(seat_of(game, SAF)) if deed.visits)
        night.converting += [deed for deed in visits if deed.target == seat_of(game, SALVIA)]


def retreat(night: Night) -> None:
    if night.ordered(RETREAT.id):
        night.draft.remember(salvia_rests_on=night.game.round + 1)
    for deed in night.carry_out(RETREAT.id):
        group = _group(night.game, night.game.player(deed.seat)) if GROUP_HEAL.holds(night.game) else []
        patients = {deed.seat, *group} - night.warded
        night.healed |= patients
        night.explain("retreated", player=deed.seat, patients=tuple(sorted(patients)))


def _group(game: Game, salvia: Player) -> list[Seat]:
    """T2."""
    if salvia.side in ROOMS:
        return list(game.seats_of(side=salvia.side))
    return [player.seat for player in game.living if player.role in LEADERS]


def repent(night: Night) -> None:
    """T4."""
    draft, salvia = night.draft, seat_of(night.game, SALVIA)
    if salvia in night.attacks and REPENTS.holds(night.game) and (side := night.game.player(salvia).side) in ROOMS:
        draft.remember(salvia_stays_in=side)
        draft.set_side(salvia, TOWN)
        draft.tell(salvia, "repented")
        night.explain("repented", player=salvia)
