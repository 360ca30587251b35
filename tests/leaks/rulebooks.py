"""Which facts may tell an observer that two games differ: a kind, then the names of its values.

A fact that is not listed here for him, or that has gained a value, is a leak. Each private fact names the roles or
sides that may hear it.
"""

from tgmafia.testing.observers import GROUP

ANYONE = None

PUBLIC = {
    "classic": {
        *("out player role", "out player", "quiet_night", "last_words player text"),
        *("accused player votes", "total player votes", "abstained votes", "tie", "no_votes", "no_trial"),
        *("verdict yes no", "acquitted player", "last_laugh player", "fuse player role", "no_revenge"),
        "killers player by",
    },
    "open": {
        *("out player role", "out player", "quiet_night", "last_words player text"),
        *("accused player votes", "total player votes", "abstained votes", "tie", "no_votes", "no_trial"),
        *("verdict yes no", "acquitted player", "last_laugh player", "fuse player", "no_revenge"),
        *("spared player role", "reprieved player", "fired player target", "revealed player role"),
        "famous player role",
    },
    "cattani": {
        *("out player role", "killed player by", "quiet_night", "saved player", "checked player", "deed doer"),
        *("exposed player role", "phrase doer text", "newspaper text"),
        *("accused player", "no_trial", "count yes no", "acquitted player"),
        *("defended player", "running player", "caught player", "escaped player"),
    },
    "mayor": {"out player role", "report mover role", "quiet", "story mover text", "introduction mover text"},
    "hyper": {
        *("out player", "quiet", "ban", "duel", "swayed voter target", "emilia_hanged player"),
        *("verified number answer", "note number night claimed action target answer signature written meaning"),
    },
}

PRIVATE = {
    "classic": {
        **dict.fromkeys(("you_died", "distracted", "rescued"), ANYONE),
        "side player side": {"detective", "sergeant"},
        "saved player": {"doctor"},
        "visitors player visitors": {"vagabond"},
        "visitors player": {"vagabond"},
        "escaped": {"lucky"},
        "you_won": {"jester"},
        "became role": {"don", "detective"},
        **dict.fromkeys(("your_don player", "new_don player"), frozenset({"mafioso"})),
    },
    # Any role may have any part.
    "open": dict.fromkeys(
        (
            *("side player side", "same first second answer", "role player role", "no_result"),
            *("went player hosts", "visitors player visitors", "stirred player answer", "armed player answer"),
            *("gifted player answer", "cleaned player role", "known player role", "lover player"),
            *("greeted player side", "distracted", "poisoned", "admitted", "became role", "you_died", "you_won"),
        ),
        ANYONE,
    ),
    "cattani": {
        **dict.fromkeys(("you_died", "blocked", "robbed amount", "used item", "chase player"), ANYONE),
        **dict.fromkeys(("earned amount", "refunded amount"), ANYONE),
        "role player role": {"inspector", "tramp", "journalist", "hacker", "courtesan"},
        "role player answer": {"inspector", "tramp", "journalist", "hacker"},
        "bounty target total": {"hacker", "hitman"},
        "paid target amount": {"hacker", "hitman"},
        "loot target amount": {"thief"},
        "turn player night": {"mafia"},
        "admitted": {"citizen", "doctor"},
        "newcomer player": {"town"},
    },
    "mayor": {
        **dict.fromkeys(("role player role", "stopped", "became role", "armour", "ghost", "in_vain"), ANYONE),
        "colour player side": {"city_doctor", "mafia_doctor"},
        "miss": {"joker"},
        "sided side": {"joker", "werewolf"},
        **dict.fromkeys(("heir player", "new_leader player role"), frozenset({"mayor", "deputy", "don", "mafioso"})),
    },
    "hyper": {
        **dict.fromkeys(("reply action answer named meaning", "recruited side", "redirected", "hasted"), ANYONE),
        **dict.fromkeys(("boosted", "restored", "puppeted"), ANYONE),
        "joined player room": {"mafia", "cult", "salvia"},
        "protection_lost": {"saf", "fox"},
        "role player role": {"ace", "annoushka", "nezhka", "emilia"},
        "balance balance": {"saf"},
        "marked player": {"reddi"},
        "ace_left": {"annoushka"},
        "healed": {"ace"},
        "guests guests": {"fox"},
        "enzo_type type": {"madlena"},
        "repented": {"salvia"},
        "recruiting_over": {"uranium"},
    },
}


def rulebook_of(pack):
    def allows(game, observer, fact):
        signature = " ".join((fact.kind, *fact.values, *fact.details))
        if observer == GROUP:
            shows_a_hidden_role = signature == "out player role" and game.options.get("show_roles") is False
            return signature in PUBLIC[pack.id] and not shows_a_hidden_role
        hearers, player = PRIVATE[pack.id].get(signature, ()), game.player(observer)
        return hearers is ANYONE or player.role in hearers or player.side in hearers

    return allows
