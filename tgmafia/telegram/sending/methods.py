"""The two calls that the bot makes most, without the cost of a model for each button and for the message returned."""

from typing import Any

from aiogram.methods import EditMessageText, SendMessage
from pydantic import BaseModel


class Sent(BaseModel):
    message_id: int


class Send(SendMessage):
    __returning__ = Sent  # type: ignore[assignment]
    reply_markup: Any = None
    link_preview_options: Any = None


class Edit(EditMessageText):
    __returning__ = object  # type: ignore[assignment]
    reply_markup: Any = None
    link_preview_options: Any = None
