library = Архив
library-door = { $games ->
    [0] Разбор и импорт партий
    [one] Партий для разбора: { $games }
    [few] Партий для разбора: { $games }
   *[other] Партий для разбора: { $games }
}
library-empty = Партий пока нет
library-empty-detail = Здесь хранятся для разбора сыгранные и импортированные партии.
library-damaged = Запись повреждена
library-damaged-detail = Её не прочесть
library-unnamed = ?
library-players = { $red } – { $blue }
library-won = { $you ->
    [true] Ваша победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
   *[false] { $name }: победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
library-unfinished = Не окончена, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
library-delete-game = Удалить: { $game }
library-delete-all = Удалить { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
    }
library-delete-title = Удалить { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
    }?
library-delete-text = Удалятся все из списка, с вариантами. Это можно отменить, пока вы в архиве.
library-delete = Удалить
library-deleted = Удалено партий: { $games }
library-undo = Вернуть
library-put-back = Возвращено партий: { $games }
library-star = В избранное: { $game }
library-added = Добавлено { $date }
library-untitled = Этюд без названия
library-study = { $moves ->
    [0] Этюд
    [one] Этюд, { $moves } ход
    [few] Этюд, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
   *[other] Этюд, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
}
library-more = Ещё
library-new-study = Новый этюд
library-study-name = Название этюда
library-create-study = Создать
library-print = Печать пустых досок
library-export = Экспорт партий: { $games }
library-not-kept = Не сохранено в архиве
library-search = Поиск партий
library-count = { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    }
library-so-far = Уже найдено: { $games }
library-show = Показать: { $games }
library-no-match = Ничего не найдено
library-show-all = Показать все
library-filters = Фильтры
library-shelf = Показать
library-all = Все
library-starred = Избранное
library-studies = Этюды
library-fate = Результат
library-any = Любой
library-fate-won = Победа
library-fate-lost = Проигрыш
library-fate-open = Идёт
library-fate-detail = Для игрока из поиска, а без него — для вас.
library-by-date = По дате игры
import-title = Импорт партии
import-help = SGF или файл Little Golem с одной или многими партиями, ссылка HexWorld или список ходов.
import-field = Вставьте запись
import-paste = Вставить
import-file = Файл
import-file-label = Выбрать файл
import-submit = Импорт
import-refused = Запись не открывается
import-notices = Об этой записи
import-first-game-only = Партий несколько; прочитана только первая.
import-late-moves = Ходы после конца партии отброшены.
import-swap-as-sides = «swap» прочитано как swap-sides: первый камень остаётся. Чтобы отразить его, пишите swap-pieces.
import-characters-replaced = Некоторые буквы в именах или комментариях не в кодировке файла и заменены.
import-too-many = Слишком много: предел — { $games } партий и { $megabytes } МБ.
import-reading = Импорт
import-progress = Прочитано { $done } из { $games }
import-added = { $games ->
    [0] Ничего не добавлено
    [one] Добавлено партий: { $games }
    [few] Добавлено партий: { $games }
   *[other] Добавлено партий: { $games }
}
import-known = Уже в архиве: { $games }.
import-no-room = Не поместилось: { $games }.
import-unread = Не прочитано: { $games }.
import-unread-game = Партия { $number }: { $cause }
import-noticed = В { $games } { $games ->
        [one] партии
        [few] партиях
       *[other] партиях
    }: { $notice }
export = Поделиться
export-list = Копировать ходы
export-list-detail = Для сообщения или PlayHex
export-link = Ссылка HexWorld
export-link-detail = Откроется в любом браузере
export-sgf = Копировать SGF
export-sgf-detail = С вариантами и комментариями
export-file = Сохранить SGF
export-file-detail = Для HexGui и PlayHex
export-copied = Скопировано
export-diagram-detail = Позиция как картинка SVG или PNG
export-portable = В формате для PlayHex
export-portable-detail = Обмен отражает партию, расстановка становится ходами.
export-exact = Экспорт без изменений; PlayHex может ошибиться
explorer = База дебютов
explorer-whose = Игрок и доска
explorer-name = Имя игрока
explorer-color = Цвет
explorer-either = Любой
explorer-analyse = Анализ позиции
explorer-player = Партии: { $player }.
explorer-player-as = Партии: { $player } ({ $name }).
explorer-none = В архиве нет партий с этой позицией.
explorer-swapped = Обмен в { $swapped } из { $games }.
explorer-games = Последние партии
explorer-move = Ход
explorer-played = Партии
explorer-won = Победы
explorer-engine = Движок
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = Сыграть { $cell }, партий: { $games }
explorer-results = побед: { $won }, поражений: { $lost }
explorer-opinion = движок { $percent }%
