command-schedule = Назначить игру на время

# Шаблоны Unicode CLDR: EEEE — день недели, d — число, MMMM — месяц.
schedule-date-pattern = EEEE, d MMMM
schedule-short-date-pattern = EEE, d MMM
schedule-when = { $day }, { $time } { $zone }
schedule-today = Сегодня
schedule-tomorrow = Завтра

schedule-list = 🗓 <b>Расписание игр.</b> Выберите игру, чтобы записаться.
schedule-none = 🗓 <b>Пока ни одной игры не назначено.</b>
schedule-how =
    Чтобы назначить игру, нажмите кнопку или просто напишите время:
    <code>/schedule 21:00</code>
    <code>/schedule по пятницам в 9 вечера</code>
schedule-admins-plan = В этой группе игры назначают администраторы.
schedule-ask-day = 🗓 В какой день играем?
schedule-ask-time = 🗓 Во сколько играем? День: <b>{ $day }</b>, а сейчас на часах { $now } { $zone }.
schedule-ask-weekly = 🗓 Время игры: { $when }. Один раз или каждую неделю?
schedule-ask-rules = 🎭 По каким правилам играем? Во время набора их ещё можно будет сменить.
schedule-ask-cancel = Отменить игру ({ $when })? Тех, кто собирался прийти, я предупрежу.
schedule-ask-cancel-weekly = Отменить эту игру ({ $when }) <b>и все следующие</b>? Тех, кто собирался прийти, я предупрежу.
schedule-which = 🗓 Это можно понять по-разному. Когда играем?
schedule-unclear = 🗓 Это можно понять по-разному. Напишите ещё раз: месяц — словом, время — от 00:00 до 23:59. Сейчас подходят:
schedule-planned = ✅ Игра назначена: { $when }.
schedule-menu = Время игры: { $when }. Что изменить?
schedule-after-skip = ⏭ { $name } отменяет игру на одну неделю.
schedule-after-cancel = 🗑 { $name } убирает игру из расписания.

schedule-card =
    🗓 <b>Назначена игра</b>
    Правила: { $rules }
schedule-card-weekly =
    🔁 <b>Еженедельная игра</b>
    Правила: { $rules }
schedule-opens = ⏳ Набор откроется { $when }
schedule-guests = <b>Придут: { $count }.</b> { $names }
schedule-no-guests = Нажмите <b>«Приду»</b>, и я напомню перед началом.
schedule-zone-hint = <i>У вас другое время? Администратор может сменить пояс, и игра пойдёт по нему:</i> <code>/settings timezone Москва</code>
schedule-coming = Ждём вас: { $when }. Я напомню.
schedule-coming-unreachable = Ждём вас: { $when }. Написать вам первым я не могу, поэтому напомню в группе.
schedule-not-coming = Хорошо, в этот раз вас не ждём.
schedule-shown = Карточка игры теперь в конце чата группы.

schedule-reminder = ⏰ Скоро игра в группе { $group }. Вы собирались прийти.
schedule-reminder-here = ⏰ Скоро игра по расписанию: { $when }.
schedule-lobby = 🎭 Пора! В группе { $group } идёт набор на назначенную игру. Занимайте место.
schedule-in-group = <b>{ $group }</b>
schedule-news-opened = 🗓 Игра по расписанию ({ $when }): набор открыт.
schedule-news-waits = ⏳ Пора начинать игру ({ $when }), но стол занят. Открою набор, как только он освободится. Жду не дольше часа.
schedule-news-missed = 🗓 Простите, меня не было на связи, и игра ({ $when }) не состоялась. Сыграть сейчас: /newgame.
schedule-news-blocked = 🗓 Игры ({ $when }) не будет: стол за час так и не освободился.
schedule-news-cancelled = 🗓 Игра отменена: { $when }.
schedule-news-moved = 🗓 Игра, на которую вы собирались, перенесена. Новое время: { $when }.

schedule-button-new = ➕ Назначить игру
schedule-button-come = ✋ Приду
schedule-button-away = Не смогу
schedule-button-change = ⚙️ Изменить
schedule-button-once = Один раз
schedule-button-weekly = 🔁 Каждую неделю
schedule-button-move = 🕘 Время
schedule-button-rules = 🎭 Правила
schedule-button-skip = ⏭ Пропустить неделю
schedule-button-cancel = 🗑 Отменить
schedule-button-done = ✅ Готово

schedule-not-understood = Не понимаю «{ $name }». Попробуйте так: <code>/schedule 21:00</code>, <code>/schedule завтра в 9 вечера</code> или <code>/schedule по пятницам в 20:30</code>. А /schedule без слов покажет кнопки.
schedule-no-such-time = Такого времени не бывает: { $name }. Напишите, например, <code>21:00</code> или <code>9 вечера</code>.
schedule-no-such-date = Такой даты не бывает: { $name }. Начните с числа или напишите месяц словом: <code>8 марта</code>.
schedule-no-hour = А во сколько? Отправьте ещё раз и укажите время, например <code>21:00</code>.
schedule-wrong-weekday = Эта дата приходится на другой день недели. Проверьте её или оставьте что-то одно.
schedule-one-day = Пожалуйста, по одному дню: для каждого отправьте свою команду /schedule.
schedule-once-or-weekly = Игру можно назначить на один раз или на каждую неделю: <code>/schedule по пятницам в 21:00</code>. Если дней несколько, отправьте команду для каждого.
schedule-in-the-past = Это время уже прошло: сейчас на часах { $time }. Выберите время попозже или задайте часовой пояс группы в /settings.
schedule-too-far = Игру можно назначить не больше чем на год вперёд. Выберите дату поближе.
schedule-too-many = В расписании группы не может быть больше { $limit } игр. Сначала отмените одну из них: /schedule.
schedule-taken = На это время игра уже назначена. Посмотреть или изменить её: /schedule.
schedule-gone = Этой игры уже нет в расписании. Отправьте в группе /schedule, чтобы увидеть остальные.

schedule-words-list = список, отмена, отменить
schedule-words-glossary =
    pm = пополудни
    at = ровно, где-то
