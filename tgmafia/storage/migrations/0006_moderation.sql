-- `id` names the command or the panel that it came from, so that a repeated tap acts once.
CREATE TABLE sanctions (
    id TEXT NOT NULL UNIQUE,
    group_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    admin_id INTEGER,
    admin_name TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    user_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    until REAL NOT NULL,
    receipt TEXT NOT NULL,
    undoer_id INTEGER,
    undoer_name TEXT
);
CREATE INDEX sanctions_by_group ON sanctions (group_id);

-- Between games, the admins' panel lists the players of the last one.
CREATE INDEX games_by_group_and_end ON games (group_id, ended_at);
