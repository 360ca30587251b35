simulate-heading =
    { $pack }, компьютерных игроков: { $players }, { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
simulate-intervals = В скобках — доверительные интервалы (95%).
simulate-lengths = Кругов в партии: в среднем { $mean }, медиана — { $median }, от { $shortest } до { $longest }.
simulate-speed = Время: { $seconds } с. Партий в секунду: { $speed }.
simulate-draw = Ничья
simulate-unfinished = Не доиграно
simulate-chart-title = { $pack }: кто побеждает при разном числе игроков
simulate-chart-note = Играют только компьютеры. Партий в каждой строке: { $games }.

simulate-unknown-pack = набора правил «{ $pack }» нет. Выберите один из этих: { $packs }.
simulate-bad-size = число игроков в { $pack } — от { $least } до { $most }.
simulate-unwritable = не удаётся записать { $name } ({ $problem }).
simulate-no-size = укажите число игроков (--players) или расклад (--setup).
simulate-no-setups = у правил { $pack } нет раскладов. Укажите число игроков: --players.
simulate-unknown-setup = «{ $name }» — не файл и не готовый расклад. Выберите из списка: { $setups }.
simulate-setup-sizes = укажите в --players одно из чисел, на которые рассчитан этот расклад: { $sizes }.
