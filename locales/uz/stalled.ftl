stalled-no-pack =
    ⏸ { $group } guruhidagi o‘yin pauzada: bot qayta ishga tushdi, o‘yin qoidalari ({ $pack }) esa yo‘q yoki o‘zgargan. Hech narsa yo‘qolmadi, bot egasi ularni qaytargach o‘yin davom etadi.
    Tashkilotchi yoki admin uni /stopgame bilan tugatishi mumkin. Aks holda { $limit } kutib, reytingsiz tugataman.
stalled-pack-back = ▶️ Qoidalar qaytdi, { $group } guruhidagi o‘yin qolgan joyida turibdi. Kartangiz va yurishingizni /role ko‘rsatadi.
stalled-unreachable =
    ⏸ { $group } guruhidagi o‘yin pauzada: { $cause ->
        [deleted] uning mavzusi o‘chirilgan, yozadigan joyim yo‘q.
        [closed] uning mavzusi yopilgan. Admin mavzuni ochsa, davom etadi.
       *[rights] u yerga yoza olmayman. Admin xabar yuborishga ruxsat bersa, davom etadi.
    }
    Tashkilotchi yoki admin uni guruhda yoki men bilan shaxsiy chatda /stopgame bilan tugatishi mumkin. Aks holda { $limit } kutib, reytingsiz tugataman.
stalled-ended = ⏹ { $group } guruhidagi o‘yin reytingsiz tugatildi. Pul bo‘lgan bo‘lsa, hamyonlarga qaytdi. Yangi o‘yin: /newgame.
stalled-timed-out = ⏹ { $group } guruhidagi o‘yin { $limit } to‘xtab qoldi, shuning uchun uni reytingsiz tugatdim. Pul bo‘lgan bo‘lsa, hamyonlarga qaytdi. Yangi o‘yin: /newgame.
stalled-superseded = ⏹ { $group } guruhida bir joyda ikkita o‘yin ochiq edi. Eskisini ({ $pack }) reytingsiz tugatib, yangisini qoldirdim.
stalled-over = ⏹ Bu o‘yin tugagan.
stalled-trying = ▶️ Qayta urinyapman. Yana yoza olmasam, aytaman.
stalled-which = Qaysi o‘yinni tugatay? Buni qaytarib bo‘lmaydi.
stalled-who-stops = O‘yin ketyapti, shuning uchun uni kim tugatayotganini bilishim kerak: tugmani bosing. O‘zingiz o‘ynayotgan bo‘lsangiz, sizga mag‘lubiyat yoziladi.
stalled-denied-recovered = U o‘yin yana davom etyapti. Baribir tugatmoqchi bo‘lsangiz: /stopgame.
stalled-button-retry = ▶️ Qayta urinish
stalled-button-end = ⏹ O‘yinni tugatish

denied-no-pack = Bot egasi qoidalarni qaytarmaguncha u o‘yin pauzada. Tashkilotchi yoki admin uni /stopgame bilan tugatishi mumkin.
denied-forget-paused = Siz qo‘shilgan yoki ochgan o‘yin qoidalari qaytguncha pauzada. Tashkilotchi yoki admin uni /stopgame bilan tugatishi mumkin. U tugagach, yana /forget yuboring.
notice-pause-over = ▶️ Pauza tugadi, o‘yin davom etadi.
pause-hours = { $count } soat
pause-days = { $count } kun
