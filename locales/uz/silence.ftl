silence-lacks-restrict = 🔇 Menda «Foydalanuvchilarni bloklash» admin huquqi yo‘q, shuning uchun jim turishi kerak bo‘lganlarga yozishni taqiqlay olmayman. O‘rniga xabarlarini o‘chiraman.
silence-lacks-delete = 🔇 Menda «Xabarlarni o‘chirish» admin huquqi yo‘q, shuning uchun qoidalar talab qilganda jimlikni ta’minlay olmayman. Faqat eslataman, qolgani o‘yinchilarning insofiga havola.
silence-lacks-both = 🔇 Menda «Foydalanuvchilarni bloklash» va «Xabarlarni o‘chirish» admin huquqlari yo‘q, shuning uchun qoidalar talab qilganda jimlikni ta’minlay olmayman. Faqat eslataman, qolgani o‘yinchilarning insofiga havola.

silence-please-out = 🤫 { $player }, siz o‘yindan chiqqansiz. Iltimos, o‘yin tugaguncha yozmang.
silence-please-asleep = 🤫 Shahar uxlayapti. Iltimos, tunda yozmang.
silence-please-out-of-turn = 🤫 Hozir so‘z boshqada. Iltimos, navbatingizni kuting.
silence-please-onlooker = 🤫 O‘yin ketyapti. O‘ynamayotgan bo‘lsangiz, iltimos, tugaguncha yozmang.

silence-deleted-out = 🤫 { $group } guruhidagi xabaringizni o‘chirdim: o‘yindan chiqqanlar o‘yin tugaguncha yozmaydi.
silence-deleted-asleep = 🤫 { $group } guruhidagi xabaringizni o‘chirdim: u yerda o‘yinchilar tunda yozmaydi.
silence-deleted-out-of-turn = 🤫 { $group } guruhidagi xabaringizni o‘chirdim: so‘z boshqada edi.
