simulate-heading =
    { $pack }, { $players } computer players, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
simulate-intervals = In brackets: 95% confidence intervals.
simulate-lengths = Rounds in a game: { $mean } on average, median { $median }, from { $shortest } to { $longest }.
simulate-speed = Time: { $seconds } s. Games a second: { $speed }.
simulate-draw = Draw
simulate-unfinished = Unfinished
simulate-chart-title = { $pack }: who wins, by the number of players
simulate-chart-note = Computer players only. Games in each row: { $games }.

simulate-unknown-pack = there is no pack “{ $pack }”. Choose one of: { $packs }.
simulate-bad-size = { $pack } takes { $least } to { $most } players.
simulate-unwritable = cannot write { $name } ({ $problem }).
simulate-no-size = give the number of players with --players, or a setup with --setup.
simulate-no-setups = { $pack } has no setups. Give the number of players with --players.
simulate-unknown-setup = “{ $name }” is neither a file nor a stock setup. Choose one of: { $setups }.
simulate-setup-sizes = give --players one of the sizes that this setup fits: { $sizes }.
