command-setup = House setups: your own casts

## The list

setup-shelf = 🧩 <b>House setups</b> · { $group }
setup-shelf-empty = None yet. A setup is your own cast for one of the games; the lobby offers it beside them.
setup-shelf-hint = Open a setup to change it, or pick a game to start a new one.
setup-entry = • <b>{ $name }</b> — { $pack }, { $count } players
setup-delete = Delete the setup <b>{ $name }</b>?
setup-button-build = Build or change
setup-button-new = ＋ { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 Delete
setup-button-pick = 🧩 { $name } · { $count }

## The builder

setup-builder = 🧩 <b>A setup for { $pack }</b> · { $group }
setup-cast = Seats: { $count }. { $roles }
setup-builder-hint = Add and remove roles, see how the sides balance, then save.
setup-button-balance = ⚖️ Balance
setup-button-save = Save
setup-how-to-save = What shall I call it? Send me the name, such as <i>Friday night</i>.
setup-saved = Saved: <b>{ $name }</b>. Every lobby in { $group } now offers it.
setup-replaced = Updated: <b>{ $name }</b>. Pick it in a lobby in { $group } to play the new cast.
setup-flaw-size = this game takes { $least } to { $most } players.
setup-flaw-lost-role = one of its roles is no longer in the game.

## The balance

setup-weighing = Computers are playing it out. The result will come here shortly.
setup-balance = ⚖️ <b>Who wins</b> · { $pack }
setup-rate = <code>{ $bar }</code> { $outcome }: <b>{ $share }%</b> ({ $low }–{ $high }%)
setup-balance-note =
    Games played: { $games }. Rounds on average: { $rounds }. In brackets: 95% confidence intervals.
    These are computer players' results; people will play differently.
setup-balance-failed = I couldn't work out the balance this time. You can still save the setup.

## Refusals

denied-setup-unplayable = ⚠️ This cast can't be played: { $reason }
denied-setup-full = This game has no more than { $most } seats. Take a role out first.
denied-setup-no-draft = First build a cast: send /setup in your group and press the button.
denied-setup-no-name = Give it a name, like this: <code>/setup save Friday night</code>
denied-setup-long-name = That name is too long. The limit is { $limit } characters. Choose a shorter one.
denied-setup-name-taken = That name is taken, and only an admin can replace a setup. Choose another.
denied-setup-too-many = A group can keep up to { $limit } setups. Delete one first: /setup
denied-setup-gone = That setup has been deleted. /setup shows the others.
denied-setup-no-pack = That game is no longer installed. Choose another with /setup.
denied-setup-outdated = This menu is out of date. Use the newer one, or send /setup in your group again.
denied-setup-members-only = Only members of that group can build its setups. Join it first, or send /setup in your own.
denied-setup-weighing = I'm still working out your last one. Ask again when its answer comes.
denied-setup-busy = Too many setups are waiting for their balance. Try again in a minute.
