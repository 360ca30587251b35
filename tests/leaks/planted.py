"""`classic`, each time with one mistake that gives a secret away."""

from dataclasses import replace

from rulepacks.classic.pack import Classic
from rulepacks.classic.terms import MAFIA, NIGHT
from tgmafia.engine import Number, remark, target


def fingerprint(game):
    """Any swap of two roles changes it."""
    roles = sorted({player.role for player in game.players})
    return sum(player.seat * roles.index(player.role) for player in game.players)


class BoardDependsOnTheRoles(Classic):
    def board(self, game):
        yield remark("loners", alone=Number(fingerprint(game)))


class NightEndsWhenAllRolesHaveMoved(Classic):
    def is_settled(self, game):
        awaited = {player.seat for player in game.living if self.role(player.role).actions}
        return game.phase == NIGHT and awaited <= {order.seat for order in game.orders}


class MafiaMayTalkAtNight(Classic):
    def speech(self, game):
        speech = super().speech(game)
        return replace(speech, asleep=tuple(seat for seat in speech.asleep if game.player(seat).side != MAFIA))


class DoctorHasNoButtonForTheMafia(Classic):
    def candidates(self, game, player):
        townsmen = target(lambda asking: asking.game.seats_of(side="town"))
        actions = super().candidates(game, player)
        return [replace(action, params=(townsmen,)) if action.id == "heal" else action for action in actions]


class VotesForTheDonAreRefused(Classic):
    def objection(self, game, order):
        return "bad_target" if order.action == "vote" and game.player(order.target).role == "don" else None


class CardCountsTheMafiaNextDoor(Classic):
    def card(self, game, player):
        is_mafia = game.players[player.seat - 2].side == MAFIA
        return replace(super().card(game, player), remarks=(remark("loners", alone=Number(int(is_mafia))),))


class EveryoneHearsWhoLeads(Classic):
    def start(self, draft):
        draft.tell(draft.game.seats, "your_don", player=draft.game.seats_of(role="don")[0])
        super().start(draft)


class DonIsNamedFirst(Classic):
    def start(self, draft):
        for player in sorted(draft.game.players, key=lambda player: player.role != "don"):
            draft.announce("acquitted", player=player.seat)
        super().start(draft)
