CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- A handled update keeps its id for a while, so that a repeat is known, and loses its text at once.
CREATE TABLE inbox (
    position INTEGER PRIMARY KEY,
    update_id INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    raw BLOB
);

-- `game` is empty for a letter that belongs to no game.
CREATE TABLE outbox (
    game TEXT NOT NULL,
    recipient TEXT NOT NULL,
    slot TEXT NOT NULL,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    kind TEXT NOT NULL,
    post BLOB NOT NULL,
    PRIMARY KEY (game, recipient, slot)
) WITHOUT ROWID;

-- The messages that fill a slot, so that they can be edited.
CREATE TABLE sent (
    game TEXT NOT NULL,
    recipient TEXT NOT NULL,
    slot TEXT NOT NULL,
    pages BLOB NOT NULL,
    PRIMARY KEY (game, recipient, slot)
) WITHOUT ROWID;

-- A group's id is the first chat id that it was seen under, and outlives an upgrade to a supergroup.
CREATE TABLE groups (id INTEGER PRIMARY KEY, settings BLOB NOT NULL);
CREATE TABLE moved_groups (id INTEGER PRIMARY KEY, chat_id INTEGER NOT NULL UNIQUE);

CREATE TABLE people (id INTEGER PRIMARY KEY, profile BLOB NOT NULL);

-- `snapshot` is the table around the game, with its deadlines; `state` is the engine's.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    format INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    state BLOB,
    ended_at REAL
);
CREATE INDEX games_by_end ON games (ended_at);

CREATE TABLE journal (
    game TEXT NOT NULL,
    step INTEGER NOT NULL,
    format INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    phase TEXT NOT NULL,
    round INTEGER NOT NULL,
    input BLOB NOT NULL,
    facts BLOB,
    trace BLOB,
    PRIMARY KEY (game, step)
) WITHOUT ROWID;
