design-starts = <b>Qaysi biridan boshlaymiz?</b> Hammasini o‘zgartirish mumkin.
design-start = • <b>{ $name }</b> ({ $count }). { $about }
design-which-size = <b>{ $name }</b> tarkibida har xil davra uchun alohida variant bor. Sizniki necha o‘yinchi uchun?
design-button-any-size = Istalgancha

design-title = 🧩 <b>{ $name }</b> · { $group }
design-unnamed = Yangi tarkib
design-seats = <b>Joylar: { $count }</b>
design-cast-seats = <b>Variant { $number } / { $casts } · joylar: { $count }</b>
design-side-seats = { $side }: { $roles }
design-hint = <i>Rol qo‘shish yoki olib tashlash uchun tomonni bosing.</i>
design-doubt = ⚠️ { $reason }
design-unseated = 💤 Hali hech bir variantda yo‘q: { $roles }. O‘yinga kiritish uchun uni «Rollarim» bo‘limida oching.
design-options = <b>O‘yin qanday kechadi?</b> O‘zgartirish uchun sozlamani bosing.
design-button-options = ⚙️ Sozlamalar
design-button-casts = 🎲 Variantlar
design-button-file = 📄 Fayl
design-button-done = Tayyor
design-button-save-as = «{ $name }» deb atash
design-button-replace = Almashtirish: «{ $name }»

design-side = <b>{ $side }.</b> { $goal }
design-side-hint = Kartasini o‘qish va joy ajratish uchun rolni bosing.
design-role-seats = Shu roldagilar: { $count }
design-role-casts = Shu rol bor variantlar: { $count } / { $casts }
design-button-more = + Joy
design-button-fewer = − Joy
design-button-in-place = + { $role } o‘rniga
design-button-everywhere =
    { $count ->
        [1] Har bir variantga qo‘shish
       *[other] Har variantga { $count } tadan
    }
design-button-nowhere = Barcha variantdan olish

design-cast-entry = <b>{ $number }. Joylar: { $count }.</b>
design-casts-hint = Davraga mos variantlardan biri yashirin qur’a bilan tanlanadi. O‘yinchilar bosh qotirishi uchun shu hajmdagi, ko‘proq davraga mos kelishi uchun esa boshqa hajmdagi variant qo‘shing.
design-button-cast-before = ‹ { $number }-variant
design-button-cast-after = { $number }-variant ›
design-button-copy-cast = + { $number }-variant nusxasi
design-button-drop-cast = 🗑 { $number }-variantni o‘chirish
design-button-only-cast = Faqat { $number }-variant qolsin

design-own-roles = ✨ <b>O‘z rollaringiz.</b> O‘zgartirish uchun ustiga bosing.
design-which-side = ✨ <b>Rol qaysi tomonda?</b>
design-new-role = Yangi rol
design-role-hint = <i>Bu rolning kartasi. Qobiliyat va xususiyat qo‘shganingiz sari o‘zgaradi.</i>
design-abilities = <b>Rol nima qila oladi?</b>
design-traits = <b>Rolning yana qanday xususiyati bor?</b>
design-part = <b>{ $name }</b> — { $meaning }
design-limits = <b>{ $ability }.</b> Cheklov qo‘shing yoki shunchaki «Tayyor» tugmasini bosing.
design-ask-name = <b>Rolning nomi nima?</b> Nom yuboring yoki tanlang. Faqat bir tilda nomlash uchun o‘sha tilni bosing.
design-ask-translation = Rolning shu tildagi nomini yuboring: <b>{ $language }</b>.
design-name-in = { $language }: { $name }
design-ask-icon = <b>Belgisi qanday bo‘lsin?</b> Tanlang yoki istalgan emojini yuboring.
design-delete-role = <b>{ $role }</b> roli o‘chirilsinmi? Uning joylari qobiliyatsiz rolga o‘tadi.
design-button-new-role = ✨ Rol yaratish
design-button-own-roles = ✨ Rollarim
design-button-edit-role = ✏️ Rolni o‘zgartirish
design-button-copy-role = ✨ Shu asosda rol yaratish
design-button-abilities = + Qobiliyat
design-button-traits = + Xususiyat
design-button-name = ✏️ Nom
design-button-icon = 🎨 Belgi
design-button-side = 🚩 Tomon
design-button-seat = O‘yinga kiritish
design-button-remove = 🗑 Olib tashlash
design-button-no-limit = Cheklovsiz
design-name-nurse = Hamshira
design-name-spy = Josus
design-name-sheriff = Sherif
design-name-priest = Ruhoniy
design-name-barber = Sartarosh
design-name-ghost = Arvoh
design-name-reporter = Muxbir
design-name-postman = Pochtachi

denied-design-many-roles = Tarkibda ko‘pi bilan { $limit } ta o‘z rolingiz bo‘ladi. Avval birini o‘chiring.
denied-design-many-casts = Tarkibda ko‘pi bilan { $limit } ta variant bo‘ladi. Avval birini o‘chiring.
denied-design-no-name = Bu nomda harf ko‘rmayapman. Boshqasini yuboring.
denied-design-no-icon = Belgi — bitta emoji, masalan, 🦊. Bittasini yuboring yoki tugmalardan tanlang.
