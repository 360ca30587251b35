"""The words that the rules of `hyper` share."""

TOWN, MAFIA, CULT, LONER, NEUTRAL = SIDES = ("town", "mafia", "cult", "loner", "neutral")
ROOMS = (MAFIA, CULT)
DAY0, NIGHT, DAY = "day0", "night", "day"

# H6. A status is also a plus or a minus, and `kill` is also the name of an action.
PLUS, MINUS, INFO, KILL, HOME = TYPES = ("plus", "minus", "info", "kill", "home")

SUCCESS, FAILED, YES, NO, NONE, NOBODY = "success", "failed", "yes", "no", "none", "nobody"

SAF, REDDI, ANNOUSHKA, ACE, URANIUM, ELUSIVE = "saf", "reddi", "annoushka", "ace", "uranium", "elusive"
NEZHKA, EMILIA, PARKER, FOX, SALVIA = "nezhka", "emilia", "parker", "fox", "salvia"
MADLENA, ENZO, GAFF, TRIUM, FRIEND = "madlena", "enzo", "gaff", "trium", "friend"

# H13.
LEADERS = (SAF, REDDI, ANNOUSHKA)
COLOURED = (*LEADERS, ACE, URANIUM, ELUSIVE)

ROLES = (*COLOURED, PARKER, SALVIA, ENZO, FOX, GAFF, MADLENA, EMILIA, NEZHKA, TRIUM, FRIEND)

DEALING_ORDER = (*COLOURED, FOX, MADLENA, FRIEND, EMILIA, NEZHKA, ENZO, GAFF, TRIUM, PARKER, SALVIA)
"""A smaller table leaves out the last ones. Those whom Uranium can enlist come late: two of them overwhelm it."""


def yes_or_no(truth: bool) -> str:
    return YES if truth else NO
