learn = Hex lernen
learn-door = { $done ->
    [0] Regeln, Lektionen, Geschichte
   *[other] { $done } von { $total } Lektionen
}
learn-progress = Lektionen: { $done } von { $total }
learn-lesson = { $number }. { $title }
learn-under-way = { $done } von { $total } Übungen
learn-continue = { $begun ->
    [0] Kurs starten
   *[other] Kurs fortsetzen
}
learn-practise = Mit Rätseln üben
badge-done = erledigt
badge-star = fehlerfrei gelöst
badge-missed = verfehlt
learn-further = Mehr entdecken
guide = Spielregeln
guide-detail = In einer Minute erklärt
guide-edges = Je zwei Ränder
guide-edges-text = { red } hat den oberen und unteren Rand, { blue } den linken und rechten. Ecken gehören beiden. { red } beginnt, dann setzt ihr abwechselnd einen Stein auf ein leeres Feld. Steine bleiben liegen, und niemand darf passen.
guide-edges-caption = Ein Brett mit einem Stein jeder Farbe.
guide-neighbours = Sechs Nachbarn
guide-neighbours-text = Ein Feld berührt die sechs ringsum. Gleichfarbige Steine, die sich berühren, bilden eine Kette.
guide-neighbours-caption = Ein Stein, dessen sechs Nachbarn markiert sind.
guide-winning = Ränder verbinden und siegen
guide-winning-text = Die erste Kette von einem eigenen Rand zum anderen gewinnt sofort. Sie darf sich beliebig winden.
guide-winning-caption = Die { red-adjective } Kette windet sich vom oberen zum unteren Rand.
guide-draws = Es gibt kein Remis
guide-draws-text = Nur eine Mauer von Seite zu Seite sperrt { red } aus, und mit ihr gewinnt { blue }. Ein volles Brett hat also immer genau einen Sieger, und ein guter Block ist auch ein Angriff.
guide-draws-caption = Ein volles Brett, auf dem die { blue-adjective } Mauer { red } aussperrt.
guide-swap = Die Tauschregel
guide-swap-text = Anzufangen ist ein großer Vorteil. Darum darf der Zweite tauschen, aber nur als Antwort auf den ersten Stein: Der Stein bleibt, die Farben wechseln, und wer eröffnet hat, zieht nun als { blue }. Die markierten Felder lohnen den Tausch; eröffne also weder klar stark noch klar schwach.
guide-swap-caption = Tauschwürdige erste Steine liegen um die Mitte und die kurze Diagonale.
about = Über Hex
about-detail = Geschichte und eine Spielmaschine
about-machine = Ein Spieler aus Widerständen
about-machine-text = Die Maschine von Shannon und Moore legte Spannung ans Brett. Hier leiten { red-adjective } Steine und { blue-adjective } isolieren, sodass sich der Strom durch die wichtigsten Felder drängt. Spiel { red }: Die Maschine antwortet, wo die Ströme beider Farben am stärksten sind.
about-machine-clear = Brett leeren
about-machine-won = { color } hat mit { $cell } gewonnen.
about-machine-cell = { $percent } % des Stroms
about-story = Die Geschichte des Spiels
about-roughly = um { $year }
about-hein = Piet Hein veröffentlicht das Spiel am 26. Dezember als Polygon in der dänischen Zeitung Politiken.
about-nash = Im selben oder nächsten Jahr entdeckt es John Nash in Princeton. Wie unabhängig, ist umstritten.
about-shannon = Claude Shannon und E. F. Moore bauen eine Maschine, die es mit einem Netz aus Widerständen spielt.
about-name = Parker Brothers verkauft es als Hex, und der Name bleibt.
about-hardness = Es erweist sich als PSPACE-vollständig: Ein schneller Weg, jede Stellung zu lösen, würde auch eine riesige Klasse schwerer Probleme knacken.
about-program = Ein Programm schlägt einen Spitzenspieler auf 19×19.
about-advantage = Ist Anfangen ein Vorteil?
about-advantage-answer = Ja. Ohne Tauschregel gewinnt beweisbar der Erste: Ein Stein mehr schadet nie, also ließe sich jeder Siegplan des Zweiten stehlen. Der Beweis sagt nicht, wie, und für große Bretter ist keine Gewinnstrategie bekannt.
about-size = Welche Größe passt?
about-size-answer = Lerne auf 7×7, wo eine Partie wenige Minuten dauert. 11×11 ist der Klassiker. Auf 13×13 und 19×19 zählen langfristige Pläne mehr.
about-levels = Was unterscheidet die Stufen?
about-levels-answer = Leicht ist oft unachtsam, Normal verbindet und blockt vernünftig, Schwer nutzt Brücken und patzt selten. Experte und Meister rechnen mit einem neuronalen Netz voraus, das im Spiel gegen sich selbst gelernt hat. Tipps gibt der Meister.
exercise-count = { $number } von { $total }
exercise-open = Du bist dran
exercise-find = Finde den Zug
exercise-connect = Verbinde die Ränder
exercise-secure = Spiel, bis es hält
exercise-mark = Zeig die Felder
exercise-follow = Folge der Spur
exercise-decide = Dein Urteil
exercise-closed = Blasse Felder sind außer Spiel und zählen für { blue }.
exercise-loses = { $cell } verliert
exercise-astray = Nicht ganz
exercise-shown = So geht es
exercise-solved = Gut gemacht
exercise-other-way = Dein { $cell } gewinnt auch; gemeint war { $model }.
exercise-pointed = { $cell } markiert.
exercise-wins = { color } gewinnt
exercise-fill = Zufällig füllen
exercise-leave = Lassen
exercise-next = Weiter
exercise-next-lesson = Nächste Lektion
exercise-finish = Fertig
slip-missed-finish = Mit { $cell } hättest du deine Ränder verbunden. Geh zurück und vollende.
slip-unblocked = { opponent } brauchte nur { $cell }, und du hast es offen gelassen. Geh zurück und such einen Block.
slip-link-cut = { opponent } war auf { $entry } in deine Verbindung von { $stone } eingedrungen und hat sie auf { $cell } getrennt. Geh zurück und antworte.
slip-refuted = Bis dahin standest du auf Gewinn, doch { opponent } dreht die Partie mit { $cell }. Geh einen Zug zurück und schau noch mal.
gallery = Mustergalerie
gallery-door = Formen angreifen und verteidigen
gallery-text = Ein Muster bleibt verbunden, auch wenn der Gegner zuerst zieht. Es braucht jedes seiner leeren Felder.
gallery-edge = Zum Rand
gallery-interior = Zwischen Steinen
gallery-cells = { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }
gallery-change-sides = Seite wechseln
gallery-attack = Du bist { blue }. Setz, wo du willst, und versuch { red } daran zu hindern, oben und unten zu verbinden.
gallery-held = Das Muster hielt, wie gegen jeden Angriff. Versuch einen anderen oder übernimm { red }.
gallery-defend-it = Verteidigen
gallery-defend = Jetzt bist du { red }, und { blue } hat { $cell } gespielt. Halte die Verbindung.
gallery-nudge = Such einen Weg, der ohne das { blue-adjective } Feld { $cell } auskommt.
gallery-defended = Es hielt. Jede Runde prüft jedes Feld des Musters einmal.
gallery-another = Neuer Angriff
handout-lesson = Link zur Lektion kopieren
handout-puzzle = Link zum Rätsel kopieren
handout-copied = Link kopiert
handout-refused = Link nicht lesbar
handout-no-lesson = Diese Version hat die Lektion nicht. Der Link ist vielleicht unvollständig oder aus einer neueren Version.
handout-no-puzzle = Diese Version hat das Rätsel nicht. Der Link ist vielleicht unvollständig oder aus einer neueren Version.
handout-no-position = Die Stellung darin ist beschädigt oder unvollständig. Lass dir den Link neu schicken.
check-working = Stellung wird geprüft
check-working-text = Der Löser beweist, dass { color } gewinnt. Das kann bis zu 20 Sekunden dauern.
check-refused = Kein Rätsel
check-over = In dieser Stellung ist die Partie schon vorbei.
check-lost = { color } ist am Zug und verliert gegen bestes Spiel. Ändere Steine oder Zugrecht.
check-any-move = { color } gewinnt hier mit jedem Zug, es gibt also nichts zu finden.
check-unproven = Der Löser konnte keinen Sieger beweisen. Versuch mehr Steine oder ein kleineres Brett.
puzzles = Rätsel
puzzles-door = { $solved ->
    [0] Finde den Siegzug
   *[other] { $solved } gelöst
}
puzzles-door-daily = Ein neues Tagesrätsel wartet
puzzles-daily = Hex-Tagesrätsel
puzzles-today = { $days ->
    [0] Rätsel von heute
    [one] Heute: { $days } Tag in Folge
   *[other] Heute: { $days } Tage in Folge
}
puzzles-rating = Rätselwertung
puzzles-tally = { $solved } gelöst, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
puzzles-due = { $due } zu wiederholen
puzzles-themes = Nach Thema
puzzles-own = Aus deinen Partien
puzzles-own-text = Hier hattest du jeweils einen bewiesenen Sieg und hast ihn vergeben.
puzzles-lesson = Zur Lektion
puzzles-print = Rätselblätter drucken
puzzles-print-detail = { $count } Rätsel mit { $count ->
        [one] Lösung
       *[other] Lösungen
    }
puzzles-rated = Wertung { $rating }
puzzles-theme = { $theme ->
    [finish] Der letzte Stein
    [bridge] Brücken
    [template] Randmuster
    [double] Doppeldrohungen
    [cut] Schnitte
    [ladder] Leitern
    [escape] Auswege und Gabeln
    [defence] Leitern stoppen
    [intrusion] Eindringen
    [distance] Fernblocks
   *[reading] Nahkampf
}
puzzles-theme-text = { $theme ->
    [finish] Ein Stein verbindet deine Ränder.
    [bridge] Gewinne mit Brücken oder flicke eine rechtzeitig.
    [template] Erreiche eine Form, die sicher zum Rand führt.
    [double] Drohe zweierlei ohne gemeinsames Feld.
    [cut] Geh zwischen zwei gegnerische Ketten.
    [ladder] Schieb am Rand entlang und kenne das Ende.
    [escape] Spiel deiner Leiter voraus.
    [defence] Blocke die gegnerische Leiter oder stell dich in den Weg.
    [intrusion] Spiel in eine Brücke oder ein Muster des Gegners.
    [distance] Der Siegzug berührt keinen gegnerischen Stein.
   *[reading] Hier hilft kein Muster. Rechne es aus.
}
puzzles-grade = Grad
puzzles-beginner = Anfänger
puzzles-improver = Geübt
puzzles-advanced = Könner
puzzles-master = Meister
puzzles-progress = { $solved } von { $total } gelöst
puzzles-start = Start
puzzles-tile = Rätsel { $number }
puzzle-title = Rätsel: { $grade }
puzzle-set = Freie Stellung
puzzle-task = { color } zieht und gewinnt
puzzle-threat = { opponent } droht zu verbinden.
puzzle-own = Hier entging dir ein Sieg.
puzzle-goal = { $down ->
    [true] Verbinde oben und unten.
   *[false] Verbinde links und rechts.
}
puzzle-proven = Bewiesen
puzzle-rating-moved = { $up ->
    [true] Deine Wertung: { $rating } (+{ $change })
   *[false] Deine Wertung: { $rating } (−{ $change })
}
puzzle-replying = { opponent } antwortet …
puzzle-answered = { opponent } antwortet { $cell }.
puzzle-right = Richtig
puzzle-winning = Noch auf Gewinn
puzzle-winning-advice = Weiter so.
puzzle-unsure = Mal sehen
puzzle-unclear = Zu knapp
puzzle-unclear-advice = Spiel weiter, um es zu klären.
puzzle-loses = { $cell } verliert
puzzle-lost = Der Sieg ist weg
puzzle-lost-advice = Versuch es neu oder spiel weiter und sieh, warum.
puzzle-certain = Sicher
puzzle-solved = Gelöst
puzzle-flawless = Fehlerfrei
puzzle-next = Nächstes
puzzle-done = Fertig
puzzle-cell-shaded = schattiert, verbindet { $cell }
puzzle-joined = { color } hat beide Ränder verbunden.
puzzle-uncuttable = { opponent } kann keine schattierte Verbindung trennen.
