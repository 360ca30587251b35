command-mod = Попередити, вилучити чи ігнорувати гравця
command-modlog = Дії адміністраторів і їх скасування
command-warn = У відповідь: попередити
command-kick = У відповідь: вилучити з гри
command-ignore = У відповідь: тимчасово ігнорувати
command-resetpoints = У відповідь: обнулити очки

button-mod-warn = ⚠️ Попередити
button-mod-kick = 🚪 Вилучити з гри
button-mod-ignore = 🙉 Ігнор: { $term }
button-mod-reset = 🧹 Обнулити очки
button-mod-log = 📋 Журнал
button-mod-undo = ↩️ Скасувати
button-mod-undo-entry = ↩️ Скасувати { $number }

# Short forms, since a term stands in more than one case.
mod-minutes = { $count } хв
mod-hours = { $count } год
mod-days = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }

mod-panel = 🛡 <b>Для адміністраторів.</b> Оберіть гравця.
mod-panel-past = 🛡 <b>Для адміністраторів.</b> Оберіть гравця з останньої гри.
mod-player = 🛡 { $name } ({ $seat }) · попереджень: { $warnings }

mod-done-warn = ⚠️ { $name }, це попередження № { $count }. Попереджає { $by }.
mod-done-kick = 🛡 { $name }: вилучення. Адміністратор може скасувати його до кінця цієї фази чи набору.
mod-done-ignore = 🙉 { $by } просить мене { $term } ігнорувати в цій групі учасника: { $name }.
mod-done-reset = 🧹 { $by } обнуляє в цій групі очки учасника: { $name }.
mod-plays-on = Місце за столом лишається: таємні ходи й кнопки голосування працюють.
mod-you-are-ignored = 🙉 Адміністратор групи { $group } попросив мене { $term } ігнорувати там ваші команди й натискання та не пускати вас у нові ігри. У грі, де ви вже за столом, ваші ходи тут і кнопки голосування працюють.
mod-toast-ignored = Адміністратор попросив мене ігнорувати вас у цій групі. Лишилося: { $term }.
mod-undone = ↩️ { $by } скасовує: <s>{ $what }</s>
notice-reinstated = 🪑 { $player } лишається в грі.

mod-log = 📋 <b>Журнал модерації</b>, спочатку нове
mod-log-empty = 📋 Журнал модерації порожній.
mod-log-entry = { $number }. { $what } · { $by }, { $when }
mod-log-undone = ↩️ Скасовано: { $by }
mod-entry-warn = Попередження: { $name }
mod-entry-kick = Вилучення: { $name }
mod-entry-ignore = Ігнорування на { $term }: { $name }
mod-entry-reset = Обнулення очок: { $name }
mod-forgotten = (ім’я стерто)

denied-mod-reply = Надішліть це у відповідь на повідомлення гравця або оберіть його через /mod.
denied-mod-no-person = Це повідомлення від бота, каналу чи анонімного адміністратора. Оберіть гравця через /mod.
denied-mod-nobody = Гравців для списку ще немає. Надішліть /warn, /ignore або /resetpoints у відповідь на повідомлення.
denied-mod-no-seat = Цієї людини немає в грі. Хто є, покаже /mod.
denied-mod-term = Вкажіть час до 30 днів, наприклад <code>/ignore 30 хв</code>, <code>/ignore 2 год спам</code> або <code>/ignore 1 день</code>.
denied-mod-admin = Ігнорувати адміністратора я не можу. Зверніться до власника групи.
denied-mod-done = Цю панель уже використано. Нову відкриє /mod.
denied-mod-undone = Це вже скасовано. Що було зроблено, покаже /modlog.
denied-mod-own-case = Це стосується вас, тож скасувати має інший адміністратор.
denied-mod-too-late = Запізно: гра пішла далі без цього гравця, тож вилучення не скасувати. Запросіть його на наступну.
denied-mod-gone = Цього гравця вже немає в групі. Запросіть його назад і спробуйте ще раз.
denied-mod-ignored-seat = Адміністратор тієї групи попросив поки що не пускати вас до гри. Спробуйте пізніше або поговоріть з адміністраторами.

flood-warning = ✋ Занадто швидко, тож це я пропустив. За хвилину можна повідомлень — { $messages }, натискань — { $taps }. Якщо таке повториться, я якийсь час вас ігноруватиму.
flood-ignored = ✋ Забагато запитів. Я ігнорую всі ваші повідомлення й натискання, зокрема й ходи в грі. Лишилося: { $term }.
