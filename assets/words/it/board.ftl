color = { $color ->
   *[red] Rosso
    [blue] Blu
    [black] Nero
    [white] Bianco
}
opponent = { $color ->
   *[red] Blu
    [blue] Rosso
    [black] Bianco
    [white] Nero
}
red = { $monochrome ->
    [true] Nero
   *[false] Rosso
}
blue = { $monochrome ->
    [true] Bianco
   *[false] Blu
}
you = Tu
level-easy = Facile
level-normal = Normale
level-hard = Difficile
level-expert = Esperto
level-master = Maestro
scores-none-on-size = Nessuna partita su questa misura.
scores-score = Vinte: { $wins } ({ $unaided_wins } senza aiuti), perse: { $losses }.
board = Tavoliere di Hex
board-whole = Mostra tutto il tavoliere
board-dimensions = { $size }×{ $size }
board-picture = { $stones ->
    [one] Tavoliere { $size }×{ $size } con { $stones } pietra
   *[other] Tavoliere { $size }×{ $size } con { $stones } pietre
}
board-cell-empty = { $cell }, vuota
board-cell-stone = { $color ->
   *[red] { $cell }, rossa
    [blue] { $cell }, blu
    [black] { $cell }, nera
    [white] { $cell }, bianca
}
board-last-move = ultima mossa
board-sign-hint = indizio
board-sign-good = buona mossa
board-sign-bad = errore
board-sign-dot = segnata
board-mark-label = etichetta { $text }
board-mark-circle = cerchio
board-mark-square = quadrato
board-mark-triangle = triangolo
board-mark-cross = croce
board-mark-shaded = colorata
board-mark-arrow = freccia verso { $to }
board-mark-line = linea verso { $to }
board-must-play = zona obbligata
board-cell-closed = { $cell }, fuori gioco
board-template = { $template ->
   *[bridge] Ponte
    [second-row] Seconda riga
    [ziggurat] Ziggurat
    [split] Bivio
    [third-row-pair] Coppia in 3ª riga
    [fourth-row] Quarta riga
    [wide-fourth-row] Quarta riga larga
    [fourth-row-pair] Coppia in 4ª riga
    [fifth-row] Quinta riga
    [wheel] Ruota
    [crescent] Mezzaluna
    [wall] Muro
}
board-row-template = Schema di riga { $row }
board-ladder = Scala di riga { $row }
board-link = { $to ->
    [top] collegata in alto
    [bottom] collegata in basso
    [left] collegata a sinistra
    [right] collegata a destra
   *[cell] ponte verso { $to }
}
board-played = Il { color } ha giocato { $cell }.
board-hint-at = Indizio: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Gioca qui
board-hint = Indizio
board-swap = Scambia
board-restart = Ricomincia
board-try-again = Riprova
board-analyse = Analizza
board-play-on = Continua
board-first = Prima mossa
board-previous = Mossa precedente
board-next = Mossa successiva
board-last = Ultima mossa
step-swap = scambio
step-swap-pieces = scambio pietre
step-pass = passo
step-resign = resa
step-forfeit = forfait
step-setup = posizione
fault = { $kind ->
    [resigning] Resa in partita vinta
    [swap] Scambio mal valutato
    [missed-win] Mossa vincente mancata
    [left-open] Legame non difeso
    [inside] Mossa in un legame sicuro
    [ignored-threat] Minaccia ignorata
    [key-cell] Cella chiave lasciata
    [useless-stone] Cella inutile giocata
    [missed-link] Legame mancato
    [allowed-link] Legame concesso
    [blocking] Blocco sbagliato
    [short-step] Passi troppo corti
   *[rim] Mossa troppo ai margini
}
rule-size = Misura { $size } non supportata: i tavolieri sono quadrati e vanno da { $least } a { $most }.
rule-no-engine = Il motore arriva a { $most }: qui non ci sono CPU, indizi, probabilità né connessioni.
rule-not-a-cell = «{ $text }» non è una cella; scrivi una lettera e un numero, come f6.
rule-off-board = { $cell } è fuori dal tavoliere.
rule-occupied = { $cell } è occupata.
rule-misplaced-swap = Lo scambio può rispondere solo alla prima pietra.
rule-swap-disabled = Questa partita è senza regola dello scambio.
rule-out-of-turn = Tocca all’altro giocatore.
rule-record-only = Questa mossa può comparire solo in una trascrizione.
rule-game-over = La partita è finita.
record-empty = La trascrizione è vuota.
record-too-large = Trascrizione troppo grande: il limite è { $megabytes } MB.
record-too-many-nodes = Trascrizione troppo grande: il limite è { $nodes } nodi.
record-no-moves-in-link = Nessuna mossa nel link: scarica da quel sito il file SGF della partita e importalo.
record-not-hex = È la trascrizione di un altro gioco, non di Hex.
record-truncated = La trascrizione è troncata: finisce prima della parentesi di chiusura.
record-malformed = Riga { $line }: «{ $text }» non è SGF valido.
record-size-needed = Mossa { $number }: serve la misura, perché { $cell } è fuori da un 11x11; inizia l’elenco con la misura, come 13x13.
record-unreadable-move = Mossa { $number }: «{ $text }» è illeggibile; una mossa si scrive come f6.
record-illegal-move = Mossa { $number }: { $cause }
record-library-full = L’archivio è pieno. Elimina delle partite per fare spazio; nessuna viene tolta in automatico.
