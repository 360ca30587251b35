command-setup = Свои составы и роли

## Список

setup-shelf = 🧩 <b>Свои составы</b> · { $group }
setup-shelf-empty = Пока ни одного. Состав — это ваш набор ролей для одной из игр; его можно выбрать при записи на игру.
setup-shelf-hint = Откройте состав, чтобы изменить его, или выберите игру, чтобы собрать новый.
setup-shelf-first-hint = Выберите игру, чтобы собрать первый.
setup-shelf-designs = ✨ Чтобы придумать свою роль, выберите <b>{ $pack }</b>. А готовый состав можно прислать мне файлом.
setup-shelf-draft = ✏️ У вас есть несохранённое. Если открыть что-то другое, изменённый черновик я отложу. Храню последние { $limit }.
setup-draft-set-aside = ↩️ Прежний черновик не сохранён, и я его отложил. Последние { $limit } ждут вас в /setup.
setup-entry = • <b>{ $name }</b> — { $pack }, игроков: { $count }
setup-delete = Удалить состав <b>{ $name }</b>?
setup-button-build = Собрать или изменить
setup-button-new = + { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 Удалить
setup-button-pick = 🧩 { $name } · { $count }
setup-button-resume = ✏️ Продолжить черновик
setup-button-bring-back = ↩️ { $name }
setup-button-another = ✓ { $name } · сменить
setup-button-more = Ещё { $page }/{ $pages } ›
setup-button-list = 🧩 Составы: { $count }
setup-button-games = ‹ Все игры

## Описание состава

setup-options = ⚙️ { $options }
setup-option-off = { $name }: нет
setup-sizes = Сколько может быть игроков: { $sizes }.
setup-casts = Один из раскладов, по тайному жребию:
setup-casts-rest = И по тайному жребию — одно из этого:
setup-many-casts = Расклад выбирает тайный жребий (всего их { $count }). Могут выпасть и такие роли: { $roles }

## Конструктор

setup-builder = 🧩 <b>Состав для игры «{ $pack }»</b> · { $group }
setup-cast = Мест: { $count }. { $roles }
setup-builder-hint = Добавляйте и убирайте роли, проверьте баланс сторон и сохраните.
setup-button-balance = ⚖️ Баланс
setup-button-save = Сохранить
setup-how-to-save = Как его назвать? Пришлите название, например <i>Вечер пятницы</i>.
setup-saved = Состав <b>{ $name }</b> сохранён. Чтобы сыграть, отправьте /newgame в группе «{ $group }» и выберите его при записи.
setup-replaced = Состав <b>{ $name }</b> обновлён. Чтобы сыграть по-новому, выберите его при записи в группе «{ $group }».
setup-old-set-aside = ↩️ Состав, который так назывался раньше, теперь среди ваших черновиков в /setup.
setup-flaw-size = игроков должно быть от { $least } до { $most }.
setup-flaw-lost-role = одной из его ролей в игре больше нет.
setup-flaw-in-cast = расклад { $number } — { $reason }
setup-default-name = Наш состав

## Ссылки и файлы

setup-button-share = 🔗 Поделиться
setup-button-add-to-group = Добавить в группу
setup-shared =
    🧩 <b>{ $name }</b> — состав для «Мафии»:
    { $link }

    Перешлите это другому ведущему, и у его группы появится своя копия. Ссылка действует, пока состав здесь не удалён.
setup-preview = 🧩 <b>{ $name }</b>
setup-shared-hint = В какую группу добавить копию?
setup-already-here = В группе «{ $group }» этот состав уже есть: <b>{ $name }</b>.
setup-file-caption = Ваш состав. Его можно поправить в любом текстовом редакторе и прислать обратно или передать другому ведущему.
setup-file-read = ✅ Состав прочитан. Чтобы он остался у группы, нажмите «Сохранить».
setup-file-needs-group = ✅ Состав прочитан и стал вашим черновиком. Чтобы сохранить его, отправьте /setup в своей группе и нажмите кнопку.

## Баланс

setup-weighing = Компьютеры разыгрывают этот состав. Результат скоро придёт сюда.
setup-balance = ⚖️ <b>Кто побеждает</b> · { $pack }
setup-rate = <code>{ $bar }</code> { $outcome }: <b>{ $share }%</b> ({ $low }–{ $high }%)
setup-balance-note =
    Сыграно партий: { $games }. Кругов в среднем: { $rounds }. В скобках — доверительные интервалы (95%).
    Это результаты компьютерных игроков; люди сыграют иначе.
setup-balance-failed = На этот раз посчитать баланс не удалось. Сохранить состав всё равно можно.

## Отказы

denied-setup-unplayable = ⚠️ С таким составом не сыграть: { $reason }
denied-setup-full = Больше мест в этой игре нет: предел — { $most }. Сначала уберите какую-нибудь роль.
denied-setup-no-draft = Сначала соберите состав: отправьте /setup в своей группе и нажмите кнопку.
denied-setup-no-name = Укажите название, вот так: <code>/setup save Вечер пятницы</code>
denied-setup-long-name = Слишком длинное название. Наибольшее число знаков — { $limit }. Придумайте покороче.
denied-setup-name-taken = Это название занято, а заменить состав может только администратор. Выберите другое.
denied-setup-too-many = Составов в группе может быть не больше { $limit }. Сначала удалите один: /setup
denied-setup-gone = Этот состав удалён. Остальные покажет /setup.
denied-setup-no-pack = Эта игра больше не установлена. Выберите другую: /setup.
denied-setup-outdated = Это меню устарело. Воспользуйтесь новым или ещё раз отправьте /setup в своей группе.
denied-setup-members-only = Собирать составы для группы могут только её участники. Вступите в неё или отправьте /setup в своей.
denied-setup-weighing = Я ещё считаю ваш прошлый состав. Дождитесь ответа и спросите снова.
denied-setup-busy = Слишком много составов ждут расчёта. Попробуйте через минуту.
denied-setup-flawed = ⚠️ Так сыграть не получится: { $reason }
denied-setup-save-first = Ссылка ведёт на сохранённый состав. Сначала нажмите «Сохранить».
denied-setup-link-dead = Этот состав удалён, или ссылка обрезана. Попросите новую.
denied-setup-large-file = Для состава этот файл слишком велик. Предел — { $limit } КБ.
denied-setup-not-fetched = Не удалось получить файл от Telegram. Пришлите его ещё раз.
denied-setup-broken-file =
    ⚠️ Не получается прочитать состав. Исправьте ошибку и пришлите его снова.
    { $cause }

setup-words-save = сохранить
