pack = City Hall and the Mafia
    .blurb = No votes: two sides trade blows, everyone has a role, and the dead play on.
    .rules =
        Two teams fight for the city: <b>City Hall</b> strikes by day, <b>the Mafia</b> by night. Team members know each other. Everyone else is a <b>loner</b>, who has a side but must guess who is on it. There is no vote.

        ☀️ <b>Day:</b> Mage, Prosecutor, Madman, City Hall, Bouncer, Assassin, Joker.
        🌙 <b>Night:</b> Shaman, Consigliere, Thug, the Mafia, Courtesan, Maniac, Joker, ghosts.
        💊 Each side's <b>doctor</b> works all through the enemy's turn.

        Send your move in private, and change it until time is up. Moves are then made in the order above, and whoever is out before their step makes none.

        🔍 A move that shows you your target's role is <b>effective</b>. You can't repeat it on that player in your next turn. The report gives both roles, but no names. Whoever goes out is named.

        ✋ A <b>stop</b> costs a move that is still to come, in this turn or the next. A team is stopped only through its leader.

        👻 <b>The dead play on.</b> Team members keep their chat and may still send the team's order. Loners become ghosts: if enough of them haunt the same team member at night, that player is frightened out of the game.

        ✍️ Introduce your role before the first turn, and add a story to any move. Both are printed under the role's name, never yours.

        🤫 Everyone may talk, but never name your own role, or one you have learned, outright. Hint! Loners discuss the game in the main chat only.

        🏆 When a team has nobody left, the other side wins, with its loners and its dead. If both fall in one turn, it is a draw.

side-light = Light
    .icon = ☀️
    .goal = Put the whole Mafia out of the game while City Hall still stands.
side-dark = Dark
    .icon = 🌑
    .goal = Put all of City Hall out of the game while the Mafia still stands.
side-none = Colourless
    .icon = 🌫
    .goal = Stay alive to share either side's win. As a ghost, pick a side and win with it.
room-cityhall = City Hall
    .icon = 🏛
room-mafia = The Mafia
    .icon = 🕶
word-ghosts = Ghosts
    .icon = 👻
outcome-light = 🏛 <b>The light side wins!</b> The Mafia is no more.
    .v2 = 🏛 <b>The light side wins!</b> The black car is towed away, and nobody comes to claim it.
    .v3 = 🏛 <b>The light side wins!</b> Tonight the city leaves its doors unlocked.
outcome-dark = 🕶 <b>The dark side wins!</b> City Hall stands empty.
    .v2 = 🕶 <b>The dark side wins!</b> There is a new hat on the mayor's desk.
    .v3 = 🕶 <b>The dark side wins!</b> The keys to the city stay in the family.
outcome-draw = 🏚 <b>A draw.</b> Both teams have fallen, and the city belongs to nobody.
    .v2 = 🏚 <b>A draw.</b> No City Hall and no Mafia: the pigeons take over.
    .v3 = 🏚 <b>A draw.</b> Both teams had the last word, and nobody is left to hear it.

role-mayor = Mayor
    .icon = 🎖
    .about = You lead City Hall. Each day it kills one player and learns their role, and your pick prevails. A stop on you stops the whole team.
role-deputy = Deputy
    .icon = 💼
    .about = You serve in City Hall, which kills one player each day. If the mayor sends no order, the latest from any teammate counts, even a dead one. If the mayor falls, a deputy steps up.
role-prosecutor = Prosecutor
    .icon = ⚖️
    .about = Each day you may name one player to jail and one to pardon. Only a member of the Mafia goes to jail, and so out of the game. If your jail names none, City Hall can't kill the pardoned player that day. You can't pardon the same player two days running.
role-mage = Mage
    .icon = 🪄
    .about = Each day, before anyone else moves, you stop one player and learn their role. They lose today's move, or tonight's if they move by night. A team is stopped only through its leader.
role-madman = Madman
    .icon = 🤪
    .about = Each day you stop one player and learn their role. They lose today's move, or tonight's if they move by night. The mage and the prosecutor are too quick for you, and a team is stopped only through its leader.
role-bouncer = Bouncer
    .icon = 💪
    .about = Each day, after City Hall, you stop one player and learn their role. No doctor can undo it. While a member of the Mafia is with you, the assassin can kill them, or kill you both by striking you.
role-assassin = Assassin
    .icon = 🗡
    .about = Each day you kill one player, friend or foe, and learn their role. A member of the Mafia survives, unless they are with the bouncer that day. Strike the bouncer then, and both die.
role-city_doctor = City Doctor
    .icon = 🩺
    .about = Each night you pick a patient and one of { $kits } kits. All but one undo every attempt on the patient except the courtesan's stop, and show you their role; with no attempt, you learn their side. That one holds poison, which kills. Your work ends when you are stopped or killed.
    .night = 🩺 The city doctor squints at the labels on the kits.
    .night2 = 🩺 The city doctor brews strong tea for the night shift.
    .night3 = 🩺 The city doctor tries to read his own handwriting.
role-don = Don
    .icon = 🎩
    .about = You lead the Mafia. Each night it kills one player and learns their role, and your pick prevails. A stop on you stops the whole team.
    .night = 🎩 The don stirs his coffee and thinks.
    .night2 = 🎩 The don unfolds a map of the city.
    .night3 = 🎩 A cigar glows in the don's study.
role-mafioso = Mafioso
    .icon = 🔫
    .about = You belong to the Mafia, which kills one player each night. If the don sends no order, the latest from any teammate counts, even a dead one. If the don falls, a mafioso steps up.
    .night = 🔫 A mafioso warms up the engine.
    .night2 = 🔫 A mafioso dusts off a violin case.
    .night3 = 🔫 A mafioso waits by the telephone.
role-consigliere = Consigliere
    .icon = 📜
    .about = Each night you may name one player to jail and one to pardon. Only a member of City Hall goes to jail, and so out of the game. If your jail names none, the Mafia can't kill the pardoned player that night. You can't pardon the same player two nights running.
    .night = 📜 The consigliere leafs through an address book.
    .night2 = 📜 The consigliere counts who owes whom a favour.
    .night3 = 📜 The consigliere reads the small print.
role-shaman = Shaman
    .icon = 🪶
    .about = Each night, before anyone else moves, you stop one player and learn their role. They lose tonight's move, or tomorrow's if they move by day. A team is stopped only through its leader.
    .night = 🪶 The shaman warms a drum by the fire.
    .night2 = 🪶 The shaman listens to the wind.
    .night3 = 🪶 The shaman sorts dried herbs.
role-thug = Thug
    .icon = 👊
    .about = Each night you stop one player and learn their role. They lose tonight's move, or tomorrow's if they move by day. The shaman and the consigliere are too quick for you, and a team is stopped only through its leader.
    .night = 👊 The thug cracks his knuckles.
    .night2 = 👊 The thug looks for a darker alley.
    .night3 = 👊 The thug tries to hide behind a lamp post.
role-courtesan = Courtesan
    .icon = 💋
    .about = Each night, after the Mafia, you stop one player and learn their role. No doctor can undo it. While a member of City Hall is with you, the maniac can kill them, or kill you both by striking you.
    .night = 💋 The courtesan picks out her earrings.
    .night2 = 💋 The courtesan puts champagne on ice.
    .night3 = 💋 The courtesan winds up the gramophone.
role-maniac = Maniac
    .icon = 🪓
    .about = Each night you kill one player, friend or foe, and learn their role. A member of City Hall survives, unless they are with the courtesan that night. Strike the courtesan then, and both die.
    .night = 🪓 The maniac looks for his whetstone.
    .night2 = 🪓 The maniac admires the moon.
    .night3 = 🪓 The maniac counts the lighted windows.
role-mafia_doctor = Mafia Doctor
    .icon = 💉
    .about = Each day you pick a patient and one of { $kits } kits. All but one undo every attempt on the patient except the bouncer's stop, and show you their role; with no attempt, you learn their side. That one holds poison, which kills. Your work ends when you are stopped or killed.
role-joker = Joker
    .icon = 🃏
    .about = You shoot by day and by night. A member of either team dies. Aim at anyone else, and you learn only that you missed. Whoever kills you gets armour for { $armoured_turns } turns.
    .night = 🃏 The joker shuffles the deck.
    .night2 = 🃏 The joker rehearses a laugh.
    .night3 = 🃏 The joker paints on a fresh smile.
role-werewolf = Werewolf
    .icon = 🐺
    .about = You have no move, side or introduction. When the first loner falls, you secretly take their role and side, and play it from the next turn.
role-ghost = Ghost
    .icon = 👻
    .about = Each night you haunt one player. If enough ghosts agree on a member of either team, with no tie, that player is frightened out. You can't see the other ghosts' picks, and you speak in the main chat only.

phase-introductions = 🎭 Introductions
    .opening = Send me a few words from your role, in private. I will print them all together, with no names.
    .opening2 = The curtain rises. Write to me in private as your role, and I will print every entrance at once, with no names.
    .opening3 = Who lives in this city? Tell me in private, in your role's voice. It is all printed together, with no names.
phase-day = ☀️ Day { $round }
    .opening = The doors of City Hall open. Talk here, and send your moves in private.
    .opening2 = The trams are running, and the clerks sharpen their pencils. Talk here, and move in private.
    .opening3 = The flag goes up over City Hall: its turn has come. Talk here, and move in private.
night-line = 🕰 The clock on City Hall strikes thirteen.
    .v2 = 🚋 The last tram rattles home, empty.
    .v3 = 🌧 Rain washes an election poster off the wall.
    .v4 = 🗞 The presses are running. The front page is still blank.
    .v5 = 🗿 The founder's statue looks the other way.
    .v6 = 🌉 Something splashes under the bridge. Probably a fish.
phase-night = 🌙 Night { $round }
    .opening = The lamps go out, and the Mafia gathers. Talk here, and send your moves in private.
    .opening2 = The offices close, and the back rooms open. Talk here, and move in private.
    .opening3 = Until sunrise the city is the Mafia's. Talk here, and move in private.

-story = Send a story for the report. It is printed under your role's name, if the move is made.
action-introduce = 🎭 Introduce your role
    .text = Send your introduction as a message. It is printed under your role's name, not yours.
action-stop = ✋ Stop
    .target = Who is to lose a move?
    .caption = { -story }
action-jail = ⛓ Jail
    .target = Who do you think is in the enemy team?
    .caption = Send a story for the report. It is printed only if you have named a member of the enemy team.
action-pardon = 🕊 Pardon
    .target = Whom should your side's team spare, if your jail names no enemy?
    .caption = Send a story for the report. It is printed if your pardon comes into force.
action-kill = 🎯 Kill
    .target = Who is your target?
    .caption = { -story }
action-kill-team = 🎯 Team's target
    .target = Whom should the team kill? The leader's pick prevails. If there is none, the latest one counts.
    .caption = Send a story for the report. It is printed under the team's name, if your order is the one carried out.
action-heal = 💊 Heal
    .target = Who is your patient?
    .kit = Which kit do you open? One holds poison, and the rest medicine.
    .caption = { -story }
action-haunt = 👻 Haunt
    .target = Whom do you haunt tonight?
    .caption = Send a story for the report. It is printed under the name “Ghosts”.
action-side = 🧭 Pick a side
    .side = Which side do you join? The choice is secret and final.
    .caption = Send a story for the report. It is printed under the name “Ghosts”.
action-heir = 🗝 Name an heir
    .target = Who is to lead the team after you?
    .caption = Send a story for the report. It is printed under your role's name.

option-first = First turn
    .lot = By lot
    .day = Day
    .night = Night
option-succession = New leader
    .list = By seat order
    .heir = The named heir
    .lot = By lot
option-doctor_heals_ghosts = Doctor heals a fright
option-ghost_quorum = Ghosts for a fright

fact-introduction =
    The { $mover } steps out of the shadows:
    { $text }
    .v2 =
        The { $mover } takes the stage:
        { $text }
    .v3 =
        A word from the { $mover }:
        { $text }
fact-lot-day = 🪙 The coin spins and lands sun up: the game begins by day.
fact-lot-night = 🪙 The coin spins and lands moon up: the game begins by night.
fact-story =
    ✍️ In their own words — { $mover }:
    { $text }
    .v2 =
        ✍️ From the diary — { $mover }:
        { $text }
    .v3 =
        ✍️ A letter to the editor — { $mover }:
        { $text }

# A report must fit whatever came of the move: jail or pardon, medicine or poison, death or escape.
fact-report-mage = 🪄 At first light the <b>Mage</b> casts a spell on the { $role }.
    .v2 = 🪄 The <b>Mage</b> greets the dawn with a charm, meant for the { $role }.
    .v3 = 🪄 The <b>Mage</b> chalks a circle on the pavement around the { $role }.
fact-report-prosecutor = ⚖️ The <b>Prosecutor</b> signs a paper that concerns the { $role }.
    .v2 = ⚖️ The <b>Prosecutor</b> takes up the case of the { $role }.
    .v3 = ⚖️ The <b>Prosecutor</b> brings a stamp down on the file of the { $role }.
fact-report-prosecutor-none = ⚖️ The <b>Prosecutor</b> spends the morning on paperwork, and nothing comes of it.
    .v2 = ⚖️ The <b>Prosecutor</b> uses up a bottle of ink, and the city notices nothing.
    .v3 = ⚖️ The <b>Prosecutor</b> sends out a paper, and it is lost in the post.
fact-report-madman = 🤪 The <b>Madman</b> runs down the street and pounces on the { $role }.
    .v2 = 🤪 The <b>Madman</b> has urgent news about the end of the world for the { $role }.
    .v3 = 🤪 The <b>Madman</b> spots a long-lost relative in the { $role }.
fact-report-cityhall = 🏛 At noon <b>City Hall</b> passes sentence on the { $role }.
    .v2 = 🏛 <b>City Hall</b> meets behind closed doors, and sends its men after the { $role }.
    .v3 = 🏛 <b>City Hall</b> issues a very short decree about the { $role }.
fact-report-bouncer = 💪 The <b>Bouncer</b> rolls up her sleeves and goes for the { $role }.
    .v2 = 💪 The <b>Bouncer</b> wants a word in the back room with the { $role }.
    .v3 = 💪 The <b>Bouncer</b> fills the doorway in front of the { $role }.
fact-report-assassin = 🗡 As the shadows lengthen, the <b>Assassin</b> tracks down the { $role }.
    .v2 = 🗡 The <b>Assassin</b> slips through the evening crowd towards the { $role }.
    .v3 = 🗡 A blade catches the sunset: the <b>Assassin</b> has found the { $role }.
fact-report-mafia_doctor = 💉 The <b>Mafia Doctor</b> opens a kit for the { $role }.
    .v2 = 💉 The <b>Mafia Doctor</b> asks no questions, and fills a syringe for the { $role }.
    .v3 = 💉 The <b>Mafia Doctor</b> has a bottle with no label for the { $role }.
fact-report-mafia_doctor-none = 💉 The <b>Mafia Doctor</b> pays a call, but there is nothing to treat.
    .v2 = 💉 The <b>Mafia Doctor</b> takes a pulse, shrugs and leaves.
    .v3 = 💉 The <b>Mafia Doctor</b> carries a kit about all day, and never needs it.
fact-report-shaman = 🪶 At dusk the <b>Shaman</b> sets the spirits on the { $role }.
    .v2 = 🪶 The <b>Shaman</b> beats a drum in the twilight, calling to the { $role }.
    .v3 = 🪶 The <b>Shaman</b> casts the bones, and they point to the { $role }.
fact-report-consigliere = 📜 The <b>Consigliere</b> makes a quiet call about the { $role }.
    .v2 = 📜 The <b>Consigliere</b> opens the file on the { $role }.
    .v3 = 📜 The <b>Consigliere</b> has a word with a judge about the { $role }.
fact-report-consigliere-none = 📜 The <b>Consigliere</b> pulls a few strings, and nothing comes of it.
    .v2 = 📜 The <b>Consigliere</b> rings all the right people, and none picks up.
    .v3 = 📜 The <b>Consigliere</b> lays a fine plan, and the night passes it by.
fact-report-thug = 👊 The <b>Thug</b> lies in wait in an alley for the { $role }.
    .v2 = 👊 Heavy steps on the stairs: the <b>Thug</b> has come for the { $role }.
    .v3 = 👊 The <b>Thug</b> wants a light, and asks the { $role }.
fact-report-mafia = 🕶 At midnight <b>the Mafia</b> comes for the { $role }.
    .v2 = 🕶 A black car pulls up: <b>the Mafia</b> has business with the { $role }.
    .v3 = 🕶 <b>The Mafia</b> sends its regards to the { $role }.
fact-report-courtesan = 💋 The <b>Courtesan</b> turns her charms on the { $role }.
    .v2 = 💋 The <b>Courtesan</b> lights a candle for tonight's guest, the { $role }.
    .v3 = 💋 The <b>Courtesan</b> drops a glove at the feet of the { $role }.
fact-report-maniac = 🪓 In the small hours the <b>Maniac</b> stalks the { $role }.
    .v2 = 🪓 The <b>Maniac</b> steps out of the fog behind the { $role }.
    .v3 = 🪓 The <b>Maniac</b> hums a lullaby under the window of the { $role }.
fact-report-city_doctor = 🩺 The <b>City Doctor</b> opens a kit for the { $role }.
    .v2 = 🩺 The <b>City Doctor</b> hurries through the dark to the { $role }.
    .v3 = 🩺 By candlelight the <b>City Doctor</b> counts out drops for the { $role }.
fact-report-city_doctor-none = 🩺 The <b>City Doctor</b> pays a call, but there is nothing to treat.
    .v2 = 🩺 The <b>City Doctor</b> sits up with a patient who sleeps like a baby.
    .v3 = 🩺 The <b>City Doctor</b> finds nothing wrong, and prescribes fresh air.
fact-report-joker = 🃏 The <b>Joker</b> laughs and fires at the { $role }.
    .v2 = 🃏 The <b>Joker</b> has a loaded punchline for the { $role }.
    .v3 = 🃏 The <b>Joker</b> draws a card, then a gun, on the { $role }.
fact-report-joker-none = 🃏 The <b>Joker</b> fires, and misses.
    .v2 = 🃏 The <b>Joker</b> pulls the trigger, and out pops a little flag.
    .v3 = 🃏 The <b>Joker</b> shoots a weathercock. Nobody laughs.
fact-report-ghosts = 👻 Just before dawn the <b>ghosts</b> close in on the { $role }.
    .v2 = 👻 Chains rattle: the <b>ghosts</b> have come for the { $role }.
    .v3 = 👻 The <b>ghosts</b> drift through the bedroom wall of the { $role }.
fact-out = 🥀 { $player } is out. Role: { $role }.
    .v2 = 🥀 The city has seen the last of { $player }. Role: { $role }.
    .v3 = 🥀 The city carries on without { $player }. Role: { $role }.
fact-quiet-day = 🌇 The sun sets, and nobody is out.
    .v2 = 🌇 The working day ends with everyone accounted for.
    .v3 = 🌇 The evening paper has nothing but the weather: nobody is out.
fact-quiet-night = 🌅 Morning comes, and nobody is out.
    .v2 = 🌅 The milkman finds every customer at home: nobody is out.
    .v3 = 🌅 The night is over, and it has taken nobody.

fact-role = 🔍 You have learned the role of { $player }: { $role }.
fact-colour = 🩹 { $player } needed no treatment. Side: { $side }.
fact-miss = 💨 You missed.
fact-in_vain-haunt = 👻 Your haunt frightened nobody. It works only on a team member whom enough ghosts pick, with no tie.
fact-in_vain-jail = ⛓ Your order to jail came to nothing. You may name the same player again.
fact-in_vain-pardon = 🕊 Your pardon was not needed.
fact-in_vain-void = 🕊 You named an enemy for jail, so your pardon did not come into force.
fact-in_vain-unmade = 🥀 You went out before your move came to anything.
fact-stopped-now = ✋ You were stopped in the turn that has just ended.
fact-stopped-next = ✋ You have been stopped, and lose your next move.
fact-stopped-team-now = ✋ Your leader was stopped, so the team made no move.
fact-stopped-team-next = ✋ Your leader has been stopped, so the team loses its next move.
fact-became = The team needs a leader. Your new role: { $role }.
fact-became-werewolf = 🐺 You slip into a fallen player's skin. Your new role: { $role }.
fact-new_leader = Your team has a new leader: { $player }, now the { $role }.
fact-heir = 🗝 Named heir to the team's leader: { $player }.
fact-armour = 🛡 You have killed the joker, and earned armour.
fact-ghost = 👻 You are a ghost now.
fact-sided = 🧭 Your side from now on: { $side }.

remark-in_life = In life: { $role }.
remark-still_in_team = 👥 The dead play on: you keep the team's chat, and may still send its order.
remark-still_haunting = 🕯 The dead play on: you may haunt a player every night, and talk in the group.
remark-leader = Leader: { $player }.
remark-heir = Heir: { $player }.
remark-line = Order of succession: { $players }.
remark-line-lot = The next leader is drawn by lot from: { $players }.
remark-lie_low = 🐺 Lie low until the first loner falls.
remark-armour = 🛡 Armour: nothing can harm or stop you in { $turns ->
        [1] this turn, and no longer
       *[other] this turn and the next
    }.
remark-quorum = 👻 A fright takes at least { $ghosts ->
        [one] one ghost
       *[other] { $ghosts } ghosts who agree
    }.
remark-no_side = 🧭 Until you pick a side, you can't win.
remark-ban = 🔁 You can't repeat this move yet: { $action } — { $player }.
remark-order = Order of moves: { $movers }.
remark-balance = 🏛 City Hall: { $cityhall } · 🕶 Mafia: { $mafia } · 👻 Ghosts: { $ghosts }

trace-move-made = { $player } — { $action }: { $target }.
trace-move-stopped = { $player } — { $action }: { $target }. Not made: the mover was stopped.
trace-move-out = { $player } — { $action }: { $target }. Not made: the mover was already out.
trace-move-team = { $player }, for the team — { $action }: { $target }.
trace-move-team_stopped = { $player }, for the team — { $action }: { $target }. Not made: the leader was stopped.
trace-move-overruled = { $player } picked { $target }, but another order of the team prevailed.
trace-kit-medicine = { $player } opened kit { $kit } for { $target }: medicine.
trace-kit-poison = { $player } opened kit { $kit } for { $target }: poison.
trace-foiled-medicine = ↳ The doctor's medicine saved { $player }.
trace-foiled-pardon = ↳ The pardon saved { $player }.
trace-foiled-armour = ↳ Armour protected { $player }.
trace-foiled-out = ↳ { $player } was already out.
trace-out = ↳ { $player } went out.
trace-stop-now = ↳ { $player } could do no more in this turn.
trace-stop-next = ↳ { $player } lost the next turn's move.
trace-stop-team = ↳ { $player } led the team, so it lost this turn's move.
trace-stop-member = ↳ The team loses its next move if { $player } leads it then.
trace-stop-nothing = ↳ It cost nothing: { $player } had already moved, had no move, or did not lead the team.
trace-not_an_enemy = ↳ No jail: { $player } is not in the enemy team.
trace-not_in_a_team = ↳ Nothing came of it: { $player } is in neither team.
trace-pardon-void = ↳ The jail found an enemy, so the pardon for { $player } was void.
trace-pardon-idle = The pardon for { $player } was not needed.
trace-only_recognised = ↳ { $player } is in the enemy team and was not being held, so only the role was learned.
trace-caught_visiting = ↳ { $player } was with the { $role }, and so open to the blow.
trace-cut_short = { $player } was stopped or killed, and healed nothing from then on.
trace-no_attempt = There was no attempt on { $player }, so the doctor learned only the side.
trace-fright = The ghosts agreed on { $player }.
trace-no_fright-tie = ↳ The ghosts were tied, and frightened nobody.
trace-no_fright-quorum = ↳ Too few ghosts agreed to frighten anyone.
trace-armour = { $player } earned armour for killing the joker.
trace-became = { $player } took a new role: { $role }.
trace-sided = { $player } picked a side: { $side }.

refusal-out = You don't have that move now. Wait for your next turn.
refusal-not_now = You don't have that move now: it is not yours, not your turn, or you are stopped. Wait for your next turn.
refusal-bad_target = You can't name yourself, a teammate or anyone who is out, or repeat an effective move on the same player. Pick someone else.
unplayable-leaders = there must be exactly one mayor and one don.
unplayable-twins = only deputies and mafiosi can have more than one seat.

## Achievements

achievement-second_term = Second Term
    .icon = 🏛
    .about = Begin as the mayor, and be alive to see the win.
achievement-old_fox = Old Fox
    .icon = 🎩
    .about = Begin as the don, and be alive to see the win.
achievement-successor = Successor
    .icon = 🪑
    .about = Take over from your team's fallen leader, and win.
achievement-long_arm = Long Arm of the Law
    .icon = ⚖️
    .about = Jail two enemies in one game.
achievement-stay_of_execution = Stay of Execution
    .icon = 📜
    .about = Pardon the very player whom your side's team goes for.
achievement-miracle_worker = Miracle Worker
    .icon = 💉
    .about = As a doctor, foil an attempt in two turns of one game.
achievement-wrong_bottle = Wrong Bottle
    .icon = 🧪
    .about = As a doctor, poison someone of your own side.
achievement-two_birds = Two Birds
    .icon = 🎯
    .about = Put out two players with one blow.
achievement-wild_card = Wild Card
    .icon = 🃏
    .about = As the joker, kill a member of each team.
achievement-bulletproof = Bulletproof
    .icon = 🛡
    .about = Be saved by the armour that you won from the joker.
achievement-poltergeist = Poltergeist
    .icon = 👻
    .about = As a ghost, frighten the mayor or the don out of the game.
achievement-new_skin = New Skin
    .icon = 🐺
    .about = As the werewolf, take a role and live to win with it.
achievement-spanner = Spanner in the Works
    .icon = 🔧
    .about = Cost a whole team its move by stopping its leader.
achievement-storyteller = Storyteller
    .icon = 🖋
    .about = In three games, send a story with your move in three turns.
