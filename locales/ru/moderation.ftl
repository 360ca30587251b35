command-mod = Предупредить, удалить или игнорировать игрока
command-modlog = Действия администраторов и их отмена
command-warn = Ответом: предупредить
command-kick = Ответом: удалить из игры
command-ignore = Ответом: игнорировать на время
command-resetpoints = Ответом: сбросить очки

button-mod-warn = ⚠️ Предупредить
button-mod-kick = 🚪 Удалить из игры
button-mod-ignore = 🙉 Игнор: { $term }
button-mod-reset = 🧹 Сбросить очки
button-mod-log = 📋 Журнал
button-mod-undo = ↩️ Отменить
button-mod-undo-entry = ↩️ Отменить { $number }

mod-minutes = { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
mod-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
mod-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }

mod-panel = 🛡 <b>Для администраторов.</b> Выберите игрока.
mod-panel-past = 🛡 <b>Для администраторов.</b> Выберите участника прошлой игры.
mod-player = 🛡 { $name } ({ $seat }) · предупреждений: { $warnings }

mod-done-warn = ⚠️ { $name }, { $by } выносит вам предупреждение № { $count }.
mod-done-kick = 🛡 Удаление из игры: { $name }. Администратор может отменить его до конца этой фазы или набора игроков.
mod-done-ignore = 🙉 { $name }, { $by } просит меня игнорировать вас в этой группе. Срок: { $term }.
mod-done-reset = 🧹 { $name }, { $by } сбрасывает ваши очки в этой группе.
mod-plays-on = Место остаётся за вами: ходы в личном чате и кнопки голосования работают.
mod-you-are-ignored = 🙉 Администратор группы { $group } просит меня не отвечать там на ваши команды и нажатия и не брать вас в новые игры. Срок: { $term }. Если вы уже в игре, ходы в этом чате и кнопки голосования работают.
mod-toast-ignored = По просьбе администратора я игнорирую вас в этой группе. До конца срока: { $term }.
mod-undone = ↩️ { $by } отменяет решение. <s>{ $what }</s>
notice-reinstated = 🪑 { $player } остаётся в игре.

mod-log = 📋 <b>Журнал модерации</b>, сначала новое
mod-log-empty = 📋 Журнал модерации пуст.
mod-log-entry = { $number }. { $what } · администратор { $by }, { $when }
mod-log-undone = ↩️ Отменено: { $by }
mod-entry-warn = Предупреждение: { $name }
mod-entry-kick = Удаление из игры: { $name }
mod-entry-ignore = Игнор ({ $term }): { $name }
mod-entry-reset = Сброс очков: { $name }
mod-forgotten = (имя стёрто)

denied-mod-reply = Отправьте команду ответом на сообщение игрока или выберите игрока через /mod.
denied-mod-no-person = Это сообщение от бота, канала или анонимного администратора. Выберите игрока через /mod.
denied-mod-nobody = Игроков пока нет. Ответьте на сообщение командой /warn, /ignore или /resetpoints.
denied-mod-no-seat = У этого человека нет места в игре.
denied-mod-term = Укажите срок до 30 дней, например <code>/ignore 30м</code>, <code>/ignore 2ч спам</code> или <code>/ignore 1д</code>.
denied-mod-admin = Администратора игнорировать нельзя.
denied-mod-done = Эта панель уже использована. Открыть новую: /mod.
denied-mod-undone = Это решение уже отменено.
denied-mod-own-case = Это решение касается вас, поэтому отменить его может только другой администратор.
denied-mod-too-late = Слишком поздно: игра уже ушла дальше без этого игрока, и удаление не отменить.
denied-mod-gone = Этого игрока больше нет в группе.
denied-mod-ignored-seat = Администратор этой группы просит меня пока не брать вас в игру.

flood-warning = ✋ Слишком быстро, последнее действие пропущено. Предел в минуту: сообщений — { $messages }, нажатий — { $taps }. Если это повторится, я на время перестану вам отвечать.
flood-ignored = ✋ Слишком много запросов. Я не принимаю ваши сообщения и нажатия, включая ходы в игре. До конца срока: { $term }.
