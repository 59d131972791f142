fault-title = W Sixfold wystąpił błąd
fault-text = Gra jest zapisana do ostatniego ruchu.
engine-stopped-title = Silnik się zatrzymał
engine-stopped-text = Zawiódł kilka razy z rzędu. Partia jest zapisana; wznów ją, by spróbować ponownie.
report-form =
    Sixfold { $version }
    Co poszło nie tak:

    Zapisane gry:
copy-refused = Schowek odrzucił tekst, więc nic nie skopiowano
report-copied = Skopiowano wersję i zapisane gry. Wklej je do zgłoszenia.
save-newer-title = Zapis z nowszej wersji
save-newer = Postępy zapisała tu nowsza wersja Sixfold.
save-newer-text = { save-newer } Ta wersja ich nie ruszy, więc to, co teraz zrobisz, może się nie zachować. Otwórz nowszą wersję, by kontynuować.
save-set-aside-title = Dane odłożono na bok
save-set-aside-text = { $damage } Zachowano to, co dało się odczytać, a oryginał odłożono bez zmian.
save-failed-title = Postępy nie są zapisywane
save-failed-text =
    Możesz grać dalej, ale po zamknięciu Sixfold postępy przepadną, chyba że wyeksportujesz kopię w Ustawieniach.

    { $cause }
save-elsewhere-title = Otwarte w innym oknie
save-elsewhere-text = Tę grę zmieniono w innym oknie lub karcie. To okno już to uwzględnia i możesz grać dalej.
storage-full = Pamięć przeglądarki dla tej strony jest pełna.
storage-blocked = Przeglądarka blokuje zapis danych tej strony.
storage-folder = Nie można użyć folderu { $path }: { $cause }.
damaged-library = Biblioteka jest uszkodzona.
damaged-settings = Ustawienia są uszkodzone.
damaged-play = Wyniki gier z komputerem są uszkodzone.
damaged-course = Postępy w lekcjach są uszkodzone.
damaged-puzzles = Postępy w zadaniach są uszkodzone.
damaged-analysis = Plansza analizy jest uszkodzona.
damaged-stack = Postępy w Hex Stack są uszkodzone.
damaged-shop = Dane monet i zakupów są uszkodzone.
damaged-game = Partia Hex jest uszkodzona.
damaged-progress = Zapisane postępy są uszkodzone.
backup-title = Kopia zapasowa
backup-about = Sixfold nie ma kont, więc postępy są tylko na tym urządzeniu. Plik kopii mieści je wszystkie i działa tak w przeglądarce, jak i w aplikacji na komputer.
backup-whose = To kopia profilu { $name }. Każdy inny profil ma własną.
backup-export = Eksportuj kopię
backup-import = Importuj kopię
backup-drop = Możesz też upuścić plik na to okno.
backup-here = Na tym urządzeniu
backup-row = { $name }: { $value }
backup-replace-title = Zastąpić wszystko?
backup-replace-text = Kopia z dnia { $date } zastąpi tutejsze partie, postępy i ustawienia.
backup-replace-whose = Zastąpi tylko profil { $name }.
backup-column-now = Teraz
backup-column-file = Kopia
backup-columns = Teraz i w kopii:
backup-row-compared = { $name }: teraz { $now }, w kopii { $then }
backup-replace = Zastąp
backup-imported = Kopia zaimportowana
backup-hex-game = Partia Hex
backup-lessons = Zaczęte lekcje
backup-puzzles = Zadania Hex
backup-library = Biblioteka
backup-journey = Poziomy Podróży
backup-stack-level = Poziom Stack
backup-best-run = Rekord Stack
backup-best-endless = Rekord maratonu
backup-dailies = Zadania dnia Stack
backup-coins = Monety
backup-items = Zakupy
backup-saved = zapisana
backup-none = brak
backup-refused-title = Nie można zaimportować
backup-refused-text = { $cause } Nic się nie zmieniło.
backup-too-large = Plik ma ponad { $megabytes } MB, dużo więcej niż jakakolwiek kopia.
backup-foreign = To nie jest kopia Sixfold.
backup-newer = Plik pochodzi z nowszej wersji Sixfold.
backup-cut-short = Plik jest uszkodzony: brakuje końca.
