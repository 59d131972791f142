### Coins and the shop.
