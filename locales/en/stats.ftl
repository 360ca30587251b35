command-stats = Your games, wins and rating
command-top = The group's best players
command-forget = Erase what I know about you

stats-title = 📊 <b>{ $name }</b> · { $group }
stats-empty = No finished games here yet.
stats-of-others = <i>For someone else's record, reply to their message in the group with /stats.</i>
denied-stats-of-a-chat = That message was sent in the name of a chat, so I can't tell whose record to show.
stats-total = { $tally } ({ $share }%)
stats-rating = Rating: <b>{ $score }</b>, place { $place }
stats-role = { $role }: { $tally }
stats-fortune = Points earned: { $earned } 💰 · Wealth: { $wealth } 💰

top-which-group = Each group has its own statistics. Which one do you mean?
top-title = 🏆 <b>{ $group }</b> · { $pack }
top-caption = <b>{ $name }</b>: { $about }
top-name-points = Points
top-name-wealth = Wealth
top-name-wins = Wins
top-name-rating = Rating
top-name-roles = Roles
top-name-week = Week
top-name-month = Month
top-name-season = Season
top-periods = <b>Week</b>, <b>Month</b>, <b>Season</b>: points for wins, counted afresh each time
top-period-title = 🏆 <b>{ $group }</b> · all rules
top-period-about = <i>A win brings a point for each seat at the table. /season has the rest.</i>
button-top-all-time = All time
top-about-points = all that was earned in play
top-about-wealth = wallet and bank, as between games
top-about-wins = who has won most often
top-about-rating = skill, from games without computer players
top-about-roles = the best in each role
top-role = <b>{ $role }</b>: most wins
top-empty = Nobody is ranked here yet.
top-no-money = Points and wealth come from games with money, and none has counted here yet. Here are the wins instead.
top-line = { $place } { $name } — { $value }
top-amount = { $amount } 💰
top-score = { $score } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    })
top-tally = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }

forget-ask =
    <b>Erase your data?</b>
    In every group you lose your points, items, statistics, rating, achievements and season medals. Your settings go too, and your name is taken out of the games that I keep. Messages that are already in Telegram stay.

    This cannot be undone.
forget-kept = Nothing was erased.
forget-done = Your data is erased. If you write to me again, we start afresh.
button-forget-yes = Erase everything
button-forget-no = Keep it
name-newcomer = Newcomer
name-forgotten = Former player
name-forgotten-seat = Player { $seat }

denied-no-record = I have no group games of yours yet. Try this in your group. Solo games count only in /stats.
denied-forget-in-private = Send /forget to me in private.
denied-forget-playing = A game that you joined or host is still going on. Send /forget again when it ends. /leave ends a solo game.
