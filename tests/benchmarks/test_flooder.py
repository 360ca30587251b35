from tests.bot.texts import text
from tgmafia.features.moderation import flooding


async def test_a_flood_of_group_commands_is_dropped_before_it_is_stored(club, monkeypatch):
    monkeypatch.setattr(flooding, "MESSAGES_A_MINUTE", 5)
    _, bo, cy, *_ = club.people
    await club.whisper(bo, "/start")
    handled = club.app.inbox.handled

    for _ in range(300):
        bo.say(club.group, "/players")
    asked = cy.say(club.group, "/help")
    await club.settle()

    # Six earn the warning, six more the penalty, and then comes Cy's.
    assert club.app.inbox.handled - handled == 13
    assert club.last(bo.private, text("flood-ignored", term=text("mod-minutes", count=20)))
    assert any(message.reply_to is asked for message in club.messages(club.group))
