learn = Обучение
learn-door = { $done ->
    [0] Правила, уроки, история
   *[other] Уроки: { $done } из { $total }
}
learn-progress = Пройдено уроков: { $done } из { $total }
learn-lesson = { $number }. { $title }
learn-under-way = Упражнения: { $done } из { $total }
learn-continue = { $begun ->
    [0] Начать курс
   *[other] Продолжить курс
}
learn-practise = Решать задачи
badge-done = пройдено
badge-star = решено безупречно
badge-missed = не решено
learn-further = Что дальше
guide = Как играть
guide-detail = Правила за минуту
guide-edges = По два края
guide-edges-text = У { red-genitive } верхний и нижний края, у { blue-genitive } — левый и правый. Углы общие. Начинают { red-lower }; игроки по очереди ставят камень на любую пустую клетку. Камни не двигаются, пасовать нельзя.
guide-edges-caption = Доска с одним камнем каждого цвета.
guide-neighbours = Шесть соседей
guide-neighbours-text = Клетка касается шести вокруг. Соприкасающиеся камни одного цвета образуют цепь.
guide-neighbours-caption = Камень и шесть отмеченных соседних клеток.
guide-winning = Соедините края и победите
guide-winning-text = Кто первым соединит цепью свои края, сразу побеждает. Петлять цепь может как угодно.
guide-winning-caption = Цепь { red-genitive } вьётся от верхнего края к нижнему.
guide-draws = Ничьих не бывает
guide-draws-text = Остановить { red-genitive } может лишь стена от левого края до правого, а это победа { blue-genitive }. Поэтому на полной доске всегда ровно один победитель, а хороший блок — ещё и атака.
guide-draws-caption = Полная доска: стена { blue-genitive } отрезает { red-genitive }.
guide-swap = Правило обмена
guide-swap-text = Первый ход — большое преимущество. Поэтому в ответ на первый камень, и только на него, возможен обмен: камень остаётся, игроки меняются цветами, и начавший ходит уже за { blue-genitive }. Отмеченные клетки стоят обмена, так что начинайте не слишком сильным и не слишком слабым ходом.
guide-swap-caption = Первые камни, стоящие обмена, лежат у центра и короткой диагонали.
about = О гексе
about-detail = История и играющая машина
about-machine = Игрок из резисторов
about-machine-text = Машина Шеннона и Мура подавала на доску напряжение. Здесь { red-lower } камни проводят ток, а { blue-lower } изолируют, и он стекается в самые важные клетки. Играйте за { red-genitive }: машина ответит там, где токи обоих цветов сильнее всего.
about-machine-clear = Очистить доску
about-machine-won = { color } сыграли { $cell } и победили.
about-machine-cell = { $percent }% тока
about-story = История игры
about-roughly = ок. { $year }
about-hein = 26 декабря Пит Хейн публикует игру под названием «Полигон» в датской газете Politiken.
about-nash = В том же или следующем году её открывает Джон Нэш в Принстоне. Насколько независимо — вопрос спорный.
about-shannon = Клод Шеннон и Э. Ф. Мур строят машину, играющую с помощью сети резисторов.
about-name = Parker Brothers выпускает её как Hex, и название приживается.
about-hardness = Доказана PSPACE-полнота игры: быстрый способ решать любую позицию решил бы и огромный класс трудных задач.
about-program = Программа побеждает одного из сильнейших игроков на доске 19×19.
about-advantage = Первый ход — преимущество?
about-advantage-answer = Да. Доказано, что без обмена выигрывает первый: лишний камень не вредит, так что любой выигрышный план второго можно украсть. Как именно, доказательство не говорит, и для больших досок стратегия неизвестна.
about-size = Какой размер выбрать?
about-size-answer = Учитесь на 7×7: партия займёт пару минут. 11×11 — классика. На 13×13 и 19×19 важнее дальние планы.
about-levels = Чем отличаются уровни?
about-levels-answer = Лёгкий часто небрежен, Средний разумно соединяет и блокирует, Трудный строит мосты и редко ошибается. Эксперт и Мастер считают вперёд с нейросетью, учившейся в игре с собой. Подсказки даёт Мастер.
exercise-count = { $number } из { $total }
exercise-open = Ваш ход
exercise-find = Найдите ход
exercise-connect = Соедините края
exercise-secure = Закрепите связь
exercise-mark = Укажите клетки
exercise-follow = Идите по меткам
exercise-decide = Ваш вердикт
exercise-closed = Тусклые клетки вне игры и считаются клетками { blue-genitive }.
exercise-loses = { $cell } проигрывает
exercise-astray = Не совсем
exercise-shown = Вот решение
exercise-solved = Отлично
exercise-other-way = Ваш ход { $cell } тоже выигрывает; в уроке задуман { $model }.
exercise-pointed = Отмечено: { $cell }.
exercise-wins = Победа { color-genitive }
exercise-fill = Наугад
exercise-leave = Оставить
exercise-next = Дальше
exercise-next-lesson = Следующий урок
exercise-finish = Готово
slip-missed-finish = Ход { $cell } соединял ваши края. Вернитесь и завершите.
slip-unblocked = У { opponent-genitive } был победный ход { $cell }, а вы его не закрыли. Вернитесь и найдите блок.
slip-link-cut = { opponent } вторглись на { $entry } в вашу связь от { $stone } и разрезали её на { $cell }. Вернитесь и ответьте.
slip-refuted = До этого вы выигрывали, но ответ { opponent-genitive } { $cell } всё меняет. Вернитесь на ход и подумайте.
gallery = Галерея шаблонов
gallery-door = Атакуйте форму, затем защитите
gallery-text = Шаблон держит связь, даже если соперник ходит первым. Ему нужны все его пустые клетки.
gallery-edge = К краю
gallery-interior = Между камнями
gallery-cells = { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
gallery-change-sides = Сменить цвет
gallery-attack = Вы за { blue-genitive }. Ходите куда угодно и мешайте { red-dative } соединить верх и низ.
gallery-held = Шаблон устоял, как и при любой атаке. Попробуйте другую или сыграйте за { red-genitive }.
gallery-defend-it = Защищать
gallery-defend = Теперь вы за { red-genitive }, а { blue-lower } сыграли { $cell }. Сохраните связь.
gallery-nudge = Ищите путь в обход камня { blue-genitive } на { $cell }.
gallery-defended = Устоял. За раунд каждая клетка шаблона проверяется по разу.
gallery-another = Ещё атака
handout-lesson = Копировать ссылку на урок
handout-puzzle = Копировать ссылку на задачу
handout-copied = Ссылка скопирована
handout-refused = Ссылка не открывается
handout-no-lesson = В этой версии нет такого урока. Возможно, ссылка обрезана или из новой версии.
handout-no-puzzle = В этой версии нет такой задачи. Возможно, ссылка обрезана или из новой версии.
handout-no-position = Позиция в ней повреждена или обрезана. Попросите ссылку снова.
check-working = Проверка позиции
check-working-text = Доказываем, что { color-lower } выигрывают. Это займёт до 20 секунд.
check-refused = Это не задача
check-over = В этой позиции партия уже окончена.
check-lost = { color } ходят и при лучшей игре соперника проигрывают. Измените камни или очередь.
check-any-move = { color } выигрывают любым ходом, искать нечего.
check-unproven = Доказать, кто выигрывает, не удалось. Добавьте камней или уменьшите доску.
puzzles = Задачи
puzzles-door = { $solved ->
    [0] Найдите победный ход
   *[other] Решено: { $solved }
}
puzzles-door-daily = Ждёт новая задача дня
puzzles-daily = Гекс: задача дня
puzzles-today = { $days ->
    [0] Задачи на сегодня
    [one] Сегодня · серия { $days } день
    [few] Сегодня · серия { $days } дня
   *[other] Сегодня · серия { $days } дней
}
puzzles-rating = Рейтинг задач
puzzles-tally = Решено: { $solved }, звёзд: { $stars }
puzzles-due = Повторить: { $due }
puzzles-themes = По темам
puzzles-own = Из ваших партий
puzzles-own-text = В каждой из них вы упустили доказанный выигрыш.
puzzles-lesson = Пройти урок
puzzles-print = Печать задач
puzzles-print-detail = { $count } { $count ->
        [one] задача с ответом
        [few] задачи с ответами
       *[other] задач с ответами
    }
puzzles-rated = рейтинг { $rating }
puzzles-theme = { $theme ->
    [finish] Последний камень
    [bridge] Мосты
    [template] Краевые шаблоны
    [double] Двойные угрозы
    [cut] Разрезы
    [ladder] Лестницы
    [escape] Выходы и вилки
    [defence] Против лестниц
    [intrusion] Вторжения
    [distance] Блок издали
   *[reading] Ближний бой
}
puzzles-theme-text = { $theme ->
    [finish] Один камень соединяет ваши края.
    [bridge] Победите мостами или вовремя почините мост.
    [template] Постройте форму, надёжно связанную с краем.
    [double] Создайте две угрозы без общих клеток.
    [cut] Встаньте между двумя цепями соперника.
    [ladder] Идите вдоль края, зная, чем всё кончится.
    [escape] Сыграйте впереди своей лестницы.
    [defence] Блокируйте лестницу или встаньте на её пути.
    [intrusion] Сыграйте внутри чужого моста или шаблона.
    [distance] Победный ход не касается чужих камней.
   *[reading] Шаблоны не помогут. Считайте.
}
puzzles-grade = Класс
puzzles-beginner = Новичок
puzzles-improver = Ученик
puzzles-advanced = Знаток
puzzles-master = Мастер
puzzles-progress = Решено { $solved } из { $total }
puzzles-start = Начать
puzzles-tile = Задача { $number }
puzzle-title = Задача: { $grade }
puzzle-set = Заданная позиция
puzzle-task = Ход { color-genitive }. Выигрыш
puzzle-threat = { opponent } грозят соединиться.
puzzle-own = Здесь вы упустили победу.
puzzle-goal = { $down ->
    [true] Соедините верх и низ.
   *[false] Соедините левый и правый края.
}
puzzle-proven = Доказано
puzzle-rating-moved = { $up ->
    [true] Ваш рейтинг: { $rating } (+{ $change })
   *[false] Ваш рейтинг: { $rating } (−{ $change })
}
puzzle-replying = { opponent } отвечают…
puzzle-answered = { opponent } отвечают { $cell }.
puzzle-right = Верно
puzzle-winning = Пока верно
puzzle-winning-advice = Продолжайте.
puzzle-unsure = Посмотрим
puzzle-unclear = Пока неясно
puzzle-unclear-advice = Доиграйте, чтобы выяснить.
puzzle-loses = { $cell } проигрывает
puzzle-lost = Выигрыш упущен
puzzle-lost-advice = Начните снова или доиграйте, чтобы понять.
puzzle-certain = Точно
puzzle-solved = Решено
puzzle-flawless = Безупречно
puzzle-next = Дальше
puzzle-done = Готово
puzzle-cell-shaded = закрашено, связывает { $cell }
puzzle-joined = { color } соединили оба края.
puzzle-uncuttable = { opponent } не разрежут ни одну закрашенную связь.
