command-allies = Sheriklar bilan bog‘lanish
command-addroom = Bo‘sh guruhni sheriklar xonasi qilish
command-rooms = Menga bergan xonalaringiz

pool-guide =
    🚪 <b>Sheriklar xonasi</b>
    Guruh ocha olmayman, lekin bo‘sh guruhga qarab tura olaman: o‘yin paytida bir tomonni kiritaman, keyin tozalab qo‘yaman.

    Quyidagi tugmani bosib, boshqa hech kim yo‘q yangi guruh oching. Yoki meni bo‘sh guruhga admin qilib, u yerga /addroom yuboring.
pool-own-games = Uning egasi va adminlari hammasini o‘qiy oladi, shuning uchun ulardan biri qatnashgan o‘yinda bu xonani ishlatmayman.
pool-added = ✅ Xona tayyor. U siz admin bo‘lgan guruhlarga xizmat qiladi.
pool-added-for-all = ✅ Xona tayyor. U barcha guruhlarimga xizmat qiladi.
pool-already = ✅ Bu xona menda bor, hammasi joyida.
pool-not-ready = Bu guruh hali xona bo‘la olmaydi:
pool-try-again = Keyin o‘sha guruhga /addroom yuboring.
pool-title = 🚪 <b>Xonalaringiz</b>
pool-empty = Menga hali xona bermagansiz. Xona bo‘lmasa, sheriklar men orqali shaxsiy chatda gaplashadi.
pool-removed = Olib tashlandi. Yangi o‘yinlarda uni ishlatmayman.
button-create-room = Xona ochish
button-add-room = Xona qo‘shish
button-remove-room = Olib tashlash: { $number }. { $title }
button-more-rooms = Boshqa xonalar

room-fault-gone = Bu guruhga kira olmayapman. Meni unga admin qilib qo‘shing.
room-fault-basic = Bu oddiy guruh. Sozlamalarida «Yangi a’zolar uchun chat tarixi»ni ko‘rinadigan qilib saqlang, keyin yana yashiring: shunda u superguruhga aylanadi.
room-fault-forum = Mavzularni o‘chiring: ular yoqiq bo‘lsa, tarixni yashirib bo‘lmaydi.
room-fault-public = Guruhni yopiq qiling, ulangan kanal bo‘lsa, uzing.
room-fault-history = «Yangi a’zolar uchun chat tarixi»ni yashiring.
room-fault-can_invite_users = Menga «Havola orqali taklif qilish» admin huquqini bering.
room-fault-can_restrict_members = Menga «Foydalanuvchilarni bloklash» admin huquqini bering.
room-fault-can_delete_messages = Menga «Xabarlarni o‘chirish» admin huquqini bering.
room-ownerless = Kimligini bilishim uchun guruh egasi guruhda bo‘lishi kerak.
room-strangers = Admin bo‘lmagan a’zolarni va boshqa botlarni chiqaring (jami { $count } ta).

denied-anonymous-giver = Bu xona kimniki ekanini bilishim kerak. «Anonim qolish»ni o‘chirib, yana /addroom yuboring.
denied-room-hosts-game = U guruhda o‘yin ochiq. Xona alohida, bo‘sh guruh bo‘lishi kerak. Yangisini ochib, u yerga /addroom yuboring.
denied-not-your-room = Bu xona ro‘yxatingizda yo‘q. Xonalaringizni /rooms ko‘rsatadi.
denied-rooms-in-private = Buni menga shaxsiy chatda yuboring.
denied-order-in-room = Bu yerda yozma yurishlar hisoblanmaydi. Tugmalardan foydalaning yoki menga shaxsiy chatda yuboring.
denied-in-room = Bu guruh — sheriklar xonasi, buyruqlar bu yerda ishlamaydi. O‘yinni asosiy guruhingizda oching, qolganini menga shaxsiy chatda yuboring.

room-new-title = Maxfiy xona { $number }
room-taken = Bu xona o‘yin bilan band. Iltimos, odam qo‘shmang va sozlamalarini o‘zgartirmang.
room-vacated = Xona yana bo‘sh.
room-intruder = ⚠️ Guruhingizga begona odam kirdi: { $name }. U biroz o‘qib ulgurgan bo‘lishi mumkin. Bunday mehmonlarni darhol chiqarib yuboraman.
board-move = Umumiy yurishingiz: <b>{ $move }</b>. Shu yerda yoki shaxsiy chatda tanlang.
board-no-move = Hozir umumiy yurish yo‘q. Bemalol gaplashing.
board-no-picks = Hali hech kim tanlamadi.
board-taken-back = Hozir tanlovingiz yo‘q.
board-finish-in-private = Bu yurishni shaxsiy chatda yakunlang.
button-take-back-pick = Tanlovimni qaytarish

button-enter-room = 🚪 Xonaga kirish · { $room }
button-write-to-allies = 💬 Sheriklarga yozish · { $room }
door-group =
    <b>{ $room }</b>: bu o‘yinda alohida guruhingiz bor. Qo‘shilish so‘rovini yuboring, kiritaman. Havola faqat siz va sheriklaringiz uchun ishlaydi.
    Ungacha shu yerga yozing: xabarlarni ikki tomonga ham yetkazaman.
door-relay = <b>{ $room }</b>: shu yerga yozing, sheriklaringizga sizning nomingizdan yetkazaman. / yoki ! bilan boshlangan xabarlar hech kimga bormaydi.
door-alone = <b>{ $room }</b>: hozir yoningizda boshqa odam yo‘q, yozadigan kishi ham yo‘q.
door-failed = ⚠️ Guruhingiz endi xavfsiz emas. Iltimos, u yerga yozmang.
relay-title = 💬 { $group }
relay-from = { $player } · { $room }
relay-attachment = (ilova, uni faqat guruhda ko‘rish mumkin)
relay-sent = Yuborildi. Xabarlar kimga borishini /allies o‘zgartiradi.

    Kimga: { $to }
relay-choose = Xabarlaringiz kimga borsin?
relay-not-sent = Buni hech kimga yubormadim. Kimga ekanini tanlab, qayta yozing.
relay-not-yet =
    💬 { $group }
    O‘yin boshlanmaguncha hech narsa yetkazmayman.
relay-out =
    💬 { $group }
    Siz o‘yindan chiqqansiz, shuning uchun hech narsa yetkazmayman. O‘yin tugaguncha bilganlaringizni sir saqlang: tugaganda aytaman.
relay-no-room =
    💬 { $group }
    Bu o‘yinda sheriklar xonangiz yo‘q, shuning uchun hech narsa yetkazmayman. Muhokama paytida guruhda ayting.
denied-nobody-listens = Yubormadim: u yerda o‘qiydigan boshqa odam yo‘q. O‘zingiz o‘ynayvering: nima qila olishingizni /role ko‘rsatadi.
denied-relay-text-only = Faqat matn yetkaza olaman. Iltimos, so‘z bilan yozing.
