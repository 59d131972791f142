play-new-game = Nowa gra
play-guide = Jak grać
play-opponent = Przeciwnik
play-swap-rule = Reguła zamiany
play-my-level = { $board }, ranking { $rating }
setup-start = Zacznij grę
setup-board = Plansza
setup-starter = Na start
setup-small = Mała
setup-medium = Średnia
setup-standard = Standard
setup-large = Duża
setup-grand = Wielka
setup-no-swap = Bez zamiany
setup-custom = Inne
setup-custom-sizes = { $smallest }–{ $largest }
setup-size = Rozmiar planszy
setup-swap-detail = Drugi gracz może przejąć pierwszy kamień.
setup-my-level = Mój poziom
setup-my-level-new = Najpierw łagodny, potem tak silny jak ty.
setup-my-level-detail = Równa gra przy twoim rankingu { $rating }. Podpowiedzi, cofanie i połączenia wyłączają partię z rankingu.
setup-by-link = Znajomy przez link
setup-by-link-detail = Po każdym ruchu wysyłacie sobie link.
setup-own-name = Twoje imię
setup-help = Zezwól na pomoc
setup-help-detail = Podpowiedzi, cofanie i połączenia.
setup-done = Gotowe
setup-two-players = Dwóch graczy
setup-two-players-detail = Na zmianę na tym urządzeniu. Zaczyna pierwszy z listy.
setup-easy = Bywa nieuważny.
setup-normal = Rozsądnie łączy i blokuje.
setup-hard = Używa mostów i rzadko się myli.
setup-expert = Liczy naprzód i karze błędy.
setup-master = Silnik z pełną mocą.
setup-seat = Twój ruch
setup-first = Pierwszy
setup-second = Drugi
setup-random = Losowo
handicap = Handicap
handicap-label = Handicap, { $count }
handicap-stones = { $stones ->
    [0] Bez handicapu
    [one] { $stones } kamień
    [few] { $stones } kamienie
   *[other] { $stones } kamieni
}
handicap-count = Kamienie
handicap-text = { color } ma dodatkowe kamienie i zaczyna. Nie ma zamiany, a partia nie liczy się do rankingu.
handicap-for = Kamienie dla
handicap-for-you = Ciebie
handicap-for-cpu = Komputera
clock = Zegar
clock-label = Zegar, { $time }
clock-none = Bez zegara
clock-blitz = Blitz
clock-rapid = Rapid
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Rodzaj zegara
clock-minutes = Minuty na gracza
clock-increment = Sekundy za ruch
clock-periods = Okresy
clock-period = Sekundy na okres
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Myśl, ile chcesz.
clock-fischer-text = Każdy ruch dodaje sekundy. Komu skończy się czas, ten przegrywa.
clock-byo-yomi-text = Po czasie głównym każdy ruch trzeba wykonać w jednym okresie. Przekroczenie kosztuje okres, a utrata ostatniego to przegrana.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Zegar zatrzymany
clock-low = { color } ma jeszcze { $time }.
play-on-refused = Nie można grać dalej
play-on-start = Start
play-on-friend = Znajomy
play-on-two-players = Na zmianę na tym urządzeniu.
play-on-color = Grasz jako
swap-offer-title = Czas na regułę zamiany?
swap-offer-why = Pierwszy ruch to w Hex duża przewaga, więc zwykle gra się z jeszcze jedną regułą.
swap-offer-how = Po pierwszym kamieniu drugi gracz może wybrać zamianę: przejmuje ten kamień i jego kolor. Otwieraj więc kamieniem przeciętnym, np. blisko krawędzi.
swap-offer-no = Nie, dzięki
swap-offer-yes = Spróbuję
game-title = Hex { $board }
game-against = { $board }, rywal: { $opponent }
game-between = { $board }, { $first } i { $second }
game-for-two = { $board } we dwoje
game-at-move = { $game }, ruch { $number }
game-finished = { $game }, zakończona
game-your-move = Twój ruch
game-their-move = Ruch: { $player }
game-waiting = Ruch ma { $player }
game-cpu = CPU { $rating }
game-friend = Znajomy
game-wins = { $wins } { $wins ->
        [one] wygrana
        [few] wygrane
       *[other] wygranych
    }
game-first-player = Gracz 1
game-second-player = Gracz 2
game-thinking = myśli
game-to-move = na ruchu
game-winner = zwycięzca
game-undo = Cofnij
game-links = Mosty
game-connections = Pokaż połączenia
game-more = Więcej
game-send-move = Wyślij ruch
game-send-invitation = Wyślij zaproszenie
game-swap-hinted = Zamiana, podpowiedź
game-opening-goal = { $down ->
    [true] Połącz górę z dołem. Działa reguła zamiany.
   *[false] Połącz lewy bok z prawym. Działa reguła zamiany.
}
game-goal = { $down ->
    [true] { color } łączy górę z dołem.
   *[false] { color } łączy lewy bok z prawym.
}
game-first-goal = Połącz dwie zabarwione krawędzie łańcuchem swoich kamieni, zanim rywal połączy pozostałe.
game-hint-advice = Podpowiedź: spróbuj { $cell }.
game-hint-swap = Podpowiedź: zamiana.
game-taken-back = Ruch cofnięty.
game-swapped = { $swapper } wybiera zamianę. { $opener } to teraz { color }.
game-you-swapped = Wybierasz zamianę. { $opener } to teraz { color }.
game-swapped-yours = { $swapper } wybiera zamianę. Grasz teraz jako { color }.
game-may-swap = Postaw { color-adjective } kamień lub zamień się i graj jako { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } przejmuje pierwszy kamień. Jako { color } połącz górę z dołem.
   *[false] { $swapper } przejmuje pierwszy kamień. Jako { color } połącz lewy bok z prawym.
}
game-menu = Ta partia
game-connections-key = Linie to mosty i szablony krawędziowe, a kropki to drabinki. Złoty kolor to jedyne pola, które mogą jeszcze odeprzeć groźbę. Liczy się to jako pomoc.
game-keys = Strzałki i Enter stawiają kamień. U cofa, H podpowiada, S zamienia, C pokazuje połączenia, + i − zmieniają skalę.
game-rated = Ta partia liczy się do rankingu, chyba że użyjesz podpowiedzi, cofania, połączeń lub trenera.
game-moves = Ruchy
game-move = Ruch { $number }, { $step }
game-share = Udostępnij partię
game-share-refused = Nie można udostępnić partii
game-settings = Ustawienia
game-report = Zgłoś problem
game-delete = Usuń partię
game-delete-title = Usunąć tę partię?
game-delete-text = { $rated ->
    [true] Jest rankingowa, więc usunięcie liczy się jako porażka.
   *[false] Jej ruchy przepadną.
}
game-delete-action = Usuń
game-resign = Poddaj się
game-resign-title = Poddać się?
game-resign-text = { color } się poddaje. Zwycięzca: { $winner }.
coach = Trener
coach-detail = Ostrzega, zanim wypuścisz wygraną. Bez rankingu.
coach-title = Na pewno?
coach-warning = { $certain ->
    [true] Masz pewną wygraną, ale po { $cell } ma ją { opponent }, zaczynając od { $reply }.
   *[false] Masz dużą przewagę, ale po { $cell } i odpowiedzi { $reply } lepiej stoi { opponent }.
}
coach-anyway = Graj mimo to
coach-again = Pomyślę
result-you-win = Wygrywasz!
result-winner = Wygrywa { $winner }
result-joined = { $down ->
    [true] { color } połączył górę z dołem.
   *[false] { color } połączył lewy bok z prawym.
}
result-resigned = { color } się poddał.
result-forfeited = { color } przegrał walkowerem.
result-on-time = { color } przekroczył czas.
result-rating = { $rose ->
    [true] Ranking { $rating } (+{ $by })
   *[false] Ranking { $rating } (−{ $by })
}
result-rating-level = Ranking { $rating }
result-aided = Bez rankingu: użyto pomocy
result-unrated = Bez rankingu
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count } { $count ->
        [one] ruch
        [few] ruchy
       *[other] ruchów
    }
result-hints = { $count } { $count ->
        [one] podpowiedź
        [few] podpowiedzi
       *[other] podpowiedzi
    }
result-undos = { $count } { $count ->
        [one] cofnięcie
        [few] cofnięcia
       *[other] cofnięć
    }
result-connections = z połączeniami
result-coached = z trenerem
result-review = Przegląd
result-new = Nowa
result-rematch = Rewanż
result-not-kept = Nie zapisano w bibliotece
