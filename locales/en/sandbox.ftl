## The cast. The first person owns the group.

sandbox-people = Alice, Ben, Clara, Daniel, Emma, Felix, Grace, Henry, Iris, Jack, Kate, Leo, Mia, Noah, Olivia, Paul, Quinn, Rosa, Sam, Tess, Umar, Vera, Will, Xena, Yusuf, Zoe, Arthur, Bella, Conor, Dora
sandbox-group = Friday Mafia

## The frame

sandbox-title = Mafia sandbox
sandbox-skip = Skip to the deadline
sandbox-skipped = The clock has moved on
sandbox-new-game = New game
sandbox-language = Language
sandbox-theme = Light or dark
sandbox-chats = Chats
sandbox-playing-as = Playing as
sandbox-add-person = Add a person
sandbox-owner = group owner
sandbox-offline = The sandbox has stopped. Reconnecting…
sandbox-failed = That didn’t work
sandbox-close = Close
sandbox-ok = OK

## The welcome screen

sandbox-welcome = The town is falling asleep
sandbox-welcome-lead = This is the real bot in a make-believe Telegram. Pick a game, and computer players will take the other seats.
sandbox-seats =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
sandbox-play = Play
sandbox-by-hand = I’ll set it up myself
sandbox-by-hand-hint = Send /newgame in the group, then switch between people to seat them.
sandbox-dealing = Setting the table…
sandbox-no-lobby = No new table this time. See what the bot says in the group.

## A chat

sandbox-bot = bot
sandbox-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
sandbox-empty-group = It’s quiet here. Send /newgame to gather a table.
sandbox-empty-private = Only you and the bot see this chat. Your role and your night moves will come here.
sandbox-start = Start
sandbox-pinned = Pinned message
sandbox-edited = edited
sandbox-only-you = only visible to you
sandbox-spoiler = Hidden text
sandbox-photo = Photo
sandbox-hidden-photo = Tap to see
sandbox-latest = Go to the latest message
sandbox-message = Message
sandbox-send = Send
sandbox-attach = Send a file
sandbox-commands = Commands
sandbox-reply = Reply
sandbox-cancel-reply = Cancel the reply
sandbox-silence-restricted = You can’t write here for now
sandbox-silence-closed = Only admins can write here for now
sandbox-silence-blocked = You have blocked the bot
sandbox-no-answer = The bot didn’t answer
sandbox-link-outside = This link leads outside the sandbox
sandbox-link-dead = This link doesn’t work any more
sandbox-join-requested = You have asked to join
sandbox-new-group = Name the new group
sandbox-new-group-title = Back room
sandbox-create = Create
sandbox-cancel = Cancel

## Service messages

sandbox-joined = { $name } joined the group
sandbox-left = { $name } is no longer in the group
sandbox-pinned-by = { $name } pinned a message
sandbox-renamed = The group is now called “{ $title }”
sandbox-shared = You shared a group with the bot
