"""`tgmafia simulate PACK [--players N] [--setup ID_OR_FILE] --games K`"""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tgmafia.cli.language import chosen_language
from tgmafia.engine import Pack, Setup, SetupPack, set_up
from tgmafia.errors import StartupError
from tgmafia.packs import load_pack, pack_names
from tgmafia.referee import BrokenFile, read_setup_file
from tgmafia.referee.limits import MAX_SETUP_BYTES
from tgmafia.simulation import Plan, Tally, cores, play_many
from tgmafia.simulation.chart import draw_chart
from tgmafia.simulation.wording import outcome_name, percent
from tgmafia.texts import Words
from tgmafia.typed_text import fold


def main(arguments: Namespace) -> int:
    arguments.lang = chosen_language(arguments.lang)
    words = Words(arguments.lang)
    pack = load_pack(arguments.pack) or load_pack(fold(arguments.pack))
    if pack is None:
        raise StartupError(words.plain("simulate-unknown-pack", pack=arguments.pack, packs=", ".join(pack_names())))
    setup = None if arguments.setup is None else _setup(pack, arguments.setup, words)
    size = _size(pack, setup, arguments.players, words)
    pack, seed = set_up(pack, setup), arguments.seed.encode(errors="replace").decode()
    plan = Plan(pack.id, tuple(pack.cast(size, pack.default_options)), seed, setup=setup)
    began = time.perf_counter()
    games = play_many(plan, arguments.games, arguments.jobs or cores())
    # With `disable=None` the bar is drawn only on a terminal.
    tally = Tally(tqdm(games, total=arguments.games, unit="", leave=False, disable=None))
    seconds = time.perf_counter() - began
    if arguments.json:
        print(json.dumps(_as_json(plan, tally, seconds)))
    else:
        print(*_report(pack, arguments.lang, size, tally, seconds), sep="\n")
    if arguments.chart:
        try:
            Path(arguments.chart).write_text(draw_chart(pack, arguments.lang, {size: tally}), encoding="utf-8")
        except OSError as error:
            problem = error.strerror or ""
            raise StartupError(words.plain("simulate-unwritable", name=arguments.chart, problem=problem)) from error
    return 0


def _setup(pack: Pack[Any], name: str, words: Words) -> Setup:
    if not isinstance(pack, SetupPack):
        raise StartupError(words.plain("simulate-no-setups", pack=pack.id))
    if stock := pack.kit.setups.get(fold(name)):
        return stock
    try:
        with Path(name).open("rb") as source:
            return read_setup_file(pack, source.read(MAX_SETUP_BYTES + 1), words.language)
    except FileNotFoundError as error:
        setups = ", ".join(pack.kit.setups)
        raise StartupError(words.plain("simulate-unknown-setup", name=name, setups=setups)) from error
    except OSError as error:
        raise StartupError(words.plain("file-unreadable", name=name, problem=error.strerror or "")) from error
    except BrokenFile as error:
        raise StartupError(f"{name}, {error.describe(words)}") from error


def _size(pack: Pack[Any], setup: Setup | None, wanted: int | None, words: Words) -> int:
    """A setup that fits several tables is played at its smallest, unless another is wanted."""
    if setup:
        if wanted not in (None, *setup.sizes):
            raise StartupError(words.plain("simulate-setup-sizes", sizes=", ".join(map(str, setup.sizes))))
        return wanted or setup.sizes[0]
    if wanted is None:
        raise StartupError(words.plain("simulate-no-size"))
    if wanted not in pack.table_sizes:
        least, most = pack.table_sizes[0], pack.table_sizes[-1]
        raise StartupError(words.plain("simulate-bad-size", pack=pack.id, least=least, most=most))
    return wanted


def _as_json(plan: Plan, tally: Tally, seconds: float) -> dict[str, Any]:
    return {
        "pack": plan.pack,
        "players": len(plan.cast),
        "seed": plan.seed,
        "games": tally.games,
        "outcomes": tally.outcomes,
        "rates": {outcome: rate._asdict() for outcome, rate in tally.rates.items()},
        "rounds": tally.lengths._asdict(),
        "seconds": round(seconds, 3),
    }


def _report(pack: Pack[Any], language: str, size: int, tally: Tally, seconds: float) -> Iterator[str]:
    words = Words(language, pack)
    names = {outcome: outcome_name(pack, language, outcome) for outcome in tally.outcomes}
    width = max(map(len, names.values()))
    yield words.plain("simulate-heading", pack=words.plain("pack"), players=size, games=tally.games)
    yield ""
    for outcome, (share, low, high) in tally.rates.items():
        interval = f"({percent(low)}–{percent(high)}%)"
        yield f"  {names[outcome]:<{width}} {tally.outcomes[outcome]:>7} {percent(share):>4}%  {interval}"
    yield ""
    yield words.plain("simulate-intervals")
    yield words.plain("simulate-lengths", **tally.lengths._asdict() | {"mean": round(tally.lengths.mean, 1)})
    yield words.plain("simulate-speed", seconds=round(seconds, 1), speed=round(tally.games / seconds))
