"""H7: which explanation goes under a reply."""

from rulepacks.hyper.interference import WARD
from rulepacks.hyper.terms import FAILED, NEZHKA, NONE, SIDES, SUCCESS
from tgmafia.engine import Detail, Value


def meaning(action: str, answer: Value) -> Detail:
    """Names the text `meaning-…`. It rests on nothing but what the reader is shown, so it can betray nothing."""
    if answer in (FAILED, NEZHKA):
        return Detail(answer)
    is_one_of_many = not isinstance(answer, str) or answer in SIDES or (action == WARD and answer != NONE)
    return Detail(action if answer == SUCCESS or is_one_of_many else f"{action}-{answer}")
