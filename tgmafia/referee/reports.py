"""The referee's two outputs."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from tgmafia.engine import Args, Fact, Game, Number, Text, Value, numbered, rooms
from tgmafia.referee.match import Match, PhaseRecord
from tgmafia.texts import Html, Narrator, join, lines, plain


def as_json(match: Match, language: str = "en") -> dict[str, Any]:
    return {"phases": [phase_json(match, record, language) for record in match.records]}


def phase_json(match: Match, record: PhaseRecord, language: str = "en") -> dict[str, Any]:
    game, pack = record.after, match.pack
    narrator = Narrator(pack, language)

    def names(seats: Iterable[int]) -> list[str]:
        return [game.player(seat).name for seat in seats]

    private = {
        player.name: [fact_words(game, fact) for fact in record.facts if fact.is_private_for(player.seat)]
        for player in game.players
    }
    return {
        "phase": record.before.phase,
        "refused": [{"order": order, "reason": narrator.refusal(reason)} for order, reason in record.refused],
        "out": names(seat for seat in record.before.seats_of() if not game.player(seat).alive),
        "public": [fact_words(game, fact) for fact in record.facts if fact.is_public],
        "private": {name: facts for name, facts in private.items() if facts},
        "seats": {p.name: {"role": p.role, "side": p.side, "alive": p.alive} for p in game.players},
        "rooms": {room: names(members) for room, members in rooms(pack, game).items()},
        **({} if pack.starting_wallet is None else {"wallets": {p.name: p.wallet for p in game.players}}),
        "result": game.result and {"outcome": game.result.outcome, "winners": names(game.result.winners)},
    }


def fact_words(game: Game[Any], fact: Fact) -> list[str]:
    return [fact.kind, *(word for value in fact.values.values() for word in value_words(game, value))]


def value_words(game: Game[Any], value: Value | Args) -> Iterator[str]:
    if isinstance(value, tuple):
        for each in value:
            yield from value_words(game, each)
    elif isinstance(value, Number | Text):
        yield str(value.value)
    else:
        yield game.player(value).name if isinstance(value, int) else value


def as_text(match: Match, language: str) -> str:
    game = match.game
    narrator = Narrator(match.pack, language, [player.name for player in game.players])
    words = narrator.words
    seating = (join(" — ", (narrator.entry(p.seat), narrator.role(p.role))) for p in match.opening.game.players)
    sections = [_section(words("pack"), lines(*seating))]
    counts: dict[str, int] = {}
    numbered(match.opening.facts, counts)
    records = [*(record for record in match.prelude if record.facts), *match.records]
    sections += (_phase_text(narrator, record, numbered(record.facts, counts)) for record in records)
    if game.result:
        winners = narrator.players(game.result.winners)
        ending = words("report-winners", winners=winners) if winners else None
        sections.append(lines(narrator.outcome(game.result.outcome), ending))
    else:
        sections.append(words("report-goes-on", phase=narrator.phase(game.phase, game.round)))
    sections.append(words("report-seal", hash=seal_of(game.seed)))
    return plain(join("\n\n", sections))


def seal_of(seed: str) -> str:
    """What the group is shown at the start, while the seed is still a secret."""
    return sha256(seed.encode()).hexdigest()


def _phase_text(narrator: Narrator, record: PhaseRecord, facts: tuple[Fact, ...]) -> Html:
    words = narrator.words
    refused = (f"{' '.join(order)}: {narrator.refusal(reason)}" for order, reason in record.refused)
    told = (
        _section(words("report-told", player=narrator.player(seat)), narrator.facts(own))
        for seat in record.after.seats
        if (own := [fact.as_told_to(seat) for fact in facts if fact.is_private_for(seat)])
    )
    body = lines(
        narrator.facts(fact for fact in facts if fact.is_public),
        _section(words("report-refused"), lines(*refused)),
        *told,
        _section(words("report-trace"), narrator.trace(record.trace)),
    )
    return _section(narrator.phase(record.before.phase, record.before.round), body or words("report-nothing"))


def _section(title: Html, body: Html) -> Html:
    return lines(title, *(Html(f"  {line}") for line in body.splitlines())) if body else Html()
