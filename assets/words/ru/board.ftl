color = { $color ->
   *[red] Красные
    [blue] Синие
    [black] Чёрные
    [white] Белые
}
opponent = { $color ->
   *[red] Синие
    [blue] Красные
    [black] Белые
    [white] Чёрные
}
red = { $monochrome ->
    [true] Чёрные
   *[false] Красные
}
blue = { $monochrome ->
    [true] Белые
   *[false] Синие
}
you = Вы
level-easy = Лёгкий
level-normal = Средний
level-hard = Трудный
level-expert = Эксперт
level-master = Мастер
scores-none-on-size = На этом размере партий ещё нет.
scores-score = Побед: { $wins } (без помощи: { $unaided_wins }), поражений: { $losses }.
board = Доска для гекса
board-whole = Показать всю доску
board-dimensions = { $size }×{ $size }
board-picture = Доска { $size }×{ $size }, { $stones } { $stones ->
        [one] камень
        [few] камня
       *[other] камней
    }
board-cell-empty = { $cell }, пусто
board-cell-stone = { $color ->
   *[red] { $cell }, красный
    [blue] { $cell }, синий
    [black] { $cell }, чёрный
    [white] { $cell }, белый
}
board-last-move = последний ход
board-sign-hint = подсказка
board-sign-good = хороший ход
board-sign-bad = ошибка
board-sign-dot = отмечено
board-mark-label = метка { $text }
board-mark-circle = круг
board-mark-square = квадрат
board-mark-triangle = треугольник
board-mark-cross = крестик
board-mark-shaded = закрашено
board-mark-arrow = стрелка к { $to }
board-mark-line = линия к { $to }
board-must-play = зона защиты
board-cell-closed = { $cell }, вне игры
board-template = { $template ->
   *[bridge] Мост
    [second-row] Второй ряд
    [ziggurat] Зиккурат
    [split] Развилка
    [third-row-pair] Пара в 3-м ряду
    [fourth-row] Четвёртый ряд
    [wide-fourth-row] Широкий 4-й ряд
    [fourth-row-pair] Пара в 4-м ряду
    [fifth-row] Пятый ряд
    [wheel] Колесо
    [crescent] Полумесяц
    [wall] Стена
}
board-row-template = Шаблон { $row }-го ряда
board-ladder = Лестница в { $row }-м ряду
board-link = { $to ->
    [top] связь с верхом
    [bottom] связь с низом
    [left] связь с левым краем
    [right] связь с правым краем
   *[cell] мост к { $to }
}
board-played = { color } сыграли { $cell }.
board-hint-at = Подсказка: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Поставить
board-hint = Совет
board-swap = Обмен
board-restart = Заново
board-try-again = Ещё раз
board-analyse = Анализ
board-play-on = Доиграть
board-first = Первый ход
board-previous = Предыдущий ход
board-next = Следующий ход
board-last = Последний ход
step-swap = обмен
step-swap-pieces = обмен камней
step-pass = пас
step-resign = сдача
step-forfeit = тех. пораж.
step-setup = расстановка
fault = { $kind ->
    [resigning] Сдача выигранной партии
    [swap] Неверная оценка обмена
    [missed-win] Упущенный выигрыш
    [left-open] Незащищённая связь
    [inside] Ход внутри надёжной связи
    [ignored-threat] Пропущенная угроза
    [key-cell] Отдана ключевая клетка
    [useless-stone] Бесполезный ход
    [missed-link] Упущенная связь
    [allowed-link] Допущена связь соперника
    [blocking] Плохой блок
    [short-step] Короткие шаги
   *[rim] Уход к краю
}
rule-size = Размер { $size } не поддерживается: стороны доски равны, от { $least } до { $most }.
rule-no-engine = Движок работает до размера { $most }, поэтому здесь нет компьютера, подсказок, шансов и связей.
rule-not-a-cell = «{ $text }» — не клетка; укажите букву и число, например f6.
rule-off-board = { $cell } за пределами доски.
rule-occupied = Клетка { $cell } занята.
rule-misplaced-swap = Обмен возможен только в ответ на первый камень.
rule-swap-disabled = Эта партия идёт без правила обмена.
rule-out-of-turn = Сейчас ход другого игрока.
rule-record-only = Такой ход возможен только в записи.
rule-game-over = Партия окончена.
record-empty = Запись пуста.
record-too-large = Запись слишком велика: предел — { $megabytes } МБ.
record-too-many-nodes = Запись слишком велика: предел узлов — { $nodes }.
record-no-moves-in-link = В ссылке нет ходов: скачайте с того сайта файл SGF и импортируйте его.
record-not-hex = Это запись другой игры, не гекса.
record-truncated = Запись обрывается до закрывающей скобки.
record-malformed = Строка { $line }: «{ $text }» — неверный SGF.
record-size-needed = Ход { $number }: нужен размер, ведь { $cell } вне доски 11x11; начните список с размера, например 13x13.
record-unreadable-move = Ход { $number }: не удалось прочесть «{ $text }»; ход выглядит так: f6.
record-illegal-move = Ход { $number }: { $cause }
record-library-full = Архив полон. Удалите часть партий: сами они не удаляются.
blue-dative = { $monochrome ->
    [true] белым
   *[false] синим
}
blue-genitive = { $monochrome ->
    [true] белых
   *[false] синих
}
blue-lower = { $monochrome ->
    [true] белые
   *[false] синие
}
color-dative = { $color ->
   *[red] красным
    [blue] синим
    [black] чёрным
    [white] белым
}
color-genitive = { $color ->
   *[red] красных
    [blue] синих
    [black] чёрных
    [white] белых
}
color-lower = { $color ->
   *[red] красные
    [blue] синие
    [black] чёрные
    [white] белые
}
opponent-genitive = { $color ->
   *[red] синих
    [blue] красных
    [black] белых
    [white] чёрных
}
red-dative = { $monochrome ->
    [true] чёрным
   *[false] красным
}
red-genitive = { $monochrome ->
    [true] чёрных
   *[false] красных
}
red-lower = { $monochrome ->
    [true] чёрные
   *[false] красные
}
