library = Biblioteca
library-door = { $games ->
    [0] Revisa o importa partidas
    [one] { $games } partida para revisar
   *[other] { $games } partidas para revisar
}
library-empty = Aún no hay partidas
library-empty-detail = Las partidas que terminas o importas se guardan aquí, listas para revisar.
library-damaged = Registro dañado
library-damaged-detail = No se puede leer
library-unnamed = ?
library-players = { $red } vs { $blue }
library-won = { $you ->
    [true] { $moves ->
        [one] Ganaste en { $moves } jugada
       *[other] Ganaste en { $moves } jugadas
    }
   *[false] { $moves ->
        [one] { $name } ganó en { $moves } jugada
       *[other] { $name } ganó en { $moves } jugadas
    }
}
library-unfinished = { $moves ->
    [one] Sin terminar, { $moves } jugada
   *[other] Sin terminar, { $moves } jugadas
}
library-delete-game = Borrar { $game }
library-delete-all = { $games ->
    [one] Borrar { $games } partida
   *[other] Borrar { $games } partidas
}
library-delete-title = { $games ->
    [one] ¿Borrar { $games } partida?
   *[other] ¿Borrar { $games } partidas?
}
library-delete-text = Se borran todas las de la lista, con sus variantes. Puedes deshacerlo hasta que salgas de la biblioteca.
library-delete = Borrar
library-deleted = { $games ->
    [one] { $games } partida borrada
   *[other] { $games } partidas borradas
}
library-undo = Deshacer
library-put-back = { $games ->
    [one] { $games } partida recuperada
   *[other] { $games } partidas recuperadas
}
library-star = Marcar favorita { $game }
library-added = Añadida: { $date }
library-untitled = Estudio sin título
library-study = { $moves ->
    [0] Estudio
    [one] Estudio, { $moves } jugada
   *[other] Estudio, { $moves } jugadas
}
library-more = Más
library-new-study = Nuevo estudio
library-study-name = Nombre del estudio
library-create-study = Crear
library-print = Imprimir tableros vacíos
library-export = { $games ->
    [one] Exportar { $games } partida
   *[other] Exportar { $games } partidas
}
library-not-kept = No se guardó en la biblioteca
library-search = Buscar partidas
library-count = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
library-so-far = { $games ->
    [one] { $games } partida por ahora
   *[other] { $games } partidas por ahora
}
library-show = { $games ->
    [one] Ver { $games } partida
   *[other] Ver { $games } partidas
}
library-no-match = Ninguna coincide
library-show-all = Ver todas
library-filters = Filtros
library-shelf = Mostrar
library-all = Todas
library-starred = Favoritas
library-studies = Estudios
library-fate = Resultado
library-any = Todos
library-fate-won = Ganada
library-fate-lost = Perdida
library-fate-open = Abierta
library-fate-detail = Para el jugador que buscas o, si no, para ti.
library-by-date = Ordenar por fecha de juego
import-title = Importar partida
import-help = Un archivo SGF o de Little Golem, de una o varias partidas; un enlace de HexWorld; o una lista de jugadas.
import-field = Pega un registro aquí
import-paste = Pegar
import-file = Archivo
import-file-label = Elegir un archivo
import-submit = Importar
import-refused = No se puede abrir el registro
import-notices = Sobre este registro
import-first-game-only = Hay varias partidas; solo se leyó la primera.
import-late-moves = Se descartaron las jugadas posteriores al final.
import-swap-as-sides = «swap» se leyó como swap-sides, así que la primera piedra se queda. Escribe swap-pieces para reflejarla.
import-characters-replaced = Se sustituyeron letras de nombres o comentarios que no están en la codificación del archivo.
import-too-many = Es demasiado grande: el límite es de { $games } partidas en { $megabytes } MB.
import-reading = Importando
import-progress = Partidas leídas: { $done } de { $games }
import-added = { $games ->
    [0] Ninguna partida añadida
    [one] { $games } partida añadida
   *[other] { $games } partidas añadidas
}
import-known = { $games ->
    [one] { $games } ya estaba en la biblioteca.
   *[other] { $games } ya estaban en la biblioteca.
}
import-no-room = No cupieron: { $games }.
import-unread = Ilegibles: { $games }.
import-unread-game = Partida { $number }: { $cause }
import-noticed = { $games ->
    [one] En { $games } partida: { $notice }
   *[other] En { $games } partidas: { $notice }
}
export = Compartir
export-list = Copiar jugadas
export-list-detail = Para un mensaje o para PlayHex
export-link = Copiar enlace de HexWorld
export-link-detail = Se abre en cualquier navegador
export-sgf = Copiar SGF
export-sgf-detail = Con variantes y comentarios
export-file = Guardar archivo SGF
export-file-detail = Para HexGui y PlayHex
export-copied = Copiado
export-diagram-detail = Esta posición como imagen SVG o PNG
export-portable = En el formato de PlayHex
export-portable-detail = Un cambio refleja la partida, y las piedras del montaje pasan a ser jugadas.
export-exact = Exportada tal cual; PlayHex puede leerla mal
explorer = Explorar aperturas
explorer-whose = Jugador y tablero
explorer-name = Nombre del jugador
explorer-color = Color
explorer-either = Ambos
explorer-analyse = Analizar esta posición
explorer-player = Partidas de { $player }.
explorer-player-as = Partidas de { $player } como { $name }.
explorer-none = Ninguna partida de la biblioteca tiene esta posición.
explorer-swapped = Con cambio en { $swapped } de { $games }.
explorer-games = Partidas recientes
explorer-move = Jugada
explorer-played = Partidas
explorer-won = Ganadas
explorer-engine = Motor
explorer-percent = { $percent } %
explorer-unknown = –
explorer-row = { $games ->
    [one] Jugar { $cell }, { $games } partida
   *[other] Jugar { $cell }, { $games } partidas
}
explorer-results = ganadas: { $won }, perdidas: { $lost }
explorer-opinion = motor { $percent } %
