command-balance = Tu monedero y tus objetos
command-bank = Guardar tus puntos entre partidas
command-shop = Gastar tus puntos en objetos

money-which-group = Cada grupo tiene sus propios puntos. ¿A cuál te refieres?
money-in-private = 👛 Tu monedero solo lo ves tú, así que esto va en privado.
money-title-wallet = 👛 <b>Tus puntos</b> · { $group }
money-title-bank = 🏦 <b>Banco</b> · { $group }
money-shop-for = Solo para <b>{ $pack }</b>. Con otras reglas, estos objetos no hacen nada.
money-title-shop = 🛒 <b>Tienda</b> · { $group }
money-wallet = Monedero: { $amount } 💰
money-bank = Banco: { $amount } 💰
money-items = Tienes: { $items }
money-practice = Es una partida de práctica, así que se juega con una copia. En realidad tienes { $amount } 💰 en el monedero.
money-waiting = Tu monedero sigue en la partida que dejaste. Volverá cuando esa partida termine.
money-bank-about =
    Los puntos del banco no se pueden robar ni gastar en una partida.
    Para otra cantidad, escribe <code>/bank 35</code> para depositarla o <code>/bank -35</code> para retirarla.
money-offer = <b>{ $item }</b> — { $price } 💰
money-offer-owned = <b>{ $item }</b> — ya lo tienes ✓
money-deposited = Depositaste { $amount } 💰 en el banco.
money-withdrawn = Retiraste { $amount } 💰 del banco.
money-bought = Compraste: { $item }.
money-moved-on = El saldo cambió, así que no moví nada. Así está ahora.
money-words-deposit = depositar, ingresar, meter
money-words-withdraw = retirar, sacar
money-words-all = todo

button-money-open = Abrir en privado
button-money-wallet = 👛 Monedero
button-money-bank = 🏦 Banco
button-money-shop = 🛒 Tienda
button-money-deposit = Meter { $amount }
button-money-withdraw = Sacar { $amount }
button-money-buy = Comprar { $item } · { $price }

denied-no-money = Ninguna de las reglas de este bot usa puntos. /stats muestra tus resultados.
denied-no-wallet = Aún no tienes puntos. Envía /balance en tu grupo, o juega allí una partida con puntos.
denied-not-your-group = Esto es para los miembros de ese grupo. Únete primero, o envía el comando en el tuyo.
denied-wallet-short = Solo tienes { $amount } 💰 en el monedero. Saca algo de /bank, o confórmate con menos.
denied-bank-short = Solo tienes { $amount } 💰 en el banco. No pidas más que eso.
denied-bank-amount = Indica un número entero: <code>/bank 35</code> lo deposita y <code>/bank -35</code> lo retira.
denied-item-owned = Ya tienes uno. Compra otro cuando se gaste.
denied-item-unknown = En la tienda no hay nada con ese nombre. /shop muestra lo que hay.
denied-nothing-to-buy = En este momento de la partida no puedes comprar nada. /balance muestra tu monedero.
denied-between-games = Esto está cerrado mientras tu monedero esté en una partida. Abre cuando termine.
denied-wallet-in-game = Esa persona está en una partida con puntos. Inténtalo cuando termine.
denied-reset-gone = Ese reinicio ya no se puede deshacer. /modlog muestra lo que se ha hecho.
