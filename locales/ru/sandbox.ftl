## The cast. The first person owns the group.

sandbox-people = Алиса, Борис, Вера, Глеб, Даша, Егор, Женя, Захар, Ира, Костя, Лена, Миша, Надя, Олег, Полина, Рома, Света, Тимур, Ульяна, Федя, Юля, Яша, Артём, Белла, Вадим, Галя, Денис, Ева, Зоя, Илья
sandbox-group = Мафия по пятницам

## The frame

sandbox-title = Мафия: песочница
sandbox-skip = Промотать время
sandbox-skipped = Часы переведены вперёд
sandbox-new-game = Новая игра
sandbox-language = Язык
sandbox-theme = Светлая или тёмная тема
sandbox-chats = Чаты
sandbox-playing-as = За кого играем
sandbox-add-person = Позвать ещё
sandbox-owner = владелец группы
sandbox-offline = Песочница остановлена. Подключаемся…
sandbox-failed = Не получилось
sandbox-close = Закрыть
sandbox-ok = Понятно

## The welcome screen

sandbox-welcome = Город засыпает
sandbox-welcome-lead = Бот здесь настоящий, а Telegram — понарошку. Выберите игру, а свободные места займут компьютерные игроки.
sandbox-seats =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
sandbox-play = Играть
sandbox-by-hand = Соберу стол вручную
sandbox-by-hand-hint = Отправьте /newgame в группу и рассадите игроков, переключаясь между ними.
sandbox-dealing = Собираем стол…
sandbox-no-lobby = Новый стол не открылся. Посмотрите, что пишет бот в группе.

## A chat

sandbox-bot = бот
sandbox-members =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
sandbox-empty-group = Пока тихо. Отправьте /newgame, чтобы собрать стол.
sandbox-empty-private = Этот чат видите только вы и бот. Сюда придут ваша роль и ночные ходы.
sandbox-start = Запустить
sandbox-pinned = Закреплённое сообщение
sandbox-edited = изменено
sandbox-only-you = видно только вам
sandbox-spoiler = Скрытый текст
sandbox-photo = Фото
sandbox-hidden-photo = Нажмите, чтобы увидеть
sandbox-latest = К последнему сообщению
sandbox-message = Сообщение
sandbox-send = Отправить
sandbox-attach = Отправить файл
sandbox-commands = Команды
sandbox-reply = Ответить
sandbox-cancel-reply = Отменить ответ
sandbox-silence-restricted = Вам пока нельзя здесь писать
sandbox-silence-closed = Сейчас здесь пишут только админы
sandbox-silence-blocked = Вы заблокировали бота
sandbox-no-answer = Бот не ответил
sandbox-link-outside = Эта ссылка ведёт за пределы песочницы
sandbox-link-dead = Эта ссылка больше не работает
sandbox-join-requested = Заявка отправлена
sandbox-new-group = Как назовём группу?
sandbox-new-group-title = Тайная комната
sandbox-create = Создать
sandbox-cancel = Отмена

## Service messages

sandbox-joined = { $name } теперь в группе
sandbox-left = { $name } больше не в группе
sandbox-pinned-by = { $name } закрепляет сообщение
sandbox-renamed = Теперь группа называется «{ $title }»
sandbox-shared = Вы передали боту группу
