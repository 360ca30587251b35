"""What can be learned at night, and what hides or bends it: O12 and O17."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulepacks.open.hints import KILLERS, Dawn, Designs, Hinting, Reading, alibi
from rulepacks.open.identity import family
from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.parts.attacks import AMBUSH, SHOOT
from rulepacks.open.parts.daylight import FIRE
from rulepacks.open.terms import MAFIA, SIDES, TOWN, design_of, trait
from tgmafia.engine import Clue, Fact, Flag, Intent, OneOf, Role, Seat

FRAME = Ability("frame", Intent.HINDER, false_result=MAFIA)
COVER = Ability("cover", Intent.HELP, false_result=TOWN)


class _Seems(OneOf, Hinting):
    def hint(self, role: Role, designs: Designs) -> Role:
        side = str(designs[role.id].traits[self.id])
        return role if side == role.side else replace(role, false_results=(*role.false_results, side))


class _Sanity(OneOf, Hinting):
    def hint(self, role: Role, designs: Designs) -> Role:
        sanity = str(designs[role.id].traits[self.id])
        sides = dict.fromkeys(_bent(side, sanity) for side in SIDES)
        return replace(role, false_results=(*role.false_results, *sides))


SEEMS = _Seems("seems", "", SIDES)
SANITY = _Sanity("sanity", "", ("inverted", "guilty", "innocent"))
UNSEEN = Flag("unseen", default=False)


def _seeming(night: Night, seat: Seat) -> str:
    is_framed, is_covered = bool(night.senders(seat, FRAME)), bool(night.senders(seat, COVER))
    if is_framed != is_covered:
        return MAFIA if is_framed else TOWN
    return trait(night.game, seat, SEEMS) or night.game.player(seat).side


def _seen_moves(night: Night) -> list[Move]:
    return [move for move in night.working() if not (move.ability.is_attack and trait(night.game, move.seat, UNSEEN))]


def _bent(side: str, sanity: str) -> str:
    return {"guilty": MAFIA, "innocent": TOWN, "inverted": MAFIA if side == TOWN else TOWN}.get(sanity, side)


def _check(night: Night, move: Move) -> None:
    side = _bent(_seeming(night, move.target), trait(night.game, move.seat, SANITY))
    night.tell(move.seat, "side", player=move.named[0], side=side)


def _compare(night: Night, move: Move) -> None:
    first, second = move.visits
    is_same = _seeming(night, first) == _seeming(night, second)
    night.tell(move.seat, "same", first=first, second=second, answer=_word(is_same))


def _read_comparison(answer: Fact, dawn: Dawn) -> Iterator[Clue]:
    """Most players are townsmen, so two who are alike most likely are."""
    match answer.values:
        case {"first": int(first), "second": int(second), "answer": word}:
            sides, sure = ((TOWN,), 0.7) if word == "yes" else (KILLERS, 0.35)
            yield from (Clue(seat, sides, certainty=sure) for seat in (first, second))


def _identify(night: Night, move: Move) -> None:
    night.tell(move.seat, "role", player=move.named[0], role=night.game.player(move.target).role)


def _track(night: Night, move: Move) -> None:
    hosts = {seat for seen in _seen_moves(night) if seen.seat == move.target for seat in seen.visits}
    night.tell(move.seat, "went", player=move.named[0], hosts=tuple(sorted(hosts)))


def _read_tracks(answer: Fact, dawn: Dawn) -> Iterator[Clue]:
    """Whoever visited a victim is likely his killer."""
    match answer.values:
        case {"player": int(player), "hosts": tuple(hosts)} if any(host in dawn.victims for host in hosts):
            yield Clue(player, KILLERS, certainty=0.9)
        case {"player": int(player), "hosts": ()} if dawn.victims:
            yield alibi(player)


def _watch(night: Night, move: Move) -> None:
    guests = {seen.seat for seen in _seen_moves(night) if move.target in seen.visits} - {move.seat}
    night.tell(move.seat, "visitors", player=move.named[0], visitors=tuple(sorted(guests)))


def _read_visitors(answer: Fact, dawn: Dawn) -> Iterator[Clue]:
    match answer.values:
        case {"player": player, "visitors": tuple(visitors)} if player in dawn.victims:
            sure = 0.9 if len(visitors) == 1 else 0.5
            yield from (Clue(seat, KILLERS, certainty=sure) for seat in visitors if isinstance(seat, int))


def _listen(night: Night, move: Move) -> None:
    others = [seen for seen in _seen_moves(night) if seen.seat != move.seat]
    is_astir = any(move.target in seen.visits or (seen.seat == move.target and seen.visits) for seen in others)
    night.tell(move.seat, "stirred", player=move.named[0], answer=_word(is_astir))


def _frisk(night: Night, move: Move) -> None:
    design = design_of(night.game, move.target)
    has_gun = SHOOT.id in design.abilities or FIRE.id in design.abilities or AMBUSH.id in design.traits
    night.tell(move.seat, "armed", player=move.named[0], answer=_word(has_gun or move.target in family(night.game)))


def _read_frisking(answer: Fact, dawn: Dawn) -> Iterator[Clue]:
    match answer.values:
        case {"player": int(player), "answer": word}:
            yield Clue(player, (MAFIA,) if word == "yes" else (TOWN,), certainty=0.8)


def _sense(night: Night, move: Move) -> None:
    has_ability = bool(design_of(night.game, move.target).abilities)
    night.tell(move.seat, "gifted", player=move.named[0], answer=_word(has_ability))


def _word(answer: bool) -> str:
    return "yes" if answer else "no"


def _question(
    name: str, answer: Callable[[Night, Move], None], reading: Reading | None = None, targets: int = 1
) -> Ability:
    return Ability(name, Intent.INVESTIGATE, answer, targets, is_question=True, reading=reading)


CHECK = _question("check", _check)
COMPARE = _question("compare", _compare, Reading("same", _read_comparison), targets=2)
IDENTIFY = _question("identify", _identify)
TRACK = _question("track", _track, Reading("went", _read_tracks))
WATCH = _question("watch", _watch, Reading("visitors", _read_visitors))
LISTEN = _question("listen", _listen)
FRISK = _question("frisk", _frisk, Reading("armed", _read_frisking))
SENSE = _question("sense", _sense)
