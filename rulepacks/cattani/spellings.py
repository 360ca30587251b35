"""The `!` commands of the IRC game."""

from rulepacks.cattani.terms import HACKER, HITMAN, INSPECTOR, MAFIOSO
from tgmafia.engine import Place, Service, Spelling

SPELLINGS = (
    Spelling(("!старт",), Place.GROUP, Service.OPEN_AND_JOIN),
    Spelling(("!рег",), Place.GROUP, Service.JOIN),
    Spelling(("!анрег",), Place.GROUP, Service.LEAVE),
    Spelling(("!!лист",), Place.ANYWHERE, Service.PLAYERS),
    Spelling(("!!роли",), Place.ANYWHERE, Service.BOARD),
    Spelling(("!!стат",), Place.ANYWHERE, Service.STATS),
    Spelling(("!!топ",), Place.ANYWHERE, Service.TOP),
    Spelling(("!!toplist",), Place.ANYWHERE, Service.TOP_CATEGORIES),
    Spelling(("!!счет",), Place.PRIVATE, Service.WALLET),
    Spelling(("!!bank",), Place.PRIVATE, Service.BANK),
    Spelling(("!!buy",), Place.PRIVATE, Service.SHOP),
    Spelling(("!да",), Place.PRIVATE, actions=("confirm",)),
    # `check` stands before `kill`, because the inspector has both.
    Spelling(("!",), Place.PRIVATE, actions=("check", "kill", "heal", "defend", "visit", "hack", "rob")),
    Spelling(("!!",), Place.PRIVATE, actions=("kill",), roles=(INSPECTOR,)),
    Spelling(("!!",), Place.PRIVATE, actions=("bomb",), roles=(MAFIOSO,)),
    Spelling(("!заказ", "!!request"), Place.PRIVATE, actions=("contract",), args=(HACKER,)),
    Spelling(("!киллер", "!!киллер"), Place.PRIVATE, actions=("contract",), args=(HITMAN,)),
    Spelling(("!",), Place.GROUP, actions=("vote",)),
    Spelling(("!!ночь", "!*"), Place.GROUP, actions=("sleep",)),
    Spelling(("!да",), Place.GROUP, actions=("verdict",), args=("yes",)),
    Spelling(("!нет",), Place.GROUP, actions=("verdict",), args=("no",)),
    Spelling(("!!catch",), Place.ANYWHERE, actions=("catch",)),
)
