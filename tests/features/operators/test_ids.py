from tests.bot.texts import text


async def test_anyone_learns_his_id_and_the_chats_also_where_games_are_not_allowed(open_club):
    club = await open_club(allowed_chats=(-1,))
    ann, bo = club.people[:2]

    (in_group,) = await club.say(bo, "/id")
    (in_private,) = await club.whisper(bo, "/ID")
    (anonymous,) = await club.say(ann, "/id", anonymously=True)

    assert in_group.text.splitlines() == [text("id-user", id=str(bo.id)), text("id-chat", id=str(club.group.id))]
    assert text("id-user", id=str(bo.id)).is_in(in_private)
    assert anonymous.text.splitlines() == [text("id-anonymous"), text("id-chat", id=str(club.group.id))]
