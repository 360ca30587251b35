"""A person's ways to find a message or a button, which here take a `text(key)` as well as a string."""

from tests.bot.texts import Text


def shows(message, wanted="", button=None):
    return _holds(message.text, wanted) and (button is None or any(_holds(label, button) for label in message.labels))


def find(person, chat, wanted="", *, button=None):
    """The bot's latest such message that he sees, if there is one."""
    # An anonymous admin and a channel also write under the name of a bot.
    from_bot = (m for m in reversed(person.sees(chat)) if m.sender.is_bot and not m.sender_chat and not m.service)
    return next((message for message in from_bot if shows(message, wanted, button)), None)


def button_on(message, label):
    """The button with this label, or else the only one whose label holds it."""
    found = [b for b in message.buttons if b.text == label] or [b for b in message.buttons if _holds(b.text, label)]
    if len(found) != 1:
        raise LookupError(f"{len(found)} buttons match {label!r} among {message.labels}")
    return found[0]


def press(person, message, label):
    return person.press(message, button_on(message, label).text)


def follow(person, message, label):
    return person.follow(message, button_on(message, label).text)


def _holds(string, wanted):
    return wanted.is_in(string) if isinstance(wanted, Text) else wanted in string
