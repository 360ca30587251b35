welcome-private =
    🎭 <b>Hello! I host games of Mafia.</b>

    Try a game right now, against computer players: /solo.

    To play with friends, add me to a group and send /newgame there. Your role and your secret moves will be here.

    /rules · /help · /language
welcome-group =
    🎭 <b>Hello! I host games of Mafia.</b>
    Admins, pick the language and the style of play below. /settings changes either later.
habits-familiar = Familiar
    .about = <b>Familiar:</b> anyone opens a game, the morning tells which role killed whom, and the night ends once all have moved.
habits-strict = Strict
    .about = <b>Strict:</b> only admins open a game, killers stay unknown, and the night runs its full time.
welcome-next-admin = ▶️ Then an admin opens a game with /newgame.
welcome-next-anyone = ▶️ Now anyone can open a game with /newgame.
welcome-rights = As an admin, I can also pin the game and keep the dead quiet.
welcome-room = <i>Is this a spare group, meant as a room for allies? Then send /addroom instead.</i>
not-understood = I didn't catch that. /role shows your card and your moves, and /help lists the rest.

help =
    🎭 <b>How to play</b>
    An admin sends /newgame in the group, and everyone taps <b>Join</b>. You get your role and make secret moves in your private chat with me, and vote in the group.
help-group = <b>In the group</b>
help-admins = <b>For admins</b>
help-private = <b>In private</b>
help-anywhere = <b>In the group or in private</b>
help-more = The rest is behind the buttons.
help-section-game = 🎭 The game
    .about = From the lobby to the last vote.
help-section-club = 🏆 The club
    .about = What lasts from one game to the next.
help-section-money = 💰 Points
    .about = For the rules that are played with money.
help-section-rooms = 🚪 Allies
    .about = Where a side talks in secret.
help-section-settings = ⚙️ Settings
    .about = The group's own ways, and your data.
help-section-moderation = 🛡 Order
    .about = For when someone spoils the game.
help-line = /{ $name } — { $about }

command-newgame = Open a new game
command-begin = Start the game now
command-addbot = Add a computer player
command-extend = Add more time
command-leave = Leave the game
command-stopgame = Stop the game
command-players = Who is playing
command-role = Your card, what you know, and your move
command-rules = Rules and roles
command-language = Language · Язык
command-help = How to play

rules-sizes = { $least } to { $most } players
rules-setup-hint = Tap a role to see what it does.
rules-page = <i>{ $page } of { $pages }</i>
language-ask = Which language shall I speak?
language-set = ✅ English it is.

button-add-to-group = Add me to a group
button-other-rules = 📖 { $pack }
button-general-rules = 📖 How the game goes
button-previous = ‹
button-next = ›

reply-in-private = <i>The group is busy, so I'm answering here.</i>
toast-reply-in-private = The group is busy, so I answered you in private.
