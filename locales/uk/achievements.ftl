command-achievements = Ваші досягнення й титули

achievements-title = 🏅 <b>{ $name }</b> · { $group }
achievements-total = Досягнення: <b>{ $earned }</b> з { $all }
achievements-of-pack = { $name }: { $earned } з { $all }
achievements-common = У будь-якій грі
achievements-latest = <b>Останні</b>
achievements-how = <i>Їх здобувають у завершених іграх без комп’ютерних гравців. Переваги в грі вони не дають. Натисніть на правила, щоб побачити список.</i>
achievements-name = <b>{ $name }</b>
achievements-name-of-title = <b>{ $name }</b> 🎖
achievements-earned =
    ✅ { $name }
    <i>{ $about }</i>
achievements-open =
    ▫️ { $name }
    <i>{ $about }</i>
achievements-under-way =
    ▫️ { $name }
    <i>{ $about }</i> { $bar } { $games }/{ $goal }
achievements-title-mark = 🎖 — титул, який можна носити в списку гравців.
achievements-news = 🏅 <b>Нові досягнення</b>
achievements-news-line =
    { $name } · <i>{ $about }</i>
    → { $players }
achievements-news-title = 🎖 — це титул: оберіть його в /achievements.

titles-choose = Оберіть титул, що стоятиме біля вашого імені під час набору в цій групі.
titles-none = Титулів поки немає. Їх дають за досягнення з позначкою 🎖.
titles-worn = Титул: <b>{ $title }</b>
titles-in-lobby = <i>{ $title }</i>
toast-title-on = Титул ваш. Носіть із гордістю!
toast-title-off = Титул знято.

button-achievements = 🏅 Досягнення
button-titles = 🎖 Титули
button-no-title = Без титулу

denied-title-of-another = Це чужі титули. Ваші покаже /achievements.
denied-title-unearned = У цій групі ви ще не здобули цього титулу. Як це зробити, підкаже /achievements.

## The achievements of every pack

achievement-first_win = Перша перемога
    .icon = 🌱
    .about = Виграйте гру.
achievement-ten_wins = Нова зірка
    .icon = ⭐
    .about = Виграйте 10 ігор.
achievement-hundred_wins = Жива легенда
    .icon = 👑
    .about = Виграйте 100 ігор.
achievement-regular = Завсідник
    .icon = ☕
    .about = Зіграйте до кінця 50 ігор.
achievement-hat_trick = Хет-трик
    .icon = 🔥
    .about = Виграйте три гри поспіль.
achievement-unstoppable = Не спинити
    .icon = 🚀
    .about = Виграйте сім ігор поспіль.
achievement-survivor = Дев’ять життів
    .icon = 🐈
    .about = Доживіть до кінця в дев’яти іграх.
achievement-not_in_vain = Недарма
    .icon = 🌹
    .about = Вибудьте найпершими й однаково переможіть.
achievement-lightning_rod = Громовідвід
    .icon = ⚡
    .about = Вибудьте найпершими в трьох іграх поспіль.
achievement-last_hope = Остання надія
    .icon = 🕯
    .about = Переможіть, коли з вашої сторони, де було щонайменше троє, вцілієте лише ви.
achievement-flawless = Без втрат
    .icon = 💎
    .about = Переможіть зі стороною, де щонайменше троє й ніхто не вибув.
achievement-sharp_eye = Пильне око
    .icon = 👁
    .about = Граючи за більшість, голосуйте щонайменше в трьох раундах і жодного разу проти своїх.
achievement-teflon = Як з гуски вода
    .icon = 🍳
    .about = Зберіть вісім голосів проти себе за одну гру й доживіть до перемоги.
achievement-marathon = Марафон
    .icon = 🏃
    .about = Доживіть до кінця гри, що тривала щонайменше сім раундів.
achievement-full_house = Аншлаг
    .icon = 🎪
    .about = Переможіть за столом, де щонайменше 16 гравців.
