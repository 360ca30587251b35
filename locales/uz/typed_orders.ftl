typed-which-player = Bu ism bir nechta o‘yinchiga to‘g‘ri keladi. Qaysi birini aytyapsiz?
typed-which-game = Siz bir nechta o‘yindasiz. Bu qaysi biri uchun?
typed-edited = ✏️ Tahrirning o‘zi hech narsani o‘zgartirmaydi. Yurishni yangi ko‘rinishida qabul qilaymi?
typed-taken = ✓ Qabul qilindi.
typed-stray = 🤫 { $group } guruhiga yozganingiz yashirin yurishga o‘xshaydi, shuning uchun bajarilmadi. Bunday yurishlarni shu yerga, shaxsiy chatga yuboring.
typed-join-by-link = Sizga hali shaxsiy chatda yoza olmayman, rolingiz esa o‘sha yerga boradi. «Qo‘shilish» tugmasini bosing.

refusal-unknown_player = Davrada bunday ismli o‘yinchi yo‘q. Raqamini yozib ko‘ring.
denied-typed-unknown = Buni hozir buyruq sifatida tushunmadim va hech kimga yubormadim. Raqamlarni /players, nima yozish mumkinligini /rules ko‘rsatadi.
denied-typed-in-group = Bu guruhda yoziladi. O‘sha yerga yuboring.
denied-typed-no-lobby = Bu yerda hali o‘yin ochilmagan. { $words } bilan ochib, qo‘shiling yoki ochilganda xabar olish uchun /next yuboring.
denied-typed-leave = O‘yin boshlanib bo‘lgan. Chiqish uchun /leave yuboring yoki /substitute bilan joyingizni boshqaga taklif qiling.
denied-typed-again = Bu savol yopilgan. Yurish hali ham kerak bo‘lsa, qayta yozing.
denied-edited-old-order = ✏️ Bu xabar oldingi bosqichdan qolgan, tahrir hech narsani o‘zgartirmaydi. Hozir yurish qilish uchun yangi xabar yuboring.

typed-seconds = soniya sekund
typed-minutes = daq daqiqa minut
typed-hours = soat
typed-days = kun sutka
