fault-title = Сбой в Sixfold
fault-text = Игра сохранена до последнего хода.
engine-stopped-title = Движок остановился
engine-stopped-text = Он дал сбой несколько раз подряд. Партия сохранена; продолжите её, чтобы попробовать снова.
report-form =
    Sixfold { $version }
    Что случилось:

    Сохранённые игры:
copy-refused = Буфер не принял текст
report-copied = Версия и игры скопированы. Вставьте их в сообщение.
save-newer-title = Данные новой версии
save-newer = Здесь сохранила прогресс более новая версия Sixfold.
save-newer-text = { save-newer } Эта версия его не изменит, поэтому новые результаты могут не сохраниться. Продолжайте в новой версии.
save-set-aside-title = Данные отложены
save-set-aside-text = { $damage } Всё, что удалось прочесть, сохранено, оригинал отложен без изменений.
save-failed-title = Прогресс не сохраняется
save-failed-text =
    Играть можно, но при закрытии Sixfold прогресс пропадёт, если не экспортировать копию в настройках.

    { $cause }
save-elsewhere-title = Открыто в другом окне
save-elsewhere-text = Игра изменена в другом окне или вкладке. Здесь она обновлена, можно продолжать.
storage-full = Хранилище браузера для страницы заполнено.
storage-blocked = Браузер блокирует хранилище страницы.
storage-folder = Папка { $path } недоступна: { $cause }.
damaged-library = Архив повреждён.
damaged-settings = Настройки повреждены.
damaged-play = Счёт игр с компьютером повреждён.
damaged-course = Прогресс уроков повреждён.
damaged-puzzles = Прогресс задач повреждён.
damaged-analysis = Доска анализа повреждена.
damaged-stack = Прогресс Hex Stack повреждён.
damaged-shop = Данные о монетах и покупках повреждены.
damaged-game = Партия в гекс повреждена.
damaged-progress = Сохранённый прогресс повреждён.
backup-title = Резервная копия
backup-about = В Sixfold нет аккаунтов, прогресс хранится только на этом устройстве. Файл копии содержит его целиком и работает и в браузере, и в приложении.
backup-whose = Это копия профиля { $name }. У других профилей свои.
backup-export = Экспорт копии
backup-import = Импорт копии
backup-drop = Файл можно и перетащить в окно.
backup-here = На этом устройстве
backup-row = { $name }: { $value }
backup-replace-title = Заменить всё?
backup-replace-text = Копия от { $date } заменит здесь партии, прогресс и настройки.
backup-replace-whose = Заменится только профиль { $name }.
backup-column-now = Сейчас
backup-column-file = Копия
backup-columns = Сейчас и в копии:
backup-row-compared = { $name }: сейчас { $now }, в копии { $then }
backup-replace = Заменить
backup-imported = Копия импортирована
backup-hex-game = Партия в гекс
backup-lessons = Начато уроков
backup-puzzles = Задачи гекса
backup-library = Партий в архиве
backup-journey = Уровни Пути
backup-stack-level = Уровень Stack
backup-best-run = Рекорд Stack
backup-best-endless = Рекорд марафона
backup-dailies = Задачи дня Stack
backup-coins = Монеты
backup-items = Покупки
backup-saved = есть
backup-none = нет
backup-refused-title = Импорт не удался
backup-refused-text = { $cause } Ничего не изменилось.
backup-too-large = Файл больше { $megabytes } МБ — куда больше любой копии.
backup-foreign = Это не копия Sixfold.
backup-newer = Файл из более новой версии Sixfold.
backup-cut-short = Файл повреждён: он обрезан.
