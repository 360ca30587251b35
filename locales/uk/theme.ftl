command-theme = Власні назви ролей, фрази й картинки

## In a game

theme-victory = <b>Перемога: { $name }!</b>
theme-shown-role = Роль: { $role }.
theme-own-night = <i>{ $line }</i>
theme-own-death = ⚰️ <i>{ $line }</i>
theme-own-hanging = 🪢 <i>{ $line }</i>

## The menu

theme-title = 🎨 <b>Тема</b> · { $group }
theme-none = Теми поки немає: гра говорить як завжди.
theme-own-parts = Власне: { $parts }.
theme-count-names = { $count ->
        [one] { $count } назва
        [few] { $count } назви
       *[many] { $count } назв
    }
theme-count-lines = { $count ->
        [one] { $count } фраза
        [few] { $count } фрази
       *[many] { $count } фраз
    }
theme-count-pictures = { $count ->
        [one] { $count } картинка
        [few] { $count } картинки
       *[many] { $count } картинок
    }
theme-legend = <b>Хто є хто</b> · { $pack }
theme-hint = Тему обирають адміністратори, правила не змінюються. Щоб додати картинку чи GIF, надішліть /theme у відповідь на неї.
theme-hint-private = Оберіть готову тему, додайте власні назви, фрази й картинки або поєднайте одне з іншим.
theme-from-next-game = ⏳ Діятиме з наступної гри.
theme-undone = Скасовано.
theme-which-pack = Для яких правил?
theme-button-edit = ✏️ Зробити по-своєму
theme-button-names = 🎭 Назви
theme-button-lines = ✍️ Фрази
theme-button-pictures = 🖼 Картинки
theme-button-share = 🔗 Поділитися
theme-button-off = Без теми
    .typed = без теми, вимкнути, вимк, ні, скинути, звичайна
theme-button-undo = ↩️ Скасувати
theme-button-menu = 🎨 Уся тема
theme-button-packs = 📖 Інші правила

## Names

theme-names =
    🎭 <b>Назви</b> · { $pack }
    Натисніть на роль або сторону, щоб перейменувати її.
theme-button-side = Сторона: { $side }
theme-ask-name =
    Надішліть нову назву, емодзі або і те, і те:
    <code>🌿 Травниця</code>

    <i>Символів — щонайбільше { $limit }.</i>
theme-name-set = ✅ Тепер це { $label }.
theme-button-reset = 🗑 Прибрати нашу назву

## Lines

theme-lines =
    ✍️ <b>Фрази</b>
    Ваші звучатимуть по черзі замість звичайних. Для якої події?
theme-occasion-night = 🌙 Початок ночі
    .example = <code>Ватра поволі згасає.</code>
theme-occasion-death = ⚰️ Загибель
    .example = <code>{"{"}ім’я{"}"} не повернеться на вечерю.</code>
theme-occasion-hanging = 🪢 Страта
    .example = <code>{"{"}ім’я{"}"} їде з табору додому.</code>
theme-ask-lines = Надішліть фразу або кілька, кожну з нового рядка:
theme-blank = {"{"}ім’я{"}"}
# What may be typed between the braces.
theme-blank-words = ім’я гравець
theme-blank-hint = Замість { theme-blank } я підставлю гравця, не відмінюючи. Роль додам сам, якщо правила її розкривають.
theme-lines-limit = <i>Фраз — щонайбільше { $most }, символів у кожній — { $limit }.</i>
theme-lines-set = ✅ Збережено.
theme-button-drop-line = 🗑 { $number }

## Pictures

theme-pictures =
    🖼 <b>Картинки</b>
    Оберіть момент гри й надішліть для нього картинку або GIF.
theme-pictures-off = ⚠️ Картинки тут вимкнено. Увімкніть їх у /settings, у розділі «Атмосфера».
theme-scene-night = 🌙 Початок ночі
    .typed = ніч, початок ночі
theme-scene-dawn = 🌅 Світанок
    .typed = світанок, ранок, день
theme-scene-win = 🏆 Будь-яка перемога
    .typed = перемога, будь-яка перемога
theme-scene-victory = 🏆 { $side }
theme-ask-picture = Надішліть картинку або GIF.
theme-which-scene = 🖼 Коли показувати це в групі { $group }?
theme-picture-set = ✅ Картинку збережено: { $scene }.
theme-button-show = 👀 Показати
theme-button-drop-picture = 🗑 Прибрати

## Sharing

theme-share =
    🔗 <b>Посилання на цю тему</b>
    { $link }

    Кожен, хто його має, побачить тему такою, як вона є зараз, разом із картинками, і зможе скопіювати її до своєї групи.
theme-button-send = Надіслати другові
theme-shared = 🎨 <b>Тема для «Мафії»</b>
theme-shared-hint = Якщо ви адміністратор групи, можете ввімкнути її там замість нинішньої теми. Скасувати це можна одним дотиком.
theme-button-take = Узяти до моєї групи
theme-taken = ✅ Тему ввімкнено.

## Refusals

denied-theme-usage = Такої теми я не знаю. Надішліть просто /theme й оберіть зі списку або надішліть цю команду у відповідь на картинку.
denied-theme-which-group = Надішліть /theme у своїй групі й натисніть там «Зробити по-своєму».
denied-theme-outdated = Відтоді тема змінилася. Надішліть /theme, щоб побачити нинішню.
denied-theme-dead-link = За цим посиланням теми немає. Попросіть у відправника нове.
denied-theme-no-name = Надішліть назву з літерами, одне емодзі або і те, і те. Наприклад: 🌿 Травниця
denied-theme-one-name = Будь ласка, по одній назві. Надішліть її одним рядком.
denied-theme-long-name = Назва задовга. Символів може бути щонайбільше { $limit }.
denied-theme-name-taken = Гравці плутатимуть її з назвою «{ $name }», яка теж є в цій грі. Надішліть іншу.
denied-theme-no-line = Тут потрібні слова. Надішліть фразу або натисніть «Назад».
denied-theme-long-line = Нічого не додано: у фразі «{ $name }» символів більше ніж { $limit }. Скоротіть її й надішліть ще раз.
denied-theme-many-lines = Нічого не додано: фраз може бути щонайбільше { $limit }. Приберіть якісь або надішліть менше.
denied-theme-night-blank = Нічого не додано: нічна фраза нікого не називає. Надішліть її без фігурних дужок.
denied-theme-other-blank = Нічого не додано: я не знаю, що підставити замість { $name }. У фразі може бути лише { theme-blank }, а роль я додам сам.
denied-theme-line-tells-role = Нічого не додано: роль розкривають лише правила. Надішліть фразу без «Роль:», це я додам сам.
denied-theme-no-picture = Потрібне фото або GIF, а не файл, відео чи наліпка. Надішліть його з галереї або з вкладки GIF.
