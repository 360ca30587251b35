-- Running totals, so that no query reads old games and pruning them loses nothing.
CREATE TABLE standings (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pack TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user, group_id, pack)
) WITHOUT ROWID;
CREATE INDEX standings_by_wins ON standings (group_id, pack, wins DESC, games);

CREATE TABLE role_standings (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pack TEXT NOT NULL,
    role TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user, group_id, pack, role)
) WITHOUT ROWID;
CREATE INDEX role_standings_by_wins ON role_standings (group_id, pack, role, wins DESC, games);

CREATE TABLE ratings (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pack TEXT NOT NULL,
    games INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    -- A cautious estimate of skill, scaled so that a newcomer has 1000.
    score REAL GENERATED ALWAYS AS (1000 + 40 * (mu - 3 * sigma)) STORED,
    PRIMARY KEY (user, group_id, pack)
);
CREATE INDEX ratings_by_score ON ratings (group_id, pack, score DESC);

-- Running games in which a computer player has taken over a seat.
CREATE TABLE unrated_games (game TEXT PRIMARY KEY) WITHOUT ROWID;

-- The stored games that mention a user, so that he can be taken out of them. `seat` is the one that he was dealt.
CREATE TABLE appearances (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    seat INTEGER,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
CREATE INDEX appearances_by_game ON appearances (game);
