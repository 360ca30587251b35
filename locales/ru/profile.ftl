command-profile = Ваша карточка: рейтинг, победы и достижения

profile-title = 👤 <b>{ $name }</b> · { $group }
profile-empty = Законченных игр здесь пока нет. Для профиля хватит и одной: начните её в группе командой /newgame.
profile-record = 🎲 { $tally } ({ $share }%)
profile-rating = 📈 Рейтинг, { $pack }: <b>{ $score }</b>, { $place }-е место
profile-streak = 🔥 Побед подряд: <b>{ $present }</b> · рекорд { $best }
profile-role = 🎭 Лучшая роль: { $role }, { $tally }
profile-achievements = 🏅 Достижения: <b>{ $earned }</b> из { $all }
profile-of-others = <i>Чтобы увидеть профиль другого игрока, ответьте на его сообщение в группе командой /profile.</i>

## In the picture, where each has room for about fourteen letters

profile-card-rating = Рейтинг
profile-card-record = Победы
profile-card-streak = Побед подряд
profile-card-achievements = Достижения
profile-card-role = Лучшая роль
profile-card-earned = Достижение
profile-card-untitled = Член клуба
profile-card-nameless = Игрок
