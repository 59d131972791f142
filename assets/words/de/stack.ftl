stack = Hex Stack
stack-color = { $color ->
   *[red] Rot
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [purple] Lila
    [orange] Orange
    [cyan] Türkis
    [pink] Rosa
}
stack-layer = { $count }× { stack-color }
stack-layer-on = { $upper } auf { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, leer
stack-cell-rock = { $cell }, Fels
stack-slot = Stapel { $slot }, { $stack }
stack-slot-played = Stapel { $slot }, gespielt
stack-in-tray = { stack-slot }.
stack-surface = Brett und Ablage
stack-levels = Level
stack-level = Level { $level }
stack-endless = Endlos
stack-relaxed-endless = Endlos entspannt
stack-daily = Rätsel des Tages
stack-daily-of = Rätsel vom { $date }
stack-tiles = { $tiles } Plättchen
stack-points = { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
stack-tiles-of = { $cleared } von { stack-tiles }
stack-stacks-of = { $played } von { $stacks } { $stacks ->
        [one] Stapel
       *[other] Stapeln
    }
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Punkte { $points }
stack-door = Hex Stack täglich
stack-door-fresh = Die 30 Stapel von heute
stack-door-played = Rekord { $best }, Par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Dein Spielstand geht verloren: { $standing }.
stack-best-run = Rekord: Level { $level }, { stack-points }
stack-last-run = Zuletzt: Level { $level }, { stack-points }
stack-best-endless = Rekord: { stack-points }
stack-today = Heute: zuerst { $first }, Rekord { $best }, Par { $par }
stack-rules = Regeln
stack-play = Spielen
stack-continue = Weiter
stack-result = Ergebnis
stack-play-today = Heute spielen
stack-play-again = Noch mal
stack-new-game = Neues Spiel
stack-replace = Neu anfangen?
stack-levels-pitch = Der Klassiker: Erfüll jedes Soll, während Farben und Felsen dazukommen.
stack-endless-pitch = Ein langes Spiel. Alle 100 Plättchen neues Werkzeug.
stack-daily-pitch = Dieselben 30 Stapel für alle. Übertriff Par.
stack-storage = Der Fortschritt liegt nur auf diesem Gerät und verschwindet mit den Websitedaten oder dem Datenordner. Backups gibt es in den Einstellungen.
stack-goal-level = Räum { stack-tiles } ab.
stack-goal-endless = Neues Werkzeug alle { stack-tiles }.
stack-goal-daily = Hol das Beste aus { $stacks } { $stacks ->
        [one] Stapel
       *[other] Stapeln
    }.
stack-par = Par: { stack-points }. Heute ohne Werkzeug.
stack-new-color = Werkzeug aufgefüllt, { stack-color } kommt dazu.
stack-restocked = Werkzeug und Tipps aufgefüllt.
stack-tiles-cleared = { stack-tiles } abgeräumt: { stack-points }.
stack-refuse-ended = Das Spiel ist vorbei.
stack-refuse-played = Der Stapel ist schon gespielt.
stack-refuse-taken = Wähl ein leeres Feld.
stack-refuse-no-stack = Wähl einen Stapel auf dem Brett.
stack-refuse-no-hammer = Kein Hammer mehr.
stack-refuse-no-redeal = „Neu geben“ ist aufgebraucht.
stack-refuse-no-hints = Keine Tipps mehr.
stack-use-hammer = Das Brett ist voll. Nimm den Hammer.
stack-choose-target = Wähl einen Stapel zum Zerschlagen.
stack-nothing-to-smash = Noch nichts zu zerschlagen.
stack-pick-first = Wähl erst einen Stapel aus der Ablage.
stack-space-short = Es wird eng: Verschmilz etwas.
stack-shown-hammer = Tipp: Zerschlag den Stapel im Ring.
stack-shown-redeal = Tipp: Jeder Zug füllt das Brett, gib erst neu.
stack-shown-place = Tipp: Setz den markierten Stapel auf den Ring.
stack-coach-drag = Zieh einen Stapel aufs Brett, oder tippe ihn und ein Feld an.
stack-coach-no-match = Noch passt nichts, setz irgendeinen. Ist die Ablage leer, kommen drei neue.
stack-coach-merge = Setz einen Stapel neben dieselbe Farbe: Sie verschmelzen.
stack-coach-gather = Sammle 10 Plättchen einer Farbe, um sie abzuräumen.
stack-coach-clear = 10 einer Farbe verschwinden. Räum ab, bis der Balken voll ist.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, ausgewählt.
stack-put-down = { $name }, zurückgelegt.
stack-cancelled = Abgebrochen
stack-aim-gathers = { $cell }, sammelt { stack-layer } auf { $on }
stack-aim-clears = { $cell }, räumt { stack-layer } auf { $on } ab
stack-placed = { $stack } auf { $cell } gesetzt.
stack-merged = { stack-layer } von { $from } nach { $to } verschmolzen.
stack-cleared = { stack-layer } abgeräumt: { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Neue Stapel. { $tray }
stack-redealt = Neu gegeben. { $tray }
stack-smashed = { $stack } auf { $cell } zerschlagen.
stack-hint-place = Tipp: Setz Stapel { $slot } auf { $cell }.
stack-hint-hammer = Tipp: Nutze den Hammer auf { $cell }.
stack-hint-redeal = Tipp: Gib erst neu.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = { $count } weg!
stack-cheer = { $clears ->
    [2] Doppelt!
    [3] Dreifach!
    [4] Stark!
   *[other] Unaufhaltsam!
}
stack-tag-points = +{ $points }
stack-tag-chain = Kette ×{ $clears }  +{ $points }
stack-hammer = Hammer
stack-redeal = Neu geben
stack-hint = Tipp
stack-tool-left = { $tool }, noch { $left }
stack-keys =
    1, 2, 3 wählen · Pfeile zielen · Enter setzt
    X Hammer · R Neu geben · H Tipp
stack-mute = Ton aus
stack-unmute = Ton an
stack-menu = Menü
stack-result-copied = Ergebnis kopiert
stack-paused = Pause
stack-resume = Weiter
stack-restart-level = Level neu starten
stack-restart-new = Neustart mit neuen Stapeln
stack-report = Problem melden
stack-reduce-motion = Weniger Animation
stack-reduce-motion-detail = Züge wirken ohne Animation
stack-restart-puzzle = Rätsel neu starten
stack-restart-question = Neu starten?
stack-restart-text = Plättchen und Punkte dieses Versuchs gehen verloren.
stack-first-try = Dein Stand ({ stack-points }) zählt als erster Versuch bei diesem Rätsel.
stack-restart = Neustart
stack-level-complete = Level { $level } geschafft
stack-medal = LEVEL
stack-level-bonus = +{ $points } Levelbonus
stack-next = Dann: { stack-tiles }
stack-next-color = Dann: { stack-tiles }, mit { stack-color }
stack-next-rock = Dann: { stack-tiles }, mit neuem Fels
stack-next-color-rock = Dann: { stack-tiles }, mit { stack-color } und neuem Fels
stack-no-room = Kein Platz mehr
stack-level-lost = Level { $level }, { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = Rekord { $points }
stack-new-best = neuer Rekord
stack-above-par = { $points } über Par
stack-below-par = { $points } unter Par
stack-at-par = genau Par
stack-share = Sixfold Hex Stack { $date }: { stack-points } in { $time }, { $verdict }
stack-share-replay = { stack-share } (erster Versuch { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (erster Versuch { $first })
stack-next-level = Nächstes Level
stack-retry = Noch mal
stack-new-stacks = Neue Stapel
stack-copy-result = Kopieren
stack-rules-play = Stapel setzen
stack-rules-play-text = Zieh einen der drei Stapel auf ein leeres Feld, oder tippe ihn und dann das Feld an. Sind alle gesetzt, kommen drei neue. Felsen nehmen keine Stapel.
stack-rules-merge = Verschmelzen
stack-rules-merge-text = Die Zahl auf einem Stapel zeigt, wie viele Plättchen seine oberste Schicht hat. Nachbarn gleicher Farbe sammeln diese Schichten auf der größten. Bei Gleichstand sammelt der eben gesetzte oder aufgedeckte Stapel, sonst der erste Nachbar im Uhrzeigersinn von oben. Auch aufgedeckte Farben verschmelzen.
stack-rules-clear = Abräumen
stack-rules-clear-text = Zehn oder mehr Plättchen einer Farbe verschwinden, für je 10 Punkte. Das zweite Abräumen eines Zugs bringt 50 Punkte extra, das dritte 100 und so weiter. Das Spiel endet, wenn das Brett voll ist und du keinen Hammer hast.
stack-rules-tools = Werkzeug
stack-rules-tools-text = Der Hammer zerstört einen Stapel, ohne Punkte. „Neu geben“ ersetzt die Stapel in der Ablage. Ein Tipp schaut zwei Züge voraus; ihn erneut anzusehen ist gratis. Die klassischen Modi haben keine Rücknahme.
stack-rules-advice = Ratschläge
stack-rules-advice-text = Wird es eng, bevorzuge Züge, die verschmelzen. Spar den Hammer, bis das Brett voll ist, und nimm dann den buntesten Stapel.
stack-rules-levels = Level
stack-rules-levels-text = Räum das Soll ab und erhalte 100 Punkte mal Level. Jedes Level bringt einen Hammer, einmal „Neu geben“ und drei Tipps und ist auch ohne sie zu schaffen. Verlorene Level kannst du wiederholen.
stack-rules-modes = Endlos und täglich
stack-rules-modes-text = Im Endlosspiel kommen Farben dazu, und alle 100 Plättchen werden Werkzeug und Tipps aufgefüllt. Das Tagesrätsel gibt allen dieselben 30 Stapel ohne Werkzeug; Par ist, was der Tipp erzielt.
stack-rules-keys = Tasten
stack-rules-keys-text = 1, 2 und 3 wählen einen Stapel. Pfeile bewegen den Cursor, Enter oder Leertaste setzt. H ist Tipp, X Hammer, R Neu geben, U Zurück. Esc bricht ab.
stack-rules-time = Zeit und Speichern
stack-rules-time-text = Die Uhr setzt kein Limit und steht, wenn du weg bist.
stack-how-to-play = So geht Hex Stack
stack-show = Zeigen
stack-examples = Beispiele
stack-example = Beispiel
stack-step = Schritt
stack-next-step = Weiter
stack-example-merge = Sammeln
stack-example-merge-moral = Gleiche Farben sammeln sich auf der größten oberen Schicht.
stack-example-tie = Gleich
stack-example-tie-moral = Bei Gleichstand sammelt der eben gesetzte Stapel, sonst der erste im Uhrzeigersinn von oben.
stack-example-clear = Räumen
stack-example-clear-moral = Sieben rote und drei ergeben zehn und verschwinden. Dann verschmelzen die blauen darunter.
stack-example-chain = Kette
stack-example-chain-moral = Jedes weitere Abräumen im selben Zug bringt 50 Punkte mehr als das vorige.
stack-example-smash = Hammer
stack-example-smash-moral = Zerschlag auf vollem Brett den buntesten Stapel, um Platz zu schaffen.
stack-example-board = Ein kleines Brett mit diesen Stapeln: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = Die Mitte ist frei.
stack-example-full = Das Brett ist voll.
stack-example-hammered = Der Hammer leert ein Feld. Das bringt keine Punkte.
stack-example-play = Setz { $stack } in die Mitte.
stack-example-gathers = { stack-color } sammelt sich: { $before } + { $count } macht { $total }.
stack-example-clears = { $bonus ->
    [0] { stack-layer } abgeräumt: { stack-points }.
   *[other] { stack-layer } abgeräumt: { stack-points }, plus { $bonus } für die Kette.
}
