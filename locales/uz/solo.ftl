command-solo = Hoziroq botlarga qarshi o‘ynash
solo-title = Yakka o‘yin
solo-in-private = Yakka o‘yin men bilan shaxsiy chatda o‘ynaladi.
solo-under-way = Sizda yakka o‘yin ketyapti. Unga qaytasizmi yoki tashlab, yangisini boshlaysizmi?
solo-given-up = U o‘yin to‘xtatildi. Mana yangisi.
solo-menu = <b>Avval darajani, keyin qoidalarni tanlang.</b> O‘yin darhol boshlanadi.
    .ends = Hozirgi o‘yiningiz tugaydi.
solo-intro =
    🎭 <b>{ $rules }</b> · { $level }
    Davrada siz va botlar. Vaqt cheklanmagan: o‘yin siz aytganda davom etadi.
solo-card = 🎭 Kartangiz · { $seat }-raqam
    .caption = 🎭 Kartangiz
solo-news = 🔒 <b>Buni faqat siz bilasiz</b>
solo-panel = { $phase } · { $role }
    .out = { $phase } · 💀 { $role }
solo-hint = <i>Davraga yozing, javob berishadi: «{ $seat } shubhali», «{ $seat }, siz kimsiz?»</i>
    .opinions = <i>Davraga yozing, javob berishadi: «{ $seat } shubhali», «{ $seat } ga ishonaman».</i>
    .asked = <i>Kimligingizni so‘rashyapti. Rost yoki yolg‘on, bir rolni yozing: ovozlari o‘zgarishi mumkin.</i>
    .idle = Hozir sizdan hech narsa talab qilinmaydi.
    .allies = <i>Sheriklaringiz siz tanlaganni tanlaydi. Ularga yozishingiz ham mumkin.</i>
    .out = Siz o‘yindan chiqdingiz. Tomosha qiling yoki oxiriga o‘ting.
solo-unheard = 🤷 Hech kim tushunmadi. Qisqa yozing, ism yoki raqamni ayting: «{ $seat } shubhali», «{ $seat } ga ishonaman», «{ $seat } ni osamiz». «Kimdan shubhalanyapsiz?» deb so‘rashingiz yoki «Gapirish» tugmasini bosishingiz ham mumkin.
    .quiet = 🤫 Hozir sizni hech kim eshitmaydi. So‘z navbatingizni kuting. Yurishlar tugmalar bilan qilinadi.
    .out = 💀 Davra endi sizni eshitmaydi.
    .forbidden = Bu qoidalarda buni ochiq aytish mumkin emas. Nima deyish mumkinligini «Gapirish» tugmasi ko‘rsatadi.
solo-skipping = Qolgani o‘ynalyapti…
solo-focus = Endi bu yerga yozganlaringiz yakka o‘yiningizga boradi. O‘zgartirish uchun: /allies.
solo-won = 🏆 <b>Siz yutdingiz!</b>
solo-lost = <b>Bu safar yutqazdingiz.</b>
solo-unrated = <i>Yakka o‘yinlar reytingga kirmaydi. Natijalaringiz: /stats.</i>
solo-record = 🤖 <b>Yakka o‘yinlar:</b> { $tally }
    .line = { $rules } · { $level }: { $tally }

solo-button-play = 🤖 Hoziroq yakka o‘ynash
solo-button-menu = ⚙️ Boshqa qoida yoki daraja
solo-button-setups = Boshqa tarkiblar…
solo-button-anew = Yangi o‘yin boshlash
solo-button-onward = ▶️ Davom etish
solo-button-pass = ⏭ O‘tkazish
solo-button-skip = ⏩ Oxiriga o‘tish

solo-denied-unknown = Bunday qoidalarni bilmayman. Shulardan birini tanlang: { $rules }. O‘yinchilar soni va darajani ham yozish mumkin: <code>/solo 12 qiyin</code>.
solo-denied-size = Bu qoidalar siz bilan birga { $least }–{ $most } o‘yinchi uchun.
    .only = Bu qoidalar siz bilan birga roppa-rosa { $least } o‘yinchi uchun.
solo-denied-too-often = Birdaniga juda ko‘p o‘yin ochdingiz. Bir daqiqa kutib, yana urinib ko‘ring.
solo-denied-not-served = Bu bot faqat o‘z guruhlari a’zolari bilan o‘ynaydi.
