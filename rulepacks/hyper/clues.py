"""How computer players read a reply, which seldom names a side."""

from collections.abc import Iterator, Sequence

from rulepacks.hyper.roles import elusive, fox, reddi, saf
from rulepacks.hyper.terms import CULT, LONER, MAFIA, MINUS, NO, PLUS, SAF, SIDES, TOWN, YES
from tgmafia.engine import Clue, Fact

# The sides that an answer points to, and how surely. None is sure: an action may be redirected, and Fox fools checks.
_MEANINGS = {
    (saf.TALK.id, YES): ((MAFIA, CULT), 0.9),
    (saf.TALK.id, NO): ((TOWN,), 0.4),
    (reddi.CHECK.id, PLUS): ((TOWN,), 0.8),
    (reddi.CHECK.id, MINUS): ((MAFIA, CULT, LONER), 0.7),
    **{(reddi.CHECK.id, side): ((side,), 0.9) for side in SIDES},
    (fox.ASK.id, "grey"): ((TOWN,), 0.3),
    (elusive.SEARCH.id, SAF): ((TOWN,), 0.9),
    (elusive.SEARCH.id, elusive.LEADER): ((TOWN,), 0.9),
}


def from_replies(told: Sequence[Fact]) -> Iterator[Clue]:
    if any(fact.kind == "redirected" for fact in told):
        return
    for fact in told:
        match fact.kind, fact.values.get("action"), fact.values.get("answer"), fact.details.get("named"):
            case "reply", str(action), (str(answer),), (int(target),) if (action, answer) in _MEANINGS:
                sides, certainty = _MEANINGS[action, answer]
                yield Clue(target, sides, certainty=certainty)
