friends = Sfida un amico
friends-door = Via link, con i tuoi tempi
friends-about = Fai una mossa e invia il link in chat. Il tuo amico lo apre, risponde e te ne rimanda uno. Il link contiene tutta la partita, quindi non serve un account.
friends-start = Inizia una partita via link
friends-got-link = Hai un link?
friends-link = Link
friends-paste = Incolla
friends-no-link = Non è il link di una partita con un amico.
friends-no-link-copied = Negli appunti non c’è il link di una partita. Copia prima il messaggio del tuo amico.
send-title = { $news ->
    [invitation] Invia l’invito
    [result] Invia il risultato
   *[move] Invia la tua mossa
}
send-friends-name = Il suo nome
send-share = Condividi
send-copy = Copia link
send-copied = Link copiato. Invialo al tuo amico.
send-needs-pasting = Questa copia di Sixfold non ha un indirizzo web: il tuo amico incollerà il link nella sua.
send-code = Il link come codice QR
send-scan = O fai inquadrare questo codice al tuo amico.
send-reply = Ha risposto?
send-message = { $news ->
    [invitation] Giochiamo a Hex? Inizi tu.
    [result] La nostra partita di Hex è finita.
   *[move] Tocca a te nella nostra partita di Hex.
}
send-message-paste = Incolla questo messaggio in Sixfold, sotto «{ friends }».
link-invitation = Nuova partita da { $friend }
link-switched = Questa partita è nel profilo di { $name }
link-rematch = { $friend } offre la rivincita
link-previous-ended = La vostra ultima partita è finita. Trovi il finale in archivio.
link-refused = { $text } Non è cambiato nulla.
link-unreadable = Impossibile aprire il link
link-cut-short = Manca la fine del link. Se è su più righe, copia tutto il messaggio e incollalo sotto «{ friends }».
link-damaged = Parte del link manca o è cambiata per strada. Copia tutto il messaggio e incollalo sotto «{ friends }», o fattelo rimandare.
link-newer = Il link viene da una versione più recente di Sixfold.
link-own-title = Questo link è tuo
link-own = Invialo al tuo amico e apri quello che ti rimanda.
link-seen-title = Già visto
link-seen = { $answered ->
    [true] Hai già visto tutto ciò che c’è nel link, e hai risposto. Se il tuo amico aspetta ancora, rimandagli il tuo.
   *[false] Hai già visto tutto ciò che c’è nel link.
}
link-old-title = Un vecchio link
link-old = La partita è andata avanti da quando è stato creato il link.
link-altered-title = Il link non corrisponde
link-altered = Differisce dalla tua partita alla mossa { $number }, e una mossa già vista resta valida. Se hai inviato la partita a due persone, la gioca chi ha risposto per primo.
link-ahead = Contiene una tua mossa non fatta qui. Se l’hai fatta su un altro dispositivo, continua lì, o elimina la partita qui e riapri il link.
link-other-game = Ha il numero di una tua partita, ma tavoliere, regola o avversario diversi.
link-over-title = La partita è finita
link-over = La partita è finita qui prima che arrivasse il link. Invia il risultato al tuo amico.
link-filed = Trovi la partita in archivio.
