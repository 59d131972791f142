library = Bibliothèque
library-door = { $games ->
    [0] Revoir ou importer des parties
    [one] { $games } partie à revoir
   *[other] { $games } parties à revoir
}
library-empty = Aucune partie
library-empty-detail = Les parties terminées ou importées sont gardées ici, prêtes à être revues.
library-damaged = Notation abîmée
library-damaged-detail = Elle est illisible
library-unnamed = ?
library-players = { $red } contre { $blue }
library-won = { $you ->
    [true] { $moves ->
        [one] Vous avez gagné en { $moves } coup
       *[other] Vous avez gagné en { $moves } coups
    }
   *[false] { $moves ->
        [one] { $name } a gagné en { $moves } coup
       *[other] { $name } a gagné en { $moves } coups
    }
}
library-unfinished = { $moves ->
    [one] Inachevée, { $moves } coup
   *[other] Inachevée, { $moves } coups
}
library-delete-game = Supprimer { $game }
library-delete-all = { $games ->
    [one] Supprimer { $games } partie
   *[other] Supprimer { $games } parties
}
library-delete-title = { $games ->
    [one] Supprimer { $games } partie ?
   *[other] Supprimer { $games } parties ?
}
library-delete-text = Toutes celles de la liste disparaissent, avec leurs variantes. Vous pouvez annuler tant que vous restez dans la bibliothèque.
library-delete = Supprimer
library-deleted = { $games ->
    [one] { $games } partie supprimée
   *[other] { $games } parties supprimées
}
library-undo = Annuler
library-put-back = { $games ->
    [one] { $games } partie rétablie
   *[other] { $games } parties rétablies
}
library-star = Mettre en favori { $game }
library-added = Ajout : { $date }
library-untitled = Étude sans titre
library-study = { $moves ->
    [0] Étude
    [one] Étude, { $moves } coup
   *[other] Étude, { $moves } coups
}
library-more = Plus
library-new-study = Nouvelle étude
library-study-name = Nom de l’étude
library-create-study = Créer
library-print = Imprimer des plateaux vides
library-export = { $games ->
    [one] Exporter { $games } partie
   *[other] Exporter { $games } parties
}
library-not-kept = Non gardée en bibliothèque
library-search = Rechercher
library-count = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
library-so-far = { $games ->
    [one] { $games } partie jusqu’ici
   *[other] { $games } parties jusqu’ici
}
library-show = { $games ->
    [one] Voir { $games } partie
   *[other] Voir { $games } parties
}
library-no-match = Aucune partie trouvée
library-show-all = Voir toutes les parties
library-filters = Filtres
library-shelf = Afficher
library-all = Toutes
library-starred = Favoris
library-studies = Études
library-fate = Résultat
library-any = Tous
library-fate-won = Gagnée
library-fate-lost = Perdue
library-fate-open = En cours
library-fate-detail = Pour le joueur recherché, ou à défaut pour vous.
library-by-date = Trier par date de jeu
import-title = Importer une partie
import-help = Un fichier SGF ou Little Golem, d’une ou plusieurs parties ; un lien HexWorld ; ou une liste de coups.
import-field = Collez une notation ici
import-paste = Coller
import-file = Fichier
import-file-label = Choisir un fichier
import-submit = Importer
import-refused = Notation illisible
import-notices = Sur cette notation
import-first-game-only = Il y a plusieurs parties ; seule la première a été lue.
import-late-moves = Les coups après la fin de la partie ont été ignorés.
import-swap-as-sides = « swap » a été lu comme swap-sides : la première pierre reste. Écrivez swap-pieces pour la mettre en miroir.
import-characters-replaced = Des lettres des noms ou commentaires, hors de l’encodage du fichier, ont été remplacées.
import-too-many = C’est trop grand : la limite est de { $games } parties en { $megabytes } Mo.
import-reading = Importation
import-progress = Parties lues : { $done } sur { $games }
import-added = { $games ->
    [0] Aucune partie ajoutée
    [one] { $games } partie ajoutée
   *[other] { $games } parties ajoutées
}
import-known = { $games ->
    [one] { $games } était déjà dans la bibliothèque.
   *[other] { $games } étaient déjà dans la bibliothèque.
}
import-no-room = Refusées faute de place : { $games }.
import-unread = Illisibles : { $games }.
import-unread-game = Partie { $number } : { $cause }
import-noticed = { $games ->
    [one] Dans { $games } partie : { $notice }
   *[other] Dans { $games } parties : { $notice }
}
export = Partager
export-list = Copier les coups
export-list-detail = Pour un message, ou pour PlayHex
export-link = Copier le lien HexWorld
export-link-detail = S’ouvre dans tout navigateur
export-sgf = Copier le SGF
export-sgf-detail = Avec variantes et commentaires
export-file = Enregistrer le SGF
export-file-detail = Pour HexGui et PlayHex
export-copied = Copié
export-diagram-detail = Cette position en image SVG ou PNG
export-portable = Au format lu par PlayHex
export-portable-detail = Un échange met la partie en miroir ; les pierres placées deviennent des coups.
export-exact = Exportée telle quelle ; PlayHex peut mal la lire
explorer = Explorer les ouvertures
explorer-whose = Joueur et plateau
explorer-name = Nom du joueur
explorer-color = Couleur
explorer-either = Les deux
explorer-analyse = Analyser cette position
explorer-player = Parties : { $player }.
explorer-player-as = Parties : { $player } en tant que { $name }.
explorer-none = Aucune partie de la bibliothèque n’a cette position.
explorer-swapped = Échanges : { $swapped } sur { $games }.
explorer-games = Parties récentes
explorer-move = Coup
explorer-played = Parties
explorer-won = Gains
explorer-engine = Moteur
explorer-percent = { $percent } %
explorer-unknown = –
explorer-row = { $games ->
    [one] Jouer { $cell }, { $games } partie
   *[other] Jouer { $cell }, { $games } parties
}
explorer-results = victoires : { $won }, défaites : { $lost }
explorer-opinion = moteur { $percent } %
