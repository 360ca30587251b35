-- Who has asked to be told of a group's next lobby.
CREATE TABLE next_game (
    group_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (group_id, user_id)
) WITHOUT ROWID;
