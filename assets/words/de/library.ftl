library = Archiv
library-door = { $games ->
    [0] Partien ansehen, importieren
    [one] { $games } Partie zum Ansehen
   *[other] { $games } Partien zum Ansehen
}
library-empty = Noch keine Partien
library-empty-detail = Beendete und importierte Partien liegen hier zum Rückblick bereit.
library-damaged = Beschädigte Notation
library-damaged-detail = Nicht lesbar
library-unnamed = ?
library-players = { $red } – { $blue }
library-won = { $you ->
    [true] Dein Sieg in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }
   *[false] { $name } gewann in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }
}
library-unfinished = Offen, { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
library-delete-game = { $game } löschen
library-delete-all = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } löschen
library-delete-title = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } löschen?
library-delete-text = Alle aufgelisteten werden samt Varianten gelöscht. Bis du das Archiv verlässt, kannst du das zurücknehmen.
library-delete = Löschen
library-deleted = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } gelöscht
library-undo = Zurückholen
library-put-back = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } zurückgeholt
library-star = { $game } als Favorit
library-added = Hinzugefügt: { $date }
library-untitled = Studie ohne Titel
library-study = { $moves ->
    [0] Studie
    [one] Studie, { $moves } Zug
   *[other] Studie, { $moves } Züge
}
library-more = Mehr
library-new-study = Neue Studie
library-study-name = Name der Studie
library-create-study = Anlegen
library-print = Leere Bretter drucken
library-export = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } exportieren
library-not-kept = Nicht archiviert
library-search = Partien suchen
library-count = { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
library-so-far = Bisher { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
library-show = { $games } { $games ->
        [one] Partie
       *[other] Partien
    } zeigen
library-no-match = Keine Treffer
library-show-all = Alle Partien zeigen
library-filters = Filter
library-shelf = Zeigen
library-all = Alle
library-starred = Favoriten
library-studies = Studien
library-fate = Ergebnis
library-any = Alle
library-fate-won = Sieg
library-fate-lost = Verlust
library-fate-open = Offen
library-fate-detail = Aus Sicht des gesuchten Spielers, sonst aus deiner.
library-by-date = Nach Spieldatum sortieren
import-title = Partie importieren
import-help = SGF oder Little-Golem-Datei mit einer oder vielen Partien, HexWorld-Link oder Zugliste.
import-field = Notation hier einfügen
import-paste = Einfügen
import-file = Datei
import-file-label = Datei wählen
import-submit = Import
import-refused = Notation nicht lesbar
import-notices = Zu dieser Notation
import-first-game-only = Von mehreren Partien wurde nur die erste gelesen.
import-late-moves = Züge nach Partieende wurden verworfen.
import-swap-as-sides = „swap“ wurde als swap-sides gelesen, der erste Stein bleibt also. Mit swap-pieces wird er gespiegelt.
import-characters-replaced = Einige Zeichen in Namen oder Kommentaren passen nicht zur Kodierung der Datei und wurden ersetzt.
import-too-many = Zu groß: höchstens { $games } Partien in { $megabytes } MB.
import-reading = Import läuft
import-progress = { $done } von { $games } Partien gelesen
import-added = { $games ->
    [0] Nichts hinzugefügt
    [one] { $games } Partie hinzugefügt
   *[other] { $games } Partien hinzugefügt
}
import-known = { $games } { $games ->
        [one] war
       *[other] waren
    } schon im Archiv.
import-no-room = Kein Platz für { $games }.
import-unread = Nicht lesbar: { $games }.
import-unread-game = Partie { $number }: { $cause }
import-noticed = In { $games } { $games ->
        [one] Partie
       *[other] Partien
    }: { $notice }
export = Teilen
export-list = Zugliste kopieren
export-list-detail = Für Nachrichten oder PlayHex
export-link = HexWorld-Link kopieren
export-link-detail = Für jeden Browser
export-sgf = SGF kopieren
export-sgf-detail = Mit Varianten und Kommentaren
export-file = SGF-Datei speichern
export-file-detail = Für HexGui und PlayHex
export-copied = Kopiert
export-diagram-detail = Diese Stellung als SVG oder PNG
export-portable = Im Format für PlayHex
export-portable-detail = Ein Tausch spiegelt die Partie, Aufbausteine werden zu Zügen.
export-exact = Unverändert exportiert; PlayHex liest es evtl. falsch
explorer = Eröffnungsbuch
explorer-whose = Spieler und Brett
explorer-name = Spielername
explorer-color = Farbe
explorer-either = Beide
explorer-analyse = Stellung analysieren
explorer-player = Partien von { $player }.
explorer-player-as = Partien von { $player } als { $name }.
explorer-none = Keine Partie im Archiv hat diese Stellung.
explorer-swapped = In { $swapped } von { $games } getauscht.
explorer-games = Neueste Partien
explorer-move = Zug
explorer-played = Partien
explorer-won = Siege
explorer-engine = Engine
explorer-percent = { $percent } %
explorer-unknown = –
explorer-row = { $cell } spielen, { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
explorer-results = { $won } gewonnen, { $lost } verloren
explorer-opinion = Engine { $percent } %
