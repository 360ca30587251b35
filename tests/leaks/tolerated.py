"""Every known difference between twins that fails no test. Delete a line, and that one is checked.

LEAK_STRICT=1 checks them all, which shows where each still occurs.
"""

import os

from tests.leaks.notes import WHETHER_IT_BUZZES, Moment

TOLERATED = {
    (WHETHER_IT_BUZZES, Moment.DAWN): "Only those who were told something, or have a private move, get a message.",
}


def unexcused(leaks):
    excused = () if os.environ.get("LEAK_STRICT") else TOLERATED
    return [leak for leak in leaks if (leak.what, leak.moment) not in excused]
