"""What was received in one stretch of a game, and how it can differ between twins."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from tgmafia.testing.observers import GROUP

WRITING = ("sendMessage", "editMessageText", "editMessageReplyMarkup", "deleteMessage", "deleteMessages")
UPLOADS = ("sendPhoto", "sendDocument")
NOTICEABLE = 0.1
"""Seconds. A real line's own jitter hides less than this."""
# Seconds for which a player who has begun a move has the chat open, so that his phone does not buzz.
_LOOKING = 8

ACROSS_THE_TABLE = "across the table"
WHETHER_IT_BUZZES, WHEN_IT_BUZZES = "whether a phone buzzes", "when a phone buzzes"


class Moment(StrEnum):
    DEAL = "at the deal"
    DUSK = "as a secret phase opens"
    DAWN = "as an open phase opens"
    MOVES = "while moves are made"
    LAST_CALL = "before the deadline"


@dataclass
class Note:
    calls: dict
    """By observer: those that took effect in his chat."""
    pictures: dict
    answers: dict

    @classmethod
    def of(cls, calls, chats, answers):
        shown = [call for call in calls if call.ok and not call.method.startswith("get")]
        return cls(
            {observer: [call for call in shown if call.chat_id == chat.id] for observer, chat in chats.items()},
            {observer: [_picture(each) for each in chat.media] for observer, chat in chats.items()},
            answers,
        )

    def seen_by(self, observer):
        """By what it is: each thing, and when it came."""
        calls = self.calls[observer]
        others = [call for call in calls if call.method not in WRITING + UPLOADS]
        return {
            "messages": [(_as_seen(call), call.ended) for call in calls if call.method in WRITING],
            # These go out side by side, in no fixed order.
            "pins and restrictions": sorted((_as_seen(call), call.ended) for call in others),
            "pictures": [(call.flag("disable_notification"), call.ended) for call in calls if call.method in UPLOADS],
            "what pictures show": [(each, 0) for each in self.pictures[observer]],
            "answers to taps": self.answers.get(observer, []),
        }

    def buzzes(self, seat, looks):
        sent = [call for call in self.calls[seat] if call.method in ("sendMessage", *UPLOADS)]
        times = [call.ended for call in sent if not call.flag("disable_notification")]
        return [at for at in times if not any(0 <= at - look <= _LOOKING for look in looks)]


def differences_for(observer, one, other):
    """In an observer's own chat: the group's, or his private one. Whether a message notifies is part of it."""
    seen = other.seen_by(observer)
    for what, mine in one.seen_by(observer).items():
        if [thing for thing, _ in mine] != [thing for thing, _ in seen[what]]:
            yield what, (mine, seen[what])
        elif not _together([at for _, at in mine], [at for _, at in seen[what]]):
            yield f"the time of {what}", (mine, seen[what])


def differences_across_the_table(one, other, looks):
    """Anyone notices whose phone buzzes and when, even if its owner knows the secret."""
    for seat in (observer for observer in one.calls if observer != GROUP):
        mine, his = (note.buzzes(seat, looks.get(seat, ())) for note in (one, other))
        if len(mine) != len(his):
            yield WHETHER_IT_BUZZES, (f"seat {seat}", mine, his)
        elif not _together(mine, his):
            yield WHEN_IT_BUZZES, (f"seat {seat}", mine, his)


def _together(times, others):
    return all(abs(one - other) < NOTICEABLE for one, other in zip(times, others, strict=True))


def _picture(message):
    return sha256(message.file.data).hexdigest(), message.text, message.spoiler


def _as_seen(call):
    """A picture takes a message id whenever it happens to be ready, so ids are left out."""
    return repr((call.method, {name: value for name, value in call.params.items() if name != "message_id"}))
