pack = Hyper-mafia
    .blurb = Sixteen unique roles, five sides, and recruitment. For those who have played everything else.
    .rules =
        A forum set by BuglerV. No two players share a role, and no role is shown before the end.

        🏘 <b>Town</b> and 🔮 <b>Cult</b> must be rid of the mafia and of Sergey Ace. Then the larger of the two wins; a tie goes to the town.
        🕶 <b>Mafia</b> must be rid of Ace, and be as many as town and cult together.
        🃏 <b>Ace</b> wins as the last one alive. 🌿 <b>Neutrals</b> win by surviving.

        🌅 <b>Day 0.</b> No vote. Uranium picks his first recruits.
        🌙 <b>Night.</b> You have room for one action. Each action gets one reply: success, an answer, or “failed” with no reason. The mafia has one kill a night between them.
        ☀️ <b>Day.</b> An open vote. Some votes secretly weigh more or less, and the close shows only who left. A tie hangs nobody.

        <b>Types.</b> An action is a plus (+), a minus (−), info (i), a kill (†) or a stay at home (⌂). ① marks a one-shot, which is spent even if it fails.

        <b>Traits</b> override a role's actions, until Parker's ban switches them off for a night and a day.

        <b>Recruitment.</b> Many roles can be won over to the mafia or the cult, once a game. A recruit joins that side's room.

        <b>Notes.</b> Twice a game, at night, you may put a claim in the morning paper, true or not, under any name.

        🤫 In the main chat, never claim or hint at a role or an action.

option-day0_recruits = Recruits on day 0
digest-paper = 📰 The paper

side-town = Town
    .icon = 🏘
    .goal = Be rid of the mafia and of Ace, and be no fewer than the cult.
side-mafia = Mafia
    .icon = 🕶
    .goal = Be rid of Ace, and be as many as the town and the cult together.
side-cult = Cult
    .icon = 🔮
    .goal = Be rid of the mafia and of Ace, and outnumber the town.
side-loner = Loner
    .icon = 🃏
    .goal = Be the last one alive.
side-neutral = Neutral
    .icon = 🌿
    .goal = Live to see the end.
room-mafia = The Mafia
room-cult = The Cult
outcome-town = 🏘 <b>The town wins!</b> The nights are quiet at last.
outcome-mafia = 🕶 <b>The mafia wins!</b> The town has new masters.
outcome-cult = 🔮 <b>The cult wins!</b> The town has a new faith.
outcome-loner = 🃏 <b>Sergey Ace wins!</b> Nobody is left to argue.
outcome-neutral = 🌿 <b>The neutrals win!</b> They have outlived everyone.

phase-day0 = 🌅 Day 0
    .opening = Read your card and meet the table. There is no vote today. Never claim or hint at a role or an action here.
phase-night = 🌙 Night { $round }
    .opening = The town pretends to sleep. Send your actions in private.
phase-day = ☀️ Day { $round }
    .opening = Talk it over. A vote can be changed until time is up, and no tally is shown at the close.

## Roles

remark-actions = <b>Actions</b>
remark-traits = <b>Traits</b>
remark-traits_off = 🚫 <b>Traits that are off under the ban</b>
remark-mafia-kill = • <b>The mafia's kill</b> (†): one a night for the whole mafia, in place of the sender's action. The last mafioso sends it beside his own.

role-saf = Saf
    .icon = 🧭
    .card = A leader of the town. Status: plus. Cannot be recruited.
    .about =
        { role-saf.card }
        { remark-actions }
        { remark-saf-talk }
        { remark-saf-mark }
        { remark-traits }
        { remark-saf-balance }
        { remark-saf-protection }
        { remark-saf-last_mark }
        { remark-saf-sure_mark }
remark-saf-talk = • <b>Talk</b> (i): “yes” for Uranium, Elusive and recruits, except those of day 0 and a Salvia whom you won over yourself.
remark-saf-mark = • <b>Mark</b> (−): another player is left out of the final count of town against cult. Only the latest mark holds.
remark-saf-balance = • With a reply other than “failed” or “Nezhka”, you learn whether the town or the cult has more players.
remark-saf-protection = • You survive one kill of the mafia's, and are told.
remark-saf-last_mark = • If you are killed, you may mark on the next night.
remark-saf-sure_mark = • Your mark cannot be blocked or redirected.

role-reddi = RedDi
    .icon = 🎯
    .card = A leader of the town. Status: plus. Cannot be recruited.
    .about =
        { role-reddi.card }
        { remark-actions }
        { remark-reddi-check }
        { remark-reddi-kill }
        { remark-traits }
        { remark-reddi-remorse }
        { remark-reddi-one_note }
        { remark-reddi-sees_mark }
remark-reddi-check = • <b>Check</b> (i): a player's status, plus or minus. If you already know it, their side.
remark-reddi-kill = • <b>Kill</b> (†) a player.
remark-reddi-remorse = • If you kill a town or cult player, your vote weighs nothing the next day, and you leave at its end.
remark-reddi-one_note = • You have one note only, ban or not.
remark-reddi-sees_mark = • You learn whom Saf marks.

role-annoushka = Annoushka
    .icon = 🛡
    .card = A leader of the town. Status: plus. Cannot be recruited.
    .about =
        { role-annoushka.card }
        { remark-actions }
        { remark-annoushka-guard }
        { remark-annoushka-ward }
        { remark-traits }
        { remark-annoushka-unstoppable }
        { remark-annoushka-bad_girl }
        { remark-annoushka-knows_ace }
        { remark-annoushka-double_vote }
remark-annoushka-guard = • <b>Guard</b> (+): turns away every minus action on a player, except the ban. It does not stop kills.
remark-annoushka-ward = • <b>Ward</b> (−): turns away every plus action on a player, and shows the types of their actions. A kill looks like a minus.
remark-annoushka-unstoppable = • While Ace is in the game, no block, uproar or ban touches you. You are told when he leaves.
remark-annoushka-bad_girl = • On a night when you ward, your status is minus.
remark-annoushka-knows_ace = • If you visit Ace, you recognise him.
remark-annoushka-double_vote = • Your vote against Ace weighs 2.

role-ace = Sergey Ace
    .icon = ♠️
    .card = The loner. Status: minus. Cannot be recruited.
    .about =
        { role-ace.card }
        { remark-actions }
        { remark-ace-kill }
        { remark-ace-shield }
        { remark-ace-puppet }
        { remark-ace-blast }
        { remark-ace-alibi }
        { remark-traits }
        { remark-ace-reads_votes }
        { remark-ace-restrained }
remark-ace-kill = • <b>Kill</b> (†) a player.
remark-ace-shield = • <b>Shield</b> (+ ①, takes no room): turns away minus actions and kills tonight, and you cannot be hanged tomorrow. It fails if Annoushka's action reaches you, or in an uproar.
remark-ace-puppet = • <b>Puppet</b> (⌂, takes no room): you choose tonight's action for a player whose role you have learned, even a spent one-shot. They are told. You cannot make them kill themselves.
remark-ace-blast = • <b>Blast</b> (†, by day, after a night when you were healed): you die, and so does the player you vote for, whatever protects them. If you are hanged it fires by itself, and with no vote of yours it takes whoever last voted against you.
remark-ace-alibi = • <b>Alibi</b> (+, by day): you cannot be hanged today.
remark-ace-reads_votes = • At the day's close you learn the role of the player you voted against.
remark-ace-restrained = • You cannot use Puppet or Alibi.

role-uranium = Uranium
    .icon = ☢️
    .card = The founder of the mafia. Status: minus.
    .about =
        { role-uranium.card }
        { remark-actions }
        { remark-uranium-recruit }
        { remark-uranium-kill }
        { remark-uranium-inspire }
        { remark-uranium-enlist }
        { remark-traits }
        { remark-uranium-founder }
        { remark-uranium-one_recruit }
        { remark-uranium-free_spirit }
remark-uranium-recruit = • <b>Recruit</b> (+) a player to the mafia: on nights 1 to 3, until it has worked.
remark-uranium-kill = • <b>Kill</b> (†) a player: this is the mafia's kill.
remark-uranium-inspire = • <b>Inspire</b> (+ ①) another player: if they kill tonight, they are freed of blocks and redirects and ignore heals, but cannot be healed either.
remark-uranium-enlist = • <b>Enlist</b> (day 0): pick your first recruits by role, among Nezhka or Emilia, Parker, Salvia, Enzo, Gaff and Trium.
remark-uranium-founder = • Day 0's recruits join at its close, by lot if you pick none. Saf takes them for unrecruited.
remark-uranium-one_recruit = • Recruit works once only, even when you are hasted.
remark-uranium-free_spirit = • Inspire takes no room, and may be on yourself.

role-elusive = Elusive
    .icon = 🕯
    .card = The founder of the cult. Status: minus.
    .about =
        { role-elusive.card }
        { remark-actions }
        { remark-elusive-recruit }
        { remark-elusive-search }
        { remark-traits }
        { remark-elusive-preacher }
        { remark-elusive-first_night }
        { remark-elusive-first_day }
        { remark-elusive-counts_twice }
remark-elusive-recruit = • <b>Recruit</b> (+) a player to the cult.
remark-elusive-search = • <b>Search</b> (i): whether a player is a leader. If it is Saf, you learn that and kill him.
remark-elusive-preacher = • You have Recruit in place of Search.
remark-elusive-first_night = • You cannot die on night 1.
remark-elusive-first_day = • As the only cultist you cannot be hanged on day 1. If that saves you, nothing blocks or redirects you on night 2.
remark-elusive-counts_twice = • In the final count against the town you are two.

role-parker = Parker
    .icon = ⏰
    .card = Starts in the town. Status: minus. Can be recruited by the mafia, then the cult.
    .about =
        { role-parker.card }
        { remark-actions }
        { remark-parker-block }
        { remark-parker-haste }
        { remark-parker-ban }
        { remark-traits }
        { remark-parker-by_day }
        { remark-parker-catches_up }
        { remark-parker-takes_turns }
remark-parker-block = • <b>Block</b> (−): a player's actions fail.
remark-parker-haste = • <b>Haste</b> (+): another player has room for two actions, and is told.
remark-parker-ban = • <b>Ban</b> (− ①): the traits of all the living are off for a night and a day. It is announced at dusk.
remark-parker-by_day = • You order by day, for the coming night. In the mafia you may kill at night if you ordered nothing but the ban, or are the last mafioso.
remark-parker-catches_up = • After a day and a night with no action, you have room for two different ones.
remark-parker-takes_turns = • You name nobody a second time until you have named every other living player.

role-salvia = Salvia
    .icon = 💊
    .card = Starts neutral. Status: plus. Can be recruited by the mafia, then the town, then the cult.
    .about =
        { role-salvia.card }
        { remark-actions }
        { remark-salvia-heal }
        { remark-salvia-retreat }
        { remark-traits }
        { remark-salvia-self_care }
        { remark-salvia-group_heal }
        { remark-salvia-trusts_saf }
        { remark-salvia-repents }
remark-salvia-heal = • <b>Heal</b> (+): another player survives tonight's kills. Not the same one twice running.
remark-salvia-retreat = • <b>Retreat</b> (+, two uses): you heal yourself, and cannot act on the next night.
remark-salvia-self_care = • You may use Heal on yourself.
remark-salvia-group_heal = • Retreat also heals your mafia or cult; if you are in neither, Saf, RedDi and Annoushka.
remark-salvia-trusts_saf = • If Saf visits you while you are neutral, you join the town.
remark-salvia-repents = • If you die at night as a recruit, you count as town, and stay in your room.

role-enzo = Enzo
    .icon = 🧰
    .card = Starts in the town. Status: plus. Can be recruited by the mafia, then the cult.
    .about =
        { role-enzo.card }
        { remark-actions }
        { remark-enzo-heal }
        { remark-enzo-watch }
        { remark-enzo-block }
        { remark-enzo-kill }
        { remark-enzo-stay }
        { remark-enzo-leave }
        { remark-traits }
        { remark-enzo-replenishes }
        { remark-enzo-selfless }
        { remark-enzo-not_parker }
        { remark-enzo-not_madlena }
        { remark-enzo-stays_if_blocked }
        { remark-enzo-leaves_if_idle }
remark-enzo-heal = • <b>Heal</b> (+ ①): a player survives tonight's kills. Not the same one twice running.
remark-enzo-watch = • <b>Watch</b> (i ①): who visited a player.
remark-enzo-block = • <b>Block</b> (− ①): a player's actions fail. Not the same one twice running.
remark-enzo-kill = • <b>Kill</b> († ①) a player. In the mafia this is the mafia's kill, and you gain no other.
remark-enzo-stay = • <b>Stay home</b> (⌂ ①): do nothing, safely.
remark-enzo-leave = • <b>Leave</b> (†): unless blocked, you leave the game at the end of the next day.
remark-enzo-replenishes = • When all five one-shots are spent, they return at dusk.
remark-enzo-selfless = • You cannot heal or watch yourself.
remark-enzo-not_parker = • Your block fails on Parker.
remark-enzo-not_madlena = • Your kill fails on Madlena.
remark-enzo-stays_if_blocked = • If you are blocked, Stay home is spent in place of what you ordered.
remark-enzo-leaves_if_idle = • With no action, you order Leave.

role-fox = Fox
    .icon = 🦊
    .card = Starts in the town. Status: plus. Can be recruited by the mafia (see her traits), then the cult.
    .about =
        { role-fox.card }
        { remark-actions }
        { remark-fox-knock }
        { remark-fox-ask }
        { remark-fox-pulse }
        { remark-traits }
        { remark-fox-protection }
        { remark-fox-false_trail }
        { remark-fox-intuition }
        { remark-fox-no_mafia }
remark-fox-knock = • <b>Knock</b> (i): whether a player is out visiting or at home.
remark-fox-ask = • <b>Ask</b> (i ①): “coloured” for Saf, RedDi, Annoushka, Ace, Uranium and Elusive; otherwise “grey”.
remark-fox-pulse = • <b>Pulse</b> (i): whether a player is alive after the night. Only Nezhka's Attract on you can drown this answer.
remark-fox-protection = • You survive one night's kills or one hanging, and are told.
remark-fox-false_trail = • Others' checks on you lie about your status, side, recruitment, action types, visits and guests.
remark-fox-intuition = • Each morning you learn who visited you.
remark-fox-no_mafia = • The mafia cannot recruit you.

role-gaff = Gaff
    .icon = 📣
    .card = Starts in the town. Status: plus. Can be recruited by the mafia.
    .about =
        { role-gaff.card }
        { remark-actions }
        { remark-gaff-boost }
        { remark-gaff-pardon }
        { remark-gaff-sway }
        { remark-traits }
        { remark-gaff-spares_fox }
        { remark-gaff-sways_early }
remark-gaff-boost = • <b>Boost</b> (+): another player's vote weighs 1 more tomorrow. They are told.
remark-gaff-pardon = • <b>Pardon</b> (+ ①): a player cannot be hanged tomorrow.
remark-gaff-sway = • <b>Sway</b> (−, by day, after a night with no action): you set and lock another player's vote. It is announced without your name. Not the same voter two days running.
remark-gaff-spares_fox = • Your vote, and a boosted one, weigh nothing against Fox.
remark-gaff-sways_early = • Sway closes when a twelfth of the day is left.

role-madlena = Madlena
    .icon = 👣
    .card = Starts in the town. Status: plus. Can be recruited by the cult.
    .about =
        { role-madlena.card }
        { remark-actions }
        { remark-madlena-follow }
        { remark-madlena-shadow }
        { remark-madlena-restore }
        { remark-traits }
        { remark-madlena-reads_enzo }
        { remark-madlena-incurable }
        { remark-madlena-not_salvia }
remark-madlena-follow = • <b>Follow</b> (i): whom a player visited.
remark-madlena-shadow = • <b>Shadow</b> (i, by itself every night): whom Enzo visited. It can be blocked, but no check sees it.
remark-madlena-restore = • <b>Restore</b> (+): a player's spent one-shots return. Not the same one twice running.
remark-madlena-reads_enzo = • With Shadow's answer you learn the types of Enzo's actions.
remark-madlena-incurable = • Heals on you do nothing, though the healer hears “success”.
remark-madlena-not_salvia = • Restore fails on Salvia.

role-emilia = Emilia
    .icon = 🔀
    .card = Starts in the town. Status: minus. Can be recruited by the mafia, then the cult.
    .about =
        { role-emilia.card }
        { remark-actions }
        { remark-emilia-redirect }
        { remark-traits }
        { remark-emilia-martyr }
        { remark-emilia-last_redirect }
        { remark-emilia-quarrel }
        { remark-emilia-apart }
remark-emilia-redirect = • <b>Redirect</b> (−): another player's actions go to a target of your choice, who may be you. Neither the same player nor the same target twice running.
remark-emilia-martyr = • If you are hanged, everyone learns that it was you.
remark-emilia-last_redirect = • If you are hanged, on the next night you may redirect someone who did not vote against you. Nothing blocks that.
remark-emilia-quarrel = • If you name Nezhka first in an action, you recognise her, block her, and may never name her first again. If she aims at you too, or has before, an uproar blocks everyone.
remark-emilia-apart = • You cannot be recruited to a side where Nezhka is alive.

role-nezhka = Nezhka
    .icon = 🌸
    .card = Starts in the town. Status: plus. Can be recruited by the cult, then the mafia.
    .about =
        { role-nezhka.card }
        { remark-actions }
        { remark-nezhka-attract }
        { remark-nezhka-hide }
        { remark-traits }
        { remark-nezhka-dazzling }
        { remark-nezhka-restless }
        { remark-nezhka-quarrel }
        { remark-nezhka-apart }
remark-nezhka-attract = • <b>Attract</b> (−): every reply to another player tonight is just “Nezhka”.
remark-nezhka-hide = • <b>Hide</b> (⌂ ①): you cannot be recruited tonight.
remark-nezhka-dazzling = • Whoever visits you, or a player you named tonight, hears only “Nezhka”. Their action still works.
remark-nezhka-restless = • With no action, you attract a random player.
remark-nezhka-quarrel = • If you name Emilia in an action, you recognise her, block her, and may never name her again. If she aims at you too, or has before, an uproar blocks everyone.
remark-nezhka-apart = • You cannot be recruited to a side where Emilia is alive.

role-trium = Trium
    .icon = 🔎
    .card = Starts in the town. Status: plus. Can be recruited by the mafia, then the cult.
    .about =
        { role-trium.card }
        { remark-actions }
        { remark-trium-verify }
        { remark-trium-print }
        { remark-traits }
        { remark-trium-four_notes }
        { remark-trium-trusts_emilia }
        { remark-trium-early_recruit }
remark-trium-verify = • <b>Verify</b> (i): whether a note in the paper is true, its signature aside. You visit nobody. A note about tonight or later is false.
remark-trium-print = • <b>Print</b> (i): the same, but the answer goes into the paper.
remark-trium-four_notes = • You have four notes, one a night, ban or not.
remark-trium-trusts_emilia = • A note that Emilia wrote always seems true.
remark-trium-early_recruit = • You can be recruited only until night 2 is over.

role-friend = Friend
    .icon = 🤝
    .card = Starts in the town. Status: plus. Can be recruited by the mafia, then the cult, and can turn neutral.
    .about =
        { role-friend.card }
        { remark-actions }
        { remark-friend-lockdown }
        { remark-friend-probe }
        { remark-friend-recharge }
        { remark-traits }
        { remark-friend-rebuffs_gaff }
        { remark-friend-sees_fox }
        { remark-friend-no_kill_probe }
        { remark-friend-loses_heart }
        { remark-friend-late_recruit }
        { remark-friend-loyal }
remark-friend-lockdown = • <b>Lockdown</b> (− ①, spent at the start): blocks Saf, RedDi, Annoushka and Elusive, and heals you. Once restored, it is ordered by itself at the first chance.
remark-friend-probe = • <b>Probe</b> (i): whether a player has a night action of a given type.
remark-friend-recharge = • <b>Recharge</b> (+, takes no room): restores Lockdown.
remark-friend-rebuffs_gaff = • If Gaff boosts you, she is blocked.
remark-friend-sees_fox = • Fox does not fool you.
remark-friend-no_kill_probe = • You cannot probe for a kill.
remark-friend-loses_heart = • If in the town your Probe goes unanswered two nights running, or three in all, you turn neutral for good, with status minus.
remark-friend-late_recruit = • You cannot be recruited before night 3.
remark-friend-loyal = • In the mafia or the cult you cannot use Lockdown.

## Forms

action-vote = 🗳 Vote
action-kill = 🔪 Kill
action-kill-mafia = 🔪 The mafia's kill
action-talk = 💬 Talk
action-mark = 📍 Mark
action-check = 🔍 Check
action-guard = 🛡 Guard
    .target = Whom do you keep minus actions away from?
action-ward = 🧿 Ward
    .target = Whom do you keep plus actions away from?
action-shield = 🔰 Shield
action-puppet = 🎭 Puppet
    .player = Whose action do you choose tonight?
    .action = What does your puppet do?
    .target = Whom does your puppet name?
action-blast = 💥 Blast
action-alibi = 📜 Alibi
action-enlist = 📋 Enlist
    .role = Which role joins the mafia?
action-recruit = 🪝 Recruit
action-inspire = 🔥 Inspire
action-search = 🔦 Search
action-block = ⛔ Block
action-haste = ⚡ Haste
action-ban = 🚫 Ban
action-heal = 💉 Heal
action-retreat = 🏕 Retreat
action-watch = 👁 Watch
action-stay = 🏠 Stay home
action-leave = 🚪 Leave the game
action-knock = ✊ Knock
action-ask = 🎨 Ask
action-pulse = 💓 Pulse
action-boost = ➕ Boost
action-pardon = 🕊 Pardon
action-sway = 🧲 Sway
    .voter = Whose vote do you set? It is final, and announced at once.
    .target = Against whom?
action-follow = 👣 Follow
action-shadow = 👤 Shadow
action-restore = ♻️ Restore
action-redirect = 🔀 Redirect
    .target = Whose actions do you redirect?
action-attract = 🌸 Attract
action-hide = 🙈 Hide
action-verify = 🔎 Verify
action-print = 🖨 Print
action-lockdown = 🔒 Lockdown
action-probe = 🧪 Probe
action-recharge = 🔋 Recharge
action-note = 📝 Note
    .night = Which night is your note about? It need not be true.
    .role = Which role acted?
    .action = What was the action?
    .target = On whom?
    .answer = What was the reply?
    .signature = Whose name goes under it?
    .night_label = Night
    .role_label = Role
    .action_label = Action
    .target_label = Target
    .answer_label = Reply
    .signature_label = Signed
param-destination = To whom do the actions go?
param-type = Which type of action?
param-number = Which note of the paper?

word-plus = plus
word-minus = minus
word-info = info
word-home = stay at home
word-none = none
word-nobody = nobody
target-none = no target
signature-none = unsigned
type-kill = kill
answer-success = success
answer-failed = failed
answer-yes = yes
answer-no = no
answer-nezhka = “Nezhka”
answer-leader = a leader
answer-out = out visiting
answer-home = at home
answer-coloured = coloured
answer-grey = grey
answer-alive = alive
answer-dead = dead
balance-town = the town is larger than the cult
balance-cult = the cult is larger than the town
balance-even = the town and the cult are even

## News

fact-out-night = 💀 { $player } is gone by morning.
    .v2 = 💀 { $player } does not answer the door this morning, and never will.
fact-out-day = 💀 { $player } leaves the game.
fact-out-removed = 🚪 { $player } has been taken out of the game.
fact-quiet-night = 🕊 The night has claimed nobody.
fact-quiet-day = 🕊 The day has claimed nobody.
fact-ban = 🚫 <b>Parker's ban!</b> Traits are off tonight and tomorrow.
fact-duel = ⚔️ <b>A duel!</b> Only Sergey Ace and one mafioso remain. They have two nights to settle it.
fact-swayed = 🧲 The vote of { $voter } is set against { $target }, and cannot be changed.
fact-emilia_hanged = 🔀 The town has hanged Emilia: that was { $player }.
fact-note = 📰 <b>Note { $number }</b>, written on night { $written }. Night { $night }: { $claimed }, { $action } → { $target }. Reply: { $answer }. — { $signature }
fact-verified = 📰 Trium has checked note { $number }: { $answer_id ->
        [yes] it is true
       *[no] it is false
    }.

fact-reply = { $action }: <b>{ $answer }</b>
fact-reply-named = { $action } → { $named }: <b>{ $answer }</b>
fact-recruited = 🪝 Your side is now: { $side }. { $side_id ->
        [mafia] Your status is minus, and you may send the mafia's kill.
        [neutral] Nobody answers you, so from now on you only need to survive.
       *[other] You win with it.
    }
fact-joined = 🪝 { $player } joins your room: { $room }.
fact-recruiting_over = 🪝 You have your recruit, and can recruit no more.
fact-repented = 🏘 You died in the night, and now count as town. You may still write in your room.
fact-redirected = 🔀 You were redirected.
fact-hasted = ⚡ You are hasted: tonight you have room for two actions.
fact-boosted = ➕ Your vote weighs 1 more today.
fact-restored = ♻️ Your one-shots are back.
fact-puppeted = 🎭 Someone else chose your action tonight.
fact-protection_lost = 💔 Your protection saved you, and is gone.
fact-balance = ⚖️ By heads, { $balance }.
fact-marked = 📍 Saf has marked { $player }.
fact-role = 👁 { $player } is { $role }.
fact-ace_left = ♠️ Sergey Ace has left the game. Blocks, the uproar and the ban can reach you now.
fact-healed = 💉 You were healed tonight.
fact-guests = 🦊 Your guests: { $guests }.
fact-enzo_type = 👤 Enzo's action types: { $type }.

remark-seated = At the table: { $roles }.
remark-ban = 🚫 The ban is on until the day's close.
remark-duel = ⚔️ The duel: no votes. If both outlive night { $night }, they share the win.
remark-banned = 🚫 Your traits are off under the ban. Your card shows which.
remark-hasted = ⚡ You are hasted tonight.
remark-room = { $count ->
        [0] No room is left: another action replaces an earlier one.
        [one] You have room for one action.
       *[other] You have room for { $count } actions.
    }
remark-beside = Taking no room: { $action }.
remark-one_shots = { $action_count ->
        [0] ① You have no one-shot left.
       *[other] ① One-shots left: { $action }.
    }
remark-notes_left = 📝 Notes you may still write tonight: { $count }.
remark-unprotected = 💔 Your protection is used up.
remark-last_move = 👻 You are out, but have one last action tonight.
remark-idle-enzo = ⚠️ <b>With no action tonight, you leave the game tomorrow.</b>
remark-kill_at_risk = ⚠️ If a teammate's kill replaces yours, you have no action, and leave the game tomorrow.
remark-idle-nezhka = ⚠️ With no action tonight, you attract a random player.
remark-blast_ready = 💥 Your blast is armed today. It kills you too, and fires by itself if you are hanged.
remark-for_tonight = ⏰ What you order today happens tonight.
remark-day_order = ⏰ Ordered for tonight: { $action } { $target }
remark-resting = 🏕 After your retreat you cannot act tonight.
remark-lockdown_due = 🔒 Lockdown is your order tonight. It is sent by itself, and takes the room of one action.

## After the game

trace-deed = { $player } · { $action }{ $args_count ->
        [0] {""}
       *[other] {" "}→ { $args }
    }: { $fate }. Reply: { $answer }.
fate-done = carried out
fate-blocked = blocked
fate-knotted = caught in a knot
fate-gone = the target had already left
fate-guarded = turned away by Annoushka's guard
fate-warded = turned away by Annoushka's ward
fate-shielded = turned away by Ace's shield
fate-immune = a trait keeps it from working on that role
fate-pierced = undone by Annoushka's action
fate-impossible = the puppet could not have ordered that
fate-backfired = Ace would have ended up blocked
fate-sated = one recruit was the limit
fate-unrecruitable = that player cannot join this side
fate-taken = that player already had another side
fate-hidden = Nezhka was hiding
fate-resisted = a trait forbade the recruitment
cause-block = a block
cause-lockdown = Friend's lockdown
cause-uproar = the uproar
cause-cling = the quarrel
cause-rebuff = boosting Friend
cause-heal = a heal
cause-trait = a trait
cause-spared = a pardon or a shield
cause-alibi = an alibi
trace-by_itself = { $player } · { $action }: ordered by itself.
trace-moved = { $player } · { $action }: redirected from { $named } to { $target }.
trace-blocked = { $player } was hit by { $cause }, which stops every action that can be blocked.
trace-knot = A knot, in which no action could be settled first: { $players }.
trace-aimed = { $player } picked a quarrel with { $target }.
trace-inspired = { $player } was inspired: free of blocks and redirects, and deaf to heals.
trace-stayed = { $player } was blocked, and so spent only Stay home.
trace-recruited = { $player } was recruited: { $side }.
trace-by_lot = Uranium picked nobody, so the lot did: { $role }.
trace-retreated = { $player } retreated, and healed: { $patients }.
trace-incurable = Heals on { $player } did nothing.
trace-survived = { $player } was saved by { $cause }.
trace-killed = { $player } was killed by { $killers }.
trace-remorse = { $player } killed a town or cult player, and leaves tomorrow.
trace-repented = { $player } died in the night, and counts as town.
trace-lost_heart = { $player } went unanswered too often, and turned neutral.
trace-wrote = { $player } wrote note { $number }.
trace-voted = { $player } voted against { $target }, with weight { $weight }.
trace-no_leader = Nobody led the vote.
trace-swayed = { $player } set the vote of { $voter }.
trace-out-hanged = { $player } was hanged.
trace-out-blasted = { $player } died in Ace's blast.
trace-out-left = { $player } left, as last night had decided.

unplayable-repeated = no role may be seated twice.
unplayable-no_enemy = Uranium or Sergey Ace needs a seat.
