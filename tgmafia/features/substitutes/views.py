"""The group's message about a seat on offer."""

from tgmafia.features.substitutes.offers import VacancyMessage, on_offer
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext

SUBSTITUTE = "s"
"""Begins the payload of the link by which someone steps in."""


async def vacancy_view(context: RenderContext, item: VacancyMessage) -> Outgoing | None:
    words = context.words
    if item.seat not in on_offer(context.table):
        return Outgoing(words("vacancy-closed", seat=item.seat)) if context.pages else None
    link = context.runtime.start_link(f"{SUBSTITUTE}{item.seat}-{context.table.id}")
    step_in = Button(words.plain("button-step-in"), url=link, style="success")
    return Outgoing(words("vacancy", player=context.narrator.player(item.seat)), [[step_in]])
