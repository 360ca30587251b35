-- Telegram's id for each card that was uploaded. `card` is a digest of what the card shows.
CREATE TABLE pictures (card TEXT PRIMARY KEY, file_id TEXT NOT NULL) WITHOUT ROWID;

-- What a game's chronicle needs beyond its journal. It holds seats, and no names.
CREATE TABLE chronicle_notes (position INTEGER PRIMARY KEY, game TEXT NOT NULL, note BLOB NOT NULL);
CREATE INDEX chronicle_notes_by_game ON chronicle_notes (game);
