night-line = 🌫 Qayerdadir eshik g‘ichirlab, jim bo‘ldi.
    .v2 = 👣 Qadam tovushi. Quloq solsangiz, to‘xtaydi.
    .v3 = 🕯 Bitta chiroq hali yoniq. Mana, u ham o‘chdi.
    .v4 = 🤫 Qorong‘ida kimdir shivirladi, kimdir javob berdi.
    .v5 = 👤 Devor bo‘ylab soya sirg‘alib o‘tdi.
    .v6 = 🔑 Kimdir qulfni uchinchi marta tekshiryapti.
    .v7 = 💤 Kimdir haddan tashqari ishonarli xurrak otyapti.
    .v8 = 🌒 Jimjit. Bu jimlik hech kimga yoqmayapti.
