lobby-title = 🎭 <b>Mafia · { $pack }</b>
lobby-host = Host: { $host }
lobby-master = Game master: { $host }, who has no seat and sees everything
lobby-empty = Nobody has joined yet. Tap <b>Join</b>, then <b>Start</b> in the private chat.
lobby-players = <b>Players: { $count } of { $most }</b>
lobby-deal = <b>Roles for { $count }:</b> { $roles }
lobby-needed = { $missing ->
        [one] One more player is needed.
       *[other] { $missing } more players are needed.
    } /addbot adds a computer player.
lobby-begun = 🎭 <b>Mafia · { $pack }</b> has begun with { $count } players. Your role is in your private chat with me.
lobby-too-few = ⌛ Not enough players joined. Try again with /newgame.
lobby-cancelled = 🛑 The game is called off.
lobby-left = You have left the game.

pace-live = ⚡ Live
    .about = Pace: live. A phase takes about a minute.
pace-slow = 🐢 Slow
    .about = Pace: slow. A phase takes hours, and I remind you before it ends.
pace-daily = 📅 Daily
    .about = Pace: daily. Phases close at set times, and I remind you before they do.

button-join = Join
button-leave = Leave
button-begin = Begin now
button-master = Host as game master

name-anonymous-admin = an anonymous admin
computer-name = 🤖 { $name }
computer-names =
    Ada, Bolt, Cog, Dot, Echo, Fizz, Gizmo, Hex, Iris, Jolt, Kilo, Lumen, Mica, Nano, Opal,
    Pixel, Quartz, Rivet, Spark, Tock, Unit, Volt, Widget, Xeno, Yotta, Zinc, Amp, Byte, Chip, Diode
