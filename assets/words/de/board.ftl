color = { $color ->
   *[red] Rot
    [blue] Blau
    [black] Schwarz
    [white] Weiß
}
opponent = { $color ->
   *[red] Blau
    [blue] Rot
    [black] Weiß
    [white] Schwarz
}
red = { $monochrome ->
    [true] Schwarz
   *[false] Rot
}
blue = { $monochrome ->
    [true] Weiß
   *[false] Blau
}
you = Du
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-expert = Experte
level-master = Meister
scores-none-on-size = Noch keine Partien in dieser Größe.
scores-score = { $wins } gewonnen ({ $unaided_wins } ohne Hilfe), { $losses } verloren.
board = Hex-Brett
board-whole = Ganzes Brett zeigen
board-dimensions = { $size }×{ $size }
board-picture = { $size }×{ $size }-Brett mit { $stones } { $stones ->
        [one] Stein
       *[other] Steinen
    }
board-cell-empty = { $cell }, leer
board-cell-stone = { $color ->
   *[red] { $cell }, rot
    [blue] { $cell }, blau
    [black] { $cell }, schwarz
    [white] { $cell }, weiß
}
board-last-move = letzter Zug
board-sign-hint = Tipp
board-sign-good = guter Zug
board-sign-bad = Fehler
board-sign-dot = markiert
board-mark-label = beschriftet mit { $text }
board-mark-circle = Kreis
board-mark-square = Quadrat
board-mark-triangle = Dreieck
board-mark-cross = Kreuz
board-mark-shaded = getönt
board-mark-arrow = Pfeil nach { $to }
board-mark-line = Linie nach { $to }
board-must-play = Pflichtzone
board-cell-closed = { $cell }, außer Spiel
board-template = { $template ->
   *[bridge] Brücke
    [second-row] Zweite Reihe
    [ziggurat] Zikkurat
    [split] Weiche
    [third-row-pair] Paar in Reihe 3
    [fourth-row] Vierte Reihe
    [wide-fourth-row] Breite 4. Reihe
    [fourth-row-pair] Paar in Reihe 4
    [fifth-row] Fünfte Reihe
    [wheel] Rad
    [crescent] Sichel
    [wall] Mauer
}
board-row-template = Muster für Reihe { $row }
board-ladder = Leiter in Reihe { $row }
board-link = { $to ->
    [top] nach oben verbunden
    [bottom] nach unten verbunden
    [left] nach links verbunden
    [right] nach rechts verbunden
   *[cell] Brücke nach { $to }
}
board-played = { color } hat { $cell } gespielt.
board-hint-at = Tipp: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Hier setzen
board-hint = Tipp
board-swap = Tausch
board-restart = Neustart
board-try-again = Noch mal
board-analyse = Analyse
board-play-on = Weiterspielen
board-first = Erster Zug
board-previous = Voriger Zug
board-next = Nächster Zug
board-last = Letzter Zug
step-swap = Tausch
step-swap-pieces = Steintausch
step-pass = Passen
step-resign = Aufgabe
step-forfeit = kampflos
step-setup = Aufbau
fault = { $kind ->
    [resigning] Gewonnene Partie aufgegeben
    [swap] Tausch falsch beurteilt
    [missed-win] Siegzug übersehen
    [left-open] Verbindung nicht gerettet
    [inside] In sichere Verbindung gesetzt
    [ignored-threat] Drohung ignoriert
    [key-cell] Schlüsselfeld überlassen
    [useless-stone] Nutzloses Feld besetzt
    [missed-link] Verbindung übersehen
    [allowed-link] Verbindung zugelassen
    [blocking] Schlecht geblockt
    [short-step] Zu kurze Schritte
   *[rim] Zu weit außen gespielt
}
rule-size = Größe { $size } geht nicht: Bretter haben gleiche Seiten von { $least } bis { $most }.
rule-no-engine = Die Engine reicht bis { $most }, daher fehlen hier Computer, Tipps, Siegchancen und Verbindungen.
rule-not-a-cell = „{ $text }“ ist kein Feld; schreib Buchstabe und Zahl, etwa f6.
rule-off-board = { $cell } liegt außerhalb des Bretts.
rule-occupied = { $cell } ist besetzt.
rule-misplaced-swap = Getauscht wird nur nach dem ersten Stein.
rule-swap-disabled = Diese Partie läuft ohne Tauschregel.
rule-out-of-turn = Die andere Seite ist am Zug.
rule-record-only = Diesen Zug gibt es nur in Notationen.
rule-game-over = Die Partie ist vorbei.
record-empty = Die Notation ist leer.
record-too-large = Die Notation ist zu groß: höchstens { $megabytes } MB.
record-too-many-nodes = Die Notation ist zu groß: höchstens { $nodes } Knoten.
record-no-moves-in-link = Der Link enthält keine Züge: Lade dort die SGF-Datei herunter und importiere sie.
record-not-hex = Das ist nicht Hex, sondern ein anderes Spiel.
record-truncated = Die Notation bricht vor der schließenden Klammer ab.
record-malformed = Zeile { $line }: „{ $text }“ ist kein gültiges SGF.
record-size-needed = Zug { $number }: Größe fehlt, denn { $cell } liegt außerhalb von 11x11; beginne die Liste mit der Größe, etwa 13x13.
record-unreadable-move = Zug { $number }: „{ $text }“ ist unlesbar; ein Zug sieht aus wie f6.
record-illegal-move = Zug { $number }: { $cause }
record-library-full = Das Archiv ist voll. Lösche Partien, um Platz zu schaffen; von selbst wird keine entfernt.
blue-adjective = { $monochrome ->
    [true] weiße
   *[false] blaue
}
blue-adjective-inflected = { $monochrome ->
    [true] weißen
   *[false] blauen
}
color-adjective = { $color ->
   *[red] rote
    [blue] blaue
    [black] schwarze
    [white] weiße
}
color-adjective-inflected = { $color ->
   *[red] roten
    [blue] blauen
    [black] schwarzen
    [white] weißen
}
red-adjective = { $monochrome ->
    [true] schwarze
   *[false] rote
}
red-adjective-inflected = { $monochrome ->
    [true] schwarzen
   *[false] roten
}
