command-solo = Play right now, against computer players
solo-title = Solo
solo-in-private = A solo game is played in my private chat.
solo-under-way = You already have a solo game going. Go back to it, or give it up for a new one?
solo-given-up = That game is given up. Here is a new one.
solo-menu = <b>Pick a level, and then the rules.</b> The game starts at once.
    .ends = The one that you are playing will end.
solo-intro =
    🎭 <b>{ $rules }</b> · { $level }
    It's you and the computers. There is no clock: the game moves on when you say so.
solo-card = 🎭 Your card · seat { $seat }
    .caption = 🎭 Your card
solo-news = 🔒 <b>Only you know</b>
solo-panel = { $phase } · { $role }
    .out = { $phase } · 💀 { $role }
solo-hint = <i>Write to the table, and they will answer: “I suspect { $seat }”, “{ $seat }, who are you?”</i>
    .opinions = <i>Write to the table, and they will answer: “I suspect { $seat }”, “I trust { $seat }”.</i>
    .asked = <i>They want to know who you are. Write a role, true or not: it may change their votes.</i>
    .idle = Nothing is asked of you now.
    .allies = <i>Your allies follow your pick. You can also write to them.</i>
    .out = You are out. Watch on, or skip to the end.
solo-unheard = 🤷 Nobody caught that. Keep it short, and name a player or a seat: “I suspect { $seat }”, “I trust { $seat }”, “vote { $seat }”. You can also ask “who do you suspect?”, or tap “Say something”.
    .quiet = 🤫 Nobody can hear you now. Save it until you have the floor. Moves are made on the buttons.
    .out = 💀 The table can't hear you any more.
    .forbidden = These rules don't let you say that aloud. “Say something” shows what you can say.
solo-skipping = Playing out the rest…
solo-focus = What you write here now goes to your solo game. /allies changes that.
solo-won = 🏆 <b>You win!</b>
solo-lost = <b>You lose this one.</b>
solo-unrated = <i>Solo games are never rated. /stats has your record.</i>
solo-record = 🤖 <b>Solo:</b> { $tally }
    .line = { $rules } · { $level }: { $tally }

solo-button-play = 🤖 Play now, solo
solo-button-menu = ⚙️ Other rules or level
solo-button-setups = More setups…
solo-button-anew = Start a new game
solo-button-onward = ▶️ Continue
solo-button-pass = ⏭ Pass
solo-button-skip = ⏩ Skip to the end

solo-denied-unknown = I don't know those rules. Choose one of: { $rules }. You can add a number of players and a level: <code>/solo 12 hard</code>.
solo-denied-size = These rules are for { $least } to { $most } players, you included.
    .only = These rules are for exactly { $least } players, you included.
solo-denied-too-often = That's a lot of new games at once. Give me a minute, then try again.
solo-denied-not-served = This bot plays only with members of its own groups.
