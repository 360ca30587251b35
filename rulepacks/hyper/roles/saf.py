"""Saf, a leader: he finds recruiters and recruits, and strikes one player from the final count."""

from rulepacks.hyper import killing
from rulepacks.hyper.characters import BLOCKS, REDIRECTS, Character, Move, Trait, a_player, never
from rulepacks.hyper.day import Day
from rulepacks.hyper.memory import Game, grant_last_move, has_last_move, seat_of
from rulepacks.hyper.night import Night
from rulepacks.hyper.recruitment import RECRUIT
from rulepacks.hyper.roles import fox, reddi
from rulepacks.hyper.terms import CULT, ELUSIVE, INFO, MAFIA, MINUS, NO, SAF, TOWN, URANIUM, YES, yes_or_no
from tgmafia.engine import Intent

BALANCE = Trait(SAF, "balance")
PROTECTION = Trait(SAF, "protection")
LAST_MARK = Trait(SAF, "last_mark", unbannable=True)
SURE_MARK = Trait(SAF, "sure_mark")

TALK = Move("talk", INFO, 8, a_player(), answers=(YES, NO), intent=Intent.INVESTIGATE)
MARK = Move(
    "mark", MINUS, 6, a_player(oneself=never), after_death=lambda game: has_last_move(game, SAF), intent=Intent.HINDER
)


def _immunities(game: Game, move: Move) -> tuple[str, ...]:
    return (BLOCKS, REDIRECTS) if move is MARK and SURE_MARK.holds(game) else ()


ROLE = Character(SAF, (TOWN,), (TALK, MARK), (BALANCE, PROTECTION, LAST_MARK, SURE_MARK), immunities=_immunities)


def mark(night: Night) -> None:
    for deed in night.carry_out(MARK.id):
        night.draft.remember(marked=deed.target)
        reddi.learn_mark(night, deed.target)


def talk(night: Night) -> None:
    game = night.game
    for deed in night.carry_out(TALK.id):
        # Day 0's recruits and his own were won by other actions.
        found = game.player(deed.target).role in (URANIUM, ELUSIVE) or game.memory.recruits.get(deed.target) == RECRUIT
        deed.answer = (yes_or_no(found != fox.fools(night, deed)),)


def survive_mafia(night: Night) -> None:
    """T2. It stops one kill, so with a second it would be of no use."""
    saf = seat_of(night.game, SAF)
    if saf in night.attacks and PROTECTION.holds(night.game) and saf not in night.game.memory.unprotected:
        killers_sides = [night.dusk.player(deed.seat).side for deed in night.attacks[saf]]
        if killers_sides == [MAFIA]:
            killing.save(night, saf, "trait")
            killing.use_protection(night.draft, saf)


def learn_balance(night: Night) -> None:
    """T1."""
    saf = seat_of(night.game, SAF)
    if saf and BALANCE.holds(night.game) and any(deed.is_answered for deed in night.deeds_of(saf)):
        town, cult = (sum(map(night.is_staying, night.game.seats_of(side=side))) for side in (TOWN, CULT))
        night.draft.tell(saf, "balance", balance="even" if town == cult else TOWN if town > cult else CULT)


def linger(night: Night) -> None:
    """T3."""
    if seat_of(night.game, SAF) in night.attacks:
        grant_last_move(night.draft, SAF)


def linger_after_blast(day: Day) -> None:
    if seat_of(day.game, SAF) in day.blasted:
        grant_last_move(day.draft, SAF)
