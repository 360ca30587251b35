"""Edited orders, commands and texts."""

import pytest

from tests.bot.texts import text
from tests.features.money.books import first_night


async def edit(club, person, message, new_text):
    """Returns the bot's new messages in that chat."""
    seen = message.chat.messages[-1].id
    person.edit(message, new_text)
    await club.settle()
    return club.messages(message.chat, after=seen)


async def said(club, person, line, chat=None):
    message = person.say(chat or person.private, line)
    await club.settle()
    return message


async def test_an_edited_order_counts_once_it_is_confirmed(club):
    await first_night(club)
    inspector = club.the("inspector")
    first, second = map(club.seat, club.with_role("citizen")[:2])
    order = await said(club, inspector, f"!{first}")
    (question,) = await edit(club, inspector, order, f"!{second}")
    assert [each.args for each in club.game.orders] == [(first,)]
    await club.press(inspector, question, text("button-confirm"))
    assert [each.args for each in club.game.orders] == [(second,)]


async def test_an_edited_vote_is_offered_in_the_group_to_its_sender_alone(club):
    await first_night(club)
    await club.skip()
    ann, bo = club.people[:2]
    (question,) = await edit(club, ann, await said(club, ann, "Hmm", club.group), "!3")
    await club.press(bo, question, text("button-confirm"))
    assert not club.game.orders
    await club.press(ann, question, text("button-confirm"))
    assert [(each.seat, each.args) for each in club.game.orders] == [(1, (3,))]


async def test_an_edit_from_an_earlier_phase_is_no_move(club):
    await first_night(club)
    inspector = club.the("inspector")
    order = await said(club, inspector, "!nonsense")
    await club.skip_to("night")
    (answer,) = await edit(club, inspector, order, f"!{club.seat(club.the('mafioso'))}")
    assert text("denied-edited-old-order").is_in(answer)
    assert text("button-confirm") not in answer.labels
    assert not club.game.orders


async def test_a_secret_order_edited_into_an_old_group_message_is_taken_down(club):
    bo = club.people[1]
    talk = await said(club, bo, "Hello", club.group)
    await first_night(club)
    await club.skip()
    await edit(club, bo, talk, "!киллер 3 25")
    assert talk.deleted
    assert club.last(bo.private, text("typed-stray", group="Friday"))
    assert not club.game.memory.contracts


@pytest.mark.parametrize("line", ["/newgame", "/GO@{bot}", "!старт"])
async def test_an_edited_command_is_answered_and_not_carried_out(club, line):
    typo = await said(club, club.owner, "newgame", club.group)
    (answer,) = await edit(club, club.owner, typo, line.format(bot=club.app.runtime.username))
    assert text("denied-edited-command").is_in(answer)
    assert club.table is None


@pytest.mark.parametrize("line", ["Hello!", "/weather", "/help@other_bot", "!!! wow"])
async def test_other_edits_in_a_group_are_not_for_the_bot(club, line):
    assert await edit(club, club.owner, await said(club, club.owner, "Hello", club.group), line) == []


async def test_an_edited_text_reaches_nobody_and_its_writer_is_told_so(open_club):
    club = await open_club(people=8)
    await club.begin()
    writer = club.the("mafioso")
    (answer,) = await edit(club, writer, await said(club, writer, "Take Bo"), "Take penguins")
    assert text("denied-edited-text").is_in(answer)
    assert not any("penguins" in str(call.params) for call in club.server.calls)


async def test_a_change_that_its_author_did_not_make_is_not_answered(club):
    await said(club, club.owner, "/help")
    message, seen = club.server.updates.history[-1]["message"], len(club.owner.private.messages)
    club.server.updates.publish("edited_message", message)
    await club.settle()
    assert len(club.owner.private.messages) == seen
