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
    """Short enough that a phone shows its top, where the verdict is."""
    found = {
        verdict: {check: findings[check] for check in Check if check in findings and findings[check].verdict is verdict}
        for verdict in Verdict
    }
    others = found[Verdict.FAILED] | found[Verdict.SKIPPED]
    record = [
        f"tgmafia {__version__}, Python {platform.python_version()}, {platform.system()}, {facts}",
        *(f"{finding.verdict}: {check} ({_without_ids(finding.detail)})" for check, finding in others.items()),
        f"{Verdict.OK}: {' '.join(found[Verdict.OK])}",
    ]
    working = join(" · ", (words(f"selftest-check-{check}") for check in found[Verdict.OK]))
    return paragraphs(
        words("selftest-verdict", count=len(found[Verdict.FAILED])),
        *(_advice(words, check, finding) for check, finding in others.items()),
        join(" ", (_SIGNS[Verdict.OK], working)) if working else None,
        lines(words("selftest-for-a-bug-report"), Html("<pre>{}</pre>").format("\n".join(record))),
    )


def _advice(words: Words, check: Check, finding: Finding) -> Html:
    name, advice = words(f"selftest-check-{check}"), words(f"selftest-check-{check}.{finding.advice}")
    return words("selftest-finding", sign=_SIGNS[finding.verdict], check=name, advice=advice)


def _without_ids(detail: str) -> str:
    return re.sub(r"-?\d{5,}", "…", detail)[:150]
