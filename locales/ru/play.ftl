# В большинстве приложений время — это отсчёт вроде «через 45 секунд». Первые две строки видны вместо него в старых.
time-today = в { $time }
time-dated = { $date } в { $time }
time-starts = ⏳ Начало { $when }
time-ends = ⏳ Срок: { $when }
time-extended = ⏳ Срок: { $when }. Время добавлено из-за моей задержки.
time-paused = ⏸ Пауза

status-alive = <b>В игре: { $count }</b>
status-out = <b>Выбыли: { $count }</b>
status-master = Ведущий — { $host }: видит все роли и ходы.
status-over = 🏁 { $pack }: игра окончена.
status-seal =
    <blockquote expandable>🔏 <b>Раздача запечатана</b>
    Её уже не подменить.
    Разверните для проверки.
    SHA-256 её зерна: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 Ваша карточка в группе { $group } · место { $seat }
card-role = Ваша роль: <b>{ $role }</b>
card-side =
    <b>Сторона:</b> { $side }
    <b>Цель:</b> { $goal }
card-allies = <b>Союзники</b> · { $room }: { $allies }
card-no-allies = <b>Союзники</b> вам неизвестны.
card-full-title = 📖 Всё о вашей роли: действия, особенности и исключения.
button-full-role = 📖 Подробнее о роли
card-learned = <b>Что вам известно</b>
card-out = 💀 Вы выбыли.

# Эта строка видна на заблокированном экране, поэтому тайн в ней нет.
panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 Вы ходите за игрока: { $player }.
panel-saved = ✅ { $order }
panel-replaced = ↩️ Больше не в силе: { $order }
panel-passed = ✅ На этот раз вы не ходите.
panel-pick = 👥 { $player } · { $order }
panel-title-timeless = 🎭 <b>{ $group }</b>
panel-title-alone = { $phase } · место { $seat }
panel-reminder = ⏰ <b>Время на исходе.</b>
panel-you-are-out = 💀 <b>Вы выбыли из игры.</b>
panel-watch = Следите за игрой в группе. Будут новости для вас — напишу сюда.
panel-follow-group = Обсуждение и голосование идут в группе. Когда придёт время тайных ходов, я напишу сюда.
panel-talk = 💬 В группе идёт разговор. Здесь пока выбирать нечего.
panel-others-vote = 🗳 В группе голосуют. У вас сейчас голоса нет.
panel-may-add = Можно добавить ещё один ход или оставить как есть.
panel-over = <i>Это уже позади.</i>
panel-write-in-private = <i>Напишите это мне в личку: здесь увидят все.</i>

picker-moves = <b>Что делаем?</b>
picker-no-move = Сейчас у вас нет хода. Отдыхайте и ждите новостей.
picker-no-move-by-day = Сейчас у вас нет хода. Самое время поговорить.
picker-skip-to-hurry = Ходить вам не нужно. Нажмите <b>«Пропустить»</b>: когда ответят все, игра пойдёт дальше.
phase-asides = <i>{ $moves } — по кнопке «Моя роль и ход».</i>
morning-alive = <b>В живых ({ $count }):</b> { $names }
morning-roles = <b>Из раздачи остались:</b> { $roles }
picker-confirm = <b>Всё верно?</b>
picker-confirm-final = <b>Всё верно?</b> Отменить будет нельзя.
picker-limit = <i>Не больше { $limit } { $limit ->
        [one] знака
        [few] знаков
       *[other] знаков
    }. Перед отправкой я покажу, что получилось.</i>
picker-type-number = <i>Или отправьте число от { $least } до { $most }.</i>
picker-only-asides = Обязательного хода сейчас нет, остальное — по желанию.
picker-whom-for = <b>Куда отправить эти слова?</b> Пока их никто не видел.
draft-lapsed = ⌛ Пока вы писали, фаза закончилась, и это сообщение никому не ушло. /role покажет, что можно сделать сейчас.
words-unused = ✍️ В группе { $group } эти ваши слова никто не получил. Возвращаю — вдруг пригодятся:
reminder = ⏰ { $phase } в группе { $group } закончится { $when }, а вы ещё не сделали выбор. /role покажет варианты.
digest-is-empty = Пока пусто.

toast-saved = Сохранено
toast-voted = Ваш голос: { $choice }
toast-votes-so-far = уже { $count } { $count ->
        [one] голос
        [few] голоса
       *[many] голосов
    }
toast-vote-withdrawn = Вы не голосуете.
toast-hurried = За то, чтобы идти дальше: { $count } из { $needed }.
toast-sent-to-allies = Отправлено союзникам.
toast-move-in-private = Ваша роль: { $role }. Ход ждёт вас в личке со мной.

result-winners = 🏆 <b>Победители</b>
result-others = <b>Остальные</b>
result-roles = <b>Роли</b>
result-fallen = { $line } 💀
result-deserted = 💤 Давно никто ничего не делает, поэтому игра окончена.
result-ratings = <i>После роли — новый рейтинг и его изменение.</i>
result-practice = 🧪 Игра была тренировочной: ничего не начислено, рейтинг прежний.
result-unrated = 🧪 Игра была тренировочной, поэтому рейтинг прежний.
result-seed =
    <blockquote expandable>🔓 <b>Печать снята</b>
    Зерно можно проверить.
    Разверните и узнайте как.
    Зерно: <code>{ $seed }</code>
    Его SHA-256 был закреплён в чате с начала игры.</blockquote>
farewell-title = 🏁 Игра в группе { $group } окончена.
farewell-won = 🏆 Вы победили!
farewell-thanks = Спасибо за игру.

button-confirm = Подтвердить
button-change = Изменить
button-back = Назад
button-skip = Пропустить
button-finish = Это всё
button-caption-draft = 💬 Добавить текст
button-withdraw-vote = ↩️ Отозвать голос
button-hurry = ⏩ Хватит разговоров
button-to-private = Открыть чат с ботом
button-rematch = 🔁 Сыграть ещё
button-step-in = Занять место
button-add = ➕ { $move }
button-change-order = ✏️ Изменить { $number }
button-remove-order = ✖️ Убрать { $number }
button-caption-order = 💬 Слова к ходу { $number }
button-to-allies = 👥 Союзникам
button-discard-words = Не отправлять
button-to-group = 💬 Перейти в группу
button-back-to-game = 🎭 Вернуться к игре
button-vote-here = 🗳 Голос или ход здесь
button-move-here = 🎭 Моя роль и ход

vacancy = 🪑 { $player } ищет замену. Место может занять любой, кто не видел тайн этой игры.
vacancy-closed = 🪑 Замена на место { $seat } больше не нужна.

notice-left = 🚪 { $player } уходит из игры и выбудет в конце этой фазы.
    .you = 🚪 Вы вышли из игры в группе { $group } и можете сесть за другой стол.
notice-removed = 🚪 { $by } удаляет игрока: { $player } выбудет в конце этой фазы.
    .you = 🚪 { $by } убирает вас из игры в группе { $group }. Можно сесть за другой стол.
notice-removed-idle = 💤 { $player } слишком долго молчит и выбудет в конце этой фазы.
    .you = 💤 Вас долго не было, и игра в группе { $group } идёт дальше без вас.
notice-removed-from-lobby = 🚪 { $by } убирает из списка игрока: { $name }.
notice-idle = 💤 Вы ещё играете в группе { $group }? Чтобы сохранить место, сделайте ход или нажмите «Пропустить» в этом круге.
notice-idle-ballot = 💤 Вы ещё играете в группе { $group }? Чтобы сохранить место, нажмите любую кнопку в ближайшем голосовании.
notice-redeal = 🔄 Не отозвались: { $names }. Раздаём роли заново без них.
notice-paused = ⏸ { $by } ставит игру на паузу — самое большее на { $limit }.
notice-resumed = ▶️ { $by } продолжает игру.
notice-extended = ⏳ { $by } продлевает эту фазу.
notice-closed = ⏭ { $by } завершает фазу.
notice-master-left = 🎩 Ведущий покидает группу. Игра продолжается без ведущего.
notice-new-host = 🎤 { $by } передаёт игру. Новый организатор — { $host }.
notice-substitute = 🪑 Замена: уходит { $old }, приходит { $player }.
notice-master-order = 🎩 Ведущий в группе { $group } сделал ход за вас. Посмотреть: /role.
notice-fault = ⚠️ В правилах случилась ошибка, и я поставил игру на паузу. Ничего не потеряно. Организатор может попробовать продолжить через /host или закончить игру: /stopgame. Иначе я подожду { $limit } и завершу её без учёта в рейтинге.
notice-fault-private = ⚠️ Игра <code>{ $game }</code> ({ $pack }) в группе { $group } на паузе из-за ошибки в правилах. Ничего не потеряно. Я подожду { $limit } и завершу её без учёта в рейтинге.
notice-joined = ✅ Место за вами в группе { $group }. Когда игра начнётся, роль придёт сюда. Передумаете — /leave.
notice-removed-from-lobby-you = 🚪 { $by } убирает вас из набора в группе { $group }.
notice-too-few-you = ⌛ В группе { $group } не набралось игроков, так что на этот раз игры не будет.
notice-called-off-you = 🛑 Игра в группе { $group } отменена.
notice-redeal-you = 🔄 В группе { $group } отозвались не все, поэтому прежнюю роль забудьте. Новая придёт со следующей раздачей.
notice-redeal-dropped = 🔄 Вы не отозвались на перекличке в группе { $group }, и роли раздают заново без вас.
