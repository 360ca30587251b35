command-balance = Ваш кошелёк и предметы
command-bank = Сберечь очки между играми
command-shop = Купить предметы за очки

money-which-group = В каждой группе свои очки. Какую выбрать?
money-in-private = 👛 Кошелёк видите только вы, поэтому продолжим в личных сообщениях.
money-title-wallet = 👛 <b>Ваши очки</b> · { $group }
money-title-bank = 🏦 <b>Банк</b> · { $group }
money-shop-for = Только для правил <b>{ $pack }</b>. В других играх эти предметы не действуют.
money-title-shop = 🛒 <b>Магазин</b> · { $group }
money-wallet = В кошельке: { $amount } 💰
money-bank = В банке: { $amount } 💰
money-items = У вас есть: { $items }
money-practice = Игра тренировочная, в ней только копия кошелька. В настоящем у вас { $amount } 💰.
money-waiting = Ваш кошелёк остался в игре, из которой вы вышли. Он вернётся, когда она закончится.
money-bank-about =
    Очки в банке нельзя ни украсть, ни потратить в игре.
    Другую сумму можно напечатать: <code>/bank 35</code> — положить, <code>/bank -35</code> — снять.
money-offer = <b>{ $item }</b> — { $price } 💰
money-offer-owned = <b>{ $item }</b> — уже у вас ✓
money-deposited = Вы положили в банк { $amount } 💰.
money-withdrawn = Вы сняли со счёта { $amount } 💰.
money-bought = Куплено: { $item }.
money-moved-on = Счёт уже изменился, поэтому перевода не было. Вот что на нём сейчас.
# What may be typed after /bank, with commas between.
money-words-deposit = положить, внести
money-words-withdraw = снять, взять
money-words-all = всё

button-money-open = Открыть в личных сообщениях
button-money-wallet = 👛 Кошелёк
button-money-bank = 🏦 Банк
button-money-shop = 🛒 Магазин
button-money-deposit = Внести { $amount }
button-money-withdraw = Снять { $amount }
button-money-buy = Купить: { $item } · { $price }

denied-no-money = У этого бота нет правил с очками. Ваши успехи покажет /stats.
denied-no-wallet = Очков у вас пока нет. Отправьте /balance в своей группе или сыграйте там в игру с очками.
denied-not-your-group = Это только для участников той группы. Вступите в неё или отправьте команду в своей.
denied-wallet-short = В кошельке у вас только { $amount } 💰. Снимите очки в /bank или обойдитесь меньшей суммой.
denied-bank-short = В банке у вас только { $amount } 💰. Укажите сумму не больше этой.
denied-bank-amount = Укажите целое число: <code>/bank 35</code> — положить, <code>/bank -35</code> — снять.
denied-item-owned = Этот предмет у вас уже есть. Новый можно купить, когда потратите этот.
denied-item-unknown = Такого в магазине нет. Все товары — по команде /shop.
denied-nothing-to-buy = Сейчас в игре вам нечего купить. Кошелёк — по команде /balance.
denied-between-games = Пока ваш кошелёк в игре, здесь закрыто. Приходите, когда она закончится.
denied-wallet-in-game = Этот игрок сейчас в игре с очками. Попробуйте, когда она закончится.
denied-reset-gone = Этот сброс очков уже нельзя отменить. Все решения — в /modlog.
