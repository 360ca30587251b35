command-profile = Ваш профіль: рейтинг, результати, досягнення

profile-title = 👤 <b>{ $name }</b> · { $group }
profile-empty = Завершених ігор тут іще немає. Для профілю вистачить однієї: надішліть у групі /newgame.
profile-record = 🎲 { $tally } ({ $share }%)
profile-rating = 📈 Рейтинг ({ $pack }): <b>{ $score }</b>, місце { $place }
profile-streak = 🔥 Перемог поспіль: <b>{ $present }</b> · рекорд { $best }
profile-role = 🎭 Найкраща роль: { $role }, { $tally }
profile-achievements = 🏅 Досягнення: <b>{ $earned }</b> з { $all }
profile-of-others = <i>Щоб побачити чужий профіль, надішліть /profile у відповідь на повідомлення цієї людини в групі.</i>

## In the picture, where each has room for about fourteen letters

profile-card-rating = Рейтинг
profile-card-record = Перемоги
profile-card-streak = Серія перемог
profile-card-achievements = Досягнення
profile-card-role = Найкраща роль
profile-card-earned = Досягнення
profile-card-untitled = Член клубу
profile-card-nameless = Гравець
