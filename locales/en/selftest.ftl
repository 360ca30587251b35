command-selftest = Check that everything works in this group

selftest-intro =
    🔧 <b>Self-test</b>
    <blockquote expandable>I'll try everything that a game needs: a pin, a picture, a mute and more. It takes under a minute, and I'll tidy up afterwards.</blockquote>
selftest-ask-volunteer = I need a volunteer who is not an admin. I'll mute you for a second.
selftest-ask = Admins, tap the button to begin.
selftest-countdown = If nobody taps, I'll begin { $when }.
selftest-soon = in under a minute
selftest-volunteer = 🙋 Mute me
selftest-start = ▶️ Begin with no mute
selftest-running = 🔧 <b>Testing…</b> If you have just tapped, watch for one more button below.
selftest-only-you = 👀 Only you should see this message. Tap the button.
selftest-seen = I see it
selftest-interrupted = This self-test is over. /selftest starts a new one.
denied-selftest-game = A game or a lobby is open here. Send /selftest once it's over.
denied-selftest-running = A self-test is already under way. Its report will be here in a moment.
denied-selftest-volunteer = I can't mute an admin, or someone who is restricted already. Ask another member, or begin with no mute.

selftest-verdict = { $count ->
    [0] 🔧 <b>All that I tried works.</b> /newgame opens a game.
    [one] 🔧 <b>One thing needs fixing.</b> Then send /selftest again.
   *[other] 🔧 <b>{ $count } things need fixing.</b> Start at the top, then send /selftest again.
}
selftest-finding = { $sign } <b>{ $check }</b>. { $advice }
selftest-for-a-bug-report = For a bug report, copy this. It names no person or chat.

selftest-check-writing = Writing in the group
    .fix = Let me send messages there, and check that the topic is open.
selftest-check-rights = Admin rights
    .fix = Make me an admin who may pin messages, delete messages and ban users.
selftest-check-clock = My clock
    .fix = It differs from Telegram's, so countdowns and mutes will be off. Whoever runs me should set the computer's time to automatic.
selftest-check-markup = Formatting
    .fix = Telegram dropped some of it. Please report this.
selftest-check-countdown = Countdowns
    .fix = They need Bot API 9.5. If I run on a server of your own, update it.
selftest-check-buttons = Buttons
    .fix = No tap reached me. If someone did tap, whoever runs me should check that no second copy of me is running.
selftest-check-edits = Edits
    .fix = I could not edit my message. Unless someone deleted it, please report this.
selftest-check-pins = Pins
    .fix = Let me pin messages, so that the game's status stays at the top.
selftest-check-deleting = Deleting
    .fix = Let me delete messages, so that nights stay quiet.
    .gone = Not tried: I test it on your /selftest, which was already gone.
selftest-check-ephemeral = Messages for one member
    .fix = Make me an admin. Until then, or on a server older than Bot API 10.3, these come in private.
    .unseen = I sent one, but its button was not tapped. If you didn't see it, update the app. Cards and moves always come in private too.
    .nobody = Nobody tapped, so I had no one to send one to.
selftest-check-reactions = Reactions
    .fix = Allow all reactions in the group's settings. With one I show that computer players have understood a line.
selftest-check-upload = Pictures
    .fix = Let me send photos. Games work without them.
selftest-check-mute = Muting
    .fix = Let me ban users, so that I can keep the dead quiet. If the volunteer is still muted, it ends in two minutes.
    .odd = The mute did not behave as I expect. Check the volunteer's permissions, and please report this.
    .no-volunteer = Not tried: it needs a volunteer who is not an admin.
    .needless = Not needed: in a basic group, or one with topics, I delete instead.
selftest-check-room = A link to a faction's room
    .fix = Send me /rooms in private, and I'll say what the room lacks.
    .no-room = Not tried: this group has no rooms, so I relay allies' messages. /addroom, in private, adds one.
