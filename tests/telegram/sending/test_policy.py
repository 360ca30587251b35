"""Seeded properties of the scheduler's policy, judged from the calls that it let go and not from its own counts."""

import heapq
import random
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from math import inf

import pytest

from tgmafia.telegram.sending.allowances import Priority, Rates
from tgmafia.telegram.sending.policy import REPLY_PATIENCE, Policy

ESSENTIAL, SCREEN, REPLY, ATMOSPHERE = Priority
RATES = Rates(bot_per_second=30, group_per_minute=20, private_per_second=1)
SEEDS = range(8)


@dataclass
class Call:
    chat: int
    priority: Priority
    asked: float
    made: float = inf
    arrived: float = inf
    """When Telegram counts it: at any moment between the call and its reply."""


def run(calls, dice, until=inf, on_grant=lambda *_: None):
    """The policy is asked only when something happens, or when it has said that it should be."""
    policy, order, waiting = Policy(RATES), count(), {}
    events = [(call.asked, next(order), call, None) for call in calls]
    heapq.heapify(events)
    while (now := min(events[0][0] if events else inf, policy.next_look)) < until:
        while events and events[0][0] <= now:
            *_, call, answered = heapq.heappop(events)
            if answered:
                policy.finish(answered, now)
            else:
                waiting[policy.ask(call.chat, call.priority, now)] = call
        for ticket in policy.grant(now):
            call, delay = waiting.pop(ticket), dice.uniform(0.01, 0.2)
            call.made, call.arrived = now, now + dice.uniform(0, delay)
            on_grant(call, waiting.values())
            heapq.heappush(events, (now + delay, next(order), call, ticket))
    return calls


def crowd(dice):
    """Bursts of every class, to a few groups and many people."""
    chats = [-1, -2, -3, *range(1, 80)]
    return [
        Call(dice.choice(chats[: dice.choice((3, 6, len(chats)))]), dice.choice(list(Priority)), start + dice.random())
        for start in (dice.uniform(0, 90) for _ in range(8))
        for _ in range(dice.randrange(80))
    ]


def stream(chats, priority, per_second, seconds):
    return [Call(chats[n % len(chats)], priority, n / per_second) for n in range(int(per_second * seconds))]


def most_within(calls, seconds):
    times = sorted(call.arrived for call in calls if call.arrived < inf)
    return max((bisect_left(times, at + seconds) - first for first, at in enumerate(times)), default=0)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_limit_is_exceeded_and_every_call_is_made_in_the_end(seed):
    calls = run(crowd(dice := random.Random(seed)), dice)
    by_chat = defaultdict(list)
    for call in calls:
        by_chat[call.chat].append(call)
    assert max(call.made for call in calls) < inf
    assert most_within(calls, 1) <= 30
    assert max(most_within(own, 3) for own in by_chat.values()) == 3
    assert 16 <= max(most_within(own, 60) for chat, own in by_chat.items() if chat < 0) <= 20


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_waits_behind_a_lower_class(seed):
    def check(call, waiting):
        is_overdue = call.priority is REPLY and call.made - call.asked >= REPLY_PATIENCE
        ahead_of = SCREEN if is_overdue else call.priority
        passed.extend((call, other) for other in waiting if other.chat == call.chat and other.priority < ahead_of)

    passed = []
    run(crowd(dice := random.Random(seed)), dice, on_grant=check)
    # Those granted in the same instant were not kept waiting.
    assert [pair for pair in passed if pair[1].made > pair[0].made] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_no_flood_of_lower_classes_delays_a_game_that_keeps_within_the_reserve(seed):
    dice = random.Random(seed)
    floods = [
        call
        for priority in (SCREEN, REPLY, ATMOSPHERE)
        for call in stream([-1], priority, 0.5, 100) + stream(range(1, 1000), priority, 12, 30)
    ]
    phases = [Call(-1, ESSENTIAL, 16 * number + dice.random()) for number in range(6)]
    run(floods + phases, dice, until=100)
    assert [call.made for call in phases] == [call.asked for call in phases]


@pytest.mark.parametrize("chats", [[-1], [1], range(1, 2000)], ids=["group", "private", "bot"])
def test_a_reply_is_not_starved_by_an_endless_run_of_updates(chats):
    reply = Call(chats[0], REPLY, 25)
    run([*stream(chats, SCREEN, min(len(chats), 35), 90), reply], random.Random(0), until=90)
    assert reply.made - reply.asked < REPLY_PATIENCE + 25


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ballot_stays_true_under_a_flood_of_replies_and_atmosphere(seed):
    dice = random.Random(seed)
    tallies = [Call(-1, SCREEN, 8 * number + dice.random()) for number in range(22)]
    run([*stream([-1], REPLY, 1, 180), *stream([-1], ATMOSPHERE, 0.2, 180), *tallies], dice, until=200)
    assert max(call.made - call.asked for call in tallies) < 12


def test_a_429_holds_its_own_chat_alone():
    policy = Policy(RATES)
    policy.freeze(-1, until=40)
    held, other = policy.ask(-1, ESSENTIAL, 0), policy.ask(-2, REPLY, 0)
    assert (policy.grant(0), policy.next_look <= 40) == ([other], True)
    assert (policy.grant(39), policy.grant(40)) == ([], [held])


def test_a_call_that_is_not_made_costs_nothing():
    policy = Policy(RATES)
    for _ in range(50):
        ticket = policy.ask(-1, ESSENTIAL, 0)
        assert policy.grant(0) == [ticket]
        policy.cancel(ticket)


def test_a_chat_that_waits_out_a_429_is_not_forgotten_among_idle_ones():
    policy = Policy(RATES)
    policy.freeze(1, until=60)
    tickets = [policy.ask(1, ESSENTIAL, now) for now in (0, 30, 60, 90)]
    assert policy.grant(90) == tickets[:3]

    policy.freeze(2, until=200)
    policy.ask(2, ESSENTIAL, 150)
    assert policy.grant(150) == []
