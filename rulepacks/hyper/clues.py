"""How computer players read a reply, which seldom names a side."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulepacks.hyper.roles import elusive, enzo, fox, madlena, reddi, saf
from rulepacks.hyper.terms import CULT, LONER, MAFIA, MINUS, NO, PLUS, SAF, SIDES, TOWN, YES
from tgmafia.engine import Clue, Fact, Value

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


_A_NOTES_CREDIT = 0.8
"""A note may be a lie."""
_A_VICTIMS_GUEST = Clue(0, (MAFIA, LONER), certainty=0.8)
_A_TRUE_NOTE, _A_LIARS_TARGET = 0.5, 0.85


def meaning_of(action: Value, target: Value, answer: Value, credit: float = 1.0) -> Clue | None:
    if not isinstance(target, int) or (action, answer) not in _MEANINGS:
        return None
    sides, certainty = _MEANINGS[str(action), str(answer)]
    return Clue(target, sides, certainty=certainty * credit)


def from_replies(told: Sequence[Fact]) -> Iterator[Clue]:
    if any(fact.kind == "redirected" for fact in told):
        return
    victims = [fact.values["player"] for fact in told if fact.kind == "out"]
    for fact in told:
        match fact.kind, fact.values.get("action"), fact.values.get("answer"), fact.details.get("named"):
            case "reply", madlena.FOLLOW.id, tuple(hosts), (int(target),) if set(hosts).intersection(victims):
                yield replace(_A_VICTIMS_GUEST, player=target)
            case "reply", enzo.WATCH.id, (int(guest),), (target,) if target in victims:
                yield replace(_A_VICTIMS_GUEST, player=guest)
            case "reply", str(action), (answer,), (target,) if clue := meaning_of(action, target, answer):
                yield clue


def from_the_paper(told: Sequence[Fact]) -> Iterator[Clue]:
    """A note that Trium bears out counts once more, and one that he refutes speaks for the player whom it accused."""
    for fact in told:
        match fact.kind, fact.values, fact.details:
            case "note", {"action": str(action), "target": int(target), "answer": str(answer)}, _:
                yield from filter(None, [meaning_of(action, target, answer, _A_NOTES_CREDIT)])
            case "verified", {"answer": verdict}, {"target": int(target), "meaning": str(said)}:
                action, _, answer = said.partition("-")
                if (clue := meaning_of(action, target, answer, _A_TRUE_NOTE)) and verdict == YES:
                    yield clue
                elif clue and TOWN not in clue.sides:
                    yield Clue(target, (TOWN,), certainty=_A_LIARS_TARGET)
