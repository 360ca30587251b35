command-settings = Guruh sozlamalari

settings-title = ⚙️ Sozlamalar
    .about = Faqat adminlar uchun. O‘zgarish darhol saqlanadi va ochiq ro‘yxatga ham ta’sir qiladi. Ketayotgan o‘yinda faqat til, muhit va jimlik qoidalari o‘zgaradi.
settings-done = Tayyor
settings-closed = ⚙️ Sozlamalar saqlandi. Qayta ochish uchun: /settings.

settings-language = 💬 Til
    .about = Shu guruh uchun. Shaxsiy chatda har kim /language bilan o‘z tilini tanlaydi.

settings-zone = 🌍 Vaqt mintaqasi
    .about =
        Hozir: { $zone }, u yerda soat { $time }. Kunlik o‘yin bosqichlari shu soat bo‘yicha tugaydi, yozgi vaqt ham hisobga olinadi.

        Hududni tanlang yoki istalgan mintaqani shunday yuboring: <code>/settings timezone Asia/Tashkent</code>
settings-zone-set = ✅ Endi vaqt mintaqasi: { $zone }.
settings-region-Europe = Yevropa
settings-region-Asia = Osiyo
settings-region-America = Amerika
settings-region-Africa = Afrika
settings-region-Australia = Avstraliya
settings-region-Pacific = Tinch okeani

settings-games = 🎭 O‘yinlar
settings-pack = Asosiy qoidalar
    .about = /newgame shu qoidalar bilan ochiladi. Tashkilotchi ro‘yxat paytida boshqasini tanlay oladi.
settings-pace = Asosiy sur’at
    .about = /newgame shu sur’at bilan ochiladi. Tashkilotchi ro‘yxat paytida boshqasini tanlay oladi.
settings-size = Davra hajmi
    .about = Bir o‘yinga ko‘pi bilan nechta o‘yinchi sig‘adi.
settings-atmosphere = Muhit
    .about = Tun, tong va natija rasmlari hamda tungi shahar haqida bir-ikki satr. Ular ovozsiz keladi va hech kimning rolini fosh qilmaydi.
    .full = To‘liq
    .pictures = Faqat rasmlar
    .lines = Faqat satrlar
    .off = O‘chiq
settings-anyone-opens = O‘yinni har kim ochadi
    .about = • <b>O‘yinni har kim ochadi</b>, faqat adminlar emas.
settings-early-night = Tunni erta tugatish
    .about = • Hamma yurgach yoki o‘tkazgach, <b>tun erta tugaydi</b>.
settings-early-vote = Ovoz berishni erta tugatish
    .about = • Hamma ovoz bergach, 5 soniyadan keyin <b>ovoz berish tugaydi</b>.
settings-remove-idle = Sust o‘yinchilarni chiqarish
    .about = • <b>Sust o‘yinchilar</b> ikki raunddan keyin ogohlantiriladi, uch raunddan keyin chiqariladi.
settings-practice-counts = Mashq o‘yinlarini hisoblash
    .about = • <b>Mashq o‘yinlari</b> botlar bilan o‘ynaladi. Hisoblansa, statistika va hamyonga ta’sir qiladi, reytingga esa hech qachon.

settings-timing = ⏱ Vaqtlar
    .about = Har bir sur’atda nima qancha davom etadi.
settings-live = ⚡ Jonli sur’at
    .about = Ro‘yxat vaqti va har bir qoidaning bosqichlari.
settings-lobby = Ro‘yxat
    .about = O‘yinga qo‘shilish uchun beriladigan vaqt.
settings-phases = Har bir bosqich qancha davom etadi.
settings-slow = 🐢 Sekin bosqich
    .about = Sekin sur’atda bir bosqich qancha davom etadi.
settings-daily = 📅 Kunlik yakun
    .about = Kunlik sur’atda bosqich shu vaqtlarning ({ $zone }) kamida uch soat qolgan eng yaqinida tugaydi.
settings-long-lobby = Sekin va kunlik ro‘yxat
    .about = Sekin va kunlik sur’atda o‘yinga qo‘shilish uchun beriladigan vaqt.
settings-seconds = { $count } soniya
settings-minutes = { $count } daqiqa
settings-hours = { $count } soat
settings-days = { $count } kun

settings-silence = 🤫 Jimlik
    .about = Qoidalar talab qilganda o‘yin paytida guruhda kimlar jim turishi kerak. Buning uchun menga admin huquqlari kerak.
settings-silence-out = O‘yindan chiqqanlar
settings-silence-asleep = Tunda hamma (jonli sur’at)
settings-silence-out-of-turn = So‘z navbati kelmaganlar
settings-silence-onlookers = O‘ynamayotgan a’zolar
settings-mute-everyone = Hammaga taqiqlash
    .about = «Hammaga taqiqlash»: tunda yoki navbatsiz hech kim yoza olmaydi. O‘chiq bo‘lsa, bunday xabarlarni o‘chiraman va faqat to‘xtamaganlarga yozishni taqiqlayman.

settings-rules = 📖 Rollar va qoidalar
    .about = Har bir qoidaning o‘z sozlamalari bor.

settings-usage = Tushunmadim. Menyuni /settings ochadi. Vaqt mintaqasi uchun yirik shaharning inglizcha nomini yoki soat farqini yozing: <code>/settings timezone Tashkent</code>, <code>/settings timezone UTC+5</code>
settings-conflict = Bunday bo‘lmaydi, chunki { $reason }
settings-table-too-small = Asosiy qoidalarga ({ $pack }) kamida { $least } o‘yinchi kerak, { $size } kishilik davra kichiklik qiladi.
settings-table-taken = Ochiq ro‘yxatga { $joined } o‘yinchi qo‘shilib bo‘lgan, davra bundan kichik bo‘lolmaydi.
settings-no-closing-hour = Kunlik o‘yinga kamida bitta yakun vaqti kerak. Buni o‘chirishdan oldin boshqasini qo‘shing.

settings-words-zone = vaqt mintaqasi, mintaqa
