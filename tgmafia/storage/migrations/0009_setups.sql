-- `key` is the name as typed names are compared. An id is never used twice, since old buttons carry it.
CREATE TABLE setups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    pack TEXT NOT NULL,
    roles BLOB NOT NULL,
    UNIQUE (group_id, key)
);

-- The cast that a user is putting together.
CREATE TABLE setup_drafts (user INTEGER PRIMARY KEY, draft BLOB NOT NULL);
