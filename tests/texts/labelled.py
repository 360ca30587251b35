"""The labelled lines of table talk. `python -m tests.texts.labelled` counts both kinds of error in hearing them."""

import sys
from pathlib import Path
from typing import NamedTuple

from rulepacks.classic import PACK
from tgmafia.engine import Topic
from tgmafia.texts.hearing import Listener, as_meant

FILES = sorted(Path(__file__).with_name("heard").glob("*.txt"))


class Line(NamedTuple):
    text: str
    meant: set[str]
    heard: set[str]

    @property
    def is_misheard(self):
        return bool(self.heard - self.meant)

    @property
    def is_missed(self):
        return bool(self.meant - self.heard)


def label(said):
    return " ".join(str(part) for part in (said.topic, said.target, said.role or said.side) if part)


def hear(listener, line, pack=PACK, allowed=tuple(Topic)):
    addressee, text = (int(line[1]), line[3:]) if line[0] == ">" and line[1].isdigit() else (None, line)
    heard = listener.hear(text.removeprefix("? "), 1, addressee, is_asked=text.startswith("? "))
    return {label(said) for said in as_meant(pack, heard, allowed)}


def lines_of(file):
    names, *rows = (row for row in file.read_text(encoding="utf-8").splitlines() if not row.startswith("#"))
    listener = Listener(PACK, names.split(", "), language=file.stem.partition("-")[0])
    labelled = (row.split(" | ", 1) for row in rows)
    return [Line(text, set(labels.split("; ")) - {"-"}, hear(listener, text)) for labels, text in labelled]


def report(file):
    lines = lines_of(file)
    misheard, missed = (sum(line.is_misheard for line in lines), sum(line.is_missed for line in lines))
    yield f"{file.name}: misheard {misheard} of {len(lines)}; missed {missed} of {sum(bool(x.meant) for x in lines)}"
    yield from (
        f"  {line.text!r}: {line.heard or '-'} for {line.meant or '-'}" for line in lines if line.heard != line.meant
    )


if __name__ == "__main__":
    sys.stdout.writelines(f"{row}\n" for file in FILES for row in report(file))
