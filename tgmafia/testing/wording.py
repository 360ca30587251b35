"""Puts a pack's declarations and games into words, to find the texts that are missing, faulty or never used."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from tgmafia.engine import Game, Give, Kit, OneOf, Pack, Remark, SetupPack, form_for, rooms
from tgmafia.referee.match import PhaseRecord
from tgmafia.testing.keys import keys_after_gaps, message_keys, unused_keys
from tgmafia.testing.playouts import Moment, opening
from tgmafia.texts import LANGUAGES, Html, Narrator, catalogue, lines
from tgmafia.texts.catalogue import Argument, complete_languages
from tgmafia.texts.languages import ENGLISH, pack_file
from tgmafia.texts.sources import VARIANT


class _Proofreader(Narrator):
    """Words every variant of a text, where a game would pick one."""

    def variant(self, key: str, nth: int, /, **arguments: Argument) -> Html:
        return lines(*(self.words(each, **arguments) for each in self.variants(key)))


def text_faults(pack: Pack[Any], moments: Iterable[Moment]) -> list[str]:
    """What is wrong with a pack's texts, judged by its declarations, its source and these moments of play."""
    files = {language: pack_file(pack.texts, language) for language in LANGUAGES}
    keys = {language: message_keys(file) for language, file in files.items() if file.is_file()}
    every_key = {key for own in keys.values() for key in own if not VARIANT.fullmatch(key)}
    faults = [] if ENGLISH in keys else [f"{ENGLISH}: there is no file"]
    complete = [language for language in complete_languages() if language in keys]
    faults += [f"{language}: {key} is missing" for language in complete for key in sorted(every_key - keys[language])]
    faults += [f"{key} is never used" for key in unused_keys(pack, every_key)]
    faults += [f"{language}: {key} follows a gap" for language, own in keys.items() for key in keys_after_gaps(own)]
    with _collected_faults() as logged:
        for language in keys:
            _narrate_declarations(_Proofreader(pack, language))
            _narrate_night_lines(_Proofreader(pack, language))
        for size in (pack.table_sizes[0], pack.table_sizes[-1]):
            dealt = opening(pack, 0, size)
            for narrator in _narrators(pack, dealt.game):
                _narrate_outputs(narrator, dealt.game, dealt.facts, dealt.trace)
        for moment in _novel(moments):
            _narrate_moment(pack, moment)
    return faults + sorted(set(logged))


def untranslated(pack: Pack[Any]) -> list[str]:
    """The languages in which players get the pack's English texts."""
    return [language for language in complete_languages() if not pack_file(pack.texts, language).is_file()]


def narrate_record(pack: Pack[Any], record: PhaseRecord) -> None:
    with _collected_faults() as logged:
        for narrator in _narrators(pack, record.after):
            _narrate_outputs(narrator, record.after, record.facts, record.trace)
            for _, reason in record.refused:
                narrator.refusal(reason)
    if logged:
        raise AssertionError("\n".join(sorted(set(logged))))


def _narrate_declarations(narrator: Narrator) -> None:
    pack, words = narrator.pack, narrator.words
    of_kit = _keys_of_kit(pack.kit) if isinstance(pack, SetupPack) else ()
    earned = (f"achievement-{each.id}{part}" for each in pack.achievements for part in ("", ".icon", ".about"))
    for key in ("pack", "pack.blurb", "pack.rules", *(f"digest-{name}" for name in pack.digests), *of_kit, *earned):
        words(key)
    for role in pack.roles:
        own, side = f"role-{role.id}", f"side-{role.side}"
        for key in (own, f"{own}.icon", f"{own}.about", side, f"{side}.goal"):
            words(key)
    for phase in pack.phases:
        narrator.phase(phase.id, 1)
        narrator.opening(phase.id, 0)
    for action in pack.actions:
        narrator.action(action)
    for option in pack.options:
        if option.in_menu:
            words(f"option-{option.id}")
            for choice in option.choices if isinstance(option, OneOf) else ():
                words(f"option-{option.id}.{choice}")
    for item in pack.shop:
        narrator.word(item, "item")


def _keys_of_kit(kit: Kit) -> Iterator[str]:
    yield from (f"role-{name}" for name in kit.wildcards)
    yield from (f"stock-{name}{part}" for name in kit.setups for part in ("", ".about"))
    yield from (f"action-{name}.does" for name in kit.abilities)
    for family, parts in (("limit", kit.limits), ("trait", kit.traits), ("option", kit.options)):
        for part in parts:
            yield f"{family}-{part.id}"
            yield from (f"{family}-{part.id}.{choice}" for choice in (part.choices if isinstance(part, OneOf) else ()))


def _narrate_night_lines(narrator: Narrator) -> None:
    for key in filter(narrator.words.has, ("night-line", *(f"role-{role.id}.night" for role in narrator.pack.roles))):
        narrator.variant(key, 0)


def _novel(moments: Iterable[Moment]) -> Iterator[Moment]:
    """Wording is slow, so an order is worded only once for each role, choice of words and kinds of facts."""
    seen: set[object] = set()
    for moment in moments:
        if isinstance(given := moment.given, Give):
            words = (arg for arg in given.args if isinstance(arg, str))
            told = ((fact.kind, fact.wording) for fact in moment.step.facts)
            shape = (moment.before.player(given.seat).role, moment.before.phase, given.action, *words, *told)
            if shape in seen:
                continue
            seen.add(shape)
        yield moment


def _narrate_moment(pack: Pack[Any], moment: Moment) -> None:
    game, given = moment.step.game, moment.given
    for narrator in _narrators(pack, game):
        _narrate_outputs(narrator, game, moment.step.facts, moment.step.trace)
        if isinstance(given, Give):
            form = form_for(pack, moment.before, given.seat, given.action)
            narrator.order(moment.before, given.seat, form.action, given.args, given.text)
            narrator.remarks(pack.reminders(game, game.player(given.seat)))
            narrator.remarks(pack.cautions(moment.before, moment.before.player(given.seat), form.action))
            for param in form.params_of(given.args):
                narrator.prompt(form.action, param)
            if form.action.caption:
                narrator.words(f"{form.action.text_key}.caption")
        elif game.turn != moment.before.turn or moment.before.turn == 1:
            _narrate_state(narrator, game)


def _narrate_outputs(narrator: Narrator, game: Game[Any], facts: Iterable[Remark], trace: Iterable[Remark]) -> None:
    narrator.facts(facts, game.turn)
    narrator.trace(trace)
    if game.result:
        narrator.outcome(game.result.outcome)


def _narrate_state(narrator: Narrator, game: Game[Any]) -> None:
    pack = narrator.pack
    narrator.remarks((*pack.heading(game), *pack.board(game)))
    keys = {f"room-{room}" for room in rooms(pack, game)}
    remarks: dict[str, Remark] = {}
    for player in game.players:
        card = pack.card(game, player)
        keys |= {f"role-{card.face}.about", f"side-{player.side}.goal"}
        labels = (shortcut.label for shortcut in pack.shortcuts(game, player))
        remarks |= {repr(each): each for each in (*card.remarks, *pack.reminders(game, player), *labels)}
    for key in keys:
        narrator.words(key)
    narrator.remarks(remarks.values())


def _narrators(pack: Pack[Any], game: Game[Any]) -> list[Narrator]:
    names = [player.name for player in game.players]
    return [_Proofreader(pack, language, names) for language in complete_languages()]


@contextmanager
def _collected_faults() -> Iterator[list[str]]:
    """The catalogue logs a faulty text and carries on, so that a game is never held up by one."""
    faults: list[str] = []

    def collect(record: logging.LogRecord) -> bool:
        faults.append(record.getMessage())
        return False

    catalogue.log.addFilter(collect)
    try:
        yield faults
    finally:
        catalogue.log.removeFilter(collect)
