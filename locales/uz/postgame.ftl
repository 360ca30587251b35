card-caption = 🎭 { $group } guruhidagi kartangiz. Hech kim qaramayotganda oching.

postgame-button-chronicle = 📜 Solnoma
postgame-button-file = 🗂 O‘yin fayli
postgame-button-trace = 🔍 Parda ortida
postgame-caption-html = 📜 <b>Solnoma</b>: barcha rol, yurish va ovozlar. Brauzerda oching.
postgame-caption-yaml = 🗂 <b>O‘yin fayli.</b> O‘yinni qur’a kaliti bo‘yicha tgmafia yordamida takrorlash uchun: <code>python3 start.py referee FILE</code>
postgame-trace = 🔍 Parda ortida · { $group }

postgame-coming = Hozir shu chatga keladi.
postgame-in-private = Guruhda u allaqachon bor, shuning uchun nusxasini shaxsiy chatga yubordim.
postgame-already-here = U shu chatda, natijaning ostida. O‘zingizga nusxa kerak bo‘lsa, men bilan shaxsiy chat ochib, yana bosing.
postgame-gone = Bu o‘yin menda endi saqlanmaydi.
postgame-members-only = Bu o‘yin faqat o‘z guruhi a’zolari uchun.
postgame-not-over = O‘yin tugaguncha bu sir.
postgame-no-trace = Bu yerda parda ortida hech narsa yo‘q.

story-decided = ⚡ <b>Hal qiluvchi yurish</b> · { $phase }
story-fallen = Shunda { $players } o‘yindan chiqdi.
story-length = ⏱ O‘yin { $length } davom etdi.
story-rounds = { $count } raund
story-minutes = { $count } daqiqa
story-hours = { $count } soat
story-days = { $count } kun
