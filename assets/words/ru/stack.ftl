stack = Hex Stack
stack-color = { $color ->
   *[red] красный
    [blue] синий
    [yellow] жёлтый
    [green] зелёный
    [purple] фиолетовый
    [orange] оранжевый
    [cyan] голубой
    [pink] розовый
}
stack-layer = { $count ->
    [one] { $count } { stack-color-one }
    [few] { $count } { stack-color-few }
   *[other] { $count } { stack-color-many }
}
stack-layer-on = { $upper }, ниже { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, пусто
stack-cell-rock = { $cell }, скала
stack-slot = Стопка { $slot }, { $stack }
stack-slot-played = Стопка { $slot }, сыграна
stack-in-tray = { stack-slot }.
stack-surface = Доска и лоток
stack-levels = Уровни
stack-level = Уровень { $level }
stack-endless = Марафон
stack-relaxed-endless = Лёгкий марафон
stack-daily = Задача дня
stack-daily-of = Задача за { $date }
stack-tiles = { $tiles } { $tiles ->
        [one] фишка
        [few] фишки
       *[other] фишек
    }
stack-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
stack-tiles-of = { $cleared } из { $tiles } { $tiles ->
        [one] фишки
        [few] фишек
       *[other] фишек
    }
stack-stacks-of = { $played } из { $stacks } { $stacks ->
        [one] стопки
        [few] стопок
       *[other] стопок
    }
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Счёт { $points }
stack-door = Hex Stack дня
stack-door-fresh = 30 стопок на сегодня
stack-door-played = Рекорд { $best }, норма { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Сохранённая игра пропадёт: { $standing }.
stack-best-run = Рекорд: уровень { $level }, { stack-points }
stack-last-run = Последняя: уровень { $level }, { stack-points }
stack-best-endless = Рекорд: { stack-points }
stack-today = Сегодня: 1-й раз { $first }, рекорд { $best }, норма { $par }
stack-rules = Правила
stack-play = Играть
stack-continue = Продолжить
stack-result = Итог
stack-play-today = Играть
stack-play-again = Ещё раз
stack-new-game = Новая игра
stack-replace = Начать заново?
stack-levels-pitch = Классика: с каждым уровнем больше фишек, цветов и скал.
stack-endless-pitch = Долгая игра. Новые инструменты каждые 100 фишек.
stack-daily-pitch = У всех те же 30 стопок. Превысьте норму.
stack-storage = Прогресс хранится только на этом устройстве и исчезнет с данными сайта или папкой данных. Копию можно сделать в настройках.
stack-goal-level = Для победы сбросьте { $tiles } { $tiles ->
        [one] фишку
        [few] фишки
       *[other] фишек
    }.
stack-goal-endless = Новые инструменты каждые { stack-tiles }.
stack-goal-daily = Наберите максимум очков за { $stacks } { $stacks ->
        [one] стопку
        [few] стопки
       *[other] стопок
    }.
stack-par = Норма: { stack-points }. Без инструментов.
stack-new-color = Инструменты пополнены, новый цвет: { stack-color }.
stack-restocked = Инструменты и подсказки пополнены.
stack-tiles-cleared = Сброс: { stack-tiles }, { stack-points }.
stack-refuse-ended = Игра окончена.
stack-refuse-played = Эта стопка уже сыграна.
stack-refuse-taken = Выберите пустую клетку.
stack-refuse-no-stack = Выберите стопку на доске.
stack-refuse-no-hammer = Молота больше нет.
stack-refuse-no-redeal = Замен больше нет.
stack-refuse-no-hints = Подсказок больше нет.
stack-use-hammer = Доска полна. Возьмите молот.
stack-choose-target = Выберите, что разбить.
stack-nothing-to-smash = Разбивать пока нечего.
stack-pick-first = Сначала выберите стопку в лотке.
stack-space-short = Места мало: ищите слияние.
stack-shown-hammer = Совет: разбейте стопку в кольце.
stack-shown-redeal = Совет: любой ход заполнит доску, нужна замена.
stack-shown-place = Совет: отмеченную стопку — в кольцо.
stack-coach-drag = Перетащите стопку или нажмите на неё, затем на клетку.
stack-coach-no-match = Совпадений нет, ставьте любую. Когда лоток опустеет, придут ещё три.
stack-coach-merge = Ставьте стопку рядом с тем же цветом: они сольются.
stack-coach-gather = Соберите 10 фишек одного цвета для сброса.
stack-coach-clear = 10 фишек одного цвета исчезают. Заполните шкалу.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, выбрана.
stack-put-down = { $name }, отложена.
stack-cancelled = Отменено
stack-aim-gathers = { $cell }, слияние на { $on }: { stack-layer }
stack-aim-clears = { $cell }, сброс на { $on }: { stack-layer }
stack-placed = На { $cell } поставлено: { $stack }.
stack-merged = Слияние с { $from } на { $to }: { stack-layer }.
stack-cleared = Сброс: { stack-layer }, { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Новые стопки. { $tray }
stack-redealt = Заменено. { $tray }
stack-smashed = На { $cell } разбито: { $stack }.
stack-hint-place = Подсказка: стопка { $slot } на { $cell }.
stack-hint-hammer = Подсказка: молот на { $cell }.
stack-hint-redeal = Подсказка: сначала замена.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = Сброс { $count }!
stack-cheer = { $clears ->
    [2] Двойной!
    [3] Тройной!
    [4] Блеск!
   *[other] Не остановить!
}
stack-tag-points = +{ $points }
stack-tag-chain = Каскад ×{ $clears }  +{ $points }
stack-hammer = Молот
stack-redeal = Замена
stack-hint = Совет
stack-tool-left = { $tool }, осталось { $left }
stack-keys =
    1, 2, 3 выбор · стрелки цель · Enter ход
    X молот · R замена · H совет
stack-mute = Без звука
stack-unmute = Со звуком
stack-menu = Меню
stack-result-copied = Итог скопирован
stack-paused = Пауза
stack-resume = Продолжить
stack-restart-level = Уровень заново
stack-restart-new = С новыми стопками
stack-report = Сообщить об ошибке
stack-reduce-motion = Меньше анимации
stack-reduce-motion-detail = Ходы без анимации
stack-restart-puzzle = Задача заново
stack-restart-question = Начать заново?
stack-restart-text = Фишки и очки этой попытки пропадут.
stack-first-try = Текущий счёт ({ stack-points }) станет вашей первой попыткой в этой задаче.
stack-restart = Заново
stack-level-complete = Уровень { $level } пройден
stack-medal = УРОВЕНЬ
stack-level-bonus = +{ $points } за уровень
stack-next = Далее: { stack-tiles }
stack-next-color = Далее: { stack-tiles } и { stack-color } цвет
stack-next-rock = Далее: { stack-tiles } и новая скала
stack-next-color-rock = Далее: { stack-tiles }, { stack-color } цвет и скала
stack-no-room = Места нет
stack-level-lost = Уровень { $level }, { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Норма { $par }: { $verdict }, { $best }
stack-best = рекорд { $points }
stack-new-best = новый рекорд
stack-above-par = на { $points } выше нормы
stack-below-par = на { $points } ниже нормы
stack-at-par = ровно норма
stack-share = Sixfold Hex Stack { $date }: { stack-points } за { $time }, { $verdict }
stack-share-replay = { stack-share } (первая попытка: { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (первая попытка: { $first })
stack-next-level = Дальше
stack-retry = Ещё раз
stack-new-stacks = Новые стопки
stack-copy-result = Копировать
stack-rules-play = Ход
stack-rules-play-text = Перетащите одну из трёх стопок на пустую клетку или нажмите на неё, затем на клетку. Когда сыграны все, придут ещё три. На скалы ставить нельзя.
stack-rules-merge = Слияние
stack-rules-merge-text = Число на стопке показывает, сколько фишек в её верхнем слое. Верхние слои одного цвета у соседних стопок собираются на самом большом. При равенстве собирает только что сыгранная или открытая стопка, иначе первый сосед по часовой стрелке, считая сверху. Открывшиеся цвета тоже сливаются.
stack-rules-clear = Сброс
stack-rules-clear-text = Десять и более фишек одного цвета исчезают, по 10 очков за каждую. Второй сброс за ход добавляет 50 очков, третий 100 и так далее. Игра кончается, когда доска полна, а молота нет.
stack-rules-tools = Инструменты
stack-rules-tools-text = Молот убирает одну стопку, без очков. Замена меняет стопки в лотке. Подсказка смотрит на два хода вперёд, её повтор бесплатен. В классических режимах нет отмены.
stack-rules-advice = Советы
stack-rules-advice-text = Когда тесно, выбирайте слияния. Берегите молот до заполнения доски и бейте самую пёструю стопку.
stack-rules-levels = Уровни
stack-rules-levels-text = Сбросьте нужное число фишек и получите 100 очков, умноженных на номер уровня. На уровень даются молот, замена и три подсказки, но пройти его можно и без них. Проигранный уровень можно повторить.
stack-rules-modes = Марафон и задача дня
stack-rules-modes-text = В марафоне цветов всё больше, а инструменты и подсказки пополняются каждые 100 фишек. Задача дня даёт всем те же 30 стопок без инструментов; норма — счёт игры по подсказкам.
stack-rules-keys = Клавиши
stack-rules-keys-text = 1, 2 и 3 выбирают стопку. Стрелки двигают курсор, Enter или пробел — ход. H — подсказка, X — молот, R — замена, U — отмена хода. Esc снимает выбор.
stack-rules-time = Время и сохранение
stack-rules-time-text = Время не ограничено, а пока вас нет, таймер стоит.
stack-how-to-play = Как играть в Hex Stack
stack-show = Показать
stack-examples = Примеры
stack-example = Пример
stack-step = Шаг
stack-next-step = Дальше
stack-example-merge = Слияние
stack-example-merge-moral = Одинаковые верхушки собираются на самом большом верхнем слое.
stack-example-tie = Спор
stack-example-tie-moral = При равенстве собирает сыгранная стопка, иначе первая по часовой стрелке сверху.
stack-example-clear = Сброс
stack-example-clear-moral = Семь красных и три дают десять и исчезают. Затем сливаются синие под ними.
stack-example-chain = Каскад
stack-example-chain-moral = Каждый следующий сброс за ход даёт на 50 очков больше.
stack-example-smash = Молот
stack-example-smash-moral = На полной доске разбейте самую пёструю стопку, чтобы освободить место.
stack-example-board = Малая доска со стопками: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = Центр свободен.
stack-example-full = Доска полна.
stack-example-hammered = Молот освобождает клетку. Очков за это нет.
stack-example-play = Ход в центр: { $stack }.
stack-example-gathers = Сливается { stack-color }: { $before } + { $count } = { $total }.
stack-example-clears = { $bonus ->
    [0] Сброс: { stack-layer }, { stack-points }.
   *[other] Сброс: { stack-layer }, { stack-points } и { $bonus } за каскад.
}

stack-color-one = { $color ->
   *[red] красная
    [blue] синяя
    [yellow] жёлтая
    [green] зелёная
    [purple] фиолетовая
    [orange] оранжевая
    [cyan] голубая
    [pink] розовая
}

stack-color-few = { $color ->
   *[red] красные
    [blue] синие
    [yellow] жёлтые
    [green] зелёные
    [purple] фиолетовые
    [orange] оранжевые
    [cyan] голубые
    [pink] розовые
}

stack-color-many = { $color ->
   *[red] красных
    [blue] синих
    [yellow] жёлтых
    [green] зелёных
    [purple] фиолетовых
    [orange] оранжевых
    [cyan] голубых
    [pink] розовых
}
