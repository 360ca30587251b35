"""A pack for tests. Each night the coven recruits or banishes; a banished player is a ghost, with no room."""

from dataclasses import dataclass

from tgmafia.engine import Action, Pack, Phase, Role, target

RECRUIT = Action("recruit", ("night",), (target(),), team="coven")
BANISH = Action("banish", ("night",), (target(),), slot="own")
PACT = Action("pact", ("day",), (target(), target()), team="coven")


@dataclass(frozen=True)
class Memory:
    pass


def resolve(draft):
    for order in draft.game.orders_for("recruit"):
        draft.set_side(order.target, "coven")
    for order in draft.game.orders_for("banish"):
        draft.put_out(order.target)


class Coven(Pack):
    """The spy sits in two rooms. The guard's room opens only on the first day."""

    id = "coven"
    texts = ("tests.features.rooms", "coven.{language}.ftl")
    memory_type = Memory
    table_sizes = range(4, 7)
    roles = (Role("witch", "coven", (RECRUIT, BANISH, PACT)), Role("villager", "village"), Role("spy", "coven"))
    phases = (Phase("night", 60, resolve, secret=True), Phase("day", 60))

    def cast(self, size, options):
        return ["witch", "witch", "villager", "villager", "villager", "spy"][:size]

    def start(self, draft):
        draft.begin("night", new_round=True)

    def result(self, draft):
        return None

    def advance(self, draft):
        is_night = draft.game.phase == "night"
        draft.begin("day" if is_night else "night", new_round=not is_night)

    def rooms(self, game):
        spies = game.seats_of(role="spy")
        guard = (*spies, *game.seats_of(side="village")) if spies and game.turn > 1 else ()
        return {"coven": game.seats_of(side="coven"), "guard": guard}
