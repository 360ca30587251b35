command-theme = Our own role names, lines and pictures

## In a game

theme-victory = <b>Victory: { $name }!</b>
theme-shown-role = Role: { $role }.
theme-own-night = <i>{ $line }</i>
theme-own-death = ⚰️ <i>{ $line }</i>
theme-own-hanging = 🪢 <i>{ $line }</i>

## The menu

theme-title = 🎨 <b>Theme</b> · { $group }
theme-none = None yet: the game speaks as usual.
theme-own-parts = Own touches: { $parts }.
theme-count-names = { $count ->
        [one] { $count } name
       *[other] { $count } names
    }
theme-count-lines = { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
theme-count-pictures = { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
theme-legend = <b>Who is who</b> · { $pack }
theme-hint = Admins choose; the rules stay the same. To add a picture or a GIF, reply to it with /theme.
theme-hint-private = Pick a ready theme, add names, lines and pictures of your own, or both.
theme-from-next-game = ⏳ This applies from the next game.
theme-undone = Undone.
theme-which-pack = For which rules?
theme-button-edit = ✏️ Make it our own
theme-button-names = 🎭 Names
theme-button-lines = ✍️ Lines
theme-button-pictures = 🖼 Pictures
theme-button-share = 🔗 Share
theme-button-off = No theme
    .typed = off, none, no, reset, default, no theme
theme-button-undo = ↩️ Undo
theme-button-menu = 🎨 The whole theme
theme-button-packs = 📖 Other rules

## Names

theme-names =
    🎭 <b>Names</b> · { $pack }
    Tap a role or a side to rename it.
theme-button-side = Side: { $side }
theme-ask-name =
    Send a new name, an emoji, or both:
    <code>🌿 Herbalist</code>

    <i>Up to { $limit } characters.</i>
theme-name-set = ✅ Now it is { $label }.
theme-button-reset = 🗑 Remove our name

## Lines

theme-lines =
    ✍️ <b>Lines</b>
    Yours take turns in place of the usual ones. What shall they be for?
theme-occasion-night = 🌙 Nightfall
    .example = <code>The campfire dies down.</code>
theme-occasion-death = ⚰️ A death
    .example = <code>{"{"}name{"}"} will not be back for supper.</code>
theme-occasion-hanging = 🪢 A hanging
    .example = <code>The camp sends {"{"}name{"}"} home.</code>
theme-ask-lines = Send a line, or several, each on a line of its own:
theme-blank = {"{"}name{"}"}
# What may be typed between the braces.
theme-blank-words = name player
theme-blank-hint = { theme-blank } becomes the player. I add the role where the rules show it.
theme-lines-limit = <i>Up to { $most } lines of { $limit } characters.</i>
theme-lines-set = ✅ Saved.
theme-button-drop-line = 🗑 { $number }

## Pictures

theme-pictures =
    🖼 <b>Pictures</b>
    Tap a moment of the game, then send a picture or a GIF for it.
theme-pictures-off = ⚠️ Pictures are turned off here. Turn them on in /settings, under Atmosphere.
theme-scene-night = 🌙 Nightfall
    .typed = night, nightfall
theme-scene-dawn = 🌅 Dawn
    .typed = dawn, morning, day
theme-scene-win = 🏆 Any victory
    .typed = win, victory, any victory
theme-scene-victory = 🏆 { $side }
theme-ask-picture = Send a picture or a GIF.
theme-which-scene = 🖼 When shall I show this in { $group }?
theme-picture-set = ✅ The picture is set: { $scene }.
theme-button-show = 👀 Show
theme-button-drop-picture = 🗑 Remove

## Sharing

theme-share =
    🔗 <b>A link to this theme</b>
    { $link }

    Whoever has it can see the theme as it is now, pictures included, and copy it to a group of theirs.
theme-button-send = Send to a friend
theme-shared = 🎨 <b>A theme for Mafia</b>
theme-shared-hint = If you are an admin of a group, you can use it there in place of the present theme. One tap undoes that.
theme-button-take = Use in my group
theme-taken = ✅ The theme is on.

## Refusals

denied-theme-usage = I know no such theme. Send /theme alone and pick one, or reply to a picture with it.
denied-theme-which-group = Send /theme in your group, and tap “Make it our own” there.
denied-theme-outdated = The theme has changed since. Send /theme to see it as it is now.
denied-theme-dead-link = This link leads to no theme. Ask its sender for a new one.
denied-theme-no-name = Send a name with letters in it, one emoji, or both. For example: 🌿 Herbalist
denied-theme-one-name = One name at a time, please. Send it on one line.
denied-theme-long-name = That name is too long. Send one of at most { $limit } characters.
denied-theme-name-taken = Players would mistake it for “{ $name }”, which is in this game too. Send another name.
denied-theme-no-line = I need words here. Send a line, or tap Back.
denied-theme-long-line = Nothing is added: the line “{ $name }” is over { $limit } characters. Shorten it and send it again.
denied-theme-many-lines = Nothing is added: there is room for { $limit } lines in all. Remove some, or send fewer.
denied-theme-night-blank = Nothing is added: a line for the night names nobody. Send it without the braces.
denied-theme-other-blank = Nothing is added: I can't fill in { $name }. A line may hold only { theme-blank }, and I add the role myself.
denied-theme-line-tells-role = Nothing is added: only the rules may tell a role. Send the line without “Role:”, which I add myself.
denied-theme-no-picture = I need a photo or a GIF, not a file, a video or a sticker. Send it from the gallery or the GIF tab.
