"""Twin games over HTTP. The engine rehearses them first, which says how long each observer must stay in the dark."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from tests.leaks.notes import ACROSS_THE_TABLE, Moment, differences_across_the_table, differences_for
from tests.leaks.rulebooks import rulebook_of
from tests.leaks.timed_club import UPLOAD, in_a_timed_club
from tests.leaks.wiretap import Wiretap, phase_seconds
from tgmafia.app import FEATURES
from tgmafia.engine import ClosePhase, Lot, Refusal, Seating, Text, forms, start, step
from tgmafia.players import random_order
from tgmafia.testing.leaks import Examiner
from tgmafia.testing.observers import GROUP
from tgmafia.testing.twins import Beat, some_twins, with_swapped_roles


class Leak(NamedTuple):
    observer: object
    what: str
    moment: Moment | None
    details: object


@dataclass
class Findings:
    leaks: list = field(default_factory=list)
    blind: set = field(default_factory=set)
    """(kind of twin, observer) for those who were compared across a close that came after the difference."""


def play_twins(pack, size, seed, *, options=None, phases, kinds=("swap", "order"), earlier_table=0, upload=UPLOAD):
    """After a game at an `earlier_table`, its roles' pictures go by id. One of those is swapped with a new role."""

    def play(script, dealing=nullcontext):
        async def act(club):
            lengths = {phase.id: phase_seconds(size) for phase in pack.phases}
            await club.configure(options={pack.id: options or {}}, phase_seconds={pack.id: lengths})
            await club.configure(silence_onlookers=True, mute_everyone=True)
            if earlier_table:
                uploaded.update(await _deal_and_stop(club, pack, earlier_table))
            await club.open_lobby(pack.id)
            since = club.clock.now()
            with dealing():
                await club.say(club.owner, "/begin")
            beats = script(club.game)
            return beats, await Wiretap(club, pack, since).play(beats)

        packs = {"packs": {pack.id: pack}, "default_pack": pack.id}
        return in_a_timed_club(act, features=FEATURES, people=size, seed=seed, upload=upload, **packs)

    uploaded = set()
    original, first = play(lambda dealt: _script(pack, dealt, phases))
    examiner = Examiner(pack, original, rulebook_of(pack))
    candidates = dict(zip(("swap", "order"), some_twins(pack, original, 10, Lot("twins", seed)), strict=True))
    if earlier_table:
        players = original[0].step.game.players
        pairs = [(a.seat, b.seat) for a in players for b in players if a.role in uploaded and b.role not in uploaded]
        candidates["swap"] = [with_swapped_roles(pack, original, *Lot("rare", seed).pick(pairs))]

    findings = Findings()
    for kind in kinds:
        twin, rehearsal = max(((each, examiner.compare(each)) for each in candidates[kind]), key=_darkness)
        findings.leaks += [Leak(observer, "in the engine", None, leak) for observer, leak in rehearsal.leaks.items()]
        beats = rehearsal.beats[: rehearsal.blind_until[GROUP]]
        _, second = play(lambda _, beats=beats: beats, partial(_dealing, beats[0].step.game))
        findings.leaks += _compare(first, second, rehearsal.blind_until, twin.difference)
        findings.blind |= {
            (kind, observer)
            for observer, until in rehearsal.blind_until.items()
            if any(isinstance(beat.given, ClosePhase) for beat in beats[twin.first + 1 : until])
        }
    return findings


def _compare(first, second, blind_until, difference):
    looks = {seat: first.looks[seat] + second.looks[seat] for seat in first.people}
    for place, moment in (key for key in second.notes if key in first.notes):
        notes = first.notes[place, moment], second.notes[place, moment]
        found = {each: differences_for(each, *notes) for each, until in blind_until.items() if place < until}
        is_opening = moment in (Moment.DEAL, Moment.DUSK, Moment.DAWN)
        found[ACROSS_THE_TABLE] = differences_across_the_table(*notes, {} if is_opening else looks)
        for observer, differences in found.items():
            yield from (Leak(observer, what, moment, (difference, place, *details)) for what, details in differences)


async def _deal_and_stop(club, pack, size):
    await club.begin(pack.id, club.people[:size])
    roles = {player.role for player in club.game.players}
    await club.tick(10)
    await club.say(club.owner, "/stopgame")
    await club.tick(70)
    return roles


def _darkness(candidate):
    """The twin that the rules keep hidden longest, from the most observers, leaves the most to compare."""
    twin, rehearsal = candidate
    spans = [rehearsal.beats[twin.first : place] for place in rehearsal.blind_until.values()]
    return sum(isinstance(beat.given, ClosePhase) for span in spans for beat in span), sum(map(len, spans))


def _dealing(game):
    """Has the bot deal this game's roles. The seed, its seal and the cast that the lobby shows all stay the same."""
    return patch("tgmafia.hosting.play.dealing.deal", lambda *_: [player.role for player in game.players])


def _script(pack, dealt, phases):
    """Random orders for a few phases, short of the game's end, which reveals all."""
    seating = [Seating(player.name, player.role, player.wallet, player.items) for player in dealt.players]
    beats, lot = [Beat(None, start(pack, dealt.seed, seating, dealt.options))], Lot("script", dealt.seed)
    # Some miss the first phase, and are reminded.
    idle = [seat for seat in dealt.seats if lot.chance(0.3) and not pack.phase(dealt.phase).roll_call]
    for number in range(phases):
        for seat in lot.shuffled(dealt.seats):
            game = beats[-1].step.game
            offered = forms(pack, game, seat, asides=lot.chance(0.15) and not pack.phase(game.phase).roll_call)
            if not offered or pack.is_settled(game) or (seat in idle and not number):
                continue
            order = random_order(lot.pick(offered), lot)
            # If everyone published a text under his role's name, every swap would show at once.
            if not any(isinstance(arg, Text) for arg in order.args) or lot.chance(0.3):
                with suppress(Refusal):
                    beats.append(Beat(order, step(pack, game, order)))
        closed = step(pack, beats[-1].step.game, ClosePhase())
        if closed.game.result:
            break
        beats.append(Beat(ClosePhase(), closed))
    return beats
