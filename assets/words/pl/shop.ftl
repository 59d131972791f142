shop = Sklep
shop-coins = { $coins } { $coins ->
        [one] moneta
        [few] monety
       *[other] monet
    }
shop-to-spend = Do wydania: { shop-coins }
shop-check-in = Odbierz: { shop-coins }
shop-checked-in = Dziś już odebrano
shop-balance = Saldo: { shop-coins }.
shop-note = Raz dziennie; opuszczony dzień nic nie kosztuje. Gra nie kosztuje ani nie daje monet.
shop-boards = Motywy planszy
shop-finishes = Wygląd płytek
shop-buy = Kup: { $item }, { shop-coins }
shop-short = { $item }: brakuje { $coins } { $coins ->
        [one] monety
        [few] monet
       *[other] monet
    }
shop-use = Użyj: { $item }
shop-using = W użyciu: { $item }
shop-now-using = W użyciu: { $item }.
shop-preview = Hex i Hex Stack w stylu { $item }
shop-in-use = W użyciu
shop-owned = Kupione
shop-classic = Klasyka
shop-meadow = Łąka
shop-lagoon = Laguna
shop-walnut = Orzech
shop-blossom = Kwiat
shop-dusk = Zmierzch
shop-ember = Żar
shop-satin = Satyna
shop-gloss = Połysk
shop-inlay = Intarsja
shop-gem = Klejnot
