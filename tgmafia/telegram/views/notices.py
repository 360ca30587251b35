"""Short messages."""

from tgmafia.hosting.posts import GROUP, NoticePost, ReminderPost, VacancyPost
from tgmafia.telegram.messages import Button, Outgoing
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.taps import SUBSTITUTE
from tgmafia.telegram.views.parts import moment
from tgmafia.texts import show_name
from tgmafia.texts.catalogue import Argument


async def worded_view(_: Parcel, post: Outgoing) -> Outgoing:
    return post


async def notice_view(parcel: Parcel, post: NoticePost) -> Outgoing:
    arguments: dict[str, Argument] = {"group": show_name(parcel.table.title), **post.values}
    arguments |= {name: show_name(value) for name, value in post.names.items()}
    arguments |= {name: parcel.narrator.player(seat) for name, seat in post.seats.items()}
    return Outgoing(parcel.words(post.key, **arguments), secret=parcel.letter.recipient != GROUP)


async def reminder_view(parcel: Parcel, post: ReminderPost) -> Outgoing | None:
    table, game = parcel.table, parcel.game
    if post.turn != table.turn or table.deadline is None:
        return None
    phase, when = parcel.narrator.phase(game.phase, game.round), moment(table, parcel.words, table.deadline)
    return Outgoing(parcel.words("reminder", phase=phase, group=show_name(table.title), when=when), secret=True)


async def vacancy_view(parcel: Parcel, post: VacancyPost) -> Outgoing | None:
    words = parcel.words
    if post.seat not in parcel.table.vacancies:
        return Outgoing(words("vacancy-closed", seat=post.seat)) if parcel.pages else None
    link = parcel.services.start_link(f"{SUBSTITUTE}{post.seat}-{parcel.table.id}")
    step_in = Button(words.plain("button-step-in"), url=link, style="success")
    return Outgoing(words("vacancy", player=parcel.narrator.player(post.seat)), [[step_in]])
