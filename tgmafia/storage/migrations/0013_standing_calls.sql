-- Who has asked to be called to every lobby of a group. Hours and `day` are by the group's clock.
-- Equal quiet hours mean none. `calls` counts those made on `day`.
CREATE TABLE standing_calls (
    group_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    is_on INTEGER NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    daily_cap INTEGER NOT NULL,
    day TEXT NOT NULL DEFAULT '',
    calls INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, user_id)
) WITHOUT ROWID;
CREATE INDEX standing_calls_by_user ON standing_calls (user_id);
