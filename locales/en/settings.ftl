command-settings = This group's settings

settings-title = ⚙️ Settings
    .about = Admins only. A change is saved at once, and an open lobby follows it. A game under way takes only the language, the atmosphere and the silence rules.
settings-done = Done
settings-closed = ⚙️ The settings are saved. /settings opens them again.

settings-language = 💬 Language
    .about = For this group. In private, everyone picks their own with /language.

settings-zone = 🌍 Time zone
    .about =
        Now { $zone }, where it is { $time }. Daily games close by this clock, daylight saving included.

        Pick a region, or send any zone like this: <code>/settings timezone Europe/Berlin</code>
settings-zone-set = ✅ The time zone is now { $zone }.
settings-region-Europe = Europe
settings-region-Asia = Asia
settings-region-America = Americas
settings-region-Africa = Africa
settings-region-Australia = Australia
settings-region-Pacific = Pacific

settings-games = 🎭 Games
settings-pack = Default rules
    .about = What /newgame opens with. The host can pick others in the lobby.
settings-pace = Default pace
    .about = What /newgame opens with. The host can pick another in the lobby.
settings-size = Table size
    .about = The most players that a game takes.
settings-atmosphere = Atmosphere
    .about = Pictures of nightfall, dawn and the result, and a few lines about the town at night. They come without a sound, and give no role away.
    .full = Full
    .pictures = Pictures only
    .lines = Lines only
    .off = Off
settings-anyone-opens = Anyone may open a game
    .about = • <b>Anyone may open a game</b>, and not only admins.
settings-early-night = End the night early
    .about = • <b>The night ends early</b> once everyone has moved or skipped.
settings-early-vote = End a vote early
    .about = • <b>A vote ends early</b>, 5 seconds after everyone has voted.
settings-remove-idle = Remove idle players
    .about = • <b>Idle players</b> are warned after two rounds, and removed after three.
settings-practice-counts = Practice games count
    .about = • <b>Practice games</b> have computer players. If they count, they go into statistics and wallets, but never the rating.

settings-timing = ⏱ Timing
    .about = How long things last at each pace.
settings-live = ⚡ Live pace
    .about = The lobby's length, and the phases of each set of rules.
settings-lobby = Lobby
    .about = How long players have to join.
settings-phases = How long each phase lasts.
settings-slow = 🐢 Slow phase
    .about = How long a phase lasts at the slow pace.
settings-daily = 📅 Daily closing
    .about = At the daily pace, a phase closes at the first of these times ({ $zone }) that is at least three hours away.
settings-long-lobby = Slow or daily lobby
    .about = How long players have to join at the slow and daily paces.
settings-seconds = { $count } s
settings-minutes = { $count } min
settings-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
settings-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

settings-silence = 🤫 Silence
    .about = Who must keep quiet in the group during a game, where its rules ask for it. I need admin rights to see to that.
settings-silence-out = Players who are out
settings-silence-asleep = Everyone at night (live pace)
settings-silence-out-of-turn = Others while one has the floor
settings-silence-onlookers = Members who are not playing
settings-mute-everyone = Mute everyone
    .about = “Mute everyone”: nobody can write at night or out of turn. Without it I delete such messages, and mute only those who keep writing.

settings-rules = 📖 Roles and rules
    .about = Each set of rules has its own options.

settings-usage = I didn't get that. /settings opens the menu. For a time zone, name a large city or an offset: <code>/settings timezone Berlin</code>, <code>/settings timezone UTC+3</code>
settings-conflict = That won't work, because { $reason }
settings-table-too-small = The default rules, { $pack }, need at least { $least } players, so a table of { $size } is too small.
settings-table-taken = { $joined } players have already joined the open lobby, so the table can't be smaller than that.
settings-no-closing-hour = A daily game needs at least one closing time. Add another before you remove this one.

## What people may type for “timezone” in /settings timezone, with commas between.

settings-words-zone = time zone, tz
