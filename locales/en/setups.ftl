command-setup = Your own casts and roles

## The list

setup-shelf = 🧩 <b>House setups</b> · { $group }
setup-shelf-empty = None yet. A setup is your own cast for one of the games; the lobby offers it beside them.
setup-shelf-hint = Open a setup to change it, or pick a game to start a new one.
setup-shelf-first-hint = Pick a game to start one.
setup-shelf-designs = ✨ Choose <b>{ $pack }</b> to make a role of your own. You can also send me a setup's file.
setup-shelf-draft = ✏️ You have unsaved work. If you open something else, I set your changes aside, and keep the last { $limit } such drafts.
setup-draft-set-aside = ↩️ Your earlier draft is not saved, so I have set it aside. /setup keeps the last { $limit }.
setup-entry = • <b>{ $name }</b> — { $pack }, { $count } players
setup-delete = Delete the setup <b>{ $name }</b>?
setup-button-build = Build or change
setup-button-new = + { $pack }
setup-button-open = 🧩 { $name }
setup-button-delete = 🗑 Delete
setup-button-pick = 🧩 { $name } · { $count }
setup-button-resume = ✏️ Continue my draft
setup-button-bring-back = ↩️ { $name }
setup-button-another = ✓ { $name } · change
setup-button-more = More { $page }/{ $pages } ›
setup-button-list = 🧩 Setups: { $count }
setup-button-games = ‹ All games

## A setup in words

setup-options = ⚙️ { $options }
setup-option-off = { $name }: no
setup-sizes = It can be played by { $sizes } players.
setup-casts = One of these casts, by a secret lot:
setup-casts-rest = And, by a secret lot, one of these:
setup-many-casts = A secret lot picks one of { $count } casts, which may also hold: { $roles }

## The builder

setup-builder = 🧩 <b>A setup for { $pack }</b> · { $group }
setup-cast = Seats: { $count }. { $roles }
setup-builder-hint = Add and remove roles, see how the sides balance, then save.
setup-button-balance = ⚖️ Balance
setup-button-save = Save
setup-how-to-save = What shall I call it? Send me the name, such as <i>Friday night</i>.
setup-saved = Saved: <b>{ $name }</b>. To play it, send /newgame in { $group } and pick it in the lobby.
setup-replaced = Updated: <b>{ $name }</b>. Pick it in a lobby in { $group } to play the new cast.
setup-old-set-aside = ↩️ The setup that had this name is now among your drafts in /setup.
setup-flaw-size = this game takes { $least } to { $most } players.
setup-flaw-lost-role = one of its roles is no longer in the game.
setup-flaw-in-cast = in cast { $number }, { $reason }
setup-default-name = Our setup

## Links and files

setup-button-share = 🔗 Share
setup-button-add-to-group = Add it to a group
setup-shared =
    🧩 <b>{ $name }</b>, a setup for Mafia:
    { $link }

    Send this to another host, and their group gets its own copy. The link works until the setup is deleted here.
setup-preview = 🧩 <b>{ $name }</b>
setup-shared-hint = Which group shall have a copy?
setup-already-here = { $group } has this setup already, as <b>{ $name }</b>.
setup-file-caption = Your setup. Change it in any text editor and send it back, or pass it on to another host.
setup-file-read = ✅ I have read it. Tap Save to keep it for the group.
setup-file-needs-group = ✅ I have read it, and kept it as your draft. To save it, send /setup in your group and press the button.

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
denied-setup-flawed = ⚠️ This setup can't be played: { $reason }
denied-setup-save-first = A link leads to a saved setup. Tap Save first.
denied-setup-link-dead = That setup has been deleted, or the link is cut short. Ask for a new one.
denied-setup-large-file = That file is too large for a setup. The limit is { $limit } KB.
denied-setup-not-fetched = I couldn't fetch that file from Telegram. Please send it again.
denied-setup-broken-file =
    ⚠️ I can't read that as a setup. Mend it and send it again.
    { $cause }

## What people may type for “save” in /setup save, with commas between.

setup-words-save = save
