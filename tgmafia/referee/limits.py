"""The limits of a game file, which bound the time and memory that it can take. docs/referee.md lists them."""

MAX_BYTES = 1_000_000
MAX_CHARACTERS = 1_000_000
"""With aliases written out, as are the values."""
MAX_VALUES = 200_000
MAX_DEPTH = 20
MAX_SEATS = 100
MAX_NAME_LENGTH = 100
MAX_VALUE_LENGTH = 4_096
"""That of a Telegram message. Annotations are never read, and may be longer."""
MAX_ITEMS = 100
"""Of one player."""
MAX_PHASES = 2_000
MAX_PHASES_TIMES_SEATS = 60_000
"""Each phase is reported for each seat. The largest table of the bot, with 30 seats, still has all its phases."""
MAX_ORDERS = 20_000
MAX_ADDING_ORDERS = 1_000
"""Orders that have no slot replace no other, so each makes all later ones dearer."""
MAX_WORDS_IN_AN_ORDER = 100
MAX_SETUP_BYTES = 64_000
"""Of a setup file."""
