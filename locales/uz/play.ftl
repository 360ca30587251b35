time-today = soat { $time } da
time-dated = { $date }, soat { $time } da
time-starts = ⏳ Boshlanishi: { $when }
time-ends = ⏳ Tugashi: { $when }
time-extended = ⏳ Tugashi: { $when }. Sizni kuttirib qo‘yganim uchun uzaytirdim.
time-paused = ⏸ Pauza

status-alive = <b>O‘yinda: { $count }</b>
status-out = <b>Chiqib ketganlar: { $count }</b>
status-master = Boshlovchi: { $host }. U barcha rol va yurishlarni ko‘radi.
status-over = 🏁 { $pack }: o‘yin tugadi.
status-seal =
    <blockquote expandable>🔏 <b>Rollar taqsimoti muhrlandi</b>
    Endi uni hech kim o‘zgartira olmaydi.
    Tekshirish uchun oching.
    Qur’a kalitining SHA-256 xeshi: <code>{ $hash }</code></blockquote>

ballot-line = { $choice } — { $count }: { $voters }

card-title = 🎭 { $group } guruhidagi kartangiz · { $seat }-raqam
card-role = Rolingiz: <b>{ $role }</b>
card-side =
    <b>Tomon:</b> { $side }
    <b>Maqsad:</b> { $goal }
card-allies = <b>Sheriklar</b> · { $room }: { $allies }
card-no-allies = <b>Sheriklar:</b> siz bilgan sherik yo‘q.
card-full-title = 📖 Rolingiz batafsil: barcha yurish, xususiyat va istisnolar.
button-full-role = 📖 Rolim batafsil
card-learned = <b>Bilganlaringiz</b>
card-out = 💀 O‘yindan chiqdingiz.

panel-title = { $phase } · { $group }
panel-on-behalf = 🎩 Siz { $player } uchun yurish qilyapsiz.
panel-saved = ✅ { $order }
panel-replaced = ↩️ Bekor bo‘ldi: { $order }
panel-passed = ✅ Bu safar yurish qilmaysiz.
panel-pick = 👥 { $player } · { $order }
panel-title-timeless = 🎭 <b>{ $group }</b>
panel-title-alone = { $phase } · { $seat }-raqam
panel-reminder = ⏰ <b>Vaqt tugayapti.</b>
panel-you-are-out = 💀 <b>Siz o‘yindan chiqdingiz.</b>
panel-watch = Davomini guruhda kuzating. Sizga yangilik bo‘lsa, shu yerga yozaman.
panel-follow-group = Muhokama va ovoz berish guruhda. Yashirin yurish vaqti kelganda shu yerga yozaman.
panel-talk = 💬 Guruhda muhokama ketyapti. Bu yerda hozircha tanlaydigan narsa yo‘q.
panel-others-vote = 🗳 Boshqalar guruhda ovoz beryapti. Bu safar siz ovoz bermaysiz.
panel-may-add = Yana yurish qo‘shishingiz yoki shu bilan to‘xtashingiz mumkin.
panel-over = <i>Bu bosqich tugadi.</i>
panel-write-in-private = <i>Buni menga shaxsiy chatda yozing. Bu yerda hamma ko‘radi.</i>

picker-moves = <b>Nima qilasiz?</b>
picker-no-move = Hozir yurishingiz yo‘q. Dam oling va xabarlarni kuting.
picker-no-move-by-day = Hozir yurishingiz yo‘q. Gaplashib olishning ayni vaqti.
picker-skip-to-hurry = Yurishingiz yo‘q. <b>O‘tkazish</b> tugmasini bosing: hamma javob bergach, kutish tugaydi.
phase-asides = <i>{ $moves }: «Rolim va yurishim» tugmasini bosing.</i>
morning-alive = <b>Tiriklar ({ $count }):</b> { $names }
morning-roles = <b>Tarqatilgan rollardan qolgani:</b> { $roles }
picker-confirm = <b>Hammasi to‘g‘rimi?</b>
picker-confirm-final = <b>Hammasi to‘g‘rimi?</b> Keyin qaytarib bo‘lmaydi.
picker-limit = <i>Ko‘pi bilan { $limit } ta belgi. Qabul qilishdan oldin o‘zingizga ko‘rsataman.</i>
picker-type-number = <i>Yoki { $least } dan { $most } gacha son yuboring.</i>
picker-only-asides = Hozir sizdan hech narsa talab qilinmaydi. Qolgani ixtiyoringizda.
picker-whom-for = <b>Bu so‘zlarni nima qilay?</b> Ularni hali hech kim ko‘rmadi.
draft-lapsed = ⌛ Siz yozguningizcha bosqich tugadi, xabar hech kimga bormadi. Hozir nima qila olishingizni /role ko‘rsatadi.
words-unused = ✍️ { $group } guruhida bu so‘zlaringiz hech kimga yetib bormadi. Kerak bo‘lib qolsa, mana:
reminder = ⏰ { $group } guruhida { $phase } { $when } tugaydi, siz esa hali tanlamadingiz. Variantlarni /role ko‘rsatadi.
digest-is-empty = Hozircha hech narsa yo‘q.

toast-saved = Saqlandi
toast-voted = Ovozingiz: { $choice }
toast-votes-so-far = Hozircha { $count } ta ovoz
toast-vote-withdrawn = Siz ovoz bermayapsiz.
toast-hurried = Davom etish uchun { $needed } kishi kerak, hozircha { $count }.
toast-sent-to-allies = Sheriklaringizga yuborildi.
toast-move-in-private = Rolingiz: { $role }. Yurishni men bilan shaxsiy chatda qiling.

result-winners = 🏆 <b>G‘oliblar</b>
result-others = <b>Qolganlar</b>
result-roles = <b>Rollar</b>
result-fallen = { $line } 💀
result-deserted = 💤 Anchadan beri hech kim hech narsa qilmadi, shuning uchun o‘yin tugadi.
result-ratings = <i>Har bir roldan keyin: yangi reyting va uning o‘zgarishi.</i>
result-practice = 🧪 Bu mashq o‘yini edi: ball ham, reyting ham berilmadi.
result-unrated = 🧪 Bu mashq o‘yini edi, reyting o‘zgarmadi.
result-seed =
    <blockquote expandable>🔓 <b>Muhr ochildi</b>
    Qur’a kalitini har kim tekshira oladi.
    Qandayligini bilish uchun oching.
    Qur’a kaliti: <code>{ $seed }</code>
    Uning SHA-256 xeshi o‘yin boshida qadalgani bilan bir xil.</blockquote>
farewell-title = 🏁 { $group } guruhidagi o‘yin tugadi.
farewell-won = 🏆 Siz yutdingiz!
farewell-thanks = O‘yin uchun rahmat.

button-confirm = Tasdiqlash
button-change = O‘zgartirish
button-back = Orqaga
button-skip = O‘tkazish
button-finish = Bo‘ldi
button-caption-draft = 💬 So‘z qo‘shish
button-withdraw-vote = ↩️ Ovozimni qaytarish
button-hurry = ⏩ Gap yetar
button-to-private = Bot bilan chatga o‘tish
button-rematch = 🔁 Yana o‘ynash
button-step-in = O‘rniga kirish
button-add = ➕ { $move }
button-change-order = ✏️ Tuzatish: { $number }
button-remove-order = ✖️ O‘chirish: { $number }
button-caption-order = 💬 So‘z qo‘shish: { $number }
button-to-allies = 👥 Sheriklarimga
button-discard-words = Yuborilmasin
button-to-group = 💬 Guruhga o‘tish
button-back-to-game = 🎭 O‘yinga qaytish
button-vote-here = 🗳 Shu yerda ovoz yoki yurish
button-move-here = 🎭 Rolim va yurishim

vacancy = 🪑 { $player } o‘rniga odam kerak. Bu o‘yin sirlarini ko‘rmagan har kim kirishi mumkin.
vacancy-closed = 🪑 { $seat }-raqamli joy endi bo‘sh emas.

notice-left = 🚪 { $player } o‘yinni tark etyapti, shu bosqich tugagach chiqadi.
    .you = 🚪 { $group } guruhidagi o‘yindan chiqdingiz. Boshqasiga qo‘shilishingiz mumkin.
notice-removed = 🚪 { $by } qarori bilan { $player } shu bosqich tugagach o‘yindan chiqadi.
    .you = 🚪 { $by } sizni { $group } guruhidagi o‘yindan chiqardi. Boshqasiga qo‘shilishingiz mumkin.
notice-removed-idle = 💤 { $player } anchadan beri ko‘rinmayapti, shu bosqich tugagach o‘yindan chiqadi.
    .you = 💤 Ancha vaqt ko‘rinmadingiz, shuning uchun { $group } guruhidagi o‘yin sizsiz davom etadi.
notice-removed-from-lobby = 🚪 { $by } qarori bilan { $name } ro‘yxatdan chiqarildi.
notice-idle = 💤 { $group } guruhida hali o‘ynayapsizmi? Joyingiz saqlanishi uchun shu raundda yurish qiling yoki «O‘tkazish» tugmasini bosing.
notice-idle-ballot = 💤 { $group } guruhida hali o‘ynayapsizmi? Joyingiz saqlanishi uchun keyingi ovoz berishda istalgan tugmani bosing.
notice-redeal = 🔄 Javob bermaganlar: { $names }. Rollar ularsiz qayta tarqatiladi.
notice-paused = ⏸ { $by } o‘yinni pauzaga qo‘ydi. Ko‘pi bilan { $limit } kutamiz.
notice-resumed = ▶️ { $by } o‘yinni davom ettirdi.
notice-extended = ⏳ { $by } bu bosqichga vaqt qo‘shdi.
notice-closed = ⏭ { $by } bosqichni yakunladi.
notice-master-left = 🎩 Boshlovchi guruhdan chiqib ketdi. O‘yin usiz davom etadi.
notice-new-host = 🎤 { $by } o‘yinni topshirdi. Yangi tashkilotchi: { $host }.
notice-substitute = 🪑 { $old } o‘rniga { $player } o‘ynaydi.
notice-master-order = 🎩 { $group } guruhidagi boshlovchi siz uchun yurish kiritdi. Uni /role ko‘rsatadi.
notice-fault = ⚠️ Qoidalarda xato chiqdi, o‘yinni pauzaga qo‘ydim. Hech narsa yo‘qolmadi. Tashkilotchi /host orqali davom ettirib ko‘rishi yoki /stopgame bilan tugatishi mumkin. Aks holda { $limit } kutib, o‘yinni reytingsiz tugataman.
notice-fault-private = ⚠️ { $group } guruhidagi <code>{ $game }</code> o‘yini ({ $pack }) qoidalardagi xato tufayli pauzada. Hech narsa yo‘qolmadi. { $limit } kutib, uni reytingsiz tugataman.
notice-joined = ✅ { $group } guruhidagi o‘yinga qo‘shildingiz. O‘yin boshlanganda rolingiz shu yerga keladi. Chiqish uchun: /leave.
notice-removed-from-lobby-you = 🚪 { $by } sizni { $group } guruhidagi o‘yin ro‘yxatidan chiqardi.
notice-too-few-you = ⌛ { $group } guruhida o‘yinchi yetmadi, bu safar o‘yin bo‘lmaydi.
notice-called-off-you = 🛑 { $group } guruhidagi o‘yin bekor qilindi.
notice-redeal-you = 🔄 { $group } guruhida hamma ham javob bermadi, shuning uchun bu rolni unuting. Qayta tarqatilganda yangisini olasiz.
notice-redeal-dropped = 🔄 { $group } guruhidagi yo‘qlamaga javob bermadingiz, rollar sizsiz qayta tarqatiladi.
