## Why he suspects someone, whatever his temperament. $other is a third player.

voice-because-against-hunch = Call it a hunch.
    .v2 = I can't prove it yet.
    .v3 = It's only a feeling, so far.
    .v4 = No proof, just instinct.
    .v5 = We have to start somewhere.
    .v6 = Don't ask me why.
    .v7 = Something just feels off.
    .v8 = Prove me wrong.
    .v9 = It's a guess, but it's my best.
    .v10 = I just know.
voice-because-against-checked = My check leaves no doubt.
    .v2 = I've seen the result myself.
    .v3 = I checked, remember?
    .v4 = You all heard my result.
    .v5 = I don't need to guess: I checked.
    .v6 = A check beats any speech.
voice-because-against-reported = { $other } has checked, and I believe it.
    .v2 = You heard what { $other } found.
    .v3 = { $other }'s check settles it for me.
    .v4 = I'm going by what { $other } reported.
    .v5 = I see no reason to doubt { $other }'s check.
    .v6 = We have a check from { $other }. What more do we need?
    .v7 = { $other }'s result is the best lead we have.
    .v8 = { $other } checked. That's good enough for me.
    .v9 = I'm taking { $other }'s word for that check.
    .v10 = We can't ignore what { $other } found.
    .v11 = Unless { $other } is lying, there's no doubt.
voice-because-against-agrees = { $other } has it right.
    .v2 = I'm with { $other } on this.
    .v3 = { $other } said it first.
    .v4 = { $other } sees it too.
    .v5 = { $other } has a point.
    .v6 = I was thinking so before { $other } said it.
    .v7 = That makes two of us, { $other }.
    .v8 = I'll second { $other }.
    .v9 = { $other } is on to something.
    .v10 = Listen to { $other }.
    .v11 = For once I agree with { $other }.
    .v12 = { $other } and I can't both be wrong.
voice-because-against-elimination = Who else is left?
    .v2 = Count the roles: little else fits.
    .v3 = Everyone else looks cleaner.
    .v4 = I've crossed off the others.
    .v5 = It has to be someone, and the list is getting short.
    .v6 = Do the sums yourselves.
voice-because-against-defended = Who stood up for { $other }? Exactly.
    .v2 = Shielding { $other } was no accident.
    .v3 = We all saw who tried to save { $other }.
    .v4 = That vote to spare { $other } has aged badly.
    .v5 = Why so gentle with { $other }, I wonder?
    .v6 = Friends of { $other } are no friends of mine.
    .v7 = { $other } had exactly that kind of help.
voice-because-against-accused = Who went after poor { $other }?
    .v2 = That push against { $other } cost us one of our own.
    .v3 = { $other } was innocent, and look who led the charge.
    .v4 = I haven't forgotten that vote against { $other }.
    .v5 = We lost { $other } to that vote.
    .v6 = Somebody was very keen to be rid of { $other }.
    .v7 = Remember who voted against { $other }.
voice-because-against-grudge = Anyone who comes after me is up to something.
    .v2 = I know I'm innocent, so why pick on me?
    .v3 = Pointing at me was a mistake.
    .v4 = An honest player wouldn't have gone for me.
    .v5 = Nobody honest has a reason to want me gone.
    .v6 = I haven't forgotten who came after me.
voice-because-against-impostor = { $target } is claiming my role!
    .v2 = The card that { $target } claims is in my hand.
    .v3 = Nobody gets to borrow my role.
    .v4 = I know who really holds that card: I do.
    .v5 = That claim is stolen from me.
    .v6 = There can't be two of us.
    .v7 = Only an enemy would pose as me.
voice-because-against-contested = { $other } claims the same role, and they can't both be right.
    .v2 = It's one word against another, and I believe { $other }.
    .v3 = Two claims, one role. I'm with { $other }.
    .v4 = { $other } claimed that role too, and I know whom I believe.
voice-because-against-lied = That story turned out to be false.
    .v2 = We've already caught one lie.
    .v3 = Honest players don't need to make things up.
    .v4 = Those words don't match the facts.
    .v5 = I know a lie when I hear one.
    .v6 = That claim doesn't hold water.
voice-because-against-motive = { $other } pointed that way, and now { $other } is dead.
    .v2 = Who needed { $other } silenced?
    .v3 = Think about whom { $other } suspected.
    .v4 = { $other } was on that trail, and look what happened.
voice-because-against-quiet = Not a word all game.
    .v2 = Far too quiet for my taste.
    .v3 = Silence is a fine place to hide.
    .v4 = It's always the quiet ones.
    .v5 = We've heard nothing from that corner.
    .v6 = Why so silent?

## Why he trusts someone.

voice-because-for-checked = I've checked.
    .v2 = My own result says so.
    .v3 = I've seen it for myself.
voice-because-for-reported = { $other } has checked, and I believe it.
    .v2 = { $other } vouches for that, with a check.
    .v3 = You heard what { $other } found.
    .v4 = { $other }'s check is good enough for me.
    .v5 = We have { $other }'s word, and a check behind it.
voice-because-for-hunted = That vote against { $other } was no act.
    .v2 = Who helped us catch { $other }?
    .v3 = An enemy wouldn't have gone after { $other }.
voice-because-for-uncontested = Nobody else has claimed that role.
    .v2 = The claim stands unchallenged.
    .v3 = If that claim were false, someone would have said so.
    .v4 = No one has stepped up to deny it.
    .v5 = One claim, no rivals.

## To a person in his room, who has told him whom to pick.

voice-ally-agrees = { $target } it is.
    .v2 = Done: { $target }.
    .v3 = Good choice. I'm on { $target }.
    .v4 = As you say: { $target }.
    .v5 = { $target }? Consider it done.
voice-ally-cannot = I can't pick { $target } now. Name someone else.
    .v2 = Not { $target }: the rules won't let me. Who else?
voice-ally-idle = I have nothing to pick just now. Tell me when it's time.
    .v2 = Not now. Ask me again when we have a move.
voice-ally-puzzled = Just give me a name or a seat number, and I'll pick that player.
    .v2 = Whom do we pick? A name will do.

## His role, when it has no move, and when he has named it before.

voice-any-ordinary = My card says { $what }, nothing more.
    .v2 = { $what }. No powers, just a vote.
    .v3 = I'm nobody special: { $what }.
    .v4 = If you must know: { $what }. That's all.
    .v5 = Nothing exciting, I'm afraid: { $what }.
    .v6 = { $what }. I sleep at night.
    .v7 = It says { $what } here, and that's the whole story.
voice-any-again = I've told you already: { $what }.
    .v2 = As I said: { $what }.
    .v3 = Still { $what }.

## To a person who is on trial.

voice-any-invite = Well, { $other }? If you have something to tell us, now is the time.
    .v2 = The floor is yours, { $other }. Who are you?
    .v3 = Anything to say for yourself, { $other }?
    .v4 = Last chance, { $other }. Give us a reason to spare you.

## To someone who plays alone, and says hello or "it isn't me".

voice-any-greeting = Hello, { $other }. Whom do you suspect?
    .v2 = Good to see you alive, { $other }. Any suspects?
    .v3 = Hello yourself, { $other }. Now give us a name.
    .v4 = Welcome to the table, { $other }. Trust nobody.
    .v5 = So polite, { $other }. I hope that's all it is.
voice-any-denial = That's what everyone says, { $other }. Who is it, then?
    .v2 = If not you, { $other }, then who?
    .v3 = The guilty say the same, { $other }. Give us a name.
    .v4 = We're all angels here, { $other }. Whom would you vote for?
    .v5 = Maybe not, { $other }. Then help us look.
