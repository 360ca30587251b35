"""The verdict's own reading of a chat."""

from tests.faults.mail import Mailbox


async def test_a_fact_that_one_panel_tells_twice_counts_twice(club):
    """In mayor, someone can learn a role, fall, and learn it again by haunting, all under one panel."""
    await club.say(club.owner, "/start", club.owner.private)
    await club.app.runtime.bot.send_message(club.owner.id, "Ann is the don.\nYou are out.\nAnn is the don.")
    mailbox = Mailbox(club.server, club.owner.private)
    assert mailbox.mentions_of(("Ann is the don.",)) == 2
    assert mailbox.messages_with(("Ann is the don.",)) == 1
    assert mailbox.mentions_of(("Ann is the mayor.",)) == 0
