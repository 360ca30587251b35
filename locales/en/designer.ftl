## Where to start

design-starts = <b>Which one shall we start from?</b> You can change everything.
design-start = • <b>{ $name }</b> ({ $count }). { $about }
design-which-size = <b>{ $name }</b> has a cast for each size of table. How many players is your setup for?
design-button-any-size = Any number

## The setup

design-title = 🧩 <b>{ $name }</b> · { $group }
design-unnamed = New setup
design-seats = <b>Seats: { $count }</b>
design-cast-seats = <b>Cast { $number } of { $casts } · seats: { $count }</b>
design-side-seats = { $side }: { $roles }
design-hint = <i>Tap a side to add or remove its roles.</i>
design-doubt = ⚠️ { $reason }
design-unseated = 💤 In no cast yet: { $roles }. Open it under My roles to put it in the game.
design-options = <b>How does the game go?</b> Tap an option to change it.
design-button-options = ⚙️ Options
design-button-casts = 🎲 Casts
design-button-file = 📄 File
design-button-done = Done
design-button-save-as = Call it “{ $name }”
design-button-replace = Replace “{ $name }”

## Seats

design-side = <b>{ $side }.</b> { $goal }
design-side-hint = Tap a role to read its card and give it seats.
design-role-seats = With this role: { $count }
design-role-casts = Casts that have it: { $count } of { $casts }
design-button-more = + A seat
design-button-fewer = − A seat
design-button-in-place = + In place of: { $role }
design-button-everywhere =
    { $count ->
        [1] Put it in every cast
       *[other] Put { $count } in every cast
    }
design-button-nowhere = Take it out of every cast

## Casts

design-cast-entry = <b>{ $number }. Seats: { $count }.</b>
design-casts-hint = Of the casts that fit the table, one is drawn by a secret lot. Add one of the same size to keep players guessing, or of another to fit more tables.
design-button-cast-before = ‹ Cast { $number }
design-button-cast-after = Cast { $number } ›
design-button-copy-cast = + A copy of cast { $number }
design-button-drop-cast = 🗑 Remove cast { $number }
design-button-only-cast = Keep only cast { $number }

## The role maker

design-own-roles = ✨ <b>Your own roles.</b> Tap one to change it.
design-which-side = ✨ <b>Whose side is the role on?</b>
design-new-role = New role
design-role-hint = <i>This is the role's card. It changes as you add abilities and traits.</i>
design-abilities = <b>What can the role do?</b>
design-traits = <b>What else is true of the role?</b>
design-part = <b>{ $name }</b> — { $meaning }
design-limits = <b>{ $ability }.</b> Add limits, or just tap Done.
design-ask-name = <b>What is the role called?</b> Send me a name, or pick one. To name it in one language only, tap that language.
design-ask-translation = Send me the role's name in this language: <b>{ $language }</b>.
design-name-in = { $language }: { $name }
design-ask-icon = <b>Which icon?</b> Pick one, or send me any emoji.
design-delete-role = Delete the role <b>{ $role }</b>? Its seats go to a role with no abilities.
design-button-new-role = ✨ Make a role
design-button-own-roles = ✨ My roles
design-button-edit-role = ✏️ Change the role
design-button-copy-role = ✨ Make my own from it
design-button-abilities = + Ability
design-button-traits = + Trait
design-button-name = ✏️ Name
design-button-icon = 🎨 Icon
design-button-side = 🚩 Side
design-button-seat = Put it in the game
design-button-remove = 🗑 Remove
design-button-no-limit = No limit
design-name-nurse = Nurse
design-name-spy = Spy
design-name-sheriff = Sheriff
design-name-priest = Priest
design-name-barber = Barber
design-name-ghost = Ghost
design-name-reporter = Reporter
design-name-postman = Postman

## Refusals

denied-design-many-roles = A setup can have up to { $limit } roles of its own. Delete one first.
denied-design-many-casts = A setup can have up to { $limit } casts. Remove one first.
denied-design-no-name = I can see no letters in that name. Send another.
denied-design-no-icon = An icon is one emoji, such as 🦊. Send one, or pick from the buttons.
