import logging
import re

from tests.bot.playing import play_to_the_end
from tests.cli.tools import break_game
from tgmafia.hosting.play import pauses
from tgmafia.texts import Narrator


async def test_the_default_log_of_a_troubled_game_names_it_and_holds_no_token_role_or_chat_text(open_club, caplog):
    club = await open_club(people=["Zebedee", "Yolanda", "Xavier", "Wilhelmina", "Vladlen"], title="Quokkas")
    await club.begin()
    table, narrator = club.table, Narrator(club.app.runtime.packs["classic"], "en")
    mafioso = club.person_in(table.game.seats_of(side="mafia")[0])
    roles = {player.role for player in table.game.players}

    club.server.faults.add("lost_reply", "sendMessage")
    await club.whisper(mafioso, "aubergine at midnight")
    await club.say(club.owner, "/rules aubergine")
    sender = {"id": club.owner.id, "type": "private"}
    club.server.updates.inject({"message": {"chat": sender, "text": "an undecodable aubergine"}})
    await break_game(club)
    async with club.app.runtime.tables.change(table.id) as change:
        pauses.resume(change, "Zebedee")
    mafioso.block_bot()
    await club.skip()
    mafioso.unblock_bot()
    await play_to_the_end(club)

    # The command line shows our own log from INFO up, and the libraries' from WARNING.
    shown = [r for r in caplog.records if r.levelno >= (logging.INFO if r.name[:7] == "tgmafia" else logging.WARNING)]
    log = "\n".join(map(logging.Formatter().format, shown))
    assert table.id in log
    secrets = [club.server.token.partition(":")[2], table.game.seed, "aubergine", "Quokkas", "Traceback", "seat 3"]
    secrets += [*table.names, *roles, *map(narrator.role, roles)]
    assert [secret for secret in secrets if re.search(rf"(?<![a-z_]){re.escape(secret.lower())}", log.lower())] == []
