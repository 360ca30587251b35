-- A group's theme is one of its settings. These are the ones before it, for Undo.
CREATE TABLE theme_history (
    group_id INTEGER NOT NULL,
    step INTEGER NOT NULL,
    theme BLOB NOT NULL,
    PRIMARY KEY (group_id, step)
);

-- What is too long for a link or a button: a shared theme, or a picture that waits for its scene.
CREATE TABLE theme_offers (
    token TEXT NOT NULL,
    group_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (token, group_id)
);
CREATE INDEX theme_offers_by_group ON theme_offers (group_id, kind);

-- Whose theme an admin is changing in private, and what he has been asked to send.
CREATE TABLE theme_editors (user INTEGER PRIMARY KEY, group_id INTEGER NOT NULL, question BLOB);
