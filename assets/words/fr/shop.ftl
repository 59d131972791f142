shop = Boutique
shop-coins = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
shop-to-spend = { shop-coins } à dépenser
shop-check-in = Recevoir { shop-coins }
shop-checked-in = Bonus du jour reçu
shop-balance = Vous avez { shop-coins }.
shop-note = Une fois par jour ; un jour manqué ne coûte rien. Jouer ne coûte ni ne rapporte de pièces.
shop-boards = Thèmes de plateau
shop-finishes = Finitions des tuiles
shop-buy = Acheter { $item } : { shop-coins }
shop-short = { $coins ->
    [one] { $item } : il manque { $coins } pièce
   *[other] { $item } : il manque { $coins } pièces
}
shop-use = Utiliser { $item }
shop-using = Choix actif : { $item }
shop-now-using = Choix actif : { $item }.
shop-preview = Hex et Hex Stack avec { $item }
shop-in-use = Actif
shop-owned = Acquis
shop-classic = Classique
shop-meadow = Prairie
shop-lagoon = Lagon
shop-walnut = Noyer
shop-blossom = Floraison
shop-dusk = Crépuscule
shop-ember = Braise
shop-satin = Satin
shop-gloss = Brillant
shop-inlay = Incrusté
shop-gem = Gemme
