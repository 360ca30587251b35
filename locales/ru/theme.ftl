command-theme = Свои названия ролей, фразы и картинки

## В игре

theme-victory = <b>Победа: { $name }!</b>
theme-shown-role = Роль: { $role }.
theme-own-night = <i>{ $line }</i>
theme-own-death = ⚰️ <i>{ $line }</i>
theme-own-hanging = 🪢 <i>{ $line }</i>

## Меню

theme-title = 🎨 <b>Тема</b> · { $group }
theme-none = Пока не выбрана: в игре всё как обычно.
theme-own-parts = Своё: { $parts }.
theme-count-names = { $count ->
        [one] { $count } название
        [few] { $count } названия
       *[many] { $count } названий
    }
theme-count-lines = { $count ->
        [one] { $count } фраза
        [few] { $count } фразы
       *[many] { $count } фраз
    }
theme-count-pictures = { $count ->
        [one] { $count } картинка
        [few] { $count } картинки
       *[many] { $count } картинок
    }
theme-legend = <b>Кто есть кто</b> · { $pack }
theme-hint = Выбирают администраторы; правила не меняются. Чтобы добавить картинку или GIF, ответьте на неё: /theme.
theme-hint-private = Выберите готовую тему, добавьте свои названия, фразы и картинки — или и то и другое.
theme-from-next-game = ⏳ Это вступит в силу со следующей игры.
theme-undone = Отменено.
theme-which-pack = Для каких правил?
theme-button-edit = ✏️ Сделать по-своему
theme-button-names = 🎭 Названия
theme-button-lines = ✍️ Фразы
theme-button-pictures = 🖼 Картинки
theme-button-share = 🔗 Ссылка
theme-button-off = Без темы
    .typed = выкл, нет, сброс, убрать, без темы
theme-button-undo = ↩️ Отменить
theme-button-menu = 🎨 Вся тема
theme-button-packs = 📖 Другие правила

## Названия

theme-names =
    🎭 <b>Названия</b> · { $pack }
    Нажмите на роль или сторону, чтобы переименовать её.
theme-button-side = Сторона: { $side }
theme-ask-name =
    Пришлите новое название, эмодзи или и то и другое:
    <code>🌿 Травница</code>

    <i>Знаков — не больше { $limit }.</i>
theme-name-set = ✅ Теперь это { $label }.
theme-button-reset = 🗑 Убрать своё название

## Фразы

theme-lines =
    ✍️ <b>Фразы</b>
    Ваши фразы звучат по очереди вместо обычных. Для какого случая пишем?
theme-occasion-night = 🌙 Наступает ночь
    .example = <code>Костёр догорает.</code>
theme-occasion-death = ⚰️ Гибель
    .example = <code>{"{"}имя{"}"} к ужину не вернётся.</code>
theme-occasion-hanging = 🪢 Казнь
    .example = <code>Отряд решил: {"{"}имя{"}"} едет домой.</code>
theme-ask-lines = Пришлите фразу или сразу несколько, каждую с новой строки:
theme-blank = {"{"}имя{"}"}
# Что можно написать в фигурных скобках.
theme-blank-words = имя игрок
theme-blank-hint = Вместо { theme-blank } будет имя игрока. Роль я допишу сам, если правила её раскрывают.
theme-lines-limit = <i>Фраз — до { $most }, знаков в каждой — до { $limit }.</i>
theme-lines-set = ✅ Сохранено.
theme-button-drop-line = 🗑 { $number }

## Картинки

theme-pictures =
    🖼 <b>Картинки</b>
    Выберите момент игры и пришлите для него картинку или GIF.
theme-pictures-off = ⚠️ Картинки в группе выключены. Включите их в /settings, в пункте «Атмосфера».
theme-scene-night = 🌙 Ночь
    .typed = ночь
theme-scene-dawn = 🌅 Рассвет
    .typed = рассвет, утро, день
theme-scene-win = 🏆 Любая победа
    .typed = победа, любая победа
theme-scene-victory = 🏆 { $side }
theme-ask-picture = Пришлите картинку или GIF.
theme-which-scene = 🖼 Когда показывать это в группе «{ $group }»?
theme-picture-set = ✅ Картинка сохранена: { $scene }.
theme-button-show = 👀 Показать
theme-button-drop-picture = 🗑 Убрать

## Ссылка

theme-share =
    🔗 <b>Ссылка на тему</b>
    { $link }

    По ней любой увидит тему в нынешнем виде, вместе с картинками, и сможет перенести её в свою группу.
theme-button-send = Отправить другу
theme-shared = 🎨 <b>Тема для «Мафии»</b>
theme-shared-hint = Если вы администратор группы, можете включить там эту тему вместо нынешней. Отменяется одним нажатием.
theme-button-take = Включить в моей группе
theme-taken = ✅ Тема включена.

## Отказы

denied-theme-usage = Такой темы я не знаю. Отправьте просто /theme и выберите из списка или ответьте этой командой на картинку.
denied-theme-which-group = Отправьте /theme в своей группе и нажмите там «Сделать по-своему».
denied-theme-outdated = Тема уже изменилась. Отправьте /theme, чтобы увидеть нынешнюю.
denied-theme-dead-link = По этой ссылке темы нет. Попросите у отправителя новую.
denied-theme-no-name = Пришлите название из букв, один эмодзи или и то и другое. Например: 🌿 Травница
denied-theme-one-name = По одному названию за раз, пожалуйста. Пришлите его одной строкой.
denied-theme-long-name = Слишком длинное название: знаков должно быть не больше { $limit }. Пришлите покороче.
denied-theme-name-taken = В этой игре уже есть «{ $name }», и игроки их перепутают. Пришлите другое название.
denied-theme-no-line = Здесь нужен текст. Пришлите фразу или нажмите «Назад».
denied-theme-long-line = Ничего не добавлено: во фразе «{ $name }» знаков больше, чем { $limit }. Сократите её и пришлите снова.
denied-theme-many-lines = Ничего не добавлено: фраз может быть не больше { $limit }. Удалите лишние или пришлите поменьше.
denied-theme-night-blank = Ничего не добавлено: ночная фраза никого не называет. Пришлите её без фигурных скобок.
denied-theme-other-blank = Ничего не добавлено: мне нечего подставить вместо { $name }. Во фразе может быть только { theme-blank }, а роль я допишу сам.
denied-theme-line-tells-role = Ничего не добавлено: роль раскрывают только правила. Пришлите фразу без «Роль:» — это я допишу сам.
denied-theme-no-picture = Нужно фото или GIF, а не файл, видео или стикер. Отправьте картинку из галереи или вкладки GIF.
