shop = Loja
shop-coins = { $coins ->
    [one] { $coins } moeda
   *[other] { $coins } moedas
}
shop-to-spend = { shop-coins } para gastar
shop-check-in = Receber { shop-coins }
shop-checked-in = Já recebidas hoje
shop-balance = Você tem { shop-coins }.
shop-note = Uma vez por dia; pular um dia não custa nada. Jogar nunca custa nem rende moedas.
shop-boards = Temas de tabuleiro
shop-finishes = Acabamentos
shop-buy = Comprar { $item } por { shop-coins }
shop-short = { $coins ->
    [one] { $item }: falta { $coins } moeda
   *[other] { $item }: faltam { $coins } moedas
}
shop-use = Usar { $item }
shop-using = { $item } está em uso
shop-now-using = { $item } está em uso.
shop-preview = Hex e Hex Stack com { $item }
shop-in-use = Em uso
shop-owned = Seu
shop-classic = Clássico
shop-meadow = Campina
shop-lagoon = Lagoa
shop-walnut = Nogueira
shop-blossom = Flor
shop-dusk = Poente
shop-ember = Brasa
shop-satin = Cetim
shop-gloss = Brilho
shop-inlay = Mosaico
shop-gem = Joia
