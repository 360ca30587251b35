time-today = о { $time }
time-dated = { $date } о { $time }
time-starts = ⏳ Початок { $when }
time-ends = ⏳ Кінець { $when }
time-extended = ⏳ Кінець { $when }. Час додано через мою затримку.
time-paused = ⏸ Пауза

status-alive = <b>У грі: { $count }</b>
status-out = <b>Вибули: { $count }</b>
status-master = Ведучий — { $host }: бачить усі ролі й ходи.
status-over = 🏁 { $pack }: гру закінчено.
status-seal =
    <blockquote expandable>🔏 <b>Роздачу запечатано</b>
    Її вже не підмінити.
    Розгорніть, щоб перевірити.
    SHA-256 її зерна: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 Ваша картка в групі { $group } · місце { $seat }
card-role = Ваша роль: <b>{ $role }</b>
card-side =
    <b>Сторона:</b> { $side }
    <b>Мета:</b> { $goal }
card-allies = <b>Союзники</b> · { $room }: { $allies }
card-no-allies = <b>Союзники</b> вам невідомі.
card-full-title = 📖 Усе про вашу роль: дії, особливості й винятки.
button-full-role = 📖 Докладно про роль
card-learned = <b>Що вам відомо</b>
card-out = 💀 Ви вибули.

panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 Ви ходите за гравця: { $player }.
panel-saved = ✅ { $order }
panel-replaced = ↩️ Більше не діє: { $order }
panel-passed = ✅ Цього разу ви не ходите.
panel-pick = 👥 { $player } · { $order }
panel-title-timeless = 🎭 <b>{ $group }</b>
panel-title-alone = { $phase } · місце { $seat }
panel-reminder = ⏰ <b>Час спливає.</b>
panel-you-are-out = 💀 <b>Ви вибули з гри.</b>
panel-watch = Стежте за грою в групі. Будуть новини для вас — напишу сюди.
panel-follow-group = Обговорення й голосування — у групі. Коли настане час таємних ходів, я напишу сюди.
panel-talk = 💬 У групі точиться розмова. Тут обирати поки нічого.
panel-others-vote = 🗳 У групі голосують. Ви цього разу без голосу.
panel-may-add = Можна додати ще один хід або залишити як є.
panel-over = <i>Це вже позаду.</i>
panel-write-in-private = <i>Напишіть це мені в особисті: тут побачать усі.</i>

picker-moves = <b>Що робимо?</b>
picker-no-move = Зараз у вас немає ходу. Відпочивайте й чекайте на новини.
picker-no-move-by-day = Зараз у вас немає ходу. Саме час поговорити.
picker-skip-to-hurry = Ходити вам не треба. Натисніть <b>«Пропустити»</b>: щойно відгукнуться всі, гра піде далі.
phase-asides = <i>{ $moves } — натисніть «Моя роль і хід».</i>
morning-alive = <b>Живі ({ $count }):</b> { $names }
morning-roles = <b>З роздачі лишилися:</b> { $roles }
picker-confirm = <b>Усе правильно?</b>
picker-confirm-final = <b>Усе правильно?</b> Скасувати вже не вийде.
picker-limit = <i>До { $limit } { $limit ->
        [one] символу
        [few] символів
       *[many] символів
    }. Перед надсиланням я покажу, що вийшло.</i>
picker-type-number = <i>Або надішліть число від { $least } до { $most }.</i>
picker-only-asides = Обов’язкового ходу зараз немає, решта — за бажанням.
picker-whom-for = <b>Куди надіслати ці слова?</b> Їх іще ніхто не бачив.
draft-lapsed = ⌛ Поки ви писали, фаза скінчилася, тож цього повідомлення ніхто не отримав. /role покаже, що можна зробити зараз.
words-unused = ✍️ У групі { $group } цих ваших слів ніхто не отримав. Повертаю — може, ще знадобляться:
reminder = ⏰ { $phase } у групі { $group } закінчиться { $when }, а ви ще не зробили вибору. /role покаже варіанти.
digest-is-empty = Поки що нічого.

toast-saved = Збережено
toast-voted = Ваш голос: { $choice }
toast-votes-so-far = уже { $count } { $count ->
        [one] голос
        [few] голоси
       *[many] голосів
    }
toast-vote-withdrawn = Ви не голосуєте.
toast-hurried = За те, щоб іти далі: { $count } з { $needed }.
toast-sent-to-allies = Надіслано союзникам.
toast-move-in-private = Ваша роль: { $role }. Зробіть хід в особистому чаті зі мною.

result-winners = 🏆 <b>Переможці</b>
result-others = <b>Решта</b>
result-roles = <b>Ролі</b>
result-fallen = { $line } 💀
result-deserted = 💤 Уже давно ніхто нічого не робить, тож гру закінчено.
result-ratings = <i>Після ролі — новий рейтинг і його зміна.</i>
result-practice = 🧪 Гра була тренувальна: нічого не нараховано, рейтинг не змінився.
result-unrated = 🧪 Гра була тренувальна, тож рейтинг не змінився.
result-seed =
    <blockquote expandable>🔓 <b>Печатку знято</b>
    Зерно можна перевірити.
    Розгорніть і дізнайтеся як.
    Зерно: <code>{ $seed }</code>
    Його SHA-256 було прикріплено в чаті на початку гри.</blockquote>
farewell-title = 🏁 Гру в групі { $group } закінчено.
farewell-won = 🏆 Ви перемогли!
farewell-thanks = Дякую за гру.

button-confirm = Підтвердити
button-change = Змінити
button-back = Назад
button-skip = Пропустити
button-finish = Це все
button-caption-draft = 💬 Додати текст
button-withdraw-vote = ↩️ Забрати голос
button-hurry = ⏩ Годі балачок
button-to-private = Відкрити чат із ботом
button-rematch = 🔁 Зіграти ще
button-step-in = Сісти за стіл
button-add = ➕ { $move }
button-change-order = ✏️ Змінити { $number }
button-remove-order = ✖️ Прибрати { $number }
button-caption-order = 💬 Текст до ходу { $number }
button-to-allies = 👥 Союзникам
button-discard-words = Не надсилати
button-to-group = 💬 До групи
button-back-to-game = 🎭 Назад до гри
button-vote-here = 🗳 Голос або хід тут
button-move-here = 🎭 Моя роль і хід

vacancy = 🪑 { $player } шукає заміну. Сісти на це місце може кожен, хто не бачив таємниць цієї гри.
vacancy-closed = 🪑 Заміна на місце { $seat } більше не потрібна.

notice-left = 🚪 { $player } залишає гру й вибуде наприкінці цієї фази.
    .you = 🚪 Ви вийшли з гри в групі { $group } і можете сісти за інший стіл.
notice-removed = 🚪 { $by } вилучає гравця: { $player } вибуде наприкінці цієї фази.
    .you = 🚪 { $by } вилучає вас із гри в групі { $group }. Можна сісти за інший стіл.
notice-removed-idle = 💤 { $player } надто довго не озивається й вибуде наприкінці цієї фази.
    .you = 💤 Вас довго не було, тож гра в групі { $group } триває без вас.
notice-removed-from-lobby = 🚪 { $by } вилучає зі списку гравця: { $name }.
notice-idle = 💤 Ви ще граєте в групі { $group }? Щоб зберегти місце, зробіть хід або натисніть «Пропустити» в цьому раунді.
notice-idle-ballot = 💤 Ви ще граєте в групі { $group }? Щоб зберегти місце, натисніть будь-яку кнопку в найближчому голосуванні.
notice-redeal = 🔄 Не відгукнулися: { $names }. Роздаємо ролі заново без них.
notice-paused = ⏸ { $by } ставить гру на паузу — щонайбільше на { $limit }.
notice-resumed = ▶️ { $by } знімає гру з паузи.
notice-extended = ⏳ { $by } додає часу на цю фазу.
notice-closed = ⏭ { $by } завершує фазу.
notice-master-left = 🎩 Ведучий залишає групу. Гра триває без ведучого.
notice-new-host = 🎤 { $by } передає гру. Новий організатор — { $host }.
notice-substitute = 🪑 Заміна: { $old } виходить із гри, { $player } сідає за стіл.
notice-master-order = 🎩 Ведучий у групі { $group } робить хід за вас. Переглянути: /role.
notice-fault = ⚠️ У правилах сталася помилка, і я поставив гру на паузу. Нічого не втрачено. Організатор може спробувати продовжити через /host або закінчити гру: /stopgame. Інакше я зачекаю { $limit } і завершу її без змін у рейтингу.
notice-fault-private = ⚠️ Гра <code>{ $game }</code> ({ $pack }) у групі { $group } на паузі через помилку в правилах. Нічого не втрачено. Я зачекаю { $limit } і завершу її без змін у рейтингу.
notice-joined = ✅ Ви за столом у групі { $group }. Коли гра почнеться, роль надійде сюди. Якщо передумаєте — /leave.
notice-removed-from-lobby-you = 🚪 { $by } вилучає вас зі списку гравців у групі { $group }.
notice-too-few-you = ⌛ У групі { $group } зібралося замало гравців, тож цього разу гри не буде.
notice-called-off-you = 🛑 Гру в групі { $group } скасовано.
notice-redeal-you = 🔄 У групі { $group } відгукнулися не всі, тож забудьте цю роль. Нова надійде з наступною роздачею.
notice-redeal-dropped = 🔄 Ви не відгукнулися на перекличці в групі { $group }, тож ролі роздають заново без вас.
