-- Who plays in which group, under the name and the group's title that were last seen.
CREATE TABLE regulars (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (user, group_id)
) WITHOUT ROWID;

-- What others may see of a player's money. No move in a running game changes it.
CREATE TABLE accounts (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    wealth INTEGER NOT NULL DEFAULT 0,
    earned INTEGER NOT NULL DEFAULT 0,
    has_played INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user, group_id)
) WITHOUT ROWID;
CREATE INDEX accounts_by_wealth ON accounts (group_id, wealth DESC) WHERE has_played;
CREATE INDEX accounts_by_earned ON accounts (group_id, earned DESC) WHERE has_played;

-- A wallet that is in a running game.
CREATE TABLE stakes (
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    brought INTEGER NOT NULL,
    earned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, user)
) WITHOUT ROWID;
CREATE INDEX stakes_by_user ON stakes (user, group_id);

-- The running totals of the ledger. The house is user 0, and it alone may owe.
CREATE TABLE holdings (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pocket TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (typeof(amount) = 'integer' AND (amount >= 0 OR user = 0)),
    PRIMARY KEY (user, group_id, pocket, asset)
) WITHOUT ROWID;

-- An entry moves an asset between two pockets, each of them the user's or the house.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    game TEXT
);
CREATE INDEX ledger_by_user ON ledger (user, group_id);
CREATE INDEX ledger_by_game ON ledger (game);

CREATE TRIGGER ledger_moves_holdings AFTER INSERT ON ledger BEGIN
    INSERT OR IGNORE INTO holdings VALUES
        (NEW.user * (NEW.source != 'house'), NEW.group_id, NEW.source, NEW.asset, 0),
        (NEW.user * (NEW.target != 'house'), NEW.group_id, NEW.target, NEW.asset, 0);
    UPDATE holdings SET amount = amount + CASE pocket WHEN NEW.target THEN NEW.amount ELSE -NEW.amount END
    WHERE user IN (NEW.user, 0) AND group_id = NEW.group_id AND pocket IN (NEW.source, NEW.target)
        AND asset = NEW.asset;
    DELETE FROM holdings WHERE user IN (NEW.user, 0) AND group_id = NEW.group_id AND amount = 0;
END;

-- The check fails the later of two undos that race.
CREATE TABLE resets (
    receipt TEXT PRIMARY KEY,
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    earned INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone <= 1)
) WITHOUT ROWID;
