from aiohttp import ClientSession
from prometheus_client.parser import text_string_to_metric_families

from tests.cli.tools import move_clock_until


async def get(club, path):
    async with ClientSession() as session, session.get(f"http://127.0.0.1:{club.app.metrics_port}{path}") as response:
        return response.status, await response.text()


async def figures(club):
    _, text = await get(club, "/metrics")
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join((sample.name, *sample.labels.values())): sample.value for sample in samples}


async def test_no_port_is_opened_unless_one_is_set(club):
    assert club.app.metrics_port is None
    assert club.app.runtime.settings.metrics_host == "127.0.0.1"


async def test_each_bot_reports_its_own_figures(open_club):
    busy, quiet = await open_club(people=4, metrics_port=0), await open_club(people=1, metrics_port=0)
    await busy.begin()

    seen = await figures(busy)
    assert (seen["tgmafia_games running"], seen["tgmafia_players"], seen["tgmafia_connected"]) == (1, 4, 1)
    assert seen["tgmafia_updates_total"] == busy.app.inbox.handled
    assert seen["tgmafia_letters_total delivered"] > 4
    assert seen["tgmafia_database_bytes"] > 0
    assert (await figures(quiet))["tgmafia_games running"] == 0


async def test_health_fails_while_updates_do_not_get_through(open_club):
    club = await open_club(people=1, metrics_port=0)
    assert await get(club, "/healthz") == (200, "ok\n")

    club.server.faults.add("server_error", "getUpdates", times=1000)
    club.owner.say(club.group, "/help")
    await move_clock_until(club.clock, lambda: not club.app.source.is_connected, step=0)
    assert await get(club, "/healthz") == (503, "updates do not get through\n")
