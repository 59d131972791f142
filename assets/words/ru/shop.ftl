shop = Магазин
shop-coins = { $coins } { $coins ->
        [one] монета
        [few] монеты
       *[other] монет
    }
shop-to-spend = Доступно: { shop-coins }
shop-check-in = Забрать: { shop-coins }
shop-checked-in = Сегодня получено
shop-balance = У вас { shop-coins }.
shop-note = Раз в день, пропуск не страшен. В игре монеты не тратятся и не начисляются.
shop-boards = Темы доски
shop-finishes = Вид фишек
shop-buy = Купить: { $item }, { shop-coins }
shop-short = { $item }: ещё { $coins } { $coins ->
        [one] монета
        [few] монеты
       *[other] монет
    }
shop-use = Выбрать: { $item }
shop-using = Выбрано: { $item }
shop-now-using = Выбрано: { $item }.
shop-preview = Гекс и Hex Stack в стиле «{ $item }»
shop-in-use = Выбрано
shop-owned = Куплено
shop-classic = Классика
shop-meadow = Луг
shop-lagoon = Лагуна
shop-walnut = Орех
shop-blossom = Цветение
shop-dusk = Сумерки
shop-ember = Угли
shop-satin = Сатин
shop-gloss = Глянец
shop-inlay = Мозаика
shop-gem = Кристалл
