shop = Negozio
shop-coins = { $coins ->
    [one] { $coins } moneta
   *[other] { $coins } monete
}
shop-to-spend = { shop-coins } da spendere
shop-check-in = Ritira { shop-coins }
shop-checked-in = Già ritirate oggi
shop-balance = Hai { shop-coins }.
shop-note = Una volta al giorno; saltare un giorno non costa nulla. Giocare non costa né rende monete.
shop-boards = Temi
shop-finishes = Finiture
shop-buy = Compra { $item } per { shop-coins }
shop-short = { $coins ->
    [one] { $item }: manca { $coins } moneta
   *[other] { $item }: mancano { $coins } monete
}
shop-use = Usa { $item }
shop-using = { $item } è in uso
shop-now-using = { $item } è in uso.
shop-preview = Hex e Hex Stack con { $item }
shop-in-use = In uso
shop-owned = Tuo
shop-classic = Classico
shop-meadow = Prato
shop-lagoon = Laguna
shop-walnut = Noce
shop-blossom = Fiore
shop-dusk = Tramonto
shop-ember = Brace
shop-satin = Satinato
shop-gloss = Lucido
shop-inlay = Intarsio
shop-gem = Gemma
