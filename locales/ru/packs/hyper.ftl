pack = Гипер-мафия
    .blurb = Шестнадцать уникальных ролей, пять сторон и вербовка. Для тех, кто переиграл во всё остальное.
    .rules =
        Форумный сет, автор — BuglerV. Роли не повторяются и не раскрываются до конца игры.

        🏘 <b>Гипер-городу</b> и 🔮 <b>ТМ-культу</b> нужно вывести мафию и Sergey Ace. Затем побеждает тот, кого больше; при равенстве — город.
        🕶 <b>Гипер-мафии</b> нужно вывести Ace и сравняться числом с городом и культом вместе.
        🃏 <b>Ace</b> побеждает, оставшись один. 🌿 <b>Нейтралам</b> достаточно выжить.

        🌅 <b>День 0.</b> Без голосования. Ураниум выбирает первых новобранцев.
        🌙 <b>Ночь.</b> У вас есть место для одного действия. На каждое приходит один ответ: успех, результат проверки или провал без объяснений. Убийство у мафии одно на всех.
        ☀️ <b>День.</b> Голосуют открыто, но вес голосов — тайна, а в итогах видно лишь, кто выбыл. При равенстве никого не казнят.

        <b>Типы действий:</b> плюс (+), минус (−), информация (И), убийство (У), дома (⌂). Знак ① — одноразовое: оно тратится даже при провале.

        <b>Особенности</b> важнее действий роли, пока запрет Паркера не отключит их на ночь и день.

        <b>Вербовка.</b> Многие роли можно один раз за игру переманить в мафию или культ. Новичок попадает в чат своей стороны.

        <b>Записки.</b> Дважды за игру можно ночью отправить в утреннюю газету правду или ложь за любой подписью.

        🤫 В общем чате нельзя называть роли и действия или намекать на них.

option-day0_recruits = Вербовок в день 0
digest-paper = 📰 Газета

side-town = Гипер-город
    .icon = 🏘
    .goal = Выведите мафию и Ace и не уступите культу числом.
side-mafia = Гипер-мафия
    .icon = 🕶
    .goal = Выведите Ace и сравняйтесь числом с городом и культом вместе.
side-cult = ТМ-культ
    .icon = 🔮
    .goal = Выведите мафию и Ace и превзойдите город числом.
side-loner = Одиночка
    .icon = 🃏
    .goal = Переживите всех.
side-neutral = Нейтрал
    .icon = 🌿
    .goal = Доживите до конца.
room-mafia = Гипер-мафия
room-cult = ТМ-культ
outcome-town = 🏘 <b>Побеждает Гипер-город!</b> Ночи наконец спокойны.
outcome-mafia = 🕶 <b>Побеждает Гипер-мафия!</b> У города новые хозяева.
outcome-cult = 🔮 <b>Побеждает ТМ-культ!</b> У города новая вера.
outcome-loner = 🃏 <b>Побеждает Sergey Ace!</b> Возразить уже некому.
outcome-neutral = 🌿 <b>Побеждают нейтралы!</b> Они пережили всех.

phase-day0 = 🌅 День 0
    .opening = Прочтите свою карточку и познакомьтесь. Голосования сегодня нет. Называть здесь роли и действия или намекать на них нельзя.
phase-night = 🌙 Ночь { $round }
    .opening = Город делает вид, что спит. Действия принимаются в личных сообщениях.
phase-day = ☀️ День { $round }
    .opening = Время обсуждать. Голос можно менять до конца дня, а подсчёта в итогах не будет.

## Роли

remark-actions = <b>Действия</b>
remark-traits = <b>Особенности</b>
remark-traits_off = 🚫 <b>Особенности, отключённые запретом</b>
remark-mafia-kill = • <b>Убийство мафии</b> (У): одно за ночь на всю команду, вместо своего действия. Последнему мафиози можно и то и другое.

role-saf = Саф
    .icon = 🧭
    .card = Лидер города. Статус: плюс. Не вербуется.
    .about =
        { role-saf.card }
        { remark-actions }
        { remark-saf-talk }
        { remark-saf-mark }
        { remark-traits }
        { remark-saf-balance }
        { remark-saf-protection }
        { remark-saf-last_mark }
        { remark-saf-sure_mark }
remark-saf-talk = • <b>Разговор</b> (И): «да» для Ураниума, Элюзива и завербованных, кроме новобранцев дня 0 и Сальвии, которую привлекли вы сами.
remark-saf-mark = • <b>Метка</b> (−): другого игрока не учтут, сравнивая в финале город и культ. В силе только последняя метка.
remark-saf-balance = • С любым ответом, кроме провала и «Нежки», вы узнаёте, кто многочисленнее: город или культ.
remark-saf-protection = • Вы переживёте одно убийство мафии, и вам об этом скажут.
remark-saf-last_mark = • Если вас убьют, следующей ночью ещё можно поставить метку.
remark-saf-sure_mark = • Метке не страшны блок и перевод.

role-reddi = РэдДи
    .icon = 🎯
    .card = Лидер города. Статус: плюс. Не вербуется.
    .about =
        { role-reddi.card }
        { remark-actions }
        { remark-reddi-check }
        { remark-reddi-kill }
        { remark-traits }
        { remark-reddi-remorse }
        { remark-reddi-one_note }
        { remark-reddi-sees_mark }
remark-reddi-check = • <b>Проверка</b> (И): статус игрока, плюс или минус. Если он вам уже известен — сторона.
remark-reddi-kill = • <b>Убийство</b> (У) игрока.
remark-reddi-remorse = • Убив горожанина или культиста, вы на следующий день теряете голос, а вечером выбываете.
remark-reddi-one_note = • Записка у вас одна, даже при запрете.
remark-reddi-sees_mark = • Вы узнаёте, на ком метка Сафа.

role-annoushka = Анноушка
    .icon = 🛡
    .card = Лидер города. Статус: плюс. Не вербуется.
    .about =
        { role-annoushka.card }
        { remark-actions }
        { remark-annoushka-guard }
        { remark-annoushka-ward }
        { remark-traits }
        { remark-annoushka-unstoppable }
        { remark-annoushka-bad_girl }
        { remark-annoushka-knows_ace }
        { remark-annoushka-double_vote }
remark-annoushka-guard = • <b>Охрана</b> (+): отводит от игрока все минус-действия, кроме запрета. От убийства не спасает.
remark-annoushka-ward = • <b>Заслон</b> (−): отводит от игрока все плюс-действия и показывает типы его действий. Убийство выглядит как минус.
remark-annoushka-unstoppable = • Пока Ace в игре, вам нипочём блок, переполох и запрет. О его уходе вам сообщат.
remark-annoushka-bad_girl = • В ночь заслона ваш статус — минус.
remark-annoushka-knows_ace = • Придя к Ace, вы его узнаёте.
remark-annoushka-double_vote = • Против Ace ваш голос весит 2.

role-ace = Sergey Ace
    .icon = ♠️
    .card = Одиночка. Статус: минус. Не вербуется.
    .about =
        { role-ace.card }
        { remark-actions }
        { remark-ace-kill }
        { remark-ace-shield }
        { remark-ace-puppet }
        { remark-ace-blast }
        { remark-ace-alibi }
        { remark-traits }
        { remark-ace-reads_votes }
        { remark-ace-restrained }
remark-ace-kill = • <b>Убийство</b> (У) игрока.
remark-ace-shield = • <b>Щит</b> (+ ①, не занимает места): ночью отводит минус-действия и убийства, днём спасает от казни. Не сработает в переполох или если до вас дойдёт действие Анноушки.
remark-ace-puppet = • <b>Марионетка</b> (⌂, не занимает места): вы выбираете действие за игрока, чью роль узнали, хоть потраченное одноразовое. Ему сообщат о подмене. Приказать убить себя нельзя.
remark-ace-blast = • <b>Взрыв</b> (У, днём, если ночью вас лечили): гибнете вы и тот, против кого ваш голос, несмотря на любую защиту. При вашей казни срабатывает сам, а если голоса нет, забирает последнего, кто голосовал против вас.
remark-ace-alibi = • <b>Алиби</b> (+, днём): сегодня вас не казнят.
remark-ace-reads_votes = • Вечером вы узнаёте роль того, против кого стоит ваш голос.
remark-ace-restrained = • Марионетка и алиби вам недоступны.

role-uranium = Ураниум
    .icon = ☢️
    .card = Основатель мафии. Статус: минус.
    .about =
        { role-uranium.card }
        { remark-actions }
        { remark-uranium-recruit }
        { remark-uranium-kill }
        { remark-uranium-inspire }
        { remark-uranium-enlist }
        { remark-traits }
        { remark-uranium-founder }
        { remark-uranium-one_recruit }
        { remark-uranium-free_spirit }
remark-uranium-recruit = • <b>Вербовка</b> (+) в мафию: в ночи с 1-й по 3-ю, до первого успеха.
remark-uranium-kill = • <b>Убийство</b> (У) игрока: это убийство мафии.
remark-uranium-inspire = • <b>Боевой дух</b> (+ ①) другому игроку: если он этой ночью убивает, ему не мешают блоки, переводы и лечение, но и его самого не вылечить.
remark-uranium-enlist = • <b>Набор</b> (день 0): выберите первых новобранцев по ролям. Годятся Нежка или Эмилия, Паркер, Сальвия, Энзо, Гафф, Триум.
remark-uranium-founder = • Новобранцы приходят в конце дня 0; без вашего выбора решает жребий. Саф вербовки в них не замечает.
remark-uranium-one_recruit = • Вербовка удаётся лишь раз, даже с ускорением.
remark-uranium-free_spirit = • Боевой дух не занимает места, и его можно поднять себе.

role-elusive = Элюзив
    .icon = 🕯
    .card = Основатель культа. Статус: минус.
    .about =
        { role-elusive.card }
        { remark-actions }
        { remark-elusive-recruit }
        { remark-elusive-search }
        { remark-traits }
        { remark-elusive-preacher }
        { remark-elusive-first_night }
        { remark-elusive-first_day }
        { remark-elusive-counts_twice }
remark-elusive-recruit = • <b>Вербовка</b> (+) в культ.
remark-elusive-search = • <b>Поиск</b> (И): лидер ли игрок. Сафа вы при этом узнаёте и убиваете.
remark-elusive-preacher = • Вместо поиска у вас вербовка.
remark-elusive-first_night = • В ночь 1 вас не убить.
remark-elusive-first_day = • Если в культе только вы, в день 1 вас не казнить. Если это вас спасёт, в ночь 2 вам не страшны блок и перевод.
remark-elusive-counts_twice = • В финальном сравнении с городом вы идёте за двоих.

role-parker = Паркер
    .icon = ⏰
    .card = Начинает в городе. Статус: минус. Вербуется в мафию, затем в культ.
    .about =
        { role-parker.card }
        { remark-actions }
        { remark-parker-block }
        { remark-parker-haste }
        { remark-parker-ban }
        { remark-traits }
        { remark-parker-by_day }
        { remark-parker-catches_up }
        { remark-parker-takes_turns }
remark-parker-block = • <b>Блок</b> (−): действия игрока проваливаются.
remark-parker-haste = • <b>Ускорение</b> (+): у другого игрока есть место для двух действий, и он об этом знает.
remark-parker-ban = • <b>Запрет на неигровуху</b> (− ①): особенности всех живых отключаются на ночь и день. Объявляется вечером.
remark-parker-by_day = • Вы ходите днём, на ближайшую ночь. В мафии можно ещё убить ночью, если днём не было ничего, кроме запрета, или вы последний мафиози.
remark-parker-catches_up = • После дня и ночи без действий у вас есть место для двух разных.
remark-parker-takes_turns = • Повторить цель можно, лишь перебрав всех остальных живых.

role-salvia = Сальвия
    .icon = 💊
    .card = Начинает нейтралом. Статус: плюс. Вербуется в мафию, затем в город, затем в культ.
    .about =
        { role-salvia.card }
        { remark-actions }
        { remark-salvia-heal }
        { remark-salvia-retreat }
        { remark-traits }
        { remark-salvia-self_care }
        { remark-salvia-group_heal }
        { remark-salvia-trusts_saf }
        { remark-salvia-repents }
remark-salvia-heal = • <b>Лечение</b> (+): другой игрок переживёт эту ночь. Цель нельзя повторять две ночи подряд.
remark-salvia-retreat = • <b>Передышка</b> (+, два раза): вы лечите себя, а следующей ночью не действуете.
remark-salvia-self_care = • Лечение можно направить на себя.
remark-salvia-group_heal = • Передышка лечит и вашу мафию или культ, а если вы не там — Сафа, РэдДи и Анноушку.
remark-salvia-trusts_saf = • Визит Сафа, пока вы нейтрал, приводит вас в город.
remark-salvia-repents = • Погибнув ночью после вербовки, вы считаетесь за город, но остаётесь в своём чате.

role-enzo = Энзо
    .icon = 🧰
    .card = Начинает в городе. Статус: плюс. Вербуется в мафию, затем в культ.
    .about =
        { role-enzo.card }
        { remark-actions }
        { remark-enzo-heal }
        { remark-enzo-watch }
        { remark-enzo-block }
        { remark-enzo-kill }
        { remark-enzo-stay }
        { remark-enzo-leave }
        { remark-traits }
        { remark-enzo-replenishes }
        { remark-enzo-selfless }
        { remark-enzo-not_parker }
        { remark-enzo-not_madlena }
        { remark-enzo-stays_if_blocked }
        { remark-enzo-leaves_if_idle }
remark-enzo-heal = • <b>Лечение</b> (+ ①): игрок переживёт эту ночь. Цель нельзя повторять две ночи подряд.
remark-enzo-watch = • <b>Наблюдение</b> (И ①): кто приходил к игроку.
remark-enzo-block = • <b>Блок</b> (− ①): действия игрока проваливаются. Цель нельзя повторять две ночи подряд.
remark-enzo-kill = • <b>Убийство</b> (У ①) игрока. В мафии это убийство мафии, и другого вам не дадут.
remark-enzo-stay = • <b>Остаться дома</b> (⌂ ①): безопасно пропустить ночь.
remark-enzo-leave = • <b>Уход</b> (У): если вас не заблокируют, завтра вечером вы выбываете.
remark-enzo-replenishes = • Когда потрачены все пять одноразовых, вечером они возвращаются.
remark-enzo-selfless = • Лечить себя и наблюдать за собой нельзя.
remark-enzo-not_parker = • На Паркере ваш блок проваливается.
remark-enzo-not_madlena = • На Мадлене ваше убийство проваливается.
remark-enzo-stays_if_blocked = • Под блоком вместо выбранного тратится «Остаться дома».
remark-enzo-leaves_if_idle = • Ночь без действия означает уход.

role-fox = Фокс
    .icon = 🦊
    .card = Начинает в городе. Статус: плюс. Вербуется в мафию (см. особенности), затем в культ.
    .about =
        { role-fox.card }
        { remark-actions }
        { remark-fox-knock }
        { remark-fox-ask }
        { remark-fox-pulse }
        { remark-traits }
        { remark-fox-protection }
        { remark-fox-false_trail }
        { remark-fox-intuition }
        { remark-fox-no_mafia }
remark-fox-knock = • <b>Стук в дверь</b> (И): гуляет игрок или сидит дома.
remark-fox-ask = • <b>Расспрос</b> (И ①): «цветной» — Саф, РэдДи, Анноушка, Ace, Ураниум, Элюзив; остальные — «серый».
remark-fox-pulse = • <b>Пульс</b> (И): жив ли игрок к утру. Ответ пропадёт, только если Нежка привлечёт именно вас.
remark-fox-protection = • Вы переживёте убийства одной ночи или одну казнь, и вам об этом скажут.
remark-fox-false_trail = • Чужие проверки лгут о вашем статусе, стороне, вербовке, типах действий, визитах и гостях.
remark-fox-intuition = • Каждое утро вы узнаёте своих гостей.
remark-fox-no_mafia = • Мафии вас не завербовать.

role-gaff = Гафф
    .icon = 📣
    .card = Начинает в городе. Статус: плюс. Вербуется в мафию.
    .about =
        { role-gaff.card }
        { remark-actions }
        { remark-gaff-boost }
        { remark-gaff-pardon }
        { remark-gaff-sway }
        { remark-traits }
        { remark-gaff-spares_fox }
        { remark-gaff-sways_early }
remark-gaff-boost = • <b>Усиление</b> (+): завтра голос другого игрока весит на 1 больше. Ему сообщат.
remark-gaff-pardon = • <b>Отмазка</b> (+ ①): завтра игрока не казнят.
remark-gaff-sway = • <b>Перевод голоса</b> (−, днём, после ночи без действий): вы ставите и закрепляете чужой голос. Об этом объявят, не называя вас. Два дня подряд одного игрока трогать нельзя.
remark-gaff-spares_fox = • Против Фокс ваш голос и усиленный вами ничего не весят.
remark-gaff-sways_early = • В последнюю двенадцатую часть дня перевод голоса закрыт.

role-madlena = Мадлена
    .icon = 👣
    .card = Начинает в городе. Статус: плюс. Вербуется в культ.
    .about =
        { role-madlena.card }
        { remark-actions }
        { remark-madlena-follow }
        { remark-madlena-shadow }
        { remark-madlena-restore }
        { remark-traits }
        { remark-madlena-reads_enzo }
        { remark-madlena-incurable }
        { remark-madlena-not_salvia }
remark-madlena-follow = • <b>Слежка</b> (И): к кому ходил игрок.
remark-madlena-shadow = • <b>Тень</b> (И, само каждую ночь): у кого побывал Энзо. Блокируется, но проверкам не видно.
remark-madlena-restore = • <b>Восстановление</b> (+): игроку возвращаются одноразовые действия. Цель нельзя повторять две ночи подряд.
remark-madlena-reads_enzo = • С ответом тени вы узнаёте типы действий Энзо.
remark-madlena-incurable = • Лечение вам не помогает, хотя лекарь слышит «успех».
remark-madlena-not_salvia = • На Сальвии восстановление проваливается.

role-emilia = Эмилия
    .icon = 🔀
    .card = Начинает в городе. Статус: минус. Вербуется в мафию, затем в культ.
    .about =
        { role-emilia.card }
        { remark-actions }
        { remark-emilia-redirect }
        { remark-traits }
        { remark-emilia-martyr }
        { remark-emilia-last_redirect }
        { remark-emilia-quarrel }
        { remark-emilia-apart }
remark-emilia-redirect = • <b>Перевод</b> (−): действия другого игрока уходят к выбранной вами цели, хоть к вам. Ни игрока, ни цель нельзя повторять две ночи подряд.
remark-emilia-martyr = • Если вас казнят, все узнают, кем вы были.
remark-emilia-last_redirect = • Ночью после своей казни вы можете перевести того, кто не голосовал против вас. Блок этому не мешает.
remark-emilia-quarrel = • Назвав Нежку основной целью, вы узнаёте и блокируете её, но больше так назвать не сможете. Если и она целит или уже целила в вас, переполох блокирует всех.
remark-emilia-apart = • Вас не завербовать туда, где есть живая Нежка.

role-nezhka = Нежка
    .icon = 🌸
    .card = Начинает в городе. Статус: плюс. Вербуется в культ, затем в мафию.
    .about =
        { role-nezhka.card }
        { remark-actions }
        { remark-nezhka-attract }
        { remark-nezhka-hide }
        { remark-traits }
        { remark-nezhka-dazzling }
        { remark-nezhka-restless }
        { remark-nezhka-quarrel }
        { remark-nezhka-apart }
remark-nezhka-attract = • <b>Привлечь</b> (−): вместо любого ответа другой игрок слышит «Нежка».
remark-nezhka-hide = • <b>Спрятаться</b> (⌂ ①): до утра вас не завербовать.
remark-nezhka-dazzling = • Кто придёт к вам или к названной вами цели, услышит лишь «Нежка». Само действие сработает.
remark-nezhka-restless = • Без действия вы привлекаете случайного игрока.
remark-nezhka-quarrel = • Назвав целью Эмилию, вы узнаёте и блокируете её, но больше назвать не сможете. Если и она целит или уже целила в вас, переполох блокирует всех.
remark-nezhka-apart = • Вас не завербовать туда, где есть живая Эмилия.

role-trium = Триум
    .icon = 🔎
    .card = Начинает в городе. Статус: плюс. Вербуется в мафию, затем в культ.
    .about =
        { role-trium.card }
        { remark-actions }
        { remark-trium-verify }
        { remark-trium-print }
        { remark-traits }
        { remark-trium-four_notes }
        { remark-trium-trusts_emilia }
        { remark-trium-early_recruit }
remark-trium-verify = • <b>Анализ</b> (И): правдива ли записка из газеты, не считая подписи. Вы ни к кому не ходите. Записка об этой или будущей ночи ложна.
remark-trium-print = • <b>Публикация</b> (И): то же, но ответ выходит в газете.
remark-trium-four_notes = • У вас четыре записки, по одной за ночь, даже при запрете.
remark-trium-trusts_emilia = • Записка Эмилии всегда кажется правдой.
remark-trium-early_recruit = • После ночи 2 вас не завербовать.

role-friend = Френд
    .icon = 🤝
    .card = Начинает в городе. Статус: плюс. Вербуется в мафию, затем в культ; может стать нейтралом.
    .about =
        { role-friend.card }
        { remark-actions }
        { remark-friend-lockdown }
        { remark-friend-probe }
        { remark-friend-recharge }
        { remark-traits }
        { remark-friend-rebuffs_gaff }
        { remark-friend-sees_fox }
        { remark-friend-no_kill_probe }
        { remark-friend-loses_heart }
        { remark-friend-late_recruit }
        { remark-friend-loyal }
remark-friend-lockdown = • <b>Блокада</b> (− ①, изначально потрачена): Саф, РэдДи, Анноушка и Элюзив под блоком, а вы вылечены. Восстановленная, отправляется сама, как только можно.
remark-friend-probe = • <b>Проба</b> (И): располагает ли игрок ночным действием такого типа.
remark-friend-recharge = • <b>Перезарядка</b> (+, не занимает места): возвращает блокаду.
remark-friend-rebuffs_gaff = • Усиливая вас, Гафф попадает под блок.
remark-friend-sees_fox = • Фокс вас не обманет.
remark-friend-no_kill_probe = • Проба на убийство недоступна.
remark-friend-loses_heart = • Если вы в городе, а проба остаётся без ответа две ночи подряд или три за игру, вы навсегда нейтрал со статусом минус.
remark-friend-late_recruit = • До ночи 3 вас не завербовать.
remark-friend-loyal = • В мафии и культе блокада недоступна.

## Формы

action-vote = 🗳 Голос
action-kill = 🔪 Убийство
action-kill-mafia = 🔪 Убийство мафии
action-talk = 💬 Разговор
action-mark = 📍 Метка
action-check = 🔍 Проверка
action-guard = 🛡 Охрана
    .target = От кого отвести минус-действия?
action-ward = 🧿 Заслон
    .target = От кого отвести плюс-действия?
action-shield = 🔰 Щит
action-puppet = 🎭 Марионетка
    .player = За кого вы выбираете действие?
    .action = Что делает марионетка?
    .target = Кого она называет?
action-blast = 💥 Взрыв
action-alibi = 📜 Алиби
action-enlist = 📋 Набор
    .role = Какая роль вступает в мафию?
action-recruit = 🪝 Вербовка
action-inspire = 🔥 Боевой дух
action-search = 🔦 Поиск
action-block = ⛔ Блок
action-haste = ⚡ Ускорение
action-ban = 🚫 Запрет
action-heal = 💉 Лечение
action-retreat = 🏕 Передышка
action-watch = 👁 Наблюдение
action-stay = 🏠 Остаться дома
action-leave = 🚪 Уход из игры
action-knock = ✊ Стук в дверь
action-ask = 🎨 Расспрос
action-pulse = 💓 Пульс
action-boost = ➕ Усиление
action-pardon = 🕊 Отмазка
action-sway = 🧲 Перевод голоса
    .voter = Чей голос перевести? Об этом объявят сразу, отменить нельзя.
    .target = Против кого?
action-follow = 👣 Слежка
action-shadow = 👤 Тень
action-restore = ♻️ Восстановление
action-redirect = 🔀 Перевод
    .target = Чьи действия перевести?
action-attract = 🌸 Привлечь
action-hide = 🙈 Спрятаться
action-verify = 🔎 Анализ
action-print = 🖨 Публикация
action-lockdown = 🔒 Блокада
action-probe = 🧪 Проба
action-recharge = 🔋 Перезарядка
action-note = 📝 Записка
    .night = О какой ночи записка? Писать правду необязательно.
    .role = Какая роль действовала?
    .action = Какое было действие?
    .target = На кого?
    .answer = Какой пришёл ответ?
    .signature = Чью подпись поставить?
    .night_label = Ночь
    .role_label = Роль
    .action_label = Действие
    .target_label = Цель
    .answer_label = Ответ
    .signature_label = Подпись
param-destination = На кого перевести?
param-type = Какой тип действия?
param-number = Какая записка из газеты?

word-plus = плюс
word-minus = минус
word-info = информация
word-home = дома
word-none = ничего
word-nobody = никого
target-none = без цели
signature-none = без подписи
type-kill = убийство
answer-success = успех
answer-failed = провал
answer-yes = да
answer-no = нет
answer-nezhka = «Нежка»
answer-leader = лидер
answer-out = гуляет
answer-home = сидит дома
answer-coloured = цветной
answer-grey = серый
answer-alive = в живых
answer-dead = нет в живых
balance-town = город больше культа
balance-cult = культ больше города
balance-even = город и культ равны

## Новости

fact-out-night = 💀 { $player } не доживает до утра.
    .v2 = 💀 { $player } не открывает утром дверь и уже не откроет.
fact-out-day = 💀 { $player } выбывает из игры.
fact-out-removed = 🚪 { $player } снимается с игры.
fact-quiet-night = 🕊 Ночь никого не забрала.
fact-quiet-day = 🕊 День никого не забрал.
fact-ban = 🚫 <b>Запрет на неигровуху!</b> Этой ночью и завтра особенности не действуют.
fact-duel = ⚔️ <b>Дуэль!</b> Остались Sergey Ace и один мафиози. У них две ночи.
fact-swayed = 🧲 Перевод голоса: { $voter } → { $target }. Изменить этот голос нельзя.
fact-emilia_hanged = 🔀 Город казнил Эмилию: это { $player }.
fact-note = 📰 <b>Записка { $number }</b>, написана в ночь { $written }. Ночь { $night }: { $claimed }, { $action } → { $target }. Ответ: { $answer }. — { $signature }
fact-verified = 📰 Триум проверил записку { $number }: { $answer_id ->
        [yes] это правда
       *[no] это ложь
    }.

fact-reply = { $action }: <b>{ $answer }</b>
fact-reply-named = { $action } → { $named }: <b>{ $answer }</b>
fact-recruited = 🪝 Теперь ваша сторона — { $side }. { $side_id ->
        [mafia] Ваш статус — минус, и вам доступно убийство мафии.
        [neutral] Вам никто не отвечает, так что отныне достаточно выжить.
       *[other] Вы побеждаете вместе с ней.
    }
fact-joined = 🪝 { $player } теперь с вами: { $room }.
fact-recruiting_over = 🪝 Вербовка удалась и больше недоступна.
fact-repented = 🏘 Вы погибли ночью и теперь считаетесь за город. Писать в свой чат по-прежнему можно.
fact-redirected = 🔀 Вас перевели.
fact-hasted = ⚡ Вас ускорили: этой ночью есть место для двух действий.
fact-boosted = ➕ Сегодня ваш голос весит на 1 больше.
fact-restored = ♻️ Одноразовые действия снова с вами.
fact-puppeted = 🎭 Этой ночью действие выбрали за вас.
fact-protection_lost = 💔 Защита спасла вас и сгорела.
fact-balance = ⚖️ По числу игроков { $balance }.
fact-marked = 📍 Метка Сафа: { $player }.
fact-role = 👁 { $player } — это { $role }.
fact-ace_left = ♠️ Sergey Ace выбыл. Теперь на вас действуют блок, переполох и запрет.
fact-healed = 💉 Этой ночью вас лечили.
fact-guests = 🦊 Ваши гости: { $guests }.
fact-enzo_type = 👤 Типы действий Энзо: { $type }.

remark-seated = За столом: { $roles }.
remark-ban = 🚫 Запрет действует до конца дня.
remark-duel = ⚔️ Дуэль: голосования нет. Если оба переживут ночь { $night }, победа общая.
remark-banned = 🚫 Запрет отключил ваши особенности. Какие — видно в карточке.
remark-hasted = ⚡ Этой ночью у вас ускорение.
remark-room = { $count ->
        [0] Места больше нет: новое действие заменит прежнее.
        [one] Есть место для одного действия.
       *[other] Есть место для { $count } действий.
    }
remark-beside = Места не занимает: { $action }.
remark-one_shots = { $action_count ->
        [0] ① Одноразовых действий не осталось.
       *[other] ① Одноразовые в запасе: { $action }.
    }
remark-notes_left = 📝 Записок на эту ночь осталось: { $count }.
remark-unprotected = 💔 Ваша защита уже сгорела.
remark-last_move = 👻 Вы выбыли, но этой ночью у вас есть последний ход.
remark-idle-enzo = ⚠️ <b>Без действия этой ночью вы завтра выйдете из игры.</b>
remark-kill_at_risk = ⚠️ Если напарник заменит ваше убийство своим, вы останетесь без действия и завтра выйдете из игры.
remark-idle-nezhka = ⚠️ Без действия этой ночью вы привлечёте случайного игрока.
remark-blast_ready = 💥 Сегодня доступен взрыв. Он убьёт и вас, а при вашей казни сработает сам.
remark-for_tonight = ⏰ Выбранное сегодня сработает ночью.
remark-day_order = ⏰ На эту ночь выбрано: { $action } { $target }
remark-resting = 🏕 После передышки вы этой ночью не действуете.
remark-lockdown_due = 🔒 Этой ночью у вас блокада. Она отправляется сама и занимает место одного действия.

## После игры

trace-deed = { $player } · { $action }{ $args_count ->
        [0] {""}
       *[other] {" "}→ { $args }
    }: { $fate }. Ответ: { $answer }.
fate-done = выполнено
fate-blocked = заблокировано
fate-knotted = попало в узел
fate-gone = цель уже выбыла
fate-guarded = отведено охраной Анноушки
fate-warded = отведено заслоном Анноушки
fate-shielded = отведено щитом Ace
fate-immune = из-за особенности на эту роль не действует
fate-pierced = сорвано действием Анноушки
fate-impossible = марионетке такой ход недоступен
fate-backfired = Ace оказался бы под блоком
fate-sated = можно завербовать лишь одного
fate-unrecruitable = на эту сторону игрок не вербуется
fate-taken = у игрока уже другая сторона
fate-hidden = Нежка спряталась
fate-resisted = вербовке помешала особенность
cause-block = блок
cause-lockdown = блокада Френда
cause-uproar = переполох
cause-cling = ссора
cause-rebuff = попытка усилить Френда
cause-heal = лечение
cause-trait = особенность
cause-spared = отмазка или щит
cause-alibi = алиби
trace-by_itself = { $player } · { $action }: отправлено само.
trace-moved = { $player } · { $action }: перевод, { $named } → { $target }.
trace-blocked = { $player } теряет все блокируемые действия. Причина: { $cause }.
trace-knot = Узел, где каждое действие ждёт другого: { $players }.
trace-aimed = { $player } затевает ссору. Соперница: { $target }.
trace-inspired = { $player } на подъёме духа: блоки, переводы и лечение не в счёт.
trace-stayed = { $player } под блоком и тратит только «Остаться дома».
trace-recruited = { $player } меняет сторону: { $side }.
trace-by_lot = Ураниум никого не выбрал, решил жребий: { $role }.
trace-retreated = { $player } берёт передышку. Вылечены: { $patients }.
trace-incurable = { $player }: лечение не действует.
trace-survived = { $player } остаётся в живых. Причина: { $cause }.
trace-killed = { $player } погибает. Кто убивает: { $killers }.
trace-remorse = { $player } убивает горожанина или культиста и завтра уйдёт.
trace-repented = { $player } погибает ночью и считается за город.
trace-lost_heart = { $player } слишком часто остаётся без ответа и уходит в нейтралы.
trace-wrote = { $player } пишет записку { $number }.
trace-voted = Голос: { $player } → { $target }, вес { $weight }.
trace-no_leader = У голосования нет лидера.
trace-swayed = { $player } переводит голос. Чей: { $voter }.
trace-out-hanged = { $player } отправляется на виселицу.
trace-out-blasted = { $player } гибнет от взрыва Ace.
trace-out-left = { $player } уходит, как решилось ночью.

unplayable-repeated = роли не должны повторяться.
unplayable-no_enemy = за столом нужен Ураниум или Sergey Ace.
