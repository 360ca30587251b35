command-settings = Налаштування цієї групи

settings-title = ⚙️ Налаштування
    .about = Лише для адміністраторів. Зміни зберігаються одразу й діють на відкритий набір. На гру, що вже триває, впливають тільки мова, атмосфера та правила тиші.
settings-done = Готово
settings-closed = ⚙️ Налаштування збережено. Відкрити знову: /settings.

settings-language = 💬 Мова
    .about = Для цієї групи. В особистому чаті кожен обирає свою: /language.

settings-zone = 🌍 Часовий пояс
    .about =
        Зараз це { $zone }, там { $time }. За цим годинником завершуються фази щоденних ігор, з урахуванням літнього часу.

        Оберіть регіон або надішліть будь-який пояс ось так: <code>/settings timezone Europe/Kyiv</code>
settings-zone-set = ✅ Тепер часовий пояс — { $zone }.
settings-region-Europe = Європа
settings-region-Asia = Азія
settings-region-America = Америка
settings-region-Africa = Африка
settings-region-Australia = Австралія
settings-region-Pacific = Океанія

settings-games = 🎭 Ігри
settings-pack = Типові правила
    .about = З ними /newgame відкриває гру. Під час набору організатор може обрати інші.
settings-pace = Типовий темп
    .about = З ним /newgame відкриває гру. Під час набору організатор може обрати інший.
settings-size = Розмір столу
    .about = Найбільша кількість гравців у грі.
settings-atmosphere = Атмосфера
    .about = Картинки ночі, світанку й фіналу та кілька рядків про нічне місто. Надходять без звуку й не виказують ролей.
    .full = Повна
    .pictures = Лише картинки
    .lines = Лише текст
    .off = Вимкнено
settings-anyone-opens = Гру відкриває будь-хто
    .about = • <b>Гру відкриває будь-хто</b>, а не лише адміністратори.
settings-early-night = Дострокове завершення ночі
    .about = • <b>Ніч завершується достроково</b>, щойно всі зробили або пропустили хід.
settings-early-vote = Достроковий підрахунок
    .about = • <b>Голосування завершується достроково</b>, через 5 секунд після того, як проголосують усі.
settings-remove-idle = Вилучати неактивних
    .about = • <b>Неактивних гравців</b> я попереджаю після двох раундів і вилучаю після трьох.
settings-practice-counts = Зараховувати тренування
    .about = • <b>Тренування</b> — це ігри з комп’ютерними гравцями. Якщо їх зараховувати, вони впливають на статистику й гаманці, але не на рейтинг.

settings-timing = ⏱ Час
    .about = Що скільки триває в кожному темпі.
settings-live = ⚡ Швидкий темп
    .about = Тривалість набору та фаз для кожних правил.
settings-lobby = Набір
    .about = Скільки часу є, щоб приєднатися.
settings-phases = Скільки триває кожна фаза.
settings-slow = 🐢 Повільна фаза
    .about = Скільки триває фаза в повільному темпі.
settings-daily = 📅 Щоденний кінець фаз
    .about = У щоденному темпі фаза завершується о найближчій із цих годин ({ $zone }), до якої лишається щонайменше три години.
settings-long-lobby = Довгий набір
    .about = Скільки часу є, щоб приєднатися, у повільному та щоденному темпі.
settings-seconds = { $count } с
settings-minutes = { $count } хв
settings-hours = { $count } год
settings-days = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }

settings-silence = 🤫 Тиша
    .about = Хто має мовчати в групі під час гри, якщо цього вимагають правила. Щоб за цим стежити, мені потрібні права адміністратора.
settings-silence-out = Ті, хто вибув
settings-silence-asleep = Усі вночі (швидкий темп)
settings-silence-out-of-turn = Решта, коли хтось має слово
settings-silence-onlookers = Ті, хто не грає
settings-mute-everyone = Закривати чат усім
    .about = «Закривати чат усім»: уночі й поза чергою ніхто не може писати. Без цього я видаляю такі повідомлення, а писати забороняю лише тим, хто не вгамовується.

settings-rules = 📖 Ролі та правила
    .about = Кожні правила мають власні параметри.

settings-usage = Не зрозумів. /settings відкриває меню. Для часового поясу вкажіть велике місто або зсув: <code>/settings timezone Kyiv</code>, <code>/settings timezone UTC+2</code>
settings-conflict = Так не вийде, бо { $reason }
settings-table-too-small = У типових правилах ({ $pack }) гравців має бути щонайменше { $least }, тож стіл на { $size } замалий.
settings-table-taken = У відкритому наборі гравців уже { $joined }, тож стіл не може бути меншим.
settings-no-closing-hour = Щоденній грі потрібна хоча б одна година завершення фаз. Спершу додайте іншу, а тоді приберіть цю.

settings-words-zone = часовий пояс, пояс
