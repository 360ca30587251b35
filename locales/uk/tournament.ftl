command-tournament = Серія ігор із турнірною таблицею

tournament-none =
    🏆 <b>Зараз турніру немає.</b>
    Адміністратор може почати його кнопкою або одразу дати назву: <code>/tournament Зимовий кубок</code>
tournament-past = Натисніть на турнір, щоб побачити таблицю.
tournament-usual-name = Кубок { $month } { $year }
tournament-title = 🏆 <b>{ $name }</b>
tournament-terms =
    Правила: { $rules }
    Місць за столом: { $seats }
    Ігор на учасника: { $each }
tournament-needs = { $missing ->
        [one] Потрібен ще { $missing } учасник.
        [few] Потрібні ще { $missing } учасники.
       *[many] Потрібно ще { $missing } учасників.
    }
tournament-length = { $games ->
        [one] Разом це { $games } гра.
        [few] Разом це { $games } гри.
       *[many] Разом це { $games } ігор.
    }
tournament-entrants = <b>Учасників: { $count }.</b> { $names }
tournament-scoring = <b>Бали:</b> { $win } за перемогу, { $draw } за нічию, { $loss } за поразку. Якщо балів порівну, вище той, хто здолав більше суперників, далі — хто вижив у більшій кількості ігор. Інакше місце ділять.
tournament-how-to-enter = Щоб узяти участь, натисніть <b>«Записатися»</b>, а в чаті, що відкриється, — <b>«Розпочати»</b>.
tournament-begun = Турнір почався. Таблицю покаже /tournament.
tournament-elsewhere = 🏆 Запис на турнір { $name } триває в іншій гілці. Його картка тепер там, у самому кінці.
tournament-entered = ✅ Ви берете участь у турнірі <b>{ $name }</b> у групі { $group }. Писатиму щоразу, коли буде ваша черга грати.
tournament-withdrawn = Ви знялися з турніру. Бали лишаються, а повернутися можна через /tournament у групі.
tournament-returned = З поверненням! Усі належні вам ігри ви зіграєте.
tournament-you-removed = Адміністратор зняв вас із турніру <b>{ $name }</b>.
tournament-you-restored = Адміністратор повернув вас до турніру <b>{ $name }</b>.
tournament-cancelled = 🏆 Турнір <b>{ $name }</b> скасовано.

tournament-game = 🏆 <b>{ $name }</b> · гра { $number } з { $games }
tournament-resting = Цю гру пропускають: { $names }. Якщо звільниться місце, сісти може будь-хто з них.
tournament-seated = Ваша черга: ви за столом у групі { $group }. Якщо зараз не можете грати, натисніть <b>«Вийти»</b>: черга збережеться на пізнішу гру.
tournament-extra-game = Усі свої ігри ви вже зіграли, тож у цій лише доповнюєте стіл і балів не отримаєте.
tournament-forfeited-game = Ви зупинили одну з попередніх ігор або втрутилися в неї, тож цю зарахують як вашу поразку, хоч би чим вона скінчилася.

tournament-progress = Зіграно ігор: { $played } з { $games }
tournament-over = { $count ->
        [1] Турнір завершено, чемпіон — <b>{ $names }</b>!
       *[other] Турнір завершено, титул ділять <b>{ $names }</b>!
    }
tournament-row = { $place } { $name } — <b>{ $points }</b> ({ $games } · { $beaten } · { $survived })
tournament-withdrawn-mark = <i>(поза турніром)</i>
tournament-legend = <i>Бали (ігри · здолані суперники · ігри з виживанням). Якщо балів порівну, вирішують два останні числа, саме в такому порядку.</i>
tournament-next-up = <b>Гра { $number }:</b> { $names }
tournament-replay = 🔁 <b>Гру { $number } не зараховано, її переграють:</b> { $names }
tournament-nobody = ніхто
tournament-picture = Підсумкова таблиця · { $date }
    .games = ігри
    .beaten = здолані суперники
    .survived = виживання
    .points = бали
    .unwritable = (ім’я в тексті)

tournament-record = 📜 <b>{ $name }:</b> протокол
tournament-record-game = <b>Гра { $number }</b>, переможці: { $names }
tournament-playing-admin = { $name } (учасник)
tournament-note-stopped = 🛑 Гру { $number } зупинено й не зараховано.
tournament-note-abandoned = 🛑 { $admin } зупиняє гру { $number }, її не зараховано.
tournament-note-void = 🛑 Гру { $number } не зараховано: гравець скористався правами організатора або за стіл сів комп’ютер.
tournament-note-steered = ⚠️ { $admin } користується правами організатора в грі { $number }. Її зараховано.
tournament-note-corrected = ✏️ { $admin } виправляє результат гри { $number }.
    .gained = Перемогу отримують: { $names }.
    .lost = Перемогу втрачають: { $names }.
tournament-note-removed = 🚫 { $admin } знімає з турніру учасника: { $after }.
tournament-note-restored = ✅ { $admin } повертає до турніру учасника: { $after }.
tournament-note-cut = 🏁 { $admin } завершує турнір достроково.
tournament-note-forfeited = ⚖️ За зупинку власної гри чи втручання в неї поразку в наступній отримує: { $after }.
tournament-note-to-correct = ✋ { $admin } пропонує виправити результат гри { $number }.
    .gained = Перемогу отримали б: { $names }.
    .lost = Перемогу втратили б: { $names }.
tournament-note-to-remove = ✋ { $admin } пропонує зняти з турніру учасника: { $after }.
tournament-note-to-cut = ✋ { $admin } пропонує завершити турнір достроково.
tournament-note-agreed = 🤝 { $admin } погоджується.
tournament-who-agrees =
    .corrected = { $name } від цього виграє, тож потрібна згода ще однієї людини: адміністратора або гравця тієї гри, якому це нічого не дає.
    .removed = { $name } так позбувається суперника, тож потрібна згода ще однієї людини: іншого адміністратора або будь-якого іншого учасника.
    .cut = { $name } від цього виграє, тож потрібна згода ще однієї людини: адміністратора, якому це нічого не дає, або учасника, який іще може наздогнати.
tournament-ask-stop =
    ⚖️ Це турнірна гра, і зупинка означає перегравання. { $name }, залиште це адміністраторові, який не грає, або дограйте.

    <b>Якщо кнопку натисне гравець, перегравання зарахують як його поразку.</b>
tournament-stopped = 🛑 { $name } зупиняє гру. Її переграють.

tournament-rename-hint = Перейменувати: <code>/tournament rename Зимовий кубок</code>
tournament-menu-closed = ✅ Готово. Стан справ покаже /tournament.
tournament-ask-rules = 🎭 За якими правилами граємо всі ігри?
tournament-ask-seats = 🪑 Скільки щонайбільше гравців за одним столом? Якщо учасників більше, вони гратимуть по черзі.
tournament-ask-games = 🔢 Скільки ігор грає кожен учасник? Якщо столи не заповнюватимуться рівно, я збільшу це число для всіх.
tournament-ask-entrant = 👥 Натисніть на учасника, щоб зняти його з турніру або повернути. Це буде в протоколі, а його бали лишаться.
tournament-ask-game = ✏️ Результат якої гри хибний?
tournament-ask-winners = ✏️ Хто переміг у грі { $number }? Позначте імена й натисніть <b>«Підтвердити»</b>. Без переможців це нічия. Виправлення потрапить до протоколу з вашим ім’ям.
tournament-ask-cancel = Скасувати турнір <b>{ $name }</b>? Список учасників буде втрачено.
tournament-ask-finish = Завершити турнір <b>{ $name }</b> зараз? Нинішня таблиця стане підсумковою, навіть якщо хтось зіграв менше ігор.

tournament-button-new = ➕ Новий турнір
tournament-button-enter = ✍️ Записатися
tournament-button-withdraw = Знятися
tournament-button-withdraw-or-return = Знятися чи повернутися
tournament-button-manage = ⚙️ Керувати
tournament-button-start = ▶️ Почати
tournament-button-next = ▶️ Наступна гра
tournament-button-record = 📜 Протокол
tournament-button-rules = 🎭 Правила
tournament-button-seats = 🪑 Розмір столу
tournament-button-games = 🔢 Кількість ігор
tournament-button-entrants = 👥 Учасники
tournament-button-correct = ✏️ Виправити гру
tournament-button-end = 🏁 Завершити
tournament-button-agree = 🤝 Погоджуюся
tournament-button-stop = 🛑 Зупинити гру
tournament-button-done = ✅ Готово

tournament-gone = Цього турніру вже немає. Що триває зараз, покаже /tournament у групі.
tournament-one-at-a-time = Ще триває турнір { $name }, а в групі він може бути лише один. Його покаже /tournament, там адміністратор може його й завершити.
tournament-bad-name = Символів у назві турніру має бути від 1 до { $limit }, наприклад <code>Зимовий кубок</code>. Надішліть, будь ласка, ще раз.
tournament-is-sign_up = Турнір іще не почався. Його картку покаже /tournament.
tournament-is-running = Турнір уже почався, тож учасників та умов не змінити. Таблицю покаже /tournament.
tournament-is-over = Цей турнір завершено. /tournament покаже його таблицю, а адміністраторові дасть почати новий.
tournament-full = Учасників турніру може бути щонайбільше { $limit }. Спробуйте, якщо хтось зніметься.
tournament-not-entered = Ви не берете участі в цьому турнірі. Чи можна ще записатися, покаже /tournament у групі.
tournament-removed-you = Адміністратор зняв вас із цього турніру. Повернути вас теж може лише адміністратор.
tournament-game-is-on = Турнірна гра ще триває. Дограйте її або зупиніть: /stopgame.
tournament-too-few-left = Учасників лишилося замало для столу. Зачекайте, доки хтось повернеться, або попросіть адміністратора завершити турнір.
tournament-players-busy = Тих, чия черга, зараз не посадити за стіл: вони в інших іграх або адміністратор попросив їх ігнорувати. Спробуйте пізніше або зніміть їх через «Керувати».
tournament-entrants-only = Це турнірна гра, тож за стіл сідають лише учасники турніру. Надішліть у групі /next, щоб дізнатися про відкриту гру.
tournament-table-full = За цим турнірним столом місць немає. Я напишу, коли буде ваша черга.
tournament-rules-fixed = Усі ігри турніру мають однакові правила. Для інших відкрийте власну гру після цієї.
tournament-no-results = Такого результату ще немає, тож виправляти нічого. Спершу зіграйте.
tournament-no-change = Результат і так такий. Натисніть на ім’я, щоб змінити його, або поверніться назад.
tournament-not-yours-to-agree = Тут потрібна згода когось іншого. Чия саме, сказано в повідомленні.
tournament-proposal-lapsed = Відколи це запропонували, дещо змінилося. Адміністратор може запропонувати знову через «Керувати».

tournament-words-no-name = новий, створити, почати, старт, стоп, скасувати, допомога, таблиця
tournament-words-past = список, історія
tournament-words-rename = перейменувати
