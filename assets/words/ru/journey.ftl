stack-journey = Путь
stack-journey-level = Путь, уровень { $level }
stack-map = Карта
stack-play-level = Уровень { $level }
stack-locked = закрыт
stack-hard = трудный
stack-meadow = Луг
stack-harbor = Гавань
stack-glacier = Ледник
stack-canyon = Каньон
stack-skies = Небеса
stack-volcano = Вулкан
stack-rules-journey-text = У каждого уровня своя доска и цель, стопки всегда те же, и его можно пройти без инструментов. Победа в пределах нормы даёт три звезды, с превышением до четверти — две. Отмена работает до новой раздачи.
stack-rules-cells = Особые клетки
stack-puzzles = Задачи Stack
stack-puzzle = Задача { $number }
stack-puzzles-pitch = Малые доски, все стопки на виду.
stack-puzzles-text = Все стопки видны, ходы можно отменять. Кратчайшее решение даёт три звезды.
stack-puzzles-solved = Решено { $solved } из { $all }
stack-shortest = решается за { stack-placements }
stack-to-come = Затем
stack-to-come-label = Следующие стопки: { $stacks }
stack-stars = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[other] звёзд
    }
stack-stars-of = Звёзд: { $stars } из { $most }
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = Ещё доступно: { stack-stars }
stack-placements = { $placements } { $placements ->
        [one] ход
        [few] хода
       *[other] ходов
    }
stack-placements-of = { $played } (норма { $par })
stack-placements-left = Ходов: { $left }
stack-goal-tiles = Сбросьте { $tiles } { $tiles ->
        [one] фишку
        [few] фишки
       *[other] фишек
    }.
stack-goal-color = К сбросу: { stack-layer }.
stack-goal-crates = Разбейте все ящики.
stack-goal-ice = Разморозьте все стопки.
stack-goal-empty = Очистите доску.
stack-goal-limit = У вас { stack-placements }.
stack-left-tiles = Ещё { stack-tiles }
stack-left-color = Ещё { stack-layer }
stack-left-crates = Ещё { $count } { $count ->
        [one] ящик
        [few] ящика
       *[other] ящиков
    }
stack-left-ice = Во льду: { $count }
stack-left-stacks = Стопок на доске: { $count }
stack-still-to-do = { $progress }.
stack-to-retry = повторить
stack-feature-lock = замок, до открытия { stack-tiles }
stack-feature-crate = { $hits ->
    [one] ящик
    [few] стальной ящик
   *[other] стальной ящик
}
stack-feature-ice = { $hits ->
    [one] лёд
    [few] толстый лёд
   *[other] толстый лёд
}
stack-feature-paint = окрашена в { stack-color }
stack-feature-portal = портал к { $twin }
stack-feature-vent = жерло, сброс при { $tiles }
stack-rule-lock = Чтобы открыть замок, сбросьте указанное число фишек.
stack-rule-crate = { $hits ->
    [1] Сброс рядом с ящиком разбивает его.
    [one] Стальному ящику нужен { $hits } сброс рядом.
    [few] Стальному ящику нужно { $hits } сброса рядом.
   *[other] Стальному ящику нужно { $hits } сбросов рядом.
}
stack-rule-ice = { $hits ->
    [1] Сброс рядом размораживает стопку.
    [one] Толстому льду нужен { $hits } сброс рядом.
    [few] Толстому льду нужно { $hits } сброса рядом.
   *[other] Толстому льду нужно { $hits } сбросов рядом.
}
stack-rule-paint = Окрашенная клетка принимает сверху только свой цвет.
stack-rule-portal = Стопки на парных порталах сливаются как соседние.
stack-rule-vent = На жерле для сброса хватит { $tiles } фишек одного цвета.
stack-worn-lock = Замок на { $cell } открылся.
stack-worn-crate = { $hits ->
    [one] Ящик на { $cell } разбит.
    [few] Ящик на { $cell } лишился обшивки.
   *[other] Ящик на { $cell } лишился обшивки.
}
stack-worn-ice = { $hits ->
    [one] Стопка на { $cell } оттаяла.
    [few] Лёд на { $cell } треснул.
   *[other] Лёд на { $cell } треснул.
}
stack-coach-first = Перетащите стопку между красными: выйдет десять.
stack-coach-touch = Соседние цвета сливаются, десяток исчезает.
stack-coach-layers = Сначала сливаются верхние цвета, затем нижние.
stack-undo = Отмена
stack-undone = Отменено. { $tray }
stack-use-tool = Стопки никуда не подходят. Возьмите инструмент.
stack-refuse-frozen = Молот не берёт лёд.
stack-refuse-dead-end = Отсюда решения нет. Отмените ход.
stack-refuse-no-undo = В этом режиме нет отмены.
stack-refuse-nothing-to-undo = Отменять пока нечего.
stack-refuse-dealt = Отмена — только до последней раздачи.
stack-keys-journey =
    1, 2, 3 выбор · стрелки цель · Enter ход
    U отмена · X молот · R замена · H совет
stack-keys-puzzle =
    1, 2, 3 выбор · стрелки цель · Enter ход
    U отмена · H совет
stack-world-complete = Пройдено: { $world }
stack-journey-complete = Путь пройден
stack-puzzle-solved = Задача { $number } решена
stack-won-in = { stack-stars }: { stack-placements }, норма { $par }
stack-out-of-placements = Ходы кончились
stack-out-of-stacks = Стопки кончились
stack-next-puzzle = Дальше
stack-done = Готово
stack-review = Разбор
stack-your-game = Ваша игра
stack-par-game = Норма
stack-move-before = Предыдущий ход
stack-move-after = Следующий ход
stack-watch = Смотреть
stack-play-from-here = Играть отсюда
stack-searching = Ищем ошибку…
stack-replay-step = { $step ->
    [0] Перед ходом 1 из { $steps }.
   *[other] После хода { $step } из { $steps }.
}
stack-turning-point = { $lost ->
    [true] Ошибка на ходу { $step }. Ход отмеченной стопкой в кольцо ещё даёт победу.
   *[false] Ошибка на ходу { $step }. Ход отмеченной стопкой в кольцо ещё даёт норму.
}
stack-replay-board = Доска: { $stacks }
stack-marked-place = Стопка { $slot } на { $cell }.
stack-marked-hammer = Молот на { $cell }.
stack-marked-redeal = Замена.
stack-calendar = Задачи дня
stack-earlier-month = Предыдущий месяц
stack-later-month = Следующий месяц
stack-month = { $month ->
   *[1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
    [12] Декабрь
} { $year }
stack-weekday = { $weekday ->
   *[0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
    [6] Вс
}
stack-day-scores = 1-й раз { $first }, рекорд { $best }, норма { $par }
stack-day-missed = Ещё доступна, но серию продлит только сегодняшняя.
stack-streak = Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
stack-current-streak = Серия
stack-longest-streak = Рекорд серии
stack-days-played = Дней игры
stack-par-made = Норма взята
stack-par-first-try = Норма сразу
stack-best-day = Рекорд
stack-figure = { $name }: { $figure }
