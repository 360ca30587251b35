"""The `!` commands of the IRC game, each with a spelling for a Latin keyboard."""

from rulepacks.cattani.terms import HACKER, HITMAN, INSPECTOR, MAFIOSO
from tgmafia.engine import Place, Service, Spelling

SPELLINGS = (
    Spelling(("!старт", "!start"), Place.GROUP, Service.OPEN_AND_JOIN),
    Spelling(("!рег", "!reg"), Place.GROUP, Service.JOIN),
    Spelling(("!анрег", "!unreg"), Place.GROUP, Service.LEAVE),
    Spelling(("!!лист", "!!list"), Place.ANYWHERE, Service.PLAYERS),
    Spelling(("!!роли", "!!roles"), Place.ANYWHERE, Service.BOARD),
    Spelling(("!!стат", "!!stat"), Place.ANYWHERE, Service.STATS),
    Spelling(("!!топ", "!!top"), Place.ANYWHERE, Service.TOP),
    Spelling(("!!toplist",), Place.ANYWHERE, Service.TOP_CATEGORIES),
    Spelling(("!!счет", "!!wallet"), Place.PRIVATE, Service.WALLET),
    Spelling(("!!bank",), Place.PRIVATE, Service.BANK),
    Spelling(("!!buy",), Place.PRIVATE, Service.SHOP),
    Spelling(("!да", "!yes"), Place.PRIVATE, actions=("confirm",)),
    # `check` stands before `kill`, because the inspector has both.
    Spelling(("!",), Place.PRIVATE, actions=("check", "kill", "heal", "defend", "visit", "hack", "rob")),
    Spelling(("!!",), Place.PRIVATE, actions=("kill",), roles=(INSPECTOR,)),
    Spelling(("!!",), Place.PRIVATE, actions=("bomb",), roles=(MAFIOSO,)),
    Spelling(("!заказ", "!!request"), Place.PRIVATE, actions=("contract",), args=(HACKER,)),
    Spelling(("!киллер", "!!киллер", "!!killer"), Place.PRIVATE, actions=("contract",), args=(HITMAN,)),
    Spelling(("!",), Place.GROUP, actions=("vote",)),
    Spelling(("!!ночь", "!!night", "!*"), Place.GROUP, actions=("sleep",)),
    Spelling(("!да", "!yes"), Place.GROUP, actions=("verdict",), args=("yes",)),
    Spelling(("!нет", "!no"), Place.GROUP, actions=("verdict",), args=("no",)),
    Spelling(("!!catch",), Place.ANYWHERE, actions=("catch",)),
)
