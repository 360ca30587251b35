welcome-private =
    🎭 <b>Salom! Men Mafiya o‘yinini olib boraman.</b>

    Hoziroq botlarga qarshi o‘ynab ko‘ring: /solo.

    Do‘stlar bilan o‘ynash uchun meni guruhga qo‘shing va u yerga /newgame yuboring. Rolingiz va yashirin yurishlaringiz shu yerda bo‘ladi.

    /rules · /help · /language
welcome-group =
    🎭 <b>Salom! Men Mafiya o‘yinini olib boraman.</b>
    Adminlar, quyida til va o‘yin uslubini tanlang. Keyin ularni /settings orqali o‘zgartirish mumkin.
habits-familiar = Odatiy
    .about = <b>Odatiy:</b> o‘yinni har kim ochadi, tongda kimni qaysi rol o‘ldirgani aytiladi, hamma yurib bo‘lgach tun tugaydi.
habits-strict = Qat’iy
    .about = <b>Qat’iy:</b> o‘yinni faqat adminlar ochadi, qotillar sir qoladi, tun oxirigacha davom etadi.
welcome-next-admin = ▶️ Keyin admin /newgame bilan o‘yin ochadi.
welcome-next-anyone = ▶️ Endi har kim /newgame bilan o‘yin ocha oladi.
welcome-rights = Meni admin qilsangiz, o‘yin xabarini qadab qo‘yaman va o‘lganlarni gapirtirmayman.
welcome-room = <i>Bu guruh sheriklar xonasi uchun ochilganmi? Unda /addroom yuboring.</i>
not-understood = Tushunmadim. Kartangiz va yurishlaringizni /role, qolganini /help ko‘rsatadi.

help =
    🎭 <b>Qanday o‘ynaladi</b>
    Admin guruhga /newgame yuboradi, hamma <b>Qo‘shilish</b> tugmasini bosadi. Rolni men bilan shaxsiy chatda olasiz, yashirin yurishlarni ham o‘sha yerda qilasiz. Ovoz esa guruhda beriladi.
help-group = <b>Guruhda</b>
help-admins = <b>Adminlar uchun</b>
help-private = <b>Shaxsiy chatda</b>
help-anywhere = <b>Guruhda yoki shaxsiy chatda</b>
help-more = Qolgani tugmalarda.
help-section-game = 🎭 O‘yin
    .about = Ro‘yxatdan oxirgi ovozgacha.
help-section-club = 🏆 Klub
    .about = O‘yindan o‘yinga saqlanadigan narsalar.
help-section-money = 💰 Ballar
    .about = Pul bilan o‘ynaladigan qoidalar uchun.
help-section-rooms = 🚪 Sheriklar
    .about = Bir tomon yashirin gaplashadigan joy.
help-section-settings = ⚙️ Sozlamalar
    .about = Guruhning o‘z tartibi va ma’lumotlaringiz.
help-section-moderation = 🛡 Tartib
    .about = Kimdir o‘yinni buzsa, asqotadi.
help-line = /{ $name } — { $about }

command-newgame = Yangi o‘yin ochish
command-begin = O‘yinni hozir boshlash
command-addbot = Bot o‘yinchi qo‘shish
command-extend = Vaqt qo‘shish
command-leave = O‘yindan chiqish
command-stopgame = O‘yinni to‘xtatish
command-players = Kimlar o‘ynayapti
command-role = Kartangiz, bilganlaringiz va yurishingiz
command-rules = Qoidalar va rollar
command-language = Til · Language
command-help = Qanday o‘ynaladi

rules-sizes = { $least }–{ $most } o‘yinchi
rules-setup-hint = Rol nima qilishini bilish uchun ustiga bosing.
rules-page = <i>{ $page } / { $pages }</i>
language-ask = Qaysi tilda gaplashay?
language-set = ✅ Endi o‘zbekcha gaplashamiz.

button-add-to-group = Meni guruhga qo‘shing
button-other-rules = 📖 { $pack }
button-general-rules = 📖 O‘yin qanday kechadi
button-previous = ‹
button-next = ›

reply-in-private = <i>Guruh band, shuning uchun shu yerda javob beryapman.</i>
toast-reply-in-private = Guruh band, shuning uchun shaxsiy chatda javob berdim.
