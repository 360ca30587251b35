-- A planned game. `starts` is its next time by the wall clock of `zone`, and `step` is what is to be done at `due_at`.
-- `rules` is a pack or a setup as /newgame takes it, and empty for the group's usual ones.
CREATE TABLE plans (
    id TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    topic INTEGER,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    host_id INTEGER,
    host_name TEXT NOT NULL,
    rules TEXT NOT NULL,
    starts TEXT NOT NULL,
    zone TEXT NOT NULL,
    has_own_zone INTEGER NOT NULL,
    is_weekly INTEGER NOT NULL,
    step TEXT NOT NULL,
    due_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX plans_by_group ON plans (group_id);
CREATE INDEX plans_by_host ON plans (host_id);
CREATE INDEX plans_by_time ON plans (due_at);

-- Who has said that he will come to a plan's next game.
CREATE TABLE plan_guests (
    plan TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    said_at REAL NOT NULL,
    PRIMARY KEY (plan, user_id)
) WITHOUT ROWID;
CREATE INDEX plan_guests_by_user ON plan_guests (user_id);
