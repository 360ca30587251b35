"""Shared places, and requests for a record or a ranking other than the usual one."""

from tests.bot.texts import text
from tgmafia.features.stats import queries
from tgmafia.features.stats.queries import Entrant, Skill
from tgmafia.storage import Transaction, regulars


async def record(club, *results):
    """A role, a win and a skill for each person in turn."""
    transaction = Transaction()
    for person, (role, has_won, mu) in zip(club.people, results, strict=False):
        entrant = Entrant(person.id, club.group.id, "classic")
        regulars.note(transaction, person.id, club.group.id, person.name, "Friday")
        queries.add_game(transaction, entrant, role, has_won=has_won)
        queries.adjust_skill(transaction, entrant, Skill(25, 8), Skill(mu, 8))
    await club.app.runtime.db.commit(transaction)


async def test_equals_share_a_place_and_a_medal_takes_a_win(club):
    await record(club, ("citizen", True, 27), ("citizen", True, 27.00001), ("don", False, 20))
    for page in ("wins", "rating"):
        (top,) = await club.say(club.owner, f"/top {page}")
        for place, name in (("🥇", "Ann"), ("🥇", "Bo"), ("3.", "Cy")):
            assert text("top-line", place=place, name=name).is_in(top)
    for person, place in zip(club.people, (1, 1, 3), strict=False):
        assert text("stats-rating", place=place).is_in((await club.say(person, "/stats"))[0])
    (top,) = await club.say(club.owner, "/top roles")
    assert [name in top.text for name in ("Ann", "Bo", "Cy")] == [True, True, False]


async def test_a_reply_asks_for_its_authors_record_and_wealth_is_explained(club):
    ann, bo = club.people[:2]
    await record(club, ("citizen", True, 27), ("don", False, 20))
    (stats,) = await club.say(ann, "/stats", reply_to=bo.say(club.group, "hi"))
    assert text("stats-title", name="Bo").is_in(stats)
    assert text("top-tally", wins=0, games=1).is_in(stats)
    assert text("stats-of-others").is_in((await club.say(ann, "/stats Bo"))[0])
    assert text("top-no-money").is_in((await club.say(ann, "/top wealth"))[0])
