## In the terminal

init-offer =
    No bot is set up here yet.
    1. Try the game in your browser
    2. Set up a bot in Telegram
    Type 1 or 2, or press Enter for 1:
init-token =
    In Telegram, send /newbot to @BotFather: https://t.me/BotFather
    It asks for a name, and answers with a token. Paste the token here.
init-token-again = A token is saved already. Paste another, or press Enter to keep it.
init-token-prompt = Token:
init-token-malformed = That has no token in it. One looks like 123456:ABC-DEF, in a single line.
init-token-refused = Telegram does not know that token. Copy all of it again, or send /token to @BotFather.
init-token-saved = This is { $bot }. Its token is saved in { $file }
init-token-from-environment = This is { $bot }, whose token the environment sets.
init-data = Its data is in { $file }
init-presented = Its description and menus are set.
init-not-presented = Its description could not be set ({ $reason }). The bot works without one.
init-operator-link =
    Open this link and press Start, to become the bot's operator:
    { $link }
    It works once, for { $minutes } minutes. Ctrl+C skips this step.
init-operator-saved = { $name } is now an operator.
init-no-operator = Nobody opened the link. Run init again for a new one.
init-operators-overridden = But the environment's TGMAFIA_OPERATORS prevails over .env. Set it to { $ids } there.
init-done =
    All set. This link adds the bot to a group, with the rights that it needs:
    { $link }
    In the group, send /selftest, and then /newgame.
init-start = The bot answers only while it runs. Start it with: { $command }

## In Telegram

bot-description =
    I host games of Mafia. Roles and night moves come to you in private, and the talk and the vote happen in your group.

    Add me to a group and send /newgame, or press Start and play against computer players right here.
bot-about = Hosts Mafia in your group: deals the roles, runs the nights and counts the votes.
operator-welcome =
    🛠 <b>You are now this bot's operator.</b>
    I'll tell you if a game goes wrong, and /status shows how I'm doing.

    Next, add me to a group. If I don't answer there, start me on your computer.
denied-operator-link-used = Someone has already used this link. Run init again for a new one.
