"""What a run is given, and what comes of it."""

from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from random import Random

from tests.faults.storm import KINDS


@dataclass(frozen=True)
class Scenario:
    """The seed picks whichever of `faults`, `limits`, `groups` and `mute_everyone` is None."""

    pack: str
    seed: int
    faults: tuple[str, ...] | None = None
    crash_at: int | None = None
    """The number of the one boundary at which the bot crashes."""
    people: int | None = None
    phases: int | None = None
    """The host stops the game once so many are over."""
    limits: bool | None = None
    """Telegram's, with 60 ms for a call."""
    groups: int | None = None
    """How many play at once."""
    mute_everyone: bool | None = None
    """The groups' setting. Without it, the night is kept quiet by deleting."""

    def stream(self, purpose):
        return Random(f"{self.pack}/{self.seed}/{purpose}")

    def drawn(self):
        dice = self.stream("shape")
        draws = {
            "faults": tuple(kind for kind in KINDS if dice.random() < 0.6),
            "limits": dice.random() < 0.5,
            "groups": dice.choice((1, 1, 1, 1, 2, 3)),
            "mute_everyone": dice.random() < 0.4,
        }
        return replace(self, **{name: draw for name, draw in draws.items() if getattr(self, name) is None})

    @property
    def command(self):
        words = ["python -m tests.faults"]
        for name, value in asdict(self).items():
            flag = name.replace("_", "-")
            if isinstance(value, bool):
                words.append(f"--{flag}" if value else f"--no-{flag}")
            elif value is not None:
                words += (f"--{flag}", *map(str, value if isinstance(value, tuple) else [value]))
        return " ".join(words)


@dataclass
class Outcome:
    scenario: Scenario
    problems: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)
    boundaries: list[str] = field(default_factory=list)
    """The kind of each that the bot reached, if the scenario has a `crash_at`."""
    fingerprint: str = ""
    """Of every call that the bot made: its time, chat, text and status."""

    def __str__(self):
        heading = f"Seed {self.scenario.seed} of {self.scenario.pack} failed. To repeat it: {self.scenario.command}"
        return "\n  ".join((heading, *self.problems))
