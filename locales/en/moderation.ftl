command-mod = Warn, remove or ignore a player
command-modlog = What the admins have done, and undo
command-warn = In reply: warn
command-kick = In reply: remove from the game
command-ignore = In reply: ignore for a time
command-resetpoints = In reply: reset points

button-mod-warn = ⚠️ Warn
button-mod-kick = 🚪 Remove from the game
button-mod-ignore = 🙉 Ignore: { $term }
button-mod-reset = 🧹 Reset points
button-mod-log = 📋 Log
button-mod-undo = ↩️ Undo
button-mod-undo-entry = ↩️ Undo { $number }

mod-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
mod-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
mod-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

mod-panel = 🛡 <b>For admins.</b> Choose a player.
mod-panel-past = 🛡 <b>For admins.</b> Choose a player of the last game.
mod-player = 🛡 { $name } ({ $seat }) · warnings: { $warnings }

mod-done-warn = ⚠️ { $name }, this is warning { $count }, from { $by }.
mod-done-kick = 🛡 Removal of { $name }: an admin can undo it until this phase or lobby closes.
mod-done-ignore = 🙉 { $by } has asked me to ignore { $name } in this group for { $term }.
mod-done-reset = 🧹 { $by } has reset the points of { $name } in this group.
mod-plays-on = The seat stays: private moves and the ballot's buttons still work.
mod-you-are-ignored = 🙉 An admin of { $group } has asked me to ignore your commands and taps there for { $term }, and to give you no new seat. In a game that you have already joined, your moves here and the ballot's buttons still work.
mod-toast-ignored = An admin has asked me to ignore you in this group. Time left: { $term }.
mod-undone = ↩️ Undone by { $by }. <s>{ $what }</s>
notice-reinstated = 🪑 { $player } stays in the game.

mod-log = 📋 <b>Moderation log</b>, newest first
mod-log-empty = 📋 The moderation log is empty.
mod-log-entry = { $number }. { $what } · by { $by }, { $when }
mod-log-undone = ↩️ Undone by { $by }
mod-entry-warn = Warning for { $name }
mod-entry-kick = Removal of { $name }
mod-entry-ignore = Ignoring { $name } for { $term }
mod-entry-reset = Points reset for { $name }
mod-forgotten = (name erased)

denied-mod-reply = Send this in reply to the player's message, or choose the player with /mod.
denied-mod-no-person = That message is from a bot, a channel or an anonymous admin. Choose the player with /mod.
denied-mod-nobody = There are no players to list yet. Reply to a message with /warn, /ignore or /resetpoints.
denied-mod-no-seat = That person has no seat in this game. /mod lists those who do.
denied-mod-term = Give a time of up to 30 days, such as <code>/ignore 30m</code>, <code>/ignore 2h spam</code> or <code>/ignore 1d</code>.
denied-mod-admin = I can't ignore an admin. Take it up with the group's owner.
denied-mod-done = This panel has been used. /mod opens a new one.
denied-mod-undone = That has already been undone. /modlog shows what has been done.
denied-mod-own-case = This one is about you, so another admin has to undo it.
denied-mod-too-late = Too late: the game has moved on without this player, so the removal can't be undone. Invite them to the next game.
denied-mod-gone = That player is no longer in the group. Invite them back, then try again.
denied-mod-ignored-seat = An admin of that group has asked me to give you no seat for now. Try later, or talk to the admins.

flood-warning = ✋ Too fast, so I skipped that one. The limit is { $messages } messages or { $taps } taps a minute. If it happens again, I will ignore you for a while.
flood-ignored = ✋ Too many requests. I am ignoring all your messages and taps, game moves included. Time left: { $term }.
