"""A polite no."""


class Denied(Exception):
    """A request that cannot be met. It changes nothing; `key` names the text that says why."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments
