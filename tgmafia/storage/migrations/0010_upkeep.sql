-- Start-up looks for the updates that are not handled, and pruning for the oldest of those that are.
CREATE INDEX inbox_unhandled ON inbox (position) WHERE raw IS NOT NULL;
CREATE INDEX inbox_handled_by_age ON inbox (received_at) WHERE raw IS NULL;
