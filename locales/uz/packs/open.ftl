pack = Istalgan rollar
    .blurb = Istalgan rollar bilan Mafiya: mashhur tarkiblar, bo‘rilar qishlog‘i yoki o‘zingiz yaratgan rol.
    .rules =
        Kunduzi shahar dushmanlarini qidiradi, tunda rollar qobiliyatlarini ishga soladi. Qaysi rollar bo‘lishi tarkibga bog‘liq: tayyorini oling yoki /setup bilan o‘zingiz tuzing.

        🌙 <b>Tun.</b> Har bir o‘yinchi bitta qobiliyatini ishlatadi, mafiya qurbon tanlaydi.
        ☀️ <b>Muhokama.</b> Tonggi xabarlar va bahs.
        🗳 <b>Ovoz berish.</b> Eng ko‘p ovoz olgan o‘yinchi osiladi, tarkibda sud bo‘lsa, sudga tushadi. Ovozlar teng bo‘lsa, hech kim osilmaydi.

        Yurish to‘silishi yoki boshqa odamga tushishi mumkin, sababi esa hech kimga aytilmaydi. O‘yindan keyin solnoma hammasini tushuntiradi.

        🏘 Mafiya, sekta va barcha yakka qotillar yo‘qolsa, shahar yutadi.
        🕶 Mafiya yoki sekta tiriklarning yarmiga yetsa va shunday raqibi qolmasa, yutadi.
        🌑 O‘zidan boshqa ko‘pi bilan bitta o‘yinchi qolsa, yakka qotil yutadi.
        🤝 Ketma-ket { $quiet_rounds } raund hech kim chiqmasa, durang.

side-town = Shahar
    .goal = Mafiya, sekta va barcha yakka qotillarni yo‘q qiling.
side-mafia = Mafiya
    .goal = Tiriklarning yarmiga yeting, sekta ham, yakka qotil ham qolmasin.
side-cult = Sekta
    .goal = Tiriklarning yarmiga yeting, mafiya ham, yakka qotil ham qolmasin.
side-alone = Yakka
    .goal = O‘zingiz uchun o‘ynaysiz. O‘ldira olsangiz, oxirgi qotil bo‘lib qoling va yoningizda ko‘pi bilan bitta o‘yinchi qolsin. Aks holda qanday yutishingiz rolingizda yozilgan.
room-mafia = Mafiya
room-cult = Sekta
room-masons = Masonlar
outcome-town = 🏘 <b>Shahar yutdi!</b> Niqoblar yechildi, ko‘chalar tinch.
    .v2 = 🏘 <b>Shahar yutdi!</b> Bu kecha hamma bemalol uxlaydi.
    .v3 = 🏘 <b>Shahar yutdi!</b> Nihoyat, atrofda faqat halol odamlar.
outcome-mafia = 🕶 <b>Mafiya yutdi!</b> Unga qarshi ovoz yetadigan odam qolmadi.
    .v2 = 🕶 <b>Mafiya yutdi!</b> Endi qorong‘i tushishini kutishi shart emas.
    .v3 = 🕶 <b>Mafiya yutdi!</b> Bundan buyon ovozlarni oila sanaydi.
outcome-cult = 🕯 <b>Sekta yutdi!</b> Har derazada sham yonib turibdi.
    .v2 = 🕯 <b>Sekta yutdi!</b> Butun shahar bitta kuyni xirgoyi qilyapti.
    .v3 = 🕯 <b>Sekta yutdi!</b> Endi hech kim hech narsadan shubhalanmaydi.
outcome-alone = 🌑 <b>Yakka qotil yutdi!</b> Shahardan faqat bir kishining izi chiqib ketgan.
    .v2 = 🌑 <b>Yakka qotil yutdi!</b> Sherik ham yo‘q, guvoh ham.
    .v3 = 🌑 <b>Yakka qotil yutdi!</b> Qolganlar bir-biri bilan ovora edi.
outcome-draw = 🤝 <b>Durang.</b> Shahar hech bir tomonga nasib qilmadi.
    .v2 = 🤝 <b>Durang.</b> Bu qissada g‘olib yo‘q.
    .v3 = 🤝 <b>Durang.</b> Shahar egasiz qoldi.

stock-town_classic = Shahar klassikasi
    .about = Guruhlar o‘rgangan Mafiya: sud bilan, istalgan davra uchun.
stock-village = Bo‘rilar qishlog‘i
    .about = Bashoratchi, jodugar va ovchi mafiya o‘rnidagi bo‘rilarga qarshi. Istalgan davra uchun.
stock-chaos = Xaos
    .about = Istalgan rol chiqishi mumkin. Faqat har bir tomonning soni ma’lum.
stock-cop9 = Izquvar 9
    .about = Bitta izquvar ikki gangsterga qarshi. Birinchi o‘yin uchun qulay.
stock-c9 = C9
    .about = Izquvar, shifokor, ikkalasi yoki hech biri: qaysiligini hech kim bilmaydi.
stock-matrix6 = Matrix6
    .about = Olti variantdan biri yashirin tanlanadi. Qaysiligiga o‘z rolingiz ishora qiladi.
stock-dethy = Dethy
    .about = To‘rt izquvardan faqat bittasi haq. Besh kishilik boshqotirma.
stock-vanilla = Oddiy
    .about = Hech qanday qobiliyat yo‘q: faqat gap va ovoz.
stock-nightless = Tunsiz
    .about = Kun ketidan kun keladi, mafiyaning ovozidan boshqa quroli yo‘q.
stock-semi_nightless = Yarim tunsiz
    .about = Mafiya uchinchi tungacha o‘ldira olmaydi.
stock-white_flag = Oq bayroq
    .about = Oxirgi mafiozi taslim bo‘ladi, shuning uchun shahar uchtadan ikkitasini topsa bas.

role-citizen = Tinch aholi
role-cop = Izquvar
    .night = 🚓 Izquvar uyiga aylanma yo‘ldan, bir eshik oldidan o‘tib ketyapti.
role-role_cop = Tergovchi
role-parity_cop = Taqqoslovchi
role-tracker = Izchi
    .night = 👣 Izchi yangi iz ustiga engashdi.
role-watcher = Kuzatuvchi
    .night = 👀 Kuzatuvchi durbinini artib, joylashib oldi.
role-doctor = Shifokor
    .night = 💉 Shifokor bintlarini sanab, adashmasam bo‘ldi, deyapti.
role-bodyguard = Tansoqchi
role-blocker = Chalg‘ituvchi
    .night = 💋 Kimdir hozir muhim uchrashuvdan qoladi.
role-jailkeeper = Zindonbon
    .night = 🔒 Zindonda kalitlar shiqirladi. Bitta xona mehmonga tayyor.
role-rolestopper = Darvozabon
role-commuter = Yo‘lovchi
role-driver = Haydovchi
role-vigilante = Xalq qasoskori
    .night = 🔫 Xalq qasoskori sudni kutaverib charchadi.
role-neighbour = Qo‘shni
role-cupid = Sovchi
role-mason = Mason
role-miller = Tegirmonchi
role-bulletproof = Zirhli
role-paranoid = Vahimachi
role-bomb = Bomba
role-avenger = O‘ch oluvchi
role-prince = Shahzoda
role-elder = Oqsoqol
role-deputy = O‘rinbosar
role-cursed = La’natlangan
role-goon = Gangster
    .night = 🔪 Gangster manzilni ikki marta tekshirdi.
role-godfather = Cho‘qintirgan ota
    .night = 🎩 Cho‘qintirgan ota teatrda, hammaning ko‘z o‘ngida o‘tiribdi.
role-mafia_blocker = Mafiya chalg‘ituvchisi
role-mafia_role_cop = Mafiya tergovchisi
role-mafia_doctor = Mafiya shifokori
role-framer = Tuhmatchi
role-redirector = Qo‘g‘irchoqboz
role-silencer = Tilbog‘lar
role-ninja = Ninzya
role-strongman = Polvon
role-lawyer = Advokat
role-cult_leader = Sekta rahnamosi
    .night = 📿 Sekta rahnamosida ortiqcha rido bor. Kimga kiydirishni ham biladi.
role-cultist = Sektachi
role-serial_killer = Manyak
    .night = 🪓 Manyak ertalabga toza ko‘ylak tayyorlab qo‘ydi.
role-jester = Masxaraboz
role-survivor = Jonsaqlar
role-insane_cop = Telba izquvar
role-paranoid_cop = Badgumon izquvar
role-naive_cop = Sodda izquvar
role-detective = Komissar
    .night = 🕵️ Komissar devorga yana bir surat qadadi.
role-sergeant = Serjant
role-medic = Feldsher
    .night = 💊 Feldsher sham qoldig‘i yorug‘ida giyoh tuyyapti.
role-gunsmith = Qurolsoz
role-listener = Tinglovchi
role-governor = Hokim
role-mayor = Mer
role-gunner = O‘qchi
role-hunter = Ovchi
    .night = 🏹 Ovchi bir ko‘zini ochib uxlaydi.
role-innocent_child = Ma’sum bola
role-lucky = Omadli
role-hermit = Darvesh
role-villager = Qishloqlik
role-seer = Bashoratchi
    .night = 🔮 Bashoratchining billur sharida tuman aylanyapti.
role-apprentice = Shogird
role-beholder = Shohid
role-aura_seer = Ekstrasens
role-witch = Jodugar
    .night = 🧹 Jodugarning tokchasida ikkita shisha turibdi. Yorliqlari ko‘chib ketgan.
role-harlot = Tannoz
role-wild_child = Yovvoyi bola
role-traitor = Xoin
role-poisoner = Zaharlovchi
role-janitor = Farrosh
role-stalker = Poyloqchi
role-werewolf = Bo‘riodam
    .night = 🐺 O‘rmondan cho‘ziq uvlash eshitildi.
role-alpha_wolf = Alfa bo‘ri
role-sorcerer = Afsungar
role-arsonist = O‘t qo‘yuvchi
    .night = 🔥 Tor ko‘chadan sal benzin hidi kelyapti.
role-black_widow = Qoraqurt
role-any_town = Istalgan shaharlik
    .about = Bu joyga yashirin qur’a bilan shaharning tayyor rollaridan biri tushadi.
role-any_mafia = Istalgan mafiya roli
    .about = Bu joyga yashirin qur’a bilan mafiyaning tayyor rollaridan biri tushadi.
role-any_alone = Istalgan yakka
    .about = Bu joyga yashirin qur’a bilan yakkalarning tayyor rollaridan biri tushadi.

card-ability = { $when }{ $uses ->
        [0] { "" }
        [1] , butun o‘yinda bir marta,
        [2] , butun o‘yinda ikki marta,
       *[other] , butun o‘yinda { $uses } martagacha,
    } { $does }.
card-one_a_night = Bir tunda bulardan faqat bittasini ishlatasiz.
card-kill = { $when } mafiya bilan birga bitta { $besides ->
        [yes] qurbon ham
       *[no] qurbon
    } tanlaysiz. Ishni oxirgi tanlagan bajaradi.
card-no_kill = Mafiyadagi sheriklaringizni taniysiz. Bu o‘yinda o‘ldira olmaysiz, faqat ovozingiz bor.
card-cult = Sektadagi sheriklaringizni taniysiz va ular bilan yashirin gaplasha olasiz.
card-sleeps = { $only ->
        [yes] Tunda uxlaysiz. Qurolingiz — ding quloq va ovozingiz.
       *[no] Tungi yurishingiz yo‘q.
    }
when-each = Har { $time ->
        [day] kuni
       *[night] tun
    }
when-some = { $time ->
        [day] Kunduzi
       *[night] Tunda
    }
when-odd = Toq { $time ->
        [day] kunlarda
       *[night] tunlarda
    }
when-even = Juft { $time ->
        [day] kunlarda
       *[night] tunlarda
    }
when-only = { $first }-{ $time ->
        [day] kuni
       *[night] tunda
    }
when-from = { $first }-{ $time ->
        [day] kundan
       *[night] tundan
    } boshlab
when-until = Dastlabki { $last } { $time ->
        [day] kunda
       *[night] tunda
    }
when-between = { $first }–{ $last }-{ $time ->
        [day] kunlarda
       *[night] tunlarda
    }
when-and = { $span } (faqat { $nights ->
        [odd] toq
       *[even] juft
    } { $time ->
        [day] kunlarda
       *[night] tunlarda
    })
cast-part = { $count ->
        [1] { $role }
       *[other] { $role } ×{ $count }
    }

limit-uses = O‘yinda necha marta
limit-nights = Toq yoki juft tunlar
    .odd = Toq tunlar
    .even = Juft tunlar
limit-from = Qaysi tundan
limit-until = Qaysi tungacha
limit-rest = Ketma-ket ikki tun emas
    .about = Keyin bir { $time ->
            [day] kun
           *[night] tun
        } dam olasiz.
limit-vary = Bir kishini ketma-ket emas
    .about = Bir o‘yinchini ketma-ket ikki { $time ->
            [day] kun
           *[night] tun
        } tanlay olmaysiz.
limit-self = O‘zini tanlay oladi
    .about = O‘zingizni ham tanlashingiz mumkin.
limit-weak = Begona tomonga borsa, o‘ladi
    .about = Lekin boshqa tomondagi odamnikiga borsangiz, o‘lasiz.

trait-seems = 🎭 Boshqa tomon ko‘rinadi
    .about = Tekshiruv sizni { $value ->
            [town] shaharlik
            [mafia] mafiya
            [cult] sektachi
           *[alone] yakka
        } deb ko‘rsatadi.
    .town = Shahar
    .mafia = Mafiya
    .cult = Sekta
    .alone = Yakka
trait-sanity = 🙃 Ishonchsiz tekshiruv
    .about = Tekshiruvlaringiz { $value ->
            [guilty] hammani mafiya
            [innocent] hammani shaharlik
           *[inverted] shaharliklarni mafiya, qolganlarni shaharlik
        } deb ko‘rsatadi.
    .inverted = Teskari
    .guilty = Doim mafiya
    .innocent = Doim shahar
trait-unseen = 🥷 Ko‘rinmas
    .about = Izingizdan tushgan yoki kuzatgan odam hujumlaringizni ko‘rmaydi.
trait-ascetic = 🏔 Tarkidunyo
    .about = Hujumdan boshqa hech bir tungi yurish, yaxshisi ham, yomoni ham, sizga ta’sir qilmaydi.
trait-armour = 🦺 Zirh
    .about = Zirhingiz { $value ->
            [1] bir
           *[other] { $value }
        } tunlik hujumlarga dosh beradi.
trait-lucky = 🍀 Omad
    .about = Sizga hujum qilishsa, omon qolish imkoningiz ellikka ellik.
trait-macho = 😤 Mag‘rur
    .about = G‘ururingiz baland: sizni himoya qilib ham, qo‘riqlab ham bo‘lmaydi.
trait-unstoppable = 💪 To‘xtatib bo‘lmas
    .about = Qurbon shahardan ketmagan bo‘lsa, hujumingizni hech narsa to‘xtata olmaydi.
trait-ambush = 😨 Pistirma
    .about = Tunda oldingizga kelgan har kimga, do‘stmi, dushmanmi, hujum qilasiz.
trait-bomb = 💣 Bomba
    .about = Hujumdan o‘lsangiz, hujum qilgan ham o‘ladi.
trait-cursed = 😾 La’nat
    .about = Mafiya sizni o‘ldirgani kelsa, o‘lmaysiz, balki unga qo‘shilasiz.
trait-votes = 🗳 Ovoz salmog‘i
    .about = Ovozingiz { $value ->
            [0] aslida hisobga olinmaydi
            [2] aslida ikkita hisoblanadi
           *[other] aslida { $value } ta hisoblanadi
        }, buni boshqalar bilmaydi.
trait-pardons = 👑 Afv
    .about = Shahar sizni osmoqchi bo‘lganda, { $value ->
            [1] birinchi safar
           *[other] dastlabki { $value } safar
        } rolingizni ko‘rsatib, ozod bo‘lasiz.
trait-vengeful = 🧨 Kekchi
    .about = Sizni osishsa, istagan bir o‘yinchini o‘zingiz bilan olib ketasiz.
trait-jester = 🃏 Osilsa, yutadi
    .about = Shahar sizni ossa, yutasiz, qolganlar esa o‘yinni davom ettiradi.
trait-survivor = 🏕 Tirik qolsa, yutadi
    .about = Oxirida tirik bo‘lsangiz, kim yutishidan qat’i nazar, siz ham yutasiz.
trait-mason = 🧱 Mason
    .about = Boshqa masonlarni taniysiz va ular bilan yashirin gaplasha olasiz.
trait-stranger = 🕳 Mafiyaga notanish
    .about = Siz mafiyani, mafiya sizni tanimaydi. Bir-birini taniydiganlarning hammasi halok bo‘lsa, o‘ldirish sizga o‘tadi.
trait-famous = 🧸 Hammaga ma’lum
    .about = O‘yin boshida rolingiz hammaga aytiladi.
trait-knows = 👁 Bir rolni taniydi
    .about = { $role } kimligini boshidan bilasiz.
trait-heir = ⭐ Voris
    .about = Oxirgi { $role } o‘yindan chiqsa, uning roli sizga o‘tadi.
trait-traitor = 🐍 Xoin
    .about = Mafiyaning oxirgi a’zosi halok bo‘lsa, uning ishini siz davom ettirasiz.
trait-believes = 🪞 O‘zini boshqa rol deb biladi
    .about = Bularning hech birini bilmaysiz: kartangizda { $role } deb yozilgan.

night-line = 🌫 Muyulishda ikki soya uchrashdi va bir-birini ko‘rmaganga oldi.
    .v2 = 🚪 Kimdir adashib boshqa eshikni qoqdi. Yoki adashmadimi?
    .v3 = 🦉 Boyqush bu tungi mehmonlarning sanog‘idan adashdi.
    .v4 = 🗝 Qayerdadir begona qulfda kalit buraldi.
    .v5 = 🌬 Shamol ko‘cha belgilarini yana teskari qilib qo‘ydi.
    .v6 = 🕰 Uxlayotgan shahar uchun ko‘chalar ancha gavjum.
phase-night = 🌙 { $round }-tun
    .opening = Chiroqlar o‘chdi, hammaning boradigan joyi bor.
    .opening2 = Qorong‘i tushdi. Asl qiyofaga kirish vaqti.
    .opening3 = Eshiklar birin-ketin yopildi. Ayrimlari tonggacha yana ochiladi.
    .opening4 = Shahar xayrli tun tiladi, lekin chin dildan tilaganlar kam.
phase-discussion = ☀️ { $round }-kun
    .opening = Kim o‘zini boshqacha ko‘rsatyapti? Ovoz berishdan oldin gaplashib oling.
    .opening2 = Hammaning o‘z gapi bor, lekin hammasi ham rost emas. Keyin ovoz beramiz.
    .opening3 = Da’volar, gumonlar va noqulay savollar vaqti. So‘ng ovoz berish.
    .opening4 = Kun yorug‘ida kalavaning uchini toping. Ovoz berishga oz qoldi.
phase-vote = 🗳 { $round }-ovoz berish
    .opening = Kimga eng kam ishonasiz? Ismini bosing. Ovoz berish tugaguncha fikringizni o‘zgartira olasiz.
    .opening2 = Gap tamom: gumondoringizni bosing. Ovoz berish tugaguncha fikringizni o‘zgartira olasiz.
    .opening3 = Bitta ism, marhamat. Uni quyidan tanlang. Ovoz berish tugaguncha fikringizni o‘zgartira olasiz.
phase-trial = ⚖️ { $round }-sud
    .opening = Shahar hukm chiqaradi. Ayblanuvchidan boshqa hamma «Ha» yoki «Yo‘q» deb ovoz beradi.
    .opening2 = Qayta o‘ylashga hali kech emas. Ayblanuvchidan boshqa hamma «Ha» yoki «Yo‘q» deb ovoz beradi.
    .opening3 = Oxirgi so‘z hay’atniki. Ayblanuvchidan boshqa hamma «Ha» yoki «Yo‘q» deb ovoz beradi.
phase-revenge = 🧨 { $round }-qasos
    .opening = Mahkum bitta ismni aytadi.
    .opening2 = Hech kim mahkumning ko‘ziga qarashga botinmaydi.
    .opening3 = So‘nggi tanlov, uni qaytarib bo‘lmaydi.

action-check = 🔍 Tekshirish
    .does = bir o‘yinchining qaysi tomonda ekanini tekshirishingiz mumkin
    .target = Kimning qaysi tomonda ekanini bilmoqchisiz?
action-compare = ⚖️ Taqqoslash
    .does = ikki o‘yinchi bir tomondami yoki yo‘qligini bilishingiz mumkin
    .first = Ikkisidan birinchisi kim?
    .second = Uni kim bilan taqqoslaysiz?
action-identify = 🗂 Rolini bilish
    .does = bir o‘yinchining rolini bilishingiz mumkin
    .target = Kimning rolini bilmoqchisiz?
action-track = 👣 Iziga tushish
    .does = bir o‘yinchining iziga tushib, kimnikiga borganini ko‘rishingiz mumkin
    .target = Kimning iziga tushasiz?
action-watch = 👀 Kuzatish
    .does = bir o‘yinchining eshigini kuzatib, kim kelganini ko‘rishingiz mumkin
    .target = Kimning eshigini kuzatasiz?
action-listen = 👂 Quloq solish
    .does = bir o‘yinchining eshigiga quloq solib, kimdir kirgan yoki chiqqanini bilishingiz mumkin
    .target = Kimning eshigiga quloq solasiz?
action-frisk = 🔧 Tintish
    .does = bir o‘yinchida qurol bor-yo‘qligini bilishingiz mumkin: qurol mafiyada va barcha otadiganlarda bo‘ladi
    .target = Kimni tintiysiz?
action-sense = ✨ Sezish
    .does = bir o‘yinchida qobiliyat bor-yo‘qligini sezishingiz mumkin
    .target = Kimning aurasini o‘qiysiz?
action-protect = 💉 Himoya qilish
    .does = bir o‘yinchini hujumlardan himoya qilishingiz mumkin
    .target = Bu tun kimni himoya qilasiz?
action-guard = 🛡 Qo‘riqlash
    .does = bir o‘yinchini qo‘riqlab, unga qilingan hujumni o‘zingizga olishingiz mumkin
    .target = Kimni qo‘riqlaysiz?
action-shoot = 🔫 Otish
    .does = bir o‘yinchini otishingiz mumkin
    .target = Kimni otasiz?
action-poison = 🧪 Zaharlash
    .does = bir o‘yinchini zaharlashingiz mumkin: keyingi tun hech kim himoya qilmasa, u o‘sha tunda o‘ladi
    .target = Kimni zaharlaysiz?
action-douse = ⛽ Benzin sepish
    .does = bir o‘yinchining uyiga yashirincha benzin sepishingiz mumkin
    .target = Kimning uyiga benzin sepasiz?
action-ignite = 🔥 Yoqish
    .does = benzin sepilgan barcha uylarni ichidagilar qutula olmaydigan qilib yoqishingiz mumkin
action-commute = 🚆 Shahardan ketish
    .does = shahardan hech qanday yurish yetmaydigan joyga ketishingiz mumkin
action-swap = 🚌 Almashtirish
    .does = ikki o‘yinchini almashtirib, biriga qaratilgan yurishni ikkinchisiga tushirishingiz mumkin
    .first = Ikkisidan birinchisi kim?
    .second = U kim bilan almashadi?
action-block = 💋 Chalg‘itish
    .does = bir o‘yinchini chalg‘itib, yurishlarini puchga chiqarishingiz mumkin
    .target = Kimni chalg‘itasiz?
action-jail = 🔒 Qamash
    .does = bir o‘yinchini qamab, hujumdan ham, yurishdan ham to‘sib qo‘yishingiz mumkin
    .target = Kimni qamaysiz?
action-redirect = 🎭 Burib yuborish
    .does = bir o‘yinchining yurishini o‘zingiz tanlagan nishonga burishingiz mumkin
    .first = Kimning yurishini burasiz?
    .second = Uni kimga qaratasiz?
action-shield = 🚧 To‘sish
    .does = bir o‘yinchinikiga kelgan hammani qaytarib yuborishingiz mumkin
    .target = Kimning eshigini to‘sasiz?
action-frame = 🧤 Tuhmat qilish
    .does = bir o‘yinchini tonggacha mafiya qilib ko‘rsatishingiz mumkin
    .target = Kimga tuhmat qilasiz?
action-cover = 💼 Oqlab turish
    .does = bir o‘yinchini tonggacha shaharlik qilib ko‘rsatishingiz mumkin
    .target = Kimni oqlab turasiz?
action-clean = 🧽 Izini yo‘qotish
    .does = bir o‘yinchining izlarini yo‘qotishingiz mumkin: u shu tunda o‘lsa, rolini faqat siz bilasiz
    .target = Kimning izlarini yo‘qotasiz?
action-distract = 🤫 Ovozini olish
    .does = bir o‘yinchini ertangi ovozidan mahrum qilishingiz mumkin
    .target = Ertaga kim ovoz bera olmasin?
action-reprieve = 📜 Afv etish
    .does = bir o‘yinchini ertangi dordan asrab qolishingiz mumkin
    .target = Ertaga kim osilmasin?
action-link = 💘 Bog‘lash
    .does = ikki o‘yinchini oshiq-ma’shuq qilishingiz mumkin: biri o‘lsa, ikkinchisi ham o‘ladi
    .first = Sevishganlardan birinchisi kim?
    .second = Ikkinchisi-chi?
action-mark = 🏹 Nishonga olish
    .does = bir o‘yinchini nishonga olishingiz mumkin: keyingi tun kirguncha o‘lsangiz, u ham siz bilan o‘ladi
    .target = Kimni nishonga olasiz?
action-greet = 👋 Salomlashish
    .does = bir o‘yinchiga kimligingizni va qaysi tomonda ekaningizni ko‘rsatishingiz mumkin
    .target = Kim bilan salomlashasiz?
action-recruit = 📿 Og‘dirish
    .does = bir o‘yinchini, agar u shaharlik bo‘lsa, sektaga og‘dirishingiz mumkin
    .target = Kimni og‘dirasiz?
action-idolise = 🐾 Ustoz tanlash
    .does = o‘zingizga ustoz tanlashingiz mumkin: u o‘yindan chiqsa, mafiyaga qo‘shilasiz
    .target = Ustozingiz kim?
action-fire = 🤠 O‘q uzish
    .does = muhokama oxirida bir o‘yinchini hammaning ko‘z o‘ngida otib o‘ldirishingiz mumkin
    .target = Muhokama tugaganda kimni otasiz?
action-reveal = 🎖 Rolni ochish
    .does = rolingizni hammaga ochib, o‘yin oxirigacha yana { $revealed_votes } ta ovozga ega bo‘lishingiz mumkin
action-kill = 🔪 O‘ldirish
    .target = Mafiyaning qurboni kim? Ishni oxirgi tanlagan bajaradi.
action-avenge = 🧨 Olib ketish
    .target = O‘zingiz bilan kimni olib ketasiz?
action-vote = 🗳 Ovoz berish
action-abstain = 🤐 Betaraf qolish
    .whom = Bugun hech kimga ovoz bermaysizmi?
whom-nobody = Hech kim
action-verdict = ⚖️ Osish
    .answer = Ayblanuvchi osilsinmi?
action-last_words = ✍️ So‘nggi so‘z
    .text = So‘nggi so‘zingizni xabar qilib yuboring. Uni butun shahar o‘qiydi.

option-start = Boshlanishi
    .night = Tundan
    .day = Kundan
option-nightless = Tunlarsiz
option-first_kill = Mafiya qaysi tundan o‘ldiradi
option-trial = Osishdan oldin sud
option-white_flag = Mafiya nechta qolsa, taslim
option-show_roles = O‘lganlar rolini ochish
option-secret_votes = Yashirin ovoz berish
option-abstaining = Betaraf qolish mumkin

fact-out-killed = ⚰️ Tong otdi, lekin { $player } uni ko‘rmadi. Roli: { $role }.
    .v2 = ⚰️ { $player } eshikni ochmadi, endi hech qachon ochmaydi. Roli: { $role }.
    .v3 = ⚰️ { $player } bu tundan omon chiqmadi. Roli: { $role }.
    .v4 = ⚰️ Nonushtada bir joy bo‘sh qoldi: { $player } o‘libdi. Roli: { $role }.
    .v5 = ⚰️ Shum xabarning qanoti bor. { $player } tunda o‘libdi. Roli: { $role }.
fact-out-hanged = 🪢 Shahar bir qarorga keldi: { $player } osildi. Roli: { $role }.
    .v2 = 🪢 { $player } aytadigan gap topolmadi va osildi. Roli: { $role }.
    .v3 = 🪢 Maydon jimib qoldi: { $player } osildi. Roli: { $role }.
    .v4 = 🪢 Haqmi, nohaqmi, { $player } osildi. Roli: { $role }.
fact-out-avenged = 💥 { $player } qasos qurboni bo‘ldi. Roli: { $role }.
    .v2 = 💥 So‘nggi ism aytildi: { $player } til tortmay o‘ldi. Roli: { $role }.
    .v3 = 💥 { $player } ham bugun uyiga qaytmaydi. Roli: { $role }.
fact-out-followed = 🥀 Bir o‘lim ikkinchisini yetaklab keldi: { $player } ham halok bo‘ldi. Roli: { $role }.
    .v2 = 🥀 Taqdirlari bog‘langan ekan: { $player } ham o‘ldi. Roli: { $role }.
    .v3 = 🥀 { $player } undan keyin bir daqiqa ham yashamadi. Roli: { $role }.
fact-out-shot = 💥 { $player } kuppa-kunduzi o‘qqa uchdi. Roli: { $role }.
    .v2 = 💥 Tutun tarqaldi, { $player } esa o‘rnidan turmadi. Roli: { $role }.
    .v3 = 💥 { $player } uchun bahs shu yerda tugadi. Roli: { $role }.
fact-out-killed-hidden = ⚰️ Tong otdi, lekin { $player } uni ko‘rmadi.
    .v2 = ⚰️ { $player } eshikni ochmadi, endi hech qachon ochmaydi.
    .v3 = ⚰️ { $player } bu tundan omon chiqmadi.
    .v4 = ⚰️ Nonushtada bir joy bo‘sh qoldi: { $player } o‘libdi.
    .v5 = ⚰️ Shum xabarning qanoti bor. { $player } tunda o‘libdi.
fact-out-hanged-hidden = 🪢 Shahar bir qarorga keldi: { $player } osildi.
    .v2 = 🪢 { $player } aytadigan gap topolmadi va osildi.
    .v3 = 🪢 Maydon jimib qoldi: { $player } osildi.
    .v4 = 🪢 Haqmi, nohaqmi, { $player } osildi.
fact-out-avenged-hidden = 💥 { $player } qasos qurboni bo‘ldi.
    .v2 = 💥 So‘nggi ism aytildi: { $player } til tortmay o‘ldi.
    .v3 = 💥 { $player } ham bugun uyiga qaytmaydi.
fact-out-followed-hidden = 🥀 Bir o‘lim ikkinchisini yetaklab keldi: { $player } ham halok bo‘ldi.
    .v2 = 🥀 Taqdirlari bog‘langan ekan: { $player } ham o‘ldi.
    .v3 = 🥀 { $player } undan keyin bir daqiqa ham yashamadi.
fact-out-shot-hidden = 💥 { $player } kuppa-kunduzi o‘qqa uchdi.
    .v2 = 💥 Tutun tarqaldi, { $player } esa o‘rnidan turmadi.
    .v3 = 💥 { $player } uchun bahs shu yerda tugadi.
fact-out-removed-hidden = 🚪 { $player } o‘yinni tark etdi.
fact-quiet_night = 🕊 Tong otdi, hamma joyida.
    .v2 = 🕊 Tuni bilan shuncha izg‘ishdi, lekin hamma tirik.
    .v3 = 🕊 Bu tong barcha eshiklar ochildi. Hech kim o‘lmadi.
    .v4 = 🕊 Bu tun qurbonsiz o‘tdi. Sababini kimdir bilsa kerak.
fact-total = 🗳 { $player }: { $votes } ta ovoz.
fact-abstained = 🤐 Betaraflar: { $votes }.
fact-no_trial = 🤷 Hech bir gumondor betaraflardan ko‘p ovoz olmadi, hech kim osilmaydi.
    .v2 = 🤷 Shahar kutishni afzal ko‘rdi. Bugun hech kim osilmaydi.
    .v3 = 🤷 Ikkilanish ustun keldi, dor bo‘sh qoladi.
fact-accused = 👉 { $player } sudga tushadi. Ovozlar: { $votes }.
    .v2 = 👉 Shahar javob kutyapti, { $player } uni sudda beradi. Ovozlar: { $votes }.
    .v3 = 👉 Bugun qora kursida — { $player }. Ovozlar: { $votes }.
fact-accused-condemned = 👉 Shaharning tanlovi — { $player }. Ovozlar: { $votes }.
    .v2 = 👉 Sanoq tugadi: { $player } hukm qilindi. Ovozlar: { $votes }.
    .v3 = 👉 Barmoqlar bir kishini ko‘rsatyapti: { $player }. Ovozlar: { $votes }.
fact-tie = 🤷 Ovozlar teng keldi, hech kim osilmaydi.
    .v2 = 🤷 Shahar teng ikkiga bo‘lindi. Bugun hech kim osilmaydi.
    .v3 = 🤷 Ovozlar teng, arqon o‘ralganicha qoladi.
fact-no_votes = 🤷 Hech kim ovoz bermadi, hech kim osilmaydi.
    .v2 = 🤷 Bitta ham ovoz yo‘q. Jallod baliq oviga ketdi.
    .v3 = 🤷 Ovoz qutisi ham bo‘sh, dor ham.
fact-verdict = ⚖️ Osilsin: { $yes }. Qarshi: { $no }.
fact-acquitted = 🕊 { $player } oqlandi.
    .v2 = 🕊 Hay’at ishonmadi, { $player } uyiga ketadi.
    .v3 = 🕊 { $player } omon qoldi, hali ko‘p bahslashadi.
fact-spared = 👑 To‘xtating! { $player } afv etilgan. Roli: { $role }.
    .v2 = 👑 { $player } afvnomani ko‘rsatib, dor ostidan tushdi. Roli: { $role }.
    .v3 = 👑 Jallod ta’zim qildi: { $player } bugun osilmaydi. Roli: { $role }.
fact-reprieved = 📜 Chopar afvnomani ayni vaqtida yetkazdi. { $player } ozod.
fact-fuse = 🧨 Lekin { $player } yolg‘iz ketmoqchi emas.
fact-no_revenge = 💨 Ism aytilmadi, hech kimga zarar yetmadi.
fact-last_laugh = 🃏 { $player } aynan shuni xohlagan edi. O‘yin qanday tugamasin, u yutdi.
fact-fired = 🤠 { $player } qurolini chiqarib, o‘q uzdi! Nishonda — { $target }.
fact-revealed = 🎖 { $player } o‘rtaga chiqdi, endi uning yana { $revealed_votes } ta ovozi bor. Roli: { $role }.
fact-famous = 🧸 { $player } butun shaharga tanish. Roli: { $role }.
fact-last_words =
    🕯 { $player } so‘nggi so‘zini aytdi:
    { $text }
    .v2 =
        🕯 { $player } xat qoldirgan ekan:
        { $text }
    .v3 =
        🕯 { $player } o‘zini shunday eslashlarini so‘radi:
        { $text }

fact-side = 🔍 Tekshiruv natijasi: { $player } — { $side }.
fact-same = ⚖️ { $first } va { $second } { $answer_id ->
        [yes] bir tomonda
       *[no] har xil tomonda
    } ko‘rinadi.
fact-role = 🗂 { $player } kimligini aniqladingiz. Roli: { $role }.
fact-went = 👣 { $hosts_count ->
        [0] { $player } hech kimnikiga bormadi.
       *[other] { $player } kimnikiga borganini ko‘rdingiz: { $hosts }.
    }
fact-visitors = 👀 { $visitors_count ->
        [0] { $player } yashaydigan uyga hech kim kelganini ko‘rmadingiz.
       *[other] { $player } yashaydigan uyga { $visitors } keldi.
    }
fact-stirred = 👂 { $player } yashaydigan { $answer_id ->
        [yes] uyga kimdir kirdi yoki undan chiqdi
       *[no] uy jimjit edi
    }.
fact-armed = 🔧 { $player } { $answer_id ->
        [yes] qurollangan
       *[no] qurolsiz
    }.
fact-gifted = ✨ { $player } qobiliyatga { $answer_id ->
        [yes] ega
       *[no] ega emas
    }.
fact-no_result = 🌫 Nimadir xalaqit berdi, hech narsa bilolmadingiz.
fact-cleaned = 🧽 Barcha izlarni yo‘qotdingiz. { $player } { $role } ekan.
fact-known = 👁 Siz bilasiz: { $player } — { $role }.
fact-lover = 💘 Siz va { $player } bir-biringizni sevasiz. Biringiz o‘lsangiz, ikkinchingiz ham o‘lasiz.
fact-greeted = 👋 { $player } siz bilan salomlashgani keldi. Uning haqiqiy tomoni: { $side }.
fact-distracted = 🤫 Tunda sizga mehmon keldi, bugun ovoz bera olmaysiz.
fact-poisoned = 🧪 Sizni zaharlashdi. Keyingi tun hech kim himoya qilmasa, o‘lasiz.
fact-admitted = 🕶 Mafiya ishini qiladigan boshqa odam qolmadi, endi o‘ldirish sizning zimmangizda.
fact-became = 🔄 Hammasi o‘zgardi. Yangi rolingiz: { $role }.
fact-you_won = 🃏 Laqqa tushishdi! O‘yin qanday tugamasin, siz yutdingiz.
fact-you_died-killed = 💀 Siz tunda halok bo‘ldingiz.
fact-you_died-hanged = 💀 Shahar sizni osdi.
fact-you_died-avenged = 💀 Mahkum sizni o‘zi bilan olib ketdi.
fact-you_died-followed = 💀 Taqdiringiz boshqa odamga bog‘langan edi, siz ham halok bo‘ldingiz.
fact-you_died-shot = 💀 Sizni kuppa-kunduzi otib o‘ldirishdi.

remark-hang = { $player } <b>osilsinmi?</b>
remark-casts = { $count ->
        [1] <b>Rollar:</b>
       *[other] <b>Shu variantlardan biri tushgan:</b>
    }
remark-cast = • { $cast }
remark-uses_left = { $action }: { $count } ta qoldi.
remark-still_in_it = Tomoningiz yutsa, siz ham yutasiz.
refusal-distracted = Tungi mehmondan keyin bugun ovoz bera olmaysiz. Lekin fikringizni aytishingiz mumkin.

trace-move = { $named_count ->
        [0] { $player } · { $action }
       *[other] { $player } · { $action } → { $named }
    }
trace-worked = { trace-move }: amalga oshdi.
trace-worked-unstoppable = { trace-move }: to‘siqqa qaramay amalga oshdi, uni to‘xtatib bo‘lmaydi.
trace-blocked-block = { trace-move }: o‘xshamadi, uni { $by } chalg‘itdi.
trace-blocked-jail = { trace-move }: o‘xshamadi, uni { $by } qamab qo‘ydi.
trace-moved-redirect = { trace-move }: { $by } burib yubordi, yangi nishon — { $target }.
trace-moved-swap = { trace-move }: { $by } almashtirib qo‘ydi, yangi nishon — { $target }.
trace-turned_away-commute = { trace-move }: o‘xshamadi, { $target } shaharda yo‘q edi.
trace-turned_away-shield = { trace-move }: o‘xshamadi, { $target } to‘siq ortida edi.
trace-turned_away-ascetic = { trace-move }: o‘xshamadi, { $target } tarkidunyo qilgan.
trace-overruled = { $player } tanlagan nishon { $target } edi, lekin keyingi tanlov bajarildi.
trace-gone = { $by } hujum qilganda { $player } o‘yindan chiqib ketgan edi.
trace-ambushed = { $player } { $by } qo‘ygan pistirmaga tushdi.
trace-guarded = Hujum nishoni { $player } edi, lekin zarbani { $by } o‘ziga oldi.
trace-stopped-protected = { $by } hujum qildi, lekin { $player } himoyada edi.
trace-stopped-armour = { $by } hujum qildi, lekin { $player } zirh kiygan edi.
trace-stopped-lucky = { $by } hujum qildi, lekin { $player } omadi kelib, qutuldi.
trace-stopped-cursed = { $by } hujum qildi, lekin { $player } o‘lmadi: undagi la’nat uyg‘ondi.
trace-killed = { $by } hujum qildi, { $player } halok bo‘ldi.
trace-blown_up = { $player } qurboni bilan birga o‘ldi: { $by } bomba ekan.
trace-weak = { $player } mehmonga borib, o‘ldi: { $by } boshqa tomonda ekan.
trace-poisoned = { $player } o‘tgan tungi zahardan o‘ldi.
trace-cured = { $player } himoyada edi, shuning uchun zahardan omon qoldi.
trace-burned = { $by } qo‘ygan o‘tda { $player } halok bo‘ldi.
trace-followed-lover = Sevgilisi { $by } o‘lgach, { $player } ham o‘ldi.
trace-followed-mark = { $player } o‘ldi, chunki { $by } o‘limidan oldin uni nishonga olgan edi.
trace-shot = { $by } hammaning ko‘z o‘ngida o‘q uzdi, { $player } halok bo‘ldi.
trace-avenged = { $by } o‘zi bilan olib ketdi: { $player }.
trace-not_recruited = { $player } shaharlik emas, shuning uchun uni og‘dirib bo‘lmadi.
trace-became-turned = { $player } tunda boshqa tomonga o‘tdi. Yangi roli: { $role }.
trace-became-heir = { $player } rolni meros qilib oldi: { $role }.
trace-became-idolise = { $player } ustozidan ayrildi. Yangi roli: { $role }.
trace-became-traitor = Mafiya qolmagach, { $player } xiyonat qildi. Yangi roli: { $role }.

faulty-believes = «{ $name }» rolining tomoni, qobiliyatlari, cheklovlari va xonalari u o‘zini kim deb bilsa, o‘sha rolniki bilan bir xil bo‘lishi kerak, aks holda egasi sezib qoladi.
unplayable-no_town = shaharga kamida bitta joy kerak.
unplayable-no_threat = xavf kerak: mafiya, sekta yoki yakka qotil.
unplayable-swap = o‘yinchilarni faqat bir kishi almashtira oladi.
unplayable-redirect = yurishlarni faqat bir kishi bura oladi.
unplayable-town = mafiya soni oq bayroq chegarasidan oshmaydi, u darhol taslim bo‘ladi.
unplayable-mafia = mafiya davraning kamida yarmi, ya’ni allaqachon yutgan.
unplayable-cult = sekta davraning kamida yarmi, ya’ni allaqachon yutgan.
unplayable-alone = yakka qotilning raqibi bitta, ya’ni u allaqachon yutgan.
doubt-hopeless_loner = O‘ldira olmasa va osilib yoki tirik qolib yutadigan xususiyati bo‘lmasa, yakka hech qachon yuta olmaydi.
doubt-no_night = Qobiliyatlardan birini hech qachon ishlatib bo‘lmaydi: hech bir tun uning barcha cheklovlariga to‘g‘ri kelmaydi.
doubt-first_dawn = O‘yin hech kim ovoz bermasidan, birinchi tongdayoq tugashi mumkin. Shaharga joy qo‘shing yoki kundan boshlang.

achievement-just_in_time = Ayni vaqtida
    .about = Boshqa o‘yinchini halokatli hujumdan himoya qiling.
achievement-human_shield = Tirik qalqon
    .about = O‘zingiz qo‘riqlayotgan o‘yinchi o‘rniga halok bo‘ling.
achievement-not_tonight = Bu kecha emas
    .about = O‘ldirishga yuborilgan mafiozini chalg‘iting yoki qamang.
achievement-eyewitness = Guvoh
    .about = Iziga tushib yoki kuzatib, qotil qurbonnikiga kelganini ko‘ring.
achievement-wrong_address = Xato manzil
    .about = Mafiya hujumini shunday buringki, undan mafiozi o‘lsin.
achievement-sharpshooter = Usta mergan
    .about = Shahar tomonida turib, bir o‘yinda boshqa tomonlardan ikki o‘yinchini o‘ldiring.
achievement-parting_gift = Xayrlashuv sovg‘asi
    .about = Boshqa tomondan kelgan hujumchi bilan birga portlang.
achievement-firestorm = Olov bo‘roni
    .about = Bir tunda uch o‘yinchini yoqing.
achievement-preacher = Targ‘ibotchi
    .about = Bir o‘yinda uch o‘yinchini sektaga og‘diring.
achievement-ever_after = Murod-maqsad
    .about = Sevgilingiz bilan birga oxirigacha tirik qoling.
achievement-change_of_heart = Boshqa qirg‘oq
    .about = O‘yinni boshlagan tomoningizdan boshqa tomonda yuting.
achievement-gallows_humour = Dor ostidagi hazil
    .about = Osilib yuting.
achievement-blissful_ignorance = Bilmagan yaxshi
    .about = Asl rolingizni bilmay turib yuting.
achievement-home_made = Qo‘lbola
    .about = Tashkilotchi o‘ylab topgan rol bilan yuting.
