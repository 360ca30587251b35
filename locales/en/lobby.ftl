lobby-title = 🎭 <b>Mafia · { $pack }</b>
lobby-own-setup = This group's own setup. /rules explains its roles.
lobby-host = Host: { $host }
lobby-master = Game master: { $host }, who has no seat and sees everything
lobby-empty = Nobody has joined yet.
lobby-how-to-join = To play, tap <b>Join</b>, then <b>Start</b> in the chat that opens.
lobby-last-call = ⏰ <b>Last call!</b> The game is about to begin.
lobby-last-call-too-few = ⏰ <b>Last call!</b> Without more players the game is off. The host can add time with /extend.
lobby-practice = 🧪 Practice with computer players: this game counts for no statistics, rating or wallet.
lobby-extended = ⏳ Time added: { $time }.
lobby-players = <b>Players: { $count } of { $most }</b>
lobby-deal = <b>Roles for { $count }:</b> { $roles }
lobby-needed = { $missing ->
        [one] One more player is needed.
       *[other] { $missing } more players are needed.
    } /addbot adds a computer player.
lobby-begun = 🎭 <b>Mafia · { $pack }</b> has begun with { $count } players. Your role is in your private chat with me.
lobby-too-few = ⌛ Not enough players joined. Try again with /newgame.
lobby-cancelled = 🛑 The game is called off.
lobby-call-begun = 🎭 The game in { $group } has begun, and its lobby is closed.
lobby-call-off = 🛑 The lobby in { $group } has closed without a game.
lobby-left = You have left the game.
toast-lobby-open = A lobby is already open. Look for Join at the end of the chat.
toast-setup-gone = That setup is no longer available, so this game has the usual roles.
denied-removed-from-lobby = You were removed from this game. You can join the next one: send /next in the group, and I will tell you when it opens.
denied-barred = You may not write in that group, so you can't play there. Ask its admins.
denied-extend-how = /extend adds { $step }. You can also say how much, up to { $most }: <code>/extend 90s</code>, <code>/extend 5m</code>.

command-join = Join the game
command-vote = Show the ballot
join-open = 🎭 A game is gathering in { $group }.
join-playing = The game is under way, and you are in it.
denied-no-lobby-known = I know of no open game in your groups. Send /join in the group where you want to play, or open a game there with /newgame.
vote-in-private = 🗳 You can vote in your private chat with me: I have sent the ballot there.
vote-not-now = There is no vote at the moment: it is <b>{ $phase }</b>. I will post the ballot when one opens.
vote-never = These rules have no vote. Every move is made in your private chat with me.

pace-live = ⚡ Live
    .about = Pace: live. A phase takes { $least } to { $most }.
    .even = Pace: live. A phase takes { $length }.
pace-slow = 🐢 Slow
    .about = Pace: slow. A phase takes up to { $length }, and I remind you before it ends.
pace-daily = 📅 Daily
    .about = Pace: daily. Phases close at { $times } ({ $zone }), and I remind you before they do.

button-join = Join
button-leave = Leave
button-begin = Begin now
button-master = Host as game master

name-anonymous-admin = an anonymous admin
computer-name = 🤖 { $name }
computer-names =
    Ada, Bolt, Cog, Dot, Echo, Fizz, Gizmo, Hex, Iris, Jolt, Kilo, Lumen, Mica, Nano, Opal,
    Pixel, Quartz, Rivet, Spark, Tock, Unit, Volt, Widget, Xeno, Yotta, Zinc, Amp, Byte, Chip, Diode
