import pytest

from tests.features.silence.quiet import by_day_with_one_out, is_deleted


@pytest.fixture
async def forum(open_club):
    return await open_club(kind="forum")


async def test_a_flood_of_onlookers_is_deleted_in_batches_with_one_look_at_the_admins(open_club):
    club = await open_club(kind="forum", people=12)
    await club.configure(silence_onlookers=True)
    await club.begin(players=club.people[:4])
    before = len(club.server.calls)
    said = [person.say(club.group, f"Line {line}") for line in range(6) for person in club.people[4:]]
    await club.settle()
    methods = [call.method for call in club.server.calls[before:] if call.method != "getUpdates"]
    assert all(message.deleted for message in said)
    assert set(methods) == {"deleteMessages", "getChatAdministrators"}
    assert methods.count("getChatAdministrators") == 1
    assert len(methods) < len(said) / 3


async def test_a_message_too_old_to_delete_spares_no_other_even_across_a_restart(forum):
    dead = await by_day_with_one_out(forum)
    forum.server.faults.add("flood", "deleteMessages", retry_after=600)
    said = [dead.say(forum.group, f"Line {line}") for line in range(16)]
    said[5].date -= 49 * 3600
    await forum.server.until(lambda: forum.server.calls_to("deleteMessages") and not forum.server.updates.pending)
    await forum.restart()
    assert [message for message in said if not message.deleted] == [said[5]]
    assert len(forum.server.calls_to("deleteMessages")) <= 10


async def test_an_edit_by_the_dead_is_deleted_and_one_by_the_living_is_not(forum):
    earlier = {person: person.say(forum.group, "Hello") for person in forum.people}
    dead = await by_day_with_one_out(forum)
    command = dead.say(forum.group, "/players")
    await forum.settle()
    assert not command.deleted
    dead.edit(command, "/rules")
    for person, message in earlier.items():
        person.edit(message, "Bo is the Don")
    await forum.settle()
    assert command.deleted
    assert [person for person, message in earlier.items() if message.deleted] == [dead]


async def test_only_our_own_commands_stay_and_only_bare(open_club):
    club = await open_club(kind="forum", time_scale=0.2)
    await club.configure(phase_seconds={"classic": {"discussion": 900, "night": 900}})
    club.topic = club.owner.moderate(club.group).create_topic("Mafia")
    dead, bot = await by_day_with_one_out(club), club.app.runtime.username
    bare = ["/players", f"/players@{bot}", "/game"]
    hints = ["/QuinIsTheDon", "/quin", "/players 3", "/plaYers", "/players@quin_bot", "/players\nQuin", "/extend Quin"]
    # This one is refused, too.
    hints.append("/stopGame")
    assert [line for line in (*bare, *hints) if await is_deleted(club, dead, line)] == hints
    assert await is_deleted(club, dead, "/players", reply_to=club.owner.say(club.group, "Not I", topic=club.topic))


@pytest.mark.parametrize(
    "extra",
    [
        {"entities": [{"type": "text_link", "offset": 0, "length": 8, "url": "https://t.me/quin"}]},
        {"link_preview_options": {"url": "https://t.me/quin"}},
        {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Quin"}},
        {"external_reply": {"origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Quin"}}},
        {"text": None, "caption": "/players", "photo": [{"file_id": "quin"}]},
    ],
    ids=lambda extra: list(extra)[-1],
)
async def test_nothing_may_be_attached_to_a_command(forum, monkeypatch, extra):
    dead, publish = await by_day_with_one_out(forum), forum.server.updates.publish

    def attach(kind, event, *rest):
        publish(kind, {name: value for name, value in (event | extra).items() if value is not None}, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(forum.server.updates, "publish", attach)
        said = dead.say(forum.group, "/players")
    await forum.settle()
    assert said.deleted


async def test_the_bot_does_not_repeat_a_hint_by_answering_it(forum):
    dead = await by_day_with_one_out(forum)
    assert await forum.say(dead, "/rules don") == []
    assert await forum.say(dead, "/stats", reply_to=forum.owner.say(forum.group, "Not I")) == []
    assert await forum.say(dead, "/stats")


async def test_a_silenced_admin_cannot_hint_by_a_command_either(club):
    await club.begin()
    assert await is_deleted(club, club.owner, "/QuinIsTheDon")
    assert await is_deleted(club, club.owner, "/players Quin")
    assert not await is_deleted(club, club.owner, "/modlog please")
