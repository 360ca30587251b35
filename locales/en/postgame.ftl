card-caption = 🎭 Your card in { $group }. Open it when nobody is looking.

postgame-button-chronicle = 📜 Chronicle
postgame-button-file = 🗂 Game file
postgame-button-trace = 🔍 Behind the scenes
postgame-caption-html = 📜 <b>The chronicle</b>: every role, move and vote. Open it in a browser.
postgame-caption-yaml = 🗂 <b>The game file.</b> To replay the game from its seed with tgmafia: <code>python3 start.py referee FILE</code>
postgame-trace = 🔍 Behind the scenes in { $group }

postgame-coming = It’s on its way to this chat.
postgame-in-private = The group already has it, so I’ve sent you a copy in private.
postgame-already-here = It’s already in this chat, below the result. For a copy of your own, start a private chat with me and tap again.
postgame-gone = I no longer keep this game.
postgame-members-only = This game is only for the members of its group.
postgame-not-over = That stays secret until the game is over.
postgame-no-trace = There is nothing behind the scenes here.

story-decided = ⚡ <b>The deciding move</b> · { $phase }
story-fallen = It was the end of { $players }.
story-length = ⏱ The game took { $length }.
story-rounds = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
story-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
story-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
story-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
