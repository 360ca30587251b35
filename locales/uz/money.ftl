command-balance = Hamyoningiz va buyumlaringiz
command-bank = Ballarni o‘yinlar orasida saqlash
command-shop = Ballarga buyum olish

money-which-group = Har bir guruhning o‘z ballari bor. Qaysi biri kerak?
money-in-private = 👛 Hamyoningizni faqat o‘zingiz ko‘rasiz, shuning uchun shaxsiy chatga o‘tamiz.
money-title-wallet = 👛 <b>Ballaringiz</b> · { $group }
money-title-bank = 🏦 <b>Bank</b> · { $group }
money-shop-for = Faqat <b>{ $pack }</b> uchun. Boshqa qoidalardagi o‘yinlarda bu buyumlar ishlamaydi.
money-title-shop = 🛒 <b>Do‘kon</b> · { $group }
money-wallet = Hamyon: { $amount } 💰
money-bank = Bank: { $amount } 💰
money-items = Sizda bor: { $items }
money-practice = Bu mashq o‘yini, unda hamyon nusxasi ishlatiladi. Aslida hamyoningizda { $amount } 💰 bor.
money-waiting = Hamyoningiz siz tark etgan o‘yinda qolgan. O‘sha o‘yin tugagach qaytadi.
money-bank-about =
    Bankdagi ballarni o‘g‘irlab ham, o‘yinda sarflab ham bo‘lmaydi.
    Boshqa miqdorni qo‘yish uchun <code>/bank 35</code>, olish uchun <code>/bank -35</code> deb yozing.
money-offer = <b>{ $item }</b> — { $price } 💰
money-offer-owned = <b>{ $item }</b> — sizda bor ✓
money-deposited = Bankka { $amount } 💰 qo‘ydingiz.
money-withdrawn = Bankdan { $amount } 💰 oldingiz.
money-bought = Sotib olindi: { $item }.
money-moved-on = Hisob o‘zgargan, shuning uchun hech narsa o‘tkazilmadi. Mana hozirgi holat.
# Typed after /bank.
money-words-deposit = solish, kiritish, qo‘yish, qo'yish, qo’yish, qoyish
money-words-withdraw = olish, yechish
money-words-all = hammasi, hammasini

button-money-open = Shaxsiy chatda ochish
button-money-wallet = 👛 Hamyon
button-money-bank = 🏦 Bank
button-money-shop = 🛒 Do‘kon
button-money-deposit = Qo‘yish: { $amount }
button-money-withdraw = Olish: { $amount }
button-money-buy = Olish: { $item } · { $price }

denied-no-money = Bu botdagi qoidalarning hech birida ball ishlatilmaydi. Natijalaringizni /stats ko‘rsatadi.
denied-no-wallet = Sizda hali ball yo‘q. Guruhingizga /balance yuboring yoki u yerda balli o‘yin o‘ynang.
denied-not-your-group = Bu o‘sha guruh a’zolari uchun. Avval unga qo‘shiling yoki buyruqni o‘z guruhingizga yuboring.
denied-wallet-short = Hamyoningizda faqat { $amount } 💰 bor. /bank orqali oling yoki kamrog‘i bilan kifoyalaning.
denied-bank-short = Bankda faqat { $amount } 💰 bor. Bundan ko‘pini olib bo‘lmaydi.
denied-bank-amount = Butun son yozing: <code>/bank 35</code> bankka qo‘yadi, <code>/bank -35</code> bankdan oladi.
denied-item-owned = Bu sizda bor. Ishlatib bo‘lgach, yangisini olasiz.
denied-item-unknown = Do‘konda bunday narsa yo‘q. Nimalar borligini /shop ko‘rsatadi.
denied-nothing-to-buy = O‘yinning bu paytida hech narsa sotib ololmaysiz. Hamyoningizni /balance ko‘rsatadi.
denied-between-games = Hamyoningiz o‘yinda ekan, bu yopiq. O‘yin tugagach ochiladi.
denied-wallet-in-game = Bu o‘yinchi hozir balli o‘yinda. U tugagach urinib ko‘ring.
denied-reset-gone = Bu ballarni endi qaytarib bo‘lmaydi. Nimalar qilinganini /modlog ko‘rsatadi.
