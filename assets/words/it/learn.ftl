learn = Impara Hex
learn-door = { $done ->
    [0] Regole, lezioni e storia
   *[other] Lezioni fatte: { $done } su { $total }
}
learn-progress = Lezioni fatte: { $done } su { $total }
learn-lesson = { $number }. { $title }
learn-under-way = Esercizi fatti: { $done } su { $total }
learn-continue = { $begun ->
    [0] Inizia il corso
   *[other] Continua il corso
}
learn-practise = Allenati coi problemi
badge-done = fatto
badge-star = risolto senza errori
badge-missed = sbagliato
learn-further = Per approfondire
guide = Come si gioca
guide-detail = Le regole in un minuto
guide-edges = Due bordi a testa
guide-edges-text = Il { red } ha i bordi in alto e in basso, il { blue } quelli a sinistra e a destra. Gli angoli sono di entrambi. Inizia il { red }, e a turno si posa una pietra su una cella vuota. Le pietre non si muovono mai e non si può passare.
guide-edges-caption = Un tavoliere con una pietra per colore.
guide-neighbours = Sei vicine
guide-neighbours-text = Una cella tocca le sei attorno. Pietre dello stesso colore che si toccano formano una catena.
guide-neighbours-caption = Una pietra con le sei vicine segnate.
guide-winning = Unisci i bordi per vincere
guide-winning-text = La prima catena da un tuo bordo all’altro vince subito. Può serpeggiare quanto vuole.
guide-winning-caption = La catena del { red } serpeggia dall’alto in basso.
guide-draws = Non c’è pareggio
guide-draws-text = Solo un muro da lato a lato può fermare il { red }, e quel muro fa vincere il { blue }. Quindi un tavoliere pieno ha sempre un solo vincitore, e un buon blocco è anche un attacco.
guide-draws-caption = Un tavoliere pieno, dove il muro del { blue } ferma il { red }.
guide-swap = La regola dello scambio
guide-swap-text = Iniziare è un gran vantaggio. Perciò, solo in risposta alla prima pietra, il secondo giocatore può scambiare: la pietra resta, i giocatori si scambiano i colori e chi ha aperto muove di nuovo, col { blue }. Le celle segnate meritano lo scambio, quindi apri con una pietra né chiaramente forte né chiaramente debole.
guide-swap-caption = Le prime pietre da scambiare stanno attorno al centro e alla diagonale corta.
about = Scopri Hex
about-detail = La storia, e una macchina da sfidare
about-machine = Un giocatore di resistenze
about-machine-text = La macchina di Shannon e Moore dava tensione al tavoliere. Qui le pietre del { red } conducono e quelle del { blue } isolano, così la corrente si addensa nelle celle che contano di più. Gioca col { red }: la macchina risponde dove le correnti dei due colori sono più forti.
about-machine-clear = Svuota il tavoliere
about-machine-won = Il { color } ha giocato { $cell } e ha vinto.
about-machine-cell = { $percent }% della corrente
about-story = La storia del gioco
about-roughly = c. { $year }
about-hein = Piet Hein pubblica il gioco come Polygon sul giornale danese Politiken, il 26 dicembre.
about-nash = Quell’anno o il seguente, John Nash lo scopre a Princeton. Non è certo che l’abbia fatto in modo indipendente.
about-shannon = Claude Shannon ed E. F. Moore costruiscono una macchina che ci gioca con una rete di resistenze.
about-name = La Parker Brothers lo vende come Hex, e il nome resta.
about-hardness = Si dimostra che è PSPACE-completo: un modo rapido di risolvere ogni posizione risolverebbe anche una vasta classe di problemi difficili.
about-program = Un programma batte uno dei più forti giocatori umani sul 19×19.
about-advantage = Iniziare è un vantaggio?
about-advantage-answer = Sì. Senza scambio è dimostrato che vince il primo: una pietra in più non nuoce mai, quindi ogni piano vincente del secondo si potrebbe rubare. La prova non dice come, e sui tavolieri grandi non si conosce una strategia vincente.
about-size = Che misura scelgo?
about-size-answer = Impara sul 7×7, dove una partita dura pochi minuti. L’11×11 è il classico. Su 13×13 e 19×19 contano di più i piani a lungo termine.
about-levels = Come differiscono i livelli?
about-levels-answer = Facile è spesso distratto, Normale unisce e blocca con criterio, Difficile usa i ponti e sbaglia di rado. Esperto e Maestro calcolano con una rete neurale che ha imparato giocando contro sé stessa. Gli indizi vengono da Maestro.
exercise-count = { $number } di { $total }
exercise-open = Tocca a te
exercise-find = Trova la mossa
exercise-connect = Unisci i bordi
exercise-secure = Mettiti al sicuro
exercise-mark = Indicale
exercise-follow = Segui i segni
exercise-decide = Il tuo verdetto
exercise-closed = Le celle spente sono fuori gioco e contano come del { blue }.
exercise-loses = { $cell } perde
exercise-astray = Non proprio
exercise-shown = Ecco qua
exercise-solved = Ottimo
exercise-other-way = Anche { $cell } vince; la lezione proponeva { $model }.
exercise-pointed = { $cell } segnata.
exercise-wins = Vince il { color }
exercise-fill = Riempi a caso
exercise-leave = Lascia
exercise-next = Avanti
exercise-next-lesson = Prossima lezione
exercise-finish = Fine
slip-missed-finish = Potevi unire i bordi in { $cell }. Torna indietro e concludi.
slip-unblocked = Al { opponent } mancava solo { $cell }, e l’hai lasciata libera. Torna indietro e cerca un blocco.
slip-link-cut = Il { opponent } è entrato in { $entry } nel tuo legame da { $stone }, poi l’ha tagliato in { $cell }. Torna indietro e rispondi.
slip-refuted = Stavi vincendo, ma la risposta del { opponent } in { $cell } ribalta la partita. Torna indietro di una mossa e guarda meglio.
gallery = Galleria di schemi
gallery-door = Attacca una forma, poi difendila
gallery-text = Uno schema resta connesso anche se muove prima l’avversario. Gli servono tutte le sue celle vuote.
gallery-edge = Verso il bordo
gallery-interior = Tra pietre
gallery-cells = { $cells ->
    [one] { $cells } cella
   *[other] { $cells } celle
}
gallery-change-sides = Cambia ruolo
gallery-attack = Sei il { blue }. Gioca dove vuoi e prova a impedire al { red } di unire alto e basso.
gallery-held = Lo schema ha retto, come sempre. Prova un altro attacco o gioca col { red }.
gallery-defend-it = Difendilo
gallery-defend = Ora sei il { red }, e il { blue } ha giocato { $cell }. Mantieni la connessione.
gallery-nudge = Cerca una via che non passi per { $cell } del { blue }.
gallery-defended = Ha retto. Ogni giro prova una volta ogni cella dello schema.
gallery-another = Altro attacco
handout-lesson = Copia link alla lezione
handout-puzzle = Copia link al problema
handout-copied = Link copiato
handout-refused = Impossibile aprire il link
handout-no-lesson = Questa versione non ha quella lezione. Il link può essere troncato o di una versione più recente.
handout-no-puzzle = Questa versione non ha quel problema. Il link può essere troncato o di una versione più recente.
handout-no-position = La posizione è danneggiata o troncata. Fatti rimandare il link.
check-working = Verifica in corso
check-working-text = Si sta dimostrando che il { color } vince. Possono servire 20 secondi.
check-refused = Non utilizzabile
check-over = In questa posizione la partita è già finita.
check-lost = Muove il { color }, e perde contro il gioco migliore. Cambia le pietre o il turno.
check-any-move = Qui il { color } vince con qualsiasi mossa: non c’è nulla da trovare.
check-unproven = Impossibile dimostrare chi vince. Prova con più pietre o un tavoliere più piccolo.
puzzles = Problemi
puzzles-door = { $solved ->
    [0] Trova la mossa vincente
   *[other] Risolti: { $solved }
}
puzzles-door-daily = Nuovo problema del giorno
puzzles-daily = Problema del giorno
puzzles-today = { $days ->
    [0] Problemi di oggi
    [one] Problemi di oggi: { $days } giorno di fila
   *[other] Problemi di oggi: { $days } giorni di fila
}
puzzles-rating = Rating problemi
puzzles-tally = { $stars ->
    [one] Risolti: { $solved } · { $stars } stella
   *[other] Risolti: { $solved } · { $stars } stelle
}
puzzles-due = { $due } da riprovare
puzzles-themes = Per tema
puzzles-own = Dalle tue partite
puzzles-own-text = In ognuno avevi una vittoria dimostrata e ti è sfuggita.
puzzles-lesson = Fai la lezione
puzzles-print = Stampa problemi
puzzles-print-detail = { $count ->
    [one] { $count } problema, con soluzione
   *[other] { $count } problemi, con soluzioni
}
puzzles-rated = rating { $rating }
puzzles-theme = { $theme ->
    [finish] L’ultima pietra
    [bridge] Ponti
    [template] Schemi di bordo
    [double] Doppie minacce
    [cut] Tagli
    [ladder] Scale
    [escape] Uscite e forchette
    [defence] Fermare le scale
    [intrusion] Intrusioni
    [distance] Blocchi a distanza
   *[reading] Corpo a corpo
}
puzzles-theme-text = { $theme ->
    [finish] Una pietra unisce i tuoi bordi.
    [bridge] Vinci coi ponti, o riparane uno in tempo.
    [template] Ottieni una forma sicura fino al bordo.
    [double] Crea due minacce senza celle in comune.
    [cut] Mettiti tra due catene avversarie.
    [ladder] Spingi lungo il bordo, sapendo dove finisce.
    [escape] Gioca davanti alla tua scala.
    [defence] Blocca la scala avversaria, o sbarrale la via.
    [intrusion] Gioca in un ponte o schema avversario.
    [distance] La mossa vincente non tocca pietre avversarie.
   *[reading] Qui nessuna forma aiuta. Calcola.
}
puzzles-grade = Livello
puzzles-beginner = Base
puzzles-improver = Medio
puzzles-advanced = Avanzato
puzzles-master = Maestro
puzzles-progress = Risolti: { $solved } su { $total }
puzzles-start = Inizia
puzzles-tile = Problema { $number }
puzzle-title = Livello { $grade }
puzzle-set = Posizione proposta
puzzle-task = Il { color } muove e vince
puzzle-threat = Il { opponent } minaccia di connettersi.
puzzle-own = Qui hai mancato una vittoria.
puzzle-goal = { $down ->
    [true] Unisci alto e basso.
   *[false] Unisci sinistra e destra.
}
puzzle-proven = Dimostrato
puzzle-rating-moved = { $up ->
    [true] Il tuo rating: { $rating } (+{ $change })
   *[false] Il tuo rating: { $rating } (−{ $change })
}
puzzle-replying = Il { opponent } risponde…
puzzle-answered = Il { opponent } risponde { $cell }.
puzzle-right = Giusto
puzzle-winning = Bene così
puzzle-winning-advice = Continua.
puzzle-unsure = Vediamo
puzzle-unclear = Troppo incerto
puzzle-unclear-advice = Continua per deciderlo.
puzzle-loses = { $cell } perde
puzzle-lost = Vittoria sfumata
puzzle-lost-advice = Riprova, o continua per capire perché.
puzzle-certain = Certo
puzzle-solved = Risolto
puzzle-flawless = Perfetto
puzzle-next = Prossimo
puzzle-done = Fatto
puzzle-cell-shaded = colorata, collega { $cell }
puzzle-joined = Il { color } ha unito i due bordi.
puzzle-uncuttable = Il { opponent } non può tagliare nessun legame colorato.
