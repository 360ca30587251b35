"""The two calls that the bot makes most, without the cost of decoding the whole message that they return."""

from aiogram.methods import EditMessageText, Response, SendMessage
from pydantic import BaseModel


class Sent(BaseModel):
    message_id: int


class Send(SendMessage):
    __returning__ = Sent  # type: ignore[assignment]


class Edit(EditMessageText):
    __returning__ = object  # type: ignore[assignment]


# pydantic holds these classes weakly, and would build each anew, in some 10 ms, after every garbage collection.
_KEPT_ALIVE = (Response[Sent], Response[object], Response[bool])
