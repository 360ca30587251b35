import pytest

from tests.bot.finding import press
from tests.bot.texts import text
from tgmafia.features.money import wallets
from tgmafia.storage import Transaction, journal


@pytest.fixture
async def club(open_club):
    """Ann and Bo are admins, and the night is not silent."""
    club = await open_club()
    club.owner.moderate(club.group).promote(club.people[1])
    await club.configure(silence_asleep=False)
    return club


async def reply_to(club, person, command, *, by=None, **options):
    said = person.say(club.group, "Hello", topic=club.topic)
    return (await club.say(by or club.owner, command, reply_to=said, **options))[-1]


async def by_panel(club, label, measure):
    (panel,) = await club.say(club.owner, "/mod")
    await club.press(club.owner, panel, label)
    await club.press(club.owner, panel, measure)
    return panel


async def test_warnings_are_counted_and_recorded_and_another_admin_undoes_one(club):
    _, bo, cy, *_ = club.people
    await reply_to(club, cy, "/warn <b>no hints")
    second = await reply_to(club, cy, "/warn", anonymously=True)
    assert text("mod-done-warn", count=2).is_in(second)
    await club.restart()
    (log,) = await club.say(bo, "/modlog")
    assert text("mod-log-entry", number=2, what=text("mod-entry-warn", name="Cy"), by="Ann").is_in(log)
    assert "<b>no hints" in log.text
    await club.press(bo, log, text("button-mod-undo-entry", number=1))
    assert text("denied-mod-undone").is_in(await club.press(club.owner, second, text("button-mod-undo")))
    assert text("mod-log-undone", by="Bo").is_in((await club.say(bo, "/modlog"))[0])
    assert text("mod-done-warn", count=2).is_in(await reply_to(club, cy, "/warn"))


async def test_only_admins_moderate_and_none_undoes_his_own_case(club):
    _, bo, cy, di, *_ = club.people
    await club.open_lobby()
    for command in ("/warn", "/kick", "/ignore", "/resetpoints", "/mod", "/modlog"):
        assert text("denied-admins-only").is_in(await reply_to(club, di, command, by=cy))
    (panel,) = await club.say(club.owner, "/mod")
    warning = await reply_to(club, bo, "/warn")
    for message, label in ((panel, "Di"), (panel, text("button-mod-log")), (warning, text("button-mod-undo"))):
        assert text("denied-admins-only").is_in(await club.press(cy, message, label))
    assert text("denied-mod-own-case").is_in(await club.press(bo, warning, text("button-mod-undo")))


async def test_an_admin_of_another_group_cannot_use_this_ones_buttons(club):
    cy = club.people[2]
    await club.open_lobby()
    warning = await reply_to(club, club.people[3], "/warn")
    (panel,) = await club.say(club.owner, "/mod")
    *_, foreign = await club.say(cy, "/modlog", cy.create_group("Other"))
    for button in (warning.buttons[0], panel.buttons[0]):
        assert text("denied-expired").is_in(await cy.forge(foreign, button.callback_data))


async def test_a_measure_needs_a_person_to_reply_to(open_club):
    club = await open_club(kind="forum")
    club.topic = club.people[0].moderate(club.group).create_topic("Mafia")
    (hint,) = await club.say(club.owner, "/warn")
    assert text("denied-mod-reply").is_in(hint)
    assert text("denied-mod-no-person").is_in((await club.say(club.owner, "/kick", reply_to=hint))[0])


async def test_the_only_mafioso_is_removed_by_button_and_the_game_ends(club):
    await club.begin(players=club.people[2:])
    panel = await by_panel(club, club.label(club.the("don")), text("button-mod-kick"))
    await club.skip()
    assert club.table is None
    assert text("denied-mod-too-late").is_in(await club.press(club.people[1], panel, text("button-mod-undo")))


async def test_an_undone_removal_gives_back_the_seat_and_its_move(club):
    await club.begin(players=club.people[2:])
    don, victim = club.the("don"), club.with_role("citizen")[0]
    await club.tap(don, club.label(victim))
    before = club.game
    await reply_to(club, don, "/kick")
    assert club.game.player(club.seat(don)).removed
    await club.restart()
    await club.press(club.people[1], club.last(club.group, button=text("button-mod-undo")), text("button-mod-undo"))
    assert (club.game.players, club.game.orders) == (before.players, before.orders)
    assert club.last(club.group, text("notice-reinstated"))
    assert (await journal.entries(club.app.runtime.db, club.table.id))[-1].given.undo


async def test_a_removal_cannot_be_undone_once_the_seat_has_gone_out(club):
    await club.begin()
    citizen = next(person for person in club.with_role("citizen") if person is not club.owner)
    await reply_to(club, citizen, "/kick")
    await club.skip()
    assert text("denied-mod-too-late").is_in(
        await club.press(club.owner, club.last(club.group, button=text("button-mod-undo")), text("button-mod-undo"))
    )
    assert not text("mod-log-undone").is_in((await club.say(club.owner, "/modlog"))[0])


async def test_a_removal_from_the_lobby_is_undone_once_however_many_admins_press(club):
    ann, bo, cy, *_ = club.people
    await club.open_lobby()
    panel = await by_panel(club, "Cy", text("button-mod-kick"))
    assert club.seat(cy) is None
    taps = [press(admin, panel, text("button-mod-undo")) for admin in (ann, bo)]
    assert sorted([text("denied-mod-undone").is_in(await tap) for tap in taps]) == [False, True]
    assert club.table.names.count("Cy") == 1


async def test_a_double_tap_warns_once(club):
    await club.open_lobby()
    (panel,) = await club.say(club.owner, "/mod")
    await club.press(club.owner, panel, "Cy")
    press(club.owner, panel, text("button-mod-warn"))
    await club.press(club.owner, panel, text("button-mod-warn"))
    assert text("mod-entry-warn").count_in((await club.say(club.owner, "/modlog"))[0]) == 1


async def test_an_ignore_holds_in_that_group_alone_until_its_time_is_up(club):
    cy = club.people[2]
    assert text("mod-done-ignore", term=text("mod-hours", count=2)).is_in(await reply_to(club, cy, "/ignore 2h spam"))
    await club.restart()
    await club.open_lobby()
    assert club.seat(cy) is None
    assert club.last(cy.private, text("denied-mod-ignored-seat"))
    assert await club.say(cy, "/players") == []
    assert text("mod-toast-ignored").is_in(
        await club.press(cy, club.last(club.group, button=text("button-leave")), text("button-leave"))
    )
    assert await club.say(cy, "/help", cy.create_group("Other"))
    await club.wait(2 * 3600)
    assert await club.say(cy, "/players")


async def test_an_ignored_player_is_told_and_keeps_his_moves_and_his_vote(club):
    await club.begin(players=club.people[2:])
    don = club.the("don")
    day = text("mod-days", count=1)
    panel = await by_panel(club, club.label(don), text("button-mod-ignore", term=day))
    assert club.last(don.private, text("mod-you-are-ignored", term=day))
    await club.tap(don, text("button-skip"))
    assert club.seat(don) in club.game.passed
    await club.skip_to("vote")
    await club.vote(don, club.label(club.with_role("citizen")[0]))
    assert club.game.orders_of(club.seat(don))
    await club.press(club.people[1], panel, text("button-mod-undo"))
    assert await club.say(don, "/players")


async def test_an_ignored_players_secret_order_in_the_group_is_still_taken_down(club):
    await club.begin("cattani")
    cy = club.people[2]
    await reply_to(club, cy, "/ignore")
    slip = cy.say(club.group, "!заказ Bo 5")
    assert await club.say(cy, "!!лист") == []
    assert slip.deleted


async def test_an_ignore_refuses_an_admin_and_a_term_that_makes_no_sense(club):
    assert text("denied-mod-admin").is_in(await reply_to(club, club.people[1], "/ignore"))
    for typed in ("0", "31d", "2 weeks", "1.5h", "²", "9" * 50):
        assert text("denied-mod-term").is_in(await reply_to(club, club.people[2], f"/ignore {typed}"))


async def test_points_are_reset_between_games_and_the_undo_gives_them_back(club):
    runtime, cy = club.app.runtime, club.people[2]

    async def banked():
        return (await wallets.wallet_of(runtime, Transaction(), club.group.id, cy.id)).bank

    transaction = Transaction()
    (await wallets.wallet_of(runtime, transaction, club.group.id, cy.id)).deposit(7)
    await runtime.db.commit(transaction)
    await club.open_lobby("cattani", [cy])
    assert not (await reply_to(club, cy, "/resetpoints")).buttons
    await club.say(club.owner, "/stopgame")
    await club.begin()
    await club.say(club.owner, "/stopgame")
    panel = await by_panel(club, "Cy", text("button-mod-reset"))
    assert await banked() == 0
    await club.press(club.people[1], panel, text("button-mod-undo"))
    assert await banked() == 7


async def test_a_forgotten_user_leaves_the_log_but_not_his_ignore(club):
    cy = club.people[2]
    await reply_to(club, cy, "/warn rude")
    await reply_to(club, cy, "/ignore rude")
    transaction = Transaction()
    for erase in club.app.runtime.erasers:
        await erase(transaction, cy.id)
    await club.app.runtime.db.commit(transaction)
    await club.restart()
    (log,) = await club.say(club.owner, "/modlog")
    assert not any(trace in log.text for trace in ("Cy", "rude"))
    assert not text("mod-entry-warn").is_in(log)
    assert await club.say(cy, "/players") == []


async def test_the_log_is_paged_and_speaks_the_groups_language(open_club):
    club = await open_club(language="ru")
    for command in ("/ignore 21 минута", *["/warn"] * 8):
        await reply_to(club, club.people[2], command)
    (log,) = await club.say(club.owner, "/modlog")
    await club.press(club.owner, log, text("button-next"))
    ignored = text("mod-entry-ignore", name="Cy", term=text("mod-minutes", count=21, language="ru"), language="ru")
    assert text("mod-log-entry", number=9, what=ignored, language="ru").is_in(log)
