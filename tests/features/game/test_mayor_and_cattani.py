"""What a player of `mayor` or `cattani` meets in Telegram."""

import pytest

from tests.bot.texts import text
from tests.features.money.books import first_night


@pytest.mark.parametrize(("sign", "count"), [("ж", 1800), ("ж", 4096), ("🎻", 2048)])
async def test_a_long_introduction_is_published_whole(open_club, sign, count):
    club = await open_club(people=6)
    await club.begin("mayor")
    writer = club.the("mayor")
    await club.whisper(writer, sign * count)
    await club.tap(writer, text("action-introduce", of="mayor"), text("button-confirm"))
    await club.skip()
    await club.flush()
    assert sum(message.text.count(sign) for message in club.all_with(club.group, sign)) == count
    assert not club.malformed_calls()


async def test_the_roll_call_is_explained_and_everyone_hears_of_the_new_deal(open_club):
    club = await open_club(people=6)
    await club.begin("cattani")
    *present, absent = club.people
    assert text("remark-roll_call", of="cattani").is_in(club.messages(absent.private)[-1])
    for person in present:
        await club.tap(person, text("action-confirm", of="cattani"))
    await club.skip()
    await club.flush()
    assert club.all_with(absent.private, text("notice-redeal-dropped"))
    for person in present:
        assert club.all_with(person.private, text("notice-redeal-you"))
        assert text("remark-roll_call", of="cattani").is_in(club.messages(person.private)[-1])


async def test_only_he_who_goes_shopping_is_told_that_nobody_can_be_hired(open_club):
    club = await open_club(people=6)
    await first_night(club)
    buyer, warning = club.the("citizen"), text("remark-nobody_to_hire-hacker-hitman", of="cattani")
    assert not warning.is_in(club.panel(buyer))
    await club.tap(buyer, text("action-buy", of="cattani"))
    assert warning.is_in(club.panel(buyer))


async def test_the_accused_reads_in_private_that_he_has_the_floor(open_club):
    club = await open_club(people=6)
    await first_night(club)
    await club.skip()
    voter, accused = club.people[:2]
    await club.vote(voter, club.label(accused))
    await club.skip()
    await club.flush()
    assert text("remark-floor", of="cattani", player=club.player(accused)).is_in(club.messages(accused.private)[-1])


async def test_with_no_move_he_is_sent_to_rest_only_by_night(open_club):
    club = await open_club(people=6)
    await club.configure(options={"mayor": {"first": "night"}})
    await club.begin("mayor")
    await club.skip()
    assert text("picker-no-move").is_in(club.panel(club.the("mayor")))
    await club.skip()
    assert text("picker-no-move-by-day").is_in(club.panel(club.the("don")))
