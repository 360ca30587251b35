command-tournament = A series of games with a points table

tournament-none =
    🏆 <b>No tournament is on.</b>
    An admin starts one with the button, or with a name of their own: <code>/tournament Winter Cup</code>
tournament-past = Tap a tournament to see its standings.
tournament-usual-name = { $month } Cup { $year }
tournament-title = 🏆 <b>{ $name }</b>
tournament-terms =
    Rules: { $rules }
    Seats at a table: { $seats }
    Games for each entrant: { $each }
tournament-needs = { $missing ->
        [one] It needs one more entrant.
       *[other] It needs { $missing } more entrants.
    }
tournament-length = { $games ->
        [one] That is one game in all.
       *[other] That is { $games } games in all.
    }
tournament-entrants = <b>Entrants: { $count }.</b> { $names }
tournament-scoring = <b>Points:</b> { $win } for a win, { $draw } for a draw, { $loss } for a defeat. A tie goes to whoever has beaten more opponents, then to whoever has survived more games. Otherwise the place is shared.
tournament-how-to-enter = To take part, tap <b>Sign up</b>, then <b>Start</b> in the chat that opens.
tournament-begun = It has begun. /tournament shows the standings.
tournament-elsewhere = 🏆 { $name } is taking sign-ups in another topic. Its card is now at the end of that one.
tournament-entered = ✅ You are in <b>{ $name }</b>, in { $group }. I'll write whenever it is your turn to play.
tournament-withdrawn = You have withdrawn. Any points stay, and /tournament in the group lets you come back.
tournament-returned = Welcome back! You will get the games that you are owed.
tournament-you-removed = An admin has taken you out of <b>{ $name }</b>.
tournament-you-restored = An admin has brought you back into <b>{ $name }</b>.
tournament-cancelled = 🏆 <b>{ $name }</b> is called off.

tournament-game = 🏆 <b>{ $name }</b> · game { $number } of { $games }
tournament-resting = Sitting this one out: { $names }. If a seat comes free, any of them may take it.
tournament-seated = It is your turn, and you have a seat in { $group }. If you can't play now, tap <b>Leave</b>: you keep your turn for a later game.
tournament-extra-game = You have played all your games, so this one only fills the table and brings you no points.
tournament-forfeited-game = You stopped or steered an earlier game, so this one counts as your defeat however it ends.

tournament-progress = Games played: { $played } of { $games }
tournament-over = { $count ->
        [one] It is over, and the champion is <b>{ $names }</b>!
       *[other] It is over, and the title is shared: <b>{ $names }</b>!
    }
tournament-row = { $place } { $name } — <b>{ $points }</b> ({ $games } · { $beaten } · { $survived })
tournament-withdrawn-mark = <i>(withdrawn)</i>
tournament-legend = <i>Points (games · opponents beaten · games survived). The last two break ties, in that order.</i>
tournament-next-up = <b>Game { $number }:</b> { $names }
tournament-replay = 🔁 <b>Game { $number } did not count, and is replayed:</b> { $names }
tournament-nobody = nobody
tournament-picture = Final standings · { $date }
    .games = games
    .beaten = opponents beaten
    .survived = games survived
    .points = points
    .unwritable = (name in the text)

tournament-record = 📜 <b>{ $name }:</b> the record
tournament-record-game = <b>Game { $number }</b>, won by { $names }
tournament-playing-admin = { $name } (an entrant)
tournament-note-stopped = 🛑 Game { $number } was stopped, and did not count.
tournament-note-abandoned = 🛑 Game { $number } was stopped by { $admin }, and did not count.
tournament-note-void = 🛑 Game { $number } did not count: a player used the host's tools, or a computer took a seat.
tournament-note-steered = ⚠️ { $admin } used the host's tools in game { $number }. It counts.
tournament-note-corrected = ✏️ { $admin } corrected game { $number }.
    .gained = The win is given to: { $names }.
    .lost = The win is taken from: { $names }.
tournament-note-removed = 🚫 { $admin } took out { $after }.
tournament-note-restored = ✅ { $admin } brought back { $after }.
tournament-note-cut = 🏁 { $admin } ended the tournament early.
tournament-note-forfeited = ⚖️ For stopping or steering a game while playing in it, the next one counts as a defeat for: { $after }.
tournament-note-to-correct = ✋ { $admin } proposed to correct game { $number }.
    .gained = The win would go to: { $names }.
    .lost = The win would be taken from: { $names }.
tournament-note-to-remove = ✋ { $admin } proposed to take out { $after }.
tournament-note-to-cut = ✋ { $admin } proposed to end the tournament early.
tournament-note-agreed = 🤝 { $admin } agreed.
tournament-who-agrees =
    .corrected = { $name } would gain by this, so it waits for a second person: an admin, or a player of that game, who gains nothing by it.
    .removed = { $name } would lose a rival, so it waits for a second person: another admin, or any other entrant.
    .cut = { $name } would gain by this, so it waits for a second person: an admin who gains nothing by it, or an entrant who could still catch up.
tournament-ask-stop =
    ⚖️ This is a tournament's game, and a stop means a replay. { $name }, please leave that to an admin who is not playing, or play it out.

    <b>If a player taps the button, the replay counts as that player's defeat.</b>
tournament-stopped = 🛑 { $name } has stopped the game. It will be replayed.

tournament-rename-hint = To rename it: <code>/tournament rename Winter Cup</code>
tournament-menu-closed = ✅ Done. /tournament shows how things stand.
tournament-ask-rules = 🎭 Which rules are all the games played by?
tournament-ask-seats = 🪑 How many sit at one table, at most? With more entrants, they take turns.
tournament-ask-games = 🔢 How many games does each entrant play? If the tables would not fill evenly, I raise the number for everyone.
tournament-ask-entrant = 👥 Tap an entrant to take them out, or to bring them back. It goes on the record, and their points stay.
tournament-ask-game = ✏️ Which game's result is wrong?
tournament-ask-winners = ✏️ Who won game { $number }? Tap the names, then <b>Confirm</b>. With no winners it is a draw. The correction goes on the record under your name.
tournament-ask-cancel = Call off <b>{ $name }</b>? Its sign-ups will be lost.
tournament-ask-finish = End <b>{ $name }</b> now? The standings become final as they are, even if some have played fewer games.

tournament-button-new = ➕ New tournament
tournament-button-enter = ✍️ Sign up
tournament-button-withdraw = Withdraw
tournament-button-withdraw-or-return = Withdraw or come back
tournament-button-manage = ⚙️ Manage
tournament-button-start = ▶️ Begin
tournament-button-next = ▶️ Next game
tournament-button-record = 📜 Record
tournament-button-rules = 🎭 Rules
tournament-button-seats = 🪑 Table size
tournament-button-games = 🔢 Games each
tournament-button-entrants = 👥 Entrants
tournament-button-correct = ✏️ Fix a result
tournament-button-end = 🏁 End it
tournament-button-agree = 🤝 I agree
tournament-button-stop = 🛑 Stop the game
tournament-button-done = ✅ Done

tournament-gone = That tournament is no more. /tournament in the group shows what is on.
tournament-one-at-a-time = { $name } is still on, and a group has one tournament at a time. /tournament shows it, and an admin can end it there.
tournament-bad-name = A tournament's name takes from 1 to { $limit } characters, such as <code>Winter Cup</code>. Please send it again.
tournament-is-sign_up = The tournament has not begun yet. /tournament shows its card.
tournament-is-running = The tournament has already begun, so its entrants and terms are settled. /tournament shows the standings.
tournament-is-over = That tournament is over. /tournament shows its standings, and lets an admin start another.
tournament-full = A tournament takes { $limit } entrants at most. Try again if someone withdraws.
tournament-not-entered = You are not in this tournament. /tournament in the group shows whether you can still sign up.
tournament-removed-you = An admin has taken you out of this tournament. Only an admin can bring you back.
tournament-game-is-on = A game of the tournament is still on. Play it out, or stop it with /stopgame.
tournament-too-few-left = Too few entrants are left to fill a table. Wait for someone to come back, or have an admin end the tournament.
tournament-players-busy = Those whose turn it is can't be seated now: they are in other games, or an admin has me ignore them. Try again later, or take them out under Manage.
tournament-entrants-only = This is a tournament's game, so only its entrants may sit here. Send /next in the group to hear of an open one.
tournament-table-full = This table of the tournament is full. I'll write when it is your turn.
tournament-rules-fixed = All of a tournament's games have the same rules. For others, open a game of your own after this one.
tournament-no-results = There is no such result to correct yet. Play a game first.
tournament-no-change = That is the result as it stands. Tap a name to change it, or go back.
tournament-not-yours-to-agree = This takes someone else's agreement. The message says whose.
tournament-proposal-lapsed = Things have changed since this was proposed. An admin can propose it again under Manage.

## What people may type after /tournament, with commas between. None of these is taken for a name.

tournament-words-no-name = new, create, start, join, leave, stop, cancel, end, next, help, status, standings, table
tournament-words-past = list, past, history
tournament-words-rename = rename
