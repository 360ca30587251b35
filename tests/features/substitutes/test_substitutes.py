"""A seat changes hands."""

from tests.bot.finding import button_on
from tests.bot.texts import text
from tests.features.host_tools.hosting import use_panel
from tgmafia.engine import rooms_of
from tgmafia.features.substitutes import on_offer


async def take_seat(club, person):
    return await club.follow(person, club.last(club.group, button=text("button-step-in")), text("button-step-in"))


async def test_a_substitute_gets_the_card_and_what_the_seat_has_learned(club):
    *players, newcomer = club.people
    await club.begin(players=players)
    detective, don = club.the("detective"), club.the("don")
    seat, old_panel = club.seat(detective), club.panel(detective)
    await club.tap(detective, club.label(don))
    await club.skip()
    await use_panel(club, club.owner, club.label(detective), text("host-offer"))
    offer = club.last(club.group, text("vacancy"))

    await take_seat(club, newcomer)

    card = club.last(newcomer.private, text("card-role"))
    assert text("role-detective").is_in(card)
    assert don.name in text("card-learned").pattern.split(card.text)[1]
    assert club.seat(newcomer) == seat
    assert club.last(club.group, text("notice-substitute", old=detective.name))
    assert club.last(detective.private, text("substitute-relieved", name="Flo"))
    assert text("denied-not-playing").is_in((await club.whisper(detective, "/role"))[0])
    await club.flush()
    assert offer.labels == []

    await club.skip_to("night")
    assert text("denied-foreign").is_in(await detective.forge(old_panel, club.panel(newcomer).buttons[0].callback_data))


async def test_the_seats_room_and_allies_pass_with_it(open_club):
    club = await open_club(people=8)
    *players, newcomer = club.people
    await club.begin(players=players)
    don, mafioso = club.the("don"), club.the("mafioso")
    await club.whisper(mafioso, "/substitute")
    await take_seat(club, newcomer)

    assert don.name in club.last(newcomer.private, text("card-allies")).text
    (room,) = rooms_of(club.app.runtime.packs["classic"], club.game, club.seat(newcomer)).values()
    assert {club.person_in(seat) for seat in room} == {don, newcomer}


async def test_only_a_member_who_has_seen_no_secrets_steps_in_and_only_the_first(club):
    ann, bo, cy, _, ed, flo = club.people
    await club.begin(players=club.people[:4], pace="slow")
    await club.say(bo, "/substitute")
    stranger = club.server.add_person("Stranger")
    link = button_on(club.last(club.group, button=text("button-step-in")), text("button-step-in")).url

    assert text("denied-not-a-member").is_in((await take_seat(club, stranger))[0])
    assert text("denied-insider").is_in((await take_seat(club, ann))[0])
    ed.open_link(link)
    flo.open_link(link)
    await club.settle()
    (late,) = [person for person in (ed, flo) if not club.seat(person)]
    assert club.last(late.private, text("denied-seat-taken"))

    await club.say(cy, "/substitute")
    assert text("denied-insider").is_in((await take_seat(club, bo))[0])
    late.open_link(link.replace("=s2-", "=s1-"))
    await club.settle()
    assert club.seat(late) is None


async def test_an_offer_can_be_taken_back_and_ends_with_the_game(club):
    bo, flo = club.people[1], club.people[5]
    await club.begin(players=club.people[:5], pace="slow")
    assert text("denied-not-seated").is_in((await club.say(flo, "/substitute"))[0])
    await club.say(bo, "/substitute")
    assert text("substitute-already-sought").is_in((await club.say(bo, "/substitute"))[0])
    await club.tap(bo, text("substitute-keep"))
    assert on_offer(club.table) == ()

    (offer,) = await club.say(bo, "/substitute")
    await club.say(club.owner, "/stopgame")
    await club.flush()
    assert (offer.text, offer.labels) == (text("vacancy-closed", seat=2), [])


async def test_a_computer_takes_a_seat_and_makes_its_move_until_a_person_steps_in(club):
    *players, newcomer = club.people
    await club.begin(players=players)
    doctor = club.the("doctor")
    seat = club.seat(doctor)
    await use_panel(club, club.owner, club.label(doctor), text("host-computer"))
    await club.wait(25)

    assert club.table.occupant(seat).user is None
    assert [order.action for order in club.game.orders_of(seat)] == ["heal"]

    await use_panel(club, club.owner, text("computer-name"), text("host-offer"))
    await take_seat(club, newcomer)
    assert club.seat(newcomer) == seat
