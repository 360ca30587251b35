## Games that cannot go on

stalled-no-pack =
    ⏸ The game in { $group } is paused: the bot has restarted, and its rules ({ $pack }) are missing or have changed. Nothing is lost, and it goes on once the bot's operator puts them back.
    The host or an admin can end it with /stopgame. Otherwise I wait { $limit }, and then end it unrated.
stalled-pack-back = ▶️ The rules are back, and the game in { $group } is just as you left it. /role shows your card and your move.
stalled-unreachable =
    ⏸ The game in { $group } is paused: { $cause ->
        [deleted] its topic has been deleted, so I have nowhere to write.
        [closed] its topic is closed. It goes on once an admin reopens the topic.
       *[rights] I may not write there. It goes on once an admin lets me send messages.
    }
    The host or an admin can end it with /stopgame, in the group or in a private chat with me. Otherwise I wait { $limit }, and then end it unrated.
stalled-ended = ⏹ The game in { $group } has been ended, unrated. Any money is back in your wallets. /newgame opens a new one.
stalled-timed-out = ⏹ The game in { $group } could not go on for { $limit }, so I have ended it, unrated. Any money is back in your wallets. /newgame opens a new one.
stalled-superseded = ⏹ Two games were open in one place in { $group }. I have ended the older one ({ $pack }), unrated, and kept the newer.
stalled-over = ⏹ This game is over.
stalled-trying = ▶️ Trying again. If I still can't write there, I will say so.
stalled-which = Which game should I end? This can't be undone.
stalled-who-stops = The game is under way, so I need to know who is ending it: tap the button. If you are playing, it counts as your loss.
stalled-denied-recovered = That game is going on again. /stopgame still ends it.
stalled-button-retry = ▶️ Try again
stalled-button-end = ⏹ End the game

denied-no-pack = That game is paused until the bot's operator puts its rules back. The host or an admin can end it with /stopgame.
denied-forget-paused = A game that you joined or host is paused until its rules are back. The host or an admin can end it with /stopgame. Send /forget again when it ends.
notice-pause-over = ▶️ The pause is over, and the game goes on.
pause-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
pause-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
