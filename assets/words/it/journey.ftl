stack-journey = Viaggio
stack-journey-level = Viaggio, livello { $level }
stack-map = Mappa
stack-play-level = Gioca livello { $level }
stack-locked = bloccato
stack-hard = difficile
stack-meadow = Prato
stack-harbor = Porto
stack-glacier = Ghiacciaio
stack-canyon = Canyon
stack-skies = Cielo
stack-volcano = Vulcano
stack-rules-journey-text = Ogni livello ha tavoliere e obiettivo propri, dà sempre le stesse pile e si può vincere senza attrezzi. Vincere entro il par vale tre stelle; entro un quarto in più, due. Puoi annullare finché non arrivano nuove pile.
stack-rules-cells = Celle speciali
stack-puzzles = Sfide Stack
stack-puzzle = Sfida { $number }
stack-puzzles-pitch = Piccoli tavolieri, con tutte le pile in vista.
stack-puzzles-text = Vedi tutte le pile e puoi annullare liberamente. La soluzione più breve vale tre stelle.
stack-puzzles-solved = Risolte: { $solved } su { $all }
stack-shortest = risolvibile in { stack-placements }
stack-to-come = Poi
stack-to-come-label = Prossime pile: { $stacks }
stack-stars = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
}
stack-stars-of = Stelle: { $stars } su { $most }
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } a portata
stack-placements = { $placements ->
    [one] { $placements } turno
   *[other] { $placements } turni
}
stack-placements-of = { $played }, par { $par }
stack-placements-left = { $left } da posare
stack-goal-tiles = Elimina { stack-tiles }.
stack-goal-color = Elimina { stack-layer }.
stack-goal-crates = Rompi tutte le casse.
stack-goal-ice = Libera tutte le pile gelate.
stack-goal-empty = Svuota il tavoliere.
stack-goal-limit = Hai { stack-placements }.
stack-left-tiles = ancora { stack-tiles }
stack-left-color = ancora { stack-layer }
stack-left-crates = { $count ->
    [one] ancora { $count } cassa
   *[other] ancora { $count } casse
}
stack-left-ice = { $count ->
    [one] ancora { $count } pila gelata
   *[other] ancora { $count } pile gelate
}
stack-left-stacks = { $count ->
    [one] { $count } pila in gioco
   *[other] { $count } pile in gioco
}
stack-still-to-do = { $progress }.
stack-to-retry = da riprovare
stack-feature-lock = lucchetto da { stack-tiles }
stack-feature-crate = { $hits ->
    [one] cassa
   *[other] cassa d’acciaio
}
stack-feature-ice = { $hits ->
    [one] gelata
   *[other] con ghiaccio spesso
}
stack-feature-paint = dipinta di { stack-color }
stack-feature-portal = portale per { $twin }
stack-feature-vent = cratere, elimina con { $tiles }
stack-rule-lock = Per aprire un lucchetto, elimina le tessere che indica.
stack-rule-crate = { $hits ->
    [one] Eliminare accanto a una cassa la rompe.
   *[other] Una cassa d’acciaio richiede { $hits } eliminazioni accanto.
}
stack-rule-ice = { $hits ->
    [one] Eliminare accanto a una pila gelata la libera.
   *[other] Il ghiaccio spesso richiede { $hits } eliminazioni accanto.
}
stack-rule-paint = Una cella dipinta accetta in cima solo il suo colore.
stack-rule-portal = Le pile su portali gemelli si uniscono come se si toccassero.
stack-rule-vent = Su un cratere bastano { $tiles } tessere di un colore.
stack-worn-lock = Il lucchetto in { $cell } si è aperto.
stack-worn-crate = { $hits ->
    [one] La cassa in { $cell } si è rotta.
   *[other] La cassa in { $cell } ha perso l’acciaio.
}
stack-worn-ice = { $hits ->
    [one] La pila in { $cell } si è scongelata.
   *[other] Il ghiaccio in { $cell } si è crepato.
}
stack-coach-first = Trascina la pila tra le rosse per fare dieci.
stack-coach-touch = I colori uguali si uniscono; a dieci spariscono.
stack-coach-layers = Si uniscono prima i colori in cima, poi quelli sotto.
stack-undo = Annulla
stack-undone = Annullato. { $tray }
stack-use-tool = Nessuna pila va su una cella vuota. Usa un attrezzo.
stack-refuse-frozen = Il martello non rompe il ghiaccio.
stack-refuse-dead-end = Da qui non c’è soluzione. Annulla una mossa.
stack-refuse-no-undo = In questa modalità non si annulla.
stack-refuse-nothing-to-undo = Ancora niente da annullare.
stack-refuse-dealt = Si annulla solo fino alle ultime pile date.
stack-keys-journey =
    1, 2, 3 scegli · frecce mira · Invio gioca
    U annulla · X martello · R cambio · H indizio
stack-keys-puzzle =
    1, 2, 3 scegli · frecce mira · Invio gioca
    U annulla · H indizio
stack-world-complete = { $world }: finito
stack-journey-complete = Viaggio finito
stack-puzzle-solved = Sfida { $number } risolta
stack-won-in = { stack-stars }: { stack-placements }, par { $par }
stack-out-of-placements = Turni finiti
stack-out-of-stacks = Pile finite
stack-next-puzzle = Prossima sfida
stack-done = Fatto
stack-review = Rivedi
stack-your-game = La tua
stack-par-game = Par
stack-move-before = Mossa precedente
stack-move-after = Mossa successiva
stack-watch = Guarda
stack-play-from-here = Gioca da qui
stack-searching = Cerco il passo falso…
stack-replay-step = { $step ->
    [0] Prima della mossa 1 di { $steps }.
   *[other] Dopo la mossa { $step } di { $steps }.
}
stack-turning-point = { $lost ->
    [true] Passo falso alla mossa { $step }. Con la pila segnata sull’anello puoi ancora vincere.
   *[false] Passo falso alla mossa { $step }. Con la pila segnata sull’anello puoi ancora fare il par.
}
stack-replay-board = Tavoliere: { $stacks }
stack-marked-place = Pila { $slot } in { $cell }.
stack-marked-hammer = Il martello in { $cell }.
stack-marked-redeal = Cambio.
stack-calendar = Sfide del giorno
stack-earlier-month = Mese precedente
stack-later-month = Mese successivo
stack-month = { $month ->
   *[1] Gennaio { $year }
    [2] Febbraio { $year }
    [3] Marzo { $year }
    [4] Aprile { $year }
    [5] Maggio { $year }
    [6] Giugno { $year }
    [7] Luglio { $year }
    [8] Agosto { $year }
    [9] Settembre { $year }
    [10] Ottobre { $year }
    [11] Novembre { $year }
    [12] Dicembre { $year }
}
stack-weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mer
    [3] Gio
    [4] Ven
    [5] Sab
    [6] Dom
}
stack-day-scores = 1º tentativo { $first }, record { $best }, par { $par }
stack-day-missed = Ancora aperta, ma solo quella di oggi allunga la serie.
stack-streak = { $days ->
    [one] Serie di { $days } giorno
   *[other] Serie di { $days } giorni
}
stack-current-streak = Serie
stack-longest-streak = Serie record
stack-days-played = Giorni giocati
stack-par-made = Par raggiunto
stack-par-first-try = Par al 1º colpo
stack-best-day = Record
stack-figure = { $name }: { $figure }
