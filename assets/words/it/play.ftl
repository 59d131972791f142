play-new-game = Nuova partita
play-guide = Come si gioca
play-opponent = Avversario
play-swap-rule = Regola dello scambio
play-my-level = { $board }, rating { $rating }
setup-start = Inizia
setup-board = Tavoliere
setup-starter = Base
setup-small = Piccolo
setup-medium = Medio
setup-standard = Standard
setup-large = Grande
setup-grand = Enorme
setup-no-swap = Senza scambio
setup-custom = Altro
setup-custom-sizes = { $smallest }–{ $largest }
setup-size = Misura
setup-swap-detail = Il secondo giocatore può prendersi la prima pietra.
setup-my-level = Mio livello
setup-my-level-new = Facile all’inizio, poi forte quanto te.
setup-my-level-detail = Una partita alla pari col tuo rating di { $rating }. Con indizi, annullamenti o connessioni non vale per il rating.
setup-by-link = Amico via link
setup-by-link-detail = Inviatevi un link dopo ogni mossa.
setup-own-name = Il tuo nome
setup-help = Consenti aiuti
setup-help-detail = Indizi, annullamenti e connessioni.
setup-done = Fatto
setup-two-players = Due giocatori
setup-two-players-detail = A turno su questo dispositivo. Apre il primo.
setup-easy = Spesso distratto.
setup-normal = Unisce e blocca con criterio.
setup-hard = Usa i ponti e sbaglia di rado.
setup-expert = Calcola e punisce gli errori.
setup-master = Il motore a piena forza.
setup-seat = Muovi per
setup-first = Primo
setup-second = Secondo
setup-random = A caso
handicap = Handicap
handicap-label = Handicap, { $count }
handicap-stones = { $stones ->
    [0] Senza handicap
    [one] { $stones } pietra
   *[other] { $stones } pietre
}
handicap-count = Pietre
handicap-text = Il { color } parte con pietre in più e muove per primo. Niente scambio né rating.
handicap-for = Pietre per
handicap-for-you = Te
handicap-for-cpu = La CPU
clock = Orologio
clock-label = Orologio, { $time }
clock-none = Senza orologio
clock-blitz = Lampo
clock-rapid = Rapida
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Tipo di orologio
clock-minutes = Minuti a testa
clock-increment = Secondi in più a mossa
clock-periods = Periodi
clock-period = Secondi a periodo
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Prenditi il tempo che vuoi.
clock-fischer-text = Ogni mossa aggiunge secondi. Chi finisce il tempo perde.
clock-byo-yomi-text = Dopo il tempo base, ogni mossa va fatta entro un periodo. Sforare ne costa uno, e chi perde l’ultimo perde la partita.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Orologio in pausa
clock-low = Tempo rimasto al { color }: { $time }.
play-on-refused = Impossibile continuare
play-on-start = Inizia
play-on-friend = Un amico
play-on-two-players = A turno su questo dispositivo.
play-on-color = Giochi col
swap-offer-title = Provi lo scambio?
swap-offer-why = Iniziare è un gran vantaggio in Hex, quindi di solito c’è una regola in più.
swap-offer-how = Dopo la prima pietra, l’altro può scambiare: si prende quella pietra e il suo colore. Apri quindi con una pietra solo discreta, ad esempio vicino a un bordo.
swap-offer-no = No, grazie
swap-offer-yes = Prova
game-title = Hex { $board }
game-against = { $board } contro { $opponent }
game-between = { $board }, { $first } e { $second }
game-for-two = { $board } in due
game-at-move = { $game }, mossa { $number }
game-finished = { $game }, finita
game-your-move = Tocca a te
game-their-move = Muove { $player }
game-waiting = In attesa di { $player }
game-cpu = CPU { $rating }
game-friend = Amico
game-wins = { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}
game-first-player = Giocatore 1
game-second-player = Giocatore 2
game-thinking = pensa
game-to-move = muove
game-winner = vince
game-undo = Annulla
game-links = Legami
game-connections = Mostra connessioni
game-more = Altro
game-send-move = Invia mossa
game-send-invitation = Invita
game-swap-hinted = Scambia, indizio
game-opening-goal = { $down ->
    [true] Unisci alto e basso. Vale lo scambio.
   *[false] Unisci sinistra e destra. Vale lo scambio.
}
game-goal = { $down ->
    [true] Il { color } unisce alto e basso.
   *[false] Il { color } unisce sinistra e destra.
}
game-first-goal = Unisci i due bordi colorati con una catena di tue pietre, prima che l’avversario unisca gli altri due.
game-hint-advice = Indizio: prova { $cell }.
game-hint-swap = Indizio: scambia.
game-taken-back = Mossa annullata.
game-swapped = { $swapper } ha scambiato. { $opener } ora è il { color }.
game-you-swapped = Hai scambiato. { $opener } ora è il { color }.
game-swapped-yours = { $swapper } ha scambiato. Ora sei il { color }.
game-may-swap = Gioca col { color }, o scambia per diventare il { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } ha preso la prima pietra. Col { color }, unisci alto e basso.
   *[false] { $swapper } ha preso la prima pietra. Col { color }, unisci sinistra e destra.
}
game-menu = Questa partita
game-connections-key = Le linee sono ponti e schemi di bordo, i punti sono scale. In oro le sole celle che parano ancora una minaccia. Conta come aiuto.
game-keys = Frecce e Invio posano una pietra. U annulla, H dà un indizio, S scambia, C mostra le connessioni, + e − zoom.
game-rated = Vale per il rating, se non usi indizi, annullamenti, connessioni o il coach.
game-moves = Mosse
game-move = Mossa { $number }, { $step }
game-share = Condividi partita
game-share-refused = Impossibile condividere
game-settings = Opzioni
game-report = Segnala un problema
game-delete = Elimina partita
game-delete-title = Eliminare la partita?
game-delete-text = { $rated ->
    [true] Vale per il rating: eliminarla conta come sconfitta.
   *[false] Le mosse andranno perse.
}
game-delete-action = Elimina
game-resign = Arrenditi
game-resign-title = Ti arrendi?
game-resign-text = Il { color } si arrende e { $winner } vince la partita.
coach = Coach
coach-detail = Avvisa prima che tu butti una partita vinta. Senza rating.
coach-title = Davvero?
coach-warning = { $certain ->
    [true] Hai una vittoria forzata, ma dopo { $cell } ce l’ha il { opponent }, iniziando da { $reply }.
   *[false] Sei molto avanti, ma dopo { $cell } e la risposta in { $reply } sta meglio il { opponent }.
}
coach-anyway = Gioca così
coach-again = Ripensaci
result-you-win = Hai vinto!
result-winner = Vince { $winner }
result-joined = { $down ->
    [true] Il { color } ha unito alto e basso.
   *[false] Il { color } ha unito sinistra e destra.
}
result-resigned = Il { color } si è arreso.
result-forfeited = Il { color } ha dato forfait.
result-on-time = Il { color } ha finito il tempo.
result-rating = { $rose ->
    [true] Rating { $rating } (+{ $by })
   *[false] Rating { $rating } (−{ $by })
}
result-rating-level = Rating { $rating }
result-aided = Senza rating: aiuti usati
result-unrated = Senza rating
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
result-hints = { $count ->
    [one] { $count } indizio
   *[other] { $count } indizi
}
result-undos = { $count ->
    [one] { $count } annullata
   *[other] { $count } annullate
}
result-connections = connessioni viste
result-coached = con coach
result-review = Rivedi
result-new = Nuova
result-rematch = Rivincita
result-not-kept = Non salvata in archivio
