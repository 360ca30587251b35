"""Games of `open` over HTTP."""

import pytest

from tests.bot.texts import text
from tests.features.postgame.test_after_the_game import replay, stop
from tgmafia.pictures import RoleCard
from tgmafia.pictures.cards import draw_card


async def test_a_believer_sees_only_the_role_that_he_believes_in(open_club):
    club = await open_club(people=5)
    await club.begin("dethy")
    believer, pack = club.the("insane_cop"), club.table.pack_in(club.app.runtime.packs)
    await club.tap(believer, club.label(club.the("goon")))
    await club.skip()
    await club.whisper(believer, "/role")
    await club.flush()

    assert club.all_with(believer.private, text("side-town", of="open"))
    assert club.all_with(believer.private, text("role-cop", of="open"))
    assert club.all_with(believer.private, text("role-insane_cop", of="open")) == []
    assert believer.private.media[0].file.data == draw_card(RoleCard.of(pack, "en", "cop", "town"))


@pytest.mark.parametrize(("setup", "is_checked"), [("c9", True), ("chaos", False)])
async def test_the_game_file_checks_the_draw_unless_wildcards_filled_it(open_club, setup, is_checked):
    club = await open_club(people=1)
    await club.begin(setup, computers=6)
    game_id = club.table.id
    await club.skip()
    await stop(club)

    file, _ = await replay(club, game_id)

    assert file.deal_confirmed is is_checked
