"""One table for both turns: players are named for their part in the turn under test, in the day's terms."""

from rulepacks.mayor import PACK
from tgmafia.testing import Table

POISON = 6

# name: (his role when the turn under test is a day, and when it is a night)
PARTS = {
    "leader": ("mayor", "don"),
    "aide": ("deputy", "mafioso"),
    "clerk": ("deputy", "mafioso"),
    "boss": ("don", "mayor"),
    "foe": ("mafioso", "deputy"),
    "rookie": ("mafioso", "deputy"),
    "mage": ("mage", "shaman"),
    "prosecutor": ("prosecutor", "consigliere"),
    "madman": ("madman", "thug"),
    "bouncer": ("bouncer", "courtesan"),
    "assassin": ("assassin", "maniac"),
    "doctor": ("mafia_doctor", "city_doctor"),
    "joker": ("joker", "joker"),
    "their_prosecutor": ("consigliere", "prosecutor"),
    "their_madman": ("thug", "madman"),
    "their_assassin": ("maniac", "assassin"),
    "their_doctor": ("city_doctor", "mafia_doctor"),
}


class City(Table):
    """Everyone in `PARTS`, and any extra seats. The game opens with `first`, and `turn` plays whichever is due."""

    def __init__(self, first, *, seed=0, extra=None, **options):
        column = ("day", "night").index(first)
        self.dealt = {name: roles[column] for name, roles in PARTS.items()} | (extra or {})
        self.team, self.side, self.their_side = [("cityhall", "light", "dark"), ("mafia", "dark", "light")][column]
        super().__init__(PACK, seed=seed, options={"first": first, "poison_kit": str(POISON)} | options, **self.dealt)
        self.opening = self.play("introductions")

    def turn(self, *orders):
        return self.play(self.game.phase, *orders)

    def refuses(self, *orders):
        """Plays a turn of these orders alone, and says whether all were refused."""
        return self.play(self.game.phase, *orders, allow_refusals=True).refused == list(orders)

    def role_of(self, name):
        return f"role {name} {self.dealt[name]}"

    def report(self, mover, target=None):
        return f"report {self.dealt.get(mover, mover)} {self.dealt[target] if target else 'none'}"

    def card(self, name):
        card = PACK.card(self.game, self[name])
        return card.face, {remark.kind: remark.values for remark in card.remarks}

    def reminders(self, name):
        return [remark.kind for remark in PACK.reminders(self.game, self[name])]


def of_kind(kind, facts):
    return [fact for fact in facts if fact.split()[0] == kind]
