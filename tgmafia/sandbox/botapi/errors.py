"""How Telegram says no: to the bot, and to a person."""

from typing import Any


class ApiError(Exception):
    """A Bot API call that fails, with Telegram's status and wording."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def body(self) -> dict[str, Any]:
        extra = {"parameters": self.parameters} if self.parameters else {}
        return {"ok": False, "error_code": self.status, "description": self.description, **extra}


class RefusedError(Exception):
    """A person tried something that the Telegram app would not let him do."""


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


def not_modelled(feature: str) -> ApiError:
    """Ignoring a feature would let a test pass on behaviour that Telegram does not have."""
    return bad_request(f"the sandbox does not model {feature}")
