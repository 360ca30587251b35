## Where to start

design-starts = <b>З чого почнемо?</b> Змінити можна все.
design-start = • <b>{ $name }</b> ({ $count }). { $about }
design-which-size = <b>{ $name }</b> має окремий варіант для кожного розміру столу. На скількох гравців ваш склад?
design-button-any-size = На будь-скільки

## The setup

design-title = 🧩 <b>{ $name }</b> · { $group }
design-unnamed = Новий склад
design-seats = <b>Місць: { $count }</b>
design-cast-seats = <b>Варіант { $number } з { $casts } · місць: { $count }</b>
design-side-seats = { $side }: { $roles }
design-hint = <i>Натисніть на сторону, щоб додати чи прибрати її ролі.</i>
design-doubt = ⚠️ { $reason }
design-unseated = 💤 Ще в жодному варіанті: { $roles }. Щоб додати роль до гри, відкрийте «Мої ролі».
design-options = <b>Як проходить гра?</b> Натисніть на параметр, щоб змінити його.
design-button-options = ⚙️ Параметри
design-button-casts = 🎲 Варіанти
design-button-file = 📄 Файл
design-button-done = Готово
design-button-save-as = Назвати «{ $name }»
design-button-replace = Замінити «{ $name }»

## Seats

design-side = <b>{ $side }.</b> { $goal }
design-side-hint = Натисніть на роль, щоб прочитати її картку й дати їй місця.
design-role-seats = Місць із цією роллю: { $count }
design-role-casts = Варіантів із нею: { $count } з { $casts }
design-button-more = + Місце
design-button-fewer = − Місце
design-button-in-place = + Замість ролі: { $role }
design-button-everywhere =
    { $count ->
        [1] Додати в усі варіанти
       *[other] По { $count } в усі варіанти
    }
design-button-nowhere = Прибрати з усіх варіантів

## Casts

design-cast-entry = <b>{ $number }. Місць: { $count }.</b>
design-casts-hint = З варіантів, що підходять столу, один випадає за таємним жеребом. Додайте варіант того самого розміру, щоб гравці губилися в здогадах, або іншого, щоб склад підходив різним столам.
design-button-cast-before = ‹ Варіант { $number }
design-button-cast-after = Варіант { $number } ›
design-button-copy-cast = + Копія варіанта { $number }
design-button-drop-cast = 🗑 Прибрати варіант { $number }
design-button-only-cast = Лишити тільки варіант { $number }

## The role maker

design-own-roles = ✨ <b>Ваші власні ролі.</b> Натисніть на роль, щоб змінити її.
design-which-side = ✨ <b>На чиєму боці ця роль?</b>
design-new-role = Нова роль
design-role-hint = <i>Це картка ролі. Вона змінюється, коли ви додаєте здібності й особливості.</i>
design-abilities = <b>Що вміє ця роль?</b>
design-traits = <b>Чим іще вона особлива?</b>
design-part = <b>{ $name }</b> — { $meaning }
design-limits = <b>{ $ability }.</b> Додайте обмеження або просто натисніть «Готово».
design-ask-name = <b>Як зветься роль?</b> Надішліть назву або оберіть готову. Щоб назвати її лише однією мовою, натисніть на цю мову.
design-ask-translation = Надішліть назву ролі цією мовою: <b>{ $language }</b>.
design-name-in = { $language }: { $name }
design-ask-icon = <b>Який значок?</b> Оберіть або надішліть будь-яке емодзі.
design-delete-role = Видалити роль <b>{ $role }</b>? Її місця дістануться ролі без здібностей.
design-button-new-role = ✨ Створити роль
design-button-own-roles = ✨ Мої ролі
design-button-edit-role = ✏️ Змінити роль
design-button-copy-role = ✨ Своя на її основі
design-button-abilities = + Здібність
design-button-traits = + Особливість
design-button-name = ✏️ Назва
design-button-icon = 🎨 Значок
design-button-side = 🚩 Сторона
design-button-seat = Додати до гри
design-button-remove = 🗑 Прибрати
design-button-no-limit = Без обмеження
design-name-nurse = Медсестра
design-name-spy = Розвідник
design-name-sheriff = Шериф
design-name-priest = Священник
design-name-barber = Цирульник
design-name-ghost = Привид
design-name-reporter = Репортер
design-name-postman = Листоноша

## Refusals

denied-design-many-roles = Власних ролей у складі може бути щонайбільше { $limit }. Спершу видаліть якусь.
denied-design-many-casts = Варіантів у складі може бути щонайбільше { $limit }. Спершу приберіть якийсь.
denied-design-no-name = У цій назві я не бачу літер. Надішліть іншу.
denied-design-no-icon = Значок — це одне емодзі, наприклад 🦊. Надішліть його або оберіть кнопкою.
