operator-status =
    🛠 <b>tgmafia { $version }</b>

    Games in play: { $running }
    Lobbies: { $lobbies }
    Paused: { $paused }
    Players: { $players }
    Messages waiting: { $unsent }
    Database: { $megabytes } MB
operator-paused-games = <b>Paused games</b>
operator-paused-game = { $number }. { $group } · { $pack } · <code>{ $game }</code> — { $cause ->
        [fault] ⚠️ an error
        [unreachable] ⚠️ I cannot write there
       *[host] ⏸ by the host
    }, { $minutes ->
        [0] just now
       *[other] { $minutes } min ago
    }
operator-unloaded-game = { $number }. { $group } · <code>{ $game }</code> — ⚠️ its pack { $pack } is missing or has changed
operator-more = …and { $count } more
operator-ask-to-end = End the game in { $group }? Its group will see every role, and this can't be undone.
operator-resumed = The game goes on.
operator-ended = The game is over.
operator-name = The bot's operator
operator-notice-ended = ⏹ The bot's operator has ended the game.

operator-button-resume = ▶️ Resume { $number }
operator-button-end = ⏹ End { $number }
operator-button-refresh = 🔄 Refresh
operator-button-yes = Yes, end it
operator-button-no = No

command-id = Your id, and this chat's
id-user = Your id: <code>{ $id }</code>
id-anonymous = You are writing anonymously. For your own id, send me /id in private.
id-chat = This chat's id: <code>{ $id }</code>
