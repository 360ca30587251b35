command-profile = Your card: rating, record and achievements

profile-title = 👤 <b>{ $name }</b> · { $group }
profile-empty = No finished games here yet. One is enough to start a profile: /newgame in the group opens it.
profile-record = 🎲 { $tally } ({ $share }%)
profile-rating = 📈 Rating in { $pack }: <b>{ $score }</b>, place { $place }
profile-streak = 🔥 Wins in a row: <b>{ $present }</b> · best { $best }
profile-role = 🎭 Best role: { $role }, { $tally }
profile-achievements = 🏅 Achievements: <b>{ $earned }</b> of { $all }
profile-of-others = <i>For someone else's profile, reply to their message in the group with /profile.</i>

## In the picture, where each has room for about fourteen letters

profile-card-rating = Rating
profile-card-record = Games won
profile-card-streak = Win streak
profile-card-achievements = Achievements
profile-card-role = Best role
profile-card-earned = Achievement
profile-card-untitled = Club member
profile-card-nameless = Player
