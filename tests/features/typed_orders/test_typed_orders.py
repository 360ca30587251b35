"""The `!` spellings, over HTTP."""

import pytest

from tests.bot.finding import follow
from tests.bot.texts import text
from tests.features.money.books import NO_ESCAPE, confirm_roles, first_night
from tgmafia.features.typed_orders.parsing import find_players


async def test_a_game_is_played_by_typed_commands_alone(open_club):
    club = await open_club(people=["Аня", "Пётр Ильич", "Вера", "Глеб", "Даша", "Егор"], language="ru")
    await club.configure(options=NO_ESCAPE)
    for person in club.people:
        await club.whisper(person, "/start")
    await club.say(club.owner, "!СТАРТ")
    for person in club.people[1:]:
        await club.say(person, "!рег")
    await club.say(club.people[-1], "!анрег")
    await club.skip()
    await confirm_roles(club)
    mafioso, inspector, victim = club.the("mafioso"), club.the("inspector"), club.with_role("citizen")[0]

    await club.whisper(mafioso, f"!{victim.name.upper()} Спи спокойно")
    await club.whisper(inspector, f"!{club.seat(mafioso)}")
    await club.whisper(inspector, f"!киллер {mafioso.name} 25")
    assert "75" in (await club.whisper(inspector, "!!счёт"))[0].text
    await club.skip()
    assert club.all_with(club.group, "Спи спокойно")
    assert "3. Вера" in (await club.say(inspector, "!!лист"))[0].text
    assert text("role-mafioso", of="cattani", language="ru").is_in((await club.whisper(inspector, "!!роли"))[0])

    jurors = [inspector, *club.with_role("citizen")]
    await club.say(mafioso, "!*")
    for person in jurors:
        await club.say(person, f"!{mafioso.name.replace('ё', 'е')}")
    await club.skip_to("trial")
    for person, verdict in zip(jurors, ("!да", "!Да", "!нет"), strict=True):
        await club.say(person, verdict)
    await club.settle()

    assert club.last(club.group, "#mafia_result")
    assert text("top-tally", wins=1, language="ru").is_in((await club.say(inspector, "!!стат"))[0])
    assert text("top-line", place="🥇", name=inspector.name).is_in((await club.say(inspector, "!!топ"))[0])
    assert text("top-caption", name=text("top-name-wealth", language="ru")).is_in(
        (await club.whisper(inspector, "!!toplist"))[0]
    )


async def test_opening_needs_an_admin_and_joining_needs_a_private_chat(club):
    ann, bo = club.people[:2]
    assert text("denied-admins-only").is_in((await club.say(bo, "!старт"))[0])
    await club.say(ann, "!старт")
    (offer,) = await club.say(bo, "!рег")
    assert (club.table.pack, club.table.names) == ("cattani", [])

    follow(bo, offer, text("button-join"))
    await club.settle()
    assert club.table.names == ["Bo"]


async def test_an_ambiguous_name_gets_a_question_that_only_its_sender_can_answer_once(open_club):
    club = await open_club(people=["Ann", "Sam", "Sam", "Di", "Ed"])
    ann, di = club.people[0], club.people[3]
    await first_night(club)
    (question,) = await club.whisper(ann, "!заказ sam 30")
    assert question.labels[:-1] == ["2. Sam", "3. Sam"]
    question.reply_to = None
    ann.press(question, "3. Sam")
    await club.press(ann, question, "3. Sam")
    assert [(each.target, each.amount) for each in club.game.memory.contracts] == [(3, 30)]

    await club.skip()
    day = club.last(club.group, text("phase-day", of="cattani", round=1), button="2. Sam")
    moves = text("action-contract", of="cattani") + ", " + text("action-buy", of="cattani")
    assert text("phase-asides", moves=moves).is_in(day)
    (question,) = await club.say(ann, "!Sam")
    assert text("denied-foreign").is_in(await club.press(di, question, "2. Sam"))
    await club.press(ann, question, "3. Sam")
    assert [(order.seat, order.action, order.args) for order in club.game.orders] == [(1, "vote", (3,))]


async def test_two_marks_never_become_a_plain_shot(club):
    await club.open_lobby("cattani")
    async with club.app.runtime.tables.change(club.table.id) as change:
        change.table.cast = ("mafioso", "maniac", "inspector", "citizen", "citizen", "citizen")
    await club.say(club.owner, "/begin")
    await confirm_roles(club)
    mafioso, maniac = club.the("mafioso"), club.the("maniac")
    first, second, _ = map(club.seat, club.with_role("citizen"))
    await club.whisper(mafioso, f"!!{first}")
    await club.skip_to("night")
    assert club.game.memory.bomb_spent

    for person in (mafioso, maniac):
        assert text("refusal-not_now").is_in((await club.whisper(person, f"!!{second}"))[0])
    assert not club.game.orders


async def test_a_secret_order_in_the_group_is_deleted_whatever_the_senders_role(club):
    await first_night(club)
    senders = [club.the(role) for role in ("mafioso", "inspector", "citizen")]
    lines = [person.say(club.group, line) for person in senders for line in ("!2", "!!Bo", "!заказ Bo 5")]
    lines += [senders[0].say(club.group, line) for line in ("!!Anm", "!закз Bo 5")]
    chatter = [senders[0].say(club.group, line) for line in ("!!!", "! wow", "!?")]
    await club.settle()

    assert all(line.deleted for line in lines)
    assert not any(line.deleted for line in chatter)
    assert not club.messages(club.group, after=lines[0].id)
    assert not club.game.orders
    (told,) = {club.last(person.private).text for person in senders}
    assert text("typed-stray").is_in(told)


async def test_a_secret_order_that_cannot_be_deleted_is_still_not_carried_out(club):
    await first_night(club)
    club.owner.moderate(club.group).promote(club.server.bot, rights={"can_pin_messages"})
    inspector = club.the("inspector")
    line = inspector.say(club.group, f"!{club.seat(club.the('mafioso'))}")
    await club.settle()

    assert not line.deleted
    assert not club.game.orders
    assert text("typed-stray").is_in(club.last(inspector.private))


async def test_the_catcher_may_catch_in_the_group(club):
    await club.configure(options={"cattani": {"escape_chance": 1.0}})
    await club.begin("cattani")
    await confirm_roles(club)
    await club.skip()
    runner, jurors = club.the("mafioso"), club.with_role("citizen")
    await club.say(jurors[0], f"!{runner.name}")
    await club.skip_to("trial")
    for juror in jurors:
        await club.say(juror, "!да")
    await club.skip()
    await club.say(club.person_in(club.game.memory.case.catcher), "!!Catch")

    assert text("outcome-town", of="cattani").is_in(club.last(club.group, "#mafia_result"))


async def test_a_private_line_that_matches_nothing_gets_a_hint_and_reaches_no_ally(open_club):
    club = await open_club(people=8)
    await first_night(club)
    sender, ally = club.with_role("mafioso")
    for line in ("!psst", " !!psst 3", "!"):
        (hint,) = await club.whisper(sender, line)
        assert text("denied-typed-unknown").is_in(hint)
    assert text("denied-typed-in-group").is_in((await club.whisper(sender, "!нет"))[0])
    assert text("refusal-unknown_player").is_in((await club.whisper(sender, "!заказ psst 5"))[0])
    assert not club.all_with(ally.private, "psst")


async def test_someone_in_two_games_is_asked_which_an_order_is_for(open_club):
    club = await open_club(people=5)
    await first_night(club)
    friday = club.table.id
    club.group = club.owner.create_group("Saturday", club.people[1:])
    await club.begin("cattani", pace="daily")
    (question,) = await club.whisper(club.owner, "!заказ Bo 7")
    await club.press(club.owner, question, "Friday")

    assert club.app.runtime.tables.get(friday).state.player(1).wallet == 93
    assert club.game.player(1).wallet == 100


@pytest.mark.parametrize(
    ("typed", "seats", "rest"),
    [
        ("2 good night", [2], "good night"),
        ("ann", [1], ""),
        ("ANN  lee, good night", [2], "good night"),
        ("Agent 47 50", [3], "50"),
        ("семен 50", [4, 5], "50"),
        ("Maximilian Alexander Featherstone good night", [6], "good night"),
        ("An", [], "An"),
        ("7", [], "7"),
    ],
)
def test_a_player_is_named_by_number_by_name_or_by_its_first_words(typed, seats, rest):
    names = ["Ann", "Ann Lee", "Agent 47", "Семён Первый", "Семен Второй", "Maximilian Alexander Fe…"]
    assert find_players(typed, names) == (seats, rest)


@pytest.mark.parametrize("pack", ["cattani", "classic"])
async def test_reg_is_answered_in_every_state(club, pack):
    ann, bo, *others, late = club.people

    async def is_denied(person, line, key, chat=None):
        return text(key).is_in((await club.say(person, line, chat))[-1])

    for person in (bo, late):
        await club.whisper(person, "/start")
    assert await is_denied(bo, "!reg", "denied-typed-no-lobby")
    assert await is_denied(bo, "!reg", "denied-typed-in-group", bo.private)
    await club.open_lobby(pack, [ann, *others])
    for line, is_seated in [("!REG", True), ("!unreg", False), ("!start", True)]:
        await club.say(bo, line)
        assert bool(club.seat(bo)) is is_seated
    assert await is_denied(bo, "!reg", "denied-already-seated")
    await club.say(ann, "/begin")
    if pack == "cattani":
        assert await is_denied(late, "!reg", "denied-already-begun")
        assert await is_denied(bo, "!unreg", "denied-typed-leave")


async def test_the_shooters_ally_sees_his_pick(open_club):
    club = await open_club(people=8)
    await first_night(club)
    (shooter, ally), victim = club.with_role("mafioso"), club.the("citizen")
    await club.whisper(shooter, f"!{club.seat(victim)}")
    await club.flush()
    assert club.all_with(ally.private, text("panel-pick", player=club.player(shooter)))
    assert not club.all_with(victim.private, text("panel-pick", player=club.player(shooter)))
