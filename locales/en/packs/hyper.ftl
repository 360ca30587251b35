pack = Hyper-mafia
    .blurb = Sixteen unique roles, five sides, and recruitment. For those who have played everything else.
    .rules =
        A forum set by BuglerV. No two players share a role, and no role is shown before the end.

        🏘 <b>Town</b> and 🔮 <b>Cult</b> must be rid of the mafia and of Sergey Ace. Then the larger of the two wins; a tie goes to the town.
        🕶 <b>Mafia</b> must be rid of Ace, and be as many as town and cult together.
        🃏 <b>Ace</b> wins as the last one alive. 🌿 <b>Neutrals</b> win by surviving.

        🌅 <b>Day 0.</b> No vote. Uranium picks his first recruits.
        🌙 <b>Night.</b> You may take one action. Each action gets one reply: success, an answer, or “failed” with no reason. The mafia has one kill a night between them.
        ☀️ <b>Day.</b> An open vote. Some votes secretly weigh more or less, and the close shows only who left. A tie hangs nobody.

        <b>Types.</b> An action is a plus (+), a minus (−), info (i), a kill (†) or a stay at home (⌂). ① marks a one-shot, which is spent even if it fails.

        <b>Traits</b> override a role's actions, until Parker's ban switches them off for a night and a day.

        <b>Recruitment.</b> Many roles can be won over to the mafia or the cult, once a game. A recruit joins that side's room.

        <b>Notes.</b> Twice a game, at night, you may put a claim in the morning paper, true or not, under any name.

        🤫 In the main chat, never claim or hint at a role or an action.

option-day0_recruits = Recruits on day 0 (until set, 1 at a smaller table)
digest-paper = 📰 The paper

side-town = Town
    .icon = 🏘
    .goal = Get rid of the mafia and the lone killer Ace, and be at least as many as the cult.
side-mafia = Mafia
    .icon = 🕶
    .goal = Get rid of the lone killer Ace, and be as many as the town and the cult together.
side-cult = Cult
    .icon = 🔮
    .goal = Get rid of the mafia and the lone killer Ace, and outnumber the town.
side-loner = Loner
    .icon = 🃏
    .goal = Be the last one alive.
side-neutral = Neutral
    .icon = 🌿
    .goal = Live to see the end.
room-mafia = The Mafia
room-cult = The Cult
outcome-town = 🏘 <b>The town wins!</b> The nights are quiet at last.
    .v2 = 🏘 <b>The town wins!</b> Tonight, for once, everyone really sleeps.
    .v3 = 🏘 <b>The town wins!</b> Tomorrow's paper has nothing but the weather.
outcome-mafia = 🕶 <b>The mafia wins!</b> The town has new masters.
    .v2 = 🕶 <b>The mafia wins!</b> Those who have not joined it now pay it.
    .v3 = 🕶 <b>The mafia wins!</b> From now on, it writes the paper too.
outcome-cult = 🔮 <b>The cult wins!</b> The town has a new faith.
    .v2 = 🔮 <b>The cult wins!</b> A candle burns in every window.
    .v3 = 🔮 <b>The cult wins!</b> While the town hunted killers, its neighbours found religion.
outcome-loner = 🃏 <b>Sergey Ace wins!</b> Nobody is left to argue.
    .v2 = 🃏 <b>Sergey Ace wins!</b> The whole town is his, and very quiet.
    .v3 = 🃏 <b>Sergey Ace wins!</b> The last card on the table is an ace.
outcome-neutral = 🌿 <b>The neutrals win!</b> They have outlived everyone.
    .v2 = 🌿 <b>The neutrals win!</b> It paid to stay out of it.
    .v3 = 🌿 <b>The neutrals win!</b> The war is over, and only the bystanders are standing.

phase-day0 = 🌅 Day 0
    .opening = Read your card and meet the table. There is no vote today. Never claim or hint at a role or an action here.
    .opening2 = Everyone is a good neighbour, so far. Read your card; there is no vote today. Never claim or hint at a role or an action here.
    .opening3 = The last quiet day, with no vote. Read your card and say hello. Never claim or hint at a role or an action here.
phase-night = 🌙 Night { $round }
    .opening = The town pretends to sleep. Send your actions in private.
    .opening2 = The lamps go out, and the back doors open. Send your actions in private.
    .opening3 = Everyone says good night, and nobody goes to bed. Send your actions in private.
phase-day = ☀️ Day { $round }
    .opening = Talk it over. A vote can be changed until the close, and no tally is shown then.
    .opening2 = Yesterday's friend may have changed sides. Talk and vote: you can change your vote until the close, which shows no tally.
    .opening3 = The square fills up. Whom do you hang? Votes can be changed until the close, which shows only who left.

## Roles

remark-actions = <b>Actions</b>
remark-traits = <b>Traits</b>
remark-traits_off = 🚫 <b>Parker's ban:</b> your role's traits, its special perks and limits, are off until the day's close.
remark-mafia-kill = 🔪 <b>The mafia's kill:</b> one a night for the whole team, in place of the sender's action. The last mafioso does both.

legend = <b>Signs and words</b>
    .plus = <b>+</b> — a plus action: it helps or wins over. Annoushka's Ward stops it.
    .minus = <b>−</b> — a minus action: it hinders. Annoushka's Guard stops it.
    .info = <b>i</b> — an info action: it asks a question.
    .kill = <b>†</b> — a kill. It does not count as a minus.
    .home = <b>⌂</b> — done at home: nobody sees or redirects it.
    .once = <b>①</b> — a one-shot: one use, spent even if it fails.
    .extra = <b>Extra</b>: goes on top of your one action a night.
    .status = <b>Status</b>: what RedDi's first check shows. The mafia is minus, but so are some others.
    .traits = <b>Traits</b> work by themselves and override actions. Parker's ban switches them off for a night and a day.
    .visit = <b>Visit</b>: an action that goes to another player.
    .uproar = <b>Uproar</b>: Nezhka and Emilia have picked each other, which blocks everyone.

role-saf = Saf
    .icon = 🧭
    .card =
        You lead the town. Each night, one of:
        { action-talk }: does a player recruit, or were they recruited?
        { action-mark }: leave a suspected cultist out of the final count.
        You survive the mafia's first kill.
    .about =
        A leader of the town. Status: plus. Cannot be recruited.

        { remark-actions }
        { remark-saf-talk }
        { remark-saf-mark }

        { remark-traits }
        { remark-saf-balance }
        { remark-saf-protection }
        { remark-saf-last_mark }
        { remark-saf-sure_mark }

        { legend }
        { legend.minus }
        { legend.info }
        { legend.status }
        { legend.traits }
remark-saf-talk = • <b>Talk</b> (i): “yes” for Uranium, Elusive and recruits, except those of day 0 and a Salvia whom you won over yourself.
remark-saf-mark = • <b>Mark</b> (−): another player is left out of the final count of town against cult. Only the latest mark holds.
remark-saf-balance = • With a reply other than “failed” or “Nezhka”, you learn whether the town or the cult has more players.
remark-saf-protection = • You survive one kill of the mafia's, and are told.
remark-saf-last_mark = • If you are killed, you may mark on the next night.
remark-saf-sure_mark = • Your mark cannot be blocked or redirected.

role-reddi = RedDi
    .icon = 🎯
    .card =
        You are the town's detective. Each night, one of:
        { action-check }: plus hints at a friend, minus at a foe. A second check shows the side.
        { action-kill }: but if a town or cult player dies of it, you leave the next evening.
    .about =
        A leader of the town. Status: plus. Cannot be recruited.

        { remark-actions }
        { remark-reddi-check }
        { remark-reddi-kill }

        { remark-traits }
        { remark-reddi-remorse }
        { remark-reddi-one_note }
        { remark-reddi-sees_mark }

        { legend }
        { legend.info }
        { legend.kill }
        { legend.status }
        { legend.traits }
remark-reddi-check = • <b>Check</b> (i): a player's status, plus or minus. If you already know it, their side.
remark-reddi-kill = • <b>Kill</b> (†) a player.
remark-reddi-remorse = • If you kill a town or cult player, your vote weighs nothing the next day, and you leave at its end.
remark-reddi-one_note = • You have one note only, ban or not.
remark-reddi-sees_mark = • You learn whom Saf marks.

role-annoushka = Annoushka
    .icon = 🛡
    .card =
        You protect the town. Each night, one of:
        { action-guard }: keep blocks and other harm off a player, though not kills.
        { action-ward }: keep help and recruiters off a player, and see what kind of thing they do.
        If you visit Ace, you recognise him.
    .about =
        A leader of the town. Status: plus. Cannot be recruited.

        { remark-actions }
        { remark-annoushka-guard }
        { remark-annoushka-ward }

        { remark-traits }
        { remark-annoushka-unstoppable }
        { remark-annoushka-bad_girl }
        { remark-annoushka-knows_ace }
        { remark-annoushka-double_vote }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.status }
        { legend.traits }
        { legend.visit }
        { legend.uproar }
remark-annoushka-guard = • <b>Guard</b> (+): turns away every minus action on a player, except the ban. It does not stop kills.
remark-annoushka-ward = • <b>Ward</b> (−): turns away every plus action on a player, and shows the types of their actions. A kill looks like a minus.
remark-annoushka-unstoppable = • While Ace is in the game, no block, uproar or ban touches you. You are told when he leaves.
remark-annoushka-bad_girl = • On a night when you ward, your status is minus.
remark-annoushka-knows_ace = • If you visit Ace, you recognise him.
remark-annoushka-double_vote = • Your vote against Ace weighs 2.

role-ace = Sergey Ace
    .icon = ♠️
    .card =
        You are a killer, alone against all.
        { action-kill }: a player each night.
        { action-shield }: once, on top of the kill, against tonight's kills and tomorrow's hanging.
        Each evening you learn the role of the player you voted against.
    .about =
        The loner. Status: minus. Cannot be recruited.

        { remark-actions }
        { remark-ace-kill }
        { remark-ace-shield }
        { remark-ace-puppet }
        { remark-ace-blast }
        { remark-ace-alibi }

        { remark-traits }
        { remark-ace-reads_votes }
        { remark-ace-restrained }

        { legend }
        { legend.plus }
        { legend.kill }
        { legend.home }
        { legend.once }
        { legend.extra }
        { legend.status }
        { legend.traits }
        { legend.uproar }
remark-ace-kill = • <b>Kill</b> (†) a player.
remark-ace-shield = • <b>Shield</b> (+ ①, extra): turns away minus actions and kills tonight, and you cannot be hanged tomorrow. It fails if Annoushka's action reaches you, or in an uproar.
remark-ace-puppet = • <b>Puppet</b> (⌂, extra): you choose tonight's action for a player whose role you have learned, even a spent one-shot. They are told. You cannot make them kill themselves.
remark-ace-blast = • <b>Blast</b> (†, by day, after a night when you were healed): you die, and so does the player you vote for, whatever protects them. If you are hanged it fires by itself, and with no vote of yours it takes whoever last voted against you.
remark-ace-alibi = • <b>Alibi</b> (+, by day): you cannot be hanged today.
remark-ace-reads_votes = • At the day's close you learn the role of the player you voted against.
remark-ace-restrained = • You cannot use Puppet or Alibi.

role-uranium = Uranium
    .icon = ☢️
    .card =
        You are the mafia's boss.
        { action-enlist }: on day 0, pick allies by role.
        At night, one of:
        { action-kill-mafia }.
        { action-recruit }: one more ally, by night { $last_recruiting_night }.
        Once, as an extra, { action-inspire }: no block or heal stops a player's kill.
    .about =
        The founder of the mafia. Status: minus.

        { remark-actions }
        { remark-uranium-recruit }
        { remark-uranium-kill }
        { remark-uranium-inspire }
        { remark-uranium-enlist }

        { remark-traits }
        { remark-uranium-founder }
        { remark-uranium-one_recruit }
        { remark-uranium-free_spirit }

        { legend }
        { legend.plus }
        { legend.kill }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-uranium-recruit = • <b>Recruit</b> (+) a player to the mafia: on nights 1 to { $last_recruiting_night }, until it has worked.
remark-uranium-kill = • <b>Kill</b> (†) a player: this is the mafia's kill.
remark-uranium-inspire = • <b>Inspire</b> (+ ①) another player: if they kill tonight, they are freed of blocks and redirects and ignore heals, but cannot be healed either.
remark-uranium-enlist = • <b>Enlist</b> (day 0): pick your first recruits by role, among Nezhka or Emilia, Parker, Salvia, Enzo, Gaff and Trium.
remark-uranium-founder = • Day 0's recruits join at its close, by lot if you pick none. Saf takes them for unrecruited.
remark-uranium-one_recruit = • Recruit works once only, even when you are hasted.
remark-uranium-free_spirit = • Inspire is an extra, and may be on yourself.

role-elusive = Elusive
    .icon = 🕯
    .card =
        You are the cult's prophet.
        { action-recruit }: each night, try to win a player over. Some roles never join.
        You cannot die on night 1, and count as two against the town.
    .about =
        The founder of the cult. Status: minus.

        { remark-actions }
        { remark-elusive-recruit }
        { remark-elusive-search }

        { remark-traits }
        { remark-elusive-preacher }
        { remark-elusive-first_night }
        { remark-elusive-first_day }
        { remark-elusive-counts_twice }

        { legend }
        { legend.plus }
        { legend.info }
        { legend.status }
        { legend.traits }
remark-elusive-recruit = • <b>Recruit</b> (+) a player to the cult.
remark-elusive-search = • <b>Search</b> (i): whether a player is a leader. If it is Saf, you learn that and kill him.
remark-elusive-preacher = • You have Recruit in place of Search.
remark-elusive-first_night = • You cannot die on night 1.
remark-elusive-first_day = • As the only cultist you cannot be hanged on day 1. If that saves you, nothing blocks or redirects you on night 2.
remark-elusive-counts_twice = • In the final count against the town you are two.

role-parker = Parker
    .icon = ⏰
    .card =
        You choose by day what happens that night. One of:
        { action-block }: a player's actions fail.
        { action-haste }: a player gets a second action.
        { action-ban }: once, switch off the special perks and limits of roles for a night and a day.
    .about =
        Starts in the town. Status: minus. Can be recruited by the mafia or the cult. If both try at once, the mafia succeeds.

        { remark-actions }
        { remark-parker-block }
        { remark-parker-haste }
        { remark-parker-ban }

        { remark-traits }
        { remark-parker-by_day }
        { remark-parker-catches_up }
        { remark-parker-takes_turns }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-parker-block = • <b>Block</b> (−): a player's actions fail.
remark-parker-haste = • <b>Haste</b> (+): another player may take two actions, and is told.
remark-parker-ban = • <b>Ban</b> (− ①): the traits of all the living are off for a night and a day. It is announced at dusk.
remark-parker-by_day = • You order by day, for the coming night. In the mafia you may kill at night if you ordered nothing but the ban, or are the last mafioso.
remark-parker-catches_up = • After a day and a night with no action, you may take two different ones.
remark-parker-takes_turns = • You name nobody a second time until you have named every other living player.

role-salvia = Salvia
    .icon = 💊
    .card =
        You are the healer. Each night, one of:
        { action-heal }: a player survives the night. It may be you, but not the same one twice running.
        { action-retreat }: twice a game, heal yourself and your team or the town's leaders, then miss a night.
    .about =
        Starts neutral. Status: plus. Can be recruited by the mafia, the town or the cult. If several try at once, the first of these succeeds.

        { remark-actions }
        { remark-salvia-heal }
        { remark-salvia-retreat }

        { remark-traits }
        { remark-salvia-self_care }
        { remark-salvia-group_heal }
        { remark-salvia-trusts_saf }
        { remark-salvia-repents }

        { legend }
        { legend.plus }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-salvia-heal = • <b>Heal</b> (+): another player survives tonight's kills. Not the same one twice running.
remark-salvia-retreat = • <b>Retreat</b> (+, two uses): you heal yourself, and cannot act on the next night.
remark-salvia-self_care = • You may use Heal on yourself.
remark-salvia-group_heal = • Retreat also heals your mafia or cult; if you are in neither, Saf, RedDi and Annoushka.
remark-salvia-trusts_saf = • If Saf visits you while you are neutral, you join the town.
remark-salvia-repents = • If you die at night as a recruit, you count as town, and stay in your room.

role-enzo = Enzo
    .icon = 🧰
    .card =
        Each night you use one of five tools. They return when all are spent.
        { action-heal }, { action-block } or { action-kill } a player, { action-watch } who visits one, or { action-stay }.
        ⚠️ <b>Skip a night, and you leave the game.</b>
    .about =
        Starts in the town. Status: plus. Can be recruited by the mafia or the cult. If both try at once, the mafia succeeds.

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

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.info }
        { legend.kill }
        { legend.home }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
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
    .card =
        You snoop. Each night, one of:
        { action-knock }: is a player out or at home?
        { action-pulse }: do they live to the morning?
        { action-ask }: once, is theirs a major role?
        You see who visits you, and survive one death. Checks on you lie: as town you look like mafia.
    .about =
        Starts in the town. Status: plus. Can be recruited by the cult; by the mafia only under the ban.

        { remark-actions }
        { remark-fox-knock }
        { remark-fox-ask }
        { remark-fox-pulse }

        { remark-traits }
        { remark-fox-protection }
        { remark-fox-false_trail }
        { remark-fox-intuition }
        { remark-fox-no_mafia }

        { legend }
        { legend.info }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-fox-knock = • <b>Knock</b> (i): whether a player is out visiting or at home.
remark-fox-ask = • <b>Ask</b> (i ①): “coloured” for Saf, RedDi, Annoushka, Ace, Uranium and Elusive; otherwise “grey”.
remark-fox-pulse = • <b>Pulse</b> (i): whether a player is alive after the night. Only Nezhka's Attract on you can drown this answer.
remark-fox-protection = • You survive one night's kills or one hanging, and are told.
remark-fox-false_trail = • Other players' checks on you lie. Your status and the answer to Saf's Talk are reversed. Your side shows as mafia if you are town, and as town if you are mafia or cult. To Ward, info and minus swap places, a kill shows as a plus, and a plus as a minus. Follow shows whom Enzo visited, and Watch shows Enzo as your only guest.
remark-fox-intuition = • Each morning you learn who visited you.
remark-fox-no_mafia = • The mafia cannot recruit you.

role-gaff = Gaff
    .icon = 📣
    .card =
        You rig the vote. Each night, one of:
        { action-boost }: a player gets an extra vote tomorrow.
        { action-pardon }: once, a player cannot be hanged tomorrow.
        Or skip the night, and by day { action-sway }: cast another player's vote for them.
    .about =
        Starts in the town. Status: plus. Can be recruited by the mafia.

        { remark-actions }
        { remark-gaff-boost }
        { remark-gaff-pardon }
        { remark-gaff-sway }

        { remark-traits }
        { remark-gaff-spares_fox }
        { remark-gaff-sways_early }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-gaff-boost = • <b>Boost</b> (+): another player's vote weighs 1 more tomorrow. They are told.
remark-gaff-pardon = • <b>Pardon</b> (+ ①): a player cannot be hanged tomorrow.
remark-gaff-sway = • <b>Sway</b> (−, by day, after a night with no action): you set and lock another player's vote. It is announced without your name. Not the same voter two days running.
remark-gaff-spares_fox = • Your vote, and a boosted one, weigh nothing against Fox.
remark-gaff-sways_early = • Sway closes when a twelfth of the day is left.

role-madlena = Madlena
    .icon = 👣
    .card =
        You tail people. Each night, one of:
        { action-follow }: see whom a player visits.
        { action-restore }: give a player back their spent one-shots.
        While Enzo is in the game, you also learn whom he visits. Heals do not work on you.
    .about =
        Starts in the town. Status: plus. Can be recruited by the cult.

        { remark-actions }
        { remark-madlena-follow }
        { remark-madlena-shadow }
        { remark-madlena-restore }

        { remark-traits }
        { remark-madlena-reads_enzo }
        { remark-madlena-incurable }
        { remark-madlena-not_salvia }

        { legend }
        { legend.plus }
        { legend.info }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-madlena-follow = • <b>Follow</b> (i): whom a player visited.
remark-madlena-shadow = • <b>Shadow</b> (i, by itself every night): whom Enzo visited. It can be blocked, but no check sees it.
remark-madlena-restore = • <b>Restore</b> (+): a player's spent one-shots return. Not the same one twice running.
remark-madlena-reads_enzo = • With Shadow's answer you learn the types of Enzo's actions.
remark-madlena-incurable = • Heals on you do nothing, though the healer hears “success”.
remark-madlena-not_salvia = • Restore fails on Salvia.

role-emilia = Emilia
    .icon = 🔀
    .card =
        You muddle other people's plans.
        { action-redirect }: each night, send a player's actions to a target of your choice. Neither may be the same twice running.
        If you are hanged, you get one last redirect.
    .about =
        Starts in the town. Status: minus. Can be recruited by the mafia or the cult. If both try at once, the mafia succeeds.

        { remark-actions }
        { remark-emilia-redirect }

        { remark-traits }
        { remark-emilia-martyr }
        { remark-emilia-last_redirect }
        { remark-emilia-quarrel }
        { remark-emilia-apart }

        { legend }
        { legend.minus }
        { legend.status }
        { legend.traits }
        { legend.uproar }
remark-emilia-redirect = • <b>Redirect</b> (−): another player's actions go to a target of your choice, who may be you. Neither the same player nor the same target twice running.
remark-emilia-martyr = • If you are hanged, everyone learns that it was you.
remark-emilia-last_redirect = • If you are hanged, on the next night you may redirect someone who did not vote against you. Nothing blocks that.
remark-emilia-quarrel = • If you name Nezhka first in an action, you recognise her, block her, and may never name her first again. If she aims at you too, or has before, an uproar blocks everyone.
remark-emilia-apart = • You cannot be recruited to a side where Nezhka is alive.

role-nezhka = Nezhka
    .icon = 🌸
    .card =
        You turn heads. Each night, one of:
        { action-attract }: a player hears “Nezhka” in place of their result. So do that player's visitors, and yours.
        { action-hide }: once, be safe from recruiters.
        Skip, and you attract someone at random.
    .about =
        Starts in the town. Status: plus. Can be recruited by the cult or the mafia. If both try at once, the cult succeeds.

        { remark-actions }
        { remark-nezhka-attract }
        { remark-nezhka-hide }

        { remark-traits }
        { remark-nezhka-dazzling }
        { remark-nezhka-restless }
        { remark-nezhka-quarrel }
        { remark-nezhka-apart }

        { legend }
        { legend.minus }
        { legend.home }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
        { legend.uproar }
remark-nezhka-attract = • <b>Attract</b> (−): every reply to another player tonight is just “Nezhka”.
remark-nezhka-hide = • <b>Hide</b> (⌂ ①): you cannot be recruited tonight.
remark-nezhka-dazzling = • Whoever visits you, or a player you named tonight, hears only “Nezhka”. Their action still works.
remark-nezhka-restless = • With no action, you attract a random player.
remark-nezhka-quarrel = • If you name Emilia in an action, you recognise her, block her, and may never name her again. If she aims at you too, or has before, an uproar blocks everyone.
remark-nezhka-apart = • You cannot be recruited to a side where Emilia is alive.

role-trium = Trium
    .icon = 🔎
    .card =
        You check the notes that players put in the morning paper. Each night, one of:
        { action-verify }: learn whether a note is true.
        { action-print }: let everyone read the answer.
        You may write four notes yourself, one a night.
    .about =
        Starts in the town. Status: plus. Can be recruited by the mafia or the cult. If both try at once, the mafia succeeds.

        { remark-actions }
        { remark-trium-verify }
        { remark-trium-print }

        { remark-traits }
        { remark-trium-four_notes }
        { remark-trium-trusts_emilia }
        { remark-trium-early_recruit }

        { legend }
        { legend.info }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-trium-verify = • <b>Verify</b> (i): whether a note in the paper is true, its signature aside. You visit nobody. A note about tonight or later is false.
remark-trium-print = • <b>Print</b> (i): the same, but the answer goes into the paper.
remark-trium-four_notes = • You have four notes, one a night, ban or not.
remark-trium-trusts_emilia = • A note that Emilia wrote always seems true.
remark-trium-early_recruit = • You can be recruited only until night 2 is over.

role-friend = Friend
    .icon = 🤝
    .card =
        You find out what roles can do. At night:
        { action-probe }: does a player have an action of some type?
        { action-recharge }, an extra: next night you are healed, but block the town's leaders and the cult's founder.
        If your probes keep going unanswered, you turn neutral.
    .about =
        Starts in the town. Status: plus. Can be recruited by the mafia or the cult, and can turn neutral. If both try at once, the mafia succeeds.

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

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.info }
        { legend.once }
        { legend.extra }
        { legend.status }
        { legend.traits }
remark-friend-lockdown = • <b>Lockdown</b> (− ①, spent at the start): blocks Saf, RedDi, Annoushka and Elusive, and heals you. Once restored, it is ordered by itself at the first chance.
remark-friend-probe = • <b>Probe</b> (i): whether a player has a night action of a given type.
remark-friend-recharge = • <b>Recharge</b> (+, extra): restores Lockdown.
remark-friend-rebuffs_gaff = • If Gaff boosts you, she is blocked.
remark-friend-sees_fox = • Fox does not fool you.
remark-friend-no_kill_probe = • You cannot probe for a kill.
remark-friend-loses_heart = • If in the town your Probe goes unanswered two nights running, or three in all, you turn neutral for good, with status minus.
remark-friend-late_recruit = • You cannot be recruited before night 3.
remark-friend-loyal = • In the mafia or the cult you cannot use Lockdown.

## Forms

action-vote = 🗳 Vote
    .target = { action-vote }: whoever gets the most is hanged. Against whom?
action-kill = 🔪 Kill
    .target = { action-kill }: a player dies, unless something saves them. Who?
action-kill-mafia = 🔪 Mafia's kill
    .target = { action-kill-mafia }: one for the whole team; the latest order counts. Who?
action-talk = 💬 Talk
    .target = { action-talk }: learn whether a player recruits or was recruited. Who?
action-mark = 📍 Mark
    .target = { action-mark }: leave a player out of the final count of town against cult. Who?
action-check = 🔍 Check
    .target = { action-check }: learn a player's status or, the second time, their side. Whose?
action-guard = 🛡 Guard
    .target = { action-guard }: keep blocks and other minus actions, but not kills, off a player. Who?
action-ward = 🧿 Ward
    .target = { action-ward }: keep heals, recruiters and other plus actions off a player, and see their action types. Who?
action-shield = 🔰 Shield
action-puppet = 🎭 Puppet
    .player = { action-puppet }: you choose a player's action tonight. Whose?
    .action = What does your puppet do?
    .target = Whom does your puppet name?
action-blast = 💥 Blast
action-alibi = 📜 Alibi
action-enlist = 📋 Enlist
    .role = { action-enlist }: whoever has the role joins the mafia this evening. Which role do you add?
action-recruit = 🪝 Recruit
    .target = { action-recruit }: try to win a player over to your side. Who?
action-inspire = 🔥 Inspire
    .target = { action-inspire }: no block, redirect or heal stops this player's kill tonight, but nobody can heal them. Who?
action-search = 🔦 Search
    .target = { action-search }: learn whether a player leads the town. If it is Saf, you attack him. Who?
action-block = ⛔ Block
    .target = { action-block }: a player's night actions fail. Whose?
action-haste = ⚡ Haste
    .target = { action-haste }: a player gets a second action tonight. Who?
action-ban = 🚫 Ban
action-heal = 💉 Heal
    .target = { action-heal }: a player survives tonight's kills. Who?
action-retreat = 🏕 Retreat
action-watch = 👁 Watch
    .target = { action-watch }: see who visits a player tonight. Which player?
action-stay = 🏠 Stay home
action-leave = 🚪 Leave the game
action-knock = ✊ Knock
    .target = { action-knock }: learn whether a player visits anyone tonight. Who?
action-ask = 🎨 Ask
    .target = { action-ask }: learn whether a player has one of the six major roles. Who?
action-pulse = 💓 Pulse
    .target = { action-pulse }: learn whether a player lives to the morning. Who?
action-boost = ➕ Boost
    .target = { action-boost }: a player's vote weighs 1 more tomorrow. Whose?
action-pardon = 🕊 Pardon
    .target = { action-pardon }: a player cannot be hanged tomorrow. Who?
action-sway = 🧲 Sway
    .voter = { action-sway }: you cast a player's vote. It is final, and announced at once. Whose?
    .target = Against whom?
action-follow = 👣 Follow
    .target = { action-follow }: see whom a player visits tonight. Which player?
action-shadow = 👤 Shadow
action-restore = ♻️ Restore
    .target = { action-restore }: a player's spent one-shots return. Whose?
action-redirect = 🔀 Redirect
    .target = { action-redirect }: send a player's actions to another target. Whose?
action-attract = 🌸 Attract
    .target = { action-attract }: a player hears “Nezhka” in place of their result. Who?
action-hide = 🙈 Hide
action-verify = 🔎 Verify
    .number = { action-verify }: you learn whether a note in the paper is true. Which one?
action-print = 🖨 Print
    .number = { action-print }: the paper tells everyone whether a note is true. Which one?
action-lockdown = 🔒 Lockdown
action-probe = 🧪 Probe
    .type = { param-type }
    .target = { action-probe }: learn whether a player has a night action of some type. Who?
action-recharge = 🔋 Recharge
action-note = 📝 Note
    .night = { action-note }: a claim for the morning paper, true or not. Which night is it about?
    .role = Which role acted?
    .action = What was the action?
    .target = On whom?
    .answer = What was the reply? “none” leaves it unsaid.
    .signature = Whose name goes under it? Any will do. Readers take the signer for that role.
    .night_label = Night
    .role_label = Role
    .action_label = Action
    .target_label = Target
    .answer_label = Reply
    .signature_label = Signed
param-destination = To whom do the actions go?
param-type = Which type? Plus helps, minus hinders, info asks, and “stay at home” goes unseen.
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
    .v3 = 💀 The morning paper has a black border: { $player } is dead.
    .v4 = 💀 The lamp is still burning, but { $player } did not live to see the dawn.
fact-out-day = 💀 { $player } leaves the game.
    .v2 = 💀 { $player } does not see the sunset.
    .v3 = 💀 By evening there is one more empty chair: { $player } is out.
fact-out-removed = 🚪 { $player } has been taken out of the game.
fact-quiet-night = 🕊 The night has claimed nobody.
    .v2 = 🕊 Every door opens this morning: nobody died.
    .v3 = 🕊 Plenty of footsteps in the night, but everyone is alive.
fact-quiet-day = 🕊 The day has claimed nobody.
    .v2 = 🕊 Much shouting, and everyone goes home alive.
    .v3 = 🕊 The square empties. Nobody leaves the game today.
fact-ban = 🚫 <b>Parker's ban!</b> Traits, the special perks and limits of roles, are off tonight and tomorrow.
fact-duel = ⚔️ <b>A duel!</b> Only Sergey Ace and one mafioso remain. They have two nights to settle it.
fact-swayed = 🧲 The vote of { $voter } is set against { $target }, and cannot be changed.
    .v2 = 🧲 Someone has voted on behalf of { $voter }: against { $target }. That vote cannot be changed.
    .v3 = 🧲 { $voter } is made to vote against { $target }, and cannot take it back.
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
fact-redirected = 🔀 You were redirected: someone else chose your target, so your reply may be about another player.
fact-hasted = ⚡ You are hasted: tonight you may take two actions.
fact-boosted = ➕ Your vote weighs 1 more today.
fact-restored = ♻️ Your spent one-shots are back: you can use them again.
fact-puppeted = 🎭 Someone else chose your action tonight.
fact-protection_lost = 💔 You would have died, but your role's protection saved you. It works only once.
fact-balance = ⚖️ Among the living, { $balance }.
fact-marked = 📍 Saf has marked { $player }, who is left out of the final count of town against cult.
fact-role = 👁 { $player } is { $role }.
fact-ace_left = ♠️ Sergey Ace has left the game. From now on you can be blocked, and Parker's ban applies to you.
fact-healed = 💉 You were healed tonight.
fact-guests = 🦊 Who came to you in the night: { $guests }.
fact-enzo_type = 👤 Enzo's action types: { $type }. <i>Plus is his heal, minus his block, info his watch, kill his kill or leaving; “none” means nothing to be seen.</i>

remark-seated = At the table: { $roles }.
remark-ban = 🚫 Parker's ban: the special perks and limits of roles are off until the day's close.
remark-duel = ⚔️ The duel: no votes. If both outlive night { $night }, they share the win.
remark-banned = 🚫 Under the ban your role's traits are off. See /role.
remark-hasted = ⚡ You are hasted tonight.
remark-room = { $count ->
        [0] Your choice is made: a new action would replace an earlier one.
        [one] You may take one action.
       *[other] You may take { $count } actions.
    }
remark-beside = Extra, on top of your action: { $action }.
remark-one_shots = { $action_count ->
        [0] ① You have no one-shot left.
       *[other] ① One-shots left: { $action }.
    }
remark-notes_left = 📝 Notes for the morning paper: { $count }. A used one doesn't come back.
remark-unprotected = 💔 Your one escape from death is used up.
remark-last_move = 👻 You are out, but have one last action tonight.
remark-idle-enzo = ⚠️ <b>With no action tonight, you leave the game tomorrow.</b>
remark-kill_at_risk = ⚠️ If a teammate's kill replaces yours, you have no action, and leave the game tomorrow.
remark-idle-nezhka = ⚠️ With no action tonight, you attract a random player.
remark-blast_ready = 💥 Blast is armed today: it kills you and the player you vote against. It fires by itself if you are hanged.
remark-for_tonight = ⏰ What you order today happens tonight.
remark-day_order = ⏰ Ordered for tonight: { $action } { $target }
remark-resting = 🏕 After your retreat you cannot act tonight.
remark-lockdown_due = 🔒 Lockdown is your action tonight, sent by itself: it blocks Saf, RedDi, Annoushka and Elusive, and heals you.

## What an action with no question does, and the rest of the panel

remark-hint-shield = { action-shield }, on top of your kill: stops tonight's kills and hindrances, and tomorrow's hanging.
remark-hint-alibi = { action-alibi }: you cannot be hanged today.
remark-hint-ban = { action-ban }: switches off the special perks and limits of roles for a night and a day.
remark-hint-retreat = { action-retreat }: you are healed tonight, and miss the next night.
remark-hint-stay = { action-stay }: do nothing, and stay in the game.
remark-hint-leave = { action-leave }: you are out tomorrow evening.
remark-hint-hide = { action-hide }: nobody can recruit you tonight.
remark-hint-recharge = { action-recharge }, on top of your action: readies Lockdown, which then blocks Saf, RedDi, Annoushka and Elusive for a night, and heals you.
remark-uses_left = { $action }: { $count ->
        [0] no uses
        [one] one use
       *[other] { $count } uses
    } left.
remark-traits_kept = <b>Still in force</b>
remark-ace-unbound = That frees { action-puppet }, to choose the action of a player whose role you know, and { action-alibi }, against hanging.
remark-elusive-unbound = In place of Recruit you have { action-search }: is a player a leader of the town? If it is Saf, you attack him.
remark-true_notes = A “📝 Night” button fills one in with your real result.
remark-true_note = 📝 Night { $night }: { $action }
remark-true_note-named = 📝 Night { $night }: { $action } → { $target }

## What a reply means. Each is read by its sender and under a note in the paper, so none says “you”.

fact-reply-explained =
    { fact-reply }
    <i>{ $meaning }</i>
fact-reply-named-explained =
    { fact-reply-named }
    <i>{ $meaning }</i>
fact-note-explained =
    { fact-note }
    <i>It may be a lie, but here is what it means. { $meaning }</i>
meaning-unsaid = The action was ordered; its reply is left unsaid.
meaning-failed = The action did not work: it was blocked, turned away or could not work on that target. The rules do not say which.
meaning-nezhka = The role Nezhka drowned out the real reply. The action may have worked all the same.
meaning-kill = The attack was made. A heal or a protection may still have saved the target: the morning news shows who died.
meaning-talk-yes = Uranium, Elusive, or someone they recruited at night. With Fox the answer is reversed.
meaning-talk-no = Neither a recruiter nor their night recruit, but maybe Ace or a mafioso since day 0. With Fox the answer is reversed.
meaning-mark = The player is left out of the final count of town against cult, until another is marked.
meaning-check-plus = Most of the town is plus, but so are many cult recruits. Fox shows the opposite. A second check tells the side.
meaning-check-minus = The mafia, Ace and Elusive are minus, but so are Parker, Emilia, and at times Annoushka or Friend. Fox shows the opposite. A second check tells the side.
meaning-check = That is the player's side. But Fox shows as mafia if she is town, and otherwise as town.
meaning-guard = The guard was set against minus actions, such as blocks. It does not tell whether any came.
meaning-ward = The types of the player's actions: plus helps or recruits, minus hinders or kills, info asks. Fox's types are false.
meaning-ward-none = The player ordered nothing that can be seen: no action, or only one done at home.
meaning-shield = The shield went up: it holds against that night's kills and the next day's hanging.
meaning-puppet = The player was given the chosen action. How it went is not told.
meaning-recruit = The player has joined the recruiter's side.
meaning-inspire = It was carried out, and mattered only if the player ordered a kill.
meaning-search-saf = That is Saf, and the search also attacked him. He may have been saved.
meaning-search-leader = A leader of the town: RedDi or Annoushka.
meaning-search-no = Not a leader of the town: neither Saf, RedDi nor Annoushka.
meaning-block = The block arrived. The player may have had no action, or one that cannot be blocked.
meaning-haste = The player was allowed two actions, and may not have taken both.
meaning-ban = The special perks and limits of roles were switched off for that night and the next day.
meaning-heal = The heal was given. That does not tell whether anyone attacked, or whether it helped.
meaning-retreat = Salvia healed herself, and misses the next night. That does not tell whether anyone attacked.
meaning-watch = That is who came to the player in the night. At Fox's, only Enzo is ever seen.
meaning-watch-nobody = No other player's action was seen coming to this one.
meaning-stay = A night at home, which keeps Enzo in the game.
meaning-leave = Enzo leaves the game at the end of the next day.
meaning-knock-out = The player's action took them to someone else that night.
meaning-knock-home = The player visited nobody: no action, a blocked one, or one with no other player in it.
meaning-ask-coloured = A major role: Saf, RedDi or Annoushka of the town, or else Ace, Uranium or Elusive.
meaning-ask-grey = A minor role, on whatever side: not Saf, RedDi, Annoushka, Ace, Uranium or Elusive.
meaning-pulse-alive = The player was still in the game when the night ended.
meaning-pulse-dead = The player was out of the game when the night ended.
meaning-boost = One more vote for that player on the next day.
meaning-pardon = The player cannot be hanged on the next day.
meaning-follow = That is whom the player visited in the night. Following Fox shows Enzo's visits instead.
meaning-follow-nobody = The player visited nobody: no action, a blocked one, or one with no other player in it. Following Fox shows Enzo's visits instead.
meaning-shadow = That is whom Enzo visited. Madlena learns it every night without asking.
meaning-shadow-nobody = Enzo visited nobody. Madlena learns it every night without asking.
meaning-restore = Any one-shots that the player had spent are back. There may have been none.
meaning-redirect = The redirect arrived. The player may have had no action that it could move.
meaning-attract = Any reply to that player was replaced with “Nezhka”. Their actions were not stopped.
meaning-hide = Nobody could recruit Nezhka that night. That does not tell whether anyone tried.
meaning-verify-yes = The note is true, or else Emilia wrote it. Its signature is not checked.
meaning-verify-no = The note is false, or is about a night that had not yet ended.
meaning-print = The answer went into the paper, for everyone to read.
meaning-lockdown = Friend was healed, and a block was sent to Saf, RedDi, Annoushka and Elusive. Not all of them need have been stopped.
meaning-probe-yes = The player has a night action of that type, whether or not they used it.
meaning-probe-no = The player has no night action of that type.
meaning-recharge = Lockdown is ready, and is sent by itself on the first night that it can be.

## The night. These lines are drawn by lot, and tell nothing.

night-line = 🌙 A gate creaks. Either a visitor, or the wind with a good alibi.
    .v2 = 🖨 The print shop's window is lit. The paper never sleeps.
    .v3 = 🐈 A cat crosses the square, and is followed just in case.
    .v4 = 🕯 A candle goes out behind a curtain. The curtain stays ajar.
    .v5 = 🌫 Fog comes up from the river, and every coat looks the same.
    .v6 = 🕰 The town clock strikes. A suspicious number of people count along.
    .v7 = 🐕 A dog starts to bark, thinks it over, and stays neutral.
    .v8 = 🌧 Rain taps at the doors. Nobody asks who is there.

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

## Achievements

achievement-ace_of_spades = Ace of Spades
    .icon = ♠️
    .about = As Ace, be the last one alive.
achievement-duellist = Duellist
    .icon = 🤺
    .about = Come out of the final duel alive.
achievement-chain_reaction = Chain Reaction
    .icon = 💥
    .about = As Ace, take Uranium along in your blast.
achievement-prophet = Prophet
    .icon = 🕯
    .about = As Elusive, bring three players into the cult.
achievement-true_believer = True Believer
    .icon = 🙏
    .about = Win with the cult.
achievement-headhunter = Headhunter
    .icon = 🎯
    .about = As RedDi, kill Ace, Uranium or Elusive.
achievement-old_score = An Old Score
    .icon = 🛡
    .about = As Annoushka, vote against Ace on the day he hangs.
achievement-herbalist = Herbalist
    .icon = 🌿
    .about = Save two lives with Heal in one game.
achievement-sly_fox = Sly Fox
    .icon = 🦊
    .about = As Fox, survive a kill or a hanging, and live to the end.
achievement-gordian_knot = Gordian Knot
    .icon = ➰
    .about = Tie your action in a knot with another player's.
achievement-ricochet = Ricochet
    .icon = 🔀
    .about = As Emilia, turn a kill that was meant for you on someone else.
achievement-fact_checker = Fact-Checker
    .icon = 🔎
    .about = As Trium, find a note to be false.
achievement-no_exceptions = No Exceptions
    .icon = ⏰
    .about = As Parker, ban the traits on the night when Saf or Fox is killed.
achievement-handyman = Jack of All Trades
    .icon = 🧰
    .about = As Enzo, carry out all five one-shots in one game.
achievement-grey_eminence = Grey Eminence
    .icon = 📣
    .about = As Gaff, sway a vote against the player who then hangs.
