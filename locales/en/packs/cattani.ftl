pack = Inspector Cattani
    .blurb = Twelve roles, a trial, and money that lasts from game to game.
    .rules =
        The town hunts the mafia and a maniac, while four independents work for themselves. Confirm your role in private, or the game starts without you.

        🌙 <b>Night.</b> Roles move in private, and may add a phrase for the morning report. You can change your move until dawn. The chat stays open.
        ☀️ <b>Day.</b> One open, final vote each: accuse a player, or go to sleep. A tie accuses nobody.
        ⚖️ <b>Trial.</b> The accused speaks, then the others say Yes or No. A hanging takes more Yes than No, from at least a third of the living.
        🏃 <b>Chase.</b> Now and then the condemned runs. One player sees it, and has moments to act.

        🏆 <b>The town</b> wins when the mafiosi and the maniac are out. <b>The mafia</b> wins when the inspector, doctor and maniac are out, and its mafiosi outnumber everyone outside the mafia. <b>The maniac</b> wins with no mafioso left and at most one other player, who is not the inspector, doctor, courtesan or hitman. Living <b>independents</b> share any win. Several rounds with nobody out (usually { $quiet_rounds }) are a draw.

        💰 <b>Points</b> are play money, and you start with { $starting_wallet }. Spend them on contracts for the hacker or the hitman, a firewall ({ $firewall_price }) or an antikiller ({ $antikiller_price }). Votes, verdicts, night work and a win earn more, paid when the game ends. Between games, the bank keeps them from the thief.

        🤝 <b>Fair play</b>, which the admins enforce:
        • No alliances with enemies. The maniac has no allies at all.
        • Don't give away your allies or the roles you have learned, in a night phrase or after death either. Don't hint at your target in a phrase.
        • Claim a role, true or false, only in the main chat.
        • Don't quote private chats, and don't quote or imitate the bot.
        • No second accounts, scripts, abuse or advertising. Flood the bot after a warning, and it ignores you for 20 minutes.
        • The inspector and the tramp may share results with townsfolk checked earlier, and the journalist with the mafia.
        • The courtesan and the hacker may agree to work with a checker who found them out, but never offer it.
    .typed =
        Every move has a button, but you can also type. N is a seat number or a name.

        <b>In the group</b>
        !start or !старт — open a lobby and join it
        !reg or !рег — join
        !unreg or !анрег — leave
        !N — accuse a player
        !!night, !!ночь or !* — vote to sleep
        !yes, !no or !да, !нет — your verdict

        <b>In private</b>
        !yes or !да — confirm your role
        !N phrase — your night move; the phrase is optional
        !!N phrase — the inspector's shot, or the mafioso's bomb
        !!request N amount or !заказ — hire the hacker
        !!killer N amount, !киллер or !!киллер — hire the hitman
        !!wallet or !!счет, !!bank, !!buy — wallet, bank, shop

        <b>Anywhere</b>
        !!catch — catch the runner
        !!list or !!лист, !!roles or !!роли — the players, the roles still in play
        !!stat or !!стат, !!top or !!топ, !!toplist — your statistics, the best players, the rankings

        The bot sees these in a group only if it is an admin there.

## Sides, rooms and endings

side-town = Town
    .icon = 🏘
    .goal = Get rid of every mafioso and the maniac.
side-mafia = Mafia
    .icon = 🕶
    .goal = Get rid of the inspector, the doctor and the maniac, and have more mafiosi than there are players outside the mafia.
side-maniac = Maniac
    .icon = 🩸
    .goal = Outlive the mafiosi, and be left alone or with one player who cannot stop you.
side-independent = Independents
    .icon = 🎲
    .goal = Stay alive to share the win of any side, and get rich on the way.
room-justice = Justice
room-maftown = Maftown
outcome-town = 🏘 <b>The town wins!</b> The case is closed.
    .v2 = 🏘 <b>The town wins!</b> The Octopus has run out of arms.
    .v3 = 🏘 <b>The town wins!</b> The gallows will make good firewood.
outcome-mafia = 🕶 <b>The mafia wins!</b> Nobody is left to stand in its way.
    .v2 = 🕶 <b>The mafia wins!</b> The case is dropped for want of witnesses.
    .v3 = 🕶 <b>The mafia wins!</b> From now on the whole town pays on Fridays.
outcome-maniac = 🪓 <b>The maniac wins!</b> The streets are quiet at last.
    .v2 = 🪓 <b>The maniac wins!</b> Everyone was so busy with the mafia.
    .v3 = 🪓 <b>The maniac wins!</b> The neighbours always said he was so polite.
outcome-draw = 🤝 <b>A draw.</b> The town belongs to nobody.
    .v2 = 🤝 <b>A draw.</b> The file goes to the archive, unsolved.
    .v3 = 🤝 <b>A draw.</b> Nobody gets the last word.

## Roles

role-inspector = Inspector Cattani
    .icon = 🕵️
    .about = Each night you learn one player's exact role, or shoot instead. A citizen or doctor whom you identify joins you in Justice.
    .night = 🕵️ Inspector Cattani turns up his collar.
    .night2 = 🕵️ Inspector Cattani pours a fifth coffee.
    .night3 = 🕵️ Inspector Cattani stares at the photographs on his wall.
role-tramp = Tramp
    .icon = 🧣
    .about = Each night you learn one player's exact role. The town hears whom you checked, but not what you found. A citizen or doctor whom you identify joins you in Justice.
    .night = 🧣 The tramp looks for a bench with a view.
    .night2 = 🧣 The tramp warms his hands and keeps his ears open.
    .night3 = 🧣 The tramp reads yesterday's paper, then wears it.
role-doctor = Doctor
    .icon = 💉
    .about = Each night you protect one player, yourself if you like, from every shot, but not from the bomb. Nobody can be your patient three nights in a row.
    .night = 💉 The doctor packs a bag.
    .night2 = 💉 The doctor counts the bandages.
    .night3 = 💉 The doctor moves the telephone closer to the bed.
role-citizen = Citizen
    .icon = 🙂
    .about = You sleep at night, and earn your living by day: accuse the right player, and always give a verdict. Once the inspector, the tramp or the hacker identifies you, you join Justice.
role-mafioso = Mafioso
    .icon = 🔫
    .about = The mafiosi take turns, a night each. On yours, shoot or plant the mafia's only bomb. Nothing saves its target, and it kills the target's other visitors too, even your allies.
    .night = 🔫 A mafioso checks whose shift it is.
    .night2 = 🔫 A mafioso polishes his shoes.
    .night3 = 🔫 A mafioso promises his mother to be home early.
role-journalist = Journalist
    .icon = 📰
    .about = Each night you learn one player's exact role for the mafia. Once a day you may print an unsigned newspaper, true or not.
    .night = 📰 The journalist loads a fresh film.
    .night2 = 📰 The journalist has a headline, and needs only the facts.
    .night3 = 📰 The journalist sharpens a pencil.
role-lawyer = Lawyer
    .icon = 💼
    .about = You work for the mafia. Each night you take a client, yourself if you like, who cannot be hanged the next day.
    .night = 💼 The lawyer leafs through the penal code.
    .night2 = 💼 The lawyer practises outrage in the mirror.
    .night3 = 💼 The lawyer revises his fees. Upwards.
role-maniac = Maniac
    .icon = 🪓
    .about = You have no allies. Each night you kill whomever you please.
    .night = 🪓 The maniac cannot sleep again.
    .night2 = 🪓 The maniac waters his geraniums, and eyes the door.
    .night3 = 🪓 The maniac thinks it a lovely night for a walk.
role-courtesan = Courtesan
    .icon = 💋
    .about = Each night you visit one player. Your client's night move comes to nothing, and you learn their role.
    .night = 💋 The courtesan puts on her lipstick.
    .night2 = 💋 The courtesan hesitates between two dresses.
    .night3 = 💋 The courtesan consults her little black book.
role-hacker = Hacker
    .icon = 💻
    .about = Each night you show one player's role to the whole town, unless a firewall stops you. You need no contract, but you collect all that are open on your target.
    .night = 💻 The hacker's modem begins to sing.
    .night2 = 💻 The hacker shakes the crumbs out of the keyboard.
    .night3 = 💻 The hacker waits for an update to install.
role-hitman = Hitman
    .icon = 🎯
    .about = Each night you may shoot a player who has a contract on their head, and collect the money. An antikiller or the doctor can stop you.
    .night = 🎯 The hitman wipes the lens of his sight.
    .night2 = 🎯 The hitman checks his mailbox.
    .night3 = 🎯 The hitman listens to the wind forecast.
role-thief = Thief
    .icon = 🧤
    .about = Each night you take half of one player's wallet, and their papers with it: from the next night no check or hack can tell who they are.
    .night = 🧤 The thief pulls on his gloves.
    .night2 = 🧤 The thief sorts his lockpicks.
    .night3 = 🧤 The thief waits for a cloud to cover the moon.

## Shop and options

item-firewall = Firewall
    .icon = 🧱
    .about = Stops one hack. You keep it from game to game until it is used.
item-antikiller = Antikiller
    .icon = 🛡
    .about = Stops one shot from the hitman. You keep it from game to game until it is used.
option-blast_heal_chance = Healing in a blast
option-escape_chance = Chance of an escape
option-quiet_rounds = Quiet rounds to a draw
digest-newspaper = 📰 Newspapers

## Phases and moves

phase-roll_call = 🎭 Roll call
    .opening = The roles are dealt. Confirm yours in private to show that you are here, or we deal again without you.
    .opening2 = Is everyone here? Confirm your role in private. Whoever does not loses the seat, and the roles are dealt again.
    .opening3 = The cards are on the table. Confirm yours in private, or we deal again without you.
night-line = 🛵 A scooter coughs its way up the hill.
    .v2 = ⚓ A boat with no lights slips into the harbour.
    .v3 = 🔔 The church bell rings once. The bell ringer is asleep.
    .v4 = 🍋 Somebody is whistling in the lemon grove.
    .v5 = 🏦 The watchman at the bank tries the lock again.
    .v6 = 📻 A radio plays an old song behind closed shutters.
phase-night = 🌙 Night { $round }
    .opening = The lamps go out, but not everyone goes to bed.
    .opening2 = The shutters come down, and the town's other business begins.
    .opening3 = Honest people go to sleep. The rest go to work.
phase-day = ☀️ Day { $round }
    .opening = Who should stand trial? Talk first: a vote cannot be changed.
    .opening2 = The square fills up. Accuse someone, or vote to sleep: either way, your vote is final.
    .opening3 = The dock is empty, for now. Think before you vote: there is no taking it back.
phase-defence = 🎤 Defence { $round }
    .opening = Silence in court!
    .opening2 = The court will hear the accused.
    .opening3 = One speech stands between the dock and the gallows.
phase-trial = ⚖️ Trial { $round }
    .opening = Everyone but the accused has one final say.
    .opening2 = The jury is all of you but the accused. A verdict cannot be changed.
    .opening3 = The rope, or the door? All but the accused vote, once.
phase-chase = 🏃 Chase { $round }
    .opening = One of you saw which way the runner went. Check your private messages, quickly!
    .opening2 = Stop that runner! One of you is close enough: look at your private messages.
    .opening3 = Whistles in the street! Only one of you can make the catch, and I have told them in private.

action-confirm = ✋ Confirm my role
action-check = 🔍 Check
    .target = Whose role do you want to know?
    .caption = { -phrase }
action-kill = 🔫 Kill
    .target = Who is your victim?
    .caption = { -phrase }
action-kill-contract = 🎯 Kill
    .target = Which contract do you take?
    .caption = { -phrase }
action-bomb = 💣 Bomb
    .target = Who gets the bomb? Their other visitors die too.
    .caption = { -phrase }
action-heal = 💉 Heal
    .target = Who is your patient tonight?
    .caption = { -phrase }
action-defend = 💼 Defend
    .target = Whom do you defend in court tomorrow?
    .caption = { -phrase }
action-visit = 💋 Visit
    .target = Whom do you keep busy tonight?
    .caption = { -phrase }
action-hack = 💻 Hack
    .target = Whose role should the whole town see?
    .caption = { -phrase }
action-rob = 🧤 Rob
    .target = Whose pocket do you pick?
    .caption = { -phrase }
-phrase = Add a night phrase if you like. The town reads it in the morning, signed with your role. Don't name your target or hint at them.
action-publish = 📰 Publish
    .text = Send your article as a message. It comes out at once, unsigned.
action-vote = 👉 Accuse
    .target = Who should stand trial?
action-sleep = 😴 Sleep
action-verdict = ⚖️ Hang
    .answer = Your verdict is final.
action-catch = 🏃 Catch
action-contract = 📝 Contract
    .kind = Whom do you hire? The hacker exposes a role, and the hitman kills.
    .target = Who is the target?
    .amount = How much do you offer? It leaves your wallet now, and comes back if the job is never done.
action-buy = 🛒 Buy
    .item = A firewall ({ $firewall_price }) stops one hack, and an antikiller ({ $antikiller_price }) one shot from the hitman. Which do you buy?

refusal-names_target = A night phrase must not name its target, in any form. Send it again without the name.
unplayable-no_villain = there must be a mafioso or a maniac.
unplayable-repeated_role = only citizens and mafiosi may repeat.

## The morning report

fact-deed-courtesan-visit = 💋 The courtesan did not spend the night alone.
    .v2 = 💋 Somebody's collar smells of the courtesan's perfume.
    .v3 = 💋 The courtesan knocked at a door, and it opened.
fact-deed-thief-rob = 🧤 The thief has been through somebody's pockets.
    .v2 = 🧤 A window was left open, and the thief noticed.
    .v3 = 🧤 The thief came and went without a sound.
fact-deed-lawyer-defend = 💼 The lawyer has taken a client.
    .v2 = 💼 The lawyer sat up late over somebody's alibi.
    .v3 = 💼 The lawyer has a speech ready, just in case.
fact-deed-journalist-check = 📰 The journalist has been asking questions.
    .v2 = 📰 A camera flashed in the dark: the journalist is on to a story.
    .v3 = 📰 The journalist has filled another notebook.
fact-deed-inspector-check = 🕵️ Inspector Cattani has been checking papers.
    .v2 = 🕵️ Inspector Cattani spent the night over somebody's file.
    .v3 = 🕵️ Inspector Cattani watched a house until dawn.
fact-deed-hacker-hack = 💻 The hacker typed all night, and has nothing to show for it.
    .v2 = 💻 The hacker went after somebody's secrets, and came back with none.
    .v3 = 💻 The hacker's screen says the same all night: access denied.
fact-deed-inspector-kill = 🕵️ Inspector Cattani fired, but the shot killed nobody.
    .v2 = 🕵️ Inspector Cattani drew his gun, to no avail.
    .v3 = 🕵️ Inspector Cattani has a spent bullet to account for, and no body.
fact-deed-mafioso-kill = 🔫 A mafioso fired, but the shot killed nobody.
    .v2 = 🔫 A mafioso went out on a job, and botched it.
    .v3 = 🔫 The mafia has wasted a bullet.
fact-deed-maniac-kill = 🪓 The maniac struck, but the blow killed nobody.
    .v2 = 🪓 The maniac went hunting, and came home disappointed.
    .v3 = 🪓 The maniac swung the axe, and has nothing to boast of.
fact-deed-hitman-kill = 🎯 The hitman took a shot, and earned nothing by it.
    .v2 = 🎯 Even the hitman has a bad night sometimes.
    .v3 = 🎯 The hitman packs up the rifle, unpaid.
fact-deed-doctor-heal = 💉 The doctor made a house call.
    .v2 = 💉 The doctor sat at somebody's bedside until dawn.
    .v3 = 💉 The doctor was seen hurrying along with a bag.
fact-checked = 🧣 The tramp has been watching { $player }.
    .v2 = 🧣 { $player } put the bins out, and the tramp read every scrap.
    .v3 = 🧣 The tramp spent the night outside the house where { $player } lives.
fact-exposed = 💻 The hacker has leaked the file on { $player }. Role: { $role }.
    .v2 = 💻 The hacker has put { $player } on every screen in town. Role: { $role }.
    .v3 = 💻 { $player } should have picked a better password. The hacker reveals the role: { $role }.
fact-killed-inspector = 🕵️ Inspector Cattani shot { $player }.
    .v2 = 🕵️ Inspector Cattani did not wait for a warrant: { $player } is shot dead.
    .v3 = 🕵️ A bullet from Inspector Cattani has closed the file on { $player }.
fact-killed-mafioso = 🔫 A mafioso shot { $player }.
    .v2 = 🔫 A black car slowed down beside { $player }. The mafioso did not miss.
    .v3 = 🔫 { $player } opened the door to a mafioso, and never closed it.
    .v4 = 🔫 A mafioso has settled an old score with { $player }.
fact-killed-maniac = 🪓 The maniac killed { $player }.
    .v2 = 🪓 { $player } took a short cut through the park, and met the maniac.
    .v3 = 🪓 { $player } heard steps behind, too late. It was the maniac.
fact-killed-hitman = 🎯 The hitman has carried out a contract on { $player }.
    .v2 = 🎯 Somebody paid, and the hitman shot { $player }.
    .v3 = 🎯 Nothing personal: the hitman had a contract on { $player }.
fact-killed-bomb = 💣 The mafia's bomb has blown up { $player }.
    .v2 = 💣 The parcel for { $player } was ticking. The mafia has used its bomb.
    .v3 = 💣 { $player } turned the key, and the mafia's bomb did the rest.
fact-killed-blast = 💥 { $player } came visiting, and died in the blast.
    .v2 = 💥 The blast also took { $player }, who called at the wrong time.
    .v3 = 💥 { $player } was on the doorstep, and did not survive the blast.
fact-saved = 💉 The doctor saved { $player }.
    .v2 = 💉 { $player } was at death's door, but the doctor got there first.
    .v3 = 💉 A few stitches from the doctor, and { $player } will live.
fact-phrase =
    { $doer }:
    { $text }
fact-out-killed = ⚰️ { $player } is dead. Role: { $role }.
    .v2 = ⚰️ The town buries { $player }. Role: { $role }.
    .v3 = ⚰️ The bell tolls for { $player }. Role: { $role }.
fact-quiet_night = 🕊 Nobody died in the night.
    .v2 = 🕊 The undertaker has the morning off.
    .v3 = 🕊 The sun rises, and everyone is alive to see it.
word-blast = Blast
word-unknown = unknown

## The day

fact-newspaper =
    📰 <b>Today's newspaper.</b> The journalist writes, believe it or not:
    { $text }
fact-accused = 👉 The town accuses { $player }.
    .v2 = 👉 The votes are counted, and { $player } stands trial.
    .v3 = 👉 There is a seat in the dock for { $player }.
fact-no_trial-sleep = 😴 The town would rather sleep on it. There is no trial.
    .v2 = 😴 Everyone goes home, and the court stays shut.
    .v3 = 😴 The town yawns, and the judge goes fishing. No trial today.
fact-no_trial-tie = 🤷 The vote is tied, so there is no trial.
    .v2 = 🤷 The town cannot agree, and the dock stays empty.
    .v3 = 🤷 Much shouting, and an even count. Nobody stands trial.
fact-no_trial-no_votes = 🤷 Nobody voted, so there is no trial.
    .v2 = 🤷 Not a hand goes up, and the court stays shut.
    .v3 = 🤷 The ballot box is empty, and so is the dock.
fact-count = ⚖️ For hanging: { $yes }. Against: { $no }.
fact-acquitted = 🕊 { $player } is acquitted.
    .v2 = 🕊 The court is not convinced, and { $player } walks free.
    .v3 = 🕊 The charges against { $player } are dropped.
fact-acquitted-too_few = 🕊 That is less than a third of the town, so { $player } is acquitted.
    .v2 = 🕊 A hanging takes a third of the town, so { $player } walks free.
    .v3 = 🕊 Fewer than a third want the rope, and { $player } is let go.
fact-defended = 💼 The lawyer finds a flaw in the sentence, and { $player } walks free.
    .v2 = 💼 “Objection!” Thanks to the lawyer, { $player } will not hang today.
    .v3 = 💼 The lawyer has a quiet word with the judge, and { $player } goes home.
fact-running = 🏃 { $player } is condemned, but slips the guards and runs!
    .v2 = 🏃 On the way to the gallows, { $player } makes a break for it!
    .v3 = 🏃 The verdict is read, and { $player } dives out of the window!
fact-caught = ✋ { $player } does not get far.
    .v2 = ✋ A hand on the collar, and { $player } is caught.
    .v3 = ✋ The alley is a dead end, and { $player } is brought back.
fact-escaped = 💨 { $player } gets away, and stays in the game.
    .v2 = 💨 The trail goes cold. { $player } lives to play on.
    .v3 = 💨 { $player } melts into the crowd, and is still in the game.
fact-out-hanged = 🪢 { $player } is hanged. Role: { $role }.
    .v2 = 🪢 No plea could help: { $player } is hanged. Role: { $role }.
    .v3 = 🪢 The sentence on { $player } is carried out. Role: { $role }.

## Told in private

fact-role = 🔍 { $player } has this role: { $role }.
fact-role-unknown = 🔍 { $player } has no papers, so the role is { $answer }.
fact-blocked = 💋 The courtesan kept you busy, and your night move came to nothing.
fact-turn = 🔫 Night { $night }: the shooter is { $player }.
fact-admitted = 🤝 You are known to be honest, and now belong to Justice.
fact-newcomer = 🤝 { $player } joins Justice.
fact-bounty = 📝 A new contract on { $target }. On offer in all: { $total } 💰
fact-paid = 📝 The job on { $target } is done. Your fee: { $amount } 💰
fact-refunded = ↩️ Refunded for contracts that were not carried out: { $amount } 💰
fact-robbed = 🧤 The thief took your papers and { $amount } 💰. From the next night, no check or hack can tell your role.
fact-loot = 🧤 You robbed { $target }. Your haul: { $amount } 💰
fact-used-firewall = 🧱 Your firewall stopped the hacker, and is used up.
fact-used-antikiller = 🛡 Your antikiller stopped the hitman, and is used up.
fact-chase = 🏃 { $player } is running right past you. Only you can make the catch!
fact-you_died-killed = 💀 You were killed in the night.
fact-you_died-hanged = 💀 The town has hanged you.
fact-earned = 🏦 Your earnings for this game: { $amount } 💰

remark-wallet = 👛 Wallet: { $amount } 💰
remark-items = 🎒 You own: { $item }
remark-nobody_to_hire-hacker = ⚠️ No hacker is in play: a contract for him will only be refunded, and a firewall waits for another game.
remark-nobody_to_hire-hitman = ⚠️ No hitman is in play: a contract for him will only be refunded, and an antikiller waits for another game.
remark-nobody_to_hire-hacker-hitman = ⚠️ No hacker or hitman is in play: contracts will only be refunded, and what you buy waits for another game.
remark-stake = 📝 Your contract: { $kind } → { $target }, { $amount } 💰
remark-bounty = 📋 On offer for { $target }: { $total } 💰
remark-no_bounties-hacker = 📋 No contracts are open. You may hack all the same.
remark-no_bounties-hitman = 📋 No contracts are open, so you have no target.
remark-bomb = 💣 The mafia still has its bomb.
remark-treated_twice = 💉 { $player } has been your patient two nights in a row, and cannot be tonight.
remark-floor = { $player } has the floor.
remark-hang = <b>Hang</b> { $player }<b>?</b> Yes needs more votes than No, and at least { $quorum }.
remark-last_chance = ⏳ If nobody goes out today, the game is a draw.
remark-roll_call = This is a check that everyone is here. Read your card, and confirm your role in time. If you don't, you lose your seat, and the roles are dealt again without you.
remark-roll_call-answered = Your seat is safe. If anyone misses the roll call, the roles are dealt again.
remark-out = You can't win this one, but your earnings are paid at the end. Until then, keep what you know to yourself.
remark-out-hopeful = You still win if your side does, and your earnings are paid at the end. Until then, keep what you know to yourself.
remark-in_play = 🎭 <b>Still in play</b>
remark-several = { $role } × { $count }
remark-singles = { $role }

## Shown after the game

trace-blocked = { $player } was with the courtesan, so this was void: { $action } → { $target }.
trace-learned = { $player } learned the role of { $target }: { $role }.
trace-baffled = { $player } learned nothing of { $target }, whom the thief had robbed earlier.
trace-robbed = { $player } robbed { $target } of { $amount } 💰
trace-retained = { $player } took { $target } as a client.
trace-treated = { $player } looked after { $target }.
trace-shot = { $player } killed { $target }.
trace-shot-healed = { $player } attacked { $target }, but the doctor healed the wound.
trace-warded_off = { $player } went after { $target }, and was stopped: { $item }.
trace-bombed = { $player } bombed { $target }, whom nothing could save.
trace-blast = { $player } visited the bomb's target, and died in the blast.
trace-blast-lucky = { $player } visited the bomb's target, but the lot let the doctor help.
trace-blast-unlucky = { $player } visited the bomb's target, and the lot went against the doctor.
trace-published = { $player } wrote the newspaper.
trace-defended = { $player } kept a client from the gallows: { $target }.
trace-noticed = { $player } saw { $target } run, and had the chance of a catch.
trace-caught = { $player } caught { $target }.
trace-contract = { $player } placed a contract: { $kind } → { $target }, { $amount } 💰
trace-paid = { $player } collected the contracts on { $target }: { $amount } 💰
trace-refunded = { $player } was refunded { $amount } 💰
trace-bought = { $player } bought: { $item }.
trace-earned = { $player } earned { $amount } 💰 for { $merit }.
trace-forfeited = { $player } was removed from the game, and forfeited { $amount } 💰

merit-accusation = accusing an enemy
merit-verdict = giving a verdict
merit-conviction = condemning an enemy
merit-discovery = identifying an enemy
merit-kill = killing an enemy
merit-rescue = saving a life
merit-catch = the catch
merit-distraction = foiling a night move
merit-defence = preventing a hanging
merit-win = the win

## Achievements

achievement-by_the_book = By the Book
    .icon = 🐙
    .about = As the inspector, check a mafioso and then shoot him.
achievement-informant = Informant
    .icon = 👂
    .about = As the tramp, find two enemies in one game.
achievement-field_surgeon = Field Surgeon
    .icon = 🚑
    .about = As the doctor, save two lives in one game.
achievement-pyrotechnician = Pyrotechnician
    .icon = 🎆
    .about = Take out your target and two visitors with one bomb.
achievement-devils_advocate = Devil's Advocate
    .icon = ⚖️
    .about = As the lawyer, get a condemned client off.
achievement-professional = The Professional
    .icon = 🕶
    .about = As the hitman, collect two fees in one game.
achievement-big_leak = The Big Leak
    .icon = 💾
    .about = As the hacker, expose a mafioso or the maniac.
achievement-light_fingers = Light Fingers
    .icon = 🧤
    .about = As the thief, take 100 points or more in one night.
achievement-bombshell = Bombshell
    .icon = 💄
    .about = As the courtesan, distract the mafioso who carries the bomb.
achievement-not_so_fast = Not So Fast
    .icon = ✋
    .about = Catch someone who runs from the gallows.
achievement-houdini = Houdini
    .icon = 🔓
    .about = Run from the gallows, and get away.
achievement-money_well_spent = Money Well Spent
    .icon = 🛡
    .about = Be saved by an item from the shop.
achievement-golden_pen = Golden Pen
    .icon = 📰
    .about = As the journalist, publish three issues in one game.
achievement-ripper = The Ripper
    .icon = 🪓
    .about = Win as the maniac.
achievement-payday = Payday
    .icon = 💰
    .about = Earn 100 points by your play in one game, fees and loot aside.
