stack-journey = Reise
stack-journey-level = Reise, Level { $level }
stack-map = Karte
stack-play-level = Level { $level } spielen
stack-locked = gesperrt
stack-hard = schwer
stack-meadow = Wiese
stack-harbor = Hafen
stack-glacier = Gletscher
stack-canyon = Canyon
stack-skies = Luftinseln
stack-volcano = Vulkan
stack-rules-journey-text = Jedes Level hat ein eigenes Brett und Ziel, gibt immer dieselben Stapel und ist ohne Werkzeug zu schaffen. Ein Sieg innerhalb von Par bringt drei Sterne, mit bis zu einem Viertel mehr zwei. Zurücknehmen geht, bis neue Stapel kommen.
stack-rules-cells = Sonderfelder
stack-puzzles = Stack-Rätsel
stack-puzzle = Rätsel { $number }
stack-puzzles-pitch = Kleine Bretter, alle Stapel sichtbar.
stack-puzzles-text = Du siehst alle Stapel und kannst frei zurücknehmen. Die kürzeste Lösung bringt drei Sterne.
stack-puzzles-solved = { $solved } von { $all } gelöst
stack-shortest = lösbar in { $placements } { $placements ->
        [one] Zug
       *[other] Zügen
    }
stack-to-come = Dann
stack-to-come-label = Nächste Stapel: { $stacks }
stack-stars = { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
stack-stars-of = { $stars } von { $most } Sternen
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } möglich
stack-placements = { $placements } { $placements ->
        [one] Zug
       *[other] Züge
    }
stack-placements-of = { $played } von Par { $par }
stack-placements-left = Züge: noch { $left }
stack-goal-tiles = Räum { stack-tiles } ab.
stack-goal-color = Räum { stack-layer } ab.
stack-goal-crates = Zerbrich alle Kisten.
stack-goal-ice = Tau alle Stapel auf.
stack-goal-empty = Leere das Brett.
stack-goal-limit = Du hast { stack-placements }.
stack-left-tiles = Noch { stack-tiles }
stack-left-color = Noch { stack-layer }
stack-left-crates = Noch { $count } { $count ->
        [one] Kiste
       *[other] Kisten
    }
stack-left-ice = Noch { $count } Stapel im Eis
stack-left-stacks = { $count } Stapel auf dem Brett
stack-still-to-do = { $progress }.
stack-to-retry = zu wiederholen
stack-feature-lock = gesperrt für { stack-tiles }
stack-feature-crate = { $hits ->
    [one] Kiste
   *[other] Stahlkiste
}
stack-feature-ice = { $hits ->
    [one] vereist
   *[other] dick vereist
}
stack-feature-paint = bemalt in { stack-color }
stack-feature-portal = Portal nach { $twin }
stack-feature-vent = Schlot, { $tiles } genügen zum Abräumen
stack-rule-lock = Zum Öffnen räum so viele Plättchen ab, wie das Schloss zeigt.
stack-rule-crate = { $hits ->
    [one] Abräumen neben einer Kiste zerbricht sie.
   *[other] Stahlkiste: Räum { $hits }-mal daneben ab.
}
stack-rule-ice = { $hits ->
    [one] Abräumen neben einem vereisten Stapel taut ihn auf.
   *[other] Dickes Eis: Räum { $hits }-mal daneben ab.
}
stack-rule-paint = Ein bemaltes Feld nimmt oben nur seine Farbe.
stack-rule-portal = Stapel auf Zwillingsportalen verschmelzen wie Nachbarn.
stack-rule-vent = Auf einem Schlot genügen { $tiles } einer Farbe.
stack-worn-lock = Das Schloss auf { $cell } ist offen.
stack-worn-crate = { $hits ->
    [one] Die Kiste auf { $cell } ist zerbrochen.
   *[other] Die Kiste auf { $cell } hat ihren Stahl verloren.
}
stack-worn-ice = { $hits ->
    [one] Der Stapel auf { $cell } ist aufgetaut.
   *[other] Das Eis auf { $cell } hat Risse.
}
stack-coach-first = Zieh den Stapel zwischen die roten: Das macht zehn.
stack-coach-touch = Gleiche Nachbarn verschmelzen, zehn verschwinden.
stack-coach-layers = Erst verschmelzen die oberen Farben, dann die darunter.
stack-undo = Zurück
stack-undone = Zurückgenommen. { $tray }
stack-use-tool = Kein Stapel passt auf ein freies Feld. Nimm ein Werkzeug.
stack-refuse-frozen = Der Hammer bricht kein Eis.
stack-refuse-dead-end = Von hier gibt es keine Lösung. Nimm einen Zug zurück.
stack-refuse-no-undo = Dieser Modus hat keine Rücknahme.
stack-refuse-nothing-to-undo = Noch nichts zurückzunehmen.
stack-refuse-dealt = Zurück geht es nur bis zum letzten Austeilen.
stack-keys-journey =
    1, 2, 3 wählen · Pfeile zielen · Enter setzt
    U zurück · X Hammer · R Neu · H Tipp
stack-keys-puzzle =
    1, 2, 3 wählen · Pfeile zielen · Enter setzt
    U zurück · H Tipp
stack-world-complete = { $world } geschafft
stack-journey-complete = Reise geschafft
stack-puzzle-solved = Rätsel { $number } gelöst
stack-won-in = { stack-stars }: { stack-placements }, Par { $par }
stack-out-of-placements = Keine Züge mehr
stack-out-of-stacks = Keine Stapel mehr
stack-next-puzzle = Nächstes
stack-done = Fertig
stack-review = Rückblick
stack-your-game = Dein Spiel
stack-par-game = Par
stack-move-before = Voriger Zug
stack-move-after = Nächster Zug
stack-watch = Ansehen
stack-play-from-here = Ab hier spielen
stack-searching = Suche den Fehler …
stack-replay-step = { $step ->
    [0] Vor Zug 1 von { $steps }.
   *[other] Nach Zug { $step } von { $steps }.
}
stack-turning-point = { $lost ->
    [true] Es kippte in Zug { $step }. Der markierte Stapel auf dem Ring kann noch gewinnen.
   *[false] Es kippte in Zug { $step }. Der markierte Stapel auf dem Ring schafft noch Par.
}
stack-replay-board = Brett: { $stacks }
stack-marked-place = Stapel { $slot } auf { $cell }.
stack-marked-hammer = Hammer auf { $cell }.
stack-marked-redeal = Neu geben.
stack-calendar = Tagesrätsel
stack-earlier-month = Voriger Monat
stack-later-month = Nächster Monat
stack-month = { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
stack-weekday = { $weekday ->
   *[0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
    [6] So
}
stack-day-scores = 1. Versuch { $first }, Rekord { $best }, Par { $par }
stack-day-missed = Noch offen, doch nur das heutige zählt zur Serie.
stack-streak = Serie: { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
stack-current-streak = Serie
stack-longest-streak = Längste Serie
stack-days-played = Spieltage
stack-par-made = Par erreicht
stack-par-first-try = Par auf Anhieb
stack-best-day = Rekord
stack-figure = { $name }: { $figure }
