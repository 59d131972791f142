library = Archivio
library-door = { $games ->
    [0] Rivedi o importa partite
    [one] { $games } partita da rivedere
   *[other] { $games } partite da rivedere
}
library-empty = Nessuna partita
library-empty-detail = Le partite finite o importate restano qui, pronte da rivedere.
library-damaged = Partita danneggiata
library-damaged-detail = Non è leggibile
library-unnamed = ?
library-players = { $red } vs { $blue }
library-won = { $you ->
    [true] { $moves ->
        [one] Hai vinto in { $moves } mossa
       *[other] Hai vinto in { $moves } mosse
    }
   *[false] { $moves ->
        [one] { $name } ha vinto in { $moves } mossa
       *[other] { $name } ha vinto in { $moves } mosse
    }
}
library-unfinished = { $moves ->
    [one] Incompleta, { $moves } mossa
   *[other] Incompleta, { $moves } mosse
}
library-delete-game = Elimina { $game }
library-delete-all = { $games ->
    [one] Elimina { $games } partita
   *[other] Elimina { $games } partite
}
library-delete-title = { $games ->
    [one] Eliminare { $games } partita?
   *[other] Eliminare { $games } partite?
}
library-delete-text = Spariscono tutte quelle elencate, con le varianti. Puoi annullare finché resti in archivio.
library-delete = Elimina
library-deleted = { $games ->
    [one] { $games } partita eliminata
   *[other] { $games } partite eliminate
}
library-undo = Annulla
library-put-back = { $games ->
    [one] { $games } partita ripristinata
   *[other] { $games } partite ripristinate
}
library-star = Tra le preferite: { $game }
library-added = Aggiunta: { $date }
library-untitled = Studio senza titolo
library-study = { $moves ->
    [0] Studio
    [one] Studio, { $moves } mossa
   *[other] Studio, { $moves } mosse
}
library-more = Altro
library-new-study = Nuovo studio
library-study-name = Nome dello studio
library-create-study = Crea
library-print = Stampa tavolieri vuoti
library-export = { $games ->
    [one] Esporta { $games } partita
   *[other] Esporta { $games } partite
}
library-not-kept = Non salvata in archivio
library-search = Cerca partite
library-count = { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
library-so-far = { $games ->
    [one] { $games } partita finora
   *[other] { $games } partite finora
}
library-show = { $games ->
    [one] Mostra { $games } partita
   *[other] Mostra { $games } partite
}
library-no-match = Nessun risultato
library-show-all = Mostra tutte
library-filters = Filtri
library-shelf = Mostra
library-all = Tutte
library-starred = Preferite
library-studies = Studi
library-fate = Risultato
library-any = Tutti
library-fate-won = Vinta
library-fate-lost = Persa
library-fate-open = Aperta
library-fate-detail = Per il giocatore cercato, o altrimenti per te.
library-by-date = Ordina per data di gioco
import-title = Importa partita
import-help = Un file SGF o Little Golem, con una o più partite; un link HexWorld; o un elenco di mosse.
import-field = Incolla qui una partita
import-paste = Incolla
import-file = File
import-file-label = Scegli un file
import-submit = Importa
import-refused = Impossibile aprirla
import-notices = Su questa partita
import-first-game-only = Ci sono più partite; è stata letta solo la prima.
import-late-moves = Le mosse dopo la fine sono state scartate.
import-swap-as-sides = «swap» è stato letto come swap-sides: la prima pietra resta. Scrivi swap-pieces per specchiarla.
import-characters-replaced = Alcune lettere di nomi o commenti, estranee alla codifica del file, sono state sostituite.
import-too-many = Troppo grande: il limite è { $games } partite in { $megabytes } MB.
import-reading = Importazione
import-progress = Partite lette: { $done } su { $games }
import-added = { $games ->
    [0] Nessuna partita aggiunta
    [one] { $games } partita aggiunta
   *[other] { $games } partite aggiunte
}
import-known = { $games ->
    [one] { $games } era già in archivio.
   *[other] { $games } erano già in archivio.
}
import-no-room = Escluse per spazio: { $games }.
import-unread = Illeggibili: { $games }.
import-unread-game = Partita { $number }: { $cause }
import-noticed = { $games ->
    [one] In { $games } partita: { $notice }
   *[other] In { $games } partite: { $notice }
}
export = Condividi
export-list = Copia le mosse
export-list-detail = Per un messaggio o per PlayHex
export-link = Copia link HexWorld
export-link-detail = Si apre in ogni browser
export-sgf = Copia SGF
export-sgf-detail = Con varianti e commenti
export-file = Salva file SGF
export-file-detail = Per HexGui e PlayHex
export-copied = Copiato
export-diagram-detail = La posizione come immagine SVG o PNG
export-portable = Nel formato di PlayHex
export-portable-detail = Lo scambio specchia la partita, e le pietre disposte diventano mosse.
export-exact = Esportata così com’è; PlayHex può leggerla male
explorer = Esplora aperture
explorer-whose = Giocatore e tavoliere
explorer-name = Nome del giocatore
explorer-color = Colore
explorer-either = Tutti
explorer-analyse = Analizza la posizione
explorer-player = Partite di { $player }.
explorer-player-as = Partite di { $player } col { $name }.
explorer-none = Nessuna partita in archivio ha questa posizione.
explorer-swapped = Scambio in { $swapped } su { $games }.
explorer-games = Partite recenti
explorer-move = Mossa
explorer-played = Partite
explorer-won = Vinte
explorer-engine = Motore
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = { $games ->
    [one] Gioca { $cell }, { $games } partita
   *[other] Gioca { $cell }, { $games } partite
}
explorer-results = vinte: { $won }, perse: { $lost }
explorer-opinion = motore { $percent }%
