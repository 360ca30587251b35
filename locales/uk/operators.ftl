operator-status =
    🛠 <b>tgmafia { $version }</b>

    Ігор триває: { $running }
    Наборів: { $lobbies }
    На паузі: { $paused }
    Гравців: { $players }
    Повідомлень у черзі: { $unsent }
    База даних: { $megabytes } МБ
operator-paused-games = <b>Ігри на паузі</b>
operator-paused-game = { $number }. { $group } · { $pack } · <code>{ $game }</code> — { $cause ->
        [fault] ⚠️ помилка
        [unreachable] ⚠️ не можу туди писати
       *[host] ⏸ пауза організатора
    }, { $minutes ->
        [0] щойно
       *[other] { $minutes } хв тому
    }
operator-unloaded-game = { $number }. { $group } · <code>{ $game }</code> — ⚠️ правила { $pack } зникли або змінилися
operator-more = …і ще { $count }
operator-ask-to-end = Завершити гру в групі { $group }? Група побачить усі ролі, і скасувати це не вийде.
operator-resumed = Гра триває.
operator-ended = Гру закінчено.
operator-name = Оператор бота
operator-notice-ended = ⏹ Оператор бота завершив гру.

operator-button-resume = ▶️ Продовжити { $number }
operator-button-end = ⏹ Завершити { $number }
operator-button-refresh = 🔄 Оновити
operator-button-yes = Так, завершити
operator-button-no = Ні

command-id = Ваш id та id цього чату
id-user = Ваш id: <code>{ $id }</code>
id-anonymous = Ви пишете анонімно. Щоб дізнатися власний id, надішліть мені /id в особисті.
id-chat = id цього чату: <code>{ $id }</code>
