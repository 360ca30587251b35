command-settings = Настройки группы

settings-title = ⚙️ Настройки
    .about = Только для администраторов. Изменения сохраняются сразу и действуют на открытый набор. В начатой игре меняются лишь язык, атмосфера и правила тишины.
settings-done = Готово
settings-closed = ⚙️ Настройки сохранены. Открыть снова: /settings.

settings-language = 💬 Язык
    .about = Для этой группы. В личном чате каждый выбирает свой: /language.

settings-zone = 🌍 Часовой пояс
    .about =
        Выбран { $zone }, там сейчас { $time }. По этим часам закрываются фазы в игре по дням, с учётом летнего времени.

        Выберите регион или отправьте любой пояс вот так: <code>/settings timezone Europe/Moscow</code>
settings-zone-set = ✅ Часовой пояс теперь { $zone }.
settings-region-Europe = Европа
settings-region-Asia = Азия
settings-region-America = Америка
settings-region-Africa = Африка
settings-region-Australia = Австралия
settings-region-Pacific = Океания

settings-games = 🎭 Игры
settings-pack = Правила
    .about = С ними открывается /newgame. Во время набора организатор может выбрать другие.
settings-pace = Темп
    .about = С ним открывается /newgame. Во время набора организатор может выбрать другой.
settings-size = Мест за столом
    .about = Сколько игроков может быть в одной игре.
settings-atmosphere = Атмосфера
    .about = Картинки ночи, рассвета и итогов, а также несколько строк о жизни ночного города. Они приходят без звука и не выдают ролей.
    .full = Полная
    .pictures = Картинки
    .lines = Только текст
    .off = Выключена
settings-anyone-opens = Игру открывает любой
    .about = • <b>Игру открывает любой</b> участник, а не только администратор.
settings-early-night = Досрочный конец ночи
    .about = • <b>Ночь кончается досрочно</b>, когда все сделали или пропустили ход.
settings-early-vote = Досрочный конец голосования
    .about = • <b>Голосование кончается досрочно</b> — через 5 секунд после того, как проголосуют все.
settings-remove-idle = Удалять неактивных
    .about = • <b>Неактивных</b> я предупреждаю после двух кругов и удаляю после трёх.
settings-practice-counts = Учитывать тренировки
    .about = • <b>Тренировки</b> — это игры с компьютерными игроками. Они могут идти в статистику и кошельки, но не в рейтинг.

settings-timing = ⏱ Время
    .about = Сколько что длится в каждом темпе.
settings-live = ⚡ Быстрый темп
    .about = Сколько длятся набор и фазы в каждом варианте правил.
settings-lobby = Набор
    .about = Сколько времени даётся, чтобы записаться.
settings-phases = Сколько длится каждая фаза.
settings-slow = 🐢 Неспешная фаза
    .about = Сколько длится фаза в неспешном темпе.
settings-daily = 📅 Конец фаз
    .about = В игре по дням фаза закрывается в ближайший из отмеченных часов ({ $zone }), до которого остаётся не меньше трёх часов.
settings-long-lobby = Набор в долгую игру
    .about = Сколько времени даётся, чтобы записаться в неспешную игру или в игру по дням.
settings-seconds = { $count } с
settings-minutes = { $count } мин
settings-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
settings-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }

settings-silence = 🤫 Тишина
    .about = Кто должен молчать в группе во время игры, если этого требуют её правила. Чтобы следить за этим, мне нужны права администратора.
settings-silence-out = Выбывшие
settings-silence-asleep = Все ночью (в быстром темпе)
settings-silence-out-of-turn = Все, пока слово у одного
settings-silence-onlookers = Зрители
settings-mute-everyone = Сразу запрещать писать
    .about = «Сразу запрещать писать»: ночью и не в свою очередь написать не получится. Иначе я удаляю такие сообщения, а запрещаю писать только самым настойчивым.

settings-rules = 📖 Роли и правила
    .about = У каждого варианта правил свои настройки.

settings-usage = Не понимаю. /settings открывает меню, а для часового пояса назовите крупный город или смещение: <code>/settings timezone Москва</code>, <code>/settings timezone UTC+3</code>
settings-conflict = Так не получится, ведь { $reason }
settings-table-too-small = По правилам «{ $pack }» игроков должно быть не меньше { $least }, а мест за столом — { $size }.
settings-table-taken = В открытом наборе игроков уже { $joined }, поэтому мест не может быть меньше.
settings-no-closing-hour = Игре по дням нужен хотя бы один час закрытия. Сначала отметьте другой.

settings-words-zone = часовой пояс, пояс, таймзона
