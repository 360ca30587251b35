command-season = Сезон і його чемпіони

season-title = 🏁 <b>{ $group }</b>
season-week = <b>Цей тиждень</b> · { $days }
season-month = <b>Цей місяць</b> · { $month }
season-since = <b>Сезон { $number }</b> · з { $day }
season-nobody = Балів іще ні в кого немає. Перша ж перемога виведе в лідери!
season-line = { $place } { $name } — <b>{ $points }</b> · перемог: { $wins } з { $games }
season-manual = Сезон триває, доки адміністратор не почне новий.
season-monthly = Сезони змінюються щомісяця. Наступний почнеться { $day } опівночі ({ $zone }).
season-rules =
    <b>Як нараховують бали</b>
    • Перемога дає по балу за кожне місце за столом. Якщо балів порівну, вирішує частка перемог.
    • Щодня зараховують лише ваші перші ігри: не більше ніж { $games }.
    • Столи, де гравців менше ніж { $seats }, дають щонайбільше { $points } { $points ->
        [one] бал
        [few] бали
       *[many] балів
    } за тиждень, місяць або сезон.
    • Гру не зараховують, якщо в ній грав комп’ютер або гравець скористався правами організатора.
season-ask =
    <b>Завершити сезон { $number } зараз?</b>
    Його чемпіонів буде оголошено й збережено, а бали сезону почнуться з нуля. Загальна статистика лишиться. Лідери:
season-over = 🏁 <b>Сезон { $number } завершено!</b> Вітаємо чемпіонів:
season-begun = Почався сезон { $number }, і всі знову рівні. Стежте за ним: /season.
season-champions = 👑 <b>Чемпіони</b> · { $group }
season-past = <b>Сезон { $number }</b> · { $days }
season-own = 🏁 Сезон { $number }: місце { $place }, балів: { $points }
season-medals = 👑 Медалі сезонів: { $medals }

# Typed after /season.
season-word-new = новий
season-word-monthly = щомісяця
season-word-manual = вручну

button-season-past = 👑 Минулі чемпіони
button-season-new = Почати новий сезон
button-season-monthly = Змінювати щомісяця
button-season-manual = Змінювати вручну
button-season-end = Завершити
button-season-older = Давніші

denied-season-empty = У цьому сезоні ще ніхто не здобув балів, тож він і так як новий.
denied-season-over = Цей сезон уже завершено. Поточний покаже /season.
denied-season-word = Надішліть просто /season і скористайтеся кнопками або додайте одне слово: новий, щомісяця чи вручну.
