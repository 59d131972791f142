node-start = Начало
node-after = После хода { $number }
node-setup = Расстановка
node-swap-sides = { $number }. Обмен сторон
node-swap-pieces = { $number }. Обмен камней
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color }: пас
node-resign = { $number }. { color } сдаются
node-forfeit = { $number }. { color }: тех. пораж.
node-to-move = Ход { color-genitive }
node-certain = Точно
node-won-connection = { $you ->
    [true] Вы победили, соединив края.
   *[false] { $name }: победа, края соединены.
}
node-won-resignation = { $you ->
    [true] Вы победили: соперник сдался.
   *[false] { $name }: победа, соперник сдался.
}
node-won-forfeit = { $you ->
    [true] У вас техническая победа.
   *[false] { $name }: техническая победа.
}
review = Разбор
review-complete = Разбор готов.
review-graph = Ход на графике шансов
review-toggle = { $stopped ->
    [true] Продолжить разбор, готово { $percent }%
   *[false] Остановить разбор, готово { $percent }%
}
review-toggle-sketching = { $stopped ->
    [true] Начать разбор
   *[false] Остановить разбор, идёт прикидка
}
review-better-line = Как лучше
review-next-mistake = К ошибке
review-cell-in-line = ход { $number } лучшего варианта
review-cell-shaded = закрашено
review-invitation = Разобрать главную линию
review-forced-win = { $you ->
    [true] У вас форсированный выигрыш.
   *[false] { $name }: форсированный выигрыш.
}
review-chances = Шансы: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = Лучший ход: { $step }.
review-slip = Неточность
review-mistake = Ошибка
review-blunder = Зевок
review-certain = точно
review-stone-wins = { $you ->
    [true] { $cell } даёт вам верный выигрыш; этот ход проигрывает.
   *[false] { $name }: { $cell } даёт верный выигрыш; этот ход проигрывает.
}
review-stone-better = { $you ->
    [true] Лучше было { $cell }: ваши шансы { $kept }%, а не { $left }%.
   *[false] { $name }: лучше было { $cell }, шансы { $kept }%, а не { $left }%.
}
review-swap-better = { $you ->
    [true] Обмен был лучше: ваши шансы { $kept }%, а не { $left }%.
   *[false] { $name }: обмен был лучше, шансы { $kept }%, а не { $left }%.
}
review-stone-would-win = { $you ->
    [true] { $cell } даёт вам верный выигрыш.
   *[false] { $name }: { $cell } даёт верный выигрыш.
}
review-resigned-early = { $you ->
    [true] Ваши шансы ещё были { $kept }%.
   *[false] { $name }: шансы ещё были { $kept }%.
}
review-moments = Главные моменты
review-show = Показать
review-show-move = Показать: { $headline }
review-lesson = Урок: { $title }
review-export = С разбором
review-export-detail = В SGF войдут метки и лучшие варианты
review-remark = Вместо { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = точность { $percent }%
review-no-mistakes = без ошибок
review-blunders = { $count } { $count ->
        [one] зевок
        [few] зевка
       *[other] зевков
    }
review-mistakes = { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
review-slips = { $count } { $count ->
        [one] неточность
        [few] неточности
       *[other] неточностей
    }
reason-resigned = Сдана выигранная партия.
reason-missed-swap = Первый камень стоил обмена.
reason-weak-swap = Первый камень был слишком слаб для обмена.
reason-strong-opening = Такой сильный первый камень просто заберут.
reason-weak-opening = Такой слабый первый камень отдаёт перевес.
reason-missed-win = Упущена победа: { $cell } соединяет оба края.
reason-left-open = { $to ->
    [top] Нет ответа на вторжение { opponent-genitive } в связь { $from } с верхом.
    [bottom] Нет ответа на вторжение { opponent-genitive } в связь { $from } с низом.
    [left] Нет ответа на вторжение { opponent-genitive } в связь { $from } с левым краем.
    [right] Нет ответа на вторжение { opponent-genitive } в связь { $from } с правым краем.
   *[cell] Нет ответа на вторжение { opponent-genitive } в мост от { $from } к { $to }.
}
reason-filled-in = { $to ->
    [top] Заполнена уже надёжная связь { $from } с верхом.
    [bottom] Заполнена уже надёжная связь { $from } с низом.
    [left] Заполнена уже надёжная связь { $from } с левым краем.
    [right] Заполнена уже надёжная связь { $from } с правым краем.
   *[cell] Заполнен уже надёжный мост от { $from } к { $to }.
}
reason-played-inside = { $to ->
    [top] Ход внутри связи { color-genitive } от { $from } к верху: она всё равно устоит.
    [bottom] Ход внутри связи { color-genitive } от { $from } к низу: она всё равно устоит.
    [left] Ход внутри связи { color-genitive } от { $from } к левому краю: она всё равно устоит.
    [right] Ход внутри связи { color-genitive } от { $from } к правому краю: она всё равно устоит.
   *[cell] Ход внутри моста { color-genitive } от { $from } к { $to }: он всё равно устоит.
}
reason-ignored-threat = Пропущена угроза { color-genitive }: все незакрашенные клетки проигрывают.
reason-key-cell = Клетка { $cell } отдана { color-dative }: кто её займёт, тот победит.
reason-dead-cell = Потерян ход: клетка { $cell } не могла помочь никому.
reason-captured-cell = Потерян ход: клетка { $cell } и так была у { color-genitive }.
reason-killable = { color } могут обесценить этот камень ответом { $cell }.
reason-missed-connection = Упущена победа: после { $cell } края соединены неразрывно.
reason-missed-tie = { $to ->
    [top] Упущена связь: { $cell } связывает { $from } с верхом.
    [bottom] Упущена связь: { $cell } связывает { $from } с низом.
    [left] Упущена связь: { $cell } связывает { $from } с левым краем.
    [right] Упущена связь: { $cell } связывает { $from } с правым краем.
   *[cell] Упущена связь: { $cell } связывает { $from } с { $to }.
}
reason-allowed-tie = { $to ->
    [top] Даёт { color-dative } ход { $cell }, связывающий { $from } с верхом.
    [bottom] Даёт { color-dative } ход { $cell }, связывающий { $from } с низом.
    [left] Даёт { color-dative } ход { $cell }, связывающий { $from } с левым краем.
    [right] Даёт { color-dative } ход { $cell }, связывающий { $from } с правым краем.
   *[cell] Даёт { color-dative } ход { $cell }, связывающий { $from } с { $to }.
}
reason-too-close = Ход вплотную к камню { color-genitive } { $cell }; лучше держать дистанцию.
reason-short-step = Лишь шаг от { $from }, хотя к { $to } ведёт надёжный мост.
reason-unanswered = Ход { color-genitive } { $cell } остался без ответа.
reason-on-the-rim = Камень { $cell } одиноко стоит у края, а ближе к центру есть клетка сильнее.
reason-refuted = Теперь у { color-genitive } форсированный выигрыш, начиная с { $cell }.
reason-missed-block = Упущен блок между камнем { color-genitive } { $from } и { $edge ->
    [top] верхним
    [bottom] нижним
    [left] левым
   *[right] правым
} краем.
reason-loose-stone = Нет моста к своим камням, хотя от { $from } к { $to } ведёт надёжный мост.
reason-allowed-bridge = Даёт { color-dative } мост от { $from } к { $to }; лучший ход этому мешает.
retry-task = { $you ->
    [true] Найдите ход лучше.
   *[false] { $name }: найдите ход лучше.
}
retry-scale = Шансы: { $played }% в партии ({ $step }), { $best }% при лучшем ходе.
retry-best = Шансы: { $best }% при лучшем ходе.
retry-tried = { color } { $step }
retry-weighing = Оцениваем ход…
retry-good = Хороший ход
retry-found = Отлично: шансы { $percent }%.
retry-missed = Не то: шансы { $percent }%.
retry-another = Ещё раз
retry-leave = К разбору
analysis = Анализ
analysis-door = Изучайте с движком
analysis-connections = Связи
analysis-more = Ещё
analysis-set-up = Позиция
analysis-openings = Дебюты
analysis-note = заметка
analysis-main-line = Главная линия { $step }
analysis-variation = Вариант { $step }
analysis-not-kept = Изменение не сохранено
analysis-engine = Движок
analysis-pass = Пас
analysis-promote = В главную
analysis-prune = Удалить
analysis-prune-title = Удалить с этого хода?
analysis-prune-text = Ход удалится со всеми продолжениями.
analysis-keep = В архив и разбор
analysis-new = Новая доска
analysis-new-warning = Ходы на доске будут стёрты.
analysis-new-start = Начать
analysis-size = Размер доски
analysis-stones = Камни
analysis-erase = Стереть
analysis-turn = Ход
analysis-done = Готово
desk-players = { $red } – { $blue }
desk-panel = Панель
desk-moves = Ходы
desk-edit = Правка
desk-view = Вид
desk-keep = Архив
desk-go-to = Перейти: { $headline }
desk-has-notes = с заметками
desk-back-to-game = К главной линии
desk-undo = Отмена
desk-redo = Повтор
desk-promoted = Теперь это главная линия.
desk-pruned = Удалено начиная с «{ $headline }». «Отмена» всё вернёт.
desk-swap-sides = Обмен сторон
desk-swap-pieces = Обмен камней
desk-comment = Заметка
desk-comment-field = Заметка к ходу
desk-mark = Метка
desk-turn = Поворот
desk-turned = Поворот на { $degrees }°
desk-angle = Угол доски
desk-turn-guide = Поверните, как доску на столе. Имена клеток не меняются.
desk-save-study = Сохранить этюд
desk-puzzle = Сделать задачей
desk-study-name = Название этюда
desk-study-guide = Этюд — копия в архиве, растущая с каждым вашим ходом.
desk-study-save = Сохранить
desk-study-saved = Сохранено в архиве
details = Сведения
details-player = За { color-genitive }
details-event = Турнир
details-date = Дата: 2026-12-25
details-title = Название
details-winner = Победитель
details-no-winner = Нет
mark-letter = Буква
mark-circle = Круг
mark-square = Квадрат
mark-triangle = Треуг.
mark-cross = Крестик
mark-shade = Цвет
mark-arrow = Стрелка
mark-clear = Стереть
mark-guide = { $arrow ->
    [true] Укажите начало и конец стрелки. Повтор сотрёт её.
   *[false] Укажите клетку для метки. Повтор сотрёт её.
}
mark-arrow-begun = Стрелка от { $cell }. Укажите конец.
mark-toggled = { $new ->
    [true] Отмечено: { $cell }.
   *[false] Метка на { $cell } стёрта.
}
outlook-stop = Стоп
outlook-heat = Оценки
outlook-solve = Решить
outlook-off = Движок отдыхает.
outlook-solving = Ищем доказательство. На полупустой доске это может быть очень долго.
outlook-unsolved = Доказательство не найдено.
outlook-solved = Решено.
outlook-proved = Доказано: { color-lower } выигрывают при любой игре { opponent-genitive }.
outlook-proved-move = Доказано: { color-lower } выигрывают ходом { $cell }.
outlook-carrier = Для победы хватит закрашенных клеток ({ $cells }).
outlook-cell-in-proof = нужна для доказательства
outlook-share = { color } { $percent }%
outlook-winner = Победа { color-genitive }
outlook-cell = кандидат { $rank }, { $percent }%
outlook-percent = { $percent }%
outlook-wins = выигр.
outlook-loses = проигр.
outlook-candidate = Кандидат { $cell }, { $chance } { $replies }
outlook-searched = Позиций: { $count }
outlook-searching = Позиций: { $count }…
openings = Карта дебютов
openings-guide = Числа — шансы первого камня. При правиле обмена ищите близкие к 50. Выберите клетку для совета.
openings-replies = Показать ответы
openings-cell = { $percent }%
openings-value = Владелец { $cell } побеждает в { $percent }% случаев.
openings-weak = Слабо
openings-fair = Ровно
openings-strong = Сильно
openings-weak-advice = При правиле обмена не забирайте.
openings-fair-advice = Равный дебют: решить об обмене трудно.
openings-strong-advice = При правиле обмена забирайте.
