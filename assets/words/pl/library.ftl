library = Biblioteka
library-door = { $games ->
    [0] Przeglądaj i importuj partie
    [one] { $games } partia do przejrzenia
    [few] { $games } partie do przejrzenia
   *[other] { $games } partii do przejrzenia
}
library-empty = Brak partii
library-empty-detail = Tu trafiają ukończone i zaimportowane partie, gotowe do przeglądu.
library-damaged = Uszkodzony zapis
library-damaged-detail = Nie da się go odczytać
library-unnamed = ?
library-players = { $red } – { $blue }
library-won = { $you ->
    [true] Twoja wygrana w { $moves } { $moves ->
        [one] ruchu
        [few] ruchach
       *[other] ruchach
    }
   *[false] { $name } wygrywa w { $moves } { $moves ->
        [one] ruchu
        [few] ruchach
       *[other] ruchach
    }
}
library-unfinished = Niedokończona, { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[other] ruchów
    }
library-delete-game = Usuń: { $game }
library-delete-all = Usuń { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
library-delete-title = Usunąć { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }?
library-delete-text = Znikną wszystkie z listy, wraz z wariantami. Możesz to cofnąć, póki nie opuścisz biblioteki.
library-delete = Usuń
library-deleted = Usunięto { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
library-undo = Cofnij
library-put-back = Przywrócono { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
library-star = Oznacz gwiazdką: { $game }
library-added = Dodano { $date }
library-untitled = Studium bez nazwy
library-study = { $moves ->
    [0] Studium
    [one] Studium, { $moves } ruch
    [few] Studium, { $moves } ruchy
   *[other] Studium, { $moves } ruchów
}
library-more = Więcej
library-new-study = Nowe studium
library-study-name = Nazwa studium
library-create-study = Utwórz
library-print = Drukuj puste plansze
library-export = Eksportuj { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
library-not-kept = Nie zapisano w bibliotece
library-search = Szukaj partii
library-count = { $games } { $games ->
        [one] partia
        [few] partie
       *[other] partii
    }
library-so-far = Na razie { $games } { $games ->
        [one] partia
        [few] partie
       *[other] partii
    }
library-show = Pokaż { $games } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
library-no-match = Brak pasujących partii
library-show-all = Pokaż wszystkie
library-filters = Filtry
library-shelf = Pokaż
library-all = Wszystko
library-starred = Ulubione
library-studies = Studia
library-fate = Wynik
library-any = Każdy
library-fate-won = Wygrana
library-fate-lost = Porażka
library-fate-open = W toku
library-fate-detail = Dla szukanego gracza, a w razie jego braku – dla ciebie.
library-by-date = Sortuj według daty gry
import-title = Import partii
import-help = SGF lub plik Little Golem z jedną lub wieloma partiami, link HexWorld albo lista ruchów.
import-field = Wklej tu zapis
import-paste = Wklej
import-file = Plik
import-file-label = Wybierz plik
import-submit = Importuj
import-refused = Nie można otworzyć zapisu
import-notices = O tym zapisie
import-first-game-only = Jest tu kilka partii; odczytano tylko pierwszą.
import-late-moves = Pominięto ruchy po końcu partii.
import-swap-as-sides = „swap” odczytano jako swap-sides, więc pierwszy kamień zostaje. Wpisz swap-pieces, by go odbić.
import-characters-replaced = Niektóre litery w nazwach lub komentarzach nie pasują do kodowania pliku i zostały zastąpione.
import-too-many = To za dużo: limit to { $games } partii w { $megabytes } MB.
import-reading = Importowanie
import-progress = Odczytano { $done } z { $games } partii
import-added = { $games ->
    [0] Nie dodano partii
    [one] Dodano { $games } partię
    [few] Dodano { $games } partie
   *[other] Dodano { $games } partii
}
import-known = Już w bibliotece: { $games }.
import-no-room = Nie zmieściło się: { $games }.
import-unread = Nie udało się odczytać: { $games }.
import-unread-game = Partia { $number }: { $cause }
import-noticed = W { $games } { $games ->
        [one] partii
        [few] partiach
       *[other] partiach
    }: { $notice }
export = Udostępnij
export-list = Kopiuj listę ruchów
export-list-detail = Do wiadomości lub do PlayHex
export-link = Kopiuj link HexWorld
export-link-detail = Otwiera się w każdej przeglądarce
export-sgf = Kopiuj SGF
export-sgf-detail = Z wariantami i komentarzami
export-file = Zapisz plik SGF
export-file-detail = Dla HexGui i PlayHex
export-copied = Skopiowano
export-diagram-detail = Ta pozycja jako obraz SVG lub PNG
export-portable = W formie czytelnej dla PlayHex
export-portable-detail = Zamiana odbija partię, a ustawione kamienie stają się ruchami.
export-exact = Eksport bez zmian; PlayHex może go źle odczytać
explorer = Baza otwarć
explorer-whose = Gracz i plansza
explorer-name = Imię gracza
explorer-color = Kolor
explorer-either = Dowolny
explorer-analyse = Analizuj tę pozycję
explorer-player = Partie gracza { $player }.
explorer-player-as = Partie gracza { $player } jako { $name }.
explorer-none = Żadna partia w bibliotece nie ma tej pozycji.
explorer-swapped = Zamiana w { $swapped } z { $games }.
explorer-games = Najnowsze partie
explorer-move = Ruch
explorer-played = Partie
explorer-won = Wygrane
explorer-engine = Silnik
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = Zagraj { $cell }, { $games } { $games ->
        [one] partia
        [few] partie
       *[other] partii
    }
explorer-results = wygrane: { $won }, przegrane: { $lost }
explorer-opinion = silnik { $percent }%
