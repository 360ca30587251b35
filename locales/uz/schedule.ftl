command-schedule = O‘yinni aniq vaqtga rejalash

# Patterns of Unicode's CLDR.
schedule-date-pattern = d-MMMM, EEEE
schedule-short-date-pattern = d-MMM, EEE
schedule-when = { $day }, { $time } { $zone }
schedule-today = Bugun
schedule-tomorrow = Ertaga

schedule-list = 🗓 <b>Rejadagi o‘yinlar.</b> Kelishingizni aytish uchun birini bosing.
schedule-none = 🗓 <b>Hali o‘yin rejalanmagan.</b>
schedule-how =
    Rejalash uchun tugmani bosing yoki vaqtini yozing:
    <code>/schedule 21:00</code>
    <code>/schedule har juma soat 21:00 da</code>
schedule-admins-plan = Bu guruhda o‘yinlarni adminlar rejalaydi.
schedule-ask-day = 🗓 O‘yin qaysi kuni?
schedule-ask-time = 🗓 <b>{ $day }</b>. Soat nechada? Hozir soat { $now } { $zone }.
schedule-ask-weekly = 🗓 { $when }. Bir martami yoki har haftami?
schedule-ask-rules = 🎭 Qaysi qoidalar bilan? Tashkilotchi ularni ro‘yxat paytida ham o‘zgartira oladi.
schedule-ask-cancel = O‘yin ({ $when }) bekor qilinsinmi? Kelmoqchi bo‘lganlarga aytaman.
schedule-ask-cancel-weekly = O‘yin ({ $when }) <b>va keyingi barcha haftalardagisi</b> bekor qilinsinmi? Kelmoqchi bo‘lganlarga aytaman.
schedule-which = 🗓 Buni turlicha tushunish mumkin. Qaysi birini aytyapsiz?
schedule-unclear = 🗓 Buni turlicha tushunish mumkin. To‘liq sana va 24 soatlik vaqt bilan qayta yuboring. Variantlar:
schedule-planned = ✅ Rejalandi: { $when }.
schedule-menu = Belgilangan vaqt: { $when }. Nimani o‘zgartiray?
schedule-after-skip = ⏭ { $name } bir haftani o‘tkazib yubordi.
schedule-after-cancel = 🗑 { $name } o‘yinni rejadan olib tashladi.

schedule-card =
    🗓 <b>O‘yin rejalandi</b>
    Qoidalar: { $rules }
schedule-card-weekly =
    🔁 <b>Haftalik o‘yin</b>
    Qoidalar: { $rules }
schedule-opens = ⏳ Ro‘yxat { $when } ochiladi
schedule-guests = <b>Keladiganlar: { $count }.</b> { $names }
schedule-no-guests = <b>Kelaman</b> tugmasini bosing, boshlanishidan oldin eslataman.
schedule-zone-hint = <i>Soat sizdagiga to‘g‘ri kelmayaptimi? Admin uni sozlasa, o‘yin vaqti ham moslashadi:</i> <code>/settings timezone Tashkent</code>
schedule-coming = Ko‘rishguncha: { $when }! Eslatib qo‘yaman.
schedule-coming-unreachable = Ko‘rishguncha: { $when }! Sizga birinchi bo‘lib yoza olmayman, shuning uchun guruhda eslataman.
schedule-not-coming = Xo‘p, bu safar sizni kutmayman.
schedule-shown = E’loni endi guruh chatining oxirida.

schedule-reminder = ⏰ { $group } guruhida o‘ynamoqchi edingiz, vaqti yaqinlashdi.
schedule-reminder-here = ⏰ Rejadagi o‘yinga oz qoldi: { $when }.
schedule-lobby = 🎭 Vaqt bo‘ldi! { $group } guruhida rejadagi o‘yinga odam yig‘ilyapti. Qo‘shiling.
schedule-in-group = <b>{ $group }</b>
schedule-news-opened = 🗓 Rejadagi o‘yinga ({ $when }) ro‘yxat ochildi.
schedule-news-waits = ⏳ Rejadagi o‘yin ({ $when }) vaqti keldi, lekin davra band. Bo‘shashi bilan ochaman, ko‘pi bilan bir soat kutaman.
schedule-news-missed = 🗓 Uzr, ishlamay qolib, rejadagi o‘yinni ({ $when }) o‘tkazib yubordim. Hozir o‘ynash uchun /newgame yuboring.
schedule-news-blocked = 🗓 Rejadagi o‘yin ({ $when }) bo‘lmaydi: bir soat ichida davra bo‘shamadi.
schedule-news-cancelled = 🗓 Rejadagi o‘yin ({ $when }) bekor qilindi.
schedule-news-moved = 🗓 Siz kelmoqchi bo‘lgan o‘yin vaqti o‘zgardi: { $when }.

schedule-button-new = ➕ O‘yin rejalash
schedule-button-come = ✋ Kelaman
schedule-button-away = Kelolmayman
schedule-button-change = ⚙️ O‘zgartirish
schedule-button-once = Bir marta
schedule-button-weekly = 🔁 Har hafta
schedule-button-move = 🕘 Vaqt
schedule-button-rules = 🎭 Qoidalar
schedule-button-skip = ⏭ Bu hafta yo‘q
schedule-button-cancel = 🗑 Bekor qilish
schedule-button-done = ✅ Tayyor

schedule-not-understood = «{ $name }» nimaligini tushunmadim. Bunday yozib ko‘ring: <code>/schedule 21:00</code>, <code>/schedule ertaga kechki 9 da</code> yoki <code>/schedule har juma 20:30</code>. Tugmalar kerak bo‘lsa, /schedule buyrug‘ining o‘zini yuboring.
schedule-no-such-time = { $name } degan vaqt yo‘q. Masalan, <code>21:00</code> deb yozing.
schedule-no-such-date = { $name } degan sana yo‘q. Avval kunni yozing yoki oyni so‘z bilan ayting: <code>8-mart</code>.
schedule-no-hour = Soat nechada? Vaqti bilan qayta yuboring, masalan: <code>21:00</code>.
schedule-wrong-weekday = Bu sana haftaning boshqa kuniga to‘g‘ri keladi. Tekshirib ko‘ring yoki ikkisidan faqat birini yuboring.
schedule-one-day = Bir safarda bitta kun, iltimos. Har biri uchun alohida /schedule yuboring.
schedule-once-or-weekly = O‘yinni bir martaga yoki har haftaga rejalay olaman: <code>/schedule har juma 21:00</code>. Bir necha kun uchun har birini alohida rejalang.
schedule-in-the-past = Bu vaqt o‘tib ketgan: hozir soat { $time }. Kechroq vaqtni tanlang yoki /settings orqali guruhning vaqt mintaqasini sozlang.
schedule-too-far = Ko‘pi bilan bir yil oldinga rejalayman. Yaqinroq sanani tanlang.
schedule-too-many = Guruhda ko‘pi bilan { $limit } ta o‘yin rejalanadi. Avval birini bekor qiling: ro‘yxatini /schedule ko‘rsatadi.
schedule-taken = Bu vaqtga o‘yin rejalangan. Uni /schedule orqali ko‘rish va o‘zgartirish mumkin.
schedule-gone = U o‘yin endi rejada yo‘q. Nimalar borligini guruhda /schedule ko‘rsatadi.

schedule-words-list = ro‘yxat, bekor, bekor qilish, yordam
schedule-words-glossary =
    today = bugun
    tomorrow = ertaga
    day after tomorrow = indin, indinga
    next = keyingi, kelasi
    next week = keyingi hafta, kelasi hafta
    every = har
    every week = har hafta
    every day = har kuni, har kun
    morning = ertalab, ertalabki, tongda
    afternoon = kunduzi, kunduzgi, tushdan keyin
    evening = kechqurun, kechki, kechga
    night = kechasi, tunda, tungi
    noon = tushda
    midnight = yarim tunda, yarim kechada
    1 = bir
    2 = ikki
    3 = uch
    4 = to‘rt
    5 = besh
    6 = olti
    7 = yetti
    8 = sakkiz
    9 = to‘qqiz
    10 = o‘n
    11 = o‘n bir
    12 = o‘n ikki
    #:30 = # yarim
    in half an hour = yarim soatdan keyin
    in # min = # daqiqadan keyin, # minutdan keyin, # daqiqadan so‘ng
    in # h = # soatdan keyin, # soatdan so‘ng
    in # days = # kundan keyin, # kundan so‘ng
    in # weeks = # haftadan keyin
    at = soat, kuni, da, ga, -da, -ga, shu, o‘yin, vaqti bilan
