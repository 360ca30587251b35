card-caption = 🎭 Ваша карта · { $group }. Откройте, когда никто не смотрит.

postgame-button-chronicle = 📜 Летопись
postgame-button-file = 🗂 Файл
postgame-button-trace = 🔍 За кулисами
postgame-caption-html = 📜 <b>Летопись</b>: все роли, ходы и голоса. Откройте её в браузере.
postgame-caption-yaml = 🗂 <b>Файл игры.</b> Повторить игру по её зерну в tgmafia: <code>python3 start.py referee ФАЙЛ</code>
postgame-trace = 🔍 За кулисами · { $group }

postgame-coming = Сейчас пришлю в этот чат.
postgame-in-private = В группе этот файл уже есть, поэтому копию пришлю вам лично.
postgame-already-here = Файл уже в этом чате, ниже итогов. Чтобы получить копию, начните личный чат со мной и нажмите ещё раз.
postgame-gone = Эта игра у меня больше не хранится.
postgame-members-only = Эта игра открыта только участникам её группы.
postgame-not-over = До конца игры это тайна.
postgame-no-trace = Здесь за кулисами ничего не произошло.

story-decided = ⚡ <b>Решающий ход</b> · { $phase }
story-fallen = Цена этого хода — { $players }.
story-length = ⏱ Игра заняла { $length }.
story-rounds = { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[other] { $count } раундов
    }
story-minutes = { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[other] { $count } минут
    }
story-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
story-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
