"""Leaving the game, and those who follow."""

from collections.abc import Collection

from rulepacks.open.identity import show_role
from rulepacks.open.terms import DISCUSSION, NIGHT, SHOW_ROLES, VOTE, Draft
from tgmafia.engine import Seat, last_words_action, next_speakers

LAST_WORDS = last_words_action((DISCUSSION, VOTE, NIGHT), lambda game: game.memory.just_died)


def note_who_died(draft: Draft) -> None:
    """Last words have until the next vote or night closes."""
    time_is_up = draft.game.phase in (VOTE, NIGHT)
    draft.remember(just_died=next_speakers(draft, draft.memory.just_died, time_is_up=time_is_up))


def leave(draft: Draft, seat: Seat, cause: str) -> None:
    draft.put_out(seat)
    draft.remember(last_loss=draft.game.round)
    if SHOW_ROLES.of(draft.game) and seat not in draft.memory.faceless:
        draft.announce("out", wording=cause, player=seat, role=show_role(draft, seat))
    else:
        draft.announce("out", wording="-".join((cause, "hidden")), player=seat)


def die(draft: Draft, seat: Seat, cause: str) -> None:
    leave(draft, seat, cause)
    draft.tell(seat, "you_died", wording=cause)


def die_by_day(draft: Draft, seats: Collection[Seat], cause: str) -> None:
    following = followers(draft, seats)
    for seat in sorted(seats):
        die(draft, seat, cause)
    for seat in sorted(following):
        die(draft, seat, "followed")


def followers(draft: Draft, dying: Collection[Seat]) -> list[Seat]:
    """Those who die because these do, all down the chain."""
    game, memory = draft.game, draft.memory
    ties = [(pair, "lover") for pair in memory.lovers] + [(pair, "mark") for pair in memory.today.marks]
    chain = sorted(dying)
    for seat in chain:
        for (first, second), tie in ties:
            player = game.player(second)
            if first == seat and second not in chain and player.alive and not player.removed:
                chain.append(second)
                draft.explain("followed", wording=tie, player=second, by=first)
    return chain[len(dying) :]
