"""The words by which people call the players, roles and sides of one table."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any

import regex

from tgmafia.engine import Pack, Role, Seat
from tgmafia.texts.catalogue import Words
from tgmafia.texts.hearing.grammar import Grammar
from tgmafia.texts.theme import Theme
from tgmafia.texts.themed_words import words_under
from tgmafia.typed_text import fold

ROLE, SIDE = "r", "s"

_WORD = regex.compile(r"[\p{L}\p{N}]+|,")
_LONGEST_NAME = 4
_DRAWN_OUT = regex.compile(r"(\p{L})\1{2,}")
# A shorter word with a slip in it may as well be another word.
_LONG_ENOUGH_FOR_A_SLIP, _LIKENESS = 7, 0.87


def main_side(pack: Pack[Any]) -> str:
    """The side that people mean by "innocent"."""
    return _sides_by_size(pack)[0]


def _sides_by_size(pack: Pack[Any]) -> list[str]:
    counted = Counter(role.side for role in pack.roles)
    return sorted(counted, key=lambda side: (side in pack.neutral_sides, -counted[side]))


class Vocabulary:
    """It knows all of a pack's roles, whichever are dealt, so that being understood gives nothing away."""

    def __init__(
        self,
        pack: Pack[Any],
        language: str,
        grammar: Grammar,
        names: Sequence[str],
        roles: Collection[str],
        theme: Theme,
    ) -> None:
        self._grammar = grammar
        self._letters = str.maketrans(dict(grammar.letters))
        self._identities = self._name_identities(pack, Words(language, pack), roles, theme)
        self._players = self._name_players(names)
        self._numbers = {str(seat): seat for seat in range(1, len(names) + 1)} | {
            stem + ending: seat
            for seat, stem in enumerate(grammar.ordinals[: len(names)], 1)
            for ending in grammar.endings
        }

    def tagged(self, sentence: str) -> str:
        """As the patterns read it. A name or a role of several words becomes one."""
        words, tagged = self._words(sentence), ""
        while words:
            phrases = (" ".join(words[:length]) for length in range(_LONGEST_NAME, 0, -1))
            known = (each for phrase in phrases for each in self._partings(phrase) if self._tags(each[0]))
            stem, suffix = next(known, (words[0], ""))
            tagged += f"{stem.replace(' ', '_')}/{self._tags(stem)} " + (f"{suffix}/ " if suffix else "")
            words = words[stem.count(" ") + 1 :]
        return tagged

    def _partings(self, phrase: str) -> Iterator[tuple[str, str]]:
        """The whole comes first, so a name that only ends like a suffix keeps its end."""
        yield phrase, ""
        yield from ((phrase.removesuffix(each), each) for each in self._grammar.suffixes if phrase[1:].endswith(each))

    def _words(self, text: str) -> list[str]:
        text = _DRAWN_OUT.sub(r"\1", regex.sub("[‘’ʻʼ`]", "'", fold(text)))
        for written, meant in self._grammar.rewrites.items():
            text = text.replace(written, meant)
        words: list[str] = _WORD.findall(regex.sub(r"[:;()—–]| - ", ",", text.replace("'", "")))
        return words

    def _tags(self, phrase: str) -> str:
        number, seat = self._numbers.get(phrase), self._players.get(phrase.translate(self._letters))
        player = f"#{number}" if number else f"@{seat}" if seat else ""
        return player + self._identities.get(phrase, "" if player else self._misspelt(phrase))

    def _misspelt(self, word: str) -> str:
        if len(word) < _LONG_ENOUGH_FOR_A_SLIP or " " in word:
            return ""
        # A slip at the end may be a plural or a case.
        alike = [known for known in self._identities if known[-1] == word[-1]]
        return "".join(self._identities[known] for known in get_close_matches(word, alike, 1, _LIKENESS))

    def _name_players(self, names: Sequence[str]) -> dict[str, Seat | None]:
        """A whole name goes before a part of one, and that before a declined form. What fits two is neither's."""
        whole, parts, declined = (defaultdict[str, set[Seat]](set) for _ in range(3))
        for seat, name in enumerate(names, 1):
            words = [word for word in self._words(name) if word != ","]
            whole[" ".join(words).translate(self._letters)].add(seat)
            for word in {*words, *(word.rstrip("0123456789") for word in words)}:
                if len(word) > 1:
                    parts[word.translate(self._letters)].add(seat)
                    for form in self._other_forms(word):
                        declined[form].add(seat)
        return {form: min(seats) if len(seats) == 1 else None for form, seats in (declined | parts | whole).items()}

    def _other_forms(self, word: str) -> Iterator[str]:
        latin = word.translate(self._letters)
        rows = (row for row in self._grammar.nicknames if latin in (name.translate(self._letters) for name in row))
        for name in {word}.union(*rows):
            yield name.translate(self._letters)
            yield from self._cases(name)

    def _cases(self, word: str) -> Iterator[str]:
        """Both the word and the rules are spelt in Latin letters, so that "Masha" declines as «Маша» does."""
        latin = word.translate(self._letters)
        stems = {latin}
        for pattern, stem in self._grammar.stems.items():
            if fits := regex.fullmatch(pattern, word):
                stems.add(fits.expand(stem).translate(self._letters))
            elif word.isascii() and (fits := regex.fullmatch(pattern.translate(self._letters), latin)):
                stems.add(fits.expand(stem.translate(self._letters)))
        return (stem + ending.translate(self._letters) for stem in stems for ending in self._grammar.endings)

    def _name_identities(
        self, pack: Pack[Any], words: Words, possible: Collection[str], theme: Theme
    ) -> dict[str, str]:
        main, *others = _sides_by_size(pack)

        def tag(kind: str, name: str, side: str) -> str:
            is_guilty = side != main and side not in pack.neutral_sides
            return f"={kind}:{name}={'-' if is_guilty else '+' if (kind, name) == (SIDE, main) else ''}"

        def title(key: str, words: Words = words) -> str:
            return " ".join(self._words(words.plain(key))) if words.has(key) else ""

        def named(among: Sequence[Role]) -> dict[str, str]:
            titles = {title(f"role-{role.id}"): tag(ROLE, role.id, role.side) for role in reversed(among)}
            return dict(self._slang_for(titles)) | titles

        roles = named(pack.roles) | named([role for role in pack.roles if role.id in possible])
        sides = {title(f"side-{side}"): tag(SIDE, side, side) for side in pack.sides}
        slang = dict.fromkeys(self._grammar.innocent, tag(SIDE, main, main))
        slang |= {word: tag(SIDE, rival, rival) for rival in others[:1] for word in self._grammar.guilty}
        meanings = {f"role-{role.id}": tag(ROLE, role.id, role.side) for role in pack.roles}
        meanings |= {f"side-{side}": tag(SIDE, side, side) for side in pack.sides}
        themed = words_under(theme, words.language, pack)
        renamed = {name: meant for key, meant in meanings.items() if (name := title(key, themed)) != title(key)}
        # Where a theme's role is a Wolf, people still call any of its side a wolf.
        return slang | roles | sides | {name: meant for name, meant in renamed.items() if name not in slang}

    def _slang_for(self, roles: dict[str, str]) -> Iterable[tuple[str, str]]:
        for row in self._grammar.synonyms:
            # A title of several words goes by its first, but only where no role is called just that.
            named = [name for name in row if name in roles] or [name for name in roles if name.split(" ")[0] in row]
            yield from ((word, roles[name]) for name in named[:1] for word in row)
