"""Failures that an operator can put right."""


class StartupError(Exception):
    """Shown as one line, without a traceback. The message says what to do."""
