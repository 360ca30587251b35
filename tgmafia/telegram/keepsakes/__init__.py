"""Things to keep: picture cards, the result's picture, the chronicle, the game file and the trace."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import CommandStart

from tgmafia.hosting.posts import CardPost
from tgmafia.telegram.keepsakes import backstage, documents, pictures, records
from tgmafia.telegram.keepsakes.documents import Document, DocumentTap
from tgmafia.telegram.messages import Button, Keyboard, button
from tgmafia.telegram.sending.addresses import resolve
from tgmafia.telegram.sending.parcel import Parcel
from tgmafia.telegram.services import Feature, Services


def feature(services: Services) -> Feature:
    router = Router(name="keepsakes")
    router.callback_query(DocumentTap.filter())(documents.ask_for_document)
    router.callback_query(backstage.SheetTap.filter())(backstage.turn_sheet)
    by_link = CommandStart(magic=F.args.startswith(backstage.BACKSTAGE))
    router.message(F.chat.type == "private", by_link)(backstage.open_backstage)
    cards = pictures.Cards(services)
    return Feature(
        [router],
        views={
            CardPost: cards.lead_the_card,
            pictures.DrawCardsPost: cards.draw,
            pictures.CardPicturePost: cards.send,
            pictures.DrawResultPost: pictures.draw_result,
            pictures.ResultPicturePost: pictures.send_result,
            documents.DocumentPost: documents.send_document,
        },
        observers=[records.take_notes, pictures.order_pictures],
        addresses={pictures.UPLOADS: partial(resolve, services)},
        buttons={"result": _result_buttons},
        prepare=cards.load,
    )


async def _result_buttons(parcel: Parcel) -> Keyboard:
    game, words = parcel.table.id, parcel.words
    link = parcel.services.start_link(backstage.BACKSTAGE + game)
    return [
        [
            button(words.plain("keepsake-button-chronicle"), DocumentTap(game=game, document=Document.CHRONICLE)),
            button(words.plain("keepsake-button-file"), DocumentTap(game=game, document=Document.GAME_FILE)),
        ],
        [Button(words.plain("keepsake-button-backstage"), url=link)],
    ]
