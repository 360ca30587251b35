command-balance = Ваш гаманець і речі
command-bank = Зберегти очки між іграми
command-shop = Купити речі за очки

money-which-group = У кожній групі свої очки. Яка вас цікавить?
money-in-private = 👛 Свій гаманець бачите лише ви, тож перейдімо в особистий чат.
money-title-wallet = 👛 <b>Ваші очки</b> · { $group }
money-title-bank = 🏦 <b>Банк</b> · { $group }
money-shop-for = Лише для правил <b>{ $pack }</b>. В інших іграх ці речі не діють.
money-title-shop = 🛒 <b>Крамниця</b> · { $group }
money-wallet = Гаманець: { $amount } 💰
money-bank = Банк: { $amount } 💰
money-items = Ваші речі: { $items }
money-practice = Це тренування, тож у грі лише копія гаманця. Насправді в ньому { $amount } 💰.
money-waiting = Ваш гаманець іще в грі, з якої ви вийшли. Він повернеться, коли вона скінчиться.
money-bank-about =
    Очки в банку не можна ні вкрасти, ні витратити в грі.
    Для іншої суми напишіть <code>/bank 35</code>, щоб покласти, або <code>/bank -35</code>, щоб зняти.
money-offer = <b>{ $item }</b> — { $price } 💰
money-offer-owned = <b>{ $item }</b> — уже маєте ✓
money-deposited = Ви поклали в банк { $amount } 💰.
money-withdrawn = Ви зняли з банку { $amount } 💰.
money-bought = Куплено: { $item }.
money-moved-on = Баланс змінився, тож я нічого не переказав. Ось який він зараз.
# What may be typed after /bank.
money-words-deposit = покласти, внести
money-words-withdraw = зняти, забрати, взяти
money-words-all = все, усе

button-money-open = Відкрити в особистих
button-money-wallet = 👛 Гаманець
button-money-bank = 🏦 Банк
button-money-shop = 🛒 Крамниця
button-money-deposit = Покласти { $amount }
button-money-withdraw = Зняти { $amount }
button-money-buy = Купити: { $item } · { $price }

denied-no-money = У жодних правилах цього бота немає очок. Ваші результати покаже /stats.
denied-no-wallet = У вас іще немає очок. Надішліть /balance у своїй групі або зіграйте там гру на очки.
denied-not-your-group = Це лише для учасників тієї групи. Приєднайтеся до неї або надішліть команду у своїй.
denied-wallet-short = У гаманці лише { $amount } 💰. Зніміть щось через /bank або вкажіть меншу суму.
denied-bank-short = У банку лише { $amount } 💰. Більше зняти не вийде.
denied-bank-amount = Вкажіть ціле число: <code>/bank 35</code> кладе в банк, а <code>/bank -35</code> знімає.
denied-item-owned = Така річ у вас уже є. Купите нову, коли використаєте цю.
denied-item-unknown = У крамниці такого немає. Що є, покаже /shop.
denied-nothing-to-buy = Зараз у грі купувати нічого. Ваш гаманець покаже /balance.
denied-between-games = Поки ваш гаманець у грі, тут зачинено. Відчинимо, коли вона скінчиться.
denied-wallet-in-game = Цей гравець зараз у грі на очки. Спробуйте, коли вона скінчиться.
denied-reset-gone = Це обнулення вже не скасувати. Що було зроблено, покаже /modlog.
