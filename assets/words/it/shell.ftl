fault-title = Errore in Sixfold
fault-text = La partita è salvata fino all’ultima mossa.
engine-stopped-title = Il motore si è fermato
engine-stopped-text = Ha fallito più volte di fila. La partita è salvata; continuala per riprovare.
report-form =
    Sixfold { $version }
    Cosa non ha funzionato:

    Partite salvate:
copy-refused = Gli appunti hanno rifiutato il testo: nulla è stato copiato
report-copied = Versione e partite copiate. Incollale nella segnalazione.
save-newer-title = Versione più recente
save-newer = Una versione più recente di Sixfold ha salvato progressi qui.
save-newer-text = { save-newer } Questa non li tocca, e ciò che fai ora potrebbe non restare. Apri la versione nuova per continuare.
save-set-aside-title = Dati messi da parte
save-set-aside-text = { $damage } Ciò che era leggibile è conservato, e l’originale è da parte, intatto.
save-failed-title = Progressi non salvati
save-failed-text =
    Puoi continuare, ma perderai i progressi chiudendo Sixfold, se non esporti un backup dalle Opzioni.

    { $cause }
save-elsewhere-title = Aperta altrove
save-elsewhere-text = La partita è cambiata in un’altra finestra o scheda. Ora è aggiornata anche qui e puoi continuare.
storage-full = La memoria del browser per questa pagina è piena.
storage-blocked = Il browser blocca la memoria per questa pagina.
storage-folder = La cartella { $path } è inutilizzabile: { $cause }.
damaged-library = L’archivio è danneggiato.
damaged-settings = Le opzioni sono danneggiate.
damaged-play = I risultati contro la CPU sono danneggiati.
damaged-course = I progressi delle lezioni sono danneggiati.
damaged-puzzles = I progressi dei problemi sono danneggiati.
damaged-analysis = Il tavoliere di analisi è danneggiato.
damaged-stack = I progressi di Hex Stack sono danneggiati.
damaged-shop = Monete e acquisti sono danneggiati.
damaged-game = Una partita di Hex è danneggiata.
damaged-progress = I progressi salvati sono danneggiati.
backup-title = Backup
backup-about = Sixfold non ha account: i progressi sono solo su questo dispositivo. Un backup li contiene tutti e funziona sia nel browser sia nell’app desktop.
backup-whose = È il backup di { $name }. Ogni altro profilo ha il suo.
backup-export = Esporta backup
backup-import = Importa backup
backup-drop = Puoi anche trascinare il file su questa finestra.
backup-here = Su questo dispositivo
backup-row = { $name }: { $value }
backup-replace-title = Sostituire tutto?
backup-replace-text = Il backup del { $date } sostituirà partite, progressi e opzioni qui.
backup-replace-whose = Sostituisce solo il profilo di { $name }.
backup-column-now = Ora
backup-column-file = Backup
backup-columns = Ora e nel backup:
backup-row-compared = { $name }: { $now } ora, { $then } nel backup
backup-replace = Sostituisci
backup-imported = Backup importato
backup-hex-game = Partita di Hex
backup-lessons = Lezioni iniziate
backup-puzzles = Problemi di Hex
backup-library = In archivio
backup-journey = Livelli Viaggio
backup-stack-level = Livello Stack
backup-best-run = Record Stack
backup-best-endless = Record infinito
backup-dailies = Sfide del giorno
backup-coins = Monete
backup-items = Acquisti
backup-saved = salvata
backup-none = nulla
backup-refused-title = Impossibile importare
backup-refused-text = { $cause } Non è cambiato nulla.
backup-too-large = Supera { $megabytes } MB, ben più di ogni backup.
backup-foreign = Non è un backup di Sixfold.
backup-newer = Viene da una versione più recente di Sixfold.
backup-cut-short = È danneggiato: manca la fine.
