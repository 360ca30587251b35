"""Catches the bot reading a field that is never decoded, which would be empty whatever Telegram sent."""

import sys
from functools import cache

from tgmafia.telegram.fields import FIELDS


class _Unlisted:
    def __init__(self, model, name, read):
        self._model, self._name, self._read = model, name, read

    def __get__(self, instance, owner):
        if instance is None or self._name not in instance.__dict__:
            raise AttributeError(self._name)
        if owner is self._model and sys._getframe(1).f_globals["__name__"].startswith("tgmafia."):
            self._read.add(f"{self._model.__name__}.{self._name}")
        return instance.__dict__[self._name]

    def __set__(self, instance, value):
        instance.__dict__[self._name] = value


@cache
def watch_unlisted_fields():
    """Returns the set in which such reads gather."""
    read = set()
    for model, listed in FIELDS.items():
        for name in model.model_fields.keys() - listed.split():
            setattr(model, name, _Unlisted(model, name, read))
    return read
