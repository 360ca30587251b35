"""The engine's own rules, on a pack that has one of each kind of move."""

from dataclasses import dataclass

import pytest

from tgmafia.engine import (
    Action,
    Caption,
    ClosePhase,
    Give,
    Kind,
    Lot,
    Number,
    Pack,
    Param,
    Phase,
    Refusal,
    RemoveSeat,
    Result,
    Role,
    Seating,
    StopGame,
    Text,
    TimeMark,
    Withdraw,
    dump_game,
    form_for,
    forms,
    others_alive,
    start,
    step,
    target,
)


def not_chosen(asking):
    return [seat for seat in others_alive(asking) if seat not in asking.chosen]


GUEST = Param("guest", Kind.PLAYER, not_chosen, optional=True, then=lambda _: (GUEST,))
DEAD_END = Param("second", Kind.PLAYER, lambda asking: [] if asking.chosen == (2,) else [1])
ACTIONS = (
    Action("poke", ("day",), (target(),), caption=Caption(5)),
    Action("wave", ("day",)),
    Action("swear", ("day",), slot="oath", final=True, closes_early=True),
    Action("invite", ("day",), (GUEST,), slot="party"),
    Action("pair", ("day",), (target(), DEAD_END), slot="pair"),
    Action(
        "tip",
        ("day",),
        (Param("amount", Kind.NUMBER, lambda asking: range(1, asking.me.wallet + 1)),),
        slot=None,
        final=True,
        at_once=lambda draft, order: draft.pay(order.seat, -order.args[0].value, "tip"),
    ),
    Action("shout", ("day",), (Param("text", Kind.TEXT, max_length=3),), slot="voice"),
)


@dataclass(frozen=True)
class Nothing:
    pass


class Toy(Pack):
    id, memory_type = "toy", Nothing
    roles, phases = (Role("guest", "all", ACTIONS),), (Phase("day", 10, mark=0.5),)

    def cast(self, size, options):
        return ["guest"] * size

    def start(self, draft):
        draft.begin("day", new_round=True)

    advance = start

    def result(self, draft):
        return Result("all", tuple(draft.game.seats)) if len(draft.game.living) < 3 else None


TOY = Toy()


def after(*inputs):
    done = start(TOY, "seed", [Seating(name, "guest", wallet=5) for name in "abc"], {})
    for given in inputs:
        done = step(TOY, done.game, given)
    return done


def standing(*inputs):
    return [order.action for order in after(*inputs).game.orders]


def test_a_step_leaves_the_old_state_as_it_was_and_shares_what_did_not_change():
    game = after().game
    saved = dump_game(game)
    new = step(TOY, game, Give(1, "tip", (Number(2),))).game
    assert dump_game(game) == saved
    assert new.player(2) is game.player(2)


def test_a_later_order_replaces_the_one_in_its_slot_and_no_other():
    done = after(Give(1, "poke", (2,)), Give(1, "invite"), Give(2, "wave"), Give(1, "wave"))
    assert [(order.seat, order.action) for order in done.game.orders] == [(1, "invite"), (2, "wave"), (1, "wave")]
    assert [order.action for order in done.replaced] == ["poke"]


def test_a_pass_withdraws_all_but_what_is_final():
    orders = (Give(1, "wave"), Give(1, "swear"), Give(1, "invite"))
    assert standing(*orders, Withdraw(1)) == ["swear"]
    assert standing(*orders, Withdraw(1, "wave")) == ["swear", "invite"]


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ([Give(1, "fly")], "not_now"),
        ([Give(1, "poke")], "too_few"),
        ([Give(1, "poke", (2, 3))], "too_many"),
        ([Give(1, "poke", (1,))], "bad_target"),
        ([Give(1, "poke", (Number(2),))], "bad_target"),
        ([Give(1, "poke", (2,), "too long")], "too_long"),
        ([Give(1, "wave", (), "hi")], "no_text"),
        ([Give(1, "shout", (Text("long"),))], "too_long"),
        ([Give(1, "shout", (Text(" "),))], "bad_choice"),
        ([Give(1, "invite", (2, 2))], "bad_target"),
        ([Give(1, "tip", (Number(3),))] * 2, "bad_choice"),
        ([Give(1, "swear")] * 2, "final"),
        ([TimeMark(), Give(1, "swear")], "late"),
        ([RemoveSeat(1), Give(1, "wave")], "out"),
        ([RemoveSeat(1), Withdraw(1)], "out"),
        ([StopGame(), ClosePhase()], "over"),
    ],
)
def test_a_refusal_says_why(inputs, reason):
    with pytest.raises(Refusal, match=reason):
        after(*inputs)


def test_the_time_mark_lasts_for_its_phase_alone():
    assert standing(TimeMark(), ClosePhase(), Give(1, "swear")) == ["swear"]


def test_a_repeating_argument_may_end_at_any_point():
    assert after(Give(1, "invite", (3, 2))).game.orders[0].targets == (3, 2)
    assert form_for(TOY, after().game, 1, "invite").field((3,)).choices == (2,)


def test_a_choice_that_leads_nowhere_is_not_offered_and_nor_is_a_move_with_no_choice():
    assert form_for(TOY, after().game, 1, "pair").field().choices == (3,)
    broke = after(Give(1, "tip", (Number(5),))).game
    assert "tip" not in [form.action.id for form in forms(TOY, broke, 1)]


def test_money_moves_at_once_and_leaves_a_transfer():
    done = after(Give(1, "tip", (Number(2),)))
    assert done.game.player(1).wallet == 3
    assert [(transfer.seat, transfer.amount) for transfer in done.transfers] == [(1, -2)]


def test_a_removed_seat_loses_its_orders_at_once_goes_out_at_the_close_and_does_not_win():
    removed = after(Give(1, "wave"), RemoveSeat(1)).game
    assert (removed.orders, removed.player(1).alive) == ((), True)
    closed = step(TOY, removed, ClosePhase())
    assert [fact.kind for fact in closed.facts] == ["out"]
    assert closed.game.result.winners == (2, 3)


def test_a_lot_depends_on_the_seed_the_phase_and_its_purpose_alone():
    game = after().game
    game.lot("hidden").below(10**9)
    assert game.lot("open").below(10**9) == after(Give(1, "wave")).game.lot("open").below(10**9)
    assert game.lot("open").below(10**9) not in (
        game.lot("hidden").below(10**9),
        after(ClosePhase()).game.lot("open").below(10**9),
    )


def test_a_shuffle_is_even():
    firsts = [Lot(seed).shuffled("abc")[0] for seed in range(3000)]
    assert all(900 < firsts.count(letter) < 1100 for letter in "abc")
