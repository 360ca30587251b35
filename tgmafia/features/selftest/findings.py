"""What a self-test finds, and its report."""

import platform
import re
from enum import StrEnum
from typing import NamedTuple

from tgmafia import __version__
from tgmafia.texts import Html, Words, join, lines, paragraphs


class Check(StrEnum):
    """Each has a text `selftest-check-NAME`."""

    WRITING = "writing"
    RIGHTS = "rights"
    CLOCK = "clock"
    MARKUP = "markup"
    COUNTDOWN = "countdown"
    BUTTONS = "buttons"
    EDITS = "edits"
    PINS = "pins"
    DELETING = "deleting"
    EPHEMERAL = "ephemeral"
    REACTIONS = "reactions"
    UPLOAD = "upload"
    MUTE = "mute"
    ROOM = "room"


class Verdict(StrEnum):
    OK = "ok"
    FAILED = "FAILED"
    SKIPPED = "skipped"


class Finding(NamedTuple):
    verdict: Verdict
    advice: str = ""
    """An attribute of the check's text."""
    detail: str = ""
    """For the bug report, in Telegram's words."""


WORKS = Finding(Verdict.OK)
_SIGNS = {Verdict.OK: "✅", Verdict.FAILED: "❌", Verdict.SKIPPED: "⚪️"}


def failed(detail: str, advice: str = "fix") -> Finding:
    return Finding(Verdict.FAILED, advice, detail)


def skipped(advice: str) -> Finding:
    return Finding(Verdict.SKIPPED, advice, advice)


def report(words: Words, findings: dict[Check, Finding], facts: str) -> Html:
    ordered = [(check, findings[check]) for check in Check if check in findings]
    faults = sum(finding.verdict is Verdict.FAILED for _, finding in ordered)
    working = [words(f"selftest-check-{check}") for check, finding in ordered if finding.verdict is Verdict.OK]
    others = [
        words(
            "selftest-finding",
            sign=_SIGNS[verdict],
            check=words(f"selftest-check-{check}"),
            advice=words(f"selftest-check-{check}.{finding.advice}"),
        )
        for verdict in (Verdict.FAILED, Verdict.SKIPPED)
        for check, finding in ordered
        if finding.verdict is verdict
    ]
    record = "\n".join(
        [
            f"tgmafia {__version__}, Python {platform.python_version()}, {platform.system()}, {facts}",
            *(f"{check}: {each.verdict} {_without_ids(each.detail)}".rstrip() for check, each in ordered),
        ]
    )
    return paragraphs(
        words("selftest-verdict", count=faults),
        *others,
        lines(*(join(" ", (_SIGNS[Verdict.OK], name)) for name in working)),
        lines(words("selftest-for-a-bug-report"), Html("<pre>{}</pre>").format(record)),
    )


def _without_ids(detail: str) -> str:
    return re.sub(r"-?\d{5,}", "…", detail)[:150]
