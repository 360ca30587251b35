lobby-title = 🎭 <b>Mafiya · { $pack }</b>
lobby-own-setup = Guruhning o‘z tarkibi. Rollari haqida: /rules.
lobby-host = Tashkilotchi: { $host }
lobby-master = Boshlovchi: { $host }. U o‘ynamaydi, lekin hammasini ko‘rib turadi
lobby-empty = Hali hech kim qo‘shilmadi.
lobby-how-to-join = O‘ynash uchun <b>Qo‘shilish</b> tugmasini, ochilgan chatda esa <b>Start</b> tugmasini bosing.
lobby-last-call = ⏰ <b>Shoshiling!</b> O‘yin hozir boshlanadi.
lobby-last-call-too-few = ⏰ <b>Shoshiling!</b> Yana o‘yinchi qo‘shilmasa, o‘yin bo‘lmaydi. Tashkilotchi /extend bilan vaqt qo‘sha oladi.
lobby-practice = 🧪 Botlar bilan mashq: bu o‘yin statistikaga ham, reytingga ham, hamyonga ham ta’sir qilmaydi.
lobby-extended = ⏳ Vaqt qo‘shildi: { $time }.
lobby-players = <b>O‘yinchilar: { $count } / { $most }</b>
lobby-deal = <b>{ $count } kishi uchun rollar:</b> { $roles }
lobby-needed = Yana { $missing } ta o‘yinchi kerak. /addbot bilan bot qo‘shish mumkin.
lobby-begun = 🎭 <b>Mafiya · { $pack }</b> boshlandi, davrada { $count } kishi. Rolingizni shaxsiy chatga yubordim.
lobby-too-few = ⌛ O‘yinchi yetmadi. /newgame bilan yana urinib ko‘ring.
lobby-cancelled = 🛑 O‘yin bekor qilindi.
lobby-call-begun = 🎭 { $group } guruhida o‘yin boshlandi, ro‘yxat yopildi.
lobby-call-off = 🛑 { $group } guruhida ro‘yxat yopildi, o‘yin bo‘lmadi.
lobby-left = O‘yindan chiqdingiz.
toast-lobby-open = Ro‘yxat allaqachon ochiq. «Qo‘shilish» tugmasi chatning oxirida.
toast-setup-gone = Bu tarkib endi yo‘q, shuning uchun o‘yinda odatdagi rollar bo‘ladi.
denied-removed-from-lobby = Sizni bu o‘yindan chiqarishgan. Keyingisiga qo‘shila olasiz: guruhga /next yuboring, ochilganda xabar beraman.
denied-barred = U guruhda yoza olmaysiz, shuning uchun o‘ynay ham olmaysiz. Adminlariga murojaat qiling.
denied-extend-how = /extend { $step } qo‘shadi. Qancha qo‘shishni o‘zingiz ham yozishingiz mumkin, ko‘pi bilan { $most }: <code>/extend 90s</code>, <code>/extend 5m</code>.

command-join = O‘yinga qo‘shilish
command-vote = Ovoz berish ro‘yxatini ko‘rsatish
join-open = 🎭 { $group } guruhida o‘yinga odam yig‘ilyapti.
join-playing = O‘yin ketyapti, siz ham unda borsiz.
denied-no-lobby-known = Guruhlaringizda ochiq o‘yin ko‘rmayapman. O‘ynamoqchi bo‘lgan guruhingizga /join yuboring yoki u yerda /newgame bilan o‘yin oching.
vote-in-private = 🗳 Shaxsiy chatda ovoz berishingiz mumkin: ro‘yxatni o‘sha yerga yubordim.
vote-not-now = Hozir ovoz berilmayapti: <b>{ $phase }</b> ketyapti. Ovoz berish boshlansa, ro‘yxatni chiqaraman.
vote-never = Bu qoidalarda ovoz berish yo‘q. Barcha yurishlar men bilan shaxsiy chatda qilinadi.

pace-live = ⚡ Jonli
    .about = Sur’at: jonli. Bir bosqich kamida { $least }, ko‘pi bilan { $most } davom etadi.
    .even = Sur’at: jonli. Bir bosqich { $length } davom etadi.
pace-slow = 🐢 Sekin
    .about = Sur’at: sekin. Bir bosqich ko‘pi bilan { $length } davom etadi, tugashidan oldin eslataman.
pace-daily = 📅 Kunlik
    .about = Sur’at: kunlik. Bosqichlar soat { $times } da ({ $zone }) tugaydi, oldindan eslataman.

button-join = Qo‘shilish
button-leave = Chiqish
button-begin = Hozir boshlash
button-master = Boshlovchi bo‘lish

name-anonymous-admin = anonim admin
computer-name = 🤖 { $name }
computer-names =
    Zakovat, Chaqmoq, Murvat, Piksel, Saturn, Sarob, Raketa, Pirpirak, Gayka, Kristall, Kvars, Vulqon, Zarra, Nano, Orbita,
    Mayoq, Lazer, Tugmacha, Diod, Yupiter, Magnit, Volt, Tomchi, Radar, Titan, Kompas, Amper, Bayt, Chip, Zuhal
