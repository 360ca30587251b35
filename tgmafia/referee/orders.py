"""Turns a written order into an input for the engine."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tgmafia.engine import (
    Args,
    Field,
    Game,
    Give,
    Input,
    Kind,
    Pack,
    Param,
    Refusal,
    RemoveSeat,
    Seat,
    SetWallet,
    Statement,
    Topic,
    Value,
    Withdraw,
    form_for,
    whole_number,
)
from tgmafia.referee.errors import BrokenFile
from tgmafia.referee.gamefile import WrittenOrder, read_amount
from tgmafia.referee.nodes import Node
from tgmafia.texts import Words
from tgmafia.typed_text import fold

PASS, REMOVED, RETIRED, REINSTATED, WALLET = "pass", "removed", "retired", "reinstated", "purse"
SAYS, ROLE, SIDE = "says", "role", "side"


def read_order(pack: Pack[Any], game: Game[Any], written: WrittenOrder) -> Input:
    """An unknown name breaks the file. Any other fault is a refusal."""
    sender, action, *words = written.words
    seat = _seat(game, sender)
    actions = {each.id for each in pack.actions}
    action_id = action.one_of({PASS, REMOVED, RETIRED, REINSTATED, WALLET, SAYS, *actions}, "file-unknown-action")
    if action_id == PASS and len(words) == 1 and fold(words[0].text()) in actions:
        return Withdraw(seat, fold(words[0].text()))
    if action_id == WALLET and WALLET not in actions:
        return _wallet(pack, seat, action, words)
    if action_id == SAYS and SAYS not in actions:
        return _statement(pack, game, seat, words)
    if action_id in (PASS, REMOVED, REINSTATED) or (action_id == RETIRED and RETIRED not in actions):
        if words:
            raise Refusal("too_many")
        removal = RemoveSeat(seat, undo=action_id == REINSTATED, retires=action_id == RETIRED)
        return Withdraw(seat) if action_id == PASS else removal
    if _skips_to_number(pack, action_id, words):
        raise Refusal("too_few")
    try:
        return _fill_in(pack, game, Give(seat, action_id, text=written.text), words)
    except Refusal:
        _check_names(pack, game, action_id, words)
        raise


def _wallet(pack: Pack[Any], seat: Seat, action: Node, words: Sequence[Node]) -> SetWallet:
    if pack.starting_wallet is None:
        raise BrokenFile(action.line, "file-no-money", name=pack.id)
    if not words:
        raise Refusal("too_few")
    return SetWallet(
        seat, read_amount(words[0]), tuple(item.one_of(pack.shop, "file-unknown-item") for item in words[1:])
    )


def _statement(pack: Pack[Any], game: Game[Any], seat: Seat, words: Sequence[Node]) -> Statement:
    if not words:
        raise Refusal("too_few")
    topic = Topic(words[0].one_of([each.value for each in Topic], "file-unknown-topic"))
    length = 1 + topic.has_target + 2 * topic.has_identity
    if len(words) != length:
        raise Refusal("too_few" if len(words) < length else "too_many")
    target = _seat(game, words[1]) if topic.has_target else None
    if not topic.has_identity:
        return Statement(seat, topic, target)
    if words[-2].one_of((ROLE, SIDE), "file-unknown-key") == SIDE:
        return Statement(seat, topic, target, side=words[-1].one_of(pack.sides, "file-unknown-side"))
    return Statement(seat, topic, target, role=words[-1].one_of([role.id for role in pack.roles], "file-unknown-role"))


def _skips_to_number(pack: Pack[Any], action_id: str, words: Sequence[Node]) -> bool:
    """Whether the order's closing number comes too soon, as in `heal 3`, where it would pass for an unknown name."""
    if not words or whole_number(words[-1].text()) is None:
        return False
    return all(
        len(words) < len(params) and params[-1].kind is Kind.NUMBER and not any(param.optional for param in params)
        for params in (_fixed(action.params) for action in pack.actions if action.id == action_id)
    )


def _fill_in(pack: Pack[Any], game: Game[Any], given: Give, words: Sequence[Node]) -> Give:
    form = form_for(pack, game, given.seat, given.action)
    args: Args = ()
    for position, word in enumerate(words, 1):
        field = form.field(args)
        if field is None:
            if form.action.caption and form.action.caption.inline and position == len(words) and not given.text:
                return Give(given.seat, given.action, args, word.text())
            raise Refusal("too_many")
        args += (_value(pack, game, field, word),)
        form.check_start(args)
    return Give(given.seat, given.action, args, given.text)


def _check_names(pack: Pack[Any], game: Game[Any], action_id: str, words: Sequence[Node]) -> None:
    """A misspelt name must not hide behind another fault of its order."""
    faults = []
    for action in pack.actions:
        if action.id == action_id:
            try:
                for param, word in zip(_fixed(action.params), words, strict=False):
                    _value(pack, game, Field(param), word)
            except BrokenFile as fault:
                faults.append(fault)
            else:
                return
    raise faults[0]


def _fixed(params: Sequence[Param]) -> Sequence[Param]:
    """The parameters whose places do not depend on what is chosen."""
    return next((params[:count] for count, param in enumerate(params, 1) if param.then), params)


def _value(pack: Pack[Any], game: Game[Any], field: Field, word: Node) -> Value:
    keyword = fold(word.text())
    if keyword in field.param.keywords:
        with suppress(BrokenFile):
            if field.param.kind is Kind.PLAYER and field.allows(seat := _seat(game, word)):
                return seat
        return keyword
    if field.param.kind is Kind.PLAYER:
        try:
            return _seat(game, word)
        except BrokenFile:
            # Where keywords may stand for a player, another word of the pack is a wrong keyword and no misspelt name.
            keys = (f"word-{keyword}", f"{field.param.name}-{keyword}")
            if field.param.keywords and any(map(Words("en", pack).has, keys)):
                return keyword
            raise
    if field.param.kind is Kind.ROLE:
        return word.one_of([role.id for role in pack.roles], "file-unknown-role")
    return field.read(word.text())


def _seat(game: Game[Any], word: Node) -> Seat:
    names = [player.name for player in game.players]
    return names.index(word.one_of(names, "file-unknown-player")) + 1
