command-season = Сезон и его чемпионы

season-title = 🏁 <b>{ $group }</b>
season-week = <b>Эта неделя</b> · { $days }
season-month = <b>Этот месяц</b> · { $month }
season-since = <b>Сезон { $number }</b> · с { $day }
season-nobody = Баллов пока ни у кого нет. Первая же победа выведет в лидеры!
season-line = { $place } { $name } — <b>{ $points }</b> · побед: { $wins } из { $games }
season-manual = Сезон идёт, пока админ не начнёт новый.
season-monthly = Сезон меняется каждый месяц. Следующий начнётся { $day } в 00:00 ({ $zone }).
season-rules =
    <b>Как считаются баллы</b>
    • Победа приносит столько баллов, сколько игроков за столом. При равенстве выше тот, у кого больше доля побед.
    • В зачёт идут ваши первые { $games } партий за день.
    • Столы, где меньше { $seats } игроков, дают не больше { $points } баллов за неделю, месяц или сезон.
    • Партия не в зачёт, если в ней играл компьютер или игрок пользовался правами организатора.
season-ask =
    <b>Завершить сезон { $number }?</b>
    Я объявлю и запомню чемпионов, а баллы сезона обнулятся. Статистика за всё время останется. Сейчас впереди:
season-over = 🏁 <b>Сезон { $number } завершён!</b> Поздравляем чемпионов:
season-begun = Начался сезон { $number }, и все снова на равных. Таблица — в /season.
season-champions = 👑 <b>Чемпионы</b> · { $group }
season-past = <b>Сезон { $number }</b> · { $days }
season-own = 🏁 Сезон { $number }: { $place }-е место, { $points } { $points ->
        [one] балл
        [few] балла
       *[many] баллов
    }
season-medals = 👑 Медали сезонов: { $medals }

# Typed after /season.
season-word-new = новый
season-word-monthly = ежемесячно
season-word-manual = вручную

button-season-past = 👑 Чемпионы прошлых сезонов
button-season-new = Начать новый сезон
button-season-monthly = Менять каждый месяц
button-season-manual = Менять только вручную
button-season-end = Завершить
button-season-older = Раньше

denied-season-empty = В этом сезоне ещё никто не набрал баллов, так что он и так как новый.
denied-season-over = Тот сезон уже завершён. Текущий покажет /season.
denied-season-word = Отправьте просто /season и выберите кнопку или добавьте одно слово: новый, ежемесячно или вручную.
