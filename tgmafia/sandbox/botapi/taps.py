"""A press of an inline button, and the bot's answer to it."""

from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass, field
from typing import Any

ANSWER_WITHIN = 15


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False, slots=True)
class Tap:
    """Await it to get the bot's answer."""

    id: str
    date: float
    wait: Callable[[Callable[[], Answer | None]], Awaitable[Answer]] = field(repr=False)
    answer: Answer | None = None

    def __await__(self) -> Generator[Any, None, Answer]:
        return self.wait(lambda: self.answer).__await__()
