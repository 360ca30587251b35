"""The messages of a round, and 30 players under Telegram's limits: python -m benchmarks.messages"""

import asyncio
import time
from http import HTTPStatus
from itertools import count

from benchmarks.evening import Evening, Round
from benchmarks.report import Figure, main
from benchmarks.rig import PATIENCE, Rig, open_rig
from benchmarks.seeding import PACK, Party, gather
from tgmafia.packs import require_pack
from tgmafia.sandbox.botapi import Limits
from tgmafia.texts import Words


async def run(tables: int = 4, small: int = 10, large: int = 30, speed: float = 3.5) -> list[Figure]:
    """The games are sped up and the limits are not, so they press on the limits harder than real games do."""
    async with open_rig(Limits()) as counting, open_rig(Limits()) as crowded:
        rounds, _ = await asyncio.gather(_play(counting, tables, small, speed), _play(crowded, 1, large, speed * 1.2))
    calls = crowded.server.calls
    refused = sum(call.status == HTTPStatus.TOO_MANY_REQUESTS for call in (*calls, *counting.server.calls))
    return [
        Figure(f"{small} players: group messages and edits in a round", max(each.group for each in rounds), goal=12),
        Figure("  private ones for each player", max(each.private for each in rounds[::2]) / small, goal=2.5),
        Figure("  and if all with no move press Skip", max(each.private for each in rounds[1::2]) / small, goal=2.5),
        Figure("  running tallies on a ballot, at least", min(min(each.tallies, default=0) for each in rounds)),
        Figure(f"{large} players: messages and edits", sum(call.method.startswith(("send", "edit")) for call in calls)),
        Figure("Calls answered with 429", refused, goal=0),
    ]


async def _play(rig: Rig, tables: int, players: int, speed: float) -> list[Round]:
    async def play(seed: int) -> Round:
        # One after another, so that no game's role cards keep another's night waiting.
        await asyncio.sleep(seed * 6 / speed)
        party = gather(rig.server, players)
        await _begin(rig, party)
        seconds, began = count(1), time.time()

        async def wait() -> None:
            await asyncio.sleep(began + next(seconds) / speed - time.time())

        return await Evening(rig.server, party, wait, seed, skipping=seed % 2 == 1).play_round()

    async with rig.tgmafia(time_scale=1 / speed):
        return await asyncio.gather(*map(play, range(tables)))


async def _begin(rig: Rig, party: Party) -> None:
    host, group, until = party.people[0], party.group, rig.server.until
    words = Words("en", require_pack(PACK))
    join = words.plain("button-join")
    host.say(group, f"/newgame {PACK}")
    lobby = await until(lambda: host.find(group, button=join), within=PATIENCE)
    for person in party.people:
        person.follow(lobby, join)
    await until(lambda: all(person.find(person.private) for person in party.people), within=PATIENCE)
    host.say(group, "/begin")
    await until(lambda: host.find(group, words.plain("phase-night", round=1)), within=PATIENCE)


if __name__ == "__main__":
    main(run())
