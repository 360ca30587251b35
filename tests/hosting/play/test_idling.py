"""Players who do nothing."""

from tests.bot.finding import press
from tests.bot.texts import text
from tgmafia.features.substitutes import on_offer

WARNING = text("notice-idle") | text("notice-idle-ballot")


async def play_round(club, voters):
    """From a night to the next. A vote that is taken back hangs nobody."""
    await club.skip_to("vote")
    ballot = club.last(club.group, button=text("button-withdraw-vote"))
    for voter in voters:
        press(voter, ballot, text("button-withdraw-vote"))
    await club.skip()


async def test_the_idle_are_warned_and_removed_alike_whatever_their_roles(club):
    await club.configure(options={"classic": {"show_roles": False}})
    await club.begin(players=club.people[:5])
    doctor, citizen = club.the("doctor"), club.the("citizen")
    idle = sorted((doctor, citizen), key=club.seat)
    active = [person for person in club.people[:5] if person not in idle]
    await club.whisper(citizen, "/substitute")

    for warnings, patient in enumerate(active[:3]):
        assert [len(club.all_with(person.private, WARNING)) for person in idle] == [warnings // 2] * 2
        # A night move must not keep a seat, or keeping it would betray the move.
        await club.tap(doctor, club.label(patient))
        await play_round(club, active)

    notices = [message.text for message in club.all_with(club.group, text("notice-removed-idle"))]
    assert notices == [text("notice-removed-idle", player=club.player(person)) for person in idle]
    assert not club.all_with(club.group, WARNING)
    assert not any(club.all_with(person.private, WARNING) for person in active)
    assert on_offer(club.table) == ()
    await club.skip()
    assert len(club.game.living) == 3
    assert not text("role-doctor").is_in(club.last(club.group, text("phase-discussion", round=4)))


async def test_a_warned_player_keeps_his_seat_by_one_tap(club):
    await club.begin(players=club.people[:4])
    *active, late = club.people[:4]
    for voters in (active, active, [*active, late]):
        await play_round(club, voters)
    assert club.all_with(late.private, WARNING)
    assert club.table.holds(late.id)


async def test_a_group_can_turn_the_removal_off(club):
    await club.configure(remove_idle=False)
    await club.begin(players=club.people[:4])
    for _ in range(3):
        await play_round(club, [club.owner])
    assert all(club.table.holds(person.id) for person in club.people[:4])
    assert not club.all_with(club.people[1].private, WARNING)


async def test_three_rounds_in_which_nobody_acts_end_the_game_and_free_the_group(club):
    await club.begin(players=club.people[:4])
    for _ in range(3):
        await play_round(club, [])

    assert text("result-deserted").is_in(club.last(club.group, "#mafia_result"))
    await club.begin(players=club.people[:4])
