command-balance = Your wallet and items
command-bank = Keep your points safe between games
command-shop = Spend your points on items

money-which-group = Each group has its own points. Which one do you mean?
money-in-private = 👛 Only you see your wallet, so we do this in private.
money-title-wallet = 👛 <b>Your points</b> · { $group }
money-title-bank = 🏦 <b>Bank</b> · { $group }
money-shop-for = For <b>{ $pack }</b> only. In games by other rules these items do nothing.
money-title-shop = 🛒 <b>Shop</b> · { $group }
money-wallet = Wallet: { $amount } 💰
money-bank = Bank: { $amount } 💰
money-items = You own: { $items }
money-practice = This is a practice game, so it plays on a copy. You really have { $amount } 💰 in your wallet.
money-waiting = Your wallet is still in the game that you left. It comes back when that game ends.
money-bank-about =
    Points in the bank can't be stolen, or spent in a game.
    For any other amount, type <code>/bank 35</code> to put it in or <code>/bank -35</code> to take it out.
money-offer = <b>{ $item }</b> — { $price } 💰
money-offer-owned = <b>{ $item }</b> — yours ✓
money-deposited = You put { $amount } 💰 in the bank.
money-withdrawn = You took { $amount } 💰 out of the bank.
money-bought = Bought: { $item }.
money-moved-on = The balance has changed, so nothing was moved. Here it is now.
# What may be typed after /bank, with commas between.
money-words-deposit = deposit, put
money-words-withdraw = withdraw, take, get
money-words-all = all

button-money-open = Open in private
button-money-wallet = 👛 Wallet
button-money-bank = 🏦 Bank
button-money-shop = 🛒 Shop
button-money-deposit = Put in { $amount }
button-money-withdraw = Take out { $amount }
button-money-buy = Buy { $item } · { $price }

denied-no-money = None of this bot's rules use points. /stats shows your record.
denied-no-wallet = You have no points yet. Send /balance in your group, or play a game with points there.
denied-not-your-group = This is for members of that group. Join it first, or send the command in your own.
denied-wallet-short = You have only { $amount } 💰 in your wallet. Take some from /bank, or make do with less.
denied-bank-short = You have only { $amount } 💰 in the bank. Ask for no more than that.
denied-bank-amount = Give a whole number: <code>/bank 35</code> puts it in, and <code>/bank -35</code> takes it out.
denied-item-owned = You already own one. Buy another once it is used up.
denied-item-unknown = The shop has nothing of that name. /shop shows what it has.
denied-nothing-to-buy = There is nothing that you can buy at this point of the game. /balance shows your wallet.
denied-between-games = This is closed while your wallet is in a game. It opens when the game ends.
denied-wallet-in-game = That player is in a game with points. Try again when it ends.
denied-reset-gone = That reset can no longer be undone. /modlog shows what has been done.
