stack = Hex Stack
stack-color = { $color ->
   *[red] rosso
    [blue] blu
    [yellow] giallo
    [green] verde
    [purple] viola
    [orange] arancione
    [cyan] azzurro
    [pink] rosa
}
stack-layer = { $count ->
    [one] { $count } { stack-color-one }
   *[other] { $count } { stack-colors }
}
stack-layer-on = { $upper } su { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, vuota
stack-cell-rock = { $cell }, roccia
stack-slot = Pila { $slot }, { $stack }
stack-slot-played = Pila { $slot }, giocata
stack-in-tray = { stack-slot }.
stack-surface = Tavoliere e vassoio
stack-levels = Livelli
stack-level = Livello { $level }
stack-endless = Infinito
stack-relaxed-endless = Infinito relax
stack-daily = Sfida del giorno
stack-daily-of = Sfida del { $date }
stack-tiles = { $tiles ->
    [one] { $tiles } tessera
   *[other] { $tiles } tessere
}
stack-points = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
stack-tiles-of = { $cleared } su { stack-tiles }
stack-stacks-of = { $stacks ->
    [one] { $played } su { $stacks } pila
   *[other] { $played } su { $stacks } pile
}
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Punti: { $points }
stack-door = Hex Stack del giorno
stack-door-fresh = Le 30 pile di oggi
stack-door-played = Record { $best }, par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Perderai la partita salvata: { $standing }.
stack-best-run = Record: livello { $level }, { stack-points }
stack-last-run = Ultima: livello { $level }, { stack-points }
stack-best-endless = Record: { stack-points }
stack-today = Oggi: primo { $first }, record { $best }, par { $par }
stack-rules = Regole
stack-play = Gioca
stack-continue = Continua
stack-result = Risultato
stack-play-today = Gioca oggi
stack-play-again = Rigioca
stack-new-game = Nuova partita
stack-replace = Ripartire da zero?
stack-levels-pitch = Il classico: raggiungi ogni quota, con sempre più colori e rocce.
stack-endless-pitch = Una lunga partita. Gli attrezzi tornano ogni 100 tessere.
stack-daily-pitch = Le stesse 30 pile per tutti. Batti il par.
stack-storage = I progressi sono solo su questo dispositivo, e spariscono cancellando i dati del sito o la cartella dati. Dalle Opzioni puoi esportare un backup.
stack-goal-level = Elimina { stack-tiles } per vincere.
stack-goal-endless = Attrezzi nuovi ogni { stack-tiles }.
stack-goal-daily = { $stacks ->
    [one] Fai più punti che puoi con { $stacks } pila.
   *[other] Fai più punti che puoi con { $stacks } pile.
}
stack-par = Par: { stack-points }. Oggi niente attrezzi.
stack-new-color = Attrezzi ricaricati. Nuovo colore: { stack-color }.
stack-restocked = Attrezzi e indizi ricaricati.
stack-tiles-cleared = Hai eliminato { stack-tiles }: { stack-points }.
stack-refuse-ended = La partita è finita.
stack-refuse-played = Pila già giocata.
stack-refuse-taken = Scegli una cella vuota.
stack-refuse-no-stack = Scegli una pila sul tavoliere.
stack-refuse-no-hammer = Martelli finiti.
stack-refuse-no-redeal = Cambi finiti.
stack-refuse-no-hints = Indizi finiti.
stack-use-hammer = Tavoliere pieno. Usa il martello.
stack-choose-target = Scegli una pila da rompere.
stack-nothing-to-smash = Ancora niente da rompere.
stack-pick-first = Prendi prima una pila dal vassoio.
stack-space-short = Poco spazio: cerca di unire.
stack-shown-hammer = Indizio: rompi la pila cerchiata.
stack-shown-redeal = Indizio: ogni mossa riempie tutto; usa prima Cambio.
stack-shown-place = Indizio: porta la pila segnata sull’anello.
stack-coach-drag = Trascina una pila sul tavoliere, o toccala e scegli la cella.
stack-coach-no-match = Nessun abbinamento: gioca una pila. A vassoio vuoto ne arrivano altre tre.
stack-coach-merge = Posa una pila accanto allo stesso colore: si uniscono.
stack-coach-gather = Riunisci 10 tessere di un colore per eliminarle.
stack-coach-clear = 10 tessere di un colore spariscono. Continua fino a riempire la barra.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, selezionata.
stack-put-down = { $name }, riposta.
stack-cancelled = Annullato
stack-aim-gathers = { $cell }, riunisce { stack-layer } in { $on }
stack-aim-clears = { $cell }, elimina { stack-layer } in { $on }
stack-placed = Hai posato { $stack } in { $cell }.
stack-merged = Unione di { stack-layer } da { $from } a { $to }.
stack-cleared = Hai eliminato { stack-layer }: { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Nuove pile. { $tray }
stack-redealt = Pile cambiate. { $tray }
stack-smashed = Hai rotto { $stack } in { $cell }.
stack-hint-place = Indizio: gioca la pila { $slot } in { $cell }.
stack-hint-hammer = Indizio: usa il martello in { $cell }.
stack-hint-redeal = Indizio: usa prima Cambio.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = Via { $count }!
stack-cheer = { $clears ->
    [2] Doppia!
    [3] Tripla!
    [4] Super!
   *[other] Inarrestabile!
}
stack-tag-points = +{ $points }
stack-tag-chain = Catena ×{ $clears }  +{ $points }
stack-hammer = Martello
stack-redeal = Cambio
stack-hint = Indizio
stack-tool-left = { $tool }, ne hai { $left }
stack-keys =
    1, 2, 3 scegli · frecce mira · Invio gioca
    X martello · R cambio · H indizio
stack-mute = Silenzia
stack-unmute = Attiva audio
stack-menu = Menu
stack-result-copied = Risultato copiato
stack-paused = In pausa
stack-resume = Riprendi
stack-restart-level = Rifai il livello
stack-restart-new = Rifai con nuove pile
stack-report = Segnala un problema
stack-reduce-motion = Riduci animazioni
stack-reduce-motion-detail = Le mosse avvengono senza animazione
stack-restart-puzzle = Rifai la sfida
stack-restart-question = Ricominciare?
stack-restart-text = Perderai tessere e punti di questo tentativo.
stack-first-try = Il punteggio attuale, { stack-points }, varrà come primo tentativo in questa sfida.
stack-restart = Ricomincia
stack-level-complete = Livello { $level } finito
stack-medal = LIVELLO
stack-level-bonus = +{ $points } di bonus livello
stack-next = Poi: { stack-tiles }
stack-next-color = Poi: { stack-tiles }, più il colore { stack-color }
stack-next-rock = Poi: { stack-tiles }, con un’altra roccia
stack-next-color-rock = Poi: { stack-tiles }, più il colore { stack-color } e una roccia
stack-no-room = Spazio finito
stack-level-lost = Livello { $level } con { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = record { $points }
stack-new-best = nuovo record
stack-above-par = { $points } sopra il par
stack-below-par = { $points } sotto il par
stack-at-par = par esatto
stack-share = Sixfold Hex Stack { $date }: { stack-points } in { $time }, { $verdict }
stack-share-replay = { stack-share } (primo tentativo { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (primo tentativo { $first })
stack-next-level = Avanti
stack-retry = Riprova
stack-new-stacks = Nuove pile
stack-copy-result = Copia risultato
stack-rules-play = Gioca una pila
stack-rules-play-text = Trascina una delle tre pile su una cella vuota, o tocca la pila e poi la cella. Quando finiscono, ne arrivano altre tre. Le rocce non accettano pile.
stack-rules-merge = Unisci
stack-rules-merge-text = Il numero di una pila indica le tessere dello strato in cima. Le vicine dello stesso colore riuniscono quegli strati sul più grande. In caso di parità li riceve la pila appena giocata o scoperta, altrimenti la prima vicina in senso orario dall’alto. Anche i colori scoperti si uniscono.
stack-rules-clear = Elimina
stack-rules-clear-text = Dieci o più tessere di un colore spariscono, per 10 punti l’una. La seconda eliminazione di una mossa aggiunge 50 punti, la terza 100 e così via. La partita finisce a tavoliere pieno e senza martello.
stack-rules-tools = Attrezzi
stack-rules-tools-text = Il martello distrugge una pila, senza punti. «Cambio» sostituisce le pile rimaste nel vassoio. Un indizio guarda due mosse avanti, e richiedere lo stesso è gratis. Nelle modalità classiche non si annulla.
stack-rules-advice = Consigli
stack-rules-advice-text = Con poco spazio, preferisci mosse che uniscono. Tieni il martello finché il tavoliere non è pieno, poi usalo sulla pila più mista.
stack-rules-levels = Livelli
stack-rules-levels-text = Elimina la quota di tessere per ottenere 100 punti moltiplicati per il livello. Ogni livello dà un martello, un cambio e tre indizi, e si può vincere senza. Un livello perso si può riprovare.
stack-rules-modes = Infinito e sfida del giorno
stack-rules-modes-text = La modalità infinita aggiunge via via colori e ricarica attrezzi e indizi ogni 100 tessere. La sfida del giorno dà a tutti le stesse 30 pile, senza attrezzi; il par è il punteggio di chi segue gli indizi.
stack-rules-keys = Tasti
stack-rules-keys-text = 1, 2 e 3 scelgono una pila. Le frecce muovono il cursore, Invio o Spazio gioca. H è l’indizio, X il martello, R il cambio, U annulla. Esc deseleziona.
stack-rules-time = Tempo e salvataggio
stack-rules-time-text = Il cronometro non pone limiti e si ferma quando non ci sei.
stack-how-to-play = Come si gioca a Hex Stack
stack-show = Mostra
stack-examples = Esempi
stack-example = Esempio
stack-step = Passo
stack-next-step = Avanti
stack-example-merge = Unione
stack-example-merge-moral = Le cime uguali si riuniscono sullo strato più grande.
stack-example-tie = Parità
stack-example-tie-moral = In caso di parità riceve tutto la pila appena giocata; altrimenti la prima in senso orario dall’alto.
stack-example-clear = Elimina
stack-example-clear-moral = Sette rosse più tre fanno dieci e spariscono. Poi si uniscono le blu sottostanti.
stack-example-chain = Catena
stack-example-chain-moral = Ogni altra eliminazione della stessa mossa vale 50 punti più della precedente.
stack-example-smash = Rompi
stack-example-smash-moral = A tavoliere pieno, rompi la pila più mista per fare spazio.
stack-example-board = Un piccolo tavoliere con queste pile: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = Il centro è libero.
stack-example-full = Il tavoliere è pieno.
stack-example-hammered = Il martello libera una cella. Le tessere non danno punti.
stack-example-play = Gioca { $stack } al centro.
stack-example-gathers = { $color ->
   *[red] Si riunisce il rosso: { $before } + { $count } fa { $total }.
    [blue] Si riunisce il blu: { $before } + { $count } fa { $total }.
    [yellow] Si riunisce il giallo: { $before } + { $count } fa { $total }.
    [green] Si riunisce il verde: { $before } + { $count } fa { $total }.
    [purple] Si riunisce il viola: { $before } + { $count } fa { $total }.
    [orange] Si riunisce l’arancione: { $before } + { $count } fa { $total }.
    [cyan] Si riunisce l’azzurro: { $before } + { $count } fa { $total }.
    [pink] Si riunisce il rosa: { $before } + { $count } fa { $total }.
}
stack-example-clears = { $bonus ->
    [0] { stack-layer } spariscono e valgono { stack-points }.
   *[other] { stack-layer } spariscono e valgono { stack-points }, più { $bonus } per la catena.
}
stack-color-one = { $color ->
   *[red] rossa
    [blue] blu
    [yellow] gialla
    [green] verde
    [purple] viola
    [orange] arancione
    [cyan] azzurra
    [pink] rosa
}
stack-colors = { $color ->
   *[red] rosse
    [blue] blu
    [yellow] gialle
    [green] verdi
    [purple] viola
    [orange] arancioni
    [cyan] azzurre
    [pink] rosa
}
