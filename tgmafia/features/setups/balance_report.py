"""What the simulated games showed, in words."""

from typing import Any

from tgmafia.engine import Pack, SetupPack, set_up
from tgmafia.features.setups import describing
from tgmafia.simulation import Plan, Tally
from tgmafia.simulation.wording import outcome_name, percent
from tgmafia.texts import Html, Narrator, lines, paragraphs

_BAR_LENGTH = 10


def balance_report(pack: Pack[Any], language: str, plan: Plan, tally: Tally) -> Html:
    pack = set_up(pack, plan.setup)
    narrator = Narrator(pack, language)
    if isinstance(pack, SetupPack):
        dealt: Html | None = describing.casts_text(narrator, pack.casts(len(plan.cast)))
    else:
        dealt = describing.seats_line(narrator, plan.cast)
    words = narrator.words
    rates = (
        words(
            "setup-rate",
            bar=("█" * round(share * _BAR_LENGTH)).ljust(_BAR_LENGTH, "░"),
            outcome=outcome_name(pack, language, outcome),
            share=percent(share),
            low=percent(low),
            high=percent(high),
        )
        for outcome, (share, low, high) in tally.rates.items()
    )
    return paragraphs(
        lines(words("setup-balance", pack=words("pack")), dealt),
        lines(*rates),
        words("setup-balance-note", games=tally.games, rounds=round(tally.lengths.mean, 1)),
    )
