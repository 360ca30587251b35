keepsake-card = 🎭 Ваша карта · { $group }. Откройте, когда никто не смотрит.

keepsake-button-chronicle = 📜 Летопись
keepsake-button-file = 🗂 Файл игры
keepsake-button-backstage = 🔍 За кулисами
keepsake-caption-html = 📜 <b>Летопись</b>: все роли, ходы и голоса. Откройте её в браузере.
keepsake-caption-yaml = 🗂 <b>Файл игры.</b> Повторить игру и проверить раздачу: <code>tgmafia referee ФАЙЛ</code>
keepsake-backstage = 🔍 За кулисами · { $group }

keepsake-coming = Сейчас пришлю в этот чат.
keepsake-in-private = В группе этот файл уже есть, поэтому копию пришлю вам лично.
keepsake-already-here = Файл уже в этом чате, ниже итогов. Чтобы получить копию, начните личный чат со мной и нажмите ещё раз.
keepsake-gone = Эта игра у меня больше не хранится.
keepsake-members-only = Эта игра открыта только участникам её группы.
keepsake-not-over = До конца игры это тайна.
keepsake-no-trace = Здесь за кулисами ничего не произошло.
