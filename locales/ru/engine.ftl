# Тексты, доступные любому набору правил; набор может заменить их в своём файле.

name-blank = Без имени
word-yes = Да
word-no = Нет
param-target = Выберите игрока.
outcome-stopped = Игра остановлена.
fact-out-removed = 🚪 { $player } покидает игру. Роль: { $role }.

refusal-over = Игра уже окончена.
refusal-out = Вы выбыли из игры.
refusal-not_now = Сейчас у вас нет такого хода.
refusal-late = В этой фазе такой ход уже не принимается.
refusal-final = Этот выбор уже не изменить.
refusal-bad_target = Этого игрока выбрать нельзя.
refusal-bad_choice = Такого варианта нет.
refusal-too_few = Ход указан не полностью.
refusal-too_many = В ходе есть лишнее.
refusal-too_long = Слишком длинный текст.
refusal-no_text = К этому ходу нельзя добавить текст.
