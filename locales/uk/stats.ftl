command-stats = Ваші ігри, перемоги й рейтинг
command-top = Найкращі гравці групи
command-forget = Стерти все, що я про вас знаю

stats-title = 📊 <b>{ $name }</b> · { $group }
stats-empty = Завершених ігор тут іще немає.
stats-of-others = <i>Щоб побачити чужі результати, надішліть /stats у відповідь на повідомлення цієї людини в групі.</i>
denied-stats-of-a-chat = Це повідомлення надіслано від імені чату, тож я не знаю, чиї результати показати.
stats-total = { $tally } ({ $share }%)
stats-rating = Рейтинг: <b>{ $score }</b>, місце { $place }
stats-role = { $role }: { $tally }
stats-fortune = Зароблено: { $earned } 💰 · Статки: { $wealth } 💰

top-which-group = У кожній групі своя статистика. Яка вас цікавить?
top-title = 🏆 <b>{ $group }</b> · { $pack }
top-caption = <b>{ $name }</b>: { $about }
top-name-points = Очки
top-name-wealth = Статки
top-name-wins = Перемоги
top-name-rating = Рейтинг
top-name-roles = Ролі
top-name-week = Тиждень
top-name-month = Місяць
top-name-season = Сезон
top-periods = <b>Тиждень</b>, <b>Місяць</b>, <b>Сезон</b>: бали за перемоги, щоразу з нуля
top-period-title = 🏆 <b>{ $group }</b> · усі правила
top-period-about = <i>Перемога дає по балу за кожне місце за столом. Докладніше: /season.</i>
button-top-all-time = За весь час
top-about-points = усе, що зароблено в іграх
top-about-wealth = гаманець і банк між іграми
top-about-wins = хто перемагає найчастіше
top-about-rating = майстерність в іграх без комп’ютерних гравців
top-about-roles = найкращі в кожній ролі
top-role = <b>{ $role }</b>: найбільше перемог
top-empty = У цій таблиці поки нікого.
top-no-money = Очки й статки дають ігри на гроші, а таких тут іще не зараховано. Натомість ось перемоги.
top-line = { $place } { $name } — { $value }
top-amount = { $amount } 💰
top-score = { $score } ({ $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[many] { $games } ігор
    })
top-tally = { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[many] { $wins } перемог
    } за { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[many] { $games } ігор
    }

forget-ask =
    <b>Стерти ваші дані?</b>
    У всіх групах ви втратите очки, речі, статистику, рейтинг, досягнення й медалі сезонів. Зникнуть і ваші налаштування, а ваше ім’я я приберу зі збережених ігор. Повідомлення, які вже є в Telegram, лишаться.

    Скасувати це не вийде.
forget-kept = Нічого не стерто.
forget-done = Ваші дані стерто. Якщо напишете знову, почнемо з чистого аркуша.
button-forget-yes = Стерти все
button-forget-no = Залишити
name-newcomer = Новачок
name-forgotten = Колишній гравець
name-forgotten-seat = Гравець { $seat }

denied-no-record = Ваших ігор у групах я ще не маю. Спробуйте у своїй групі. Соло-ігри враховує лише /stats.
denied-forget-in-private = Надішліть /forget мені в особисті.
denied-forget-playing = Гра, у якій ви гравець або організатор, іще триває. Надішліть /forget, коли вона скінчиться. Соло-гру завершує /leave.
