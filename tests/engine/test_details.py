"""Values of a fact that are worded, but not listed."""

import msgspec

from tgmafia.engine import Detail, Draft, Fact, Game, Player
from tgmafia.referee.reports import fact_words

GAME = Game("seed", {}, (Player(1, "ann", "cat", "town"), Player(2, "bob", "cat", "town")), None)


def facts():
    draft = Draft(GAME)
    draft.announce("seen", player=1, near=Detail(2))
    draft.tell(1, "seen", player=1, near=Detail((1, 2)))
    return draft.done().facts


def test_the_referee_does_not_list_a_detail():
    assert [fact_words(GAME, fact) for fact in facts()] == [["seen", "ann"], ["seen", "ann"]]


def test_a_stored_fact_keeps_its_details():
    stored = msgspec.json.decode(msgspec.json.encode(facts()), type=tuple[Fact, ...])
    assert [fact.details for fact in stored] == [{"near": 2}, {"near": (1, 2)}]
