command-achievements = Ваши достижения и титулы

achievements-title = 🏅 <b>{ $name }</b> · { $group }
achievements-total = Достижения: <b>{ $earned }</b> из { $all }
achievements-of-pack = { $name }: { $earned } из { $all }
achievements-common = Общие для всех игр
achievements-latest = <b>Последние</b>
achievements-how = <i>Их дают за доигранные партии без компьютерных игроков. Преимуществ в игре они не приносят. Выберите правила, чтобы увидеть список.</i>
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
achievements-title-mark = 🎖 — титул: его видно рядом с именем при наборе в игру.
achievements-news = 🏅 <b>Новые достижения</b>
achievements-news-line =
    { $name } · <i>{ $about }</i>
    → { $players }
achievements-news-title = 🎖 — это титул. Выбрать его можно в /achievements.

titles-choose = Выберите титул: он будет стоять рядом с вашим именем при наборе в игру в этой группе.
titles-none = Титулов пока нет. Их дают за достижения со значком 🎖.
titles-worn = Титул: <b>{ $title }</b>
titles-in-lobby = <i>{ $title }</i>
toast-title-on = Носите с гордостью!
toast-title-off = Титул снят.

button-achievements = 🏅 Достижения
button-titles = 🎖 Титулы
button-no-title = Без титула

denied-title-of-another = Это чужие титулы. Свои вы найдёте в /achievements.
denied-title-unearned = В этой группе у вас ещё нет такого титула. Как его получить, написано в /achievements.

## The achievements of every pack

achievement-first_win = Первая победа
    .icon = 🌱
    .about = Выиграть партию.
achievement-ten_wins = Восходящая звезда
    .icon = ⭐
    .about = Выиграть 10 партий.
achievement-hundred_wins = Живая легенда
    .icon = 👑
    .about = Выиграть 100 партий.
achievement-regular = Завсегдатай
    .icon = ☕
    .about = Доиграть до конца 50 партий.
achievement-hat_trick = Хет-трик
    .icon = 🔥
    .about = Выиграть три партии подряд.
achievement-unstoppable = Ураган
    .icon = 🚀
    .about = Выиграть семь партий подряд.
achievement-survivor = Девять жизней
    .icon = 🐈
    .about = Дожить до конца в девяти партиях.
achievement-not_in_vain = Не напрасно
    .icon = 🌹
    .about = Выбыть раньше всех и всё равно победить.
achievement-lightning_rod = Громоотвод
    .icon = ⚡
    .about = Выбыть раньше всех в трёх партиях подряд.
achievement-last_hope = Последняя надежда
    .icon = 🕯
    .about = Победить, когда из всей вашей команды (от трёх игроков) живы только вы.
achievement-flawless = Без потерь
    .icon = 💎
    .about = Победить командой от трёх игроков, не потеряв никого.
achievement-sharp_eye = Глаз-алмаз
    .icon = 👁
    .about = Играя за большинство, голосовать хотя бы в трёх раундах и ни разу — против своих.
achievement-teflon = Как с гуся вода
    .icon = 🍳
    .about = Собрать за игру восемь голосов против себя и дожить до победы.
achievement-marathon = Марафон
    .icon = 🏃
    .about = Дожить до конца партии, которая шла не меньше семи раундов.
achievement-full_house = Аншлаг
    .icon = 🎪
    .about = Победить за столом на 16 игроков и больше.
