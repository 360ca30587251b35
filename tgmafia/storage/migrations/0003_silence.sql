-- The end of each mute that the bot has asked for. A restriction with any other end is a moderator's.
CREATE TABLE mutes (
    group_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (group_id, user_id, until)
) WITHOUT ROWID;

-- The rights that a group has been told the bot lacks.
CREATE TABLE lacking_rights (group_id INTEGER PRIMARY KEY, rights TEXT NOT NULL);
