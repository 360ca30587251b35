"""Finds statements in what people type. The patterns are in `locales/LANGUAGE/hearing/`."""

from tgmafia.texts.hearing.listener import Listener, Remark, SmallTalk, as_meant, compile_patterns
from tgmafia.texts.hearing.vocabulary import main_side

__all__ = ["Listener", "Remark", "SmallTalk", "as_meant", "compile_patterns", "main_side"]
