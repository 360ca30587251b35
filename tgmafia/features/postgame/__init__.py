"""What a finished game leaves: its story, its picture, the chronicle, the game file and the trace."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import CommandStart

from tgmafia.features.postgame import documents, picture, records, story, trace
from tgmafia.features.postgame.buttons import result_buttons
from tgmafia.features.postgame.documents import DocumentTap
from tgmafia.hosting.outbox.items import ResultMessage
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime


def feature(runtime: Runtime) -> Feature:
    router = Router(name="postgame")
    router.callback_query(DocumentTap.filter())(documents.ask_for_document)
    router.callback_query(trace.TraceTap.filter())(trace.turn_page)
    router.message(F.chat.type == "private", CommandStart(magic=F.args.startswith(trace.TRACE_LINK)))(trace.open_trace)
    return Feature(
        [router],
        views={ResultMessage: story.result_view},
        jobs={
            picture.DrawResultJob: picture.draw_result,
            picture.SendResultJob: picture.send_result,
            documents.SendDocumentJob: documents.send_document,
        },
        observers=[records.take_notes, partial(picture.order_picture, runtime)],
        buttons={"result": result_buttons},
    )
