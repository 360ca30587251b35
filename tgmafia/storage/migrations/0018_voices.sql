-- How often computer players have used each text in a group, or in one user's solo games, as a JSON object.
CREATE TABLE voice_wordings (group_id INTEGER PRIMARY KEY, used BLOB NOT NULL);
