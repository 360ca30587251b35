"""Steps that the tests of the host's tools share."""


async def use_panel(club, person, *labels):
    """Send /host in the group and press these buttons in turn. Returns the last answer."""
    await club.say(person, "/host")
    panel = club.last(club.group, "Host's panel")
    for label in labels:
        answer = await club.press(person, panel, label)
    return answer


async def follow(club, person, message, label):
    """Open a start link. Returns the bot's new private messages."""
    seen = max((each.id for each in person.private.messages), default=0)
    person.follow(message, label)
    await club.settle()
    return club.messages(person.private, after=seen)
