"""What an admin can do with a tournament."""

from collections.abc import Iterable
from functools import partial

from tgmafia.features.game import Rules, rules_buttons
from tgmafia.features.tournament import views, wording
from tgmafia.features.tournament.buttons import Act, act_button, numbered_tap
from tgmafia.features.tournament.model import Stage, State, Tournament
from tgmafia.hosting.runtime import BaseRuntime
from tgmafia.telegram.keyboards import Button, Keyboard, Screen, button, choice_rows, in_rows
from tgmafia.texts import Words, paragraphs, show_name

GAMES_EACH = (1, 2, 3, 4, 5, 6, 8, 10)

_ACTS = {
    Stage.SIGN_UP: (Act.ASK_RULES, Act.ASK_SEATS, Act.ASK_GAMES, Act.ENTRANTS, Act.ASK_END),
    Stage.RUNNING: (Act.ASK_GAME, Act.ENTRANTS, Act.ASK_END),
    Stage.OVER: (Act.ASK_GAME,),
}
_LABELS = {
    Act.ASK_RULES: "tournament-button-rules",
    Act.ASK_SEATS: "tournament-button-seats",
    Act.ASK_GAMES: "tournament-button-games",
    Act.ENTRANTS: "tournament-button-entrants",
    Act.ASK_GAME: "tournament-button-correct",
    Act.ASK_END: "tournament-button-end",
    Act.DONE: "tournament-button-done",
}


def main_menu(words: Words, tournament: Tournament, rules: Rules) -> Screen:
    hint = words("tournament-rename-hint") if tournament.stage is Stage.SIGN_UP else None
    buttons = [act_button(words, _LABELS[act], tournament, act) for act in (*_ACTS[tournament.stage], Act.DONE)]
    return paragraphs(views.terms(words, tournament, rules), hint), in_rows(buttons, 2)


async def choice_of_rules(runtime: BaseRuntime, words: Words, tournament: Tournament, page: int) -> Screen:
    pick, turn = (partial(numbered_tap, tournament, act) for act in (Act.RULES, Act.ASK_RULES))
    rows = await rules_buttons(runtime, tournament.group, words.language, page, pick=pick, turn=turn)
    return words("tournament-ask-rules"), [*rows, back(words, tournament)]


def choice_of_seats(words: Words, tournament: Tournament, rules: Rules) -> Screen:
    rows = _numbers(tournament, Act.SEATS, rules.sizes, tournament.seats, 6)
    return words("tournament-ask-seats"), [*rows, back(words, tournament)]


def choice_of_games(words: Words, tournament: Tournament) -> Screen:
    rows = _numbers(tournament, Act.GAMES, GAMES_EACH, tournament.games_each, 4)
    return words("tournament-ask-games"), [*rows, back(words, tournament)]


def entrants(words: Words, tournament: Tournament) -> Screen:
    labels = wording.labels(words, tournament)
    choices = [
        button(
            f"{'✅' if each.state is State.IN else '🚫'} {labels[each.number]}",
            numbered_tap(tournament, Act.REMOVE if each.state is State.IN else Act.RESTORE, each.number),
        )
        for each in tournament.entrants
        if each.state is not State.WITHDRAWN and each.user
    ]
    return words("tournament-ask-entrant"), [*choice_rows(choices), back(words, tournament)]


def ending(words: Words, tournament: Tournament) -> Screen:
    key = "tournament-ask-finish" if tournament.results else "tournament-ask-cancel"
    end = act_button(words, "tournament-button-end", tournament, Act.END, "danger")
    return words(key, name=show_name(tournament.name)), [[*back(words, tournament), end]]


def back(words: Words, tournament: Tournament) -> list[Button]:
    return [act_button(words, "button-back", tournament, Act.MENU)]


def _numbers(tournament: Tournament, act: Act, numbers: Iterable[int], chosen: int, columns: int) -> Keyboard:
    taps = (numbered_tap(tournament, act, number) for number in numbers)
    return in_rows([button(f"{'✓ ' if tap.number == chosen else ''}{tap.number}", tap) for tap in taps], columns)
