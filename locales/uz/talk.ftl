command-say = Ayblash, ishonish, so‘rash yoki rolni aytish
button-say = 💬 Gapirish
say-what = <b>Davraga nima deysiz?</b>
say-or-type = <i>Shunchaki yozsangiz ham bo‘ladi: «men shifokorman», «3 shubhali», «Azizni osamiz». Xabaringizda ✍ chiqsa, demak tushunildi.</i>
say-done = ✅ Siz aytdingiz: { $words }
toast-said = Davra sizni eshitdi.
toast-say-in-private = Nima deyishni shaxsiy chatda tanlang.
denied-said-enough = Bu bosqichda ko‘p gapirdingiz. Boshqalarga ham navbat bering.
denied-said-of-the-fallen = { $name } o‘yindan chiqqan. Hali o‘yinda bor odamni ayting.
denied-said-already = Buni hozirgina aytdingiz.

say-claim = 🎭 Rolim…
    .identity = O‘zingizni kim deb tanishtirasiz? Aldasangiz ham bo‘ladi.
say-report = 🔎 Tekshirdim…
    .target = Kimni tekshirdingiz?
    .identity = Tekshiruvda { $target } kim bo‘lib chiqdi?
say-suspect = 🤨 Gumonim bor…
    .target = Kimdan shubhalanyapsiz?
say-trust = 🤝 Ishonaman…
    .target = Kimga ishonasiz?
say-vote = 🗳 Ovoz beraylik…
    .target = Davra kimga qarshi ovoz bersin?
say-ask = ❓ Siz kimsiz?
    .target = Kimdan so‘raysiz?

talk-among-allies = 🤫 <i>Sheriklar orasida</i>
talk-last-words = 🕯 <i>So‘nggi so‘z.</i>
talk-person = 💬 { $player }: { $words }
talk-computer = { $player }: { $words }

voice-plain-claim = Mening rolim — { $what }.
voice-plain-innocent = Men begunohman.
voice-plain-side = Mening tomonim — { $what }.
voice-plain-found = Tekshirdim: { $target } — { $what }.
voice-plain-clean = Tekshirdim: { $target } begunoh.
voice-plain-suspect = Menimcha, { $target } shubhali.
voice-plain-trust = Menimcha, { $target } ishonchli.
voice-plain-vote = { $target } ketishi kerak, ovoz beraylik.
voice-plain-ask = { $target }, siz kimsiz?

level-easy = 🤖 Oson
level-normal = 🤖 Normal
level-hard = 🤖 Qiyin
