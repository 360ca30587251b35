command-theme = O‘z rol nomlarimiz, satrlar va rasmlar

theme-victory = <b>G‘olib: { $name }!</b>
theme-shown-role = Roli: { $role }.
theme-own-night = <i>{ $line }</i>
theme-own-death = ⚰️ <i>{ $line }</i>
theme-own-hanging = 🪢 <i>{ $line }</i>

theme-title = 🎨 <b>Bezak</b> · { $group }
theme-none = Hozircha yo‘q: o‘yin odatdagidek gapiradi.
theme-own-parts = O‘zimizdan: { $parts }.
theme-count-names = { $count } ta nom
theme-count-lines = { $count } ta satr
theme-count-pictures = { $count } ta rasm
theme-legend = <b>Kim kim bo‘ladi</b> · { $pack }
theme-hint = Adminlar tanlaydi, qoidalar o‘zgarmaydi. Rasm yoki GIF qo‘shish uchun unga /theme deb javob yozing.
theme-hint-private = Tayyor bezakni tanlang, o‘z nom, satr va rasmlaringizni qo‘shing yoki ikkalasini ham qiling.
theme-from-next-game = ⏳ Keyingi o‘yindan kuchga kiradi.
theme-undone = Bekor qilindi.
theme-which-pack = Qaysi qoidalar uchun?
theme-button-edit = ✏️ O‘zimizga moslash
theme-button-names = 🎭 Nomlar
theme-button-lines = ✍️ Satrlar
theme-button-pictures = 🖼 Rasmlar
theme-button-share = 🔗 Ulashish
theme-button-off = Bezaksiz
    .typed = bezaksiz, yo‘q, bekor, odatiy
theme-button-undo = ↩️ Bekor qilish
theme-button-menu = 🎨 Butun bezak
theme-button-packs = 📖 Boshqa qoidalar

theme-names =
    🎭 <b>Nomlar</b> · { $pack }
    Nomini o‘zgartirish uchun rol yoki tomonni bosing.
theme-button-side = Tomon: { $side }
theme-ask-name =
    Yangi nom, emoji yoki ikkalasini yuboring:
    <code>🌿 Tabib</code>

    <i>Ko‘pi bilan { $limit } ta belgi.</i>
theme-name-set = ✅ Endi u — { $label }.
theme-button-reset = 🗑 Nomimizni olib tashlash

theme-lines =
    ✍️ <b>Satrlar</b>
    Sizniki odatdagilari o‘rniga navbat bilan chiqadi. Ular nima uchun bo‘lsin?
theme-occasion-night = 🌙 Tun kirishi
    .example = <code>Gulxan so‘nib boryapti.</code>
theme-occasion-death = ⚰️ O‘lim
    .example = <code>{"{"}ism{"}"} kechki oshga qaytmaydi.</code>
theme-occasion-hanging = 🪢 Osish
    .example = <code>{"{"}ism{"}"} oromgohdan uyiga jo‘natildi.</code>
theme-ask-lines = Bitta yoki bir nechta satr yuboring, har birini alohida qatorda:
theme-blank = {"{"}ism{"}"}
# What may be typed between the braces.
theme-blank-words = ism ismi
theme-blank-hint = { theme-blank } o‘rniga o‘yinchi qo‘yiladi. Qoidalar rolni ochsa, uni o‘zim qo‘shaman.
theme-lines-limit = <i>Ko‘pi bilan { $most } ta satr, har biri { $limit } ta belgigacha.</i>
theme-lines-set = ✅ Saqlandi.
theme-button-drop-line = 🗑 { $number }

theme-pictures =
    🖼 <b>Rasmlar</b>
    O‘yin lahzasini bosing, keyin unga rasm yoki GIF yuboring.
theme-pictures-off = ⚠️ Bu yerda rasmlar o‘chirilgan. Ularni /settings ichidagi «Muhit» bo‘limida yoqing.
theme-scene-night = 🌙 Tun kirishi
    .typed = tun, tun kirishi, kecha
theme-scene-dawn = 🌅 Tong
    .typed = tong, ertalab, kun
theme-scene-win = 🏆 Istalgan g‘alaba
    .typed = g‘alaba, istalgan g‘alaba
theme-scene-victory = 🏆 { $side }
theme-ask-picture = Rasm yoki GIF yuboring.
theme-which-scene = 🖼 Buni { $group } guruhida qachon ko‘rsatay?
theme-picture-set = ✅ Rasm o‘rnatildi: { $scene }.
theme-button-show = 👀 Ko‘rsatish
theme-button-drop-picture = 🗑 Olib tashlash

theme-share =
    🔗 <b>Shu bezakka havola</b>
    { $link }

    Havolasi bor har kim bezakni hozirgi holida, rasmlari bilan ko‘radi va o‘z guruhiga ko‘chira oladi.
theme-button-send = Do‘stga yuborish
theme-shared = 🎨 <b>Mafiya uchun bezak</b>
theme-shared-hint = Guruh admini bo‘lsangiz, uni hozirgi bezak o‘rniga qo‘yishingiz mumkin. Bir bosishda qaytarsa bo‘ladi.
theme-button-take = Guruhimda ishlatish
theme-taken = ✅ Bezak yoqildi.

denied-theme-usage = Bunday bezakni bilmayman. /theme buyrug‘ining o‘zini yuborib, tanlang yoki u bilan rasmga javob yozing.
denied-theme-which-group = Guruhingizga /theme yuborib, «O‘zimizga moslash» tugmasini bosing.
denied-theme-outdated = Bezak o‘zgargan. Hozirgi holini ko‘rish uchun /theme yuboring.
denied-theme-dead-link = Bu havolada bezak yo‘q. Yuborgan odamdan yangisini so‘rang.
denied-theme-no-name = Harflardan iborat nom, bitta emoji yoki ikkalasini yuboring. Masalan: 🌿 Tabib
denied-theme-one-name = Bir safarda bitta nom, iltimos. Uni bir qatorda yuboring.
denied-theme-long-name = Nom juda uzun. Ko‘pi bilan { $limit } ta belgili nom yuboring.
denied-theme-name-taken = O‘yinchilar uni shu o‘yindagi «{ $name }» bilan adashtiradi. Boshqa nom yuboring.
denied-theme-no-line = Bu yerda so‘z kerak. Satr yuboring yoki «Orqaga» tugmasini bosing.
denied-theme-long-line = Hech narsa qo‘shilmadi: «{ $name }» satri { $limit } ta belgidan uzun. Qisqartirib, qayta yuboring.
denied-theme-many-lines = Hech narsa qo‘shilmadi: jami { $limit } ta satrga joy bor. Ayrimlarini o‘chiring yoki kamroq yuboring.
denied-theme-night-blank = Hech narsa qo‘shilmadi: tun satrida hech kimning ismi bo‘lmaydi. Jingalak qavslarsiz yuboring.
denied-theme-other-blank = Hech narsa qo‘shilmadi: { $name } o‘rnini to‘ldira olmayman. Satrda faqat { theme-blank } bo‘lishi mumkin, rolni o‘zim qo‘shaman.
denied-theme-line-tells-role = Hech narsa qo‘shilmadi: rolni faqat qoidalar ocha oladi. Satrni «Roli:» so‘zisiz yuboring, uni o‘zim qo‘shaman.
denied-theme-no-picture = Fayl, video yoki stiker emas, rasm yoki GIF kerak. Uni galereyadan yoki GIF bo‘limidan yuboring.
