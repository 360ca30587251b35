-- In a pack whose roles are data, `design` is the whole setup, and `roles` is empty.
ALTER TABLE setups ADD COLUMN design BLOB;

-- What a link to it carries, once it has been shared.
ALTER TABLE setups ADD COLUMN share_code TEXT;
CREATE UNIQUE INDEX setups_by_share_code ON setups (share_code);
