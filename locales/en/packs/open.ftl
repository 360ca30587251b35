pack = Any roles
    .blurb = Mafia with any roles: famous setups, a werewolf village, or a role of your own.
    .rules =
        The town looks for its enemies by day, and roles use their abilities by night. Which roles are in play depends on the setup: take a ready one, or make your own with /setup.

        🌙 <b>Night.</b> Each player uses one ability, and the mafia picks a victim.
        ☀️ <b>Discussion.</b> The morning news, and a chance to argue.
        🗳 <b>Vote.</b> The most votes hang a player, or put them on trial if the setup has one. A tie hangs nobody.

        A move can be blocked, or land on someone else, and nobody is told why. After the game, the chronicle explains every one.

        🏘 The town wins when the mafia, the cult and every lone killer are gone.
        🕶 The mafia, or the cult, wins when it is half of the living and has no such rival left.
        🌑 A lone killer wins when at most one other player is left.
        🤝 If nobody leaves for { $quiet_rounds } rounds running, it is a draw.

side-town = Town
    .icon = 🏘
    .goal = Get rid of the mafia, the cult and every lone killer.
side-mafia = Mafia
    .icon = 🕶
    .goal = Become half of the living, with no cult or lone killer left.
side-cult = Cult
    .icon = 🕯
    .goal = Become half of the living, with no mafia or lone killer left.
side-alone = Loner
    .icon = 🌑
    .goal = You play for yourself. If you can kill, be the last killer left, with at most one other player. Otherwise your role says how you win.
room-mafia = The Mafia
room-cult = The Cult
room-masons = The Masons
outcome-town = 🏘 <b>The town wins!</b> The masks are off, and the streets are safe.
    .v2 = 🏘 <b>The town wins!</b> Tonight everyone can simply sleep.
    .v3 = 🏘 <b>The town wins!</b> Honest faces all round, at last.
outcome-mafia = 🕶 <b>The mafia wins!</b> There is nobody left to outvote it.
    .v2 = 🕶 <b>The mafia wins!</b> It need not wait for dark any more.
    .v3 = 🕶 <b>The mafia wins!</b> From now on, the family counts the votes.
outcome-cult = 🕯 <b>The cult wins!</b> A candle burns in every window.
    .v2 = 🕯 <b>The cult wins!</b> The whole town hums the same tune.
    .v3 = 🕯 <b>The cult wins!</b> Nobody doubts anything any more.
outcome-alone = 🌑 <b>The lone killer wins!</b> One set of footprints leads out of town.
    .v2 = 🌑 <b>The lone killer wins!</b> No allies, no witnesses.
    .v3 = 🌑 <b>The lone killer wins!</b> The others were too busy with each other.
outcome-draw = 🤝 <b>A draw.</b> No side takes the town.
    .v2 = 🤝 <b>A draw.</b> This story has no victor.
    .v3 = 🤝 <b>A draw.</b> The town goes to nobody.

stock-town_classic = Town classic
    .about = Mafia as groups know it, with a trial, for any table.
stock-village = Werewolf village
    .about = A seer, a witch and a hunter against wolves, who play as the mafia. For any table.
stock-chaos = Chaos
    .about = Any role may turn up. Only the size of each side is known.
stock-cop9 = Cop 9
    .about = One cop against two goons. A good first game.
stock-c9 = C9
    .about = A cop, a doctor, both or neither: nobody knows which.
stock-matrix6 = Matrix6
    .about = One of six casts, drawn in secret. Your own role is a clue to which.
stock-dethy = Dethy
    .about = Four cops, and only one is right. A puzzle for five.
stock-vanilla = Vanilla
    .about = No abilities at all: only talk and votes.
stock-nightless = Nightless
    .about = One day follows another, and the mafia has only its votes.
stock-semi_nightless = Semi-nightless
    .about = The mafia cannot kill until the third night.
stock-white_flag = White flag
    .about = The last mafioso gives up, so the town needs to find only two of three.

# A role's card is worded from its parts, so a role needs only a name and an icon.
role-citizen = Citizen
    .icon = 🙂
role-cop = Cop
    .icon = 🚓
    .night = 🚓 The cop takes the long way home, past one particular door.
role-role_cop = Role Cop
    .icon = 🗂
role-parity_cop = Parity Cop
    .icon = ⚖️
role-tracker = Tracker
    .icon = 👣
    .night = 👣 The tracker kneels by a fresh footprint.
role-watcher = Watcher
    .icon = 👀
    .night = 👀 The watcher wipes his binoculars and settles in.
role-doctor = Doctor
    .icon = 💉
    .night = 💉 The doctor counts his bandages and hopes to guess right.
role-bodyguard = Bodyguard
    .icon = 🛡
role-blocker = Blocker
    .icon = 💋
    .night = 💋 Someone is about to miss an important appointment.
role-jailkeeper = Jailkeeper
    .icon = 🔒
    .night = 🔒 Keys jingle at the jail. One cell is made up for a guest.
role-rolestopper = Rolestopper
    .icon = 🚧
role-commuter = Commuter
    .icon = 🚆
role-driver = Driver
    .icon = 🚌
role-vigilante = Vigilante
    .icon = 🔫
    .night = 🔫 The vigilante is tired of waiting for the courts.
role-neighbour = Neighbour
    .icon = 👋
role-cupid = Cupid
    .icon = 💘
role-mason = Mason
    .icon = 🧱
role-miller = Miller
    .icon = 🌾
role-bulletproof = Bulletproof
    .icon = 🦺
role-paranoid = Paranoid
    .icon = 😨
role-bomb = Bomb
    .icon = 💣
role-avenger = Avenger
    .icon = 🧨
role-prince = Prince
    .icon = 👑
role-elder = Elder
    .icon = 🧓
role-deputy = Deputy
    .icon = ⭐
role-cursed = Cursed
    .icon = 😾
role-goon = Goon
    .icon = 🔪
    .night = 🔪 A goon checks the address twice.
role-godfather = Godfather
    .icon = 🎩
    .night = 🎩 The godfather is at the opera, in full view of everyone.
role-mafia_blocker = Mafia Blocker
    .icon = ⛓
role-mafia_role_cop = Mafia Role Cop
    .icon = 📇
role-mafia_doctor = Mafia Doctor
    .icon = 🩺
role-framer = Framer
    .icon = 🧤
role-redirector = Redirector
    .icon = 🎭
role-silencer = Silencer
    .icon = 🤫
role-ninja = Ninja
    .icon = 🥷
role-strongman = Strongman
    .icon = 💪
role-lawyer = Lawyer
    .icon = 💼
role-cult_leader = Cult Leader
    .icon = 📿
    .night = 📿 The cult leader has a spare robe, and someone in mind for it.
role-cultist = Cultist
    .icon = 🕯
role-serial_killer = Serial Killer
    .icon = 🪓
    .night = 🪓 The serial killer lays out a clean shirt for the morning.
role-jester = Jester
    .icon = 🃏
role-survivor = Survivor
    .icon = 🏕
role-insane_cop = Insane Cop
    .icon = 🙃
role-paranoid_cop = Paranoid Cop
    .icon = 😠
role-naive_cop = Naive Cop
    .icon = 😇
role-detective = Detective
    .icon = 🕵️
    .night = 🕵️ The detective pins one more photograph to the wall.
role-sergeant = Sergeant
    .icon = 👮
role-medic = Medic
    .icon = 💊
    .night = 💊 The medic grinds herbs by the light of a stub of candle.
role-gunsmith = Gunsmith
    .icon = 🔧
role-listener = Listener
    .icon = 👂
role-governor = Governor
    .icon = 📜
role-mayor = Mayor
    .icon = 🎖
role-gunner = Gunner
    .icon = 🤠
role-hunter = Hunter
    .icon = 🏹
    .night = 🏹 The hunter sleeps with one eye open.
role-innocent_child = Innocent Child
    .icon = 🧸
role-lucky = Lucky One
    .icon = 🍀
role-hermit = Hermit
    .icon = 🏔
role-villager = Villager
    .icon = 🌻
role-seer = Seer
    .icon = 🔮
    .night = 🔮 Mist swirls in the seer's crystal ball.
role-apprentice = Apprentice
    .icon = 📖
role-beholder = Beholder
    .icon = 👁
role-aura_seer = Aura Seer
    .icon = ✨
role-witch = Witch
    .icon = 🧹
    .night = 🧹 Two bottles stand on the witch's shelf. The labels have come off.
role-harlot = Harlot
    .icon = 🌹
role-wild_child = Wild Child
    .icon = 🐾
role-traitor = Traitor
    .icon = 🐍
role-poisoner = Poisoner
    .icon = 🧪
role-janitor = Janitor
    .icon = 🧽
role-stalker = Stalker
    .icon = 🔦
role-werewolf = Werewolf
    .icon = 🐺
    .night = 🐺 A long howl rolls in from the forest.
role-alpha_wolf = Alpha Wolf
    .icon = 🌕
role-sorcerer = Sorcerer
    .icon = 🧙
role-arsonist = Arsonist
    .icon = 🔥
    .night = 🔥 There is a faint smell of petrol in the lane.
role-black_widow = Black Widow
    .icon = 🕷
role-any_town = Any town role
    .icon = 🎲
    .about = This seat gets one of the town's stock roles, by a secret lot.
role-any_mafia = Any mafia role
    .icon = 🎲
    .about = This seat gets one of the mafia's stock roles, by a secret lot.
role-any_alone = Any loner
    .icon = 🎲
    .about = This seat gets one of the loners' stock roles, by a secret lot.

card-ability = { $when }{ $uses ->
        [0] { $has_clause ->
                [yes] ,
               *[no] { "" }
            }
        [1] , once a game,
        [2] , twice a game,
       *[other] , up to { $uses } times a game,
    } you may { $does }.
card-one_a_night = You use only one of these in a night.
card-kill = { $when } you and the rest of the mafia { $besides ->
        [yes] also pick
       *[no] pick
    } one victim. Whoever picks last does the deed.
card-no_kill = You know the rest of the mafia. You have no kill in this game, only your votes.
card-cult = You know the rest of the cult, and can talk with them in private.
card-sleeps = { $only ->
        [yes] You sleep at night. Your weapons are a sharp ear and your vote.
       *[no] You have no night move.
    }
when-each = Each { $time }
when-some = { $time ->
        [day] By day
       *[night] At night
    }
when-odd = On odd { $time }s
when-even = On even { $time }s
when-only = { $first ->
        [1] On the first { $time }
       *[other] On { $time } { $first }
    }
when-from = From { $time } { $first } on
when-until = Up to { $time } { $last }
when-between = On { $time }s { $first } to { $last }
when-and = { $span }, on { $nights } { $time }s only
cast-part = { $count ->
        [1] { $role }
       *[other] { $role } ×{ $count }
    }

limit-uses = Uses in a game
limit-nights = Odd or even nights
    .odd = Odd nights
    .even = Even nights
limit-from = From night
limit-until = Until night
limit-rest = Not two nights running
    .about = After that you need a { $time } off.
limit-vary = Not the same player twice running
    .about = You cannot pick the same player two { $time }s running.
limit-self = May pick oneself
    .about = You may pick yourself.
limit-weak = Dies on visiting another side
    .about = But if you visit someone from another side, you die.

trait-seems = 🎭 Seems another side
    .about = A check shows you as { $value ->
            [town] town
            [mafia] mafia
            [cult] one of the cult
           *[alone] a loner
        }.
    .town = Town
    .mafia = Mafia
    .cult = Cult
    .alone = Loner
trait-sanity = 🙃 Unreliable checks
    .about = Your checks { $value ->
            [guilty] always say mafia
            [innocent] always say town
           *[inverted] say mafia of the town, and town of everyone else
        }.
    .inverted = Upside down
    .guilty = Always mafia
    .innocent = Always town
trait-unseen = 🥷 Unseen
    .about = Nobody who tracks or watches sees your attacks.
trait-ascetic = 🏔 Ascetic
    .about = No night move reaches you, good or bad, except an attack.
trait-armour = 🦺 Armour
    .about = Your armour sees you through { $value ->
            [1] one night
           *[other] { $value } nights
        } of attacks.
trait-lucky = 🍀 Lucky
    .about = If you are attacked, you have an even chance to survive.
trait-macho = 😤 Macho
    .about = You are too proud to be protected or guarded.
trait-unstoppable = 💪 Unstoppable
    .about = Nothing stops your attacks, unless the victim is out of town.
trait-ambush = 😨 Ambush
    .about = You attack everyone who visits you at night, friend or foe.
trait-bomb = 💣 Bomb
    .about = If an attack kills you, the attacker dies too.
trait-cursed = 😾 Cursed
    .about = If the mafia comes to kill you, you join it instead.
trait-votes = 🗳 Weight of the vote
    .about = Your vote secretly counts { $value ->
            [0] for nothing
            [2] twice
           *[other] { $value } times
        }.
trait-pardons = 👑 Pardons
    .about = The { $value ->
            [1] first time
           *[other] first { $value } times
        } that the town would hang you, you show your role and walk free.
trait-vengeful = 🧨 Vengeful
    .about = If you are hanged, you take a player of your choice with you.
trait-jester = 🃏 Wins if hanged
    .about = You win if the town hangs you, and the others play on.
trait-survivor = 🏕 Wins by surviving
    .about = You win if you are alive at the end, whoever else does.
trait-mason = 🧱 Mason
    .about = You know the other masons, and can talk with them in private.
trait-stranger = 🕳 Unknown to the mafia
    .about = You don't know the mafia, and it doesn't know you. If all who know each other fall, the kill is yours.
trait-famous = 🧸 Known to all
    .about = Everyone is told your role as the game begins.
trait-knows = 👁 Knows a role
    .about = From the start you know who is the { $role }.
trait-heir = ⭐ Heir
    .about = When the last { $role } is gone, you take over that role.
trait-traitor = 🐍 Traitor
    .about = When the last of the mafia falls, you take up its cause.
trait-believes = 🪞 Believes in another role
    .about = You know none of this: your card says { $role }.

night-line = 🌫 Two shadows meet at a corner, and both pretend they have not.
    .v2 = 🚪 Someone knocks at the wrong door. Or is it the right one?
    .v3 = 🦉 The owl has lost count of tonight's callers.
    .v4 = 🗝 A key turns, somewhere it should not.
    .v5 = 🌬 The wind has turned the street signs round again.
    .v6 = 🕰 For a sleeping town, it is remarkably busy.
phase-night = 🌙 Night { $round }
    .opening = The lamps go out, and everyone has somewhere to be.
    .opening2 = Darkness falls. Time to be who you really are.
    .opening3 = Doors close one by one. Some will open again before dawn.
    .opening4 = The town says good night, and hardly anyone means it.
phase-discussion = ☀️ Day { $round }
    .opening = Who is not what they seem? Talk it over before the vote.
    .opening2 = Everyone has a story, and they cannot all be true. The vote comes next.
    .opening3 = Time for claims, doubts and awkward questions. Then the vote.
    .opening4 = Put the pieces together while it is light. The vote is coming.
phase-vote = 🗳 Vote { $round }
    .opening = Whom do you trust least? Tap a name. You can change your vote until the ballot closes.
    .opening2 = The talking is over: tap your suspect. You can change your vote until the ballot closes.
    .opening3 = One name, please. Tap it below. You can change your vote until the ballot closes.
phase-trial = ⚖️ Trial { $round }
    .opening = The town sits in judgement. Everyone but the accused votes Yes or No.
    .opening2 = It is not too late to think again. Everyone but the accused votes Yes or No.
    .opening3 = The last word is with the jury. Everyone but the accused votes Yes or No.
phase-revenge = 🧨 Revenge { $round }
    .opening = The condemned has one name to say.
    .opening2 = Nobody dares to meet the eyes of the condemned.
    .opening3 = One last choice, and it cannot be taken back.

# `.does` completes “you may …” on a card.
action-check = 🔍 Check
    .does = check which side a player is on
    .target = Whose side do you want to know?
action-compare = ⚖️ Compare
    .does = learn whether two players are on the same side
    .first = Who is the first of the two?
    .second = And whom do you compare them with?
action-identify = 🗂 Learn the role
    .does = learn a player's role
    .target = Whose role do you want to know?
action-track = 👣 Track
    .does = follow a player and see whom they visit
    .target = Whom do you follow?
action-watch = 👀 Watch
    .does = watch a player's door and see who visits
    .target = Whose door do you watch?
action-listen = 👂 Listen
    .does = listen at a player's door and learn whether anyone came or went
    .target = At whose door do you listen?
action-frisk = 🔧 Frisk
    .does = learn whether a player has a gun, as the mafia and all who shoot do
    .target = Whom do you frisk?
action-sense = ✨ Sense
    .does = sense whether a player has an ability
    .target = Whose aura do you read?
action-protect = 💉 Protect
    .does = protect a player from attacks
    .target = Whom do you protect tonight?
action-guard = 🛡 Guard
    .does = guard a player and take any attack in their place
    .target = Whom do you guard?
action-shoot = 🔫 Shoot
    .does = shoot a player
    .target = Whom do you shoot?
action-poison = 🧪 Poison
    .does = poison a player, who dies the next night unless someone protects them then
    .target = Whom do you poison?
action-douse = ⛽ Douse
    .does = secretly douse a player's house in petrol
    .target = Whose house do you douse?
action-ignite = 🔥 Ignite
    .does = burn every doused house, with no escape for those inside
action-commute = 🚆 Leave town
    .does = leave town, where no move can reach you
action-swap = 🚌 Swap
    .does = swap two players, so that a move aimed at one lands on the other
    .first = Who is the first of the two?
    .second = And with whom do they swap?
action-block = 💋 Block
    .does = keep a player busy, so that their moves fail
    .target = Whom do you keep busy?
action-jail = 🔒 Jail
    .does = lock a player up, safe from attacks but unable to act
    .target = Whom do you lock up?
action-redirect = 🎭 Redirect
    .does = send a player's move to a target of your choice
    .first = Whose move do you redirect?
    .second = And at whom do you aim it?
action-shield = 🚧 Shield
    .does = turn away everyone who comes to a player
    .target = Whose door do you bar?
action-frame = 🧤 Frame
    .does = make a player seem mafia for the night
    .target = Whom do you frame?
action-cover = 💼 Cover
    .does = make a player seem town for the night
    .target = Whom do you cover for?
action-clean = 🧽 Clean
    .does = clean up after a player: if they die that night, only you learn their role
    .target = Whose traces do you wipe away?
action-distract = 🤫 Silence
    .does = take away a player's vote for the next day
    .target = Who loses tomorrow's vote?
action-reprieve = 📜 Reprieve
    .does = save a player from the next day's gallows
    .target = Who must not hang tomorrow?
action-link = 💘 Link
    .does = make two players lovers: when one dies, so does the other
    .first = Who is the first of the lovers?
    .second = And who is the second?
action-mark = 🏹 Take aim
    .does = take aim at a player, who dies with you if you die before the next nightfall
    .target = At whom do you take aim?
action-greet = 👋 Greet
    .does = show a player who you are and which side you are on
    .target = Whom do you greet?
action-recruit = 📿 Recruit
    .does = bring a player into the cult, if they are of the town
    .target = Whom do you recruit?
action-idolise = 🐾 Choose an idol
    .does = choose an idol: when your idol is gone, you join the mafia
    .target = Who is your idol?
action-fire = 🤠 Fire
    .does = shoot a player dead in front of everyone, as the discussion ends
    .target = Whom do you shoot when the discussion ends?
action-reveal = 🎖 Reveal yourself
    .does = show everyone your role, and so gain { $revealed_votes } more votes for good
action-kill = 🔪 Kill
    .target = Who is the mafia's victim? Whoever picks last does the deed.
action-avenge = 🧨 Take along
    .target = Whom do you take with you?
action-vote = 🗳 Vote
action-abstain = 🤐 Abstain
    .whom = Vote for nobody today?
whom-nobody = Nobody
    .icon = 🤐
action-verdict = ⚖️ Hang
    .answer = Hang the accused?
action-last_words = ✍️ Last words
    .text = Send your last words as a message. The whole town will read them.

option-start = Begins with
    .night = A night
    .day = A day
option-nightless = No nights
option-first_kill = The mafia's first kill, on night
option-trial = A trial before hanging
option-white_flag = The mafia gives up when down to
option-show_roles = Show roles on death
option-secret_votes = Secret votes
option-abstaining = Allow abstaining

# No wording of a death at night may hint at its cause.
fact-out-killed = ⚰️ Morning comes, but not for { $player }. Role: { $role }.
    .v2 = ⚰️ { $player } does not answer the door, and never will. Role: { $role }.
    .v3 = ⚰️ The night has taken { $player }. Role: { $role }.
    .v4 = ⚰️ One chair is empty at breakfast: { $player } is dead. Role: { $role }.
    .v5 = ⚰️ Bad news travels early. { $player } died in the night. Role: { $role }.
fact-out-killed-hidden = ⚰️ Morning comes, but not for { $player }.
    .v2 = ⚰️ { $player } does not answer the door, and never will.
    .v3 = ⚰️ The night has taken { $player }.
    .v4 = ⚰️ One chair is empty at breakfast: { $player } is dead.
    .v5 = ⚰️ Bad news travels early. { $player } died in the night.
fact-out-hanged = 🪢 The town has made up its mind: { $player } is hanged. Role: { $role }.
    .v2 = 🪢 { $player } runs out of arguments, and is hanged. Role: { $role }.
    .v3 = 🪢 The square falls silent as { $player } is hanged. Role: { $role }.
    .v4 = 🪢 Rightly or wrongly, { $player } is hanged. Role: { $role }.
fact-out-hanged-hidden = 🪢 The town has made up its mind: { $player } is hanged.
    .v2 = 🪢 { $player } runs out of arguments, and is hanged.
    .v3 = 🪢 The square falls silent as { $player } is hanged.
    .v4 = 🪢 Rightly or wrongly, { $player } is hanged.
fact-out-avenged = 💥 The revenge falls on { $player }. Role: { $role }.
    .v2 = 💥 The last name spoken is that of { $player }, who dies on the spot. Role: { $role }.
    .v3 = 💥 { $player } will not be walking home either. Role: { $role }.
fact-out-avenged-hidden = 💥 The revenge falls on { $player }.
    .v2 = 💥 The last name spoken is that of { $player }, who dies on the spot.
    .v3 = 💥 { $player } will not be walking home either.
fact-out-followed = 🥀 One death brings another: { $player } falls too. Role: { $role }.
    .v2 = 🥀 Their fates were tied, and { $player } dies as well. Role: { $role }.
    .v3 = 🥀 { $player } does not outlive them by a minute. Role: { $role }.
fact-out-followed-hidden = 🥀 One death brings another: { $player } falls too.
    .v2 = 🥀 Their fates were tied, and { $player } dies as well.
    .v3 = 🥀 { $player } does not outlive them by a minute.
fact-out-shot = 💥 { $player } falls, in broad daylight. Role: { $role }.
    .v2 = 💥 The smoke clears, and { $player } does not get up. Role: { $role }.
    .v3 = 💥 That ends the argument for { $player }. Role: { $role }.
fact-out-shot-hidden = 💥 { $player } falls, in broad daylight.
    .v2 = 💥 The smoke clears, and { $player } does not get up.
    .v3 = 💥 That ends the argument for { $player }.
fact-out-removed-hidden = 🚪 { $player } has left the game.
fact-quiet_night = 🕊 Dawn, and nobody is missing.
    .v2 = 🕊 So much creeping about, and everyone is alive.
    .v3 = 🕊 Every door opens this morning. Nobody died.
    .v4 = 🕊 No deaths tonight. Someone may know why.
fact-total = 🗳 { $player }: { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
fact-abstained = 🤐 Abstained: { $votes }.
fact-no_trial = 🤷 No suspect outweighs the abstentions, so nobody hangs.
    .v2 = 🤷 The town prefers to wait. Nobody hangs today.
    .v3 = 🤷 Doubt wins the day, and the gallows stay empty.
fact-accused = 👉 { $player } goes on trial. Votes: { $votes }.
    .v2 = 👉 The town wants answers, and { $player } must give them in court. Votes: { $votes }.
    .v3 = 👉 The dock is for { $player } today. Votes: { $votes }.
fact-accused-condemned = 👉 The town picks { $player }. Votes: { $votes }.
    .v2 = 👉 The count is in, and it goes against { $player }. Votes: { $votes }.
    .v3 = 👉 The fingers point at { $player }. Votes: { $votes }.
fact-tie = 🤷 The vote is tied, so nobody hangs.
    .v2 = 🤷 The town splits down the middle. Nobody hangs today.
    .v3 = 🤷 A tie, and the rope stays coiled.
fact-no_votes = 🤷 Nobody voted, so nobody hangs.
    .v2 = 🤷 Not a single vote. The hangman goes fishing.
    .v3 = 🤷 The ballot is blank, and the gallows stay empty.
fact-verdict = ⚖️ For hanging: { $yes }. Against: { $no }.
fact-acquitted = 🕊 { $player } is acquitted.
    .v2 = 🕊 The jury is not convinced, and { $player } goes home.
    .v3 = 🕊 { $player } lives to argue another day.
fact-spared = 👑 Stop the hanging! { $player } has a pardon. Role: { $role }.
    .v2 = 👑 { $player } unfolds a pardon, and steps down from the gallows. Role: { $role }.
    .v3 = 👑 The hangman bows: { $player } is not to be hanged today. Role: { $role }.
fact-reprieved = 📜 A rider brings a reprieve, just in time. { $player } walks free.
fact-fuse = 🧨 But { $player } does not mean to go alone.
fact-no_revenge = 💨 No name is spoken, and nobody is hurt.
fact-last_laugh = 🃏 { $player } wanted just that, and wins, whoever else does.
fact-fired = 🤠 { $player } draws a gun and fires at { $target }!
fact-revealed = 🎖 { $player } steps forward, and from now on has { $revealed_votes } more votes. Role: { $role }.
fact-famous = 🧸 The whole town knows { $player }. Role: { $role }.
fact-last_words =
    🕯 The last words of { $player }:
    { $text }
    .v2 =
        🕯 { $player } left a letter:
        { $text }
    .v3 =
        🕯 { $player } asks to be remembered like this:
        { $text }

fact-side = 🔍 Your check of { $player } says: { $side }.
fact-same = ⚖️ { $first } and { $second } seem to be on { $answer_id ->
        [yes] the same side
       *[no] different sides
    }.
fact-role = 🗂 You looked into { $player }, and found this role: { $role }.
fact-went = 👣 { $hosts_count ->
        [0] { $player } visited nobody.
       *[other] { $player } visited { $hosts }.
    }
fact-visitors = 👀 { $visitors_count ->
        [0] You saw nobody come to { $player }.
       *[other] { $player } was visited by { $visitors }.
    }
fact-stirred = 👂 At the door of { $player }, { $answer_id ->
        [yes] someone came or went
       *[no] all was still
    }.
fact-armed = 🔧 { $player } has { $answer_id ->
        [yes] a gun
       *[no] no gun
    }.
fact-gifted = ✨ { $player } has { $answer_id ->
        [yes] an ability
       *[no] no ability
    }.
fact-no_result = 🌫 Something got in your way, and you learned nothing.
fact-cleaned = 🧽 You wiped away every trace. { $player } had this role: { $role }.
fact-known = 👁 You know that { $player } has this role: { $role }.
fact-lover = 💘 You and { $player } are in love. If one of you dies, so does the other.
fact-greeted = 👋 { $player } came to greet you, and is truly on this side: { $side }.
fact-distracted = 🤫 You had a visitor in the night, and have no vote today.
fact-poisoned = 🧪 You have been poisoned. Unless someone protects you next night, you will die.
fact-admitted = 🕶 Nobody else can do the mafia's work, so its kill is now yours.
fact-became = 🔄 Everything has changed. Your new role: { $role }.
fact-you_won = 🃏 They fell for it! You have won, however the game ends.
fact-you_died-killed = 💀 You died in the night.
fact-you_died-hanged = 💀 The town has hanged you.
fact-you_died-avenged = 💀 The condemned has taken you along.
fact-you_died-followed = 💀 Your fate was tied to another's, and you die too.
fact-you_died-shot = 💀 You were shot in broad daylight.

remark-hang = <b>Hang</b> { $player }<b>?</b>
remark-casts = { $count ->
        [1] <b>The cast:</b>
       *[other] <b>One of these casts was drawn:</b>
    }
remark-cast = • { $cast }
remark-uses_left = { $action }: { $count } left.
remark-still_in_it = You still win if your side does.
refusal-distracted = After last night's visit you have no vote today. You can still argue your case.

trace-move = { $named_count ->
        [0] { $player } · { $action }
       *[other] { $player } · { $action } → { $named }
    }
trace-worked = { trace-move }: worked.
trace-worked-unstoppable = { trace-move }: went ahead despite the block, being unstoppable.
trace-blocked-block = { trace-move }: failed, blocked by { $by }.
trace-blocked-jail = { trace-move }: failed, jailed by { $by }.
trace-moved-redirect = { trace-move }: redirected by { $by } to { $target }.
trace-moved-swap = { trace-move }: moved to { $target } by the swap of { $by }.
trace-turned_away-commute = { trace-move }: failed, as { $target } was out of town.
trace-turned_away-shield = { trace-move }: failed, as { $target } was shielded.
trace-turned_away-ascetic = { trace-move }: failed, as { $target } is an ascetic.
trace-overruled = { $player } picked { $target }, but a later pick was carried out.
trace-gone = { $by } attacked { $player }, who had already left the game.
trace-ambushed = { $player } walked into the ambush of { $by }.
trace-guarded = { $by } took the attack that was meant for { $player }.
trace-stopped-protected = { $player } was protected from the attack of { $by }.
trace-stopped-armour = The armour of { $player } stopped the attack of { $by }.
trace-stopped-lucky = { $player } escaped the attack of { $by } by luck.
trace-stopped-cursed = The attack of { $by } woke the curse of { $player } instead of killing.
trace-killed = { $player } died of the attack of { $by }.
trace-blown_up = { $player } died with the victim, { $by }, who was a bomb.
trace-weak = { $player } died of visiting { $by }, who is on another side.
trace-poisoned = { $player } died of last night's poison.
trace-cured = { $player } was protected, and so survived the poison.
trace-burned = { $player } died in the fire that { $by } lit.
trace-followed-lover = { $player } died of love for { $by }.
trace-followed-mark = { $player } died because { $by }, dying, had taken aim.
trace-shot = { $player } was shot dead by { $by }, in the open.
trace-avenged = { $by } took { $player } along.
trace-not_recruited = { $player } is not of the town, and so was not recruited.
trace-became-turned = { $player } changed sides in the night. New role: { $role }.
trace-became-heir = { $player } inherited a role: { $role }.
trace-became-idolise = { $player } lost an idol. New role: { $role }.
trace-became-traitor = With the mafia gone, { $player } turned traitor. New role: { $role }.

faulty-believes = “{ $name }” must have the same side, abilities, limits and rooms as the role that it believes in, or its holder would notice.
unplayable-no_town = it needs at least one seat for the town.
unplayable-no_threat = it needs a threat: the mafia, the cult or a lone killer.
unplayable-swap = only one seat may swap players.
unplayable-redirect = only one seat may redirect moves.
unplayable-town = the mafia would give up at once, being no more than its white flag.
unplayable-mafia = the mafia is half of the table or more, so it has already won.
unplayable-cult = the cult is half of the table or more, so it has already won.
unplayable-alone = the lone killer has only one opponent, and so has already won.
doubt-hopeless_loner = A loner can never win without a way to kill, or a trait that wins on the gallows or by surviving.
doubt-no_night = One ability can never be used: no night fits all its limits.
doubt-first_dawn = It can be over at the first dawn, before anyone has voted. Add seats for the town, or begin with a day.

achievement-just_in_time = Just in Time
    .icon = 💉
    .about = Protect another player from an attack that would have killed them.
achievement-human_shield = Human Shield
    .icon = 🛡
    .about = Die in place of the player whom you guard.
achievement-not_tonight = Not Tonight
    .icon = 💋
    .about = Block or jail the mafioso who is sent to kill.
achievement-eyewitness = Eyewitness
    .icon = 👀
    .about = Track or watch, and see a killer visit the victim.
achievement-wrong_address = Wrong Address
    .icon = 🚌
    .about = Move the mafia's kill so that a mafioso dies of it.
achievement-sharpshooter = Sharpshooter
    .icon = 🎯
    .about = For the town, kill two players of other sides in one game.
achievement-parting_gift = Parting Gift
    .icon = 💣
    .about = Blow up with an attacker from another side.
achievement-firestorm = Firestorm
    .icon = 🔥
    .about = Burn three players in one night.
achievement-preacher = Preacher
    .icon = 📿
    .about = Bring three players into the cult in one game.
achievement-ever_after = Ever After
    .icon = 💘
    .about = Be alive at the end, together with your lover.
achievement-change_of_heart = Change of Heart
    .icon = 🔄
    .about = Win on another side than the one that you began on.
achievement-gallows_humour = Gallows Humour
    .icon = 🃏
    .about = Win by being hanged.
achievement-blissful_ignorance = Blissful Ignorance
    .icon = 🪞
    .about = Win without knowing your true role.
achievement-home_made = Home-Made
    .icon = 🛠
    .about = Win with a role that a host made up.
