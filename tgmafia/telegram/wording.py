"""Pieces of text that several features' messages share."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from zoneinfo import ZoneInfo

from tgmafia.engine import Order, action_of
from tgmafia.hosting.chats.groups import Pace
from tgmafia.hosting.table import Table
from tgmafia.hosting.timing.pace import DAY, HOUR, longest_pause
from tgmafia.telegram.sending.context import RenderContext
from tgmafia.texts import Html, Narrator, Words, bold, join, lines, paragraphs, show_name


def describe_order(context: RenderContext, order: Order, *, with_text: bool = True) -> Html:
    action = action_of(context.pack, context.game, order)
    return context.narrator.order(context.game, order.seat, action, order.args, order.text if with_text else "")


def pick_line(context: RenderContext, order: Order) -> Html:
    """A member's pick, as his team sees it."""
    player = context.narrator.player(order.seat)
    return context.words("panel-pick", player=player, order=describe_order(context, order, with_text=False))


def folded(text: Html) -> Html:
    return Html("<blockquote expandable>{}</blockquote>").format(text)


def countdown(when: float, fallback: Html) -> Html:
    """The app keeps it running by itself. Older apps show the fallback."""
    return Html('<tg-time unix="{}" format="r">{}</tg-time>').format(round(when), fallback)


def moment(table: Table, words: Words, when: float) -> Html:
    """A countdown, with the time of day for older apps."""
    local = datetime.fromtimestamp(when, ZoneInfo(table.settings.time_zone))
    if table.pace is Pace.LIVE:
        fallback = words("time-today", time=f"{local:%H:%M:%S %Z}")
    else:
        fallback = words("time-dated", date=f"{local:%d.%m}", time=f"{local:%H:%M %Z}")
    return countdown(when, fallback)


def zone_label(local: datetime) -> str:
    """Such as MSK, or UTC+5 where a zone has no letters."""
    name = local.tzname() or ""
    return name if name.isalpha() else f"UTC{name[0]}{int(name[1:3])}{name[3:] and ':'}{name[3:]}"


def deadline_line(table: Table, words: Words) -> Html:
    if table.is_solo and not table.paused:
        return Html()
    if table.paused or table.deadline is None:
        return words("time-paused")
    when = moment(table, words, table.deadline)
    if table.in_lobby:
        return words("time-starts", when=when)
    return words("time-extended", when=when) if table.extended else words("time-ends", when=when)


def pause_limit(table: Table, words: Words, *, by_host: bool = False) -> Html:
    days, rest = divmod(longest_pause(table, by_host=by_host), DAY)
    return words("pause-days", count=days) if days else words("pause-hours", count=rest // HOUR)


def host_name(table: Table, words: Words) -> Html:
    return show_name(table.host.name) if table.host else words("name-anonymous-admin")


def cast_line(narrator: Narrator, roles: Iterable[str]) -> Html:
    counted = Counter(roles).items()
    return join(
        ", ", (join("\u00a0", (narrator.role(role), f"×{count}" if count > 1 else None)) for role, count in counted)
    )


def role_text(narrator: Narrator, role: str) -> Html:
    """What a role or a face does, and how it wins."""
    pack, words = narrator.pack, narrator.words
    side = None if role in pack.faces else pack.role(role).side
    return paragraphs(
        lines(bold(narrator.introduced(role, "role")), words(f"role-{role}.about")),
        words("card-side", side=narrator.introduced(side, "side"), goal=words(f"side-{side}.goal")) if side else None,
    )
