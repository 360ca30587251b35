command-season = Mavsum va uning chempionlari

season-title = 🏁 <b>{ $group }</b>
season-week = <b>Shu hafta</b> · { $days }
season-month = <b>Shu oy</b> · { $month }
season-since = <b>{ $number }-mavsum</b> · boshlanishi: { $day }
season-nobody = Hali hech kim ball olmadi. Birinchi yutgan peshqadam bo‘ladi!
season-line = { $place } { $name } — <b>{ $points }</b> · { $games } ta o‘yinda { $wins } ta g‘alaba
season-manual = Admin yangisini boshlamaguncha mavsum davom etadi.
season-monthly = Mavsum har oy yangilanadi. Keyingisi { $day } kuni soat 00:00 da ({ $zone }) boshlanadi.
season-rules =
    <b>Ballar qanday beriladi</b>
    • G‘alaba uchun davrada nechta o‘yinchi bo‘lsa, shuncha ball beriladi. Ballar teng bo‘lsa, g‘alabalar ulushiga qaraladi.
    • Har kuni dastlabki { $games } ta o‘yiningiz hisoblanadi.
    • { $seats } kishidan kam davralar hafta, oy yoki mavsumda ko‘pi bilan { $points } ball beradi.
    • Bot qatnashgan yoki o‘yinchi tashkilotchi vositalaridan foydalangan o‘yin hisoblanmaydi.
season-ask =
    <b>{ $number }-mavsum hozir yakunlansinmi?</b>
    Chempionlar e’lon qilinib, tarixda qoladi, mavsum ballari noldan boshlanadi. Butun davr natijalari saqlanadi. Peshqadamlar:
season-over = 🏁 <b>{ $number }-mavsum yakunlandi!</b> Chempionlarga ofarin:
season-begun = { $number }-mavsum boshlandi, hammaning imkoni teng. Kuzatish uchun: /season.
season-champions = 👑 <b>Chempionlar</b> · { $group }
season-past = <b>{ $number }-mavsum</b> · { $days }
season-own = 🏁 { $number }-mavsum: { $place }-o‘rin, { $points } ball
season-medals = 👑 Mavsum medallari: { $medals }

# Typed after /season, so without an apostrophe.
season-word-new = yangi
season-word-monthly = oylik
season-word-manual = muddatsiz

button-season-past = 👑 Oldingi chempionlar
button-season-new = Yangi mavsum boshlash
button-season-monthly = Har oy yangilash
button-season-manual = Har oy yangilamaslik
button-season-end = Yakunlash
button-season-older = Oldingilari

denied-season-empty = Bu mavsumda hali hech kim ball olmagan, u shundoq ham yangi.
denied-season-over = U mavsum yakunlangan. Hozirgisini /season ko‘rsatadi.
denied-season-word = /season buyrug‘ining o‘zini yuborib, tugmalardan foydalaning yoki bitta so‘z qo‘shing: yangi, oylik yoki muddatsiz.
