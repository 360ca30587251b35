-- A room outlives its games, so the one that it serves is not in a column called `game`, which pruning would find.
CREATE TABLE rooms (
    chat_id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    giver INTEGER,
    owner INTEGER,
    retired INTEGER NOT NULL DEFAULT 0,
    lease BLOB
);

-- Telegram gives a bot no list of members, so it keeps its own. Admins are not in it.
CREATE TABLE room_members (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, user_id)
) WITHOUT ROWID;

-- The last day's attempts to create a room.
CREATE TABLE room_creations (attempted_at REAL NOT NULL);

-- Which allies a player who is in several rooms of one game writes to.
CREATE TABLE relay_choices (
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    faction TEXT NOT NULL,
    PRIMARY KEY (game, user_id)
) WITHOUT ROWID;
