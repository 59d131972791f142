shop = Tienda
shop-coins = { $coins ->
    [one] { $coins } moneda
   *[other] { $coins } monedas
}
shop-to-spend = { shop-coins } para gastar
shop-check-in = Recibir { shop-coins }
shop-checked-in = Ya recibidas hoy
shop-balance = Tienes { shop-coins }.
shop-note = Una vez al día; saltarse un día no cuesta nada. Jugar nunca cuesta ni da monedas.
shop-boards = Temas de tablero
shop-finishes = Acabados de ficha
shop-buy = Comprar { $item } por { shop-coins }
shop-short = { $coins ->
    [one] { $item }: falta { $coins } moneda
   *[other] { $item }: faltan { $coins } monedas
}
shop-use = Usar { $item }
shop-using = { $item } está en uso
shop-now-using = { $item } está en uso.
shop-preview = Hex y Hex Stack con { $item }
shop-in-use = En uso
shop-owned = Tuyo
shop-classic = Clásico
shop-meadow = Pradera
shop-lagoon = Laguna
shop-walnut = Nogal
shop-blossom = Flor
shop-dusk = Ocaso
shop-ember = Brasa
shop-satin = Satinado
shop-gloss = Brillo
shop-inlay = Taracea
shop-gem = Gema
