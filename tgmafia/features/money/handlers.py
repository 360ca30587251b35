"""/balance, /bank and /shop, with what may be typed after them."""

from aiogram.filters import CommandObject

from tgmafia.engine import whole_number
from tgmafia.features.money import wallets
from tgmafia.features.money.buttons import MoneyTap, Page
from tgmafia.features.money.requests import MoneyRequests
from tgmafia.hosting.denied import Denied
from tgmafia.telegram.keyboards import Button
from tgmafia.telegram.messages import Outgoing
from tgmafia.telegram.own_groups import fetch_title, group_buttons, own_groups, require_member, title_for_member
from tgmafia.telegram.request import Request
from tgmafia.texts import LANGUAGES, Words
from tgmafia.typed_text import fold

COMMANDS = {"balance": Page.WALLET, "bank": Page.BANK, "shop": Page.SHOP}
LINK = "money_"
"""Begins a start link's payload, which goes on with the page and the group: `money_bank_100123`."""


async def money_command(_: object, request: Request, command: CommandObject) -> None:
    await ask(request, COMMANDS[command.command.lower()], command.args or "")


async def ask(request: Request, page: Page, typed: str) -> None:
    if not wallets.money_packs(request.runtime):
        raise Denied("denied-no-money")
    tap = _read(request, page, fold(typed))
    if not request.is_private:
        await _ask_in_group(request, tap.model_copy(update={"group": request.group}))
        return
    groups = await own_groups(request)
    if not groups:
        raise Denied("denied-no-wallet")
    taps = {group: tap.model_copy(update={"group": group}) for group in groups}
    if len(groups) == 1:
        ((group, title),) = groups.items()
        await MoneyRequests(request, taps[group], title).serve()
        return
    for group, each in taps.items():
        each.banked = (await wallets.wallet_of(request.runtime, request.transaction, group, request.user_id)).bank
    request.reply(request.words("money-which-group"), group_buttons(request, groups, taps.__getitem__), secret=True)


async def money_tap(_: object, request: Request, callback_data: MoneyTap) -> None:
    if not request.is_private:
        raise Denied("denied-foreign")
    await MoneyRequests(request, callback_data, await title_for_member(request, callback_data.group)).serve()


async def follow_link(_: object, request: Request, command: CommandObject) -> None:
    page, _, digits = (command.args or "").removeprefix(LINK).partition("_")
    group = request.runtime.groups.id_of(-(whole_number(digits) or 0))
    if page not in tuple(Page):
        raise Denied("denied-not-your-group")
    await require_member(request, group)
    await MoneyRequests(request, MoneyTap(group=group, page=Page(page)), await fetch_title(request, group)).serve()


async def _ask_in_group(request: Request, tap: MoneyTap) -> None:
    """The group sees the same answer whatever comes of it, since even a refusal speaks of a wallet."""
    user = request.user_id
    if request.profile.reachable:
        try:
            await MoneyRequests(request, tap, request.chat_title).serve()
        except Denied as denial:
            request.send(Outgoing(request.own_words(denial.key, **denial.arguments), secret=True), to=user)
    link = request.runtime.start_link(f"{LINK}{tap.page}_{-tap.group}")
    opening = Button(request.words.plain("button-money-open"), url=link)
    request.reply(request.words("money-in-private"), [[opening]], merge_key=f"money:{tap.page}:{request.topic}")


def _read(request: Request, page: Page, typed: str) -> MoneyTap:
    """The request that the folded words spell, as yet for no group."""
    if not typed or page is Page.WALLET:
        return MoneyTap(group=0, page=page)
    if page is Page.SHOP:
        return MoneyTap(group=0, page=page, item=_named_item(request, typed))
    verb, _, amount = typed.replace("−", "-").replace("-", "- ").replace("+", "+ ").strip().rpartition(" ")
    signs = dict.fromkeys(("", "+", *_synonyms("money-words-deposit")), 1)
    signs |= dict.fromkeys(("-", *_synonyms("money-words-withdraw")), -1)
    is_all = amount in _synonyms("money-words-all")
    sign, number = signs.get(verb.strip()), 1 if is_all else whole_number(amount)
    if not (sign and number):
        raise Denied("denied-bank-amount")
    return MoneyTap(group=0, page=page, amount=sign * number, everything=is_all)


def _named_item(request: Request, typed: str) -> str:
    for item, pack in wallets.shop_items(request.runtime).items():
        if typed in (fold(item), *(fold(Words(language, pack).plain(f"item-{item}")) for language in LANGUAGES)):
            return item
    raise Denied("denied-item-unknown")


def _synonyms(key: str) -> list[str]:
    return [fold(word) for language in LANGUAGES for word in Words(language).plain(key).split(",")]
