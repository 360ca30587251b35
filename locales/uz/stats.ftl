command-stats = O‘yinlaringiz, g‘alabalar va reyting
command-top = Guruhning eng yaxshi o‘yinchilari
command-forget = Siz haqingizdagi ma’lumotlarni o‘chirish

stats-title = 📊 <b>{ $name }</b> · { $group }
stats-empty = Bu yerda hali tugagan o‘yin yo‘q.
stats-of-others = <i>Boshqa odamning natijalarini ko‘rish uchun guruhda uning xabariga /stats deb javob yozing.</i>
denied-stats-of-a-chat = Bu xabar chat nomidan yuborilgan, kimning natijalarini ko‘rsatishni bilmayman.
stats-total = { $tally } ({ $share }%)
stats-rating = Reyting: <b>{ $score }</b>, { $place }-o‘rin
stats-role = { $role }: { $tally }
stats-fortune = Ishlangan ballar: { $earned } 💰 · Boylik: { $wealth } 💰

top-which-group = Har bir guruhning o‘z statistikasi bor. Qaysi biri kerak?
top-title = 🏆 <b>{ $group }</b> · { $pack }
top-caption = <b>{ $name }</b>: { $about }
top-name-points = Ballar
top-name-wealth = Boylik
top-name-wins = G‘alabalar
top-name-rating = Reyting
top-name-roles = Rollar
top-name-week = Hafta
top-name-month = Oy
top-name-season = Mavsum
top-periods = <b>Hafta</b>, <b>Oy</b>, <b>Mavsum</b>: g‘alabalar uchun ballar, har safar noldan hisoblanadi
top-period-title = 🏆 <b>{ $group }</b> · barcha qoidalar
top-period-about = <i>G‘alaba uchun davrada nechta o‘yinchi bo‘lsa, shuncha ball beriladi. Batafsil: /season.</i>
button-top-all-time = Butun davr
top-about-points = o‘yinlarda ishlangan hammasi
top-about-wealth = hamyon va bank, o‘yinlar oralig‘idagi holat
top-about-wins = kim eng ko‘p yutgan
top-about-rating = mahorat, botlarsiz o‘yinlar bo‘yicha
top-about-roles = har bir rolning eng zo‘rlari
top-role = <b>{ $role }</b>: eng ko‘p g‘alaba
top-empty = Bu ro‘yxatda hali hech kim yo‘q.
top-no-money = Ball va boylik pulli o‘yinlardan yig‘iladi, bu yerda esa hali bunday o‘yin hisoblanmagan. O‘rniga g‘alabalarni ko‘rsataman.
top-line = { $place } { $name } — { $value }
top-amount = { $amount } 💰
top-score = { $score } ({ $games } ta o‘yin)
top-tally = { $games } ta o‘yinda { $wins } ta g‘alaba

forget-ask =
    <b>Ma’lumotlaringiz o‘chirilsinmi?</b>
    Barcha guruhlardagi ball, buyum, statistika, reyting, yutuq va mavsum medallaringizdan ayrilasiz. Sozlamalaringiz ham o‘chadi, ismingiz menda saqlangan o‘yinlardan olib tashlanadi. Telegramdagi xabarlar qoladi.

    Buni qaytarib bo‘lmaydi.
forget-kept = Hech narsa o‘chirilmadi.
forget-done = Ma’lumotlaringiz o‘chirildi. Yana yozsangiz, hammasini boshidan boshlaymiz.
button-forget-yes = Hammasi o‘chsin
button-forget-no = Qolsin
name-newcomer = Yangi o‘yinchi
name-forgotten = Sobiq o‘yinchi
name-forgotten-seat = { $seat }-o‘yinchi

denied-no-record = Menda hali guruhdagi o‘yinlaringiz yo‘q. Buni guruhingizda sinab ko‘ring. Yakka o‘yinlarni faqat /stats ko‘rsatadi.
denied-forget-in-private = /forget buyrug‘ini menga shaxsiy chatda yuboring.
denied-forget-playing = Siz qo‘shilgan yoki ochgan o‘yin hali davom etyapti. U tugagach, yana /forget yuboring. Yakka o‘yinni /leave tugatadi.
