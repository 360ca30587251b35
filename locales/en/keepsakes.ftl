keepsake-card = 🎭 Your card in { $group }. Open it when nobody is looking.

keepsake-button-chronicle = 📜 Chronicle
keepsake-button-file = 🗂 Game file
keepsake-button-backstage = 🔍 Behind the scenes
keepsake-caption-html = 📜 <b>The chronicle</b>: every role, move and vote. Open it in a browser.
keepsake-caption-yaml = 🗂 <b>The game file.</b> To replay the game and check the deal: <code>tgmafia referee FILE</code>
keepsake-backstage = 🔍 Behind the scenes in { $group }

keepsake-coming = It’s on its way to this chat.
keepsake-in-private = The group already has it, so I’ve sent you a copy in private.
keepsake-already-here = It’s already in this chat, below the result. For a copy of your own, start a private chat with me and tap again.
keepsake-gone = I no longer keep this game.
keepsake-members-only = This game is only for the members of its group.
keepsake-not-over = That stays secret until the game is over.
keepsake-no-trace = There is nothing behind the scenes here.
