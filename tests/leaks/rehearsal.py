"""Twin games over HTTP. The engine rehearses them first, which says how long each observer must stay in the dark."""

from contextlib import suppress
from dataclasses import dataclass, field
from unittest.mock import patch

from tests.leaks.rulebooks import rulebook_of
from tests.leaks.wiretap import Wiretap
from tgmafia.engine import ClosePhase, Lot, Refusal, Seating, Text, forms, start, step
from tgmafia.players import random_order
from tgmafia.testing.leaks import Examiner
from tgmafia.testing.observers import GROUP
from tgmafia.testing.twins import Beat, some_twins


@dataclass
class Findings:
    leaks: list = field(default_factory=list)
    """Each is an observer, what differs for him, and the details."""
    blind: set = field(default_factory=set)
    """(kind of twin, observer) for those who were compared across a close that came after the difference."""


async def play_twins(open_club, pack, size, seed, *, options=None, phases, kinds=("swap", "order")):
    async def begin():
        club = await open_club(people=size, seed=seed, packs={pack.id: pack}, default_pack=pack.id)
        await club.configure(options={pack.id: options or {}}, silence_onlookers=True)
        await club.begin(pack.id)
        return Wiretap(club, pack)

    first = await begin()
    original = _script(pack, first.club.game, phases)
    examiner = Examiner(pack, original, rulebook_of(pack))
    candidates = dict(zip(("swap", "order"), some_twins(pack, original, 10, Lot("twins", seed)), strict=True))
    await first.play(original)

    findings = Findings()
    for kind in kinds:
        twin, rehearsal = max(((each, examiner.compare(each)) for each in candidates[kind]), key=_darkness)
        findings.leaks += [(observer, "in the engine", leak) for observer, leak in rehearsal.leaks.items()]
        beats = rehearsal.beats[: rehearsal.blind_until[GROUP]]
        with _dealing(beats[0].step.game):
            second = await begin()
        await second.play(beats)
        for observer, notes in second.received.items():
            for place in (place for place in notes if place < rehearsal.blind_until[observer]):
                one, other = first.received[observer].get(place, {}), notes[place]
                findings.leaks += [
                    (observer, what, twin.difference, one.get(what), other[what])
                    for what in other
                    if one.get(what) != other[what]
                ]
                if place > twin.first and isinstance(beats[place].given, ClosePhase):
                    findings.blind.add((kind, observer))
    return findings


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
    for _ in range(phases):
        for seat in lot.shuffled(dealt.seats):
            game = beats[-1].step.game
            offered = forms(pack, game, seat, asides=lot.chance(0.15) and not pack.phase(game.phase).roll_call)
            if not offered or pack.is_settled(game):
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
