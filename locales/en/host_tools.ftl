command-host = The host's panel
command-substitute = Offer your seat to a substitute

host-title = 🎤 <b>Host's panel</b> · { $group }
host-hint = Tap a player to remove them, replace them or make them the host. The group is told of all that you do here.
host-person = What shall we do about { $name }?
host-pause = ⏸ Pause
host-resume = ▶️ Resume
host-extend = ⏳ Extend
host-close = ⏭ Close: { $phase }
host-offer = 🪑 Find a substitute
host-keep = 🪑 Stop looking for a substitute
host-computer = 🤖 Give the seat to a computer
host-hand-over = 🎤 Hand over the hosting
host-remove = 🚪 Remove from the game
host-done = Done
host-of-nothing = You are not hosting a game. An admin can send /host in the group where one is under way.
host-not-a-member = Only a member of the group can host.

desk-announcement = 🎩 { $host } is the game master: has no seat, sees all roles and orders, and may move for an absent player or close a phase by hand.
desk-open = Game master's desk
# A lock screen shows this line, so it holds no secret.
desk-title = 🎩 <b>Game master's desk</b> · { $group }
desk-hint = <i>For your eyes only. Tap a player to enter an order for them; they will be told. /host has the other tools.</i>
desk-order = ↳ { $order }
desk-passed = ↳ Skips
desk-preview = 🔮 Preview the result
desk-preview-title =
    🔮 <b>Preview</b> · { $phase } · { $group }
    <i>This is how the phase would end if it closed now. Nothing has happened yet, and nobody else sees this.</i>
desk-preview-public = <b>The group would read</b>
desk-preview-nothing = No news.
desk-preview-private = <b>Only for</b> { $players }
desk-preview-trace = <b>Why</b>
desk-master-only = The desk is for the game master alone.

substitute-sought = 🪑 I have asked { $group } for a substitute. The seat is yours until someone steps in.
substitute-keep = I'll play on after all
substitute-kept = ✅ You keep your seat.
substitute-relieved = 🪑 { $name } has taken over your seat in { $group }. Please keep its secrets until the game ends.
substitute-already-sought = That seat is already on offer.
substitute-which = You are in several games. Send /substitute in the group of the one you mean.

## Fair play

host-fair-play = If you are playing: once you remove or replace someone or cut a vote short, this game can't count as your win. Stopping it after anyone has voted or is out counts as your loss.
host-just-closed = You have just closed a phase. To close this one too, tap again in a moment.
substitute-terms = If this seat loses, the loss still goes on your record. A win goes to your substitute alone.
denied-seat-is-out = That player is out, so there is no seat to take over. They can join another game right away.
notice-intervened = ⚖️ { $name } is playing and has used the host's tools, so this game can't bring { $name } a win or points, or anyone else a loss. If { $name } wins, it goes on nobody's record. Nobody earns rating, season points or achievements in it.
notice-intervened-anonymously = ⚖️ An admin has stepped in, anonymously or through a bot, and might be a player, so this game won't count: no wins, losses or points gained.
notice-counts-again = ⚖️ That is undone, so the game counts as usual again.
notice-stopped-by-player = ⚖️ { $name } was playing and has stopped the game. It counts as a loss for { $name }, and for nobody else.
notice-unrated = ⚖️ A computer player has taken a seat, so this game won't change ratings, or bring season points or achievements.
notice-host-left = 🎤 The host has left. { $host } is the host now.
notice-fallen-left = 🚪 { $player }, already out, is no longer at the table.
    .you = 🚪 You are no longer in the game in { $group }. You were already out, so you still win if your side does.
notice-deadline-moved = ⏳ I was out of action for a while, so the deadline has moved to { $date }, { $time }.
