pack = Inspector Cattani
    .blurb = Twelve roles, a trial, and money that lasts from game to game.
    .rules =
        The town hunts the mafia and a maniac, while four independents work for themselves. Confirm your role in private, or the game starts without you.

        🌙 <b>Night.</b> Roles move in private, and may add a phrase for the morning report. You can change your move until dawn. The chat stays open.
        ☀️ <b>Day.</b> One open, final vote each: accuse a player, or go to sleep. A tie accuses nobody.
        ⚖️ <b>Trial.</b> The accused speaks, then the others say Yes or No. A hanging takes more Yes than No, from at least a third of the living.
        🏃 <b>Chase.</b> Now and then the condemned runs. One player sees it, and has moments to act.

        🏆 <b>The town</b> wins when the mafiosi and the maniac are out. <b>The mafia</b> wins when the inspector, doctor and maniac are out, and its mafiosi outnumber everyone outside the mafia. <b>The maniac</b> wins with no mafioso left and at most one other player, who is not the inspector, doctor, courtesan or hitman. Living <b>independents</b> share any win. Several rounds with nobody out (usually three) are a draw.

        💰 <b>Points</b> are play money, and you start with 100. Spend them on contracts for the hacker or the hitman, a firewall (50) or an antikiller (100). Votes, verdicts, night work and a win earn more, paid when the game ends. Between games, the bank keeps them from the thief.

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
        !старт — open a lobby and join it
        !рег, !анрег — join, leave
        !N — accuse a player
        !!ночь or !* — vote to sleep
        !да, !нет — your verdict

        <b>In private</b>
        !да — confirm your role
        !N phrase — your night move; the phrase is optional
        !!N phrase — the inspector's shot, or the mafioso's bomb
        !заказ N amount or !!request N amount — hire the hacker
        !киллер N amount or !!киллер N amount — hire the hitman
        !!счет, !!bank, !!buy — wallet, bank, shop

        <b>Anywhere</b>
        !!catch — catch the runner
        !!лист, !!роли — the players, the roles still in play
        !!стат, !!топ, !!toplist — your statistics, the best players, the rankings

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
outcome-mafia = 🕶 <b>The mafia wins!</b> Nobody is left to stand in its way.
outcome-maniac = 🪓 <b>The maniac wins!</b> The streets are quiet at last.
outcome-draw = 🤝 <b>A draw.</b> The town belongs to nobody.

## Roles

role-inspector = Inspector Cattani
    .icon = 🕵️
    .about = Each night you learn one player's exact role, or shoot instead. A citizen or doctor whom you identify joins you in Justice.
role-tramp = Tramp
    .icon = 🧣
    .about = Each night you learn one player's exact role. The town hears whom you checked, but not what you found. A citizen or doctor whom you identify joins you in Justice.
role-doctor = Doctor
    .icon = 💉
    .about = Each night you protect one player, yourself if you like, from every shot, but not from the bomb. Nobody can be your patient three nights in a row.
role-citizen = Citizen
    .icon = 🙂
    .about = You sleep at night, and earn your living by day: accuse the right player, and always give a verdict. Once the inspector, the tramp or the hacker identifies you, you join Justice.
role-mafioso = Mafioso
    .icon = 🔫
    .about = The mafiosi take turns, a night each. On yours, shoot or plant the mafia's only bomb. Nothing saves its target, and it kills the target's other visitors too, even your allies.
role-journalist = Journalist
    .icon = 📰
    .about = Each night you learn one player's exact role for the mafia. Once a day you may print an unsigned newspaper, true or not.
role-lawyer = Lawyer
    .icon = 💼
    .about = You work for the mafia. Each night you take a client, yourself if you like, who cannot be hanged the next day.
role-maniac = Maniac
    .icon = 🪓
    .about = You have no allies. Each night you kill whomever you please.
role-courtesan = Courtesan
    .icon = 💋
    .about = Each night you visit one player. Your client's night move comes to nothing, and you learn their role.
role-hacker = Hacker
    .icon = 💻
    .about = Each night you show one player's role to the whole town, unless a firewall stops you. You need no contract, but you collect all that are open on your target.
role-hitman = Hitman
    .icon = 🎯
    .about = Each night you may shoot a player who has a contract on their head, and collect the money. An antikiller or the doctor can stop you.
role-thief = Thief
    .icon = 🧤
    .about = Each night you take half of one player's wallet, and their papers with it: from the next night no check or hack can tell who they are.

## Shop and options

item-firewall = Firewall
    .icon = 🧱
    .about = Stops one hack. You keep it from game to game until it is used.
item-antikiller = Antikiller
    .icon = 🛡
    .about = Stops one shot from the hitman. You keep it from game to game until it is used.
option-blast_heal_chance = Doctor's chance in a blast
option-escape_chance = Chance of an escape
option-quiet_rounds = Quiet rounds to a draw
digest-newspaper = 📰 Newspapers

## Phases and moves

phase-roll_call = 🎭 Roll call
    .opening = The roles are dealt. Confirm yours in private, or the game starts without you.
phase-night = 🌙 Night { $round }
    .opening = The lamps go out, but not everyone goes to bed.
phase-day = ☀️ Day { $round }
    .opening = Who should stand trial? Talk first: a vote cannot be changed.
phase-defence = 🎤 Defence { $round }
    .opening = Silence in court!
phase-trial = ⚖️ Trial { $round }
    .opening = Everyone but the accused has one final say.
phase-chase = 🏃 Chase { $round }
    .opening = One of you saw which way the runner went. Check your private messages, quickly!

action-confirm = Confirm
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
    .answer = Hang the accused?
action-catch = 🏃 Catch
action-contract = 📝 Contract
    .kind = Whom do you hire? The hacker exposes a role, and the hitman kills.
    .target = Who is the target?
    .amount = How much do you offer? It leaves your wallet now, and comes back if the job is never done.
action-buy = 🛒 Buy
    .item = A firewall (50) stops one hack, and an antikiller (100) one shot from the hitman. Which do you buy?

refusal-names_target = A night phrase must not name its target.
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
fact-deed-inspector-kill = 🕵️ Inspector Cattani fired, but the shot killed nobody.
    .v2 = 🕵️ Inspector Cattani drew his gun, to no avail.
fact-deed-mafioso-kill = 🔫 A mafioso fired, but the shot killed nobody.
    .v2 = 🔫 A mafioso went out on a job, and botched it.
    .v3 = 🔫 The mafia has wasted a bullet.
fact-deed-maniac-kill = 🪓 The maniac struck, but the blow killed nobody.
    .v2 = 🪓 The maniac went hunting, and came home disappointed.
fact-deed-hitman-kill = 🎯 The hitman took a shot, and earned nothing by it.
    .v2 = 🎯 Even the hitman has a bad night sometimes.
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
fact-killed-bomb = 💣 The mafia's bomb has blown up { $player }.
    .v2 = 💣 The parcel for { $player } was ticking. The mafia has used its bomb.
fact-killed-blast = 💥 { $player } came visiting, and died in the blast.
    .v2 = 💥 The blast also took { $player }, who called at the wrong time.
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
fact-no_trial-tie = 🤷 The vote is tied, so there is no trial.
    .v2 = 🤷 The town cannot agree, and the dock stays empty.
fact-no_trial-no_votes = 🤷 Nobody voted, so there is no trial.
fact-count = ⚖️ For hanging: { $yes }. Against: { $no }.
fact-acquitted = 🕊 { $player } is acquitted.
    .v2 = 🕊 The court is not convinced, and { $player } walks free.
    .v3 = 🕊 The charges against { $player } are dropped.
fact-acquitted-too_few = 🕊 That is less than a third of the town, so { $player } is acquitted.
fact-defended = 💼 The lawyer finds a flaw in the sentence, and { $player } walks free.
    .v2 = 💼 “Objection!” Thanks to the lawyer, { $player } will not hang today.
fact-running = 🏃 { $player } is condemned, but slips the guards and runs!
    .v2 = 🏃 On the way to the gallows, { $player } makes a break for it!
fact-caught = ✋ { $player } does not get far.
    .v2 = ✋ A hand on the collar, and { $player } is caught.
fact-escaped = 💨 { $player } gets away, and stays in the game.
    .v2 = 💨 The trail goes cold. { $player } lives to play on.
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
fact-you_died-killed = 💀 You were killed in the night. Your earnings are still paid when the game ends.
fact-you_died-hanged = 💀 The town has hanged you. Your earnings are still paid when the game ends.
fact-earned = 🏦 Your earnings for this game: { $amount } 💰

remark-wallet = 👛 Wallet: { $amount } 💰
remark-items = 🎒 You own: { $item }
remark-stake = 📝 Your contract: { $kind } → { $target }, { $amount } 💰
remark-bounty = 📋 On offer for { $target }: { $total } 💰
remark-no_bounties-hacker = 📋 No contracts are open. You may hack all the same.
remark-no_bounties-hitman = 📋 No contracts are open, so you have no target.
remark-bomb = 💣 The mafia still has its bomb.
remark-treated_twice = 💉 { $player } has been your patient two nights in a row, and cannot be tonight.
remark-floor = { $player } has the floor.
remark-hang = <b>Hang</b> { $player }<b>?</b> Yes needs more votes than No, and at least { $quorum }.
remark-last_chance = ⏳ If nobody goes out today, the game is a draw.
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
