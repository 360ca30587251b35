welcome-private =
    🎭 <b>Привет! Я веду игры в «Мафию».</b>

    Сыграйте прямо сейчас с компьютерными игроками: /solo.

    Чтобы играть с друзьями, добавьте меня в группу и отправьте там /newgame. Роль и тайные ходы будут здесь.

    /rules · /help · /language
welcome-group =
    🎭 <b>Привет! Я веду игры в «Мафию».</b>
    Администраторы, выберите внизу язык и стиль игры. Потом их можно поменять в /settings.
habits-familiar = Привычный
    .about = <b>Привычный:</b> игру открывает любой, утром известно, от чьей руки кто погиб, а ночь кончается, как только все сделали ход.
habits-strict = Строгий
    .about = <b>Строгий:</b> игру открывают только администраторы, убийцы остаются в тени, а ночь длится до конца.
welcome-next-admin = ▶️ Затем администратор открывает игру: /newgame.
welcome-next-anyone = ▶️ Теперь игру может открыть любой: /newgame.
welcome-rights = С правами администратора я смогу закреплять игру и следить, чтобы мёртвые молчали.
welcome-room = <i>А если это запасная группа для комнаты союзников, отправьте /addroom.</i>
not-understood = Я вас не понял. /role покажет вашу карточку и ходы, /help — всё остальное.

help =
    🎭 <b>Как играть</b>
    Администратор отправляет в группе /newgame, остальные нажимают <b>«Играть»</b>. Роль и тайные ходы — в личном чате со мной, голосование — в группе.
help-group = <b>В группе</b>
help-admins = <b>Для администраторов</b>
help-private = <b>В личном чате</b>
help-anywhere = <b>В группе или в личном чате</b>
help-more = Остальное — на кнопках.
help-section-game = 🎭 Игра
    .about = От набора до последнего голосования.
help-section-club = 🏆 Клуб
    .about = Всё, что остаётся от игры к игре.
help-section-money = 💰 Очки
    .about = Для правил, где играют на деньги.
help-section-rooms = 🚪 Союзники
    .about = Где свои совещаются втайне.
help-section-settings = ⚙️ Настройки
    .about = Обычаи группы и ваши данные.
help-section-moderation = 🛡 Порядок
    .about = Если кто-то портит игру.
help-line = /{ $name } — { $about }

command-newgame = Открыть новую игру
command-begin = Начать игру сейчас
command-addbot = Добавить компьютерного игрока
command-extend = Добавить времени
command-leave = Выйти из игры
command-stopgame = Остановить игру
command-players = Кто играет
command-role = Ваша карточка, сведения и ход
command-rules = Правила и роли
command-language = Язык · Language
command-help = Как играть

rules-sizes = Игроков: от { $least } до { $most }
rules-setup-hint = Нажмите на роль, чтобы узнать, что она умеет.
rules-page = <i>{ $page } из { $pages }</i>
language-ask = На каком языке мне говорить?
language-set = ✅ Говорю по-русски.

button-add-to-group = Добавить в группу
button-other-rules = 📖 { $pack }
button-general-rules = 📖 Как идёт игра
button-previous = ‹
button-next = ›

reply-in-private = <i>В группе сейчас тесно, поэтому отвечаю здесь.</i>
toast-reply-in-private = В группе сейчас тесно — ответ ждёт вас в личке.
