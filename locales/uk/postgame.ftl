card-caption = 🎭 Ваша картка в групі { $group }. Відкрийте, коли ніхто не підглядає.

postgame-button-chronicle = 📜 Хроніка
postgame-button-file = 🗂 Файл гри
postgame-button-trace = 🔍 За лаштунками
postgame-caption-html = 📜 <b>Хроніка</b>: усі ролі, ходи й голоси. Відкрийте її в браузері.
postgame-caption-yaml = 🗂 <b>Файл гри.</b> Відтворити гру з її зерна в tgmafia: <code>python3 start.py referee ФАЙЛ</code>
postgame-trace = 🔍 За лаштунками гри в групі { $group }

postgame-coming = Уже надсилаю в цей чат.
postgame-in-private = У групі це вже є, тож я надіслав вам копію в особисті.
postgame-already-here = Це вже є в чаті, під підсумками гри. Щоб отримати власну копію, розпочніть особистий чат зі мною й натисніть ще раз.
postgame-gone = Цієї гри я вже не зберігаю.
postgame-members-only = Ця гра — лише для учасників її групи.
postgame-not-over = Це таємниця до кінця гри.
postgame-no-trace = За лаштунками тут нічого немає.

story-decided = ⚡ <b>Вирішальний хід</b> · { $phase }
story-fallen = Після нього поза грою: { $players }.
story-length = ⏱ Гра тривала { $length }.
story-rounds = { $count ->
        [one] { $count } раунд
        [few] { $count } раунди
       *[many] { $count } раундів
    }
story-minutes = { $count ->
        [one] { $count } хвилину
        [few] { $count } хвилини
       *[many] { $count } хвилин
    }
story-hours = { $count ->
        [one] { $count } годину
        [few] { $count } години
       *[many] { $count } годин
    }
story-days = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }
