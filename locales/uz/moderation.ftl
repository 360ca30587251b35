command-mod = Ogohlantirish, chiqarish yoki e’tiborsiz qoldirish
command-modlog = Adminlar amallari va ularni bekor qilish
command-warn = Javob tarzida: ogohlantirish
command-kick = Javob tarzida: o‘yindan chiqarish
command-ignore = Javob tarzida: vaqtincha e’tiborsiz qoldirish
command-resetpoints = Javob tarzida: ballarni nolga tushirish

button-mod-warn = ⚠️ Ogohlantirish
button-mod-kick = 🚪 O‘yindan chiqarish
button-mod-ignore = 🙉 Cheklov: { $term }
button-mod-reset = 🧹 Ballarni nollash
button-mod-log = 📋 Jurnal
button-mod-undo = ↩️ Bekor qilish
button-mod-undo-entry = ↩️ Bekor: { $number }

mod-minutes = { $count } daqiqa
mod-hours = { $count } soat
mod-days = { $count } kun

mod-panel = 🛡 <b>Adminlar uchun.</b> O‘yinchini tanlang.
mod-panel-past = 🛡 <b>Adminlar uchun.</b> Oxirgi o‘yin ishtirokchisini tanlang.
mod-player = 🛡 { $name } ({ $seat }) · ogohlantirishlar: { $warnings }

mod-done-warn = ⚠️ { $name }, bu sizga { $count }-ogohlantirish. Uni { $by } berdi.
mod-done-kick = 🛡 { $name } chiqarildi. Shu bosqich yoki ro‘yxat yopilguncha admin buni bekor qila oladi.
mod-done-ignore = 🙉 { $by } qarori bilan { $name } bu guruhda { $term } davomida mendan javob olmaydi.
mod-done-reset = 🧹 { $by } qarori bilan { $name } bu guruhdagi ballaridan ayrildi.
mod-plays-on = Joyi saqlanadi: yashirin yurishlar va ovoz berish tugmalari ishlayveradi.
mod-you-are-ignored = 🙉 { $group } guruhi admini { $term } davomida u yerdagi buyruq va bosishlaringizga javob bermaslikni, sizni yangi o‘yinga qo‘shmaslikni so‘radi. Avval qo‘shilgan o‘yiningizda bu yerdagi yurishlar va ovoz berish tugmalari ishlayveradi.
mod-toast-ignored = Admin bu guruhda sizga javob bermaslikni so‘ragan. Qolgan vaqt: { $term }.
mod-undone = ↩️ { $by } bekor qildi. <s>{ $what }</s>
notice-reinstated = 🪑 { $player } o‘yinda qoladi.

mod-log = 📋 <b>Moderatsiya jurnali</b>, yangilari tepada
mod-log-empty = 📋 Moderatsiya jurnali bo‘sh.
mod-log-entry = { $number }. { $what } · { $by }, { $when }
mod-log-undone = ↩️ { $by } bekor qildi
mod-entry-warn = { $name } ogohlantirildi
mod-entry-kick = { $name } chiqarildi
mod-entry-ignore = { $name } cheklandi: { $term }
mod-entry-reset = { $name } ballaridan ayrildi
mod-forgotten = (ismi o‘chirilgan)

denied-mod-reply = Buni o‘yinchining xabariga javob qilib yuboring yoki o‘yinchini /mod orqali tanlang.
denied-mod-no-person = Bu xabar bot, kanal yoki anonim admindan. O‘yinchini /mod orqali tanlang.
denied-mod-nobody = Ro‘yxatda hali o‘yinchi yo‘q. Xabarga /warn, /ignore yoki /resetpoints deb javob yozing.
denied-mod-no-seat = Bu odam o‘yinda yo‘q. Kimlar borligini /mod ko‘rsatadi.
denied-mod-term = 30 kungacha muddat yozing, masalan: <code>/ignore 30m</code>, <code>/ignore 2h spam</code> yoki <code>/ignore 1d</code>.
denied-mod-admin = Adminni e’tiborsiz qoldira olmayman. Guruh egasiga murojaat qiling.
denied-mod-done = Bu panel ishlatib bo‘lingan. Yangisini /mod ochadi.
denied-mod-undone = Bu allaqachon bekor qilingan. Nimalar qilinganini /modlog ko‘rsatadi.
denied-mod-own-case = Bu sizga tegishli, shuning uchun uni boshqa admin bekor qilishi kerak.
denied-mod-too-late = Kech bo‘ldi: o‘yin bu o‘yinchisiz davom etib ketdi, uni qaytarib bo‘lmaydi. Keyingi o‘yinga taklif qiling.
denied-mod-gone = Bu o‘yinchi endi guruhda yo‘q. Uni qaytarib, yana urinib ko‘ring.
denied-mod-ignored-seat = U guruh admini hozircha sizni o‘yinga qo‘shmaslikni so‘ragan. Keyinroq urinib ko‘ring yoki adminlar bilan gaplashing.

flood-warning = ✋ Juda tez, bunisini o‘tkazib yubordim. Chegara: daqiqasiga { $messages } ta xabar yoki { $taps } ta bosish. Takrorlansa, bir muddat sizga javob bermayman.
flood-ignored = ✋ So‘rovlar juda ko‘p. Xabar va bosishlaringizni, hatto o‘yindagi yurishlarni ham qabul qilmayapman. Qolgan vaqt: { $term }.
