command-next = Keyingi o‘yin ochilganda xabar berish

next-promised = 🔔 Guruhingizda keyingi o‘yin ochilganda sizga bir marta yozaman.
next-which = Qaysi guruhdagi o‘yinni kutayotgan bo‘lsangiz, o‘sha yerga /next yuboring.
next-open-now = U yerda hozir o‘yinga odam yig‘ilyapti.
next-unreachable = 🔔 Sizga birinchi bo‘lib yoza olmayman. Tugmani, keyin <b>Start</b> tugmasini bosing.
next-start = Keyingi o‘yinga chaqiring
next-cancel = Kerak emas
next-cancelled = 🔕 Xo‘p, yozmayman.
next-notice = 🔔 { $group } guruhida yangi o‘yin ochildi: <b>{ $pack }</b>.

next-stay-on = 🔁 Har o‘yinga chaqiring
next-standing =
    🔔 <b>Sizni { $group } guruhidagi o‘yinlarga chaqiraman.</b>
    Kuniga ko‘pi bilan { $cap } marta.
next-quiet = Sokin soatlar: { $start } – { $end } ({ $zone }).
next-never-quiet = Sokin soatlar yo‘q: istalgan vaqtda chaqiraman.
next-ask-cap = Kuniga necha marta chaqiray?
next-ask-start = 🌙 Sokin soatlaringiz qachon <b>boshlanadi</b>? Guruh vaqti bo‘yicha ayting, hozir soat { $time }.
next-ask-end = 🌅 Soat { $start } dan bezovta qilmayman. Qachondan <b>yana</b> chaqirsam bo‘ladi?
next-button-cap = 🔢 Kuniga nechta
next-button-quiet = 🌙 Sokin soatlar
next-button-no-quiet = Sokin soatlarsiz
next-button-settings = ⚙️ Qachon chaqirish
next-button-stop = 🔕 Chaqirmang
next-button-again = 🔔 Mayli, chaqiring
next-stopped = 🔕 Sizni u guruhdagi o‘yinlarga boshqa chaqirmayman.
next-stopped-all = 🔕 Sizni hech qaysi o‘yinga chaqirmayman. Qayta yoqish uchun guruhga /next yuboring.
next-not-on = Sizni u guruhdagi o‘yinlarga endi chaqirmayapman. Qayta yoqish uchun u yerga /next yuboring.

next-words-on = yoqish, doim, doimo, hamisha, hammasi
next-words-off = o‘chirish, to‘xtatish, yo‘q, bekor
