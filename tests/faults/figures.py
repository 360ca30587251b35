"""The counts of many runs, as the table in docs/reliability.md."""

from tests.faults.machine import AFTER_CALL, AFTER_COMMIT, BEFORE_CALL, BEFORE_COMMIT
from tests.faults.storm import CALL_FAULTS

_CRASHES = tuple(f"crash {boundary}" for boundary in (BEFORE_COMMIT, AFTER_COMMIT, BEFORE_CALL, AFTER_CALL))
# Each label has the name of a count, or several that are added up.
_ROWS = (
    {"Runs with limits": "runs with limits", "with several groups": "runs with several groups"},
    {"Runs by webhook": "runs by webhook", "that mute everyone": "runs that mute everyone"},
    {"Games played to a result": "games played", "stopped": ("games stopped", "games deserted")},
    {"Confirmed moves": "confirmed moves", "Bot API calls": "calls"},
    {"429s from the limits": "429s from the limits", "earned within one life": "429s earned"},
    {"Mutes set or lifted": "mutes set or lifted", "room entries": "room entries", "ledger entries": "ledger entries"},
    {"Crashes": _CRASHES, "clean restarts": "clean_restart"},
    {"Failed calls": CALL_FAULTS, "outages": "outage", "full disks": "full_disk"},
    {"Repeated updates": "repeated_update", "undecodable ones": "undecodable_update"},
    {"Blocks": "blocked_user", "lost rights": "lost_rights", "removals": "removed_bot"},
    {"Migrations": "migrated_group", "clock jumps": "clock_jump"},
)


def table(counts, runs):
    def total(names):
        return counts[names] if isinstance(names, str) else sum(counts[name] for name in names)

    rows = (f"| {'; '.join(row)} | {'; '.join(f'{total(names):,}' for names in row.values())} |" for row in _ROWS)
    return "\n".join((f"| | In these {runs:,} runs |", "|---|---|", *rows))
