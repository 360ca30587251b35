"""How computer players read a reply, which names neither its target nor a side."""

from collections.abc import Iterator, Sequence

from rulepacks.hyper.roles import elusive, fox, reddi, saf
from rulepacks.hyper.terms import CULT, LONER, MAFIA, MINUS, NO, PLUS, SAF, SIDES, TOWN, YES
from tgmafia.engine import Fact, Order
from tgmafia.engine.clues import Clue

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


def from_replies(told: Sequence[Fact], sent: Sequence[Order]) -> Iterator[Clue]:
    if any(fact.kind in ("redirected", "puppeted") for fact in told):
        return
    answers = {fact.values["action"]: fact.values["answer"] for fact in told if fact.kind == "reply"}
    for order in sent:
        answer = answers.get(order.action)
        if isinstance(answer, tuple) and answer and (meaning := _MEANINGS.get((order.action, str(answer[0])))):
            sides, certainty = meaning
            yield Clue(order.target, sides, certainty=certainty)
