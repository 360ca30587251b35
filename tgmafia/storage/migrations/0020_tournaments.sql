-- `rules` is a pack or a setup as /newgame takes it. `games_each` is the admin's wish until the start, which fixes it.
-- `replay` lists the entrants of a game that has to be played again.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    topic INTEGER,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    seats INTEGER NOT NULL,
    games_each INTEGER NOT NULL,
    created_at REAL NOT NULL,
    stage TEXT NOT NULL,
    ended_at REAL,
    replay TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX tournaments_by_group ON tournaments (group_id, created_at);

-- The other tables know an entrant only by his number, so that forgetting him changes nobody's points.
CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX tournament_entrants_by_user ON tournament_entrants (user_id);

-- They outlive the games themselves.
CREATE TABLE tournament_results (
    tournament TEXT NOT NULL,
    game_number INTEGER NOT NULL,
    entrant INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    survived INTEGER NOT NULL,
    PRIMARY KEY (tournament, game_number, entrant)
) WITHOUT ROWID;

-- What else goes on the record. `before` and `after` list entrants: the winners of a corrected game.
CREATE TABLE tournament_notes (
    position INTEGER PRIMARY KEY,
    tournament TEXT NOT NULL,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    game_number INTEGER NOT NULL,
    admin_id INTEGER,
    admin_name TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL
);
CREATE INDEX tournament_notes_by_tournament ON tournament_notes (tournament);
CREATE INDEX tournament_notes_by_admin ON tournament_notes (admin_id);
