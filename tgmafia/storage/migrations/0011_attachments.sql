-- What only one module needs of a game moves into an attachment of its own. json_patch drops what is absent.
UPDATE games SET format = 2, snapshot = (
    SELECT CAST(json_patch(
        json_remove(
            old, '$.witnesses', '$.vacancies', '$.last_seen', '$.last_activity', '$.computer_seed', '$.computers_due',
            '$.questions', '$.hurried', '$.replaced'
        ),
        json_object(
            'attachments', json_object(
                'witnesses', json_object('users', json_extract(old, '$.witnesses')),
                'vacancies', json_object('seats', json_extract(old, '$.vacancies')),
                'activity', json_object(
                    'seats', json_extract(old, '$.last_seen'), 'anyone', json_extract(old, '$.last_activity')
                ),
                'thinking', json_object(
                    'seed', json_extract(old, '$.computer_seed'), 'due', json_extract(old, '$.computers_due')
                )
            ),
            'phase_attachments', json_object(
                'questions', json_object('lines', json_extract(old, '$.questions')),
                'hurried', json_object('seats', json_extract(old, '$.hurried')),
                'replaced', json_object('orders', json_extract(old, '$.replaced'))
            )
        )
    ) AS BLOB)
    FROM (SELECT CAST(snapshot AS TEXT) AS old)
)
WHERE format = 1 AND json_valid(CAST(snapshot AS TEXT));

-- What was decoration is a refresh.
UPDATE outbox SET rank = -1 WHERE rank = 0;
