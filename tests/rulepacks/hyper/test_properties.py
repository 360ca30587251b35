"""What holds in any game of random legal moves."""

from collections import Counter
from functools import cache

import msgspec
import pytest

from rulepacks.hyper import PACK
from rulepacks.hyper.characters import moves_of
from rulepacks.hyper.memory import Daylight, Memory
from tgmafia.engine import ClosePhase, Give, Lot, dump_game, forms, load_game, rooms_of, step
from tgmafia.players import random_order
from tgmafia.testing import random_game

every_game = pytest.mark.parametrize("seed", range(7))


@cache
def moments(seed):
    return list(random_game(PACK, seed, max(10, 16 - seed // 2 * 2), removals=0.05))


def closes(seed):
    return [moment for moment in moments(seed) if isinstance(moment.given, ClosePhase)]


@every_game
def test_every_game_ends(seed):
    assert moments(seed)[-1].step.game.result.outcome in ("town", "mafia", "cult", "loner", "neutral")


@every_game
def test_saving_and_loading_after_every_input_changes_nothing(seed):
    for moment in moments(seed):
        assert step(PACK, load_game(PACK, dump_game(moment.before)), moment.given) == moment.step


def is_a_race(game, given):
    """The mafia's kill goes to the later sender, a sway locks a vote, and the blast takes the last accuser."""
    if not isinstance(given, Give):
        return False
    is_mafias_kill = given.action == "kill" and game.player(given.seat).side == "mafia"
    return is_mafias_kill or given.action == "sway" or game.memory.today.ace_healed


@every_game
def test_it_does_not_matter_which_player_sends_first(seed):
    for close in closes(seed):
        phase = [moment for moment in moments(seed) if moment.before.turn == close.before.turn]
        game = phase[0].before
        # Those who race keep their order among themselves; everyone else is shuffled around them.
        racers = {m.given.seat for m in phase if is_a_race(game, m.given)}
        racers |= {m.given.args[0] for m in phase if getattr(m.given, "action", "") == "sway"}
        lanes = {}
        for moment in phase[:-1]:
            seat = getattr(moment.given, "seat", None)
            lanes.setdefault(None if seat in racers else seat, []).append(moment.given)
        turns = Lot(seed, game.turn).shuffled(lane for lane, inputs in lanes.items() for _ in inputs)
        for lane in turns:
            game = step(PACK, game, lanes[lane].pop(0)).game
        shuffled = step(PACK, game, ClosePhase())
        assert (shuffled.facts, shuffled.trace) == (close.step.facts, close.step.trace)
        assert shuffled.game.players == close.step.game.players


@every_game
def test_every_night_action_gets_exactly_one_reply(seed):
    for close in (close for close in closes(seed) if close.before.phase == "night"):
        game, done = close.before, close.step
        puppets = {fact.to[0] for fact in done.facts if fact.kind == "puppeted"}
        sent = [
            (order.seat, order.action)
            for order in (*game.memory.day_orders, *game.orders)
            if order.action in moves_of(game.player(order.seat)) and order.action != "lockdown"
        ]
        sent += [(line.values["player"], line.values["action"]) for line in done.trace if line.kind == "by_itself"]
        expected = [(seat, action) for seat, action in sent if seat not in puppets and not game.player(seat).removed]
        expected += [order.args[:2] for order in game.orders_for("puppet") if order.target in puppets]
        if game.seats_of(role="enzo"):
            expected += [(seat, "shadow") for seat in game.seats_of(role="madlena") if not game.player(seat).removed]
        replied = [(fact.to[0], fact.values["action"]) for fact in done.facts if fact.kind == "reply"]
        assert Counter(replied) == Counter(expected)


def own_memory(memory, me):
    """What is public, and what this player has been told or has done himself."""
    mine = {
        "ace": {"known_to_ace": memory.known_to_ace, "today": Daylight(ace_healed=memory.today.ace_healed)},
        "uranium": {"uranium_has_recruited": memory.uranium_has_recruited},
        "emilia": {"believed_emilia": memory.believed_emilia},
        "parker": {"day_orders": memory.day_orders, "named_by_parker": memory.named_by_parker},
        "salvia": {"salvia_rests_on": memory.salvia_rests_on, "salvia_stays_in": memory.salvia_stays_in},
    }
    return Memory(
        **{name: tuple({me.seat} & set(getattr(memory, name))) for name in ("banned", "idle", "unprotected")},
        hasted=me.seat if memory.hasted == me.seat else None,
        last_night=tuple(order for order in memory.last_night if order.seat == me.seat),
        last_moves={role: night for role, night in memory.last_moves.items() if role == me.role},
        notes=tuple(
            note if note.author == me.seat else msgspec.structs.replace(note, author=0) for note in memory.notes
        ),
        true_notes=tuple(note for note in memory.true_notes if note.author == me.seat),
        duel_ends=memory.duel_ends,
        swayed_yesterday=memory.swayed_yesterday,
        **mine.get(me.role, {}),
    )


def with_other_secrets(game, me, lot):
    """A game that this player cannot tell from the real one: strangers swap roles, and their doings are wiped."""
    allies = {me.seat, *(seat for members in rooms_of(PACK, game, me.seat).values() for seat in members)}
    known = allies | set(game.memory.known_to_ace if me.role == "ace" else ())
    strangers = [player for player in game.players if player.seat not in known]
    roles = dict(zip((p.seat for p in strangers), lot.shuffled(p.role for p in strangers), strict=True))
    players = tuple(
        p
        if p.seat in allies
        else msgspec.structs.replace(p, role=roles.get(p.seat, p.role), side="town", spent={}, barred={})
        for p in game.players
    )
    orders = tuple(order for order in game.orders if order.seat == me.seat)
    return msgspec.structs.replace(game, players=players, orders=orders, memory=own_memory(game.memory, me))


def all_that_he_sees(game, me):
    """Validation reads the same forms as the buttons do, so equal forms mean equal refusals."""
    seen = [PACK.card(game, me), list(PACK.reminders(game, me)), list(PACK.shortcuts(game, me))]
    for form in forms(PACK, game, me.seat):
        args = random_order(form, Lot(game.turn, me.seat)).args
        fields = [form.field(args[:count]) for count in range(len(args))]
        seen.append((form.action.text_key, [(field.choices, field.numbers) for field in fields]))
    return seen


@every_game
def test_no_button_refusal_card_or_reminder_rests_on_a_secret(seed):
    for close in closes(seed):
        game = close.before
        for me in game.players:
            disguised = with_other_secrets(game, me, Lot(seed, game.turn, me.seat))
            assert all_that_he_sees(disguised, me) == all_that_he_sees(game, me)
