## С чего начать

design-starts = <b>Что возьмём за основу?</b> Изменить можно всё.
design-start = • <b>{ $name }</b> ({ $count }). { $about }
design-which-size = В составе <b>{ $name }</b> есть расклад на каждое число игроков. На сколько человек нужен ваш?
design-button-any-size = На любое число

## Состав

design-title = 🧩 <b>{ $name }</b> · { $group }
design-unnamed = Новый состав
design-seats = <b>Мест: { $count }</b>
design-cast-seats = <b>Расклад { $number } из { $casts } · мест: { $count }</b>
design-side-seats = { $side }: { $roles }
design-hint = <i>Нажмите на сторону, чтобы добавить или убрать её роли.</i>
design-doubt = ⚠️ { $reason }
design-unseated = 💤 Пока нет ни в одном раскладе: { $roles }. Ввести роль в игру можно через «Мои роли».
design-options = <b>Как идёт игра?</b> Нажмите на правило, чтобы изменить его.
design-button-options = ⚙️ Правила
design-button-casts = 🎲 Расклады
design-button-file = 📄 Файл
design-button-done = Готово
design-button-save-as = Назвать «{ $name }»
design-button-replace = Заменить «{ $name }»

## Места

design-side = <b>{ $side }.</b> { $goal }
design-side-hint = Нажмите на роль, чтобы прочесть её карточку и дать ей места.
design-role-seats = С этой ролью: { $count }
design-role-casts = Раскладов с ней: { $count } из { $casts }
design-button-more = + Место
design-button-fewer = − Место
design-button-in-place = + Вместо: { $role }
design-button-everywhere =
    { $count ->
        [1] Добавить во все расклады
       *[other] По { $count } во все расклады
    }
design-button-nowhere = Убрать из всех раскладов

## Расклады

design-cast-entry = <b>{ $number }. Мест: { $count }.</b>
design-casts-hint = Из раскладов, подходящих по числу игроков, тайный жребий выбирает один. Добавьте расклад того же размера, чтобы игроки гадали, или другого — чтобы играть и другой компанией.
design-button-cast-before = ‹ Расклад { $number }
design-button-cast-after = Расклад { $number } ›
design-button-copy-cast = + Копия расклада { $number }
design-button-drop-cast = 🗑 Убрать расклад { $number }
design-button-only-cast = Оставить только расклад { $number }

## Своя роль

design-own-roles = ✨ <b>Ваши роли.</b> Нажмите на роль, чтобы изменить её.
design-which-side = ✨ <b>За кого играет роль?</b>
design-new-role = Новая роль
design-role-hint = <i>Это карточка роли. Добавляйте способности и черты — и она изменится.</i>
design-abilities = <b>Что умеет роль?</b>
design-traits = <b>Чем ещё отличается роль?</b>
design-part = <b>{ $name }</b> — { $meaning }
design-limits = <b>{ $ability }.</b> Добавьте ограничения или сразу нажмите «Готово».
design-ask-name = <b>Как называется роль?</b> Пришлите название или выберите готовое. Чтобы назвать её только на одном языке, нажмите на этот язык.
design-ask-translation = Пришлите название роли на этом языке: <b>{ $language }</b>.
design-name-in = { $language }: { $name }
design-ask-icon = <b>Какой у роли значок?</b> Выберите готовый или пришлите любой эмодзи.
design-delete-role = Удалить роль <b>{ $role }</b>? Её места займёт роль без способностей.
design-button-new-role = ✨ Придумать роль
design-button-own-roles = ✨ Мои роли
design-button-edit-role = ✏️ Изменить роль
design-button-copy-role = ✨ Сделать из неё свою
design-button-abilities = + Способность
design-button-traits = + Черта
design-button-name = ✏️ Название
design-button-icon = 🎨 Значок
design-button-side = 🚩 Сторона
design-button-seat = Ввести в игру
design-button-remove = 🗑 Убрать
design-button-no-limit = Без ограничения
design-name-nurse = Медсестра
design-name-spy = Шпион
design-name-sheriff = Шериф
design-name-priest = Священник
design-name-barber = Цирюльник
design-name-ghost = Призрак
design-name-reporter = Репортёр
design-name-postman = Почтальон

## Отказы

denied-design-many-roles = Своих ролей в составе может быть не больше { $limit }. Сначала удалите одну.
denied-design-many-casts = Раскладов в составе может быть не больше { $limit }. Сначала уберите один.
denied-design-no-name = В этом названии не видно букв. Пришлите другое.
denied-design-no-icon = Значок — это один эмодзи, например 🦊. Пришлите его или выберите на кнопках.
