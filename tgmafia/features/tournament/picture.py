"""The final standings as a picture."""

from aiogram.methods import SendPhoto
from aiogram.types import BufferedInputFile
from babel.dates import format_date

from tgmafia.features.tournament import queries, wording
from tgmafia.features.tournament.items import StandingsPictureJob
from tgmafia.features.tournament.standings import standings
from tgmafia.pictures import Standings, StandingsRow, paint
from tgmafia.telegram.sending.context import RenderContext


async def send_picture(context: RenderContext, job: StandingsPictureJob) -> None:
    runtime, chat_id = context.runtime, context.address.chat_id
    tournament = await queries.find(runtime.db, job.tournament)
    if not (tournament and tournament.ended_at and chat_id):
        return
    words = await wording.group_words(runtime, tournament)
    ended = await wording.local_time(runtime, tournament, tournament.ended_at)
    labels = wording.labels(words, tournament)
    rows = tuple(
        StandingsRow(row.place, labels[row.entrant.number], (row.games, *row.score[1:]), row.score.points)
        for row in standings(tournament)
    )
    picture = Standings(
        tournament.name,
        words.plain("tournament-picture", date=format_date(ended, "long", words.locale)),
        tuple(words.plain(f"tournament-picture.{each}") for each in ("games", "beaten", "survived", "points")),
        rows,
        words.plain("tournament-picture.unwritable"),
    )
    photo = BufferedInputFile(await paint(picture), "standings.jpg")
    topic = job.topic or context.address.topic
    await context.call(SendPhoto(chat_id=chat_id, message_thread_id=topic, photo=photo, disable_notification=True))
