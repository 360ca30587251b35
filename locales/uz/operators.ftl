operator-status =
    🛠 <b>tgmafia { $version }</b>

    Ketayotgan o‘yinlar: { $running }
    Ochiq ro‘yxatlar: { $lobbies }
    Pauzada: { $paused }
    O‘yinchilar: { $players }
    Navbatdagi xabarlar: { $unsent }
    Ma’lumotlar bazasi: { $megabytes } MB
operator-paused-games = <b>Pauzadagi o‘yinlar</b>
operator-paused-game = { $number }. { $group } · { $pack } · <code>{ $game }</code> — { $cause ->
        [fault] ⚠️ xato
        [unreachable] ⚠️ u yerga yoza olmayman
       *[host] ⏸ tashkilotchi to‘xtatgan
    }, { $minutes ->
        [0] hozirgina
       *[other] { $minutes } daqiqa oldin
    }
operator-unloaded-game = { $number }. { $group } · <code>{ $game }</code> — ⚠️ uning { $pack } qoidalari yo‘q yoki o‘zgargan
operator-more = …va yana { $count } ta
operator-ask-to-end = { $group } guruhidagi o‘yin tugatilsinmi? Guruh barcha rollarni ko‘radi, buni qaytarib bo‘lmaydi.
operator-resumed = O‘yin davom etadi.
operator-ended = O‘yin tugadi.
operator-name = Bot egasi
operator-notice-ended = ⏹ Bot egasi o‘yinni tugatdi.

operator-button-resume = ▶️ Davom: { $number }
operator-button-end = ⏹ Tugatish: { $number }
operator-button-refresh = 🔄 Yangilash
operator-button-yes = Ha, tugatilsin
operator-button-no = Yo‘q

command-id = Sizning va shu chatning ID raqami
id-user = Sizning ID raqamingiz: <code>{ $id }</code>
id-anonymous = Siz anonim yozyapsiz. O‘z ID raqamingizni bilish uchun menga shaxsiy chatda /id yuboring.
id-chat = Shu chatning ID raqami: <code>{ $id }</code>
