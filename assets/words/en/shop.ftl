### Coins and the shop.

shop = Shop
shop-coins = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
shop-to-spend = { shop-coins } to spend
shop-check-in = Check in for { shop-coins }
shop-checked-in = Checked in today
shop-balance = You have { shop-coins }.
shop-note = Once a day; a missed day costs nothing. Play never costs or earns coins.
shop-boards = Board themes
shop-finishes = Tile finishes

## $item is the name of a theme or finish.

shop-buy = Buy { $item } for { shop-coins }
shop-short = { $coins ->
    [one] { $item } needs { $coins } more coin
   *[other] { $item } needs { $coins } more coins
}
shop-use = Use { $item }
shop-using = { $item } is in use
shop-now-using = { $item } is in use.
shop-preview = Hex and Hex Stack as they look with { $item }
shop-in-use = In use
shop-owned = Owned

## Board themes, then tile finishes.

shop-classic = Classic
shop-meadow = Meadow
shop-lagoon = Lagoon
shop-walnut = Walnut
shop-blossom = Blossom
shop-dusk = Dusk
shop-ember = Ember
shop-satin = Satin
shop-gloss = Gloss
shop-inlay = Inlay
shop-gem = Gem
