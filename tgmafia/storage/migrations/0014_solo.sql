-- Running totals of games played alone. `rules` is a pack or a stock setup.
CREATE TABLE solo_standings (
    user INTEGER NOT NULL,
    rules TEXT NOT NULL,
    level TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user, rules, level)
) WITHOUT ROWID;
