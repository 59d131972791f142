node-start = Start
node-after = Nach Zug { $number }
node-setup = Aufbaustellung
node-swap-sides = { $number }. Seitentausch
node-swap-pieces = { $number }. Steintausch
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } passt
node-resign = { $number }. { color } gibt auf
node-forfeit = { $number }. { color } verliert kampflos
node-to-move = { color } am Zug
node-certain = Sicher
node-won-connection = { $you ->
    [true] Du hast beide Ränder verbunden und gewonnen.
   *[false] { $name } hat beide Ränder verbunden und gewonnen.
}
node-won-resignation = { $you ->
    [true] Du hast durch Aufgabe gewonnen.
   *[false] { $name } hat durch Aufgabe gewonnen.
}
node-won-forfeit = { $you ->
    [true] Du hast kampflos gewonnen.
   *[false] { $name } hat kampflos gewonnen.
}
review = Rückblick
review-complete = Rückblick fertig.
review-graph = Zug im Siegchancen-Diagramm
review-toggle = { $stopped ->
    [true] Rückblick fortsetzen, { $percent } % fertig
   *[false] Rückblick anhalten, { $percent } % fertig
}
review-toggle-sketching = { $stopped ->
    [true] Rückblick starten
   *[false] Rückblick anhalten, erste Skizze läuft
}
review-better-line = Bessere Folge
review-next-mistake = Nächster Fehler
review-cell-in-line = Zug { $number } der besseren Folge
review-cell-shaded = schattiert
review-invitation = Hauptvariante prüfen
review-forced-win = { $you ->
    [true] Du gewinnst zwingend.
   *[false] { $name } gewinnt zwingend.
}
review-chances = Siegchance: { $red } { $red_percent } %, { $blue } { $blue_percent } %.
review-best-next = Am besten: { $step }.
review-slip = Ungenau
review-mistake = Fehler
review-blunder = Patzer
review-certain = sicher
review-stone-wins = { $you ->
    [true] { $cell } gewinnt zwingend für dich; dieser Zug verliert.
   *[false] { $cell } gewinnt zwingend für { $name }; dieser Zug verliert.
}
review-stone-better = { $you ->
    [true] { $cell } war besser für dich: { $kept } % Siegchance statt { $left } %.
   *[false] { $cell } war besser für { $name }: { $kept } % Siegchance statt { $left } %.
}
review-swap-better = { $you ->
    [true] Tauschen war besser für dich: { $kept } % Siegchance statt { $left } %.
   *[false] Tauschen war besser für { $name }: { $kept } % Siegchance statt { $left } %.
}
review-stone-would-win = { $you ->
    [true] { $cell } gewinnt zwingend für dich.
   *[false] { $cell } gewinnt zwingend für { $name }.
}
review-resigned-early = { $you ->
    [true] Du hattest noch { $kept } % Siegchance.
   *[false] { $name } hatte noch { $kept } % Siegchance.
}
review-moments = Wendepunkte
review-show = Zeigen
review-show-move = { $headline } zeigen
review-lesson = Lektion: { $title }
review-export = Mit Rückblick
review-export-detail = SGF erhält Marken und bessere Folgen
review-remark = Statt { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = { $percent } % Genauigkeit
review-no-mistakes = keine Fehler
review-blunders = { $count } Patzer
review-mistakes = { $count } Fehler
review-slips = { $count } ungenau
reason-resigned = Gewonnene Partie aufgegeben.
reason-missed-swap = Der erste Stein war stark genug zum Tauschen.
reason-weak-swap = Der erste Stein war zu schwach zum Tauschen.
reason-strong-opening = Ein so starker erster Stein wird einfach getauscht.
reason-weak-opening = Ein so schwacher erster Stein verschenkt den Vorteil.
reason-missed-win = Sieg verpasst: { $cell } verbindet beide Ränder.
reason-left-open = { $to ->
    [top] Verbindung von { $from } nach oben offen gelassen, als { opponent } eindrang.
    [bottom] Verbindung von { $from } nach unten offen gelassen, als { opponent } eindrang.
    [left] Verbindung von { $from } nach links offen gelassen, als { opponent } eindrang.
    [right] Verbindung von { $from } nach rechts offen gelassen, als { opponent } eindrang.
   *[cell] Brücke von { $from } nach { $to } offen gelassen, als { opponent } eindrang.
}
reason-filled-in = { $to ->
    [top] Schon sichere Verbindung von { $from } nach oben gefüllt.
    [bottom] Schon sichere Verbindung von { $from } nach unten gefüllt.
    [left] Schon sichere Verbindung von { $from } nach links gefüllt.
    [right] Schon sichere Verbindung von { $from } nach rechts gefüllt.
   *[cell] Schon sichere Brücke von { $from } nach { $to } gefüllt.
}
reason-played-inside = { $to ->
    [top] Die { color-adjective } Verbindung von { $from } nach oben hält trotz dieses Zugs.
    [bottom] Die { color-adjective } Verbindung von { $from } nach unten hält trotz dieses Zugs.
    [left] Die { color-adjective } Verbindung von { $from } nach links hält trotz dieses Zugs.
    [right] Die { color-adjective } Verbindung von { $from } nach rechts hält trotz dieses Zugs.
   *[cell] Die { color-adjective } Brücke von { $from } nach { $to } hält trotz dieses Zugs.
}
reason-ignored-threat = Drohung von { color } ignoriert: Jedes unschattierte Feld verliert.
reason-key-cell = { $cell } an { color } überlassen: Wer es nimmt, gewinnt.
reason-dead-cell = Zug vergeudet: { $cell } konnte niemandem helfen.
reason-captured-cell = Zug vergeudet: { $cell } gehörte praktisch schon { color }.
reason-killable = { color } kann diesen Stein mit { $cell } nutzlos machen.
reason-missed-connection = Sieg verpasst: Nach { $cell } sind beide Ränder untrennbar verbunden.
reason-missed-tie = { $to ->
    [top] Verpasst: { $cell } hätte { $from } oben angebunden.
    [bottom] Verpasst: { $cell } hätte { $from } unten angebunden.
    [left] Verpasst: { $cell } hätte { $from } links angebunden.
    [right] Verpasst: { $cell } hätte { $from } rechts angebunden.
   *[cell] Verpasst: { $cell } hätte { $from } mit { $to } verbunden.
}
reason-allowed-tie = { $to ->
    [top] { color } kann nun { $cell } spielen und { $from } oben anbinden.
    [bottom] { color } kann nun { $cell } spielen und { $from } unten anbinden.
    [left] { color } kann nun { $cell } spielen und { $from } links anbinden.
    [right] { color } kann nun { $cell } spielen und { $from } rechts anbinden.
   *[cell] { color } kann nun { $cell } spielen und { $from } mit { $to } verbinden.
}
reason-too-close = Direkt an den { color-adjective-inflected } Stein { $cell } gesetzt; der bessere Zug hält Abstand.
reason-short-step = Nur ein Schritt von { $from }, obwohl eine sichere Brücke nach { $to } führt.
reason-unanswered = Anderswo gespielt und den { color-adjective-inflected } Zug { $cell } nicht beantwortet.
reason-on-the-rim = { $cell } steht allein außen, weiter innen war ein stärkeres Feld frei.
reason-refuted = { color } gewinnt nun zwingend, beginnend mit { $cell }.
reason-missed-block = Block zwischen dem { color-adjective-inflected } Stein { $from } und dem { $edge ->
    [top] oberen
    [bottom] unteren
    [left] linken
   *[right] rechten
} Rand verpasst.
reason-loose-stone = Ohne Brücke zu den eigenen Steinen, obwohl eine sichere Brücke von { $from } nach { $to } führt.
reason-allowed-bridge = { color } kann nun eine Brücke von { $from } nach { $to } bauen; der bessere Zug verhindert das.
retry-task = { $you ->
    [true] Finde einen besseren Zug für dich.
   *[false] Finde einen besseren Zug für { $name }.
}
retry-scale = Siegchance: { $played } % nach dem Partiezug { $step }, bestenfalls { $best } %.
retry-best = Siegchance: bestenfalls { $best } %.
retry-tried = { color } { $step }
retry-weighing = Dein Zug wird geprüft …
retry-good = Guter Zug
retry-found = Gut gefunden: { $percent } % Siegchance.
retry-missed = Der nicht: { $percent } % Siegchance.
retry-another = Noch mal
retry-leave = Zum Rückblick
analysis = Analyse
analysis-door = Mit der Engine erkunden
analysis-connections = Verbindungen
analysis-more = Mehr
analysis-set-up = Aufbau
analysis-openings = Eröffnungen
analysis-note = Notiz
analysis-main-line = Hauptvariante { $step }
analysis-variation = Variante { $step }
analysis-not-kept = Änderung nicht gespeichert
analysis-engine = Engine
analysis-pass = Passen
analysis-promote = Aufwerten
analysis-prune = Löschen
analysis-prune-title = Ab diesem Zug löschen?
analysis-prune-text = Dieser Zug entfällt samt allen folgenden Varianten.
analysis-keep = Sichern und prüfen
analysis-new = Neues Brett
analysis-new-warning = Das löscht die Züge auf dem Brett.
analysis-new-start = Start
analysis-size = Brettgröße
analysis-stones = Steine
analysis-erase = Leeren
analysis-turn = Am Zug
analysis-done = Fertig
desk-players = { $red } – { $blue }
desk-panel = Bereich
desk-moves = Züge
desk-edit = Ändern
desk-view = Ansicht
desk-keep = Sichern
desk-go-to = Zu { $headline }
desk-has-notes = mit Notizen
desk-back-to-game = Zur Hauptvariante
desk-undo = Zurück
desk-redo = Vor
desk-promoted = Das ist jetzt die Hauptvariante.
desk-pruned = Ab { $headline } gelöscht. „Zurück“ holt es wieder.
desk-swap-sides = Seitentausch
desk-swap-pieces = Steintausch
desk-comment = Kommentar
desk-comment-field = Kommentar zum Zug
desk-mark = Markieren
desk-turn = Drehen
desk-turned = Um { $degrees }° gedreht
desk-angle = Winkel des Bretts
desk-turn-guide = Wie das Brett auf deinem Tisch. Die Felder behalten ihre Namen.
desk-save-study = Als Studie sichern
desk-puzzle = Als Rätsel stellen
desk-study-name = Name der Studie
desk-study-guide = Eine Studie ist eine Kopie im Archiv, die mit jedem neuen Zug wächst.
desk-study-save = Speichern
desk-study-saved = Im Archiv gespeichert
details = Details
details-player = Spieler { color }
details-event = Turnier
details-date = Datum, wie 2026-12-25
details-title = Titel
details-winner = Sieger
details-no-winner = Keiner
mark-letter = ABC
mark-circle = Kreis
mark-square = Quadrat
mark-triangle = Dreieck
mark-cross = Kreuz
mark-shade = Tönung
mark-arrow = Pfeil
mark-clear = Leeren
mark-guide = { $arrow ->
    [true] Wähl Anfang und Ende des Pfeils. Dasselbe noch mal löscht ihn.
   *[false] Wähl ein Feld zum Markieren, noch mal zum Löschen.
}
mark-arrow-begun = Pfeil von { $cell }. Wähl sein Ende.
mark-toggled = { $new ->
    [true] { $cell } markiert.
   *[false] Markierung auf { $cell } gelöscht.
}
outlook-stop = Stopp
outlook-heat = Heatmap
outlook-solve = Lösen
outlook-off = Die Engine ruht.
outlook-solving = Suche einen Beweis. Auf offenem Brett kann das länger dauern, als du warten magst.
outlook-unsolved = Kein Beweis gefunden.
outlook-solved = Gelöst.
outlook-proved = Bewiesen: { color } gewinnt, was { opponent } auch spielt.
outlook-proved-move = Bewiesen: { color } gewinnt mit { $cell }.
outlook-carrier = { $cells ->
    [one] Der Sieg braucht nur das schattierte Feld.
   *[other] Der Sieg braucht nur die { $cells } schattierten Felder.
}
outlook-cell-in-proof = für den Beweis nötig
outlook-share = { color } { $percent } %
outlook-winner = { color } gewinnt
outlook-cell = Kandidat { $rank }, { $percent } Prozent
outlook-percent = { $percent } %
outlook-wins = gewinnt
outlook-loses = verliert
outlook-candidate = Kandidat { $cell }, { $chance } { $replies }
outlook-searched = { $count } { $count ->
        [one] Stellung
       *[other] Stellungen
    } geprüft
outlook-searching = Bisher { $count } { $count ->
        [one] Stellung
       *[other] Stellungen
    }
openings = Eröffnungskarte
openings-guide = Jede Zahl ist die Siegchance eines ersten Steins. Eröffne mit Tauschregel nahe 50. Wähl ein Feld für einen Rat.
openings-replies = Antworten zeigen
openings-cell = { $percent } Prozent
openings-value = Wer { $cell } bekommt, gewinnt zu { $percent } %.
openings-weak = Schwach
openings-fair = Fair
openings-strong = Stark
openings-weak-advice = Mit Tauschregel: lassen.
openings-fair-advice = Eine faire Eröffnung: Der Tausch ist eine knappe Sache.
openings-strong-advice = Mit Tauschregel: tauschen.
