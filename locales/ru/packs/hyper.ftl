pack = Гипер-мафия
    .blurb = Шестнадцать уникальных ролей, пять сторон и вербовка. Для тех, кто переиграл во всё остальное.
    .rules =
        Форумный сет, автор — BuglerV. Роли не повторяются и не раскрываются до конца игры.

        🏘 <b>Гипер-городу</b> и 🔮 <b>ТМ-культу</b> нужно вывести мафию и Sergey Ace. Затем побеждает тот, кого больше; при равенстве — город.
        🕶 <b>Гипер-мафии</b> нужно вывести Ace и сравняться числом с городом и культом вместе.
        🃏 <b>Ace</b> побеждает, оставшись один. 🌿 <b>Нейтралам</b> достаточно выжить.

        🌅 <b>День 0.</b> Без голосования. Ураниум выбирает первых новобранцев.
        🌙 <b>Ночь.</b> Вам доступно одно действие. На каждое приходит один ответ: успех, результат проверки или провал без объяснений. Убийство у мафии одно на всех.
        ☀️ <b>День.</b> Голосуют открыто, но вес голосов — тайна, а в итогах видно лишь, кто выбыл. При равенстве никого не казнят.

        <b>Типы действий:</b> плюс (+), минус (−), информация (И), убийство (У), дома (⌂). Знак ① — одноразовое: оно тратится даже при провале.

        <b>Особенности</b> важнее действий роли, пока запрет Паркера не отключит их на ночь и день.

        <b>Вербовка.</b> Многие роли можно один раз за игру переманить в мафию или культ. Новичок попадает в чат своей стороны.

        <b>Записки.</b> Дважды за игру можно ночью отправить в утреннюю газету правду или ложь за любой подписью.

        🤫 В общем чате нельзя называть роли и действия или намекать на них.

option-day0_recruits = Вербовок в день 0 (пока не задано, за неполным столом 1)
digest-paper = 📰 Газета

side-town = Гипер-город
    .icon = 🏘
    .goal = Избавьтесь от мафии и убийцы-одиночки Ace и не уступите культу числом.
side-mafia = Гипер-мафия
    .icon = 🕶
    .goal = Избавьтесь от убийцы-одиночки Ace и сравняйтесь числом с городом и культом вместе.
side-cult = ТМ-культ
    .icon = 🔮
    .goal = Избавьтесь от мафии и убийцы-одиночки Ace и превзойдите город числом.
side-loner = Одиночка
    .icon = 🃏
    .goal = Переживите всех.
side-neutral = Нейтрал
    .icon = 🌿
    .goal = Доживите до конца.
room-mafia = Гипер-мафия
room-cult = ТМ-культ
outcome-town = 🏘 <b>Побеждает Гипер-город!</b> Ночи наконец спокойны.
    .v2 = 🏘 <b>Побеждает Гипер-город!</b> Сегодня все впервые уснут по-настоящему.
    .v3 = 🏘 <b>Побеждает Гипер-город!</b> В завтрашней газете — только погода да кроссворд.
outcome-mafia = 🕶 <b>Побеждает Гипер-мафия!</b> У города новые хозяева.
    .v2 = 🕶 <b>Побеждает Гипер-мафия!</b> Кто не в доле, тот в долгу.
    .v3 = 🕶 <b>Побеждает Гипер-мафия!</b> Теперь и газету пишут под её диктовку.
outcome-cult = 🔮 <b>Побеждает ТМ-культ!</b> У города новая вера.
    .v2 = 🔮 <b>Побеждает ТМ-культ!</b> В каждом окне по свече.
    .v3 = 🔮 <b>Побеждает ТМ-культ!</b> Пока город ловил убийц, соседи уверовали.
outcome-loner = 🃏 <b>Побеждает Sergey Ace!</b> Возразить уже некому.
    .v2 = 🃏 <b>Побеждает Sergey Ace!</b> Оказалось, и один в поле воин.
    .v3 = 🃏 <b>Побеждает Sergey Ace!</b> Этого туза крыть нечем.
outcome-neutral = 🌿 <b>Побеждают нейтралы!</b> Они пережили всех.
    .v2 = 🌿 <b>Побеждают нейтралы!</b> Уцелела только хата с краю.
    .v3 = 🌿 <b>Побеждают нейтралы!</b> Тише едешь — дольше живёшь.

phase-day0 = 🌅 День 0
    .opening = Прочтите свою карточку и познакомьтесь. Голосования сегодня нет. Называть здесь роли и действия или намекать на них нельзя.
    .opening2 = Пока что все здесь добрые соседи. Загляните в свою карточку: голосования сегодня нет. О ролях и действиях в этом чате — ни слова, ни намёка.
    .opening3 = Последний спокойный день: никого не судят. Прочтите карточку и осмотритесь. О ролях и действиях в этом чате — ни слова, ни намёка.
phase-night = 🌙 Ночь { $round }
    .opening = Город делает вид, что спит. Действия принимаются в личных сообщениях.
    .opening2 = Гаснут фонари, поскрипывают калитки. Ходите в личных сообщениях.
    .opening3 = Все пожелали друг другу спокойной ночи, и никто не лёг. Ходите в личных сообщениях.
phase-day = ☀️ День { $round }
    .opening = Время обсуждать. Голос можно менять до конца дня, а подсчёта в итогах не будет.
    .opening2 = Вчерашний друг мог за ночь сменить сторону. Спорьте и голосуйте: передумать можно до вечера, подсчёта в итогах не будет.
    .opening3 = Площадь гудит: кого казнить? Голос можно менять до вечера, а в итогах скажут лишь, кто выбыл.

## Роли

remark-actions = <b>Действия</b>
remark-traits = <b>Особенности</b>
remark-traits_off = 🚫 <b>Запрет Паркера:</b> особенности вашей роли — и бонусы, и ограничения — отключены до конца дня.
remark-mafia-kill = 🔪 <b>Убийство мафии:</b> одно за ночь на всю команду, вместо своего действия. Последнему мафиози можно и то и другое.

legend = <b>Знаки и слова</b>
    .plus = <b>+</b> — плюс-действие: помогает или вербует. Его отводит заслон Анноушки.
    .minus = <b>−</b> — минус-действие: мешает. Его отводит охрана Анноушки.
    .info = <b>И</b> — информация: действие отвечает на вопрос.
    .kill = <b>У</b> — убийство. Минусом оно не считается.
    .home = <b>⌂</b> — делается дома: его не увидеть и не перевести.
    .once = <b>①</b> — одноразовое: тратится даже при провале.
    .extra = <b>Вдобавок</b> — сверх вашего единственного действия за ночь.
    .status = <b>Статус</b> — то, что покажет первая проверка РэдДи. Минус у мафии, но не только у неё.
    .traits = <b>Особенности</b> работают сами и важнее действий. Запрет Паркера отключает их на ночь и день.
    .visit = <b>Визит</b> — действие, направленное на другого игрока.
    .uproar = <b>Переполох</b> — Нежка и Эмилия выбрали друг друга, и под блоком оказались все.

role-saf = Саф
    .icon = 🧭
    .card =
        Вы во главе города. Ночью — одно из двух:
        { action-talk }: не вербовщик ли игрок и не завербован ли?
        { action-mark }: вычеркнуть из финального счёта того, кто похож на культиста.
        Первое покушение мафии вы переживёте.
    .about =
        Лидер города. Статус: плюс. Не вербуется.

        { remark-actions }
        { remark-saf-talk }
        { remark-saf-mark }

        { remark-traits }
        { remark-saf-balance }
        { remark-saf-protection }
        { remark-saf-last_mark }
        { remark-saf-sure_mark }

        { legend }
        { legend.minus }
        { legend.info }
        { legend.status }
        { legend.traits }
remark-saf-talk = • <b>Разговор</b> (И): «да» для Ураниума, Элюзива и завербованных, кроме новобранцев дня 0 и Сальвии, которую привлекли вы сами.
remark-saf-mark = • <b>Метка</b> (−): другого игрока не учтут, сравнивая в финале город и культ. В силе только последняя метка.
remark-saf-balance = • С любым ответом, кроме провала и «Нежки», вы узнаёте, кто многочисленнее: город или культ.
remark-saf-protection = • Вы переживёте одно убийство мафии, и вам об этом скажут.
remark-saf-last_mark = • Если вас убьют, следующей ночью ещё можно поставить метку.
remark-saf-sure_mark = • Метке не страшны блок и перевод.

role-reddi = РэдДи
    .icon = 🎯
    .card =
        Вы — городской сыщик. Ночью — одно из двух:
        { action-check }: плюс — скорее друг, минус — скорее враг. Повторная покажет сторону.
        { action-kill }: но если погибнет горожанин или культист, вы выбываете следующим вечером.
    .about =
        Лидер города. Статус: плюс. Не вербуется.

        { remark-actions }
        { remark-reddi-check }
        { remark-reddi-kill }

        { remark-traits }
        { remark-reddi-remorse }
        { remark-reddi-one_note }
        { remark-reddi-sees_mark }

        { legend }
        { legend.info }
        { legend.kill }
        { legend.status }
        { legend.traits }
remark-reddi-check = • <b>Проверка</b> (И): статус игрока, плюс или минус. Если он вам уже известен — сторона.
remark-reddi-kill = • <b>Убийство</b> (У) игрока.
remark-reddi-remorse = • Убив горожанина или культиста, вы на следующий день теряете голос, а вечером выбываете.
remark-reddi-one_note = • Записка у вас одна, даже при запрете.
remark-reddi-sees_mark = • Вы узнаёте, на ком метка Сафа.

role-annoushka = Анноушка
    .icon = 🛡
    .card =
        Вы бережёте город. Ночью — одно из двух:
        { action-guard }: отвести от игрока блоки и другие помехи, но не убийство.
        { action-ward }: отвести помощь и вербовку, а заодно узнать тип его действий.
        Придя к Ace, вы его узнаете.
    .about =
        Лидер города. Статус: плюс. Не вербуется.

        { remark-actions }
        { remark-annoushka-guard }
        { remark-annoushka-ward }

        { remark-traits }
        { remark-annoushka-unstoppable }
        { remark-annoushka-bad_girl }
        { remark-annoushka-knows_ace }
        { remark-annoushka-double_vote }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.status }
        { legend.traits }
        { legend.visit }
        { legend.uproar }
remark-annoushka-guard = • <b>Охрана</b> (+): отводит от игрока все минус-действия, кроме запрета. От убийства не спасает.
remark-annoushka-ward = • <b>Заслон</b> (−): отводит от игрока все плюс-действия и показывает типы его действий. Убийство выглядит как минус.
remark-annoushka-unstoppable = • Пока Ace в игре, вам нипочём блок, переполох и запрет. О его уходе вам сообщат.
remark-annoushka-bad_girl = • В ночь заслона ваш статус — минус.
remark-annoushka-knows_ace = • Придя к Ace, вы его узнаёте.
remark-annoushka-double_vote = • Против Ace ваш голос весит 2.

role-ace = Sergey Ace
    .icon = ♠️
    .card =
        Вы — убийца, один против всех.
        { action-kill }: каждую ночь.
        { action-shield }: раз за игру, вдобавок к убийству. Ночью спасает от покушений, днём — от казни.
        Вечером вы узнаёте роль того, против кого голосовали.
    .about =
        Одиночка. Статус: минус. Не вербуется.

        { remark-actions }
        { remark-ace-kill }
        { remark-ace-shield }
        { remark-ace-puppet }
        { remark-ace-blast }
        { remark-ace-alibi }

        { remark-traits }
        { remark-ace-reads_votes }
        { remark-ace-restrained }

        { legend }
        { legend.plus }
        { legend.kill }
        { legend.home }
        { legend.once }
        { legend.extra }
        { legend.status }
        { legend.traits }
        { legend.uproar }
remark-ace-kill = • <b>Убийство</b> (У) игрока.
remark-ace-shield = • <b>Щит</b> (+ ①, вдобавок): ночью отводит минус-действия и убийства, днём спасает от казни. Не сработает в переполох или если до вас дойдёт действие Анноушки.
remark-ace-puppet = • <b>Марионетка</b> (⌂, вдобавок): вы выбираете действие за игрока, чью роль узнали, хоть потраченное одноразовое. Ему сообщат о подмене. Приказать убить себя нельзя.
remark-ace-blast = • <b>Взрыв</b> (У, днём, если ночью вас лечили): гибнете вы и тот, против кого ваш голос, несмотря на любую защиту. При вашей казни срабатывает сам, а если голоса нет, забирает последнего, кто голосовал против вас.
remark-ace-alibi = • <b>Алиби</b> (+, днём): сегодня вас не казнят.
remark-ace-reads_votes = • Вечером вы узнаёте роль того, против кого стоит ваш голос.
remark-ace-restrained = • Марионетка и алиби вам недоступны.

role-uranium = Ураниум
    .icon = ☢️
    .card =
        Вы собираете мафию.
        { action-enlist }: в день 0 выберите союзников по ролям.
        Ночью — одно из двух:
        { action-kill-mafia }.
        { action-recruit }: ещё один союзник, в ночи 1–{ $last_recruiting_night }.
        Раз за игру, вдобавок, { action-inspire }: убийце не помешают блок и лечение.
    .about =
        Основатель мафии. Статус: минус.

        { remark-actions }
        { remark-uranium-recruit }
        { remark-uranium-kill }
        { remark-uranium-inspire }
        { remark-uranium-enlist }

        { remark-traits }
        { remark-uranium-founder }
        { remark-uranium-one_recruit }
        { remark-uranium-free_spirit }

        { legend }
        { legend.plus }
        { legend.kill }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-uranium-recruit = • <b>Вербовка</b> (+) в мафию: в ночи с 1-й по { $last_recruiting_night }-ю, до первого успеха.
remark-uranium-kill = • <b>Убийство</b> (У) игрока: это убийство мафии.
remark-uranium-inspire = • <b>Боевой дух</b> (+ ①) другому игроку: если он этой ночью убивает, ему не мешают блоки, переводы и лечение, но и его самого не вылечить.
remark-uranium-enlist = • <b>Набор</b> (день 0): выберите первых новобранцев по ролям. Годятся Нежка или Эмилия, Паркер, Сальвия, Энзо, Гафф, Триум.
remark-uranium-founder = • Новобранцы приходят в конце дня 0; без вашего выбора решает жребий. Саф вербовки в них не замечает.
remark-uranium-one_recruit = • Вербовка удаётся лишь раз, даже с ускорением.
remark-uranium-free_spirit = • Боевой дух идёт вдобавок к действию, и его можно поднять себе.

role-elusive = Элюзив
    .icon = 🕯
    .card =
        Вы собираете культ.
        { action-recruit }: каждую ночь зовите к себе одного игрока. Пойдёт не всякая роль.
        В первую ночь вас не убить, а в финальном счёте с городом вы идёте за двоих.
    .about =
        Основатель культа. Статус: минус.

        { remark-actions }
        { remark-elusive-recruit }
        { remark-elusive-search }

        { remark-traits }
        { remark-elusive-preacher }
        { remark-elusive-first_night }
        { remark-elusive-first_day }
        { remark-elusive-counts_twice }

        { legend }
        { legend.plus }
        { legend.info }
        { legend.status }
        { legend.traits }
remark-elusive-recruit = • <b>Вербовка</b> (+) в культ.
remark-elusive-search = • <b>Поиск</b> (И): лидер ли игрок. Сафа вы при этом узнаёте и убиваете.
remark-elusive-preacher = • Вместо поиска у вас вербовка.
remark-elusive-first_night = • В ночь 1 вас не убить.
remark-elusive-first_day = • Если в культе только вы, в день 1 вас не казнить. Если это вас спасёт, в ночь 2 вам не страшны блок и перевод.
remark-elusive-counts_twice = • В финальном сравнении с городом вы идёте за двоих.

role-parker = Паркер
    .icon = ⏰
    .card =
        Вы ходите днём, а срабатывает ход ночью. Одно из трёх:
        { action-block }: сорвать действия игрока.
        { action-haste }: дать игроку второе действие.
        { action-ban }: раз за игру на сутки отключить особые бонусы и ограничения ролей.
    .about =
        Начинает в городе. Статус: минус. Вербуется в мафию или культ; если зовут оба сразу — в мафию.

        { remark-actions }
        { remark-parker-block }
        { remark-parker-haste }
        { remark-parker-ban }

        { remark-traits }
        { remark-parker-by_day }
        { remark-parker-catches_up }
        { remark-parker-takes_turns }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-parker-block = • <b>Блок</b> (−): действия игрока проваливаются.
remark-parker-haste = • <b>Ускорение</b> (+): другому игроку доступны два действия, и он об этом знает.
remark-parker-ban = • <b>Запрет на неигровуху</b> (− ①): особенности всех живых отключаются на ночь и день. Объявляется вечером.
remark-parker-by_day = • Вы ходите днём, на ближайшую ночь. В мафии можно ещё убить ночью, если днём не было ничего, кроме запрета, или вы последний мафиози.
remark-parker-catches_up = • После дня и ночи без действий вам доступны два разных.
remark-parker-takes_turns = • Повторить цель можно, лишь перебрав всех остальных живых.

role-salvia = Сальвия
    .icon = 💊
    .card =
        Вы лечите. Ночью — одно из двух:
        { action-heal }: игрок доживёт до утра. Можно и себя, но не одного и того же две ночи подряд.
        { action-retreat }: дважды за игру вылечить себя и свою команду или лидеров города, а затем пропустить ночь.
    .about =
        Начинает нейтралом. Статус: плюс. Вербуется в мафию, город или культ; если зовут несколько сразу — к тому, кто назван раньше.

        { remark-actions }
        { remark-salvia-heal }
        { remark-salvia-retreat }

        { remark-traits }
        { remark-salvia-self_care }
        { remark-salvia-group_heal }
        { remark-salvia-trusts_saf }
        { remark-salvia-repents }

        { legend }
        { legend.plus }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-salvia-heal = • <b>Лечение</b> (+): другой игрок переживёт эту ночь. Цель нельзя повторять две ночи подряд.
remark-salvia-retreat = • <b>Передышка</b> (+, два раза): вы лечите себя, а следующей ночью не действуете.
remark-salvia-self_care = • Лечение можно направить на себя.
remark-salvia-group_heal = • Передышка лечит и вашу мафию или культ, а если вы не там — Сафа, РэдДи и Анноушку.
remark-salvia-trusts_saf = • Визит Сафа, пока вы нейтрал, приводит вас в город.
remark-salvia-repents = • Погибнув ночью после вербовки, вы считаетесь за город, но остаётесь в своём чате.

role-enzo = Энзо
    .icon = 🧰
    .card =
        У вас пять разовых действий, по одному за ночь. Потратите все — они вернутся.
        { action-heal }, { action-block }, { action-kill }, { action-watch } за гостями игрока и { action-stay }.
        ⚠️ <b>Пропустите ночь — выйдете из игры.</b>
    .about =
        Начинает в городе. Статус: плюс. Вербуется в мафию или культ; если зовут оба сразу — в мафию.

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

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.info }
        { legend.kill }
        { legend.home }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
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
    .card =
        Вы всюду суёте нос. Ночью — одно из трёх:
        { action-knock }: дома ли игрок?
        { action-pulse }: доживёт ли до утра?
        { action-ask }, один раз: из главных ли его роль?
        Вы видите своих гостей и раз избежите смерти. Проверки о вас лгут: в городе вы кажетесь мафией.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в культ, а в мафию — только при запрете.

        { remark-actions }
        { remark-fox-knock }
        { remark-fox-ask }
        { remark-fox-pulse }

        { remark-traits }
        { remark-fox-protection }
        { remark-fox-false_trail }
        { remark-fox-intuition }
        { remark-fox-no_mafia }

        { legend }
        { legend.info }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-fox-knock = • <b>Стук в дверь</b> (И): гуляет игрок или сидит дома.
remark-fox-ask = • <b>Расспрос</b> (И ①): «цветной» — Саф, РэдДи, Анноушка, Ace, Ураниум, Элюзив; остальные — «серый».
remark-fox-pulse = • <b>Пульс</b> (И): жив ли игрок к утру. Ответ пропадёт, только если Нежка привлечёт именно вас.
remark-fox-protection = • Вы переживёте убийства одной ночи или одну казнь, и вам об этом скажут.
remark-fox-false_trail = • Чужие проверки о вас лгут. Статус и ответ на разговор Сафа меняются на обратные. В городе вы кажетесь мафией, в мафии и культе — городом. Заслон видит минус вместо информации, информацию вместо минуса, плюс вместо убийства и минус вместо плюса. Слежка показывает, к кому ходил Энзо, а наблюдение — что в гостях у вас был он один.
remark-fox-intuition = • Каждое утро вы узнаёте своих гостей.
remark-fox-no_mafia = • Мафии вас не завербовать.

role-gaff = Гафф
    .icon = 📣
    .card =
        Вы правите голосованием. Ночью — одно из двух:
        { action-boost }: завтра у игрока лишний голос.
        { action-pardon }, один раз: завтра игрока не казнят.
        А если ночь пропустить, днём доступен { action-sway }: вы голосуете за другого.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в мафию.

        { remark-actions }
        { remark-gaff-boost }
        { remark-gaff-pardon }
        { remark-gaff-sway }

        { remark-traits }
        { remark-gaff-spares_fox }
        { remark-gaff-sways_early }

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.once }
        { legend.status }
        { legend.traits }
remark-gaff-boost = • <b>Усиление</b> (+): завтра голос другого игрока весит на 1 больше. Ему сообщат.
remark-gaff-pardon = • <b>Отмазка</b> (+ ①): завтра игрока не казнят.
remark-gaff-sway = • <b>Перевод голоса</b> (−, днём, после ночи без действий): вы ставите и закрепляете чужой голос. Об этом объявят, не называя вас. Два дня подряд одного игрока трогать нельзя.
remark-gaff-spares_fox = • Против Фокс ваш голос и усиленный вами ничего не весят.
remark-gaff-sways_early = • В последнюю двенадцатую часть дня перевод голоса закрыт.

role-madlena = Мадлена
    .icon = 👣
    .card =
        Вы идёте по следу. Ночью — одно из двух:
        { action-follow }: узнать, к кому ходил игрок.
        { action-restore }: вернуть игроку потраченные разовые действия.
        Пока Энзо в игре, вы знаете и о его визитах. Лечение вам не помогает.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в культ.

        { remark-actions }
        { remark-madlena-follow }
        { remark-madlena-shadow }
        { remark-madlena-restore }

        { remark-traits }
        { remark-madlena-reads_enzo }
        { remark-madlena-incurable }
        { remark-madlena-not_salvia }

        { legend }
        { legend.plus }
        { legend.info }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-madlena-follow = • <b>Слежка</b> (И): к кому ходил игрок.
remark-madlena-shadow = • <b>Тень</b> (И, само каждую ночь): у кого побывал Энзо. Блокируется, но проверкам не видно.
remark-madlena-restore = • <b>Возврат</b> (+): игроку возвращаются одноразовые действия. Цель нельзя повторять две ночи подряд.
remark-madlena-reads_enzo = • С ответом тени вы узнаёте типы действий Энзо.
remark-madlena-incurable = • Лечение вам не помогает, хотя лекарь слышит «успех».
remark-madlena-not_salvia = • На Сальвии возврат проваливается.

role-emilia = Эмилия
    .icon = 🔀
    .card =
        Вы путаете чужие планы.
        { action-redirect }: каждую ночь направляйте действия игрока на кого захотите. Ни игрока, ни цель нельзя повторять две ночи подряд.
        Если вас казнят, останется последний перевод.
    .about =
        Начинает в городе. Статус: минус. Вербуется в мафию или культ; если зовут оба сразу — в мафию.

        { remark-actions }
        { remark-emilia-redirect }

        { remark-traits }
        { remark-emilia-martyr }
        { remark-emilia-last_redirect }
        { remark-emilia-quarrel }
        { remark-emilia-apart }

        { legend }
        { legend.minus }
        { legend.status }
        { legend.traits }
        { legend.uproar }
remark-emilia-redirect = • <b>Перевод</b> (−): действия другого игрока уходят к выбранной вами цели, хоть к вам. Ни игрока, ни цель нельзя повторять две ночи подряд.
remark-emilia-martyr = • Если вас казнят, все узнают, кем вы были.
remark-emilia-last_redirect = • Ночью после своей казни вы можете перевести того, кто не голосовал против вас. Блок этому не мешает.
remark-emilia-quarrel = • Назвав Нежку основной целью, вы узнаёте и блокируете её, но больше так назвать не сможете. Если и она целит или уже целила в вас, переполох блокирует всех.
remark-emilia-apart = • Вас не завербовать туда, где есть живая Нежка.

role-nezhka = Нежка
    .icon = 🌸
    .card =
        Вы кружите головы. Ночью — одно из двух:
        { action-attract }: вместо своего результата игрок услышит «Нежка». Его и ваши гости — тоже.
        { action-hide }, один раз: уйти от вербовки.
        Пропустите ход — привлечёте кого-то наугад.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в культ или мафию; если зовут оба сразу — в культ.

        { remark-actions }
        { remark-nezhka-attract }
        { remark-nezhka-hide }

        { remark-traits }
        { remark-nezhka-dazzling }
        { remark-nezhka-restless }
        { remark-nezhka-quarrel }
        { remark-nezhka-apart }

        { legend }
        { legend.minus }
        { legend.home }
        { legend.once }
        { legend.status }
        { legend.traits }
        { legend.visit }
        { legend.uproar }
remark-nezhka-attract = • <b>Привлечь</b> (−): вместо любого ответа другой игрок слышит «Нежка».
remark-nezhka-hide = • <b>Спрятаться</b> (⌂ ①): до утра вас не завербовать.
remark-nezhka-dazzling = • Кто придёт к вам или к названной вами цели, услышит лишь «Нежка». Само действие сработает.
remark-nezhka-restless = • Без действия вы привлекаете случайного игрока.
remark-nezhka-quarrel = • Назвав целью Эмилию, вы узнаёте и блокируете её, но больше назвать не сможете. Если и она целит или уже целила в вас, переполох блокирует всех.
remark-nezhka-apart = • Вас не завербовать туда, где есть живая Эмилия.

role-trium = Триум
    .icon = 🔎
    .card =
        Вы проверяете записки, которые игроки шлют в утреннюю газету. Ночью — одно из двух:
        { action-verify }: узнать, правдива ли записка.
        { action-print }: сообщить ответ всем.
        Своих записок у вас четыре, по одной за ночь.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в мафию или культ; если зовут оба сразу — в мафию.

        { remark-actions }
        { remark-trium-verify }
        { remark-trium-print }

        { remark-traits }
        { remark-trium-four_notes }
        { remark-trium-trusts_emilia }
        { remark-trium-early_recruit }

        { legend }
        { legend.info }
        { legend.status }
        { legend.traits }
        { legend.visit }
remark-trium-verify = • <b>Анализ</b> (И): правдива ли записка из газеты, не считая подписи. Вы ни к кому не ходите. Записка об этой или будущей ночи ложна.
remark-trium-print = • <b>Публикация</b> (И): то же, но ответ выходит в газете.
remark-trium-four_notes = • У вас четыре записки, по одной за ночь, даже при запрете.
remark-trium-trusts_emilia = • Записка Эмилии всегда кажется правдой.
remark-trium-early_recruit = • После ночи 2 вас не завербовать.

role-friend = Френд
    .icon = 🤝
    .card =
        Вы выясняете, кто на что способен. Ночью:
        { action-probe }: есть ли у игрока действие такого-то типа?
        { action-recharge }, вдобавок: следующей ночью вы лечитесь, но блокируете лидеров города и главу культа.
        Если пробы остаются без ответа, вы уходите в нейтралы.
    .about =
        Начинает в городе. Статус: плюс. Вербуется в мафию или культ; если зовут оба сразу — в мафию. Может стать нейтралом.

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

        { legend }
        { legend.plus }
        { legend.minus }
        { legend.info }
        { legend.once }
        { legend.extra }
        { legend.status }
        { legend.traits }
remark-friend-lockdown = • <b>Блокада</b> (− ①, изначально потрачена): Саф, РэдДи, Анноушка и Элюзив под блоком, а вы вылечены. Восстановленная, отправляется сама, как только можно.
remark-friend-probe = • <b>Проба</b> (И): располагает ли игрок ночным действием такого типа.
remark-friend-recharge = • <b>Перезарядка</b> (+, вдобавок): возвращает блокаду.
remark-friend-rebuffs_gaff = • Усиливая вас, Гафф попадает под блок.
remark-friend-sees_fox = • Фокс вас не обманет.
remark-friend-no_kill_probe = • Проба на убийство недоступна.
remark-friend-loses_heart = • Если вы в городе, а проба остаётся без ответа две ночи подряд или три за игру, вы навсегда нейтрал со статусом минус.
remark-friend-late_recruit = • До ночи 3 вас не завербовать.
remark-friend-loyal = • В мафии и культе блокада недоступна.

## Формы

action-vote = 🗳 Голос
    .target = { action-vote }: казнят того, кто наберёт больше всех. Против кого?
action-kill = 🔪 Убийство
    .target = { action-kill }: игрок погибнет, если его ничто не спасёт. Кто?
action-kill-mafia = 🔪 Убийство мафии
    .target = { action-kill-mafia }: одно на всю команду, в силе последний выбор. Кого убить?
action-talk = 💬 Разговор
    .target = { action-talk }: вы узнаете, не вербовщик ли игрок и не завербован ли. С кем говорить?
action-mark = 📍 Метка
    .target = { action-mark }: игрока не учтут, сравнивая в финале город и культ. Кого пометить?
action-check = 🔍 Проверка
    .target = { action-check }: вы узнаете статус игрока, а со второго раза — сторону. Кого проверить?
action-guard = 🛡 Охрана
    .target = { action-guard }: отводит блоки и другие минус-действия, но не убийство. Кого охранять?
action-ward = 🧿 Заслон
    .target = { action-ward }: отводит лечение, вербовку и другие плюс-действия и показывает типы действий игрока. Кого заслонить?
action-shield = 🔰 Щит
action-puppet = 🎭 Марионетка
    .player = { action-puppet }: этой ночью вы ходите за другого игрока. За кого?
    .action = Что делает марионетка?
    .target = Кого она называет?
action-blast = 💥 Взрыв
action-alibi = 📜 Алиби
action-enlist = 📋 Набор
    .role = { action-enlist }: игрок с этой ролью вечером вступит в мафию. Какую роль добавим?
action-recruit = 🪝 Вербовка
    .target = { action-recruit }: попытка переманить игрока на свою сторону. Кого звать?
action-inspire = 🔥 Боевой дух
    .target = { action-inspire }: убийству этого игрока не помешают блок, перевод и лечение, но и его самого не вылечить. Кого воодушевить?
action-search = 🔦 Поиск
    .target = { action-search }: вы узнаете, лидер ли это города, а на Сафа ещё и нападёте. К кому идти?
action-block = ⛔ Блок
    .target = { action-block }: ночные действия игрока провалятся. Кого блокировать?
action-haste = ⚡ Ускорение
    .target = { action-haste }: этой ночью у игрока будет второе действие. Кого ускорить?
action-ban = 🚫 Запрет
action-heal = 💉 Лечение
    .target = { action-heal }: игрок переживёт ночные покушения. Кого лечить?
action-retreat = 🏕 Передышка
action-watch = 👁 Наблюдение
    .target = { action-watch }: вы увидите, кто придёт к игроку. За кем наблюдать?
action-stay = 🏠 Остаться дома
action-leave = 🚪 Уход из игры
action-knock = ✊ Стук в дверь
    .target = { action-knock }: вы узнаете, ходит ли игрок к кому-нибудь этой ночью. К кому стучать?
action-ask = 🎨 Расспрос
    .target = { action-ask }: вы узнаете, из шести ли главных роль игрока. Кого расспросить?
action-pulse = 💓 Пульс
    .target = { action-pulse }: вы узнаете, доживёт ли игрок до утра. Чей пульс проверить?
action-boost = ➕ Усиление
    .target = { action-boost }: завтра голос игрока весит на 1 больше. Кого усилить?
action-pardon = 🕊 Отмазка
    .target = { action-pardon }: завтра игрока не казнят. Кого выручить?
action-sway = 🧲 Перевод голоса
    .voter = { action-sway }: вы голосуете за другого. Об этом объявят сразу, отменить нельзя. Чей голос?
    .target = Против кого?
action-follow = 👣 Слежка
    .target = { action-follow }: вы увидите, к кому пойдёт игрок. За кем следить?
action-shadow = 👤 Тень
action-restore = ♻️ Возврат
    .target = { action-restore }: игрок получит назад потраченные одноразовые действия. Кому вернуть?
action-redirect = 🔀 Перевод
    .target = { action-redirect }: действия игрока уйдут к другой цели. Кого перевести?
action-attract = 🌸 Привлечь
    .target = { action-attract }: вместо своего результата игрок услышит «Нежка». Кого?
action-hide = 🙈 Спрятаться
action-verify = 🔎 Анализ
    .number = { action-verify }: вы узнаете, правдива ли записка из газеты. Какая?
action-print = 🖨 Публикация
    .number = { action-print }: газета сообщит всем, правдива ли записка. Какая?
action-lockdown = 🔒 Блокада
action-probe = 🧪 Проба
    .type = { param-type }
    .target = { action-probe }: вы узнаете, есть ли у игрока ночное действие нужного типа. У кого?
action-recharge = 🔋 Перезарядка
action-note = 📝 Записка
    .night = { action-note } выйдет в утренней газете. Писать правду необязательно. О какой она ночи?
    .role = Какая роль действовала?
    .action = Какое было действие?
    .target = На кого?
    .answer = Какой пришёл ответ? Чтобы умолчать, выберите «ничего».
    .signature = Чью подпись поставить? Можно любую. Читатели решат, что эта роль — у подписавшего.
    .night_label = Ночь
    .role_label = Роль
    .action_label = Действие
    .target_label = Цель
    .answer_label = Ответ
    .signature_label = Подпись
param-destination = На кого перевести?
param-type = Какой тип? Плюс помогает, минус мешает, информация даёт ответ, а «дома» никому не видно.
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
    .v3 = 💀 Газета выходит с траурной рамкой. В рамке — { $player }.
    .v4 = 💀 Лампа в окне ещё горит, но { $player } рассвета уже не увидит.
fact-out-day = 💀 { $player } выбывает из игры.
    .v2 = 💀 { $player } не доживает до заката.
    .v3 = 💀 К вечеру пустеет ещё один стул: выбывает { $player }.
fact-out-removed = 🚪 { $player } снимается с игры.
fact-quiet-night = 🕊 Ночь никого не забрала.
    .v2 = 🕊 Утром открываются все двери: никто не погиб.
    .v3 = 🕊 Всю ночь под окнами топали, но обошлось: все живы.
fact-quiet-day = 🕊 День никого не забрал.
    .v2 = 🕊 Пошумели и разошлись. Все живы.
    .v3 = 🕊 Площадь пустеет. Сегодня никто не выбывает.
fact-ban = 🚫 <b>Запрет на неигровуху!</b> Этой ночью и завтра не действуют особенности ролей: ни бонусы, ни ограничения.
fact-duel = ⚔️ <b>Дуэль!</b> Остались Sergey Ace и один мафиози. У них две ночи.
fact-swayed = 🧲 Перевод голоса: { $voter } → { $target }. Изменить этот голос нельзя.
    .v2 = 🧲 Кто-то распорядился чужим голосом: { $voter } → { $target }. Переголосовать нельзя.
    .v3 = 🧲 { $voter } голосует не по своей воле и передумать не сможет. Под ударом — { $target }.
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
fact-redirected = 🔀 Вас перевели: цель выбрали за вас, так что ответ может быть о другом игроке.
fact-hasted = ⚡ Вас ускорили: этой ночью вам доступны два действия.
fact-boosted = ➕ Сегодня ваш голос весит на 1 больше.
fact-restored = ♻️ Потраченные одноразовые действия вернулись: ими снова можно пользоваться.
fact-puppeted = 🎭 Этой ночью действие выбрали за вас.
fact-protection_lost = 💔 От гибели вас спасла защита вашей роли. Второй раз она не сработает.
fact-balance = ⚖️ Если считать живых, { $balance }.
fact-marked = 📍 Метка Сафа: { $player }. Этого игрока не учтут, сравнивая в финале город и культ.
fact-role = 👁 { $player } — это { $role }.
fact-ace_left = ♠️ Sergey Ace выбыл. Теперь на вас действуют блоки и запрет Паркера.
fact-healed = 💉 Этой ночью вас лечили.
fact-guests = 🦊 Ваши ночные гости: { $guests }.
fact-enzo_type = 👤 Типы действий Энзо: { $type }. <i>Плюс у него — лечение, минус — блок, информация — наблюдение, убийство — покушение или уход; «ничего» — заметных действий нет.</i>

remark-seated = За столом: { $roles }.
remark-ban = 🚫 Запрет Паркера: особые бонусы и ограничения ролей отключены до конца дня.
remark-duel = ⚔️ Дуэль: голосования нет. Если оба переживут ночь { $night }, победа общая.
remark-banned = 🚫 Запрет отключил особенности вашей роли. Подробнее: /role.
remark-hasted = ⚡ Этой ночью у вас ускорение.
remark-room = { $count ->
        [0] Выбор сделан: новое действие заменит прежнее.
        [one] Вам доступно одно действие.
        [few] Доступно действий: { $count }.
       *[other] Доступно действий: { $count }.
    }
remark-beside = Вдобавок к действию можно: { $action }.
remark-one_shots = { $action_count ->
        [0] ① Одноразовых действий не осталось.
       *[other] ① Одноразовые в запасе: { $action }.
    }
remark-notes_left = 📝 Записок в утреннюю газету: { $count }. Потраченные не вернутся.
remark-unprotected = 💔 Единственное спасение от смерти уже потрачено.
remark-last_move = 👻 Вы выбыли, но этой ночью у вас есть последний ход.
remark-idle-enzo = ⚠️ <b>Без действия этой ночью вы завтра выйдете из игры.</b>
remark-kill_at_risk = ⚠️ Если напарник заменит ваше убийство своим, вы останетесь без действия и завтра выйдете из игры.
remark-idle-nezhka = ⚠️ Без действия этой ночью вы привлечёте случайного игрока.
remark-blast_ready = 💥 Сегодня доступен взрыв: погибнете вы и тот, против кого ваш голос. При вашей казни он сработает сам.
remark-for_tonight = ⏰ Выбранное сегодня сработает ночью.
remark-day_order = ⏰ На эту ночь выбрано: { $action } { $target }
remark-resting = 🏕 После передышки вы этой ночью не действуете.
remark-lockdown_due = 🔒 Этой ночью ваше действие — блокада. Она отправится сама: заблокирует Сафа, РэдДи, Анноушку и Элюзива, а вас вылечит.

## Что делает действие без вопросов, и остальное на панели

remark-hint-shield = { action-shield }, вдобавок к убийству: ночью отводит покушения и помехи, завтра спасает от казни.
remark-hint-alibi = { action-alibi }: сегодня вас не казнят.
remark-hint-ban = { action-ban }: на ночь и день отключает особые бонусы и ограничения ролей.
remark-hint-retreat = { action-retreat }: этой ночью вы лечитесь, а следующую пропускаете.
remark-hint-stay = { action-stay }: ничего не делать и не выбыть.
remark-hint-leave = { action-leave }: завтра вечером вы выбываете.
remark-hint-hide = { action-hide }: этой ночью вас не завербовать.
remark-hint-recharge = { action-recharge }, вдобавок к действию: готовит блокаду, которая на ночь заблокирует Сафа, РэдДи, Анноушку и Элюзива, а вас вылечит.
remark-uses_left = { $action }: { $count ->
        [0] больше недоступна
        [one] ещё один раз
        [few] ещё { $count } раза
       *[other] ещё { $count } раз
    }.
remark-traits_kept = <b>Остаётся в силе</b>
remark-ace-unbound = Зато доступны { action-puppet } — ход за игрока, чью роль вы знаете, — и { action-alibi } от казни.
remark-elusive-unbound = Вместо вербовки у вас { action-search }: лидер ли это города? На Сафа вы при этом нападёте.
remark-true_notes = Кнопка «📝 Ночь» сама впишет в записку ваш настоящий результат.
remark-true_note = 📝 Ночь { $night }: { $action }
remark-true_note-named = 📝 Ночь { $night }: { $action } → { $target }

## Что значит ответ. Его читают и сам игрок, и все под запиской в газете, поэтому здесь нет «вы».

fact-reply-explained =
    { fact-reply }
    <i>{ $meaning }</i>
fact-reply-named-explained =
    { fact-reply-named }
    <i>{ $meaning }</i>
fact-note-explained =
    { fact-note }
    <i>Записка может лгать, но смысл у неё такой. { $meaning }</i>
meaning-unsaid = Действие было, а об ответе автор молчит.
meaning-failed = Действие не сработало: его заблокировали, отвели или на эту цель оно не действует. Причину правила не раскрывают.
meaning-nezhka = Настоящий ответ заглушила Нежка — есть такая роль. Само действие при этом могло сработать.
meaning-kill = Покушение состоялось, но цель могли спасти лечение или защита. Кто погиб, видно в утренних новостях.
meaning-talk-yes = Это Ураниум, Элюзив или тот, кого они завербовали ночью. С Фокс ответ обратный.
meaning-talk-no = Не вербовщик и не его ночной новобранец, но, возможно, Ace или мафиози с дня 0. С Фокс ответ обратный.
meaning-mark = Пока метку не поставят другому, игрока не учтут, сравнивая в финале город и культ.
meaning-check-plus = Плюс почти у всего города, но и у многих завербованных в культ. У Фокс всё наоборот. Повторная проверка покажет сторону.
meaning-check-minus = Минус у мафии, Ace и Элюзива, но ещё у Паркера, Эмилии, а порой у Анноушки и Френда. У Фокс всё наоборот. Повторная проверка покажет сторону.
meaning-check = Это сторона игрока. Но Фокс из города кажется мафией, а из мафии и культа — городом.
meaning-guard = Охрана от блоков и других минус-действий выставлена. Пригодилась ли она, неизвестно.
meaning-ward = Это типы действий игрока: плюс помогает или вербует, минус мешает или убивает, информация проверяет. У Фокс типы ложные.
meaning-ward-none = Заметных действий у игрока нет: либо никаких, либо только домашние.
meaning-shield = Щит поднят: ночью он спасает от убийств, а на следующий день — от казни.
meaning-puppet = Игроку навязано выбранное действие. Чем оно кончилось, не сообщается.
meaning-recruit = Игрок переходит на сторону вербовщика.
meaning-inspire = Дух поднят, но толк от этого есть, только если игрок шёл убивать.
meaning-search-saf = Это Саф, и поиск обернулся покушением. Его могли спасти.
meaning-search-leader = Это лидер города: РэдДи или Анноушка.
meaning-search-no = Это не лидер города: не Саф, не РэдДи и не Анноушка.
meaning-block = Блок дошёл до цели. Но игрок мог бездействовать, а некоторым блок нипочём.
meaning-haste = Игроку досталось второе действие. Пригодилось ли оно, неизвестно.
meaning-ban = Особые бонусы и ограничения ролей отключены на эту ночь и следующий день.
meaning-heal = Лечение состоялось. Было ли покушение и помогло ли лечение, неизвестно.
meaning-retreat = Сальвия лечит себя и пропускает следующую ночь. Было ли покушение, неизвестно.
meaning-watch = Это ночные гости игрока. У Фокс виден только сам Энзо.
meaning-watch-nobody = Ночных гостей у игрока не замечено.
meaning-stay = Энзо ночует дома и остаётся в игре.
meaning-leave = Вечером после этой ночи Энзо выходит из игры.
meaning-knock-out = Ночью игрок ходил к кому-то со своим действием.
meaning-knock-home = Игрок ни к кому не ходил: действия не было, оно под блоком или обходится без визита.
meaning-ask-coloured = Одна из главных ролей: лидер города (Саф, РэдДи, Анноушка) либо Ace, Ураниум или Элюзив.
meaning-ask-grey = Рядовая роль, а сторона может быть любой. Это не Саф, РэдДи, Анноушка, Ace, Ураниум или Элюзив.
meaning-pulse-alive = К концу ночи игрок остаётся в игре.
meaning-pulse-dead = К концу ночи игрока в игре уже нет.
meaning-boost = На следующий день у игрока на один голос больше.
meaning-pardon = На следующий день игрока нельзя казнить.
meaning-follow = Вот к кому игрок ходил ночью. Слежка за Фокс показывает визиты Энзо.
meaning-follow-nobody = Игрок ни к кому не ходил: действия не было, оно под блоком или обходится без визита. Слежка за Фокс показывает визиты Энзо.
meaning-shadow = Вот к кому ходил Энзо. Мадлена узнаёт это каждую ночь, не тратя хода.
meaning-shadow-nobody = Энзо ни к кому не ходил. Мадлена узнаёт это каждую ночь, не тратя хода.
meaning-restore = Потраченные одноразовые действия вернулись к игроку — если такие были.
meaning-redirect = Перевод дошёл до игрока. Было ли что переводить, неизвестно.
meaning-attract = Вместо любого ответа игрок слышит «Нежка». Его действиям это не мешает.
meaning-hide = Этой ночью Нежку было не завербовать. Пытался ли кто-нибудь, неизвестно.
meaning-verify-yes = Записка правдива — либо её написала Эмилия. Подпись не проверяется.
meaning-verify-no = Записка лжёт или говорит о ночи, которая ещё не кончилась.
meaning-print = Ответ вышел в газете, и прочесть его могут все.
meaning-lockdown = Френд вылечен, а Сафу, РэдДи, Анноушке и Элюзиву отправлен блок. Остановить он мог не всех.
meaning-probe-yes = Ночное действие такого типа у игрока есть, даже если он им не пользовался.
meaning-probe-no = Ночного действия такого типа у игрока нет.
meaning-recharge = Блокада готова и отправится сама в первую же ночь, когда это возможно.

## Ночь. Эти строки выпадают по жребию и ни о чём не говорят.

night-line = 🌙 Скрипнула калитка. То ли гость, то ли ветер с хорошим алиби.
    .v2 = 🖨 В типографии горит свет: утренний номер сам себя не наберёт.
    .v3 = 🐈 Через площадь крадётся кошка. За ней на всякий случай следят.
    .v4 = 🕯 За шторой гаснет свеча. Щёлочка в шторе остаётся.
    .v5 = 🌫 С реки ползёт туман, и все плащи становятся серы.
    .v6 = 🕰 Бьют часы на башне. Для спящего города удары считает подозрительно много народу.
    .v7 = 🐕 Пёс гавкнул было, но подумал и решил держать нейтралитет.
    .v8 = 🌧 В двери стучится дождь. «Кто там?» не спрашивает никто.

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

## Achievements

achievement-ace_of_spades = Пиковый туз
    .icon = ♠️
    .about = За Ace остаться последним в живых.
achievement-duellist = Дуэлянт
    .icon = 🤺
    .about = Выйти живым из финальной дуэли.
achievement-chain_reaction = Цепная реакция
    .icon = 💥
    .about = За Ace забрать взрывом Ураниума.
achievement-prophet = Пророк
    .icon = 🕯
    .about = За Элюзива обратить в культ троих.
achievement-true_believer = Истинная вера
    .icon = 🙏
    .about = Победить в составе культа.
achievement-headhunter = Охотник за головами
    .icon = 🎯
    .about = За РэдДи убить Ace, Ураниума или Элюзива.
achievement-old_score = Старые счёты
    .icon = 🛡
    .about = За Анноушку голосовать против Ace в день его казни.
achievement-herbalist = Знахарь
    .icon = 🌿
    .about = Дважды за игру спасти жизнь лечением.
achievement-sly_fox = Лисья хитрость
    .icon = 🦊
    .about = За Фокса пережить покушение или казнь и дожить до конца.
achievement-gordian_knot = Гордиев узел
    .icon = ➰
    .about = Завязать своё действие в узел с чужим.
achievement-ricochet = Рикошет
    .icon = 🔀
    .about = За Эмилию отвести удар от себя так, чтобы погиб другой.
achievement-fact_checker = Фактчекер
    .icon = 🔎
    .about = За Триума уличить заметку во лжи.
achievement-no_exceptions = Без исключений
    .icon = ⏰
    .about = За Паркера отключить особенности в ночь гибели Сафа или Фокса.
achievement-handyman = Мастер на все руки
    .icon = 🧰
    .about = За Энзо выполнить за игру все пять одноразовых действий.
achievement-grey_eminence = Серый кардинал
    .icon = 📣
    .about = За Гафф направить чужой голос против того, кого и казнят.
