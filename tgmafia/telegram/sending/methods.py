"""The two calls that the bot makes most, without the cost of decoding the whole message that they return."""

from aiogram.methods import EditMessageText, SendMessage
from pydantic import BaseModel


class Sent(BaseModel):
    message_id: int


class Send(SendMessage):
    __returning__ = Sent  # type: ignore[assignment]


class Edit(EditMessageText):
    __returning__ = object  # type: ignore[assignment]
