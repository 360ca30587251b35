"""What can be learned at night, and what hides or bends it: O12 and O17."""

from collections.abc import Callable

from rulepacks.open.identity import family
from rulepacks.open.night import Ability, Move, Night
from rulepacks.open.parts.attacks import AMBUSH, SHOOT
from rulepacks.open.parts.daylight import FIRE
from rulepacks.open.terms import MAFIA, SIDES, TOWN, design_of, trait
from tgmafia.engine import Flag, Intent, OneOf, Seat

FRAME = Ability("frame", Intent.HINDER)
COVER = Ability("cover", Intent.HELP)

SEEMS = OneOf("seems", "", SIDES)
SANITY = OneOf("sanity", "", ("inverted", "guilty", "innocent"))
UNSEEN = Flag("unseen", default=False)


def _seeming(night: Night, seat: Seat) -> str:
    is_framed, is_covered = bool(night.senders(seat, FRAME)), bool(night.senders(seat, COVER))
    if is_framed != is_covered:
        return MAFIA if is_framed else TOWN
    return trait(night.game, seat, SEEMS) or night.game.player(seat).side


def _seen_moves(night: Night) -> list[Move]:
    return [move for move in night.working() if not (move.ability.is_attack and trait(night.game, move.seat, UNSEEN))]


def _check(night: Night, move: Move) -> None:
    side = _seeming(night, move.target)
    bent = {"guilty": MAFIA, "innocent": TOWN, "inverted": MAFIA if side == TOWN else TOWN}
    night.tell(move.seat, "side", player=move.named[0], side=bent.get(trait(night.game, move.seat, SANITY), side))


def _compare(night: Night, move: Move) -> None:
    first, second = move.visits
    is_same = _seeming(night, first) == _seeming(night, second)
    night.tell(move.seat, "same", first=first, second=second, answer=_word(is_same))


def _identify(night: Night, move: Move) -> None:
    night.tell(move.seat, "role", player=move.named[0], role=night.game.player(move.target).role)


def _track(night: Night, move: Move) -> None:
    hosts = {seat for seen in _seen_moves(night) if seen.seat == move.target for seat in seen.visits}
    night.tell(move.seat, "went", player=move.named[0], hosts=tuple(sorted(hosts)))


def _watch(night: Night, move: Move) -> None:
    guests = {seen.seat for seen in _seen_moves(night) if move.target in seen.visits} - {move.seat}
    night.tell(move.seat, "visitors", player=move.named[0], visitors=tuple(sorted(guests)))


def _listen(night: Night, move: Move) -> None:
    others = [seen for seen in _seen_moves(night) if seen.seat != move.seat]
    is_astir = any(move.target in seen.visits or (seen.seat == move.target and seen.visits) for seen in others)
    night.tell(move.seat, "stirred", player=move.named[0], answer=_word(is_astir))


def _frisk(night: Night, move: Move) -> None:
    design = design_of(night.game, move.target)
    has_gun = SHOOT.id in design.abilities or FIRE.id in design.abilities or AMBUSH.id in design.traits
    night.tell(move.seat, "armed", player=move.named[0], answer=_word(has_gun or move.target in family(night.game)))


def _sense(night: Night, move: Move) -> None:
    has_ability = bool(design_of(night.game, move.target).abilities)
    night.tell(move.seat, "gifted", player=move.named[0], answer=_word(has_ability))


def _word(answer: bool) -> str:
    return "yes" if answer else "no"


def _question(name: str, answer: Callable[[Night, Move], None], targets: int = 1) -> Ability:
    return Ability(name, Intent.INVESTIGATE, answer, targets, is_question=True)


CHECK = _question("check", _check)
COMPARE = _question("compare", _compare, targets=2)
IDENTIFY = _question("identify", _identify)
TRACK = _question("track", _track)
WATCH = _question("watch", _watch)
LISTEN = _question("listen", _listen)
FRISK = _question("frisk", _frisk)
SENSE = _question("sense", _sense)
