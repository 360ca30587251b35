import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import ReactionTypeEmoji

from tgmafia.sandbox.botapi import RefusedError


async def test_an_edit_reaches_a_bot_that_asks_for_edits(fetch, group, bo):
    message = bo.say(group, "vote 1")
    await fetch(allowed_updates=["message"])
    bo.edit(message, "vote 2")
    assert await fetch(allowed_updates=["edited_message"]) == []
    bo.edit(message, "/vote 3")
    [edited] = [update.edited_message for update in await fetch()]
    assert (edited.message_id, edited.text, edited.entities[0].type) == (message.id, "/vote 3", "bot_command")
    assert edited.edit_date


async def test_privacy_mode_hides_edits_of_what_is_not_for_the_bot(server, fetch, ann):
    group = ann.create_group("Club", bot="member")
    chatter, command = ann.say(group, "hello"), ann.say(group, f"/vote@{server.bot.username} 1")
    await fetch()
    ann.edit(chatter, "hello again")
    ann.edit(command, "never mind")
    assert [update.edited_message.text for update in await fetch()] == ["never mind"]


async def test_one_edits_only_ones_own_and_not_while_muted(group, ann, bo):
    message = bo.say(group, "mine")
    ann.moderate(group).restrict(bo)
    for person in (ann, bo):
        with pytest.raises(RefusedError):
            person.edit(message, "changed")


async def test_the_bot_has_one_reaction_from_the_list(server, bot, group, bo):
    message = bo.say(group, "hi")

    async def react(*emoji):
        await bot.set_message_reaction(group.id, message.id, [ReactionTypeEmoji(emoji=one) for one in emoji])

    await react("👍")
    await react("👀")
    assert message.reactions == {server.bot: "👀"}
    group.available_reactions = frozenset({"👍", "👀", "✅"})
    for emoji, error in [("✅", "REACTION_INVALID"), ("🔥", "REACTION_INVALID"), ("👍👀", "REACTIONS_TOO_MANY")]:
        with pytest.raises(TelegramBadRequest, match=error):
            await react(*emoji)
    await react()
    assert message.reactions == {}


async def test_peoples_reactions_reach_only_an_admin_bot_that_asks(server, fetch, group, ann, bo):
    message = ann.say(group, "hi")
    await fetch()
    bo.react(message, "👍")
    assert await fetch(allowed_updates=["message_reaction"]) == []
    bo.react(message, "🔥")
    [change] = [update.message_reaction for update in await fetch()]
    assert (change.user.id, change.old_reaction[0].emoji, change.new_reaction[0].emoji) == (bo.id, "👍", "🔥")
    ann.moderate(group).demote(server.bot)
    bo.react(message, None)
    assert await fetch() == []
    ann.moderate(group).restrict(bo)
    with pytest.raises(RefusedError):
        bo.react(message, "👍")
