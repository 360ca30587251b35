"""Who sits in `justice` and in `maftown`."""

from rulepacks.cattani.night import Night
from rulepacks.cattani.terms import CITIZEN, DOCTOR, INSPECTOR, MAFIA, TRAMP, Game
from tgmafia.engine import Seat

JUSTICE, MAFTOWN = "justice", "maftown"


def members(game: Game) -> dict[str, list[Seat]]:
    players = () if game.result else game.living
    return {
        JUSTICE: [each.seat for each in players if each.role in (INSPECTOR, TRAMP) or each.seat in game.memory.trusted],
        MAFTOWN: [each.seat for each in players if each.side == MAFIA],
    }


def admit_to_justice(night: Night) -> None:
    draft = night.draft
    insiders = members(draft.game)[JUSTICE]
    for seat in sorted(night.vouched_for.difference(insiders)):
        player = draft.game.player(seat)
        if player.alive and not player.removed and player.role in (CITIZEN, DOCTOR):
            draft.remember(trusted=(*draft.memory.trusted, seat))
            draft.tell(seat, "admitted")
            draft.tell(insiders, "newcomer", player=seat)
