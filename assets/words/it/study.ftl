node-start = Inizio
node-after = Dopo la mossa { $number }
node-setup = Posizione disposta
node-swap-sides = { $number }. Scambio di parte
node-swap-pieces = { $number }. Scambio di pietre
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } passa
node-resign = { $number }. { color } si arrende
node-forfeit = { $number }. { color } dà forfait
node-to-move = Muove il { color }
node-certain = Certo
node-won-connection = { $you ->
    [true] Hai vinto unendo i due bordi.
   *[false] { $name } ha vinto unendo i due bordi.
}
node-won-resignation = { $you ->
    [true] Hai vinto per resa.
   *[false] { $name } ha vinto per resa.
}
node-won-forfeit = { $you ->
    [true] Hai vinto per forfait.
   *[false] { $name } ha vinto per forfait.
}
review = Revisione
review-complete = Revisione completa.
review-graph = Mossa sul grafico delle probabilità
review-toggle = { $stopped ->
    [true] Riprendi la revisione, { $percent }% fatto
   *[false] Ferma la revisione, { $percent }% fatto
}
review-toggle-sketching = { $stopped ->
    [true] Avvia la revisione
   *[false] Ferma la revisione, prima passata in corso
}
review-better-line = Linea migliore
review-next-mistake = Prossimo errore
review-cell-in-line = mossa { $number } della linea migliore
review-cell-shaded = colorata
review-invitation = Rivedi la linea principale
review-forced-win = { $you ->
    [true] Vittoria forzata per te.
   *[false] Vittoria forzata per { $name }.
}
review-chances = Probabilità: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = Mossa migliore: { $step }.
review-slip = Svista
review-mistake = Errore
review-blunder = Errore grave
review-certain = certo
review-stone-wins = { $you ->
    [true] Con { $cell } hai una vittoria forzata; questa mossa perde.
   *[false] Con { $cell }, { $name } ha una vittoria forzata; questa mossa perde.
}
review-stone-better = { $you ->
    [true] { $cell } era meglio per te: probabilità { $kept }%, non { $left }%.
   *[false] { $cell } era meglio per { $name }: probabilità { $kept }%, non { $left }%.
}
review-swap-better = { $you ->
    [true] Scambiare era meglio per te: probabilità { $kept }%, non { $left }%.
   *[false] Scambiare era meglio per { $name }: probabilità { $kept }%, non { $left }%.
}
review-stone-would-win = { $you ->
    [true] Con { $cell } hai una vittoria forzata.
   *[false] Con { $cell }, { $name } ha una vittoria forzata.
}
review-resigned-early = { $you ->
    [true] Avevi ancora chance di vittoria: { $kept }%.
   *[false] { $name } aveva ancora chance di vittoria: { $kept }%.
}
review-moments = Momenti chiave
review-show = Mostra
review-show-move = Mostra { $headline }
review-lesson = Lezione: { $title }
review-export = Con la revisione
review-export-detail = L’SGF include segni e linee migliori
review-remark = Invece di { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = precisione { $percent }%
review-no-mistakes = nessun errore
review-blunders = { $count ->
    [one] { $count } errore grave
   *[other] { $count } errori gravi
}
review-mistakes = { $count ->
    [one] { $count } errore
   *[other] { $count } errori
}
review-slips = { $count ->
    [one] { $count } svista
   *[other] { $count } sviste
}
reason-resigned = Resa in una partita vinta.
reason-missed-swap = La prima pietra meritava lo scambio.
reason-weak-swap = La prima pietra era troppo debole per scambiare.
reason-strong-opening = Una prima pietra così forte viene scambiata.
reason-weak-opening = Una prima pietra così debole cede il vantaggio.
reason-missed-win = Vittoria mancata: { $cell } unisce i due bordi.
reason-left-open = { $to ->
    [top] Lascia aperto il legame da { $from } al bordo in alto dopo l’intrusione del { opponent }.
    [bottom] Lascia aperto il legame da { $from } al bordo in basso dopo l’intrusione del { opponent }.
    [left] Lascia aperto il legame da { $from } al bordo sinistro dopo l’intrusione del { opponent }.
    [right] Lascia aperto il legame da { $from } al bordo destro dopo l’intrusione del { opponent }.
   *[cell] Lascia aperto il ponte da { $from } a { $to } dopo l’intrusione del { opponent }.
}
reason-filled-in = { $to ->
    [top] Riempie il legame da { $from } al bordo in alto, già sicuro.
    [bottom] Riempie il legame da { $from } al bordo in basso, già sicuro.
    [left] Riempie il legame da { $from } al bordo sinistro, già sicuro.
    [right] Riempie il legame da { $from } al bordo destro, già sicuro.
   *[cell] Riempie il ponte da { $from } a { $to }, già sicuro.
}
reason-played-inside = { $to ->
    [top] Gioca nel legame del { color } da { $from } al bordo in alto, che regge comunque.
    [bottom] Gioca nel legame del { color } da { $from } al bordo in basso, che regge comunque.
    [left] Gioca nel legame del { color } da { $from } al bordo sinistro, che regge comunque.
    [right] Gioca nel legame del { color } da { $from } al bordo destro, che regge comunque.
   *[cell] Gioca nel ponte del { color } da { $from } a { $to }, che regge comunque.
}
reason-ignored-threat = Ignora la minaccia di connessione del { color }: ogni cella non colorata perde.
reason-key-cell = Lascia { $cell } al { color }: vince chi la prende.
reason-dead-cell = Mossa sprecata: { $cell } non serviva a nessuno.
reason-captured-cell = Mossa sprecata: { $cell } era di fatto già del { color }.
reason-killable = Il { color } può rendere inutile questa pietra rispondendo in { $cell }.
reason-missed-connection = Vittoria mancata: dopo { $cell }, legami impossibili da tagliare uniscono i due bordi.
reason-missed-tie = { $to ->
    [top] Legame mancato: { $cell } avrebbe unito { $from } al bordo in alto.
    [bottom] Legame mancato: { $cell } avrebbe unito { $from } al bordo in basso.
    [left] Legame mancato: { $cell } avrebbe unito { $from } al bordo sinistro.
    [right] Legame mancato: { $cell } avrebbe unito { $from } al bordo destro.
   *[cell] Legame mancato: { $cell } avrebbe unito { $from } a { $to }.
}
reason-allowed-tie = { $to ->
    [top] Lascia al { color } la mossa { $cell }, che unisce { $from } al bordo in alto.
    [bottom] Lascia al { color } la mossa { $cell }, che unisce { $from } al bordo in basso.
    [left] Lascia al { color } la mossa { $cell }, che unisce { $from } al bordo sinistro.
    [right] Lascia al { color } la mossa { $cell }, che unisce { $from } al bordo destro.
   *[cell] Lascia al { color } la mossa { $cell }, che unisce { $from } a { $to }.
}
reason-too-close = Gioca a ridosso della pietra { $cell } del { color }, mentre la mossa migliore sta a distanza.
reason-short-step = Avanza di un solo passo da { $from }, mentre { $to } è a un ponte sicuro.
reason-unanswered = Gioca altrove e lascia senza risposta la mossa { $cell } del { color }.
reason-on-the-rim = { $cell } è sola ai margini, mentre verso il centro è libera una cella migliore.
reason-refuted = Ora il { color } ha una vittoria forzata, cominciando da { $cell }.
reason-missed-block = Manca un blocco tra la pietra { $from } del { color } e il bordo { $edge ->
    [top] in alto
    [bottom] in basso
    [left] sinistro
   *[right] destro
}.
reason-loose-stone = Non ha ponti con le proprie pietre, mentre { $to } è a un ponte sicuro da { $from }.
reason-allowed-bridge = Lascia al { color } il ponte da { $from } a { $to }, che la mossa migliore impedisce.
retry-task = { $you ->
    [true] Trova una mossa migliore per te.
   *[false] Trova una mossa migliore per { $name }.
}
retry-scale = Probabilità: { $played }% dopo la mossa giocata ({ $step }), { $best }% al massimo.
retry-best = Probabilità: { $best }% al massimo.
retry-tried = { color } { $step }
retry-weighing = Valuto la tua mossa…
retry-good = Buona mossa
retry-found = Ben trovata: probabilità { $percent }%.
retry-missed = Non questa: probabilità { $percent }%.
retry-another = Riprova
retry-leave = Alla revisione
analysis = Analisi
analysis-door = Esplora col motore
analysis-connections = Connessioni
analysis-more = Altro
analysis-set-up = Disponi
analysis-openings = Aperture
analysis-note = nota
analysis-main-line = Linea principale { $step }
analysis-variation = Variante { $step }
analysis-not-kept = Modifica non salvata
analysis-engine = Motore
analysis-pass = Passa
analysis-promote = Promuovi
analysis-prune = Elimina
analysis-prune-title = Eliminare da qui?
analysis-prune-text = La mossa sarà eliminata, con tutte le linee che la seguono.
analysis-keep = Salva e rivedi
analysis-new = Nuovo tavoliere
analysis-new-warning = Cancella le mosse ora sul tavoliere.
analysis-new-start = Inizia
analysis-size = Misura
analysis-stones = Pietre
analysis-erase = Cancella
analysis-turn = Turno
analysis-done = Fatto
desk-players = { $red } vs { $blue }
desk-panel = Pannello
desk-moves = Mosse
desk-edit = Modifica
desk-view = Vista
desk-keep = Salva
desk-go-to = Vai a { $headline }
desk-has-notes = con note
desk-back-to-game = Alla linea principale
desk-undo = Annulla
desk-redo = Rifai
desk-promoted = Ora è la linea principale.
desk-pruned = Eliminato da { $headline }. «Annulla» lo ripristina.
desk-swap-sides = Scambia parte
desk-swap-pieces = Scambia pietre
desk-comment = Commenta
desk-comment-field = Commenta la mossa
desk-mark = Segna
desk-turn = Ruota
desk-turned = Ruotato di { $degrees }°
desk-angle = Angolo del tavoliere
desk-turn-guide = Orientalo come sul tuo tavolo. Le celle non cambiano nome.
desk-save-study = Crea studio
desk-puzzle = Crea problema
desk-study-name = Nome dello studio
desk-study-guide = Uno studio è una copia in archivio che cresce a ogni mossa aggiunta.
desk-study-save = Salva
desk-study-saved = Salvato in archivio
details = Dettagli
details-player = Giocatore { color }
details-event = Evento
details-date = Data, come 2026-12-25
details-title = Titolo
details-winner = Vincitore
details-no-winner = Nessuno
mark-letter = Lettera
mark-circle = Cerchio
mark-square = Quadrato
mark-triangle = Triangolo
mark-cross = Croce
mark-shade = Tinta
mark-arrow = Freccia
mark-clear = Pulisci
mark-guide = { $arrow ->
    [true] Scegli l’inizio della freccia, poi la fine. Ripeti per cancellarla.
   *[false] Scegli una cella per segnarla, e di nuovo per togliere il segno.
}
mark-arrow-begun = Freccia da { $cell }. Scegli la fine.
mark-toggled = { $new ->
    [true] { $cell } segnata.
   *[false] Segno tolto in { $cell }.
}
outlook-stop = Ferma
outlook-heat = Mappa
outlook-solve = Risolvi
outlook-off = Il motore è fermo.
outlook-solving = Cerco una prova. Su un tavoliere quasi vuoto può volerci molto tempo.
outlook-unsolved = Nessuna prova trovata.
outlook-solved = Risolto.
outlook-proved = Dimostrato: vince il { color }, qualunque cosa giochi il { opponent }.
outlook-proved-move = Dimostrato: il { color } vince con { $cell }.
outlook-carrier = { $cells ->
    [one] Per vincere basta la cella colorata.
   *[other] Per vincere bastano le { $cells } celle colorate.
}
outlook-cell-in-proof = serve alla prova
outlook-share = { color } { $percent }%
outlook-winner = Vince il { color }
outlook-cell = candidata { $rank }, { $percent } per cento
outlook-percent = { $percent }%
outlook-wins = vince
outlook-loses = perde
outlook-candidate = Candidata { $cell }, { $chance } { $replies }
outlook-searched = { $count ->
    [one] { $count } posizione esaminata
   *[other] { $count } posizioni esaminate
}
outlook-searching = { $count ->
    [one] { $count } posizione finora
   *[other] { $count } posizioni finora
}
openings = Mappa aperture
openings-guide = Ogni numero è la probabilità di vittoria di una prima pietra. Con lo scambio, apri vicino a 50. Scegli una cella per un consiglio.
openings-replies = Mostra risposte
openings-cell = { $percent } per cento
openings-value = Chi ottiene { $cell } vince nel { $percent }% dei casi.
openings-weak = Debole
openings-fair = Equa
openings-strong = Forte
openings-weak-advice = Con la regola dello scambio, lasciala.
openings-fair-advice = Apertura equa: scambiare o no è quasi uguale.
openings-strong-advice = Con la regola dello scambio, scambia.
