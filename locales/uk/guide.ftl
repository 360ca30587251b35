welcome-private =
    🎭 <b>Вітаю! Я проводжу ігри в «Мафію».</b>

    Зіграйте просто зараз із комп’ютерними гравцями: /solo.

    Щоб грати з друзями, додайте мене до групи й надішліть там /newgame. Роль і таємні ходи будуть тут.

    /rules · /help · /language
welcome-group =
    🎭 <b>Вітаю! Я проводжу ігри в «Мафію».</b>
    Адміністратори, оберіть унизу мову та стиль гри. Згодом їх можна змінити в /settings.
habits-familiar = Звичний
    .about = <b>Звичний:</b> гру відкриває будь-хто, вранці відомо, яка роль кого вбила, а ніч минає, щойно всі зробили хід.
habits-strict = Суворий
    .about = <b>Суворий:</b> гру відкривають лише адміністратори, убивці лишаються в тіні, а ніч триває до кінця.
welcome-next-admin = ▶️ Далі адміністратор відкриває гру: /newgame.
welcome-next-anyone = ▶️ Тепер гру може відкрити будь-хто: /newgame.
welcome-rights = З правами адміністратора я зможу прикріплювати гру й пильнувати, щоб мертві мовчали.
welcome-room = <i>А якщо це запасна група для кімнати союзників, надішліть /addroom.</i>
not-understood = Я вас не зрозумів. /role покаже вашу картку й ходи, /help — усе інше.

help =
    🎭 <b>Як грати</b>
    Адміністратор надсилає в групі /newgame, і всі натискають <b>«Грати»</b>. Роль і таємні ходи — в особистому чаті зі мною, голосування — у групі.
help-group = <b>У групі</b>
help-admins = <b>Для адміністраторів</b>
help-private = <b>В особистому чаті</b>
help-anywhere = <b>У групі або в особистому чаті</b>
help-more = Решта — за кнопками.
help-section-game = 🎭 Гра
    .about = Від набору до останнього голосування.
help-section-club = 🏆 Клуб
    .about = Усе, що лишається від гри до гри.
help-section-money = 💰 Очки
    .about = Для правил, де грають на гроші.
help-section-rooms = 🚪 Союзники
    .about = Де свої радяться потай.
help-section-settings = ⚙️ Налаштування
    .about = Звичаї групи та ваші дані.
help-section-moderation = 🛡 Порядок
    .about = Якщо хтось псує гру.
help-line = /{ $name } — { $about }

command-newgame = Відкрити нову гру
command-begin = Почати гру зараз
command-addbot = Додати комп’ютерного гравця
command-extend = Додати часу
command-leave = Вийти з гри
command-stopgame = Зупинити гру
command-players = Хто грає
command-role = Ваша картка, відомості та хід
command-rules = Правила й ролі
command-language = Мова · Language
command-help = Як грати

rules-sizes = Гравців: від { $least } до { $most }
rules-setup-hint = Натисніть на роль, щоб дізнатися, що вона вміє.
rules-page = <i>{ $page } з { $pages }</i>
language-ask = Якою мовою мені говорити?
language-set = ✅ Говорю українською.

button-add-to-group = Додати до групи
button-other-rules = 📖 { $pack }
button-general-rules = 📖 Як проходить гра
button-previous = ‹
button-next = ›

reply-in-private = <i>У групі зараз гамірно, тож відповідаю тут.</i>
toast-reply-in-private = У групі зараз гамірно, тож я відповів вам в особисті.
