## Why he suspects someone. $other is a third player.

voice-because-against-hunch = Ko‘nglim sezib turibdi.
    .v2 = Hozircha isbotlay olmayman.
    .v3 = Hozircha bu shunchaki tuyg‘u.
    .v4 = Dalil yo‘q, faqat sezgi.
    .v5 = Kimdandir boshlash kerak-ku.
    .v6 = Nega, deb so‘ramang.
    .v7 = Nimadir joyida emas.
    .v8 = Adashayotgan bo‘lsam, isbotlang.
    .v9 = Bu taxmin, lekin boridan eng yaxshisi.
    .v10 = Bilaman, tamom.
voice-because-against-checked = Tekshiruvim shubhaga o‘rin qoldirmadi.
    .v2 = Natijani o‘z ko‘zim bilan ko‘rdim.
    .v3 = Tekshirganman, esingizdami?
    .v4 = Natijamni hammangiz eshitdingiz.
    .v5 = Taxmin qilishga hojat yo‘q: tekshirdim.
    .v6 = Bitta tekshiruv ming gapdan afzal.
voice-because-against-reported = { $other } tekshirgan, men ishonaman.
    .v2 = { $other } nima topganini eshitdingiz.
    .v3 = { $other } tekshirdi, men uchun masala hal.
    .v4 = { $other } aytgan natijaga suyanyapman.
    .v5 = { $other } qilgan tekshiruvdan shubhalanishga asos yo‘q.
    .v6 = { $other } tekshirib berdi. Yana nima kerak?
    .v7 = { $other } topgan iz — boridan eng yaxshisi.
    .v8 = { $other } tekshirdi. Menga shu yetadi.
    .v9 = { $other } tekshirdim dedimi, men ishonaman.
    .v10 = { $other } topgan narsadan ko‘z yumib bo‘lmaydi.
    .v11 = { $other } aldamayotgan bo‘lsa, shubha yo‘q.
voice-because-against-agrees = { $other } to‘g‘ri aytyapti.
    .v2 = Bu masalada { $other } bilan hamfikrman.
    .v3 = Buni birinchi bo‘lib { $other } aytdi.
    .v4 = Buni { $other } ham ko‘rib turibdi.
    .v5 = { $other } aytgan gapda jon bor.
    .v6 = { $other } aytmasidan oldin ham shunday o‘ylagandim.
    .v7 = Endi ikkita bo‘ldik, { $other }.
    .v8 = { $other } aytganiga qo‘shilaman.
    .v9 = { $other } to‘g‘ri izga tushdi.
    .v10 = { $other } nima deyayotganiga quloq soling.
    .v11 = Bu safar { $other } bilan fikrimiz bir joydan chiqdi.
    .v12 = { $other } ikkalamiz baravar adashmasak kerak.
voice-because-against-elimination = Boshqa kim qoldi?
    .v2 = Rollarni sanang: boshqacha chiqmayapti.
    .v3 = Qolganlar tozaroq ko‘rinyapti.
    .v4 = Boshqalarni ro‘yxatdan o‘chirib chiqdim.
    .v5 = Kimdir bo‘lishi kerak-ku, ro‘yxat esa qisqaryapti.
    .v6 = O‘zingiz hisoblab ko‘ring.
voice-because-against-defended = { $other } uchun kim kuyib-pishdi? Ana shunaqa.
    .v2 = { $other } bekorga himoya qilinmagan.
    .v3 = { $other } qutulib qolsin deb kim uringanini hamma ko‘rdi.
    .v4 = { $other } oqlansin deb berilgan ovoz endi xunuk ko‘rinyapti.
    .v5 = { $other } bilan nega buncha muloyim edi, qiziq?
    .v6 = { $other } bilan do‘st bo‘lgan menga do‘st emas.
    .v7 = { $other } aynan shunday yordam olgan edi.
voice-because-against-accused = Bechora { $other } kimning kasriga qoldi?
    .v2 = { $other } o‘zimizniki edi, o‘sha bosim tufayli undan ayrildik.
    .v3 = { $other } begunoh edi. Hujumni kim boshlaganiga qarang.
    .v4 = { $other } qanday ovoz bilan ketganini unutganim yo‘q.
    .v5 = { $other } o‘sha ovoz qurboni bo‘ldi.
    .v6 = { $other } tezroq ketishini kimdir juda xohlagan edi.
    .v7 = { $other } ketsin deb kim ovoz berganini eslang.
voice-because-against-grudge = Menga yopishgan odamning niyati buzuq.
    .v2 = Begunohligimni bilaman, nega menga tashlandi?
    .v3 = Meni ayblab, xato qildi.
    .v4 = Halol o‘yinchi menga hujum qilmasdi.
    .v5 = Halol odamga mening ketishim kerak emas.
    .v6 = Menga kim tashlanganini unutganim yo‘q.
voice-because-against-impostor = { $target } mening rolimni o‘ziniki qilyapti!
    .v2 = { $target } aytayotgan karta mening qo‘limda.
    .v3 = Rolimni hech kimga berib qo‘ymayman.
    .v4 = U karta aslida kimdaligini bilaman: menda.
    .v5 = Bu rol mendan o‘g‘irlangan.
    .v6 = Ikkita bo‘lishimiz mumkin emas.
    .v7 = Faqat dushman o‘zini men deb ko‘rsatadi.
voice-because-against-contested = { $other } ham shu rolni aytyapti, ikkalasi haq bo‘lolmaydi.
    .v2 = Gapga qarshi gap. Menimcha, { $other } haq.
    .v3 = Da’vogar ikkita, rol bitta. Men { $other } tomondaman.
    .v4 = Bu rolni { $other } ham aytgan. Kimga ishonishni bilaman.
voice-because-against-lied = O‘sha gapi yolg‘on chiqdi.
    .v2 = Bir marta yolg‘onini ushlaganmiz.
    .v3 = Halol o‘yinchi gap to‘qimaydi.
    .v4 = Gapi faktlarga to‘g‘ri kelmayapti.
    .v5 = Yolg‘onni darrov sezaman.
    .v6 = Bu da’voning tagi puch.
voice-because-against-motive = { $other } o‘sha tomonni ko‘rsatgan edi, endi o‘zi yo‘q.
    .v2 = { $other } jim bo‘lishi kimga kerak edi?
    .v3 = { $other } kimdan shubhalanganini eslang.
    .v4 = { $other } shu izga tushgan edi, oqibatini ko‘rdingiz.
voice-because-against-quiet = O‘yin boshidan bir og‘iz gapirmadi.
    .v2 = Menga qolsa, haddan tashqari jim.
    .v3 = Sukut ortiga yashirinish qulay.
    .v4 = Indamasdan qo‘rqish kerak.
    .v5 = U burchakdan hali sado chiqmadi.
    .v6 = Nega og‘ziga talqon solib olgan?

## Why he trusts someone.

voice-because-for-checked = Tekshirganman.
    .v2 = O‘z natijam shuni ko‘rsatdi.
    .v3 = O‘z ko‘zim bilan ko‘rdim.
voice-because-for-reported = { $other } tekshirgan, men ishonaman.
    .v2 = { $other } tekshirib, kafil bo‘lyapti.
    .v3 = { $other } nima topganini eshitdingiz.
    .v4 = { $other } tekshirgan bo‘lsa, menga yetadi.
    .v5 = { $other } shunchaki aytgani yo‘q, tekshirib aytdi.
voice-because-for-hunted = { $other } ketsin deb bergan ovozi tomosha uchun emasdi.
    .v2 = { $other } kimning yordami bilan qo‘lga tushdi?
    .v3 = Dushman bo‘lsa, { $other } bilan olishmasdi.
voice-because-for-uncontested = Bu rolga boshqa da’vogar yo‘q.
    .v2 = Gapiga hech kim e’tiroz bildirmadi.
    .v3 = Yolg‘on bo‘lsa, kimdir aytgan bo‘lardi.
    .v4 = Hech kim chiqib, inkor qilmadi.
    .v5 = Da’vo bitta, raqib yo‘q.

## To a person in his room.

voice-ally-agrees = { $target } bo‘lsa, { $target }.
    .v2 = Kelishdik: { $target }.
    .v3 = Yaxshi tanlov. Mening nishonim ham — { $target }.
    .v4 = Siz aytgandek: { $target }.
    .v5 = { $target }? Bo‘ldi deb hisoblang.
voice-ally-cannot = { $target } hozir bo‘lmaydi. Boshqasini ayting.
    .v2 = { $target } bo‘lmaydi: qoidalar yo‘l qo‘ymaydi. Yana kim bor?
voice-ally-idle = Hozir tanlaydigan narsam yo‘q. Vaqti kelganda ayting.
    .v2 = Hozir emas. Yurishimiz kelganda yana ayting.
voice-ally-puzzled = Ism yoki raqamni aytsangiz bas, o‘shani tanlayman.
    .v2 = Kimni tanlaymiz? Ismini aytsangiz yetadi.

## His role, when it has no move, and when he has named it before.

voice-any-ordinary = Kartamda { $what } deb yozilgan, xolos.
    .v2 = { $what }. Qobiliyatim yo‘q, faqat ovozim bor.
    .v3 = Oddiy odamman: { $what }.
    .v4 = Juda bilgingiz kelsa: { $what }. Bor gap shu.
    .v5 = Afsuski, qiziq joyi yo‘q: { $what }.
    .v6 = { $what }. Tunda uxlayman.
    .v7 = Bu yerda { $what } deyilgan, boshqa gap yo‘q.
voice-any-again = Aytdim-ku: { $what }.
    .v2 = Boya aytganimdek: { $what }.
    .v3 = Hali ham { $what }.

## To a person who is on trial.

voice-any-invite = Xo‘sh, { $other }? Aytadigan gapingiz bo‘lsa, ayni vaqti.
    .v2 = So‘z sizga, { $other }. Siz kimsiz?
    .v3 = O‘zingizni oqlashga gapingiz bormi, { $other }?
    .v4 = Oxirgi imkon, { $other }. Sizni nega ayashimiz kerak?

## To someone who plays alone.

voice-any-greeting = Salom, { $other }. Kimdan shubhalanyapsiz?
    .v2 = Tirik ko‘rganimdan xursandman, { $other }. Gumondor bormi?
    .v3 = Sizga ham salom, { $other }. Endi bitta ism ayting.
    .v4 = Davraga xush kelibsiz, { $other }. Hech kimga ishonmang.
    .v5 = Buncha odoblisiz, { $other }. Tagida gap yo‘qdir, deyman.
voice-any-denial = Hamma shunaqa deydi, { $other }. Unda kim?
    .v2 = Siz bo‘lmasangiz, { $other }, kim bo‘ldi?
    .v3 = Aybdorlar ham shunday deydi, { $other }. Ism ayting.
    .v4 = Bu yerda hammamiz farishtamiz, { $other }. Kimga ovoz berardingiz?
    .v5 = Balki, { $other }. Unda qidirishga yordam bering.
