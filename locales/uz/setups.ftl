command-setup = O‘z tarkib va rollaringiz

setup-shelf = 🧩 <b>Guruh tarkiblari</b> · { $group }
setup-shelf-empty = Hozircha yo‘q. Tarkib — o‘yinlardan biri uchun o‘zingiz tuzgan rollar to‘plami. U ro‘yxat paytida qoidalar qatorida chiqadi.
setup-shelf-hint = O‘zgartirish uchun tarkibni oching yoki yangisini tuzish uchun o‘yinni tanlang.
setup-shelf-first-hint = Tarkib tuzish uchun o‘yinni tanlang.
setup-shelf-designs = ✨ O‘z rolingizni yaratish uchun <b>{ $pack }</b> o‘yinini tanlang. Menga tarkib faylini yuborsangiz ham bo‘ladi.
setup-shelf-draft = ✏️ Saqlanmagan ishingiz bor. Boshqa narsani ochsangiz, o‘zgarishlarni qoralamaga olaman. Oxirgi { $limit } ta qoralama saqlanadi.
setup-draft-set-aside = ↩️ Oldingi qoralamangiz saqlanmagan edi, uni chetga olib qo‘ydim. Oxirgi { $limit } tasini /setup ko‘rsatadi.
setup-entry = • <b>{ $name }</b> — { $pack }, { $count } o‘yinchi
setup-delete = <b>{ $name }</b> tarkibi o‘chirilsinmi?
setup-button-build = Tuzish yoki o‘zgartirish
setup-button-new = + { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 O‘chirish
setup-button-pick = 🧩 { $name } · { $count }
setup-button-resume = ✏️ Qoralamani davom ettirish
setup-button-bring-back = ↩️ { $name }
setup-button-another = ✓ { $name } · almashtirish
setup-button-more = Yana { $page }/{ $pages } ›
setup-button-list = 🧩 Tarkiblar: { $count }
setup-button-games = ‹ Barcha o‘yinlar

setup-options = ⚙️ { $options }
setup-option-off = { $name }: yo‘q
setup-sizes = Bu tarkib bilan { $sizes } kishi o‘ynashi mumkin.
setup-casts = Yashirin qur’a bilan shu variantlardan biri:
setup-casts-rest = Yana, yashirin qur’a bilan shulardan biri:
setup-many-casts = Yashirin qur’a { $count } ta variantdan birini tanlaydi. Ularda yana bo‘lishi mumkin: { $roles }

setup-builder = 🧩 <b>{ $pack } uchun tarkib</b> · { $group }
setup-cast = Joylar: { $count }. { $roles }
setup-builder-hint = Rollarni qo‘shing yoki olib tashlang, tomonlar muvozanatini ko‘ring, keyin saqlang.
setup-button-balance = ⚖️ Muvozanat
setup-button-save = Saqlash
setup-how-to-save = Uni nima deb atay? Nomini yuboring, masalan: <i>Shanba oqshomi</i>.
setup-saved = Saqlandi: <b>{ $name }</b>. O‘ynash uchun { $group } guruhiga /newgame yuborib, shu tarkibni tanlang.
setup-replaced = Yangilandi: <b>{ $name }</b>. Yangi tarkib bilan o‘ynash uchun { $group } guruhida ro‘yxat paytida uni tanlang.
setup-old-set-aside = ↩️ Shu nomdagi eski tarkib endi qoralamalaringiz orasida: /setup.
setup-flaw-size = bu o‘yin { $least }–{ $most } o‘yinchi uchun.
setup-flaw-lost-role = rollaridan biri endi o‘yinda yo‘q.
setup-flaw-in-cast = { $number }-variantda { $reason }
setup-default-name = Bizning tarkib

setup-button-share = 🔗 Ulashish
setup-button-add-to-group = Guruhga qo‘shish
setup-shared =
    🧩 <b>{ $name }</b>, Mafiya uchun tarkib:
    { $link }

    Buni boshqa tashkilotchiga yuboring, uning guruhi o‘z nusxasini oladi. Tarkib bu yerda o‘chirilmaguncha havola ishlaydi.
setup-preview = 🧩 <b>{ $name }</b>
setup-shared-hint = Nusxasi qaysi guruhga qo‘shilsin?
setup-already-here = { $group } guruhida bu tarkib <b>{ $name }</b> nomi bilan bor.
setup-file-caption = Tarkibingiz. Uni istalgan matn muharririda o‘zgartirib, menga qaytaring yoki boshqa tashkilotchiga bering.
setup-file-read = ✅ O‘qib chiqdim. Guruhda qolishi uchun «Saqlash» tugmasini bosing.
setup-file-needs-group = ✅ O‘qib chiqdim va qoralamangizga oldim. Saqlash uchun guruhingizga /setup yuborib, tugmani bosing.

setup-weighing = Botlar o‘ynab ko‘ryapti. Natija tez orada shu yerga keladi.
setup-balance = ⚖️ <b>Kim yutadi</b> · { $pack }
setup-rate = <code>{ $bar }</code> { $outcome }: <b>{ $share }%</b> ({ $low }–{ $high }%)
setup-balance-note =
    O‘ynalgan o‘yinlar: { $games }. O‘rtacha raundlar: { $rounds }. Qavsda: 95% ishonch oraliqlari.
    Bular botlarning natijalari, odamlar boshqacha o‘ynaydi.
setup-balance-failed = Bu safar muvozanatni hisoblay olmadim. Tarkibni baribir saqlashingiz mumkin.

denied-setup-unplayable = ⚠️ Bu rollar bilan o‘ynab bo‘lmaydi: { $reason }
denied-setup-full = Bu o‘yinda ko‘pi bilan { $most } ta joy bor. Avval bitta rolni olib tashlang.
denied-setup-no-draft = Avval tarkib tuzing: guruhingizga /setup yuborib, tugmani bosing.
denied-setup-no-name = Unga nom bering, masalan: <code>/setup save Shanba oqshomi</code>
denied-setup-long-name = Nom juda uzun. Chegara — { $limit } ta belgi. Qisqarog‘ini tanlang.
denied-setup-name-taken = Bu nom band, tarkibni esa faqat admin almashtira oladi. Boshqa nom tanlang.
denied-setup-too-many = Guruhda ko‘pi bilan { $limit } ta tarkib saqlanadi. Avval birini o‘chiring: /setup
denied-setup-gone = Bu tarkib o‘chirilgan. Qolganlarini /setup ko‘rsatadi.
denied-setup-no-pack = Bu o‘yin endi botda yo‘q. /setup orqali boshqasini tanlang.
denied-setup-outdated = Bu menyu eskirgan. Yangisidan foydalaning yoki guruhingizga yana /setup yuboring.
denied-setup-members-only = Guruh tarkiblarini faqat uning a’zolari tuza oladi. Avval unga qo‘shiling yoki o‘z guruhingizga /setup yuboring.
denied-setup-weighing = Oldingisini hali hisoblayapman. Javobi kelgach, yana so‘rang.
denied-setup-busy = Muvozanat navbatida tarkiblar juda ko‘p. Bir daqiqadan keyin urinib ko‘ring.
denied-setup-flawed = ⚠️ Bu tarkib bilan o‘ynab bo‘lmaydi: { $reason }
denied-setup-save-first = Havola faqat saqlangan tarkibga beriladi. Avval «Saqlash» tugmasini bosing.
denied-setup-link-dead = Bu tarkib o‘chirilgan yoki havola chala. Yangisini so‘rang.
denied-setup-large-file = Bu fayl tarkib uchun juda katta. Chegara — { $limit } KB.
denied-setup-not-fetched = Faylni Telegramdan yuklab ololmadim. Qayta yuboring.
denied-setup-broken-file =
    ⚠️ Buni tarkib sifatida o‘qiy olmadim. Tuzatib, qayta yuboring.
    { $cause }

setup-words-save = saqlash, saqla
