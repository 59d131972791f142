play-new-game = Neue Partie
play-guide = Spielregeln
play-opponent = Gegner
play-swap-rule = Tauschregel
play-my-level = { $board }, Wertung { $rating }
setup-start = Partie starten
setup-board = Brett
setup-starter = Einstieg
setup-small = Klein
setup-medium = Mittel
setup-standard = Standard
setup-large = Groß
setup-grand = Riesig
setup-no-swap = Ohne Tausch
setup-custom = Eigene
setup-custom-sizes = { $smallest } bis { $largest }
setup-size = Brettgröße
setup-swap-detail = Der Zweite darf den ersten Stein übernehmen.
setup-my-level = Meine Stufe
setup-my-level-new = Erst sanft, dann so stark wie du.
setup-my-level-detail = Ausgeglichen bei deiner Wertung von { $rating }. Mit Tipps, Rücknahmen oder Verbindungen wird nicht gewertet.
setup-by-link = Per Link
setup-by-link-detail = Schickt euch nach jedem Zug einen Link.
setup-own-name = Dein Name
setup-help = Hilfe erlauben
setup-help-detail = Tipps, Rücknahmen, Verbindungen.
setup-done = Fertig
setup-two-players = Zu zweit
setup-two-players-detail = Abwechselnd an diesem Gerät. Der erste Name beginnt.
setup-easy = Oft unachtsam.
setup-normal = Verbindet und blockt vernünftig.
setup-hard = Nutzt Brücken, patzt selten.
setup-expert = Rechnet voraus, bestraft Fehler.
setup-master = Die Engine in voller Stärke.
setup-seat = Du ziehst
setup-first = Zuerst
setup-second = Danach
setup-random = Zufall
handicap = Vorgabe
handicap-label = Vorgabe, { $count }
handicap-stones = { $stones ->
    [0] Keine Vorgabe
    [one] { $stones } Stein
   *[other] { $stones } Steine
}
handicap-count = Steine
handicap-text = { color } erhält Extrasteine und beginnt. Ohne Tausch und ohne Wertung.
handicap-for = Steine für
handicap-for-you = Dich
handicap-for-cpu = Computer
clock = Uhr
clock-label = Uhr, { $time }
clock-none = Ohne Uhr
clock-blitz = Blitz
clock-rapid = Schnell
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Art der Uhr
clock-minutes = Minuten je Seite
clock-increment = Sekunden pro Zug dazu
clock-periods = Perioden
clock-period = Sekunden je Periode
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Lass dir Zeit.
clock-fischer-text = Jeder Zug bringt Sekunden dazu. Wem die Zeit ausgeht, der verliert.
clock-byo-yomi-text = Nach der Grundzeit muss jeder Zug in einer Periode erfolgen. Überziehen kostet eine Periode; ist die letzte weg, ist die Partie verloren.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Uhr angehalten
clock-low = { color } hat noch { $time }.
play-on-refused = Weiterspielen unmöglich
play-on-start = Start
play-on-friend = Zu zweit
play-on-two-players = Abwechselnd an diesem Gerät.
play-on-color = Du spielst
swap-offer-title = Bereit für die Tauschregel?
swap-offer-why = Anzufangen ist in Hex ein großer Vorteil, darum gilt meist eine weitere Regel.
swap-offer-how = Nach dem ersten Stein darf die andere Seite tauschen: Sie übernimmt den Stein und seine Farbe. Eröffne also nur mittelmäßig, etwa nahe am Rand.
swap-offer-no = Nein, danke
swap-offer-yes = Probieren
game-title = Hex { $board }
game-against = { $board } gegen { $opponent }
game-between = { $board }, { $first } und { $second }
game-for-two = { $board } zu zweit
game-at-move = { $game }, Zug { $number }
game-finished = { $game }, beendet
game-your-move = Dein Zug
game-their-move = Am Zug: { $player }
game-waiting = Warten auf { $player }
game-cpu = CPU { $rating }
game-friend = Freund
game-wins = { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
game-first-player = Spieler 1
game-second-player = Spieler 2
game-thinking = überlegt
game-to-move = am Zug
game-winner = Sieger
game-undo = Zurück
game-links = Brücken
game-connections = Verbindungen zeigen
game-more = Mehr
game-send-move = Zug senden
game-send-invitation = Einladen
game-swap-hinted = Tausch, Tipp
game-opening-goal = { $down ->
    [true] Verbinde oben und unten. Die Tauschregel gilt.
   *[false] Verbinde links und rechts. Die Tauschregel gilt.
}
game-goal = { $down ->
    [true] { color } verbindet oben und unten.
   *[false] { color } verbindet links und rechts.
}
game-first-goal = Verbinde die zwei getönten Ränder mit deinen Steinen, bevor der Gegner die anderen verbindet.
game-hint-advice = Tipp: Versuch { $cell }.
game-hint-swap = Tipp: Tausche.
game-taken-back = Zug zurückgenommen.
game-swapped = { $swapper } hat getauscht. { $opener } ist jetzt { color }.
game-you-swapped = Du hast getauscht. { $opener } ist jetzt { color }.
game-swapped-yours = { $swapper } hat getauscht. Du bist jetzt { color }.
game-may-swap = Setz einen { color-adjective-inflected } Stein oder tausche und werde { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } übernimmt den ersten Stein. Verbinde als { color } oben und unten.
   *[false] { $swapper } übernimmt den ersten Stein. Verbinde als { color } links und rechts.
}
game-menu = Diese Partie
game-connections-key = Linien sind Brücken und Randmuster, Punkte sind Leitern. Gold zeigt die einzigen Felder, die eine Drohung noch stoppen können. Das zählt als Hilfe.
game-keys = Pfeile und Enter setzen. U nimmt zurück, H gibt Tipps, S tauscht, C zeigt Verbindungen, + und − zoomen.
game-rated = Die Partie wird gewertet, außer du nutzt Tipp, Rücknahme, Verbindungen oder Trainer.
game-moves = Züge
game-move = Zug { $number }, { $step }
game-share = Partie teilen
game-share-refused = Teilen nicht möglich
game-settings = Einstellungen
game-report = Problem melden
game-delete = Partie löschen
game-delete-title = Partie löschen?
game-delete-text = { $rated ->
    [true] Sie wird gewertet, Löschen zählt also als Niederlage.
   *[false] Ihre Züge gehen verloren.
}
game-delete-action = Löschen
game-resign = Aufgeben
game-resign-title = Aufgeben?
game-resign-text = { color } gibt auf. Sieger: { $winner }.
coach = Trainer
coach-detail = Warnt, bevor du einen Sieg vergibst. Ohne Wertung.
coach-title = Bist du sicher?
coach-warning = { $certain ->
    [true] Du stehst auf Gewinn, doch nach { $cell } gewinnt { opponent } zwingend, beginnend mit { $reply }.
   *[false] Du liegst weit vorn, doch nach { $cell } und der Antwort { $reply } steht { opponent } besser.
}
coach-anyway = Trotzdem
coach-again = Überdenken
result-you-win = Du gewinnst!
result-winner = { $winner } gewinnt
result-joined = { $down ->
    [true] { color } hat oben und unten verbunden.
   *[false] { color } hat links und rechts verbunden.
}
result-resigned = { color } hat aufgegeben.
result-forfeited = { color } verliert kampflos.
result-on-time = { color } hat die Zeit überschritten.
result-rating = { $rose ->
    [true] Wertung { $rating } (+{ $by })
   *[false] Wertung { $rating } (−{ $by })
}
result-rating-level = Wertung { $rating }
result-aided = Ungewertet: mit Hilfe
result-unrated = Ungewertet
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
result-hints = { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
result-undos = { $count } { $count ->
        [one] Rücknahme
       *[other] Rücknahmen
    }
result-connections = mit Verbindungen
result-coached = mit Trainer
result-review = Rückblick
result-new = Neu
result-rematch = Revanche
result-not-kept = Nicht archiviert
