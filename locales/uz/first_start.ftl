bot-description =
    Men Mafiya o‘yinini olib boraman. Rollar va tungi yurishlar shaxsiy chatda, muhokama va ovoz berish esa guruhingizda bo‘ladi.

    Meni guruhga qo‘shib, /newgame yuboring yoki Start tugmasini bosib, shu yerning o‘zida botlarga qarshi o‘ynang.
bot-about = Guruhingizda Mafiya o‘yinini olib boradi: rollarni tarqatadi, tunlarni o‘tkazadi, ovozlarni sanaydi.
operator-welcome =
    🛠 <b>Endi siz shu botning egasisiz.</b>
    Biror o‘yinda muammo chiqsa, xabar beraman. Ahvolimni /status ko‘rsatadi.

    Endi meni guruhga qo‘shing. U yerda javob bermasam, kompyuteringizda ishga tushiring.
denied-operator-link-used = Bu havoladan foydalanib bo‘lingan. Yangisi uchun init buyrug‘ini qayta ishga tushiring.
