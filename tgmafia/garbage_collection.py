"""Keeps Python's collector from holding up taps."""

import gc


def make_collections_short() -> None:
    """Comes once all is loaded."""
    # Or each full collection would walk all of aiogram's models.
    gc.freeze()
    # A full one still walks every open game, so it is made rare.
    gc.set_threshold(2000, 3, 300)
