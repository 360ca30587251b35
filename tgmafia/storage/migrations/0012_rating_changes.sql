-- What each rated game did to its players' scores.
CREATE TABLE rating_changes (
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    old_score INTEGER NOT NULL,
    new_score INTEGER NOT NULL,
    PRIMARY KEY (game, user)
) WITHOUT ROWID;
CREATE INDEX rating_changes_by_user ON rating_changes (user);
