"""The shared move, in the room."""

from tests.bot.finding import find
from tests.bot.texts import text
from tests.features.rooms.scenes import witches_inside


async def test_the_shared_order_is_given_in_the_room_or_in_private_and_shown_in_both(open_club):
    club, room, ann, bo = await witches_inside(open_club)
    cy, di = club.with_role("villager")
    board = find(bo, room, text("board-move"))
    assert board.labels == [*map(club.label, club.people), text("button-take-back-pick")]

    assert (await club.press(ann, board, club.label(cy))).text == text("toast-saved")
    await club.tap(bo, "Recruit", club.label(di))
    await club.flush()

    assert f"Recruit: {cy.name}" in board.text
    assert f"Recruit: {di.name}" in board.text
    assert f"Recruit: {cy.name}" in club.panel(bo).text
    await club.press(ann, board, text("button-take-back-pick"))
    assert [order.seat for order in club.game.orders] == [club.seat(bo)]


async def test_a_members_own_action_never_touches_the_room(open_club):
    club, room, ann, _ = await witches_inside(open_club)
    await club.flush()
    calls = len(club.server.calls)

    await club.tap(ann, "Banish", club.label(club.the("villager")))
    await club.flush()

    assert club.game.orders_for("banish")
    assert [call for call in club.server.calls[calls:] if call.chat_id == room.id] == []


async def test_forged_and_old_taps_change_nothing(open_club):
    club, room, ann, _ = await witches_inside(open_club)
    villager = club.the("villager")
    board = find(ann, room, text("board-move"))
    data = board.button(club.label(villager)).callback_data

    assert text("denied-foreign").is_in(await villager.forge(board, data))
    assert text("denied-foreign").is_in(await ann.forge(board, data.replace("recruit", "banish")))
    assert text("denied-expired").is_in(await ann.forge(board, "rb:nonsense"))
    await club.skip()
    assert text("denied-expired").is_in(await ann.forge(board, data))
    assert club.game.orders == ()


async def test_a_longer_order_begins_in_the_room_and_ends_in_private(open_club):
    club, room, ann, _ = await witches_inside(open_club)
    cy, di = club.with_role("villager")
    await club.skip()
    board = ann.find(room, "Pact")

    assert text("board-finish-in-private").is_in(await club.press(ann, board, club.label(cy)))
    await club.tap(ann, club.label(di), text("button-confirm"))

    assert club.game.orders[0].args == (club.seat(cy), club.seat(di))
