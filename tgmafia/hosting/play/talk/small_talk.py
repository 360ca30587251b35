"""Answers to a person's words that are no statement: a greeting, a denial, "whom do you suspect?", "why Bolt?"."""

from tgmafia.engine import Seat, Statement, Topic, ballot_orders, topics
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play.recall import Recall, lot_for
from tgmafia.hosting.play.talk.floor import speakers
from tgmafia.hosting.play.talk.script import Script
from tgmafia.hosting.tables.change import Change
from tgmafia.players import Line, chief_suspect, reason_for, speaker_view
from tgmafia.texts.hearing import Remark, SmallTalk


async def answer(change: Change, person: Seat, heard: SmallTalk) -> bool:
    """Whether anyone has."""
    script = Script(change)
    lot = lot_for(change, "small talk", script.lines_so_far)
    able = speakers(change, lot)
    if not able:
        return False
    able = [heard.addressee] if heard.addressee and heard.addressee in able else able
    if heard.remark is not Remark.CONSULTING:
        script.add(able[0], f"voice-any-{heard.remark}", other=person)
    elif line := _opinion(change, await Recall.of(change), able, heard.about):
        script.state(line)
    else:
        return False
    change.post(GROUP, script.finish())
    return True


def _opinion(change: Change, recall: Recall, able: list[Seat], about: Seat | None) -> Line | None:
    """Whoever has spoken or voted against that player explains himself. Otherwise the first names his own suspect."""
    table, pack, game = change.table, change.pack, change.game
    today = (entry.given for entry in recall.entries if entry.round == game.round)
    said = [each for each in today if isinstance(each, Statement) and each.topic in (Topic.SUSPECT, Topic.VOTE)]
    against = {(each.seat, each.target) for each in said}
    votes = {(vote.seat, vote.target) for vote in ballot_orders(pack, game) if vote.targets}
    accuser = next((seat for seat in able if about in game.seats_of() and (seat, about) in against | votes), None)
    speaker = accuser or able[0]
    view = speaker_view(pack, game, speaker, recall.history, table.humans, table.level)
    if view is None or Topic.SUSPECT not in topics(pack, game, speaker):
        return None
    if not (target := about if accuser else chief_suspect(view, lot_for(change, "suspect", speaker))):
        return None
    line = Line(Statement(speaker, Topic.SUSPECT, target), reason_for(view, target))
    if (speaker, target) not in against:
        change.apply(line.statement)
    return line
