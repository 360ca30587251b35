from tests.bot.texts import text


async def test_a_computer_ally_picks_whom_he_is_told_and_keeps_to_it(club, seat_roles):
    seat_roles("mafioso don detective doctor citizen citizen citizen")
    await club.begin("classic", [club.owner], computers=6)
    for words, answer in [
        ("hello there", text("voice-ally-puzzled")),
        ("kill ada", text("voice-ally-cannot", target="Ada")),
        ("давай 6", text("voice-ally-agrees", target="Echo")),
    ]:
        await club.whisper(club.owner, words)
        assert club.last(club.owner.private, "🤖 Ada: " + answer)
    await club.wait(21)
    assert [(order.action, order.args) for order in club.game.orders_of(2)] == [("kill", (6,))]
    assert not club.all_with(club.group, "🤖 Ada: ")
