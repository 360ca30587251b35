command-schedule = Plan a game for a set time

# Patterns of Unicode's CLDR: EEEE is the weekday, d the day and MMMM the month.
schedule-date-pattern = EEEE d MMMM
schedule-short-date-pattern = EEE d MMM
schedule-when = { $day }, { $time } { $zone }
schedule-today = Today
schedule-tomorrow = Tomorrow

schedule-list = 🗓 <b>Planned games.</b> Tap one to say that you'll come.
schedule-none = 🗓 <b>No game is planned yet.</b>
schedule-how =
    To plan one, use the button or just say when:
    <code>/schedule 21:00</code>
    <code>/schedule every Friday 9pm</code>
schedule-admins-plan = In this group, games are planned by admins.
schedule-ask-day = 🗓 Which day is the game?
schedule-ask-time = 🗓 <b>{ $day }</b>. At what time? The clock now shows { $now } { $zone }.
schedule-ask-weekly = 🗓 { $when }. Just this once, or every week?
schedule-ask-rules = 🎭 Which rules? The host can still change them in the lobby.
schedule-ask-cancel = Call off the game of { $when }? I'll tell those who meant to come.
schedule-ask-cancel-weekly = Call off the game of { $when }, <b>and all the weeks after it</b>? I'll tell those who meant to come.
schedule-which = 🗓 That can be read in more than one way. Which do you mean?
schedule-unclear = 🗓 That can be read in more than one way. Please send it again with a month's name and a 24-hour time. It could be:
schedule-planned = ✅ Planned: { $when }.
schedule-menu = It is set for { $when }. What shall I change?
schedule-after-skip = ⏭ { $name } skips one week.
schedule-after-cancel = 🗑 { $name } takes the game off the schedule.

schedule-card =
    🗓 <b>A game is planned</b>
    Rules: { $rules }
schedule-card-weekly =
    🔁 <b>The weekly game</b>
    Rules: { $rules }
schedule-opens = ⏳ The lobby opens { $when }
schedule-guests = <b>Coming: { $count }.</b> { $names }
schedule-no-guests = Tap <b>I'll come</b>, and I'll remind you before it starts.
schedule-zone-hint = <i>Not your clock? An admin can set it, and the game follows:</i> <code>/settings timezone Berlin</code>
schedule-coming = See you on { $when }! I'll remind you.
schedule-coming-unreachable = See you on { $when }! I can't write to you first, so I'll remind you in the group.
schedule-not-coming = All right, I won't expect you this time.
schedule-shown = Its card is now at the end of the group's chat.

schedule-reminder = ⏰ You meant to play in { $group }, and it is nearly time.
schedule-reminder-here = ⏰ It is nearly time for the planned game: { $when }.
schedule-lobby = 🎭 It's time! The planned game in { $group } is gathering. Take your seat.
schedule-in-group = <b>{ $group }</b>
schedule-news-opened = 🗓 The lobby for { $when } has opened.
schedule-news-waits = ⏳ It is time for the game of { $when }, but there is no free table. I'll open it as soon as there is, and wait an hour at most.
schedule-news-missed = 🗓 Sorry, I was away, and missed the game of { $when }. To play now, send /newgame.
schedule-news-blocked = 🗓 The game of { $when } is off: no table came free within an hour.
schedule-news-cancelled = 🗓 The game of { $when } is called off.
schedule-news-moved = 🗓 The game that you meant to come to has moved to { $when }.

schedule-button-new = ➕ Plan a game
schedule-button-come = ✋ I'll come
schedule-button-away = I can't
schedule-button-change = ⚙️ Change
schedule-button-once = Just once
schedule-button-weekly = 🔁 Every week
schedule-button-move = 🕘 Time
schedule-button-rules = 🎭 Rules
schedule-button-skip = ⏭ Skip this week
schedule-button-cancel = 🗑 Call off
schedule-button-done = ✅ Done

schedule-not-understood = I didn't get “{ $name }”. Try <code>/schedule 21:00</code>, <code>/schedule tomorrow 9pm</code> or <code>/schedule every Friday 20:30</code>, or send /schedule for buttons.
schedule-no-such-time = There is no such time as { $name }. Try one like <code>21:00</code> or <code>9:30pm</code>.
schedule-no-such-date = There is no such date as { $name }. Put the day first, or name the month: <code>8 March</code>.
schedule-no-hour = At what time? Please send it again with one, such as <code>21:00</code>.
schedule-wrong-weekday = That date falls on another day of the week. Please check it, or send only one of the two.
schedule-one-day = One day at a time, please. Send a /schedule for each.
schedule-once-or-weekly = I can plan a game once, or every week: <code>/schedule every Friday 21:00</code>. For several days, send one for each.
schedule-in-the-past = That time has passed: the clock now shows { $time }. Choose a later one, or set the group's time zone in /settings.
schedule-too-far = I plan a year ahead at most. Choose an earlier date.
schedule-too-many = A group can have { $limit } planned games at most. Call one off first: /schedule lists them.
schedule-taken = A game is already planned for that time. /schedule shows it, and lets you change it.
schedule-gone = That game is no longer on the schedule. /schedule in the group shows what is.

## What people may type after /schedule, with commas between. First, the words that show the list.
## In the glossary, keep the English before each “=” and put your own words after it; lines may be added or dropped.
## “#” stands for a number, “at” takes the words that add nothing, and “-da” would be an ending that any word may have.
## The plain names of weekdays and months are known already. Accents and apostrophes do not matter.

schedule-words-list = list, cancel, off, stop, help
schedule-words-glossary =
    today = today
    tonight = tonight
    tomorrow = tomorrow
    day after tomorrow = day after tomorrow
    next = next
    every = every, each
    every day = every day
    morning = morning
    evening = evening
    night = night
    noon = noon
    midnight = midnight
    9 = nine
    half past # = half past #
    in # min = in # minutes
    in # h = in # hours
    in # days = in # days
    at = at, on
