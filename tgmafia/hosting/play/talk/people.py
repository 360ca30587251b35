"""What a person says to the table."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tgmafia.engine import LAST_WORDS, Give, Pack, Refusal, Seat, Statement, Text, Topic, topics
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.items import Rank
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play.talk.cast import listener_at
from tgmafia.hosting.play.talk.floor import Floor, call_round
from tgmafia.hosting.play.talk.script import Script
from tgmafia.hosting.table import Table
from tgmafia.hosting.tables.change import Change
from tgmafia.hosting.timing import activity
from tgmafia.texts.hearing import as_meant

MOST_STATEMENTS = 12
"""By one person in one phase."""


def say(change: Change, said: Statement, *, is_shown: bool) -> None:
    """`is_shown` if the table can already read it."""
    floor = change.table.attachment(Floor)
    own = [each for each in floor.by_people if each.seat == said.seat]
    if change.table.paused:
        raise Denied("denied-paused")
    if len(own) >= MOST_STATEMENTS:
        raise Denied("denied-said-enough")
    if said in own[-1:]:
        raise Denied("denied-said-already")
    if said.target and said.topic is not Topic.REPORT and said.target not in change.game.seats_of():
        raise Denied("denied-said-of-the-fallen", name=change.table.occupant(said.target).name)
    change.apply(said)
    unshown = floor.unshown if is_shown else (*floor.unshown, said)
    answering = {said.seat} if said.topic is Topic.CLAIM else set()
    questioned = {said.target} if said.topic is Topic.ASK and said.target else set()
    asked = (floor.asked - answering) | questioned
    change.table.attach(replace(floor, by_people=(*floor.by_people, said), unshown=unshown, asked=asked))
    activity.note_activity(change, said.seat, in_the_open=True)
    call_round(change)


def statements_in(
    table: Table, pack: Pack[Any], text: str, seat: Seat, addressee: Seat | None = None
) -> list[Statement]:
    is_asked = seat in table.attachment(Floor).asked
    return listener_at(table, pack).hear(text, seat, addressee, is_asked=is_asked, is_alone=table.is_solo)


def take_heard(change: Change, heard: Sequence[Statement], *, explains: bool = False) -> bool:
    """The statements found in one line of his. Whether any was taken; if none, `explains` raises the reason."""
    steps, refusals = len(change.steps), list[Exception]()
    for seat in {said.seat for said in heard}:
        earlier = [said for said in change.table.attachment(Floor).by_people if said.seat == seat]
        for said in as_meant(change.pack, heard, topics(change.pack, change.game, seat), earlier):
            try:
                say(change, said, is_shown=True)
            except (Denied, Refusal) as refusal:
                refusals.append(refusal)
    if explains and refusals and len(change.steps) == steps:
        raise refusals[0]
    return len(change.steps) > steps


async def hear_last_words(change: Change) -> None:
    """An observer."""
    table = change.table
    if not (table.is_running and table.has_computers):
        return
    for given, _ in list(change.steps):
        if isinstance(given, Give) and given.action == LAST_WORDS and given.seat in table.humans:
            text = " ".join(arg.value for arg in given.args if isinstance(arg, Text))
            take_heard(change, statements_in(table, change.pack, text, given.seat))


def show_the_unshown(change: Change) -> None:
    """The phase is closing before the next round."""
    script = Script(change)
    for said in change.table.attachment(Floor).unshown:
        script.quote(said)
    if script.phrases:
        change.post(GROUP, script.finish(), rank=Rank.ESSENTIAL)
