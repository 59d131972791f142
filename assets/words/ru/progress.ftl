progress = Ваш прогресс
progress-door = Рейтинг { $rating }
progress-door-unrated = Рейтинг и результаты
progress-rating = Рейтинг
progress-sizes = Размеры досок
progress-band = { $smallest }–{ $largest }
progress-unrated = На этих досках рейтинга ещё нет. Сыграйте с компьютером без подсказок, отмены и связей.
progress-provisional = Предварительный: { $games } из { $total }
progress-settled = ±{ $deviation } после { $games } { $games ->
        [one] партии
        [few] партий
       *[other] партий
    }
progress-chart = Ваш рейтинг с { $since }, от { $lowest } до { $highest }
progress-level = { $level } { $rating }
progress-habits = Частые ошибки
progress-habits-source = По вашим последним разобранным партиям.
progress-learning = Обучение
progress-lessons = Уроки
progress-puzzle-rating = Ваш рейтинг задач: { $rating }.
progress-puzzles = Задачи
progress-share = { $done } из { $total }
scores-by-color = Против компьютера
scores-as = За { color-genitive }
scores-pair = { $wins } – { $losses }
scores-pair-key = Победы – поражения, по вашему цвету в конце.
scores-side = { $side }, побед: { $wins }, поражений: { $losses }.
scores-against = Соперник: { $level }
scores-board = Доска
scores-won = Победы
scores-unaided = Сами
scores-lost = Пораж.
scores-none = Партий пока нет.
scores-row = { $board }: { $score }
