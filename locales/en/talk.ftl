command-say = Accuse, trust, ask, or name your role
button-say = 💬 Say something
say-what = <b>What will you tell the table?</b>
say-or-type = <i>You can also just write it: “I'm the doctor”, “I suspect 3”, “vote Bob”. A ✍ on your message means that it was understood.</i>
say-done = ✅ You said: { $words }
toast-said = The table has heard you.
toast-say-in-private = Choose your words in my private chat.
denied-said-enough = You have said a lot in this phase. Let the others get a word in.
denied-said-of-the-fallen = { $name } is out of the game. Name someone who is still in it.
denied-said-already = You have just said that.

say-claim = 🎭 I am…
    .identity = Who do you say you are? You may lie.
say-report = 🔎 I checked…
    .target = Whom did you check?
    .identity = What did the check of { $target } show?
say-suspect = 🤨 I suspect…
    .target = Whom do you suspect?
say-trust = 🤝 I trust…
    .target = Whom do you trust?
say-vote = 🗳 Vote for…
    .target = Whom should the table vote out?
say-ask = ❓ Who are you?
    .target = Whom do you ask?

talk-among-allies = 🤫 <i>Between allies</i>
talk-last-words = 🕯 <i>Last words.</i>
talk-person = 💬 { $player }: { $words }
talk-computer = { $player }: { $words }

## A person's statement, and anyone's in the chronicle.

voice-plain-claim = My role is { $what }.
voice-plain-innocent = I'm innocent.
voice-plain-side = My side is { $what }.
voice-plain-found = I checked { $target }: { $what }.
voice-plain-clean = I checked { $target }: innocent.
voice-plain-suspect = I suspect { $target }.
voice-plain-trust = I trust { $target }.
voice-plain-vote = Let's vote { $target } out.
voice-plain-ask = { $target }, who are you?

level-easy = 🤖 Easy
level-normal = 🤖 Normal
level-hard = 🤖 Hard
