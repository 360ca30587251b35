-- Wins in a row, over all packs.
CREATE TABLE streaks (
    user INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    present INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (user, group_id)
) WITHOUT ROWID;
