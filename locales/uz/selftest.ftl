command-selftest = Guruhda hammasi ishlashini tekshirish

selftest-intro =
    🔧 <b>Sinov</b>
    <blockquote expandable>O‘yinga kerak bo‘lgan hamma narsani sinab ko‘raman: xabar qadash, rasm, yozishni taqiqlash va boshqalar. Bir daqiqa ham ketmaydi, keyin ortimdan yig‘ishtirib qo‘yaman.</blockquote>
selftest-ask-volunteer = Admin bo‘lmagan bitta ko‘ngilli kerak. Bir soniyaga yozishingizni taqiqlayman.
selftest-ask = Adminlar, boshlash uchun tugmani bosing.
selftest-countdown = Hech kim bosmasa, { $when } boshlayman.
selftest-soon = bir daqiqa ichida
selftest-volunteer = 🙋 Menda sinang
selftest-start = ▶️ Taqiqsiz boshlash
selftest-running = 🔧 <b>Sinov ketyapti…</b> Hozir tugmani bosgan bo‘lsangiz, pastda yana bittasi chiqadi.
selftest-only-you = 👀 Bu xabarni faqat siz ko‘rishingiz kerak. Tugmani bosing.
selftest-seen = Ko‘ryapman
selftest-interrupted = Bu sinov tugagan. Yangisini /selftest boshlaydi.
denied-selftest-game = Bu yerda o‘yin yoki ro‘yxat ochiq. U tugagach, /selftest yuboring.
denied-selftest-running = Sinov allaqachon ketyapti. Hisoboti hozir shu yerga keladi.
denied-selftest-volunteer = Adminga yoki allaqachon cheklangan odamga yozishni taqiqlay olmayman. Boshqa a’zodan so‘rang yoki taqiqsiz boshlang.

selftest-verdict = { $count ->
    [0] 🔧 <b>Sinaganlarimning hammasi ishlayapti.</b> O‘yinni /newgame ochadi.
    [one] 🔧 <b>Bitta narsani tuzatish kerak.</b> Keyin yana /selftest yuboring.
   *[other] 🔧 <b>{ $count } ta narsani tuzatish kerak.</b> Tepadan boshlang, keyin yana /selftest yuboring.
}
selftest-finding = { $sign } <b>{ $check }</b>. { $advice }
selftest-for-a-bug-report = Xato haqida xabar berish uchun shuni nusxalang. Unda hech qanday odam yoki chat nomi yo‘q.

selftest-check-writing = Guruhga yozish
    .fix = Menga xabar yuborishga ruxsat bering va mavzu ochiqligini tekshiring.
selftest-check-rights = Admin huquqlari
    .fix = Meni xabar qadash, xabar o‘chirish va foydalanuvchilarni bloklash huquqi bor admin qiling.
selftest-check-clock = Soatim
    .fix = U Telegram soatidan farq qiladi, shuning uchun taymer va taqiqlar adashadi. Bot egasi kompyuter vaqtini avtomatik rejimga qo‘ysin.
selftest-check-markup = Formatlash
    .fix = Telegram uning bir qismini tushirib qoldirdi. Iltimos, bu haqda xabar bering.
selftest-check-countdown = Taymerlar
    .fix = Ularga Bot API 9.5 kerak. O‘z serveringizda ishlayotgan bo‘lsam, uni yangilang.
selftest-check-buttons = Tugmalar
    .fix = Menga hech qanday bosish yetib kelmadi. Kimdir bosgan bo‘lsa, bot egasi ikkinchi nusxam ishlab turmaganini tekshirsin.
selftest-check-edits = Tahrirlash
    .fix = Xabarimni tahrirlay olmadim. Uni hech kim o‘chirmagan bo‘lsa, bu haqda xabar bering.
selftest-check-pins = Qadash
    .fix = O‘yin holati tepada turishi uchun xabar qadashga ruxsat bering.
selftest-check-deleting = O‘chirish
    .fix = Tunlar tinch o‘tishi uchun xabar o‘chirishga ruxsat bering.
    .gone = Sinalmadi: buning uchun /selftest buyrug‘ingizni o‘chiraman, u esa allaqachon yo‘q edi.
selftest-check-ephemeral = Bir a’zoga ko‘rinadigan xabarlar
    .fix = Meni admin qiling. Ungacha yoki server Bot API 10.3 dan eski bo‘lsa, ular shaxsiy chatga boradi.
    .unseen = Bittasini yubordim, lekin tugmasi bosilmadi. Ko‘rmagan bo‘lsangiz, ilovani yangilang. Karta va yurishlar doim shaxsiy chatga ham boradi.
    .nobody = Hech kim bosmadi, yuboradigan odam topilmadi.
selftest-check-reactions = Reaksiyalar
    .fix = Guruh sozlamalarida barcha reaksiyalarga ruxsat bering. Botlar gapni tushunganini reaksiya bilan bildiraman.
selftest-check-upload = Rasmlar
    .fix = Rasm yuborishga ruxsat bering. O‘yin rasmsiz ham ishlaydi.
selftest-check-mute = Yozishni taqiqlash
    .fix = O‘lganlarni gapirtirmasligim uchun foydalanuvchilarni bloklashga ruxsat bering. Ko‘ngilli hali ham yoza olmayotgan bo‘lsa, ikki daqiqada o‘tib ketadi.
    .odd = Taqiq kutganimdek ishlamadi. Ko‘ngillining ruxsatlarini tekshiring va bu haqda xabar bering.
    .no-volunteer = Sinalmadi: admin bo‘lmagan ko‘ngilli kerak.
    .needless = Kerak emas: oddiy yoki mavzuli guruhda xabarlarni o‘chiraman.
selftest-check-room = Sheriklar xonasiga havola
    .fix = Menga shaxsiy chatda /rooms yuboring, xonaga nima yetishmasligini aytaman.
    .no-room = Sinalmadi: bu guruhda xona yo‘q, sheriklar xabarini o‘zim yetkazaman. Xona qo‘shish uchun shaxsiy chatda /addroom yuboring.
