"""Finds an update's handler. aiogram would ask every router in turn, and run each `F` filter in a thread."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.dispatcher.event.handler import FilterObject, HandlerObject
from aiogram.dispatcher.event.telegram import TelegramEventObserver
from aiogram.filters.callback_data import CallbackQueryFilter
from aiogram.types import TelegramObject, Update

from tgmafia.telegram.intake.inbox import UPDATE_KINDS


class _Route(NamedTuple):
    shared: Sequence[TelegramEventObserver]
    """Whose filters hold for a whole router."""
    filters: Sequence[FilterObject]
    handler: HandlerObject

    @property
    def prefix(self) -> str | None:
        """Of the only buttons that it can take."""
        taps = (each.callback for each in self.filters if isinstance(each.callback, CallbackQueryFilter))
        return next((tap.callback_data.__prefix__ for tap in taps if tap.callback_data.__separator__ == ":"), None)


class Routes:
    """Handlers are tried in the order of their routers."""

    def __init__(self, routers: Iterable[Router]) -> None:
        self._by_kind: dict[str, list[_Route]] = defaultdict(list)
        for router in (each for root in routers for each in root.chain_tail):
            for kind in UPDATE_KINDS:
                self._by_kind[kind] += _routes_of(router, kind)
        taps = self._by_kind["callback_query"]
        self._by_prefix = {
            prefix: [route for route in taps if route.prefix in (prefix, None)]
            for prefix in {None, *(route.prefix for route in taps)}
        }

    async def handle(self, update: Update, **given: Any) -> None:
        if tap := update.callback_query:
            routes = self._by_prefix.get((tap.data or "").partition(":")[0], self._by_prefix[None])
        else:
            routes = self._by_kind[update.event_type]
        event = update.event
        for route in routes:
            if (arguments := await _arguments(route, event, given)) is not None:
                with suppress(SkipHandler):
                    await route.handler.call(event, **arguments)
                    return


async def _arguments(route: _Route, event: TelegramObject, given: dict[str, Any]) -> dict[str, Any] | None:
    """None unless every filter passes."""
    for observer in route.shared:
        passed, given = await observer.check_root_filters(event, **given)
        if not passed:
            return None
    for each in route.filters:
        passed = each.magic.resolve(event) if each.magic is not None else await each.call(event, **given)
        if not passed:
            return None
        given = given | passed if isinstance(passed, dict) else given
    return given


def _routes_of(router: Router, kind: str) -> list[_Route]:
    observer, shared = router.observers[kind], [each.observers[kind] for each in router.chain_head][::-1]
    if observer.middleware or observer.outer_middleware:
        raise TypeError("a router's middleware would never run: use the feature's gate")
    return [_Route(shared, handler.filters or (), handler) for handler in observer.handlers]
