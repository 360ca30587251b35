"""What the rules tell an observer, and what he is shown. The second must follow from the first."""

from typing import Any

from tgmafia.engine import (
    Args,
    Fact,
    Form,
    Game,
    Number,
    Pack,
    Seat,
    Step,
    ballot_choices,
    ballot_orders,
    forms,
    rooms_of,
    team_orders,
)

GROUP = 0
"""The observer who has no seat. Every player sees all that it sees."""

Observer = Seat

# A long form is slow to follow, and one that repeats has no end.
_DEEPEST_FIELD = 3


def facts_for(observer: Observer, done: Step[Any]) -> list[Fact]:
    return [fact for fact in done.facts if fact.is_public or fact.is_private_for(observer)]


def known(pack: Pack[Any], game: Game[Any], observer: Observer) -> object:
    """What the engine lets him know without a fact. A player knows the group's part as well."""
    if observer == GROUP:
        return game.result, ballot_orders(pack, game)
    me, rooms = game.player(observer), rooms_of(pack, game, observer)
    picks = [team_orders(pack, game, room) for room in rooms]
    return pack.known_role(game, me), me.side, me.wallet, me.items, rooms, picks


def shown(pack: Pack[Any], game: Game[Any], observer: Observer) -> dict[str, object]:
    """By the name of the hook that decides it."""
    if observer == GROUP:
        return {
            "phase": (game.phase, game.round),
            "list of the living": game.seats_of(),
            "shown_role": [pack.shown_role(game, player) for player in game.players if not player.alive],
            "heading": list(pack.heading(game)),
            "board": list(pack.board(game)),
            "ballot": ballot_choices(pack, game),
            "hides_votes": pack.hides_votes(game),
            "speech": pack.speech(game),
            "fallen_may_move": pack.fallen_may_move(game),
        }
    me = game.player(observer)
    return {
        "card": pack.card(game, me),
        "reminders": list(pack.reminders(game, me)),
        "cautions": [list(pack.cautions(game, me, form.action)) for form in forms(pack, game, observer)],
        "shortcuts": list(pack.shortcuts(game, me)),
        "choice of moves": [(form.action.text_key, _buttons(form)) for form in forms(pack, game, observer)],
        "list of standing orders": game.orders_of(observer),
    }


def _buttons(form: Form) -> list[object]:
    """The choices of each field, along one way of filling the form in."""
    chosen: Args = ()
    fields: list[object] = []
    while len(chosen) < _DEEPEST_FIELD and (field := form.field(chosen)):
        fields.append((field.choices, field.numbers))
        if not (field.choices or field.numbers):
            break
        chosen += (field.choices[len(field.choices) // 2] if field.choices else Number(field.numbers[0]),)
    return fields
