command-say = Обвинить, поддержать, спросить или назвать роль
button-say = 💬 Высказаться
say-what = <b>Что скажете столу?</b>
say-or-type = <i>Можно и просто написать: «я доктор», «подозреваю 3», «голосуем за Бориса». Значок ✍ на сообщении значит, что вас поняли.</i>
say-done = ✅ Ваши слова: { $words }
toast-said = Стол вас услышал.
toast-say-in-private = Выберите слова в личном чате со мной.
denied-said-enough = В этой фазе вы сказали уже много. Дайте слово другим.
denied-said-of-the-fallen = { $name } уже вне игры. Назовите того, кто ещё играет.
denied-said-already = Вы только что это сказали.

say-claim = 🎭 Я…
    .identity = Кем вы назовётесь? Можно и солгать.
say-report = 🔎 Моя проверка…
    .target = Кого вы проверяли?
    .identity = { $target }: что показала проверка?
say-suspect = 🤨 Подозреваю…
    .target = Кого вы подозреваете?
say-trust = 🤝 Доверяю…
    .target = Кому вы доверяете?
say-vote = 🗳 Голосуем…
    .target = Против кого голосовать?
say-ask = ❓ Кто вы?
    .target = Кого спросить?

talk-among-allies = 🤫 <i>Между своими</i>
talk-last-words = 🕯 <i>Последнее слово.</i>
talk-person = 💬 { $player }: { $words }
talk-computer = { $player }: { $words }

## Заявление человека, а в хронике — любого игрока.

voice-plain-claim = Я { $what }.
voice-plain-innocent = Я из мирных.
voice-plain-side = Моя сторона — { $what }.
voice-plain-found = Моя проверка: { $target } — { $what }.
voice-plain-clean = Моя проверка: { $target } из мирных.
voice-plain-suspect = У меня под подозрением { $target }.
voice-plain-trust = По-моему, { $target } за нас.
voice-plain-vote = Предлагаю голосовать: { $target }.
voice-plain-ask = { $target }, кто вы?

level-easy = 🤖 Легко
level-normal = 🤖 Обычно
level-hard = 🤖 Трудно
