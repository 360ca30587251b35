"""The messages of a plan, and how they are handed in."""

from enum import StrEnum

from msgspec import field

from tgmafia.features.schedule.plans import Plan
from tgmafia.hosting.outbox.items import OutboxItem, Rank
from tgmafia.hosting.outbox.queue import STANDING
from tgmafia.hosting.outbox.recipients import to_chat
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.storage import Transaction, outbox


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
        self._reminder_key = f"{STANDING}reminder:{plan.id}"

    def post(self, chat: int, item: OutboxItem, key: str = "", rank: Rank = Rank.UPDATE, fresh: bool = False) -> None:
        self._runtime.outbox.post(self._transaction, "", to_chat(chat), item, key, rank=rank, fresh=fresh)

    def show_card(self, rank: Rank = Rank.UPDATE, *, fresh: bool = False) -> None:
        self.post(self._plan.group, PlanCard(self._plan.id), card_key(self._plan), rank, fresh)

    def remind(self, guests: list[int]) -> None:
        reminder = PlanReminder(self._plan.id, self._plan.starts_at)
        self.post(self._plan.group, reminder)
        for guest in guests:
            self.post(guest, reminder, self._reminder_key, fresh=True)

    async def tell(self, chats: list[int], fate: Fate, *, ends_card: bool = False) -> None:
        """The news takes the place of private reminders, and with `ends_card` of the card too."""
        plan = self._plan
        language = (await self._runtime.groups.settings(plan.group)).language or plan.language
        news = PlanNews(fate, plan.starts_at, plan.zone, plan.title, language, plan.topic)
        reminded = await outbox.recipients(self._runtime.db, "", self._reminder_key)
        told = {to_chat(chat) for chat in chats}
        for recipient in dict.fromkeys((*map(to_chat, chats), *reminded)):
            key, rings = self._reminder_key if recipient in reminded else "", recipient in told
            self._runtime.outbox.post(self._transaction, "", recipient, news, key, rank=Rank.UPDATE, fresh=rings)
        if ends_card:
            self.post(plan.group, news, card_key(plan), fresh=fate is not Fate.OPENED)
