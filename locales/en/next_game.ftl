command-next = Tell me when the next game opens

next-promised = 🔔 I'll write to you once, when the next game opens in your group.
next-which = Send /next in the group whose next game you are waiting for.
next-open-now = One is gathering players there right now.
next-unreachable = 🔔 I can't write to you first. Tap the button, then <b>Start</b>.
next-start = Tell me of the next game
next-cancel = Never mind
next-cancelled = 🔕 All right, I won't write.
next-notice = 🔔 A new game is open in { $group }: <b>{ $pack }</b>.

next-stay-on = 🔁 Call me to every game
next-standing =
    🔔 <b>I'll call you to games in { $group }.</b>
    Calls a day: at most { $cap }.
next-quiet = Quiet hours: { $start } to { $end } ({ $zone }).
next-never-quiet = No quiet hours: I call at any time.
next-ask-cap = How many calls a day will do?
next-ask-start = 🌙 When do your quiet hours <b>begin</b>? Go by the group's clock, which now shows { $time }.
next-ask-end = 🌅 Quiet from { $start }. When may I call you <b>again</b>?
next-button-cap = 🔢 Calls a day
next-button-quiet = 🌙 Quiet hours
next-button-no-quiet = No quiet hours
next-button-settings = ⚙️ When to call
next-button-stop = 🔕 Stop calling me
next-button-again = 🔔 Call me after all
next-stopped = 🔕 I won't call you to that group's games any more.
next-stopped-all = 🔕 I won't call you to any games. /next in a group turns the calls back on.
next-not-on = I no longer call you to that group's games. Send /next there to start again.

## What people may type after /next, with commas between.

next-words-on = on, always, all, every
next-words-off = off, stop, no, never, cancel
