operator-status =
    🛠 <b>tgmafia { $version }</b>

    Идёт игр: { $running }
    Идёт наборов: { $lobbies }
    На паузе: { $paused }
    Игроков: { $players }
    Сообщений в очереди: { $unsent }
    База данных: { $megabytes } МБ
operator-paused-games = <b>Игры на паузе</b>
operator-paused-game = { $number }. { $group } · { $pack } · <code>{ $game }</code> — { $cause ->
        [fault] ⚠️ ошибка
        [unreachable] ⚠️ не могу туда писать
       *[host] ⏸ по решению организатора
    }, { $minutes ->
        [0] только что
       *[other] { $minutes } мин назад
    }
operator-unloaded-game = { $number }. { $group } · <code>{ $game }</code> — ⚠️ правила { $pack } пропали или изменились
operator-more = …и ещё { $count }
operator-ask-to-end = Завершить игру в группе «{ $group }»? Группа увидит все роли, и отменить это будет нельзя.
operator-resumed = Игра продолжается.
operator-ended = Игра завершена.
operator-name = Оператор бота
operator-notice-ended = ⏹ Оператор бота завершает игру.

operator-button-resume = ▶️ Продолжить { $number }
operator-button-end = ⏹ Завершить { $number }
operator-button-refresh = 🔄 Обновить
operator-button-yes = Да, завершить
operator-button-no = Нет

command-id = Ваш ID и ID этого чата
id-user = Ваш ID: <code>{ $id }</code>
id-anonymous = Вы пишете анонимно. Чтобы узнать свой ID, отправьте /id мне в личные сообщения.
id-chat = ID этого чата: <code>{ $id }</code>
