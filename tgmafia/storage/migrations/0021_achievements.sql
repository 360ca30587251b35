-- `pack` is empty for those of every pack. `earned_at` is 0 where the day is not known.
CREATE TABLE achievements (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pack TEXT NOT NULL,
    achievement TEXT NOT NULL,
    progress INTEGER NOT NULL,
    earned_at REAL,
    PRIMARY KEY (user, group_id, pack, achievement)
) WITHOUT ROWID;

-- What each game brought, for its result.
CREATE TABLE awards (
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    pack TEXT NOT NULL,
    achievement TEXT NOT NULL,
    PRIMARY KEY (game, user, pack, achievement)
) WITHOUT ROWID;
CREATE INDEX awards_by_user ON awards (user);

CREATE TABLE titles (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    pack TEXT NOT NULL,
    achievement TEXT NOT NULL,
    PRIMARY KEY (user, group_id)
) WITHOUT ROWID;

-- Of running games only.
CREATE TABLE played_phases (game TEXT NOT NULL, turn INTEGER NOT NULL, phase BLOB NOT NULL, PRIMARY KEY (game, turn));

-- Four achievements follow from the totals. Those include games with computers, so rated games are their limit.
WITH goals (achievement, of_wins, goal) AS (
    VALUES ('first_win', 1, 1), ('ten_wins', 1, 10), ('hundred_wins', 1, 100), ('regular', 0, 50)
), totals AS (
    SELECT user, group_id, sum(ratings.games) AS games, sum(min(wins, ratings.games)) AS wins
    FROM ratings JOIN standings USING (user, group_id, pack) GROUP BY user, group_id
), reached AS (
    SELECT user, group_id, achievement, goal, min(iif(of_wins, wins, games), goal) AS progress FROM totals, goals
)
INSERT INTO achievements
SELECT user, group_id, '', achievement, progress, iif(progress = goal, 0, NULL) FROM reached WHERE progress > 0;
