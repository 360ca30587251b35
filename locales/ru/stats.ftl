command-stats = Ваши игры, победы и рейтинг
command-top = Лучшие игроки группы
command-forget = Стереть мои данные

stats-title = 📊 <b>{ $name }</b> · { $group }
stats-empty = Законченных игр здесь пока нет.
stats-of-others = <i>Чтобы увидеть статистику другого игрока, ответьте на его сообщение в группе командой /stats.</i>
denied-stats-of-a-chat = Это сообщение отправлено от имени чата, поэтому я не знаю, чью статистику показать.
stats-total = { $tally } ({ $share }%)
stats-rating = Рейтинг: <b>{ $score }</b>, { $place }-е место
stats-role = { $role }: { $tally }
stats-fortune = Заработано: { $earned } 💰 · Капитал: { $wealth } 💰

top-which-group = В каждой группе своя статистика. Какую показать?
top-title = 🏆 <b>{ $group }</b> · { $pack }
top-caption = <b>{ $name }</b>: { $about }
top-name-points = Очки
top-name-wealth = Капитал
top-name-wins = Победы
top-name-rating = Рейтинг
top-name-roles = Роли
top-name-week = Неделя
top-name-month = Месяц
top-name-season = Сезон
top-periods = <b>Неделя</b>, <b>Месяц</b>, <b>Сезон</b>: баллы за победы, каждый раз с нуля
top-period-title = 🏆 <b>{ $group }</b> · все правила
top-period-about = <i>Победа приносит столько баллов, сколько игроков за столом. Подробнее — в /season.</i>
button-top-all-time = За всё время
top-about-points = всё, что заработано в играх
top-about-wealth = кошелёк и банк между играми
top-about-wins = кто побеждает чаще всех
top-about-rating = сила игры в партиях без компьютерных игроков
top-about-roles = лучшие в каждой роли
top-role = <b>{ $role }</b>: больше всего побед
top-empty = Здесь пока никого нет.
top-no-money = Очки и капитал бывают только в играх с деньгами, а таких в зачёте пока нет. Вот список по победам.
top-line = { $place } { $name } — { $value }
top-amount = { $amount } 💰
top-score = { $score } ({ $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    })
top-tally = { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } в { $games } { $games ->
        [one] игре
        [few] играх
       *[many] играх
    }

forget-ask =
    <b>Стереть ваши данные?</b>
    Во всех группах пропадут ваши очки, предметы, статистика, рейтинг, достижения и медали сезонов. Исчезнут и настройки, а из сохранённых игр — ваше имя. Сообщения, уже отправленные в Telegram, останутся.

    Отменить это будет нельзя.
forget-kept = Все ваши данные на месте.
forget-done = Ваши данные стёрты. Если напишете снова, начнём с чистого листа.
button-forget-yes = Стереть всё
button-forget-no = Оставить
name-newcomer = Новичок
name-forgotten = Бывший игрок
name-forgotten-seat = Игрок { $seat }

denied-no-record = В группах вы у меня ещё не играли. Попробуйте эту команду там. Одиночные игры учитываются только в /stats.
denied-forget-in-private = Отправьте /forget мне в личные сообщения.
denied-forget-playing = Игра, в которой вы игрок или организатор, ещё идёт. Отправьте /forget снова, когда она закончится. Одиночную игру завершает /leave.
