import pytest

from tests.bot.texts import text
from tgmafia.hosting.play import computers, dealing
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing.thinking import Thinking

THINKING = 21


@pytest.fixture
def seat_roles(monkeypatch):
    def seat_roles(roles):
        monkeypatch.setattr(dealing, "deal", lambda *_: roles.split())

    return seat_roles


def orders(club, seat):
    return [(order.action, *order.args) for order in club.game.orders_of(seat)]


def computer_label(club, seat):
    return f"{seat}. {club.table.occupant(seat).name}"


def reasons(club):
    speaker = text("computer-name")
    kinds = ("defended", "accused", "grudge", "agrees", "hunch")
    return [m for kind in kinds for m in club.all_with(club.group, text(f"computer-reason-{kind}", player=speaker))]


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
    await club.wait(15)
    assert orders(club, 2) == [("vote", other)]


async def test_a_computer_remembers_its_check_across_a_restart(club, seat_roles):
    seat_roles("citizen detective don mafioso mafioso citizen citizen citizen citizen citizen citizen citizen")
    await club.begin("classic", [club.owner], computers=11)
    await club.wait(THINKING)
    ((_, checked),) = orders(club, 2)
    await club.skip()
    await club.restart()
    history = await computers._recall(Change(club.app.runtime, club.table))
    assert history.clues[2][checked].sides == (club.game.player(checked).side,)
    assert history.clues[3] == {}


@pytest.mark.parametrize(("language", "secret", "lines"), [("en", False, 1), ("ru", False, 1), ("en", True, 0)])
async def test_one_computer_at_most_gives_a_reason_and_none_on_a_secret_ballot(
    open_club, monkeypatch, language, secret, lines
):
    monkeypatch.setattr(computers, "_TALKATIVENESS", 1)
    club = await open_club(people=1, language=language)
    await club.configure(options={"classic": {"secret_votes": secret}})
    await club.begin("classic", computers=7)
    await club.skip_to("vote")
    await club.wait(THINKING)
    await club.flush()
    assert len(reasons(club)) == lines
