command-achievements = Yutuq va unvonlaringiz

achievements-title = 🏅 <b>{ $name }</b> · { $group }
achievements-total = Yutuqlar: <b>{ $earned }</b> / { $all }
achievements-of-pack = { $name }: { $earned } / { $all }
achievements-common = Har qanday o‘yinda
achievements-latest = <b>Oxirgilari</b>
achievements-how = <i>Yutuqlar botlarsiz, oxirigacha o‘ynalgan o‘yinlarda beriladi. Ular o‘yinda ustunlik bermaydi. Nimalar borligini ko‘rish uchun qoidalardan birini bosing.</i>
achievements-name = <b>{ $name }</b>
achievements-name-of-title = <b>{ $name }</b> 🎖
achievements-earned =
    ✅ { $name }
    <i>{ $about }</i>
achievements-open =
    ▫️ { $name }
    <i>{ $about }</i>
achievements-under-way =
    ▫️ { $name }
    <i>{ $about }</i> { $bar } { $games }/{ $goal }
achievements-title-mark = 🎖 — ro‘yxatda ismingiz yonida turadigan unvon.
achievements-news = 🏅 <b>Yangi yutuqlar</b>
achievements-news-line =
    { $name } · <i>{ $about }</i>
    → { $players }
achievements-news-title = 🎖 — bu unvon: uni /achievements orqali taqib oling.

titles-choose = Shu guruh ro‘yxatlarida ismingiz yonida turadigan unvonni tanlang.
titles-none = Hali unvon yo‘q. Ular 🎖 belgili yutuqlar bilan beriladi.
titles-worn = Unvon: <b>{ $title }</b>
titles-in-lobby = <i>{ $title }</i>
toast-title-on = Unvon muborak!
toast-title-off = Unvon olib qo‘yildi.

button-achievements = 🏅 Yutuqlar
button-titles = 🎖 Unvonlar
button-no-title = Unvonsiz

denied-title-of-another = Bular boshqa odamning unvonlari. O‘zingiznikini /achievements ko‘rsatadi.
denied-title-unearned = Bu guruhda bu unvonni hali olmagansiz. Qanday olishni /achievements ko‘rsatadi.

achievement-first_win = Birinchi g‘alaba
    .about = Bitta o‘yinda yuting.
achievement-ten_wins = Yosh yulduz
    .about = 10 ta o‘yinda yuting.
achievement-hundred_wins = Tirik afsona
    .about = 100 ta o‘yinda yuting.
achievement-regular = Doimiy mijoz
    .about = 50 ta o‘yinni oxirigacha o‘ynang.
achievement-hat_trick = Xet-trik
    .about = Ketma-ket uchta o‘yinda yuting.
achievement-unstoppable = Yengilmas
    .about = Ketma-ket yettita o‘yinda yuting.
achievement-survivor = To‘qqiz jonli
    .about = To‘qqizta o‘yin oxirida tirik qoling.
achievement-not_in_vain = Behuda emas
    .about = Birinchi bo‘lib chiqib keting va baribir yuting.
achievement-lightning_rod = Yashinqaytargich
    .about = Ketma-ket uchta o‘yinda birinchi bo‘lib chiqib keting.
achievement-last_hope = So‘nggi umid
    .about = Kamida uch kishilik tomondan yolg‘iz o‘zingiz tirik qolib yuting.
achievement-flawless = Bekamu ko‘st
    .about = Kamida uch kishilik tomon bilan, hech kimni yo‘qotmay yuting.
achievement-sharp_eye = O‘tkir ko‘z
    .about = Ko‘pchilik tomonida turib, kamida uch raundda ovoz bering va biror marta ham o‘zingiznikilarga qarshi ovoz bermang.
achievement-teflon = Suvdan quruq
    .about = Bir o‘yinda o‘zingizga qarshi sakkizta ovoz oling, tirik qoling va yuting.
achievement-marathon = Marafon
    .about = Kamida yetti raundlik o‘yin oxirida tirik qoling.
achievement-full_house = Katta davra
    .about = Kamida 16 kishilik davrada yuting.
