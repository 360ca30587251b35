command-host = Tashkilotchi paneli
command-substitute = Joyingizni boshqaga taklif qilish

host-title = 🎤 <b>Tashkilotchi paneli</b> · { $group }
host-hint = O‘yinchini chiqarish, almashtirish yoki tashkilotchi qilish uchun ustiga bosing. Bu yerdagi har bir amalingiz guruhga aytiladi.
host-person = { $name } bilan nima qilamiz?
host-pause = ⏸ Pauza
host-resume = ▶️ Davom etish
host-extend = ⏳ Uzaytirish
host-close = ⏭ Yakunlash: { $phase }
host-offer = 🪑 O‘rniga odam topish
host-keep = 🪑 Qidiruvni to‘xtatish
host-computer = 🤖 Joyini botga berish
host-hand-over = 🎤 Tashkilotchi qilish
host-remove = 🚪 O‘yindan chiqarish
host-done = Tayyor
host-of-nothing = Siz hech qaysi o‘yinda tashkilotchi emassiz. Admin o‘yin ketayotgan guruhga /host yuborishi mumkin.
host-not-a-member = Faqat guruh a’zosi tashkilotchi bo‘la oladi.

desk-announcement = 🎩 { $host } — boshlovchi: o‘zi o‘ynamaydi, barcha rol va yurishlarni ko‘radi, yo‘q o‘yinchi uchun yurishi yoki bosqichni qo‘lda yakunlashi mumkin.
desk-open = Boshlovchi stoli
desk-title = 🎩 <b>Boshlovchi stoli</b> · { $group }
desk-hint = <i>Faqat siz uchun. O‘yinchi nomidan yurish kiritish uchun ustiga bosing, unga xabar boradi. Boshqa vositalar: /host.</i>
desk-order = ↳ { $order }
desk-passed = ↳ O‘tkazadi
desk-preview = 🔮 Natijani oldindan ko‘rish
desk-preview-title =
    🔮 <b>Oldindan ko‘rish</b> · { $phase } · { $group }
    <i>Bosqich hozir yakunlansa, shunday tugaydi. Hali hech narsa bo‘lgani yo‘q, buni boshqa hech kim ko‘rmaydi.</i>
desk-preview-public = <b>Guruh shuni o‘qiydi</b>
desk-preview-nothing = Yangilik yo‘q.
desk-preview-private = <b>Faqat</b> { $players } <b>uchun</b>
desk-preview-trace = <b>Sababi</b>
desk-master-only = Bu stol faqat boshlovchi uchun.

substitute-sought = 🪑 { $group } guruhidan o‘rningizga odam so‘radim. Kimdir kirmaguncha joy sizniki.
substitute-keep = Yo‘q, o‘zim o‘ynayman
substitute-kept = ✅ Joy o‘zingizda qoldi.
substitute-relieved = 🪑 { $group } guruhida o‘rningizga { $name } kirdi. Iltimos, o‘yin tugaguncha sirlarni aytmang.
substitute-already-sought = Bu joyga allaqachon odam qidirilyapti.
substitute-which = Siz bir nechta o‘yindasiz. Qaysi birini nazarda tutsangiz, o‘sha guruhga /substitute yuboring.

host-fair-play = O‘zingiz o‘ynayotgan bo‘lsangiz: kimnidir chiqarsangiz, almashtirsangiz yoki ovoz berishni erta tugatsangiz, bu o‘yinda sizga g‘alaba yozilmaydi. Kimdir ovoz berganidan yoki o‘yindan chiqqanidan keyin to‘xtatsangiz, mag‘lubiyat yoziladi.
host-just-closed = Hozirgina bir bosqichni yakunladingiz. Buni ham yakunlash uchun birozdan keyin yana bosing.
substitute-terms = Bu joy yutqazsa, mag‘lubiyat baribir sizga ham yoziladi. G‘alaba esa faqat o‘rningizga kirganga.
denied-seat-is-out = Bu o‘yinchi o‘yindan chiqqan, egallaydigan joy yo‘q. U hoziroq boshqa o‘yinga qo‘shila oladi.
notice-intervened = ⚖️ { $name } o‘zi o‘ynab turib, tashkilotchi vositalaridan foydalandi. Shuning uchun bu o‘yin unga g‘alaba yoki ball, boshqalarga esa mag‘lubiyat keltirmaydi. { $name } yutsa, o‘yin hech kimning hisobiga yozilmaydi. Unda hech kim reyting, mavsum ballari yoki yutuq olmaydi.
notice-intervened-anonymously = ⚖️ Admin anonim holda yoki bot orqali aralashdi. U o‘yinchi bo‘lishi mumkin, shuning uchun bu o‘yin hisoblanmaydi: g‘alaba ham, mag‘lubiyat ham, ball ham yozilmaydi.
notice-counts-again = ⚖️ Bu bekor qilindi, o‘yin yana odatdagidek hisoblanadi.
notice-stopped-by-player = ⚖️ { $name } o‘zi o‘ynab turib, o‘yinni to‘xtatdi. Mag‘lubiyat faqat unga yoziladi.
notice-unrated = ⚖️ O‘yinga bot kirdi, shuning uchun reyting o‘zgarmaydi, mavsum ballari va yutuqlar berilmaydi.
notice-host-left = 🎤 Tashkilotchi ketdi. Yangi tashkilotchi: { $host }.
notice-fallen-left = 🚪 O‘yindan chiqqan { $player } davrani ham tark etdi.
    .you = 🚪 Endi { $group } guruhidagi o‘yinda emassiz. Undan oldinroq chiqqan edingiz, shuning uchun tomoningiz yutsa, siz ham yutasiz.
notice-deadline-moved = ⏳ Bir muddat ishlamay qoldim, shuning uchun muddat surildi: { $date }, { $time }.
