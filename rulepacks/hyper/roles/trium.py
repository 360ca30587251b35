"""Trium: he stays at home and checks the paper against the facts."""

from dataclasses import replace

from rulepacks.hyper.characters import Character, Move, Trait
from rulepacks.hyper.meanings import meaning
from rulepacks.hyper.memory import Game, Note, Record
from rulepacks.hyper.night import Deed, Night
from rulepacks.hyper.terms import CULT, EMILIA, INFO, MAFIA, NO, NONE, TOWN, TRIUM, YES, yes_or_no
from tgmafia.engine import Detail, Intent, Kind, Number, Param

FOUR_NOTES = Trait(TRIUM, "four_notes", unbannable=True)
TRUSTS_EMILIA = Trait(TRIUM, "trusts_emilia")
EARLY_RECRUIT = Trait(TRIUM, "early_recruit")

_A_NOTE = Param("number", Kind.NUMBER, lambda asking: range(1, len(asking.game.memory.notes) + 1))
VERIFY = Move("verify", INFO, 8, (_A_NOTE,), answers=(YES, NO), intent=Intent.INVESTIGATE)
PRINT = replace(VERIFY, id="print", answers=())

ROLE = Character(
    TRIUM,
    (TOWN, MAFIA, CULT),
    (VERIFY, PRINT),
    (FOUR_NOTES, TRUSTS_EMILIA, EARLY_RECRUIT),
    notes=4,
    notes_a_night=1,
    resists=lambda game, _: game.round > 2 and EARLY_RECRUIT.holds(game),
)


def _bears_out(record: Record, note: Note) -> bool:
    return (
        (record.night, record.role, record.action) == (note.night, note.role, note.action)
        and note.target in (NONE, record.target)
        and note.answer in (NONE, *record.reply)
    )


def _note_of(dusk: Game, deed: Deed) -> Note:
    number = deed.args[0]
    assert isinstance(number, Number)
    return dusk.memory.notes[number.value - 1]


def _verdict(dusk: Game, deed: Deed) -> str:
    """At dusk there are no records of tonight yet, so a note about tonight or later is false."""
    note = _note_of(dusk, deed)
    is_trusted = dusk.player(note.author).role == EMILIA and TRUSTS_EMILIA.holds(dusk)
    return yes_or_no(is_trusted or any(_bears_out(record, note) for record in dusk.memory.records))


def verify(night: Night) -> None:
    for deed in night.carry_out(VERIFY.id):
        deed.answer = (_verdict(night.dusk, deed),)


def print_answers(night: Night) -> None:
    for deed in night.carry_out(PRINT.id):
        note = _note_of(night.dusk, deed)
        # Computer players read each morning's paper by itself, so the answer repeats what the note said.
        said = Detail("unsaid") if note.answer == NONE else meaning(note.action, note.answer)
        verdict = _verdict(night.dusk, deed)
        night.draft.announce("verified", number=deed.args[0], answer=verdict, target=Detail(note.target), meaning=said)


def keep_records(night: Night) -> None:
    game = night.game
    tonight = (Record(game.round, game.player(d.seat).role, d.move.id, d.named, d.reply) for d in night.deeds)
    night.draft.remember(records=(*game.memory.records, *tonight) if game.seats_of(role=TRIUM) else ())
