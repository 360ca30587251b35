command-season = The season and its champions

season-title = 🏁 <b>{ $group }</b>
season-week = <b>This week</b> · { $days }
season-month = <b>This month</b> · { $month }
season-since = <b>Season { $number }</b> · since { $day }
season-nobody = Nobody has scored yet. The first win takes the lead!
season-line = { $place } { $name } — <b>{ $points }</b> · won { $wins } of { $games }
season-manual = The season lasts until an admin starts a new one.
season-monthly = Seasons turn monthly. The next begins on { $day } at midnight ({ $zone }).
season-rules =
    <b>How points are scored</b>
    • A win brings a point for each seat at the table. Equal points go by the share of wins.
    • Your first { $games } games of each day count.
    • Tables of fewer than { $seats } bring at most { $points } points in a week, a month or a season.
    • A game doesn't count if a computer played, or a player used the host's tools.
season-ask =
    <b>End season { $number } now?</b>
    Its champions are announced and kept, and season points start again from zero. All-time figures stay. The leaders:
season-over = 🏁 <b>Season { $number } is over!</b> Hats off to its champions:
season-begun = Season { $number } has begun, and everyone starts level. Follow it with /season.
season-champions = 👑 <b>Champions</b> · { $group }
season-past = <b>Season { $number }</b> · { $days }
season-own = 🏁 Season { $number }: place { $place }, { $points } points
season-medals = 👑 Season medals: { $medals }

# Typed after /season.
season-word-new = new
season-word-monthly = monthly
season-word-manual = manual

button-season-past = 👑 Past champions
button-season-new = Start a new season
button-season-monthly = Turn monthly
button-season-manual = Stop turning monthly
button-season-end = End it
button-season-older = Earlier

denied-season-empty = Nobody has scored in this season yet, so it is as good as new.
denied-season-over = That season is already over. /season shows the present one.
denied-season-word = Send /season by itself and use its buttons, or add one word: new, monthly or manual.
