play-new-game = Новая партия
play-guide = Как играть
play-opponent = Соперник
play-swap-rule = Правило обмена
play-my-level = { $board }, рейтинг { $rating }
setup-start = Начать
setup-board = Доска
setup-starter = Учебная
setup-small = Малая
setup-medium = Средняя
setup-standard = Обычная
setup-large = Большая
setup-grand = Огромная
setup-no-swap = Без обмена
setup-custom = Своё
setup-custom-sizes = { $smallest }–{ $largest }
setup-size = Размер доски
setup-swap-detail = Второй игрок может забрать первый камень.
setup-my-level = Мой уровень
setup-my-level-new = Сначала играет мягко, затем наравне с вами.
setup-my-level-detail = Равная игра при рейтинге { $rating }. С подсказками, отменой или связями партия идёт без рейтинга.
setup-by-link = Друг по ссылке
setup-by-link-detail = Отправляйте ссылку после каждого хода.
setup-own-name = Ваше имя
setup-help = Разрешить помощь
setup-help-detail = Подсказки, отмена и связи.
setup-done = Готово
setup-two-players = Вдвоём
setup-two-players-detail = По очереди на этом устройстве. Начинает первый в списке.
setup-easy = Часто небрежен.
setup-normal = Разумно соединяет и блокирует.
setup-hard = Строит мосты, редко ошибается.
setup-expert = Считает вперёд, не прощает ошибок.
setup-master = Движок в полную силу.
setup-seat = Ваш ход
setup-first = Первый
setup-second = Второй
setup-random = Жребий
handicap = Фора
handicap-label = Фора, { $count }
handicap-stones = { $stones ->
    [0] Без форы
    [one] { $stones } камень
    [few] { $stones } { $stones ->
        [one] камень
        [few] камня
       *[other] камней
    }
   *[other] { $stones } { $stones ->
        [one] камень
        [few] камня
       *[other] камней
    }
}
handicap-count = Камни
handicap-text = { color } получают камни форы и ходят первыми. Без обмена и рейтинга.
handicap-for = Кому фора
handicap-for-you = Вам
handicap-for-cpu = Компьютеру
clock = Часы
clock-label = Часы, { $time }
clock-none = Без часов
clock-blitz = Блиц
clock-rapid = Рапид
clock-sprint = Спринт
clock-byo-yomi = Бёёми
clock-fischer = Фишер
clock-kind = Тип часов
clock-minutes = Минут каждому
clock-increment = Добавка за ход, с
clock-periods = Периоды
clock-period = Секунд в периоде
clock-fischer-pace = { $minutes } мин + { $seconds } с
clock-byo-yomi-pace = { $minutes } мин + { $periods }×{ $seconds } с
clock-none-text = Думайте сколько угодно.
clock-fischer-text = Каждый ход добавляет секунды. У кого вышло время, тот проиграл.
clock-byo-yomi-text = После основного времени на ход даётся период. Просрочка стоит периода, потеря последнего — поражение.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Часы на паузе
clock-low = У { color-genitive } осталось { $time }.
play-on-refused = Нельзя доиграть
play-on-start = Начать
play-on-friend = Друг
play-on-two-players = По очереди на этом устройстве.
play-on-color = Ваш цвет
swap-offer-title = Попробуем правило обмена?
swap-offer-why = Первый ход в гексе — большое преимущество, поэтому обычно есть ещё одно правило.
swap-offer-how = После первого камня второй игрок может выбрать обмен: забрать этот камень и его цвет. Так что начинайте не самым сильным ходом, например у края.
swap-offer-no = Не надо
swap-offer-yes = Давайте
game-title = Гекс { $board }
game-against = { $board }, соперник: { $opponent }
game-between = { $board }, { $first } и { $second }
game-for-two = { $board } вдвоём
game-at-move = { $game }, ход { $number }
game-finished = { $game }, окончена
game-your-move = Ваш ход
game-their-move = Ход: { $player }
game-waiting = Ждём: { $player }
game-cpu = ИИ { $rating }
game-friend = Друг
game-wins = { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    }
game-first-player = Игрок 1
game-second-player = Игрок 2
game-thinking = думают
game-to-move = ходят
game-winner = победа
game-undo = Отмена
game-links = Связи
game-connections = Показать связи
game-more = Ещё
game-send-move = Отправить ход
game-send-invitation = Пригласить
game-swap-hinted = Обмен, подсказка
game-opening-goal = { $down ->
    [true] Соедините верх и низ. Обмен разрешён.
   *[false] Соедините левый и правый края. Обмен разрешён.
}
game-goal = { $down ->
    [true] { color } соединяют верх и низ.
   *[false] { color } соединяют левый и правый края.
}
game-first-goal = Соедините своими камнями два выделенных края, пока соперник не соединил два других.
game-hint-advice = Подсказка: { $cell }.
game-hint-swap = Подсказка: обмен.
game-taken-back = Ход отменён.
game-swapped = { $swapper } выбирает обмен. { $opener } теперь за { color-genitive }.
game-you-swapped = Вы выбрали обмен. { $opener } теперь за { color-genitive }.
game-swapped-yours = { $swapper } выбирает обмен. Вы теперь за { color-genitive }.
game-may-swap = Ходите за { color-genitive } или поменяйтесь и играйте за { opponent-genitive }.
game-was-swapped = { $down ->
    [true] { $swapper } забирает первый камень. Вы за { color-genitive }: соедините верх и низ.
   *[false] { $swapper } забирает первый камень. Вы за { color-genitive }: соедините левый и правый края.
}
game-menu = Эта партия
game-connections-key = Линии — мосты и краевые шаблоны, точки — лестницы. Только золотые клетки ещё могут отбить угрозу. Это считается помощью.
game-keys = Стрелки и Enter — ход. U — отмена, H — подсказка, S — обмен, C — связи, + и − — масштаб.
game-rated = Партия рейтинговая, если обойтись без подсказок, отмены, связей и тренера.
game-moves = Ходы
game-move = Ход { $number }, { $step }
game-share = Поделиться
game-share-refused = Не удалось поделиться
game-settings = Настройки
game-report = Сообщить об ошибке
game-delete = Удалить партию
game-delete-title = Удалить партию?
game-delete-text = { $rated ->
    [true] Она рейтинговая: удаление считается поражением.
   *[false] Её ходы пропадут.
}
game-delete-action = Удалить
game-resign = Сдаться
game-resign-title = Сдаться?
game-resign-text = { color } сдаются. Победитель: { $winner }.
coach = Тренер
coach-detail = Предупредит, если упускаете победу. Без рейтинга.
coach-title = Вы уверены?
coach-warning = { $certain ->
    [true] У вас форсированный выигрыш, но после { $cell } он будет у { opponent-genitive }, начиная с { $reply }.
   *[false] У вас большой перевес, но после { $cell } и ответа { $reply } лучше у { opponent-genitive }.
}
coach-anyway = Сыграть
coach-again = Подумать
result-you-win = Вы победили!
result-winner = Победа: { $winner }
result-joined = { $down ->
    [true] { color } соединили верх и низ.
   *[false] { color } соединили левый и правый края.
}
result-resigned = { color } сдались.
result-forfeited = Техническое поражение { color-genitive }.
result-on-time = У { color-genitive } вышло время.
result-rating = { $rose ->
    [true] Рейтинг { $rating } (+{ $by })
   *[false] Рейтинг { $rating } (−{ $by })
}
result-rating-level = Рейтинг { $rating }
result-aided = Без рейтинга: была помощь
result-unrated = Без рейтинга
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
result-hints = { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[other] подсказок
    }
result-undos = { $count } { $count ->
        [one] отмена
        [few] отмены
       *[other] отмен
    }
result-connections = со связями
result-coached = с тренером
result-review = Разбор
result-new = Новая
result-rematch = Реванш
result-not-kept = Не сохранено в архиве
