"""Money in cattani, over HTTP."""

from tests.bot.finding import press
from tests.bot.texts import text
from tests.features.money.books import confirm_roles, first_night, owned, read, substitute, town_wins


async def test_money_and_a_firewall_carry_over_to_the_next_game(open_club):
    club = await open_club(people=5)
    await first_night(club)
    inspector, mafioso = club.the("inspector"), club.the("mafioso")
    assert text("denied-between-games").is_in((await club.whisper(inspector, "/bank 10"))[0])
    await club.whisper(inspector, "/shop")
    await club.tap(inspector, text("item-firewall", of="cattani"), text("button-confirm"))
    assert text("money-wallet", amount=50).is_in((await club.whisper(inspector, "/balance"))[0])
    await town_wins(club)
    assert await owned(club, inspector) == {"wallet": 90, "firewall": 1}
    assert await owned(club, mafioso) == {"wallet": 100}

    await club.restart()
    await club.open_lobby("cattani")
    await club.whisper(inspector, "/bank 15")
    await club.say(club.owner, "/begin")

    player = club.game.player(club.seat(inspector))
    assert (player.wallet, player.items) == (75, ("firewall",))
    assert text("item-firewall", of="cattani").is_in(
        club.last(inspector.private, text("remark-wallet", of="cattani", amount=75))
    )


async def test_contracts_are_placed_on_buttons_and_the_hacker_collects_from_his_board(open_club):
    club = await open_club(people=5)
    await club.open_lobby("cattani")
    async with club.app.runtime.tables.change(club.table.id) as change:
        change.table.cast = ("mafioso", "hacker", "inspector", "citizen", "citizen")
    await club.say(club.owner, "/begin")
    await confirm_roles(club)
    hacker, target, clients = club.the("hacker"), club.the("mafioso"), club.with_role("citizen")
    for client in clients:
        await club.tap(
            client, text("action-contract", of="cattani"), text("role-hacker", of="cattani"), club.label(target)
        )
        await club.press(client, club.panel(client), "20")
        confirmation = club.panel(client)
        press(client, confirmation, text("button-confirm"))
        await club.press(client, confirmation, text("button-confirm"))

    board = club.panel(hacker).text
    assert text("remark-bounty", of="cattani", target=club.player(target), total=40).is_in(board)
    assert not any(client.name in board for client in clients)
    await club.tap(hacker, club.label(target))
    await club.skip()
    await club.say(club.owner, "/stopgame")
    assert [(await owned(club, person))["wallet"] for person in (hacker, *clients)] == [140, 80, 80]


async def test_an_absentee_is_dropped_at_the_roll_call_and_every_wallet_survives_the_new_deal(club):
    await club.begin("cattani")
    *present, absentee = club.people
    first = club.table
    for person in present:
        await club.tap(person, text("action-confirm", of="cattani"))
    await club.skip()

    assert club.table.names == [person.name for person in present]
    assert club.game.seed != first.state.seed
    assert [player.wallet for player in club.game.players] == [100] * 5
    assert await owned(club, absentee) == {"wallet": 100}
    assert await owned(club, club.owner) == {}


async def test_a_practice_game_plays_on_copies_unless_the_group_lets_it_count(club):
    ann = club.owner
    for counts, left in [(False, {}), (True, {"wallet": 50, "firewall": 1})]:
        await first_night(club, [ann], computers=4, practice_counts=counts)
        await club.whisper(ann, "!!buy firewall")
        await club.tap(ann, text("button-confirm"))
        (balance,) = await club.whisper(ann, "/balance")
        await club.say(ann, "/stopgame")

        assert text("money-wallet", amount=50).is_in(balance)
        assert (text("money-practice").is_in(balance)) != counts
        assert await owned(club, ann) == left
    assert await read(club, "SELECT user FROM accounts") == [(ann.id,)]


async def test_a_substitute_plays_with_his_own_purse_and_a_refund_finds_whoever_paid(club):
    ann, bo, cy, *_, flo = club.people
    await first_night(club, club.people[:5])
    await club.whisper(bo, "!заказ Ann 37")
    await club.whisper(cy, "!заказ Ann 11")
    await substitute(club, bo, flo)
    await substitute(club, cy)
    await club.whisper(flo, "!киллер Ann 5")

    own, leavers = (text("remark-wallet", of="cattani", amount=n) | text("money-wallet", amount=n) for n in (95, 63))
    assert club.all_with(flo.private, own)
    assert not club.all_with(flo.private, leavers)
    assert text("money-waiting").is_in((await club.whisper(bo, "/balance"))[0])
    await club.say(ann, "/stopgame")
    assert [await owned(club, person) for person in (bo, cy, flo)] == [{"wallet": 100}] * 3


async def test_a_removed_player_cannot_spend_his_wallet_again_in_another_topic(open_club):
    club = await open_club(people=5, kind="forum")
    ann, bo = club.people[:2]
    await first_night(club)
    await club.whisper(bo, "!заказ Ann 30")
    await club.say(bo, "/leave")
    club.topic = ann.moderate(club.group).create_topic("Second")
    await first_night(club, [bo], computers=4, practice_counts=True)
    assert club.game.player(club.seat(bo)).wallet == 0

    await club.say(ann, "/stopgame", topic=None)
    await club.say(ann, "/stopgame")
    assert await owned(club, bo) == {"wallet": 100}
