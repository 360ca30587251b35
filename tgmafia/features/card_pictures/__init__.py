"""A picture with each role card."""

from tgmafia.features.card_pictures import changes, uploads
from tgmafia.features.card_pictures.store import PictureStore
from tgmafia.hosting.outbox.items import CardMessage
from tgmafia.telegram.feature import Feature
from tgmafia.telegram.runtime import Runtime

__all__ = ["PictureStore", "feature"]


def feature(runtime: Runtime) -> Feature:
    cards = uploads.CardUploads(runtime)
    return Feature(
        views={CardMessage: cards.card_after_picture},
        jobs={changes.DrawCardsJob: cards.draw, uploads.SendCardJob: cards.send},
        observers=[cards.observe],
        prepare=cards.load,
    )
