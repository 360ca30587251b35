"""Names for setups and roles."""

from collections.abc import Iterable
from itertools import count

from tgmafia.engine import MAX_NAME_LENGTH
from tgmafia.hosting.denied import Denied
from tgmafia.texts import clean_name, shorten
from tgmafia.typed_text import fold

NAME_LENGTH = 24


def usable_name(typed: str, longest: int = NAME_LENGTH, if_blank: str = "denied-setup-no-name") -> str:
    name = clean_name(typed, length=max(len(typed), 1))
    if not name:
        raise Denied(if_blank)
    if clean_name(name, longest) != name or len(name) > MAX_NAME_LENGTH:
        raise Denied("denied-setup-long-name", limit=longest)
    return name


def free_name(name: str, taken: Iterable[str], longest: int = NAME_LENGTH) -> str:
    """The name, with a number if it is taken."""
    keys = set(map(fold, taken))
    numbered = (f"{shorten(name, longest - 3)} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if fold(each) not in keys)
