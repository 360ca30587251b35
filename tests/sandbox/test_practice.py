"""The sandbox's games have computer players, and count all the same."""

from tgmafia.sandbox.launch import running_sandbox, settle
from tgmafia.settings import Settings


async def test_a_game_with_computer_players_counts_in_the_sandbox(quick_sessions):
    async with running_sandbox(Settings()) as sandbox:
        server, tables = sandbox.server, sandbox.app.runtime.tables
        ann = server.add_person("Ann")
        group = ann.create_group("Friday")
        for command in ("/newgame cattani", None, "/addbot 5", "/begin"):
            ann.say(group, command) if command else ann.start_bot(f"j{tables.at(group.id, None).id}")
            await settle(server, sandbox.app)

        table = tables.at(group.id, None)
        assert table.is_running
        assert table.practice
        assert table.counts
