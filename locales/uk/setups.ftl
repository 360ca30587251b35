command-setup = Власні склади й ролі

## The list

setup-shelf = 🧩 <b>Склади групи</b> · { $group }
setup-shelf-empty = Поки жодного. Склад — це ваш власний список ролей для котроїсь із ігор; під час набору його можна обрати поряд із ними.
setup-shelf-hint = Відкрийте склад, щоб змінити його, або оберіть гру, щоб зібрати новий.
setup-shelf-first-hint = Оберіть гру, щоб зібрати перший.
setup-shelf-designs = ✨ Оберіть <b>{ $pack }</b>, щоб створити власну роль. Можна також надіслати мені файл складу.
setup-shelf-draft = ✏️ У вас є незбережені зміни. Якщо відкриєте щось інше, я відкладу їх у чернетки, де зберігаю останні { $limit }.
setup-draft-set-aside = ↩️ Попередню чернетку не збережено, тож я її відклав. У /setup лишаються останні { $limit }.
setup-entry = • <b>{ $name }</b> — { $pack }, гравців: { $count }
setup-delete = Видалити склад <b>{ $name }</b>?
setup-button-build = Зібрати чи змінити
setup-button-new = + { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 Видалити
setup-button-pick = 🧩 { $name } · { $count }
setup-button-resume = ✏️ Продовжити чернетку
setup-button-bring-back = ↩️ { $name }
setup-button-another = ✓ { $name } · змінити
setup-button-more = Ще { $page }/{ $pages } ›
setup-button-list = 🧩 Склади: { $count }
setup-button-games = ‹ Усі ігри

## A setup in words

setup-options = ⚙️ { $options }
setup-option-off = { $name }: ні
setup-sizes = Скільки може бути гравців: { $sizes }.
setup-casts = Один із цих варіантів, за таємним жеребом:
setup-casts-rest = І, за таємним жеребом, щось одне з цього:
setup-many-casts = Таємний жереб обирає один із варіантів (усього їх { $count }), де можуть бути також: { $roles }

## The builder

setup-builder = 🧩 <b>Склад для гри «{ $pack }»</b> · { $group }
setup-cast = Місць: { $count }. { $roles }
setup-builder-hint = Додавайте й прибирайте ролі, перевірте баланс сторін і збережіть.
setup-button-balance = ⚖️ Баланс
setup-button-save = Зберегти
setup-how-to-save = Як його назвати? Надішліть назву, наприклад <i>Вечорниці</i>.
setup-saved = Збережено: <b>{ $name }</b>. Щоб зіграти, надішліть /newgame у групі { $group } й оберіть його під час набору.
setup-replaced = Оновлено: <b>{ $name }</b>. Оберіть його під час набору в групі { $group }, щоб зіграти новим складом.
setup-old-set-aside = ↩️ Склад, що мав цю назву, тепер серед ваших чернеток у /setup.
setup-flaw-size = у цій грі гравців має бути від { $least } до { $most }.
setup-flaw-lost-role = однієї з його ролей більше немає в грі.
setup-flaw-in-cast = у варіанті { $number } { $reason }
setup-default-name = Наш склад

## Links and files

setup-button-share = 🔗 Поділитися
setup-button-add-to-group = Додати до групи
setup-shared =
    🧩 <b>{ $name }</b>, склад для «Мафії»:
    { $link }

    Надішліть це іншому організаторові, і його група отримає власну копію. Посилання діє, доки склад не видалять тут.
setup-preview = 🧩 <b>{ $name }</b>
setup-shared-hint = До якої групи скопіювати?
setup-already-here = У групі { $group } цей склад уже є під назвою <b>{ $name }</b>.
setup-file-caption = Ваш склад. Змініть його в будь-якому текстовому редакторі й надішліть назад або передайте іншому організаторові.
setup-file-read = ✅ Прочитав. Натисніть «Зберегти», щоб залишити його для групи.
setup-file-needs-group = ✅ Прочитав і залишив як вашу чернетку. Щоб зберегти, надішліть /setup у своїй групі й натисніть кнопку.

## The balance

setup-weighing = Комп’ютери вже грають. Результат невдовзі буде тут.
setup-balance = ⚖️ <b>Хто перемагає</b> · { $pack }
setup-rate = <code>{ $bar }</code> { $outcome }: <b>{ $share }%</b> ({ $low }–{ $high }%)
setup-balance-note =
    Зіграно ігор: { $games }. Раундів у середньому: { $rounds }. У дужках — 95% довірчі інтервали.
    Це результати комп’ютерних гравців; люди гратимуть інакше.
setup-balance-failed = Цього разу не вдалося порахувати баланс. Зберегти склад однаково можна.

## Refusals

denied-setup-unplayable = ⚠️ Таким складом не зіграти: { $reason }
denied-setup-full = Місць у цій грі щонайбільше { $most }. Спершу приберіть якусь роль.
denied-setup-no-draft = Спершу зберіть склад: надішліть /setup у своїй групі й натисніть кнопку.
denied-setup-no-name = Дайте йому назву, ось так: <code>/setup save Вечорниці</code>
denied-setup-long-name = Назва задовга: символів може бути щонайбільше { $limit }. Оберіть коротшу.
denied-setup-name-taken = Ця назва зайнята, а замінити склад може лише адміністратор. Оберіть іншу.
denied-setup-too-many = Складів у групі може бути щонайбільше { $limit }. Спершу видаліть якийсь: /setup
denied-setup-gone = Цей склад видалено. Решту покаже /setup.
denied-setup-no-pack = Цієї гри більше не встановлено. Оберіть іншу: /setup.
denied-setup-outdated = Це меню застаріло. Скористайтеся новішим або ще раз надішліть /setup у своїй групі.
denied-setup-members-only = Збирати склади для групи можуть лише її учасники. Приєднайтеся до неї або надішліть /setup у своїй.
denied-setup-weighing = Я ще рахую ваш попередній склад. Спробуйте, коли надійде відповідь.
denied-setup-busy = На підрахунок балансу чекає забагато складів. Спробуйте за хвилину.
denied-setup-flawed = ⚠️ Цим складом не зіграти: { $reason }
denied-setup-save-first = Посилання веде на збережений склад. Спершу натисніть «Зберегти».
denied-setup-link-dead = Цей склад видалено, або посилання обрізане. Попросіть нове.
denied-setup-large-file = Цей файл завеликий для складу. Можна щонайбільше { $limit } КБ.
denied-setup-not-fetched = Не вдалося отримати файл від Telegram. Надішліть його, будь ласка, ще раз.
denied-setup-broken-file =
    ⚠️ Не можу прочитати це як склад. Виправте й надішліть ще раз.
    { $cause }

setup-words-save = зберегти
