-- Running totals for a group's present day, week, month and season. `number` grows with each new one of its kind.
CREATE TABLE period_scores (
    group_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    number INTEGER NOT NULL,
    user INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    -- The part of `points` that came from small tables.
    small_points INTEGER NOT NULL,
    share REAL GENERATED ALWAYS AS (1.0 * wins / games) STORED,
    PRIMARY KEY (group_id, period, number, user)
);
CREATE INDEX period_scores_by_rank ON period_scores (group_id, period, number, points DESC, share DESC);
CREATE INDEX period_scores_by_user ON period_scores (user);

-- Each group's present season. If it turns monthly, `month` is the last one that it covers.
CREATE TABLE seasons (
    group_id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    began_at REAL NOT NULL,
    month INTEGER,
    language TEXT NOT NULL,
    topic INTEGER
);
CREATE INDEX seasons_by_month ON seasons (month) WHERE month IS NOT NULL;

CREATE TABLE past_seasons (
    group_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (group_id, number)
) WITHOUT ROWID;

CREATE TABLE champions (
    group_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (group_id, season, user)
) WITHOUT ROWID;
CREATE INDEX champions_by_user ON champions (user, group_id);
