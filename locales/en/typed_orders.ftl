typed-which-player = That name fits several players. Whom do you mean?
typed-which-game = You are in several games. Which one is this for?
typed-edited = ✏️ An edit alone changes nothing. Give this order as it reads now?
typed-taken = ✓ Got it.
typed-stray = 🤫 What you typed in { $group } looks like a secret order, so it was not carried out. Send such orders here, in private.
typed-join-by-link = I can't write to you in private yet, and that is where your role goes. Tap Join to take your seat.

refusal-unknown_player = Nobody at the table has that name. Try the seat number.
denied-typed-unknown = I can't read that as a command now, and I passed it to nobody. /players shows the seat numbers, and /rules what you can type.
denied-typed-in-group = That one is typed in the group. Send it there.
denied-typed-no-lobby = No game is open here yet. Open one and take a seat with { $words }, or send /next to hear when one opens.
denied-typed-leave = The game has already begun. To give up your seat, send /leave, or offer it to someone with /substitute.
denied-typed-again = That question is closed. If you still want the order, type it again.
denied-edited-old-order = ✏️ That message is from an earlier phase, so the edit changes nothing. To make this move now, send it as a new message.

## What people may type after a number, as in /extend 5 min. In lower case.

typed-seconds = s sec secs second seconds
typed-minutes = m min mins minute minutes
typed-hours = h hr hrs hour hours
typed-days = d day days
