"""Steps that the tests of the host's tools share."""

from tests.bot.texts import text


async def use_panel(club, person, *labels):
    """Send /host in the group and press these buttons in turn. Returns the last answer."""
    await club.say(person, "/host")
    panel = club.last(club.group, text("host-title"))
    for label in labels:
        answer = await club.press(person, panel, label)
    return answer
