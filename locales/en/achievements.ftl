command-achievements = Your achievements and titles

achievements-title = 🏅 <b>{ $name }</b> · { $group }
achievements-total = Achievements: <b>{ $earned }</b> of { $all }
achievements-of-pack = { $name }: { $earned } of { $all }
achievements-common = In every game
achievements-latest = <b>Latest</b>
achievements-how = <i>Finish a game without computer players to earn them. None gives an edge in play. Tap a set of rules to see what there is.</i>
achievements-name = <b>{ $name }</b>
achievements-name-of-title = <b>{ $name }</b> 🎖
achievements-earned =
    ✅ { $name }
    <i>{ $about }</i>
achievements-open =
    ▫️ { $name }
    <i>{ $about }</i>
achievements-under-way =
    ▫️ { $name }
    <i>{ $about }</i> { $bar } { $games }/{ $goal }
achievements-title-mark = 🎖 marks a title that you can wear in the lobby.
achievements-news = 🏅 <b>New achievements</b>
achievements-news-line =
    { $name } · <i>{ $about }</i>
    → { $players }
achievements-news-title = 🎖 is a title: put it on in /achievements.

titles-choose = Choose the title that stands by your name in this group's lobbies.
titles-none = No titles yet. They come with the achievements marked 🎖.
titles-worn = Title: <b>{ $title }</b>
titles-in-lobby = <i>{ $title }</i>
toast-title-on = The title is yours to show off.
toast-title-off = The title is off.

button-achievements = 🏅 Achievements
button-titles = 🎖 Titles
button-no-title = No title

denied-title-of-another = These are someone else's titles. Send /achievements for your own.
denied-title-unearned = You haven't earned that title in this group yet. /achievements shows how to.

## The achievements of every pack

achievement-first_win = First Victory
    .icon = 🌱
    .about = Win a game.
achievement-ten_wins = Rising Star
    .icon = ⭐
    .about = Win 10 games.
achievement-hundred_wins = Living Legend
    .icon = 👑
    .about = Win 100 games.
achievement-regular = Regular
    .icon = ☕
    .about = Play 50 games to the end.
achievement-hat_trick = Hat-Trick
    .icon = 🔥
    .about = Win three games in a row.
achievement-unstoppable = Unstoppable
    .icon = 🚀
    .about = Win seven games in a row.
achievement-survivor = Nine Lives
    .icon = 🐈
    .about = Be alive at the end of nine games.
achievement-not_in_vain = Not in Vain
    .icon = 🌹
    .about = Be the first to go out, and still win.
achievement-lightning_rod = Lightning Rod
    .icon = ⚡
    .about = Be the first to go out in three games running.
achievement-last_hope = Last Hope
    .icon = 🕯
    .about = Win as the only survivor of a side of three or more.
achievement-flawless = Flawless
    .icon = 💎
    .about = Win with a side of three or more that lost nobody.
achievement-sharp_eye = Sharp Eye
    .icon = 👁
    .about = With the majority, vote in three rounds or more and never against your own side.
achievement-teflon = Teflon
    .icon = 🍳
    .about = Draw eight votes in one game, and live to win it.
achievement-marathon = Marathon
    .icon = 🏃
    .about = Be alive at the end of a game of seven rounds or more.
achievement-full_house = Full House
    .icon = 🎪
    .about = Win at a table of 16 or more.
