command-schedule = Запланувати гру

schedule-date-pattern = EEEE, d MMMM
schedule-short-date-pattern = EEE, d MMM
schedule-when = { $day }, { $time } { $zone }
schedule-today = Сьогодні
schedule-tomorrow = Завтра

schedule-list = 🗓 <b>Розклад ігор.</b> Оберіть гру, щоб записатися.
schedule-none = 🗓 <b>Ігор поки не заплановано.</b>
# Ukrainian words for days and times are not read, so the examples are digits.
schedule-how =
    Щоб запланувати гру, разову чи щотижневу, натисніть кнопку. Або напишіть час цифрами:
    <code>/schedule 21:00</code>
    <code>/schedule щоп’ятниці о 9 вечора</code>
schedule-admins-plan = У цій групі ігри планують адміністратори.
schedule-ask-day = 🗓 Якого дня граємо?
schedule-ask-time = 🗓 О котрій граємо? День: <b>{ $day }</b>, а зараз на годиннику { $now } { $zone }.
schedule-ask-weekly = 🗓 Час гри: { $when }. Один раз чи щотижня?
schedule-ask-rules = 🎭 За якими правилами? Під час набору організатор ще зможе їх змінити.
schedule-ask-cancel = Скасувати гру ({ $when })? Тих, хто збирався прийти, я попереджу.
schedule-ask-cancel-weekly = Скасувати цю гру ({ $when }) <b>і всі наступні</b>? Тих, хто збирався прийти, я попереджу.
schedule-which = 🗓 Це можна зрозуміти по-різному. Коли саме граємо?
schedule-unclear = 🗓 Це можна зрозуміти по-різному. Напишіть ще раз: місяць — словом, час — від 00:00 до 23:59. Зараз підходять:
schedule-planned = ✅ Гру заплановано: { $when }.
schedule-menu = Час гри: { $when }. Що змінити?
schedule-after-skip = ⏭ { $name } скасовує гру на один тиждень.
schedule-after-cancel = 🗑 { $name } прибирає гру з розкладу.

schedule-card =
    🗓 <b>Заплановано гру</b>
    Правила: { $rules }
schedule-card-weekly =
    🔁 <b>Щотижнева гра</b>
    Правила: { $rules }
schedule-opens = ⏳ Набір відкриється { $when }
schedule-guests = <b>Прийдуть: { $count }.</b> { $names }
schedule-no-guests = Натисніть <b>«Прийду»</b>, і я нагадаю перед початком.
schedule-zone-hint = <i>У вас інший час? Адміністратор може змінити пояс, і гра піде за ним:</i> <code>/settings timezone Kyiv</code>
schedule-coming = Чекаємо на вас: { $when }. Я нагадаю.
schedule-coming-unreachable = Чекаємо на вас: { $when }. Написати вам першим я не можу, тож нагадаю в групі.
schedule-not-coming = Гаразд, цього разу на вас не чекаємо.
schedule-shown = Картка гри тепер у кінці чату групи.

schedule-reminder = ⏰ Скоро гра в групі { $group }. Ви збиралися прийти.
schedule-reminder-here = ⏰ Скоро гра за розкладом: { $when }.
schedule-lobby = 🎭 Пора! У групі { $group } почався набір на заплановану гру. Сідайте за стіл.
schedule-in-group = <b>{ $group }</b>
schedule-news-opened = 🗓 Гра за розкладом ({ $when }): набір відкрито.
schedule-news-waits = ⏳ Час починати гру ({ $when }), але стіл зайнятий. Відкрию набір, щойно він звільниться. Чекатиму не довше за годину.
schedule-news-missed = 🗓 Вибачте, мене не було на зв’язку, і гра ({ $when }) не відбулася. Зіграти зараз: /newgame.
schedule-news-blocked = 🗓 Гри ({ $when }) не буде: стіл за годину так і не звільнився.
schedule-news-cancelled = 🗓 Гру скасовано: { $when }.
schedule-news-moved = 🗓 Гру, на яку ви збиралися, перенесено. Новий час: { $when }.

schedule-button-new = ➕ Запланувати гру
schedule-button-come = ✋ Прийду
schedule-button-away = Не зможу
schedule-button-change = ⚙️ Змінити
schedule-button-once = Один раз
schedule-button-weekly = 🔁 Щотижня
schedule-button-move = 🕘 Час
schedule-button-rules = 🎭 Правила
schedule-button-skip = ⏭ Не цього тижня
schedule-button-cancel = 🗑 Скасувати
schedule-button-done = ✅ Готово

schedule-not-understood = Не розумію «{ $name }». Спробуйте так: <code>/schedule 21:00</code>, <code>/schedule завтра о 9 вечора</code> або <code>/schedule щоп’ятниці о 20:30</code>. А /schedule без слів покаже кнопки.
schedule-no-such-time = Такого часу не буває: { $name }. Напишіть, наприклад, <code>21:00</code>.
schedule-no-such-date = Такої дати не буває: { $name }. Почніть із числа або напишіть місяць словом: <code>8 березня</code>.
schedule-no-hour = А о котрій? Надішліть ще раз і вкажіть час, наприклад <code>21:00</code>.
schedule-wrong-weekday = Ця дата припадає на інший день тижня. Перевірте її або залиште щось одне.
schedule-one-day = Будь ласка, по одному дню: для кожного надішліть окрему команду /schedule.
schedule-once-or-weekly = Гру можна запланувати разово або щотижня: <code>/schedule щоп’ятниці о 21:00</code>. Якщо днів кілька, заплануйте кожен окремо.
schedule-in-the-past = Цей час уже минув: зараз на годиннику { $time }. Оберіть пізніший або вкажіть часовий пояс групи в /settings.
schedule-too-far = Я планую щонайбільше на рік уперед. Оберіть ближчу дату.
schedule-too-many = Найбільша кількість ігор у розкладі групи — { $limit }. Спершу скасуйте якусь: /schedule.
schedule-taken = На цей час гру вже заплановано. Переглянути чи змінити її: /schedule.
schedule-gone = Цієї гри вже немає в розкладі. Решту покаже /schedule у групі.

schedule-words-list = список, скасувати, допомога
schedule-words-glossary =
    today = сьогодні
    day after tomorrow = післязавтра
    next = наступний, наступна, наступну, наступної, наступного
    next week = наступного тижня, на наступному тижні
    every = кожен, кожний, кожну, кожної, кожного
    every week = щотижня, кожного тижня, кожен тиждень, раз на тиждень
    every day = щодня, щоденно, кожен день, кожного дня
    monday = понеділка
    tuesday = вівторка
    wednesday = середу, середи
    thursday = четверга
    friday = п’ятницю, п’ятниці
    saturday = суботу, суботи
    sunday = неділю, неділі
    every monday = щопонеділка, по понеділках
    every tuesday = щовівторка, по вівторках
    every wednesday = щосереди, по середах
    every thursday = щочетверга, по четвергах
    every friday = щоп’ятниці, по п’ятницях
    every saturday = щосуботи, по суботах
    every sunday = щонеділі, по неділях
    morning = ранку, зранку, вранці, уранці
    afternoon = вдень, удень
    evening = вечора, ввечері, увечері
    night = ночі, вночі, уночі
    noon = опівдні
    midnight = опівночі
    1 = першій, першу, один, одну
    2 = другій, другу, два, дві
    3 = третій, третю, три
    4 = четвертій, четверту, чотири
    5 = п’ятій, п’яту, п’ять
    6 = шостій, шосту, шість
    7 = сьомій, сьому, сім
    8 = восьмій, восьму, вісім
    9 = дев’ятій, дев’яту, дев’ять
    10 = десятій, десяту, десять
    11 = одинадцятій, одинадцяту
    12 = дванадцятій, дванадцяту
    half to # = пів на #
    in = за
    in an hour = через годину, за годину
    half an hour = півгодини, пів години
    min = хв, хвилину, хвилини, хвилин
    h = год, годину, години, годині, годин
    days = дні, днів
    weeks = тиждень, тижні, тижнів
    Kyiv = за Києвом, по Києву, за київським часом
    at = о, об, у, й, цей, цю, цієї, цього, гра, гру
