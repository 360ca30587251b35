pack = Classic
    .blurb = The Mafia that everyone knows. The quickest to learn.
    .rules =
        The mafia hides among the townsfolk and kills by night. By day the town talks, picks a suspect, and decides whether to hang them.

        🌙 <b>Night.</b> Roles make their moves in private.
        ☀️ <b>Discussion.</b> The morning news, and a chance to argue.
        🗳 <b>Vote.</b> The most votes put a player on trial. A tie accuses nobody.
        ⚖️ <b>Trial.</b> More Yes than No, and the accused is hanged.

        You can change any choice until time is up. The dead may leave last words, and have their role shown unless the group has turned that off.

        🏘 The town wins when the mafia and the maniac are gone.
        🕶 The mafia wins when the maniac is gone and it is as many as everyone else.
        🪓 The maniac wins when at most one other player is left.

        Up to 8 players there are only citizens, the mafia, the doctor and the detective. Bigger tables bring in further roles.

side-town = Town
    .icon = 🏘
    .goal = Get rid of the whole mafia, and of the maniac if there is one.
side-mafia = Mafia
    .icon = 🕶
    .goal = Become as many as everyone else, with no maniac left alive.
side-alone = Loner
    .icon = 🌑
    .goal = You play for yourself: your role says how you win.
room-mafia = The Mafia
room-police = The Police
outcome-town = 🏘 <b>The town wins!</b> The streets are safe again.
outcome-mafia = 🕶 <b>The mafia wins!</b> The town has new masters.
outcome-maniac = 🪓 <b>The maniac wins!</b> There is nobody left to stop him.

role-citizen = Citizen
    .icon = 🙂
    .about = You sleep at night. By day you listen, argue and vote, and that is what wins games.
role-don = Don
    .icon = 🎩
    .about = You lead the mafia. Each night it picks one victim, and your pick prevails.
role-mafioso = Mafioso
    .icon = 🔪
    .about = Each night you vote on the mafia's victim. The don has the last word; if he falls, a mafioso takes his place.
role-detective = Detective
    .icon = 🕵️
    .about = Each night you check which side a player is on. From night 2 you may shoot instead.
role-doctor = Doctor
    .icon = 💉
    .about = Each night you save one player from death: never the same one twice running, and yourself once a game.
role-sergeant = Sergeant
    .icon = 👮
    .about = You know the detective, can talk with him in private, and see the result of every check. If he falls, you take his place.
role-mistress = Mistress
    .icon = 💋
    .about = Each night you keep one player busy. Your guest loses that night's move and the next day's vote.
role-vagabond = Vagabond
    .icon = 🥾
    .about = Each night you doze by one player's door and see who comes to visit, but not why.
role-lucky = Lucky One
    .icon = 🍀
    .about = You sleep at night, and if you are attacked, you have an even chance to survive. Luck is no help on the gallows.
role-kamikaze = Kamikaze
    .icon = 💣
    .about = If the town hangs you, you take one player of your choice with you. Killed at night, you go alone.
role-lawyer = Lawyer
    .icon = 💼
    .about = You work for the mafia, but you don't know them and they don't know you. Each night you pick a client, whom a check shows as town. If the rest of the mafia falls, you become the don.
role-maniac = Maniac
    .icon = 🪓
    .about = Each night you kill whom you please. You win if you are alive when at most one other player is left.
role-jester = Jester
    .icon = 🃏
    .about = You win if the town hangs you, and the others play on. Any other death is a loss, so look guilty, but not dangerous.

phase-night = 🌙 Night { $round }
    .opening = The town falls asleep, and the mafia wakes.
phase-discussion = ☀️ Day { $round }
    .opening = Who is hiding something? Talk it over before the vote.
phase-vote = 🗳 Vote { $round }
    .opening = Who should stand trial? You can change your vote until time is up.
phase-trial = ⚖️ Trial { $round }
    .opening = Everyone but the accused has a say.
phase-revenge = 💣 Revenge { $round }
    .opening = The town holds its breath while the kamikaze chooses.

action-kill = 🔪 Kill
    .target = Whom does the mafia visit tonight?
action-check = 🔍 Check
    .target = Whose side do you want to know?
action-shoot = 🔫 Shoot
    .target = Whom do you shoot?
action-heal = 💉 Heal
    .target = Whom do you look after tonight?
action-distract = 💋 Distract
    .target = Who is your guest tonight?
action-watch = 👀 Watch
    .target = Whose door do you watch tonight?
action-defend = 💼 Defend
    .target = Who is your client tonight?
action-murder = 🪓 Murder
    .target = Who is your victim tonight?
action-avenge = 💣 Take along
    .target = Whom do you take with you?
action-vote = 🗳 Vote
action-abstain = 🤐 Abstain
    .whom = Vote for no trial today?
whom-nobody = Nobody
    .icon = 🤐
action-verdict = ⚖️ Hang
    .answer = Hang the accused?
action-last_words = ✍️ Last words
    .text = Send your last words as a message. The whole town will read them.

option-show_roles = Show roles on death
option-secret_votes = Secret votes
option-abstaining = Allow abstaining
option-doctor = 💉 Doctor
option-detective = 🕵️ Detective (5+ players)
option-sergeant = 👮 Sergeant (9+)
option-mistress = 💋 Mistress (10+)
option-maniac = 🪓 Maniac (11+)
option-lucky = 🍀 Lucky One (12+)
option-lawyer = 💼 Lawyer (13+)
option-vagabond = 🥾 Vagabond (14+)
option-kamikaze = 💣 Kamikaze (15+)
option-jester = 🃏 Jester (16+)
conflict-lone_sergeant = the sergeant needs a detective: turn the sergeant off, or the detective on.

fact-out-killed = 🔪 { $player } did not live to see the morning. Role: { $role }.
    .v2 = 🔪 At dawn the neighbours found a door ajar: { $player } is dead. Role: { $role }.
    .v3 = 🔪 A shot rang out in the dark, and { $player } never woke. Role: { $role }.
fact-out-hanged = 🪢 The town has spoken: { $player } is hanged. Role: { $role }.
    .v2 = 🪢 No plea could help: { $player } is hanged. Role: { $role }.
fact-out-blown_up = 💥 A blast shakes the square, and { $player } is gone. Role: { $role }.
fact-out-killed-hidden = 🔪 { $player } did not live to see the morning.
    .v2 = 🔪 At dawn the neighbours found a door ajar: { $player } is dead.
fact-out-hanged-hidden = 🪢 The town has spoken: { $player } is hanged.
fact-out-blown_up-hidden = 💥 A blast shakes the square, and { $player } is gone.
fact-out-removed-hidden = 🚪 { $player } has left the game.
fact-fuse = 🧨 But a fuse is burning! { $player }, the { $role }, does not mean to go alone.
fact-no_revenge = 💨 The fuse fizzles out, and nobody is hurt.
fact-last_laugh = 🃏 { $player } wanted just that, and wins, whoever else does.
fact-quiet_night = 🕊 The sun rises, and everyone is alive.
    .v2 = 🕊 Footsteps in the dark, a creaking gate… yet everyone wakes up.
fact-total = 🗳 { $player }: { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
fact-abstained = 🤐 Abstained: { $votes }.
fact-no_trial = 🤷 No suspect has more votes than that, so nobody stands trial.
fact-accused = 👉 With { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }, the town points at { $player }.
fact-tie = 🤷 The vote is tied, so nobody stands trial.
fact-no_votes = 🤷 Nobody voted, so nobody stands trial.
fact-verdict = ⚖️ For hanging: { $yes }. Against: { $no }.
fact-acquitted = 🕊 { $player } walks free.
fact-last_words =
    🕯 The last words of { $player }:
    { $text }
fact-side = 🔍 { $player } is on this side: { $side }.
fact-saved = 💉 { $player } was attacked, and you were just in time.
fact-rescued = 💉 You were attacked in the night, but the doctor saved you.
fact-escaped = 🍀 You were attacked in the night, but your luck held.
fact-distracted = 💋 The mistress kept you busy all night. Any move of yours is lost, and so is your vote for the day.
fact-visitors = 👀 { $visitors_count ->
        [0] Nobody came to see { $player }.
       *[other] { $player } was visited by { $visitors }.
    }
fact-you_died-killed = 💀 You were killed in the night. You still win if your side does.
fact-you_died-hanged = 💀 The town has hanged you. You still win if your side does.
fact-you_died-blown_up = 💀 The kamikaze has taken you along. You still win if your side does.
fact-you_died-alone = 💀 You are dead, and the town goes on without you.
fact-you_won = 🃏 They fell for it! You have won, however the game ends.
fact-became = The family needs a head. Your new role: { $role }.
fact-became-promoted = The case is in your hands now. Your new role: { $role }.
fact-new_don = 🎩 { $player } is the new don.
fact-your_don = 🎩 { $player } is your don.

remark-hang = <b>Hang</b> { $player }<b>?</b>
remark-balance = 🏘 Town: { $town } · 🕶 Mafia: { $mafia }
remark-loners = 🌑 Loners: { $alone }
remark-dealt = At the start: 🏘 Town: { $town } · 🕶 Mafia: { $mafia }
remark-loners-dealt = 🌑 Loners at the start: { $alone }
remark-self_heal_spent = You have already healed yourself.
refusal-distracted = After a night with the mistress, you have no vote today.

trace-healed = { $player } looked after { $target }.
trace-checked = { $player } checked { $target }: { $side }.
trace-attacked = { $player } attacked { $target }.
trace-overruled = { $player } picked { $target }, but the mafia went elsewhere.
trace-survived = { $player } survived, thanks to the doctor.
trace-seconded = { $player } also picked { $target }, and stayed at home.
trace-gone = { $player } went after { $target }, who had already left the game.
trace-distracted = { $player } kept { $target } busy.
trace-blocked = { $player } picked { $target }, but was kept busy by the mistress.
trace-defended = { $player } defended { $target }, whom a check would show as town.
trace-watched = { $player } watched the door of { $target }.
trace-escaped = { $player } survived by luck.
trace-unlucky = { $player } ran out of luck.
trace-avenged = { $player } took { $target } along.

unplayable-one_side = both the town and the mafia need a seat.
unplayable-two_dons = there can be only one don.
unplayable-two_detectives = there can be only one detective.
