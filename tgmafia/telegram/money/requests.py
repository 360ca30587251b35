"""/balance, /bank and /shop, with what may be typed after them."""

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.filters import CommandObject

from tgmafia.engine import whole_number
from tgmafia.hosting import wallets
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.messages import Button, Outgoing
from tgmafia.telegram.money.taps import Desk, MoneyTap
from tgmafia.telegram.money.teller import Teller
from tgmafia.telegram.own_groups import group_buttons, own_groups, title_for_member
from tgmafia.telegram.visit import Visit
from tgmafia.texts import LANGUAGES, Words, clean_title
from tgmafia.typed_text import fold

COMMANDS = {"balance": Desk.WALLET, "bank": Desk.BANK, "shop": Desk.SHOP}
LINK = "money_"
"""Begins a start link's payload, which goes on with the desk and the group: `money_bank_100123`."""


async def money_command(_: object, visit: Visit, command: CommandObject) -> None:
    await ask(visit, COMMANDS[command.command.lower()], command.args or "")


async def ask(visit: Visit, desk: Desk, typed: str) -> None:
    if not wallets.money_packs(visit.venue):
        raise Denied("denied-no-money")
    request = _read(visit, desk, fold(typed))
    if not visit.is_private:
        await _ask_in_group(visit, request.model_copy(update={"group": visit.group}))
        return
    groups = await own_groups(visit)
    if not groups:
        raise Denied("denied-no-wallet")
    requests = {group: request.model_copy(update={"group": group}) for group in groups}
    if len(groups) == 1:
        ((group, title),) = groups.items()
        await Teller(visit, requests[group], title).serve()
        return
    for group, each in requests.items():
        each.banked = (await wallets.account_of(visit.venue, visit.work, group, visit.user_id)).bank
    visit.reply(visit.words("money-which-group"), group_buttons(visit, groups, requests.__getitem__), secret=True)


async def money_tap(_: object, visit: Visit, callback_data: MoneyTap) -> None:
    if not visit.is_private:
        raise Denied("denied-foreign")
    await Teller(visit, callback_data, await title_for_member(visit, callback_data.group)).serve()


async def follow_link(_: object, visit: Visit, command: CommandObject) -> None:
    desk, _, digits = (command.args or "").removeprefix(LINK).partition("_")
    group = visit.venue.groups.id_of(-(whole_number(digits) or 0))
    if desk not in tuple(Desk) or not group or await visit.member(group, visit.user_id) is None:
        raise Denied("denied-not-your-group")
    try:
        chat = await visit.services.bot.get_chat(visit.venue.groups.chat_of(group))
    except (TelegramBadRequest, TelegramForbiddenError) as error:
        raise Denied("denied-not-your-group") from error
    await Teller(visit, MoneyTap(group=group, desk=Desk(desk)), clean_title(chat.title)).serve()


async def _ask_in_group(visit: Visit, request: MoneyTap) -> None:
    """The group sees the same answer whatever comes of it, since even a refusal speaks of a wallet."""
    user = visit.user_id
    if visit.profile.reachable:
        try:
            await Teller(visit, request, visit.chat_title).serve()
        except Denied as denial:
            words = Words(visit.profile.language or visit.words.language)
            visit.send(Outgoing(words(denial.key, **denial.arguments), secret=True), to=user)
    link = visit.services.start_link(f"{LINK}{request.desk}_{-request.group}")
    opening = Button(visit.words.plain("button-money-open"), url=link)
    visit.reply(visit.words("money-in-private"), [[opening]], slot=f"money:{request.desk}:{visit.topic}")


def _read(visit: Visit, desk: Desk, typed: str) -> MoneyTap:
    """The request that the folded words spell, as yet for no group."""
    if not typed or desk is Desk.WALLET:
        return MoneyTap(group=0, desk=desk)
    if desk is Desk.SHOP:
        return MoneyTap(group=0, desk=desk, item=_named_item(visit, typed))
    verb, _, amount = typed.replace("−", "-").replace("-", "- ").replace("+", "+ ").strip().rpartition(" ")
    signs = dict.fromkeys(("", "+", *_synonyms("money-words-deposit")), 1)
    signs |= dict.fromkeys(("-", *_synonyms("money-words-withdraw")), -1)
    is_all = amount in _synonyms("money-words-all")
    sign, number = signs.get(verb.strip()), 1 if is_all else whole_number(amount)
    if not (sign and number):
        raise Denied("denied-bank-amount")
    return MoneyTap(group=0, desk=desk, amount=sign * number, everything=is_all)


def _named_item(visit: Visit, typed: str) -> str:
    for item, pack in wallets.goods(visit.venue).items():
        if typed in (fold(item), *(fold(Words(language, pack).plain(f"item-{item}")) for language in LANGUAGES)):
            return item
    raise Denied("denied-item-unknown")


def _synonyms(key: str) -> list[str]:
    return [fold(word) for language in LANGUAGES for word in Words(language).plain(key).split(",")]
