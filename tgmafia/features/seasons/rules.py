"""What a win is worth, and the limits that keep a few accounts from farming points."""

GAMES_A_DAY = 10
"""A player's further games of that day are left out of the week, the month and the season."""
FULL_TABLE = 7
SMALL_TABLE_POINTS = 50
"""All that tables of fewer than `FULL_TABLE` can bring a player in one week, month or season."""
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
"""The places of a season's champions."""
