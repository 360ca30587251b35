lobby-title = 🎭 <b>Мафія · { $pack }</b>
lobby-own-setup = Власний склад цієї групи. Про його ролі розповість /rules.
lobby-host = Організатор: { $host }
lobby-master = Ведучий: { $host } — не грає і бачить усе
lobby-empty = Поки що нікого.
lobby-how-to-join = Натисніть <b>«Грати»</b>, а в чаті, що відкриється, — <b>«Розпочати»</b>.
lobby-last-call = ⏰ <b>Набір закінчується!</b> Гра от-от почнеться.
lobby-last-call-too-few = ⏰ <b>Набір закінчується!</b> Якщо гравців не побільшає, гри не буде. Організатор може додати часу: /extend.
lobby-practice = 🧪 Це тренування з комп’ютерними гравцями: на статистику, рейтинг і гаманці воно не впливає.
lobby-extended = ⏳ Додано: { $time }.
lobby-players = <b>Гравці: { $count } з { $most }</b>
lobby-deal = <b>Ролі на { $count }:</b> { $roles }
lobby-needed = { $missing ->
        [one] Потрібен ще { $missing } гравець.
        [few] Потрібні ще { $missing } гравці.
       *[many] Потрібно ще { $missing } гравців.
    } /addbot додасть комп’ютерного.
lobby-begun = 🎭 <b>Мафія · { $pack }</b>. Гра почалася, за столом { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }. Роль чекає на вас в особистому чаті зі мною.
lobby-too-few = ⌛ Гравців зібралося замало. Спробуйте ще раз: /newgame.
lobby-cancelled = 🛑 Гру скасовано.
lobby-call-begun = 🎭 У групі { $group } гра вже почалася, набір закрито.
lobby-call-off = 🛑 У групі { $group } набір закрито, гра не відбулася.
lobby-left = Ви вийшли з гри.
toast-lobby-open = Набір уже триває. Кнопка «Грати» — в кінці чату.
toast-setup-gone = Цього складу більше немає, тож ролі будуть звичайні.
denied-removed-from-lobby = Вас вилучили з цієї гри. Приходьте на наступну: надішліть у групі /next, і я покличу.
denied-barred = Вам заборонено писати в цій групі, тож і грати в ній не вийде. Зверніться до її адміністраторів.
denied-extend-how = /extend додає { $step }. Можна вказати і свій час (щонайбільше { $most }): <code>/extend 90 с</code>, <code>/extend 5 хв</code>.

command-join = Приєднатися до гри
command-vote = Показати голосування
join-open = 🎭 У групі { $group } збирається гра.
join-playing = Гра вже триває, і ви за столом.
denied-no-lobby-known = Не бачу набору у ваших групах. Надішліть /join у групі, де хочете зіграти, або відкрийте там гру: /newgame.
vote-in-private = 🗳 Проголосувати можна в особистому чаті зі мною: кнопки вже там.
vote-not-now = Голосування поки немає, зараз — <b>{ $phase }</b>. Щойно воно почнеться, я надішлю кнопки.
vote-never = За цими правилами не голосують. Усі ходи роблять в особистому чаті зі мною.

pace-live = ⚡ Швидко
    .about = Темп швидкий: фаза триває від { $least } до { $most }.
    .even = Темп швидкий: фаза триває { $length }.
pace-slow = 🐢 Повільно
    .about = Темп повільний: на фазу є { $length }, перед кінцем я нагадаю.
pace-daily = 📅 Щодня
    .about = Темп щоденний: фази завершуються о { $times } ({ $zone }), перед тим я нагадаю.

button-join = Грати
button-leave = Вийти
button-begin = Почати гру
button-master = Стати ведучим

name-anonymous-admin = анонімний адмін
computer-name = 🤖 { $name }
# A name's place sets its temperament, so one that Russian has too stands in the same place.
computer-names =
    Ампер, Байт, Гвинтик, Гайка, Діод, Дротик, Жучок, Зумер, Іскра, Кварц, Люмен, Магніт, Нано, Омега, Піксель,
    Радар, Супутник, Тумблер, Вузол, Фотон, Хром, Цифра, Чип, Шуруп, Щуп, Електрон, Юпітер, Ярлик, Вольт, Лазер
