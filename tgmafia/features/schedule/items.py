"""The messages of a plan, and how they are handed in."""

from enum import StrEnum

from msgspec import field

from tgmafia.features.schedule.plans import Plan
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.queue import STANDING
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Transaction


class PlanCard(OutboxItem, frozen=True, tag="plan_card"):
    plan: str = field(name="plan")


class PlanReminder(OutboxItem, frozen=True, tag="plan_reminder"):
    """In the group, it names those whom the bot cannot write to."""

    plan: str = field(name="plan")
    starts_at: float = field(name="starts_at")


class PlannedLobbyMessage(OutboxItem, frozen=True, tag="planned_lobby"):
    pass


class Fate(StrEnum):
    """What has become of a planned game. Each has a text `schedule-news-NAME`."""

    OPENED = "opened"
    WAITS = "waits"
    MISSED = "missed"
    BLOCKED = "blocked"
    CANCELLED = "cancelled"
    MOVED = "moved"


class PlanNews(OutboxItem, frozen=True, tag="plan_news"):
    """It holds all that it says, since the plan may be gone."""

    fate: Fate = field(name="fate")
    starts_at: float = field(name="starts_at")
    zone: str = field(name="zone")
    title: str = field(name="title")
    language: str = field(name="language")
    topic: int | None = field(name="topic", default=None)


def card_key(plan: Plan) -> str:
    return f"{STANDING}plan:{plan.id}"


class Mail:
    """Posts what there is to say of one plan."""

    def __init__(self, runtime: BaseRuntime, transaction: Transaction, plan: Plan) -> None:
        self._runtime, self._transaction, self._plan = runtime, transaction, plan

    def post(self, chat: int, item: OutboxItem, key: str = "", rank: Rank = Rank.UPDATE, fresh: bool = False) -> None:
        self._runtime.outbox.post(self._transaction, "", to_chat(chat), item, key, rank=rank, fresh=fresh)

    def show_card(self, rank: Rank = Rank.UPDATE, *, fresh: bool = False) -> None:
        self.post(self._plan.group, PlanCard(self._plan.id), card_key(self._plan), rank, fresh)

    async def tell(self, chats: list[int], fate: Fate, *, ends_card: bool = False) -> None:
        """With `ends_card`, the news also takes the card's place."""
        plan = self._plan
        language = (await self._runtime.groups.settings(plan.group)).language or plan.language
        news = PlanNews(fate, plan.starts_at, plan.zone, plan.title, language, plan.topic)
        for chat in chats:
            self.post(chat, news)
        if ends_card:
            self.post(plan.group, news, card_key(plan), fresh=fate is not Fate.OPENED)
