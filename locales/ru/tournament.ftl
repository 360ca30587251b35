command-tournament = Турнир: серия игр с таблицей

tournament-none =
    🏆 <b>Турнира сейчас нет.</b>
    Администратор может объявить его кнопкой или сразу с названием: <code>/tournament Зимний кубок</code>
tournament-past = Выберите турнир, чтобы увидеть его таблицу.
tournament-usual-name = Кубок { $month } { $year }
tournament-title = 🏆 <b>{ $name }</b>
tournament-terms =
    Правила: { $rules }
    Мест за столом: { $seats }
    Игр у каждого: { $each }
tournament-needs = { $missing ->
        [one] Нужен ещё { $missing } участник.
        [few] Нужно ещё { $missing } участника.
       *[many] Нужно ещё { $missing } участников.
    }
tournament-length = { $games ->
        [one] Всего { $games } игра.
        [few] Всего { $games } игры.
       *[many] Всего { $games } игр.
    }
tournament-entrants = <b>Участники: { $count }.</b> { $names }
tournament-scoring = <b>Очки:</b> победа — { $win }, ничья — { $draw }, поражение — { $loss }. При равенстве выше тот, у кого больше обыгранных соперников, затем — кто чаще доживал до конца. Если равно и это, место делят.
tournament-how-to-enter = Нажмите <b>«Записаться»</b>, а в открывшемся чате — <b>«Запустить»</b>.
tournament-begun = Турнир начался. Таблица: /tournament.
tournament-elsewhere = 🏆 { $name }: запись идёт в другой теме. Карточка турнира теперь в самом её конце.
tournament-entered = ✅ Вы участвуете: <b>{ $name }</b>, группа { $group }. Я буду писать, когда придёт ваша очередь играть.
tournament-withdrawn = Вы снялись с турнира. Набранные очки остаются, а вернуться можно через /tournament в группе.
tournament-returned = С возвращением! Все положенные игры за вами.
tournament-you-removed = <b>{ $name }</b>: администратор снимает вас с турнира.
tournament-you-restored = <b>{ $name }</b>: администратор возвращает вас в турнир.
tournament-cancelled = 🏆 <b>{ $name }</b>: турнир отменён.

tournament-game = 🏆 <b>{ $name }</b> · игра { $number } из { $games }
tournament-resting = В этот раз не играют: { $names }. Если место освободится, его может занять любой из них.
tournament-seated = Ваша очередь: вы за столом в группе { $group }. Если сейчас не можете, нажмите <b>«Выйти»</b> — сыграете позже, игра не пропадёт.
tournament-extra-game = Свои игры вы уже сыграли: в этой вы только дополняете стол, и очков она вам не принесёт.
tournament-forfeited-game = Вы остановили прошлую игру или вмешались в неё, поэтому эта при любом исходе засчитается вам как поражение.

tournament-progress = Сыграно игр: { $played } из { $games }
tournament-over = { $count ->
        [1] Турнир окончен. Побеждает <b>{ $names }</b>!
       *[other] Турнир окончен. Первое место делят <b>{ $names }</b>!
    }
tournament-row = { $place } { $name } — <b>{ $points }</b> ({ $games } · { $beaten } · { $survived })
tournament-withdrawn-mark = <i>(вне турнира)</i>
tournament-legend = <i>Очки (игры · обыгранные соперники · игры без гибели). При равенстве очков решают два последних числа, по порядку.</i>
tournament-next-up = <b>Игра { $number }:</b> { $names }
tournament-replay = 🔁 <b>Игра { $number } не засчитана, её переигрывают:</b> { $names }
tournament-nobody = никто
tournament-picture = Итоги турнира · { $date }
    .games = игры
    .beaten = обыграно соперников
    .survived = игры без гибели
    .points = очки
    .unwritable = (имя — в тексте)

tournament-record = 📜 <b>{ $name }:</b> протокол
tournament-record-game = <b>Игра { $number }</b>, победители: { $names }
tournament-playing-admin = { $name } (участвует в турнире)
tournament-note-stopped = 🛑 Игра { $number } остановлена и не засчитана.
tournament-note-abandoned = 🛑 { $admin } останавливает игру { $number }, она не засчитана.
tournament-note-void = 🛑 Игра { $number } не засчитана: игрок вмешался в неё как организатор или за стол сел компьютер.
tournament-note-steered = ⚠️ { $admin } вмешивается в игру { $number } как организатор. Игра засчитана.
tournament-note-corrected = ✏️ { $admin } исправляет итог игры { $number }.
    .gained = Победа засчитана: { $names }.
    .lost = Победа отменена: { $names }.
tournament-note-removed = 🚫 { $admin } снимает с турнира участника: { $after }.
tournament-note-restored = ✅ { $admin } возвращает в турнир участника: { $after }.
tournament-note-cut = 🏁 { $admin } завершает турнир досрочно.
tournament-note-forfeited = ⚖️ За остановку своей игры или вмешательство в неё следующая игра засчитывается как поражение: { $after }.
tournament-note-to-correct = ✋ { $admin } предлагает исправить итог игры { $number }.
    .gained = Засчитать победу: { $names }.
    .lost = Отменить победу: { $names }.
tournament-note-to-remove = ✋ { $admin } предлагает снять с турнира участника: { $after }.
tournament-note-to-cut = ✋ { $admin } предлагает завершить турнир досрочно.
tournament-note-agreed = 🤝 { $admin } даёт согласие.
tournament-who-agrees =
    .corrected = { $name } от этого выигрывает, поэтому нужно согласие администратора или игрока той партии, которому это ничего не даёт.
    .removed = { $name } избавляется от соперника, поэтому нужно согласие другого администратора или любого другого участника.
    .cut = { $name } от этого выигрывает, поэтому нужно согласие администратора, которому это ничего не даёт, или догоняющего участника.
tournament-ask-stop =
    ⚖️ Это игра турнира: если её остановить, будет переигровка. { $name }, попросите об этом администратора, который не играет, или доиграйте.

    <b>Если кнопку нажмёт игрок, переигровку засчитают ему как поражение.</b>
tournament-stopped = 🛑 { $name } останавливает игру. Её переиграют.

tournament-rename-hint = Сменить название: <code>/tournament переименовать Зимний кубок</code>
tournament-menu-closed = ✅ Готово. Как идут дела, покажет /tournament.
tournament-ask-rules = 🎭 По каким правилам пройдут все игры?
tournament-ask-seats = 🪑 Сколько мест за столом? Если участников больше, они играют по очереди.
tournament-ask-games = 🔢 Сколько игр сыграет каждый? Если поровну рассадить не выйдет, я добавлю игр всем.
tournament-ask-entrant = 👥 Нажмите на имя, чтобы снять участника с турнира или вернуть его. Это попадёт в протокол, а очки сохранятся.
tournament-ask-game = ✏️ Итог какой игры исправить?
tournament-ask-winners = ✏️ Кто побеждает в игре { $number }? Отметьте имена и нажмите <b>«Подтвердить»</b>. Без победителей это ничья. Исправление попадёт в протокол с вашим именем.
tournament-ask-cancel = <b>{ $name }</b>: отменить турнир? Список участников пропадёт.
tournament-ask-finish = <b>{ $name }</b>: завершить турнир сейчас? Таблица станет итоговой, даже если кто-то сыграл меньше других.

tournament-button-new = ➕ Новый турнир
tournament-button-enter = ✍️ Записаться
tournament-button-withdraw = Сняться
tournament-button-withdraw-or-return = Сняться или вернуться
tournament-button-manage = ⚙️ Управление
tournament-button-start = ▶️ Начать
tournament-button-next = ▶️ Следующая игра
tournament-button-record = 📜 Протокол
tournament-button-rules = 🎭 Правила
tournament-button-seats = 🪑 Места
tournament-button-games = 🔢 Число игр
tournament-button-entrants = 👥 Участники
tournament-button-correct = ✏️ Исправить итог
tournament-button-end = 🏁 Завершить
tournament-button-agree = 🤝 Даю согласие
tournament-button-stop = 🛑 Остановить игру
tournament-button-done = ✅ Готово

tournament-gone = Этого турнира больше нет. Отправьте в группе /tournament, чтобы увидеть нынешний.
tournament-one-at-a-time = В группе уже есть турнир: { $name }. Сначала нужно закончить его. Таблица и управление: /tournament.
tournament-bad-name = В названии турнира должно быть от 1 до { $limit } символов, например <code>Зимний кубок</code>. Отправьте его ещё раз.
tournament-is-sign_up = Турнир ещё не начался. Его карточку покажет /tournament.
tournament-is-running = Турнир уже начался, состав и условия не меняются. Таблица: /tournament.
tournament-is-over = Этот турнир окончен. /tournament покажет его итоги, а администратор сможет объявить новый.
tournament-full = В турнире не может быть больше { $limit } участников. Попробуйте снова, если кто-нибудь снимется.
tournament-not-entered = Вы не участвуете в этом турнире. Отправьте в группе /tournament: возможно, запись ещё идёт.
tournament-removed-you = Вас сняли с этого турнира. Вернуть вас может только администратор.
tournament-game-is-on = Игра турнира ещё идёт. Доиграйте её или остановите: /stopgame.
tournament-too-few-left = Оставшихся участников не хватает на стол. Дождитесь, пока кто-нибудь вернётся, или попросите администратора завершить турнир.
tournament-players-busy = Стол не собрать: те, чья очередь, заняты в других играх или отстранены администратором. Попробуйте позже или снимите их с турнира в «Управлении».
tournament-entrants-only = Это игра турнира, за стол садятся только его участники. Отправьте в группе /next, и я позову вас на открытую игру.
tournament-table-full = За этим столом турнира мест нет. Я напишу, когда придёт ваша очередь.
tournament-rules-fixed = Все игры турнира идут по одним правилам. По другим можно сыграть отдельно, после этой игры.
tournament-no-results = Исправлять пока нечего. Сначала сыграйте игру.
tournament-no-change = Итог и так такой. Нажмите на имя, чтобы изменить его, или вернитесь назад.
tournament-not-yours-to-agree = Здесь нужно согласие другого человека. Чьё именно, сказано в сообщении.
tournament-proposal-lapsed = С тех пор положение изменилось. Администратор может предложить это заново в «Управлении».

tournament-words-no-name = новый, создать, начать, старт, стоп, отмена, помощь, таблица
tournament-words-past = список, история
tournament-words-rename = переименовать
