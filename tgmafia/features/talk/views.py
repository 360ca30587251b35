"""A round of talk as one message."""

from itertools import groupby

from tgmafia.engine import ballot_choices
from tgmafia.features.game import my_panel_button
from tgmafia.hosting.outbox.items import TalkMessage
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import bold, join, lines, paragraphs
from tgmafia.texts.voices import Speaker


async def talk_view(context: RenderContext, item: TalkMessage) -> Outgoing:
    table = context.table
    speaker = Speaker(
        context.pack, context.address.language, table.names, salt=str(table.group), theme=table.settings.theme
    )
    turns = (
        context.words(
            "talk-person" if seat in table.humans else "talk-computer",
            player=bold(context.narrator.mention(seat)),
            words=join(" ", (speaker.say(each.key, each.nth, each.said, each.other) for each in phrases)),
        )
        for seat, phrases in groupby(item.phrases, lambda phrase: phrase.seat)
    )
    heading = context.words("talk-among-allies") if item.among_allies else None
    # On a small phone a round pushes the group's ballot off the screen.
    hides_ballot = context.row.recipient == GROUP and table.is_running and ballot_choices(context.pack, context.game)
    rows = [[my_panel_button(context.words, "button-vote-here")]] if hides_ballot else []
    return Outgoing(lines(heading, paragraphs(*turns)), rows, secret=item.among_allies, silent=True)
