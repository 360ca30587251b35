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

        Up to { $basic_most } players there are only citizens, the mafia, the doctor and the detective. Bigger tables bring in further roles.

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
    .v2 = 🏘 <b>The town wins!</b> Tonight, for once, no door needs a lock.
    .v3 = 🏘 <b>The town wins!</b> The last case is closed, and the file goes up to the attic.
    .v4 = 🏘 <b>The town wins!</b> Ring the bells: there is no killer left.
    .v5 = 🏘 <b>The town wins!</b> From now on, a bump in the night is only the cat.
    .v6 = 🏘 <b>The town wins!</b> Crime did not pay after all.
outcome-mafia = 🕶 <b>The mafia wins!</b> The town has new masters.
    .v2 = 🕶 <b>The mafia wins!</b> Nothing personal. It was only business.
    .v3 = 🕶 <b>The mafia wins!</b> The keys to the town are in the family now.
    .v4 = 🕶 <b>The mafia wins!</b> Protection money is due on Fridays.
    .v5 = 🕶 <b>The mafia wins!</b> There will be no more trials: the judge is on the payroll.
    .v6 = 🕶 <b>The mafia wins!</b> And they seemed such nice neighbours.
outcome-maniac = 🪓 <b>The maniac wins!</b> There is nobody left to stop him.
    .v2 = 🪓 <b>The maniac wins!</b> At last, some peace and quiet.
    .v3 = 🪓 <b>The maniac wins!</b> Everyone was so busy looking for the mafia.
    .v4 = 🪓 <b>The maniac wins!</b> Someone strolls down the empty street, whistling.
    .v5 = 🪓 <b>The maniac wins!</b> It is always the quiet ones.
    .v6 = 🪓 <b>The maniac wins!</b> He buys a ticket to the next town.

role-citizen = Citizen
    .icon = 🙂
    .about = You sleep at night. By day you listen, argue and vote, and that is what wins games.
role-don = Don
    .icon = 🎩
    .about = You lead the mafia. Each night it picks one victim, and your pick prevails.
    .night = 🎩 The don stubs out his cigar and opens his address book.
    .night2 = 🎩 The don is thinking. Nobody in the room dares to cough.
    .night3 = 🎩 The don orders a wreath. The name on the ribbon can wait.
role-mafioso = Mafioso
    .icon = 🔪
    .about = Each night you vote on the mafia's victim. The don has the last word; if he falls, a mafioso takes his place.
    .night = 🔪 A mafioso picks up a violin case. He has never had a lesson.
    .night2 = 🔪 In the back room of the restaurant, the mafia argues in whispers.
    .night3 = 🔪 A mafioso pulls his hat down and warms up the engine.
role-detective = Detective
    .icon = 🕵️
    .about = Each night you check which side a player is on. From night { $armed_from } you may shoot instead.
    .night = 🕵️ The detective turns up his collar and steps into the rain.
    .night2 = 🕵️ Third coffee, same files. The detective is not sleeping tonight.
    .night3 = 🕵️ The detective pats his pockets: notebook, badge, revolver.
role-doctor = Doctor
    .icon = 💉
    .about = Each night you save one player from death: never the same one twice running, and yourself once a game.
    .night = 💉 The doctor snaps his bag shut and sets out on his round.
    .night2 = 💉 So many doors, and only one doctor. He stops at the crossroads.
    .night3 = 💉 The doctor throws a coat over his pyjamas. Again.
role-sergeant = Sergeant
    .icon = 👮
    .about = You know the detective, can talk with him in private, and see the result of every check. If he falls, you take his place.
role-mistress = Mistress
    .icon = 💋
    .about = Each night you keep one player busy. Your guest loses that night's move and the next day's vote.
    .night = 💋 Heels click down the lane, trailing perfume.
    .night2 = 💋 The mistress sets out two glasses and dims the lamp.
    .night3 = 💋 The mistress fixes her lipstick and wonders whose plans to spoil.
role-vagabond = Vagabond
    .icon = 🥾
    .about = Each night you doze by one player's door and see who comes to visit, but not why.
    .night = 🥾 The vagabond looks for a doorstep out of the wind.
    .night2 = 🥾 The vagabond pulls a newspaper over his face. It has two holes in it.
    .night3 = 🥾 Nobody notices the vagabond. The vagabond notices plenty.
role-lucky = Lucky One
    .icon = 🍀
    .about = You sleep at night, and if you are attacked, you have an even chance to survive. Luck is no help on the gallows.
role-kamikaze = Kamikaze
    .icon = 💣
    .about = If the town hangs you, you take one player of your choice with you. Killed at night, you go alone.
role-lawyer = Lawyer
    .icon = 💼
    .about = You work for the mafia, but you don't know them and they don't know you. Each night you pick a client, whom a check shows as town. If the rest of the mafia falls, you become the don.
    .night = 💼 The lawyer is up late, drafting a spotless alibi.
    .night2 = 💼 The lawyer leafs through the penal code for a loophole.
    .night3 = 💼 The lawyer slips out with a briefcase full of glowing references.
role-maniac = Maniac
    .icon = 🪓
    .about = Each night you kill whom you please. You win if you are alive when at most one other player is left.
    .night = 🪓 The maniac hums a lullaby over his whetstone.
    .night2 = 🪓 The maniac cannot sleep. Perhaps a walk would help.
    .night3 = 🪓 The maniac opens the telephone book at random.
role-jester = Jester
    .icon = 🃏
    .about = You win if the town hangs you, and the others play on. Any other death is a loss, so look guilty, but not dangerous.

night-line = 🌫 A street lamp flickers and goes out.
    .v2 = 🐕 A dog barks at the edge of town, then thinks better of it.
    .v3 = 🚗 A car rolls by with its lights off.
    .v4 = 🕯 A curtain twitches on the second floor.
    .v5 = ☎️ A telephone rings and rings in an empty office.
    .v6 = 🐈 The cat on the fence has seen everything, and will not testify.
    .v7 = 🎷 Behind the shutters of the bar, a saxophone plays to empty chairs.
    .v8 = 🚂 The night train passes without stopping. Wise of it.

phase-night = 🌙 Night { $round }
    .opening = The town falls asleep, and the mafia wakes.
    .opening2 = The last window goes dark. Not everyone has gone to bed.
    .opening3 = Fog creeps in from the river. Lock your doors.
    .opening4 = The tower clock strikes twelve. Honest people have nowhere to be at this hour.
    .opening5 = Good night, everyone. With luck, it isn't goodbye.
    .opening6 = Rain drums on the roofs, just loud enough to cover footsteps.
    .opening7 = Curtains drawn, keys turned twice. Will that be enough?
    .opening8 = The moon slips behind a cloud. It would rather not be a witness.
phase-discussion = ☀️ Day { $round }
    .opening = Who is hiding something? Talk it over before the vote.
    .opening2 = The coffee is hot and the alibis are thin. Compare stories before the vote.
    .opening3 = Everyone swears they slept like a baby. Find the liar: the vote comes next.
    .opening4 = The square fills with whispers. Say it out loud before the vote.
    .opening5 = Who is too quiet, and who is too loud? Talk now, vote after.
    .opening6 = Someone here wished you good morning and didn't mean it. Discuss, then vote.
    .opening7 = Rumours are free at the market today. Share yours before the vote.
    .opening8 = Look your neighbours in the eye and ask questions. The vote is coming.
phase-vote = 🗳 Vote { $round }
    .opening = Who should stand trial? Tap a name. You can change your vote until the ballot closes.
    .opening2 = Enough talk: tap the name of your suspect. You can change your vote until the ballot closes.
    .opening3 = The dock is empty. Tap a name to fill it. You can change your vote until the ballot closes.
    .opening4 = Whose story didn't add up? Tap a name for the trial. You can change your vote until the ballot closes.
    .opening5 = The judge is waiting. Tap the one you trust least. You can change your vote until the ballot closes.
    .opening6 = A hunch is no proof, but it will do for a trial. Tap a name. You can change your vote until the ballot closes.
    .opening7 = Time to point fingers: tap who should stand trial. You can change your vote until the ballot closes.
phase-trial = ⚖️ Trial { $round }
    .opening = The court is in session. Everyone but the accused votes Yes or No.
    .opening2 = The rope is ready. Are you? Everyone but the accused votes Yes or No.
    .opening3 = The gavel falls, and the room goes still. Everyone but the accused votes Yes or No.
    .opening4 = A villain, or just a poor talker? Everyone but the accused votes Yes or No.
    .opening5 = There will be no appeal. Everyone but the accused votes Yes or No.
    .opening6 = One life, two buttons. Everyone but the accused votes Yes or No.
    .opening7 = The hangman looks to the crowd. Everyone but the accused votes Yes or No.
phase-revenge = 💣 Revenge { $round }
    .opening = The town holds its breath while the kamikaze chooses.
    .opening2 = The kamikaze looks over the crowd and picks a companion.
    .opening3 = The front row regrets its good seats: the kamikaze is choosing.
    .opening4 = Too late to run. The kamikaze has one name to pick.
    .opening5 = A spark crawls along the fuse. Whom will the kamikaze take?
    .opening6 = Suddenly everyone was always the kamikaze's friend. Now he chooses.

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
    .target = Who should stand trial?
action-abstain = 🤐 Abstain
    .whom = Vote for no trial today?
whom-nobody = Nobody
    .icon = 🤐
action-verdict = ⚖️ Hang
    .answer = Your verdict:
action-last_words = ✍️ Last words
    .text = Send your last words as a message. The whole town will read them.

option-show_roles = Show roles on death
option-show_killers = Show the killer's role
option-secret_votes = Secret votes
option-abstaining = Allow abstaining
option-doctor = 💉 Doctor
option-detective = 🕵️ Detective
option-sergeant = 👮 Sergeant ({ $sergeant_from }+ players)
option-mistress = 💋 Mistress ({ $mistress_from }+)
option-maniac = 🪓 Maniac ({ $maniac_from }+)
option-lucky = 🍀 Lucky One ({ $lucky_from }+)
option-lawyer = 💼 Lawyer ({ $lawyer_from }+)
option-vagabond = 🥾 Vagabond ({ $vagabond_from }+)
option-kamikaze = 💣 Kamikaze ({ $kamikaze_from }+)
option-jester = 🃏 Jester ({ $jester_from }+)
conflict-lone_sergeant = the sergeant needs a detective: turn the sergeant off, or the detective on.

fact-out-killed = ⚰️ { $player } did not live to see the morning. Role: { $role }.
    .v2 = ⚰️ The neighbours knock and knock. { $player } is dead. Role: { $role }.
    .v3 = ⚰️ The milk is still on the doorstep: { $player } was killed in the night. Role: { $role }.
    .v4 = ⚰️ Read all about it! { $player } found dead at dawn! Role: { $role }.
    .v5 = ⚰️ The bell tolls early today. It tolls for { $player }. Role: { $role }.
    .v6 = ⚰️ { $player } had plans for today. A killer had others. Role: { $role }.
    .v7 = ⚰️ A chalk outline, a hat on the pavement. That is all that is left of { $player }. Role: { $role }.
    .v8 = ⚰️ The undertaker is up before the baker: { $player } has been killed. Role: { $role }.
    .v9 = ⚰️ One more dark window in town. { $player } was murdered in the night. Role: { $role }.
    .v10 = ⚰️ Police report: { $player }, deceased. Nobody heard a thing. Role: { $role }.
fact-out-hanged = 🪢 The town has spoken: { $player } is hanged. Role: { $role }.
    .v2 = 🪢 No plea could help: { $player } is hanged. Role: { $role }.
    .v3 = 🪢 Thirteen steps up, and none down. { $player } is hanged. Role: { $role }.
    .v4 = 🪢 The crowd came for a hanging, and { $player } is the one to hang. Role: { $role }.
    .v5 = 🪢 { $player } is hanged. The town walks home without a word. Role: { $role }.
    .v6 = 🪢 The rope creaks, the crows take off. { $player } has been hanged. Role: { $role }.
    .v7 = 🪢 The trial was short, and so is the rope. { $player } is hanged. Role: { $role }.
    .v8 = 🪢 Justice or a blunder? Either way, { $player } is hanged. Role: { $role }.
fact-out-blown_up = 💥 A blast shakes the square, and { $player } is gone. Role: { $role }.
    .v2 = 💥 The smoke clears. The kamikaze has taken { $player } along. Role: { $role }.
    .v3 = 💥 Every window on the square is blown out, and { $player } stood closest. Role: { $role }.
fact-out-killed-hidden = ⚰️ { $player } did not live to see the morning.
    .v2 = ⚰️ The neighbours knock and knock. { $player } is dead.
    .v3 = ⚰️ The milk is still on the doorstep: { $player } was killed in the night.
    .v4 = ⚰️ Read all about it! { $player } found dead at dawn!
    .v5 = ⚰️ The bell tolls early today. It tolls for { $player }.
    .v6 = ⚰️ { $player } had plans for today. A killer had others.
    .v7 = ⚰️ A chalk outline, a hat on the pavement. That is all that is left of { $player }.
    .v8 = ⚰️ The undertaker is up before the baker: { $player } has been killed.
    .v9 = ⚰️ One more dark window in town. { $player } was murdered in the night.
    .v10 = ⚰️ Police report: { $player }, deceased. Nobody heard a thing.
fact-out-hanged-hidden = 🪢 The town has spoken: { $player } is hanged.
    .v2 = 🪢 No plea could help: { $player } is hanged.
    .v3 = 🪢 Thirteen steps up, and none down. { $player } is hanged.
    .v4 = 🪢 The crowd came for a hanging, and { $player } is the one to hang.
    .v5 = 🪢 { $player } is hanged. The town walks home without a word.
    .v6 = 🪢 The rope creaks, the crows take off. { $player } has been hanged.
    .v7 = 🪢 The trial was short, and so is the rope. { $player } is hanged.
    .v8 = 🪢 Justice or a blunder? Either way, { $player } is hanged.
fact-out-blown_up-hidden = 💥 A blast shakes the square, and { $player } is gone.
    .v2 = 💥 The smoke clears. The kamikaze has taken { $player } along.
    .v3 = 💥 Every window on the square is blown out, and { $player } stood closest.
fact-out-removed-hidden = 🚪 { $player } has left the game.
fact-killers = 🔎 Killed by { $by }.
    .v2 = 🔎 The trail leads to { $by }.
    .v3 = 🔎 This was the work of { $by }.
    .v4 = 🔎 The clues point to { $by }.
    .v5 = 🔎 The coroner has no doubt: { $by }.
    .v6 = 🔎 One look tells who did it: { $by }.
by-mafia = the mafia
by-detective = the detective
by-maniac = the maniac
fact-fuse = 🧨 But a fuse is burning! { $player }, the { $role }, does not mean to go alone.
fact-no_revenge = 💨 The fuse fizzles out, and nobody is hurt.
fact-last_laugh = 🃏 { $player } wanted just that, and wins, whoever else does.
fact-quiet_night = 🕊 The sun rises, and everyone is alive.
    .v2 = 🕊 Footsteps in the dark, a creaking gate… yet everyone wakes up.
    .v3 = 🕊 The undertaker waited all night for nothing. Nobody died.
    .v4 = 🕊 The town counts heads, then counts again. Nobody is missing.
    .v5 = 🕊 No deaths tonight. The morning paper has to lead with the weather.
    .v6 = 🕊 Nobody died in the night. Mercy, luck, or a plan?
    .v7 = 🕊 The baker sells as many rolls as yesterday: everyone made it to morning.
fact-total = 🗳 { $player }: { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
fact-abstained = 🤐 Abstained: { $votes }.
fact-no_trial = 🤷 No suspect has more votes than that, so nobody stands trial.
    .v2 = 🤷 The doubters have their way: no trial today.
    .v3 = 🤷 No accusation outweighs the abstentions. The dock stays empty.
    .v4 = 🤷 The town would rather wait than guess. No trial.
    .v5 = 🤷 Too many shrugs, too few pointing fingers. Nobody stands trial.
    .v6 = 🤷 Caution carries the day, and the court stays shut.
fact-accused = 👉 With { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }, the town points at { $player }.
    .v2 = 👉 All eyes turn to { $player }, who must stand trial. Votes: { $votes }.
    .v3 = 👉 { $player }, you have some explaining to do. To the dock! Votes: { $votes }.
    .v4 = 👉 The crowd steps back, and { $player } is left to face the court. Votes: { $votes }.
    .v5 = 👉 A summons is served: { $player } goes on trial. Votes: { $votes }.
    .v6 = 👉 Today's case: the town against { $player }. Votes: { $votes }.
    .v7 = 👉 The whispers settle on one name. { $player } stands trial. Votes: { $votes }.
fact-tie = 🤷 The vote is tied, so nobody stands trial.
    .v2 = 🤷 The scales hang level. A tie means no trial.
    .v3 = 🤷 So many suspects, and only one dock. It's a tie: no trial today.
    .v4 = 🤷 The clerk counts twice and gets a tie both times. No trial.
    .v5 = 🤷 The town argues itself to a tie, and the judge goes home.
    .v6 = 🤷 A tie! No trial, and the suspects breathe again.
fact-no_votes = 🤷 Nobody voted, so nobody stands trial.
    .v2 = 🤷 The ballot box holds one dead moth. No votes, no trial.
    .v3 = 🤷 Everyone waited for someone else to vote first. No trial today.
    .v4 = 🤷 Not one hand goes up, so the court stays shut.
    .v5 = 🤷 No votes at all. The judge takes the day off.
    .v6 = 🤷 Does the whole town trust each other? Nobody voted, so there is no trial.
fact-verdict = ⚖️ For hanging: { $yes }. Against: { $no }.
fact-acquitted = 🕊 { $player } walks free.
    .v2 = 🕊 The rope goes back on its hook: { $player } is acquitted.
    .v3 = 🕊 Not enough votes to hang. { $player } may go home.
    .v4 = 🕊 { $player } is acquitted, and leaves the court on shaky legs.
    .v5 = 🕊 The hangman sighs: { $player } is free to go.
    .v6 = 🕊 Case dismissed! { $player } is free, but the town will be watching.
fact-last_words =
    🕯 The last words of { $player }:
    { $text }
    .v2 =
        🕯 A note is found in the pocket of { $player }:
        { $text }
    .v3 =
        🕯 { $player } has one more thing to say:
        { $text }
    .v4 =
        🕯 The town reads the will of { $player }:
        { $text }
    .v5 =
        🕯 A parting message from { $player }:
        { $text }
    .v6 =
        🕯 { $player } gets the last word:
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
fact-you_died-killed = 💀 You were killed in the night.
fact-you_died-hanged = 💀 The town has hanged you.
fact-you_died-blown_up = 💀 The kamikaze has taken you along.
fact-you_died-alone = 💀 You are dead.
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
remark-still_in_it = You still win if your side does.
refusal-distracted = After a night with the mistress, you have no vote today. You can still argue your case in the group.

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

## Achievements

achievement-guardian_angel = Guardian Angel
    .icon = 😇
    .about = As the doctor, save a life three nights running.
achievement-heal_thyself = Heal Thyself
    .icon = 💊
    .about = As the doctor, stay home on the very night they come for you.
achievement-untouchable = Untouchable
    .icon = 🎩
    .about = As the don, get through two votes or more and win with not one vote against you.
achievement-family_business = Family Business
    .icon = 💍
    .about = Take the fallen don's place, and live to win.
achievement-nothing_personal = Nothing Personal
    .icon = 🥀
    .about = In the mafia, vote one of your own to the gallows, and win.
achievement-bloodhound = Bloodhound
    .icon = 🐕
    .about = As the detective, find a new member of the mafia two nights running.
achievement-dead_eye = Dead Eye
    .icon = 🎯
    .about = As the detective, shoot the don or the maniac.
achievement-friendly_fire = Friendly Fire
    .icon = 🙈
    .about = As the detective, shoot someone of the town.
achievement-case_closed = Case Closed
    .icon = 📁
    .about = As the sergeant, take over from the detective and live to win.
achievement-perfect_alibi = Perfect Alibi
    .icon = 💼
    .about = As the lawyer, cover for one of the mafia on the night of the check.
achievement-heartbreaker = Heartbreaker
    .icon = 💋
    .about = As the mistress, keep the don or the maniac from a killing.
achievement-born_lucky = Born Lucky
    .icon = 🍀
    .about = As the lucky one, walk away from two attacks in one game.
achievement-eyewitness = At the Keyhole
    .icon = 👀
    .about = As the vagabond, be at the door on the night of a killing.
achievement-punchline = Punchline
    .icon = 🤡
    .about = As the jester, get hanged on the very first day.
achievement-with_a_bang = Out with a Bang
    .icon = 💣
    .about = As the kamikaze, take one of the mafia along.
achievement-night_terror = Night Terror
    .icon = 🔪
    .about = Win as the maniac.
achievement-silver_tongue = Silver Tongue
    .icon = 🎙
    .about = Be acquitted twice in one game.
achievement-voice_of_the_town = Voice of the Town
    .icon = 📣
    .about = For the town, vote two of the mafia to the gallows in one game.
