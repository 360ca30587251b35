command-tournament = Jadvalli o‘yinlar turkumi

tournament-none =
    🏆 <b>Hozir turnir yo‘q.</b>
    Admin uni tugma bilan yoki nom berib boshlaydi: <code>/tournament Qish kubogi</code>
tournament-past = Jadvalini ko‘rish uchun turnirni bosing.
tournament-usual-name = { $month } kubogi { $year }
tournament-title = 🏆 <b>{ $name }</b>
tournament-terms =
    Qoidalar: { $rules }
    Davradagi joylar: { $seats }
    Har bir ishtirokchiga o‘yinlar: { $each }
tournament-needs = Yana { $missing } ta ishtirokchi kerak.
tournament-length = Jami { $games } ta o‘yin bo‘ladi.
tournament-entrants = <b>Ishtirokchilar: { $count }.</b> { $names }
tournament-scoring = <b>Ballar:</b> g‘alabaga { $win }, durangga { $draw }, mag‘lubiyatga { $loss }. Ballar teng bo‘lsa, ko‘proq raqibni yenggan, keyin ko‘proq o‘yinda tirik qolgan ustun turadi. Bular ham teng bo‘lsa, o‘rin bo‘lishiladi.
tournament-how-to-enter = Qatnashish uchun <b>Yozilish</b> tugmasini, ochilgan chatda esa <b>Start</b> tugmasini bosing.
tournament-begun = Turnir boshlandi. Jadvalni /tournament ko‘rsatadi.
tournament-elsewhere = 🏆 { $name } uchun yozilish boshqa mavzuda ketyapti. E’loni endi o‘sha mavzuning oxirida.
tournament-entered = ✅ { $group } guruhidagi <b>{ $name }</b> turniriga yozildingiz. Navbatingiz kelganda xabar beraman.
tournament-withdrawn = Turnirdan chiqdingiz. Ballaringiz saqlanadi, guruhda /tournament orqali qaytishingiz mumkin.
tournament-returned = Xush kelibsiz! Qolgan o‘yinlaringizni o‘ynaysiz.
tournament-you-removed = Admin sizni <b>{ $name }</b> turniridan chiqardi.
tournament-you-restored = Admin sizni <b>{ $name }</b> turniriga qaytardi.
tournament-cancelled = 🏆 <b>{ $name }</b> bekor qilindi.

tournament-game = 🏆 <b>{ $name }</b> · { $number }-o‘yin, jami { $games } ta
tournament-resting = Bu safar dam oladi: { $names }. Joy bo‘shasa, ulardan biri kirishi mumkin.
tournament-seated = Navbatingiz keldi, { $group } guruhida sizga joy ajratildi. Hozir o‘ynay olmasangiz, <b>Chiqish</b> tugmasini bosing: navbatingiz keyingi o‘yinga saqlanadi.
tournament-extra-game = Barcha o‘yinlaringizni o‘ynab bo‘lgansiz. Bunisi faqat davrani to‘ldirish uchun, sizga ball bermaydi.
tournament-forfeited-game = Oldingi o‘yinni to‘xtatgansiz yoki unga aralashgansiz, shuning uchun bu o‘yin qanday tugamasin, sizga mag‘lubiyat yoziladi.

tournament-progress = O‘ynalgan o‘yinlar: { $played } / { $games }
tournament-over = { $count ->
        [one] Turnir tugadi, chempion — <b>{ $names }</b>!
       *[other] Turnir tugadi, chempionlikni <b>{ $names }</b> bo‘lishib oldi!
    }
tournament-row = { $place } { $name } — <b>{ $points }</b> ({ $games } · { $beaten } · { $survived })
tournament-withdrawn-mark = <i>(chiqib ketgan)</i>
tournament-legend = <i>Ballar (o‘yinlar · yengilgan raqiblar · tirik qolgan o‘yinlar). Ballar teng bo‘lsa, oxirgi ikkisi shu tartibda hal qiladi.</i>
tournament-next-up = <b>{ $number }-o‘yin:</b> { $names }
tournament-replay = 🔁 <b>{ $number }-o‘yin hisoblanmadi, qayta o‘ynaladi:</b> { $names }
tournament-nobody = hech kim
tournament-picture = Yakuniy jadval · { $date }
    .games = o‘yinlar
    .beaten = yengilgan raqiblar
    .survived = tirik qolgan
    .points = ballar
    .unwritable = (ismi matnda)

tournament-record = 📜 <b>{ $name }:</b> bayonnoma
tournament-record-game = <b>{ $number }-o‘yin</b>, g‘olib: { $names }
tournament-playing-admin = { $name } (ishtirokchi)
tournament-note-stopped = 🛑 { $number }-o‘yin to‘xtatildi va hisoblanmadi.
tournament-note-abandoned = 🛑 { $number }-o‘yinni { $admin } to‘xtatdi, o‘yin hisoblanmadi.
tournament-note-void = 🛑 { $number }-o‘yin hisoblanmadi: o‘yinchi tashkilotchi vositalaridan foydalangan yoki o‘yinga bot kirgan.
tournament-note-steered = ⚠️ { $admin } { $number }-o‘yinda tashkilotchi vositalaridan foydalandi. O‘yin hisoblanadi.
tournament-note-corrected = ✏️ { $admin } { $number }-o‘yin natijasini tuzatdi.
    .gained = G‘alaba yozildi: { $names }.
    .lost = G‘alabasi bekor qilindi: { $names }.
tournament-note-removed = 🚫 { $admin } turnirdan chiqardi: { $after }.
tournament-note-restored = ✅ { $admin } turnirga qaytardi: { $after }.
tournament-note-cut = 🏁 { $admin } turnirni muddatidan oldin yakunladi.
tournament-note-forfeited = ⚖️ O‘zi o‘ynagan o‘yinni to‘xtatgani yoki unga aralashgani uchun keyingisida mag‘lubiyat oladi: { $after }.
tournament-note-to-correct = ✋ { $admin } { $number }-o‘yin natijasini tuzatishni taklif qildi.
    .gained = G‘alaba yoziladi: { $names }.
    .lost = G‘alabasi bekor qilinadi: { $names }.
tournament-note-to-remove = ✋ { $admin } turnirdan chiqarishni taklif qildi: { $after }.
tournament-note-to-cut = ✋ { $admin } turnirni muddatidan oldin yakunlashni taklif qildi.
tournament-note-agreed = 🤝 { $admin } rozi bo‘ldi.
tournament-who-agrees =
    .corrected = Bundan { $name } foyda ko‘radi, shuning uchun ikkinchi odamning roziligi kerak: bundan foydasi yo‘q admin yoki o‘sha o‘yin ishtirokchisi.
    .removed = { $name } bitta raqibdan qutuladi, shuning uchun ikkinchi odamning roziligi kerak: boshqa admin yoki istalgan boshqa ishtirokchi.
    .cut = Bundan { $name } foyda ko‘radi, shuning uchun ikkinchi odamning roziligi kerak: bundan foydasi yo‘q admin yoki hali yetib olishi mumkin bo‘lgan ishtirokchi.
tournament-ask-stop =
    ⚖️ Bu turnir o‘yini, to‘xtatilsa, qayta o‘ynaladi. { $name }, buni o‘ynamayotgan adminga qoldiring yoki oxirigacha o‘ynang.

    <b>Tugmani o‘yinchi bossa, qayta o‘yinda unga mag‘lubiyat yoziladi.</b>
tournament-stopped = 🛑 { $name } o‘yinni to‘xtatdi. U qayta o‘ynaladi.

tournament-rename-hint = Nomini o‘zgartirish uchun: <code>/tournament rename Qish kubogi</code>
tournament-menu-closed = ✅ Tayyor. Hozirgi holatni /tournament ko‘rsatadi.
tournament-ask-rules = 🎭 Barcha o‘yinlar qaysi qoidalar bilan o‘ynaladi?
tournament-ask-seats = 🪑 Bir davrada ko‘pi bilan necha kishi o‘tiradi? Ishtirokchilar ko‘proq bo‘lsa, navbat bilan o‘ynaydi.
tournament-ask-games = 🔢 Har bir ishtirokchi nechta o‘yin o‘ynaydi? Davralar teng to‘lmasa, bu sonni hamma uchun oshiraman.
tournament-ask-entrant = 👥 Ishtirokchini chiqarish yoki qaytarish uchun ustiga bosing. Bu bayonnomaga yoziladi, ballari saqlanadi.
tournament-ask-game = ✏️ Qaysi o‘yin natijasi noto‘g‘ri?
tournament-ask-winners = ✏️ { $number }-o‘yinda kim yutdi? Ismlarni, keyin <b>Tasdiqlash</b> tugmasini bosing. G‘olib bo‘lmasa, durang. Tuzatish bayonnomaga sizning nomingizdan yoziladi.
tournament-ask-cancel = <b>{ $name }</b> bekor qilinsinmi? Yozilganlar ro‘yxati o‘chadi.
tournament-ask-finish = <b>{ $name }</b> hozir yakunlansinmi? Ayrimlar kamroq o‘ynagan bo‘lsa ham, jadval shu holida yakuniy bo‘ladi.

tournament-button-new = ➕ Yangi turnir
tournament-button-enter = ✍️ Yozilish
tournament-button-withdraw = Chiqish
tournament-button-withdraw-or-return = Chiqish yoki qaytish
tournament-button-manage = ⚙️ Boshqarish
tournament-button-start = ▶️ Boshlash
tournament-button-next = ▶️ Keyingi o‘yin
tournament-button-record = 📜 Bayonnoma
tournament-button-rules = 🎭 Qoidalar
tournament-button-seats = 🪑 Davra hajmi
tournament-button-games = 🔢 O‘yinlar soni
tournament-button-entrants = 👥 Ishtirokchilar
tournament-button-correct = ✏️ Tuzatish
tournament-button-end = 🏁 Yakunlash
tournament-button-agree = 🤝 Roziman
tournament-button-stop = 🛑 O‘yinni to‘xtatish
tournament-button-done = ✅ Tayyor

tournament-gone = U turnir endi yo‘q. Hozir nima borligini guruhda /tournament ko‘rsatadi.
tournament-one-at-a-time = { $name } hali davom etyapti, guruhda esa bir vaqtda bitta turnir bo‘ladi. Uni /tournament ko‘rsatadi, admin o‘sha yerdan yakunlay oladi.
tournament-bad-name = Turnir nomi 1 tadan { $limit } tagacha belgidan iborat bo‘ladi, masalan: <code>Qish kubogi</code>. Qayta yuboring.
tournament-is-sign_up = Turnir hali boshlanmadi. E’lonini /tournament ko‘rsatadi.
tournament-is-running = Turnir boshlanib bo‘lgan, ishtirokchilar va shartlar endi o‘zgarmaydi. Jadvalni /tournament ko‘rsatadi.
tournament-is-over = U turnir tugagan. /tournament uning jadvalini ko‘rsatadi, admin o‘sha yerdan yangisini boshlay oladi.
tournament-full = Turnirda ko‘pi bilan { $limit } kishi qatnashadi. Kimdir chiqsa, yana urinib ko‘ring.
tournament-not-entered = Siz bu turnirda yo‘qsiz. Hali yozilish mumkinligini guruhda /tournament ko‘rsatadi.
tournament-removed-you = Admin sizni bu turnirdan chiqargan. Faqat admin qaytara oladi.
tournament-game-is-on = Turnir o‘yini hali ketyapti. Uni oxirigacha o‘ynang yoki /stopgame bilan to‘xtating.
tournament-too-few-left = Davrani to‘ldirishga ishtirokchi yetmayapti. Kimdir qaytishini kuting yoki admin turnirni yakunlasin.
tournament-players-busy = Navbati kelganlarni hozir o‘tqaza olmayman: ular boshqa o‘yinda yoki admin ularni cheklagan. Keyinroq urinib ko‘ring yoki «Boshqarish» orqali ularni chiqaring.
tournament-entrants-only = Bu turnir o‘yini, unda faqat ishtirokchilar o‘ynaydi. Ochiq o‘yindan xabar topish uchun guruhga /next yuboring.
tournament-table-full = Turnirning bu davrasi to‘ldi. Navbatingiz kelganda yozaman.
tournament-rules-fixed = Turnirning barcha o‘yinlari bir xil qoidalar bilan o‘ynaladi. Boshqasini xohlasangiz, bu o‘yindan keyin o‘zingiz oching.
tournament-no-results = Tuzatadigan bunday natija hali yo‘q. Avval o‘yin o‘ynang.
tournament-no-change = Natija hozir ham shunday. O‘zgartirish uchun ismni bosing yoki orqaga qayting.
tournament-not-yours-to-agree = Bunga boshqa odamning roziligi kerak. Kimniki ekani xabarda yozilgan.
tournament-proposal-lapsed = Taklifdan beri vaziyat o‘zgardi. Admin «Boshqarish» orqali uni qayta taklif qilishi mumkin.

tournament-words-no-name = yangi, yaratish, boshlash, to‘xtatish, bekor, yordam, jadval
tournament-words-past = ro‘yxat, tarix
tournament-words-rename = nomlash
