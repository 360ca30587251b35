"""Reads a line from left to right. A pattern counts only if it is a whole thought: when in doubt, nothing is heard."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

import regex
from msgspec.structs import replace

from tgmafia.engine import Intent, Pack, Seat, Statement, Topic
from tgmafia.texts.catalogue import complete_languages
from tgmafia.texts.hearing.grammar import Grammar, grammar_of
from tgmafia.texts.hearing.vocabulary import ROLE, Vocabulary, main_side
from tgmafia.texts.languages import ENGLISH
from tgmafia.texts.theme import NO_THEME, Theme

LONGEST_LINE = 400
"""A longer one is not read."""

_QUOTATION = regex.compile(r"""["“„«][^"“”»]*["“”»]?|(?<!\w)['‘].*?['’](?!\w)|^>.*""", regex.MULTILINE)
_SENTENCE = regex.compile(r"([^.!?…\n]+)([.!?…\n]*)")
_NAME = regex.compile(r"[^/ ]+/@(\d+)\S* |^[^/ ]+/#(\d+) ")
_RESULTS = ("found", "found_innocent")
# Kinds of pattern that are tried only where the caller expects them.
_PICK, _ANSWER, _NAMING = _ON_REQUEST = "pick", "answer", "naming"


class Remark(StrEnum):
    CONSULTING = "consulting"
    """Whom do you suspect, and why?"""
    DENIAL = "denial"
    GREETING = "greeting"


class SmallTalk(NamedTuple):
    remark: Remark
    addressee: Seat | None
    about: Seat | None


class _Phrase(NamedTuple):
    kind: str
    target: Seat | None
    identity: str


@lru_cache(maxsize=128)
def _languages(
    pack: Pack[Any], names: tuple[str, ...], roles: frozenset[str], theme: Theme, spoken: str
) -> list[tuple[Grammar, Vocabulary]]:
    """Declining every name takes longer than reading a line."""
    grammars = _grammars(spoken).items()
    return [(grammar, Vocabulary(pack, language, grammar, names, roles, theme)) for language, grammar in grammars]


def _grammars(spoken: str) -> dict[str, Grammar]:
    common = complete_languages()
    heard = common if spoken in common else [spoken, *common]
    return {language: grammar for language in heard if (grammar := grammar_of(language))}


def compile_patterns(language: str) -> None:
    """Does now what the first line at a table in that language would otherwise wait for."""
    for grammar in _grammars(language).values():
        grammar.try_out(grammar.signs)


class Listener:
    def __init__(
        self,
        pack: Pack[Any],
        names: Sequence[str],
        roles: Collection[str] = (),
        theme: Theme = NO_THEME,
        language: str = ENGLISH,
    ) -> None:
        """A word that fits several roles means one of `roles`, which are known to be possible.

        It hears `language` and the complete ones. Each further one would cost time, and be a way to mishear.
        """
        self._pack, self._main_side = pack, main_side(pack)
        self._languages = _languages(pack, tuple(names), frozenset(roles), theme, language)

    def hear(
        self, text: str, speaker: Seat, addressee: Seat | None = None, *, is_asked: bool = False, is_alone: bool = False
    ) -> list[Statement]:
        """A flat "Bob is mafia" is a suspicion that still names the side: see `as_meant`.

        The bare name of a role is a claim from one who `is_asked` who he is, or who `is_alone` with the computers.
        From the latter, a player's bare name is a suspicion.
        """
        expected = (_ANSWER, _NAMING) if is_alone else (_ANSWER,) if is_asked else ()
        phrases = self._read(text, addressee, expected)
        checked = {phrase.target for phrase in phrases if phrase.kind == "checked"}
        heard = (self._statement(phrase, speaker, is_checked=phrase.target in checked) for phrase in phrases)
        return list(dict.fromkeys(said for said in heard if said and said.target != speaker))

    def pick(self, text: str) -> Seat | None:
        """Whom a player asks his allies to pick."""
        named = {each.target for each in self._read(text, None, [_PICK]) if each.kind in (_PICK, "vote")}
        return named.pop() if len(named) == 1 else None

    def small_talk(self, text: str) -> SmallTalk | None:
        """For a line with no statement. It changes nothing in the game, so a loose match will do."""
        for grammar, vocabulary in self._languages if len(text) <= LONGEST_LINE else ():
            line = vocabulary.tagged(_QUOTATION.sub(" quote ", text))
            if remark := next((each for each in Remark if grammar.has_sign(each, line)), None):
                named = [(name.start(), int(name[1] or name[2])) for name in _NAME.finditer(line)]
                addressee = next((seat for at, seat in named if not at), None)
                return SmallTalk(remark, addressee, next((seat for at, seat in named if at), None))
        return None

    def _read(self, text: str, addressee: Seat | None, expected: Collection[str]) -> list[_Phrase]:
        if len(text) > LONGEST_LINE:
            return []
        label, colon, _ = text.partition(":")
        sentences = _SENTENCE.findall(_QUOTATION.sub(" quote ", text))
        readings = []
        for grammar, vocabulary in self._languages:
            tagged = [(vocabulary.tagged(words), "?" in marks) for words, marks in sentences]
            is_copied = colon and _NAME.fullmatch(vocabulary.tagged(label))
            if is_copied or any(grammar.has_sign("joke", sentence) for sentence, _ in tagged):
                return []
            reader = _Reader(grammar, addressee, expected)
            readings.append([phrase for each, asks in tagged for phrase in reader.read(each, is_question=asks)])
        return max(readings, key=len)

    def _statement(self, phrase: _Phrase, speaker: Seat, *, is_checked: bool) -> Statement | None:
        kind, target, identity = phrase
        family, _, name = identity.partition(":")
        role, side = (name, None) if family == ROLE else (None, name or self._main_side)
        if kind in ("claim", _ANSWER):
            return Statement(speaker, Topic.CLAIM, None, role, side)
        if target is None or kind == "checked":
            return None
        if kind == "report" or (kind in ("is", *_RESULTS) and is_checked):
            return Statement(speaker, Topic.REPORT, target, role, side)
        if kind == "is":
            topic = _opinion(self._pack, role, side)
            return Statement(speaker, topic, target, role, side) if topic else None
        if kind == _NAMING:
            return Statement(speaker, Topic.SUSPECT, target)
        return None if kind in _RESULTS else Statement(speaker, Topic(kind), target)


class _Reader:
    def __init__(self, grammar: Grammar, addressee: Seat | None, expected: Collection[str]) -> None:
        self._grammar = grammar
        self._rules = [(kind, rule) for kind, rule in grammar.rules if kind in expected or kind not in _ON_REQUEST]
        self._in_mind = addressee
        """Who "he" and "you" are: the last one named, or else the one replied to."""
        self._awaits_result = False

    def read(self, sentence: str, *, is_question: bool) -> Iterator[_Phrase]:
        grammar, at, is_fresh = self._grammar, 0, True
        while at < len(sentence):
            may_begin = is_fresh or grammar.sign("beginning", sentence, at)
            if may_begin and (found := self._longest(sentence, at)):
                kind, match = found
                phrases = self._phrases(kind, match)
                # Whoever calls himself guilty amid other words, or because he is asked, is being sarcastic.
                is_sarcasm = "=- " in match[0] and (kind == _ANSWER or (kind == "claim" and match[0] != sentence))
                yield from phrases if kind in ("ask", _PICK) or not (is_question or is_sarcasm) else ()
                at, is_fresh = match.end(), True
                continue
            joint, filler, hearsay = (grammar.sign(name, sentence, at) for name in ("joint", "filler", "hearsay"))
            if hearsay and not (filler and filler.end() >= hearsay.end()):
                return
            if skipped := joint or filler:
                at, is_fresh = skipped.end(), is_fresh or bool(joint)
            else:
                name = _NAME.match(sentence, at)
                # Someone is addressed by name. Any other word may change the meaning of what follows.
                is_fresh = is_fresh and bool(name and grammar.sign("addressing", sentence, name.end()))
                self._in_mind = int(name[1] or name[2]) if name else self._in_mind
                at, self._awaits_result = sentence.index(" ", at) + 1, False

    def _longest(self, sentence: str, at: int) -> tuple[str, regex.Match[str]] | None:
        matches = (
            (kind, match)
            for kind, rule in self._rules
            if (self._awaits_result or kind not in _RESULTS) and (match := rule.match(sentence, at))
        )
        whole = (each for each in matches if each[0] == "checked" or self._ends_a_thought(sentence, each[1].end()))
        return max(whole, key=lambda each: each[1].end(), default=None)

    def _ends_a_thought(self, sentence: str, at: int) -> bool:
        grammar = self._grammar
        if at == len(sentence) or grammar.sign("joint", sentence, at) or grammar.sign("opener", sentence, at):
            return True
        if filler := grammar.sign("filler", sentence, at):
            return self._ends_a_thought(sentence, filler.end())
        return any(rule.match(sentence, at) for kind, rule in self._rules if kind not in _RESULTS)

    def _phrases(self, kind: str, match: regex.Match[str]) -> list[_Phrase]:
        captured = match.capturesdict()
        targets: list[Seat | None] = [int(seat) for seat in captured.get("player", ())]
        targets = targets or [self._in_mind]
        self._in_mind, self._awaits_result = targets[-1], kind == "checked"
        identity = "" if kind == "found_innocent" else "".join(captured.get("identity", ())[-1:])
        return [_Phrase(kind, target, identity) for target in targets]


def as_meant(
    pack: Pack[Any], heard: Sequence[Statement], allowed: Collection[Topic], earlier: Sequence[Statement] = ()
) -> list[Statement]:
    """From one who has just claimed a role that checks, "Bob is mafia" is a report. `earlier` are his own statements.

    Where the rules allow no report, it is an opinion.
    """
    roles = (pack.role(said.role) for said in (*earlier, *heard) if said.topic is Topic.CLAIM and said.role)
    is_checker = any(action.intent is Intent.INVESTIGATE for role in roles for action in role.actions)
    meant = []
    for said in heard:
        if said.topic is Topic.CLAIM or not (said.role or said.side):
            meant.append(said)
        elif Topic.REPORT in allowed and (is_checker or said.topic is Topic.REPORT):
            meant.append(replace(said, topic=Topic.REPORT))
        else:
            meant.append(Statement(said.seat, _opinion(pack, said.role, said.side) or Topic.TRUST, said.target))
    return [said for said in dict.fromkeys(meant) if said.topic in allowed]


def _opinion(pack: Pack[Any], role: str | None, side: str | None) -> Topic | None:
    """To guess at a friend's role is neither to suspect nor to trust him."""
    if side == main_side(pack):
        return Topic.TRUST
    side = pack.role(role).side if role else side
    return None if side == main_side(pack) or side in pack.neutral_sides else Topic.SUSPECT
