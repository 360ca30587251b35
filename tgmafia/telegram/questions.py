"""Whether what someone types in private answers a question that the bot has put to him."""

from tgmafia.telegram.request import Request

# Seconds after which a message from someone in a game is more likely meant for that game.
_WAIT_IN_A_GAME = 120


def still_stands(request: Request, asked_at: float) -> bool:
    return not request.tables.is_playing(request.user_id) or request.runtime.clock.now() - asked_at < _WAIT_IN_A_GAME
