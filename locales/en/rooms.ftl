command-allies = How to reach your allies
command-addroom = Give me a spare group as a room for allies
command-rooms = The rooms that you have given me

## The pool

pool-guide =
    🚪 <b>A room for allies</b>
    I can't create groups, but I can look after a spare one: let a faction in for a game, and clear it afterwards.

    Press the button below and create a new group with nobody else in it. Or make me an admin of an empty group and send /addroom there.
pool-own-games = Its owner and admins can read everything, so I won't use it for a game in which one of them plays.
pool-added = ✅ This room is ready. It will serve the groups where you are an admin.
pool-added-for-all = ✅ This room is ready. It will serve all my groups.
pool-already = ✅ I already have this room, and it is in order.
pool-not-ready = This group can't be a room yet:
pool-try-again = Then send /addroom in that group.
pool-title = 🚪 <b>Your rooms</b>
pool-empty = You haven't given me any rooms. Without one, allies talk through me in private.
pool-removed = Removed. I won't use it for new games.
button-create-room = Create a room
button-add-room = Add a room
button-remove-room = Remove { $number }. { $title }
button-more-rooms = More rooms

room-fault-gone = I can't reach this group. Add me to it as an admin.
room-fault-basic = It is a basic group. In its settings, set “Chat history for new members” to Visible, save, then set it back to Hidden: that makes it a supergroup.
room-fault-forum = Turn Topics off: with them, the history can't be hidden.
room-fault-public = Make the group private, and unlink any channel.
room-fault-history = Set “Chat history for new members” to Hidden.
room-fault-can_invite_users = Give me the admin right “Invite users via link”.
room-fault-can_restrict_members = Give me the admin right “Ban users”.
room-fault-can_delete_messages = Give me the admin right “Delete messages”.
room-ownerless = The owner has to be in the group, so that I know who it is.
room-strangers =
    { $count ->
        [one] Remove the one member who is not an admin, or is another bot.
       *[other] Remove the { $count } members who are not admins, or are other bots.
    }

denied-anonymous-giver = I need to know whose room this is. Turn off “Remain anonymous” and send /addroom again.
denied-room-hosts-game = A game is open in that group. A room has to be a spare group of its own. Create one, and send /addroom there.
denied-not-your-room = That room is not on your list. /rooms shows yours.
denied-rooms-in-private = Send me that in private.
denied-order-in-room = Typed orders don't count here. Use the buttons, or send it to me in private.
denied-in-room = This group is a room for allies, so commands don't work here. Open games in your main group, and send me the rest in private.

## In a room

room-new-title = Back room { $number }
room-taken = A game is using this room. Please don't add anyone or change its settings.
room-vacated = This room is free again.
room-intruder = ⚠️ { $name } got into your group without belonging there, and may have read a little. I remove such guests at once.
board-move = Your shared move: <b>{ $move }</b>. Pick here or in private.
board-no-move = There is no shared move now. Talk freely.
board-no-picks = Nobody has picked yet.
board-taken-back = You have no pick now.
board-finish-in-private = Finish this order in our private chat.
button-take-back-pick = Take back my pick

## In private

button-enter-room = 🚪 Enter the room · { $room }
button-write-to-allies = 💬 Write to allies · { $room }
door-group =
    <b>{ $room }</b>: you have a group of your own for this game. Ask to join, and I'll let you in. The link admits only you and your allies.
    Until then, write to me here: I pass messages on both ways.
door-relay = <b>{ $room }</b>: write to me here, and your allies will get it under your name. Lines that start with / or ! go to nobody.
door-alone = <b>{ $room }</b>: no other person is with you just now, so there is nobody to write to.
door-failed = ⚠️ Your group is no longer safe to use. Please don't write there.
relay-title = 💬 { $group }
relay-from = { $player } · { $room }
relay-attachment = (an attachment, which you can see only in the group)
relay-sent = Sent. /allies changes who gets your messages.

    To: { $to }
relay-choose = Who are your messages for?
relay-not-sent = I haven't sent that to anyone. Choose who it is for, then write it again.
relay-not-yet =
    💬 { $group }
    I pass nothing on until the game is under way.
relay-out =
    💬 { $group }
    You are out of the game, so I pass nothing on. Keep what you know until it ends: I will tell you when.
relay-no-room =
    💬 { $group }
    You have no allies' room in this game, so I pass nothing on. Say it in the group, when the table is talking.
denied-nobody-listens = I haven't sent that: no other person is there to read it. Play on by yourself: /role shows what you can do.
denied-relay-text-only = I can pass on only text. Please put it in words.
