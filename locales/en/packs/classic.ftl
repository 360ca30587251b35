pack = Classic
    .blurb = The Mafia that everyone knows. The quickest to learn.
    .rules =
        The mafia hides among the townsfolk and kills by night. By day the town talks, picks a suspect, and decides whether to hang them.

        🌙 <b>Night.</b> Roles make their moves in private.
        ☀️ <b>Discussion.</b> The morning news, and a chance to argue.
        🗳 <b>Vote.</b> The most votes put a player on trial. A tie accuses nobody.
        ⚖️ <b>Trial.</b> More Yes than No, and the accused is hanged.

        You can change any choice until time is up. The dead have their role shown, and may leave last words.

        The town wins when the mafia is gone. The mafia wins when it is as many as everyone else.

side-town = Town
    .icon = 🏘
    .goal = Find the whole mafia and get rid of it.
side-mafia = Mafia
    .icon = 🕶
    .goal = Become as many as everyone else.
room-mafia = The Mafia
outcome-town = 🏘 <b>The town wins!</b> The streets are safe again.
outcome-mafia = 🕶 <b>The mafia wins!</b> The town has new masters.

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

phase-night = 🌙 Night { $round }
    .opening = The town falls asleep, and the mafia wakes.
phase-discussion = ☀️ Day { $round }
    .opening = Who is hiding something? Talk it over before the vote.
phase-vote = 🗳 Vote { $round }
    .opening = Who should stand trial? You can change your vote until time is up.
phase-trial = ⚖️ Trial { $round }
    .opening = Everyone but the accused has a say.

action-kill = 🔪 Kill
    .target = Whom does the mafia visit tonight?
action-check = 🔍 Check
    .target = Whose side do you want to know?
action-shoot = 🔫 Shoot
    .target = Whom do you shoot?
action-heal = 💉 Heal
    .target = Whom do you look after tonight?
action-vote = 🗳 Vote
action-verdict = ⚖️ Hang
    .answer = Hang the accused?
action-last_words = ✍️ Last words
    .text = Send your last words as a message. The whole town will read them.

fact-out-killed = 🔪 { $player } did not live to see the morning. Role: { $role }.
    .v2 = 🔪 At dawn the neighbours found a door ajar: { $player } is dead. Role: { $role }.
    .v3 = 🔪 A shot rang out in the dark, and { $player } never woke. Role: { $role }.
fact-out-hanged = 🪢 The town has spoken: { $player } is hanged. Role: { $role }.
    .v2 = 🪢 No plea could help: { $player } is hanged. Role: { $role }.
fact-quiet_night = 🕊 The sun rises, and everyone is alive.
    .v2 = 🕊 Footsteps in the dark, a creaking gate… yet everyone wakes up.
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
fact-you_died-killed = 💀 You were killed in the night. You still win if your side does.
fact-you_died-hanged = 💀 The town has hanged you. You still win if your side does.
fact-became = The family needs a head. Your new role: { $role }.
fact-new_don = 🎩 { $player } is the new don.
fact-your_don = 🎩 { $player } is your don.

remark-hang = <b>Hang</b> { $player }<b>?</b>
remark-balance = 🏘 Town: { $town } · 🕶 Mafia: { $mafia }
remark-self_heal_spent = You have already healed yourself.

trace-healed = { $player } looked after { $target }.
trace-checked = { $player } checked { $target }: { $side }.
trace-attacked = { $player } attacked { $target }.
trace-overruled = { $player } picked { $target }, but the mafia went elsewhere.
trace-survived = { $player } survived, thanks to the doctor.

unplayable-one_side = both the town and the mafia need a seat.
unplayable-two_dons = there can be only one don.
