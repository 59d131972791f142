shop = Shop
shop-coins = { $coins } { $coins ->
        [one] Münze
       *[other] Münzen
    }
shop-to-spend = { shop-coins } verfügbar
shop-check-in = { shop-coins } abholen
shop-checked-in = Heute abgeholt
shop-balance = Du hast { shop-coins }.
shop-note = Einmal täglich; Auslassen kostet nichts. Spielen kostet keine Münzen und bringt keine.
shop-boards = Brettdesigns
shop-finishes = Plättchenstile
shop-buy = { $item } für { shop-coins } kaufen
shop-short = { $item }: noch { $coins } { $coins ->
        [one] Münze
       *[other] Münzen
    }
shop-use = { $item } nutzen
shop-using = { $item } ist aktiv
shop-now-using = { $item } ist aktiv.
shop-preview = Hex und Hex Stack mit { $item }
shop-in-use = Aktiv
shop-owned = Gekauft
shop-classic = Klassik
shop-meadow = Wiese
shop-lagoon = Lagune
shop-walnut = Walnuss
shop-blossom = Blüte
shop-dusk = Abend
shop-ember = Glut
shop-satin = Satin
shop-gloss = Glanz
shop-inlay = Intarsie
shop-gem = Juwel
