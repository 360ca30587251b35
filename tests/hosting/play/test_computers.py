from tests.bot.texts import text
from tgmafia.hosting.play.recall import Recall
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.thinking import Thinking

THINKING = 21


def orders(club, seat):
    return [(order.action, *order.args) for order in club.game.orders_of(seat)]


def computer_label(club, seat):
    return f"{seat}. {club.table.occupant(seat).name}"


async def test_computers_are_marked_and_confirm_at_a_roll_call_after_a_delay(club):
    await club.begin("cattani", [club.owner], computers=4)
    assert all(name == text("computer-name") for name in club.table.names[1:])
    assert club.game.orders == ()
    await club.wait(THINKING)
    assert [orders(club, seat) for seat in range(2, 6)] == [[("confirm",)]] * 4


async def test_a_computer_don_follows_a_human_who_picks_after_him(club, seat_roles):
    seat_roles("mafioso don detective doctor citizen citizen citizen")
    await club.begin("classic", [club.owner], computers=6)
    await club.wait(THINKING)
    other = next(seat for seat in (5, 6) if [("kill", seat)] != orders(club, 2))
    await club.tap(club.owner, computer_label(club, other))
    assert orders(club, 2) == [("kill", other)]


async def test_every_voter_thinks_again_after_a_persons_vote_and_his_ally_follows_it(club, seat_roles):
    seat_roles("mafioso don citizen citizen citizen citizen citizen citizen")
    await club.begin("classic", [club.owner], computers=7)
    await club.skip_to("vote")
    await club.wait(THINKING)
    other = next(seat for seat in club.game.seats_of(side="town") if [("vote", seat)] != orders(club, 2))
    await club.vote(club.owner, computer_label(club, other))
    assert set(club.table.attachment(Thinking).due) == set(club.game.seats_of()) - {1}
    while club.table.attachment(Thinking).due:
        await club.wait(1)
    assert orders(club, 2) == [("vote", other)]


async def test_a_computer_remembers_its_check_across_a_restart(club, seat_roles):
    seat_roles("citizen detective don mafioso mafioso citizen citizen citizen citizen citizen citizen citizen")
    await club.begin("classic", [club.owner], computers=11)
    await club.wait(THINKING)
    ((_, checked),) = orders(club, 2)
    await club.skip()
    await club.restart()
    history = (await Recall.of(Change(club.app.runtime, club.table))).history
    assert history.clues[2][checked].sides == (club.game.player(checked).side,)
    assert history.clues[3] == {}
