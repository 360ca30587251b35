"""Starting a solo game, in place of the last one if he wishes."""

from aiogram.filters import CommandObject
from msgspec.structs import replace

from tgmafia.engine import Lot, StopGame
from tgmafia.features.solo.buttons import StartTap
from tgmafia.features.solo.items import SoloIntro
from tgmafia.features.solo.rules import Rules, all_rules
from tgmafia.features.solo.wishes import Wish, read_wish
from tgmafia.hosting.chats.groups import Atmosphere, GroupSettings, Pace
from tgmafia.hosting.denied import Denied
from tgmafia.hosting.outbox.recipients import GROUP
from tgmafia.hosting.play import dealing
from tgmafia.hosting.table import Ending, Occupant, Table
from tgmafia.hosting.tables.change import Change
from tgmafia.telegram.keyboards import Button, button
from tgmafia.telegram.request import Request
from tgmafia.texts.voices import varied_names

LINK = "solo"

# Nothing closes by itself, and no picture pushes the buttons off the screen.
_SETTINGS = GroupSettings(early_vote=False, remove_idle=False, atmosphere=Atmosphere.LINES)


async def solo_command(_: object, request: Request, command: CommandObject) -> None:
    if request.is_private:
        await _start(request, read_wish(command.args or "", request.runtime.packs))
        return
    way = Button(request.words.plain("solo-button-play"), url=request.runtime.start_link(LINK))
    request.reply(request.words("solo-in-private"), [[way]], merge_key=f"solo:{request.topic}")


async def solo_link(_: object, request: Request) -> None:
    await _start(request, Wish())


async def start_tap(_: object, request: Request, callback_data: StartTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    await _start(request, Wish(callback_data.rules, callback_data.size), callback_data.replaces)


async def _start(request: Request, wish: Wish, replaces: str = "") -> None:
    runtime, words = request.runtime, request.words
    await _require_served(request)
    rules = all_rules(runtime.packs).get(wish.rules or runtime.settings.default_pack)
    if rules is None:
        raise Denied("denied-expired")
    if wish.size and wish.size not in rules.sizes:
        least, most = rules.sizes[0], rules.sizes[-1]
        raise Denied("solo-denied-size" if least < most else "solo-denied-size.only", least=least, most=most)
    if wish.level:
        request.update_profile(replace(request.profile, solo_level=wish.level))
    table = _new_table(request, rules, wish.size or rules.usual_size)
    if (old := request.tables.at(table.group, None)) is None:
        async with request.tables.create(table, request.transaction) as change:
            await _deal(change)
    elif old.id == replaces:
        async with request.change(old) as change:
            request.edit(words("solo-given-up"))
            change.apply(StopGame())
            change.end(Ending.STOPPED)
            change.successor = Change(runtime, table, is_new=True)
            await _deal(change.successor)
    else:
        anew = StartTap(rules=wish.rules, size=wish.size, replaces=old.id)
        rows = [[button(words.plain("solo-button-anew"), anew, "danger")]]
        request.reply(words("solo-under-way"), rows, merge_key="solo")


async def _require_served(request: Request) -> None:
    """A bot that is kept for some groups plays with their members alone."""
    allowed, user = request.runtime.settings.allowed_chats, request.user_id
    if not allowed or user in allowed or request.is_operator:
        return
    for group in allowed:
        if group < 0 and (await request.standing(request.runtime.groups.id_of(group), user)).member:
            return
    raise Denied("solo-denied-not-served")


def _new_table(request: Request, rules: Rules, size: int) -> Table:
    language, player, game_id = (
        request.words.language,
        Occupant(request.user_id, request.name),
        request.runtime.new_game_id(),
    )
    names = varied_names(language, Lot(game_id, "names"))[: size - 1]
    return Table(
        id=game_id,
        group=request.user_id,
        title=request.words.plain("solo-title"),
        language=language,
        settings=_SETTINGS,
        pack=rules.pack.id,
        pace=Pace.LIVE,
        host=player,
        occupants=(player, *(Occupant(None, name) for name in names)),
        setup=rules.title(language) if rules.setup else "",
        own_setup=rules.setup,
        level=request.profile.solo_level,
    )


async def _deal(change: Change) -> None:
    change.post(GROUP, SoloIntro())
    await dealing.begin(change)
