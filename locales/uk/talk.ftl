command-say = Звинуватити, повірити, спитати чи назвати роль
button-say = 💬 Сказати
say-what = <b>Що скажете за столом?</b>
say-or-type = <i>Можна й просто написати: «я лікар», «підозрюю 3», «вішаємо Тараса». ✍ на повідомленні означає, що вас зрозуміли.</i>
say-done = ✅ Ви сказали: { $words }
toast-said = За столом вас почули.
toast-say-in-private = Оберіть слова в особистому чаті зі мною.
denied-said-enough = У цій фазі ви сказали вже чимало. Дайте й іншим слово.
denied-said-of-the-fallen = { $name } уже поза грою. Назвіть когось із тих, хто ще грає.
denied-said-already = Ви щойно це сказали.

say-claim = 🎭 Я…
    .identity = Ким назветеся? Брехати можна.
say-report = 🔎 Перевірка…
    .target = Кого ви перевірили?
    .identity = { $target }: що показала перевірка?
say-suspect = 🤨 Підозрюю…
    .target = Кого підозрюєте?
say-trust = 🤝 Вірю…
    .target = Кому вірите?
say-vote = 🗳 Голосуймо…
    .target = Проти кого закликаєте голосувати?
say-ask = ❓ Хто ви?
    .target = Кого питаєте?

talk-among-allies = 🤫 <i>Між своїми</i>
talk-last-words = 🕯 <i>Останнє слово.</i>
talk-person = 💬 { $player }: { $words }
talk-computer = { $player }: { $words }

voice-plain-claim = Моя роль — { $what }.
voice-plain-innocent = Я за мирних.
voice-plain-side = Моя сторона — { $what }.
voice-plain-found = Моя перевірка: { $target } — { $what }.
voice-plain-clean = Моя перевірка: { $target } — за мирних.
voice-plain-suspect = { $target } у мене під підозрою.
voice-plain-trust = { $target }, я вам вірю.
voice-plain-vote = Голосуймо: на вихід — { $target }.
voice-plain-ask = { $target }, хто ви?

level-easy = 🤖 Легко
level-normal = 🤖 Середньо
level-hard = 🤖 Складно
