node-start = Inicio
node-after = Tras la jugada { $number }
node-setup = Posición montada
node-swap-sides = { $number }. Cambio de bando
node-swap-pieces = { $number }. Cambio de piedras
node-stone = { $number }. { color } { $cell }
node-pass = { $number }. { color } pasa
node-resign = { $number }. { color } se rinde
node-forfeit = { $number }. { color } abandona
node-to-move = Juega { color }
node-certain = Seguro
node-won-connection = { $you ->
    [true] Ganaste al unir ambos bordes.
   *[false] { $name } ganó al unir ambos bordes.
}
node-won-resignation = { $you ->
    [true] Ganaste por rendición.
   *[false] { $name } ganó por rendición.
}
node-won-forfeit = { $you ->
    [true] Ganaste por abandono.
   *[false] { $name } ganó por abandono.
}
review = Revisión
review-complete = Revisión completa.
review-graph = Jugada en el gráfico de probabilidad de ganar
review-toggle = { $stopped ->
    [true] Reanudar la revisión, { $percent } % hecho
   *[false] Detener la revisión, { $percent } % hecho
}
review-toggle-sketching = { $stopped ->
    [true] Iniciar la revisión
   *[false] Detener la revisión, primera pasada en curso
}
review-better-line = Mejor línea
review-next-mistake = Siguiente error
review-cell-in-line = jugada { $number } de la mejor línea
review-cell-shaded = sombreada
review-invitation = Revisar la línea principal
review-forced-win = { $you ->
    [true] Victoria forzada para ti.
   *[false] Victoria forzada para { $name }.
}
review-chances = Probabilidad: { $red } { $red_percent } %, { $blue } { $blue_percent } %.
review-best-next = Mejor jugada: { $step }.
review-slip = Desliz
review-mistake = Error
review-blunder = Error grave
review-certain = seguro
review-stone-wins = { $you ->
    [true] Con { $cell } ganas por fuerza; esta jugada pierde.
   *[false] Con { $cell }, { $name } gana por fuerza; esta jugada pierde.
}
review-stone-better = { $you ->
    [true] { $cell } era mejor para ti: probabilidad del { $kept } %, no del { $left } %.
   *[false] { $cell } era mejor para { $name }: probabilidad del { $kept } %, no del { $left } %.
}
review-swap-better = { $you ->
    [true] Cambiar era mejor para ti: probabilidad del { $kept } %, no del { $left } %.
   *[false] Cambiar era mejor para { $name }: probabilidad del { $kept } %, no del { $left } %.
}
review-stone-would-win = { $you ->
    [true] Con { $cell } ganas por fuerza.
   *[false] Con { $cell }, { $name } gana por fuerza.
}
review-resigned-early = { $you ->
    [true] Aún tenías un { $kept } % de probabilidad.
   *[false] { $name } aún tenía un { $kept } % de probabilidad.
}
review-moments = Momentos clave
review-show = Ver
review-show-move = Ver { $headline }
review-lesson = Lección: { $title }
review-export = Con la revisión
review-export-detail = El SGF lleva sus marcas y mejores líneas
review-remark = En vez de { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = { $percent } % de precisión
review-no-mistakes = sin errores
review-blunders = { $count ->
    [one] { $count } error grave
   *[other] { $count } errores graves
}
review-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
review-slips = { $count ->
    [one] { $count } desliz
   *[other] { $count } deslices
}
reason-resigned = Se rinde en una partida ganada.
reason-missed-swap = La primera piedra merecía el cambio.
reason-weak-swap = La primera piedra era demasiado débil para cambiar.
reason-strong-opening = Con una primera piedra tan fuerte, el rival cambia.
reason-weak-opening = Una primera piedra tan débil regala la ventaja.
reason-missed-win = Deja escapar la victoria: { $cell } une ambos bordes.
reason-left-open = { $to ->
    [top] Deja abierto el enlace de { $from } al borde superior tras la intrusión de { opponent }.
    [bottom] Deja abierto el enlace de { $from } al borde inferior tras la intrusión de { opponent }.
    [left] Deja abierto el enlace de { $from } al borde izquierdo tras la intrusión de { opponent }.
    [right] Deja abierto el enlace de { $from } al borde derecho tras la intrusión de { opponent }.
   *[cell] Deja abierto el puente de { $from } a { $to } tras la intrusión de { opponent }.
}
reason-filled-in = { $to ->
    [top] Rellena el enlace de { $from } al borde superior, que ya era seguro.
    [bottom] Rellena el enlace de { $from } al borde inferior, que ya era seguro.
    [left] Rellena el enlace de { $from } al borde izquierdo, que ya era seguro.
    [right] Rellena el enlace de { $from } al borde derecho, que ya era seguro.
   *[cell] Rellena el puente de { $from } a { $to }, que ya era seguro.
}
reason-played-inside = { $to ->
    [top] Juega dentro del enlace de { color } entre { $from } y el borde superior, que aguanta igual.
    [bottom] Juega dentro del enlace de { color } entre { $from } y el borde inferior, que aguanta igual.
    [left] Juega dentro del enlace de { color } entre { $from } y el borde izquierdo, que aguanta igual.
    [right] Juega dentro del enlace de { color } entre { $from } y el borde derecho, que aguanta igual.
   *[cell] Juega dentro del puente de { color } entre { $from } y { $to }, que aguanta igual.
}
reason-ignored-threat = Ignora la amenaza de conexión de { color }: toda casilla sin sombrear pierde.
reason-key-cell = Deja { $cell } a { color }: gana quien la ocupe.
reason-dead-cell = Jugada inútil: { $cell } no servía a nadie.
reason-captured-cell = Jugada inútil: { $cell } ya era prácticamente de { color }.
reason-killable = { color } puede inutilizar esta piedra respondiendo en { $cell }.
reason-missed-connection = Deja escapar la victoria: tras { $cell }, enlaces que no se pueden cortar unen ambos bordes.
reason-missed-tie = { $to ->
    [top] Enlace omitido: { $cell } habría unido { $from } al borde superior.
    [bottom] Enlace omitido: { $cell } habría unido { $from } al borde inferior.
    [left] Enlace omitido: { $cell } habría unido { $from } al borde izquierdo.
    [right] Enlace omitido: { $cell } habría unido { $from } al borde derecho.
   *[cell] Enlace omitido: { $cell } habría unido { $from } a { $to }.
}
reason-allowed-tie = { $to ->
    [top] Deja que { color } juegue { $cell }, que une { $from } al borde superior.
    [bottom] Deja que { color } juegue { $cell }, que une { $from } al borde inferior.
    [left] Deja que { color } juegue { $cell }, que une { $from } al borde izquierdo.
    [right] Deja que { color } juegue { $cell }, que une { $from } al borde derecho.
   *[cell] Deja que { color } juegue { $cell }, que une { $from } a { $to }.
}
reason-too-close = Se pega a la piedra { $cell } de { color }, cuando la mejor jugada guarda la distancia.
reason-short-step = Avanza solo un paso desde { $from }, cuando { $to } está a un puente seguro.
reason-unanswered = Juega en otro sitio y deja sin respuesta la jugada { $cell } de { color }.
reason-on-the-rim = { $cell } queda sola en la orilla, habiendo una casilla mejor hacia el centro.
reason-refuted = Ahora { color } tiene una victoria forzada, empezando por { $cell }.
reason-missed-block = No bloquea entre la piedra { $from } de { color } y el borde { $edge ->
    [top] superior
    [bottom] inferior
    [left] izquierdo
   *[right] derecho
}.
reason-loose-stone = No tiene puente con sus piedras, cuando { $to } está a un puente seguro de { $from }.
reason-allowed-bridge = Deja que { color } haga un puente de { $from } a { $to }, que la mejor jugada impide.
retry-task = { $you ->
    [true] Halla una jugada mejor para ti.
   *[false] Halla una jugada mejor para { $name }.
}
retry-scale = Probabilidad: { $played } % tras lo jugado ({ $step }), { $best } % como máximo.
retry-best = Probabilidad: { $best } % como máximo.
retry-tried = { color } { $step }
retry-weighing = Evaluando tu jugada…
retry-good = Buena jugada
retry-found = Bien visto: probabilidad del { $percent } %.
retry-missed = Esta no: probabilidad del { $percent } %.
retry-another = Otro intento
retry-leave = Volver a la revisión
analysis = Análisis
analysis-door = Explora con el motor
analysis-connections = Conexiones
analysis-more = Más
analysis-set-up = Montar
analysis-openings = Aperturas
analysis-note = nota
analysis-main-line = Línea principal { $step }
analysis-variation = Variante { $step }
analysis-not-kept = No se guardó ese cambio
analysis-engine = Motor
analysis-pass = Pasar
analysis-promote = Promover
analysis-prune = Borrar
analysis-prune-title = ¿Borrar desde aquí?
analysis-prune-text = Se borra esta jugada, con todas las líneas que la siguen.
analysis-keep = Guardar y revisar
analysis-new = Nuevo tablero
analysis-new-warning = Esto borra las jugadas que hay en el tablero.
analysis-new-start = Empezar
analysis-size = Tamaño del tablero
analysis-stones = Piedras
analysis-erase = Borrar
analysis-turn = Turno
analysis-done = Listo
desk-players = { $red } vs { $blue }
desk-panel = Panel
desk-moves = Jugadas
desk-edit = Editar
desk-view = Vista
desk-keep = Guardar
desk-go-to = Ir a { $headline }
desk-has-notes = con notas
desk-back-to-game = Volver a la línea principal
desk-undo = Deshacer
desk-redo = Rehacer
desk-promoted = Esta es ahora la línea principal.
desk-pruned = Borrado desde { $headline }. «Deshacer» lo recupera.
desk-swap-sides = Cambiar bando
desk-swap-pieces = Cambiar piedras
desk-comment = Comentar
desk-comment-field = Comenta esta jugada
desk-mark = Marcar
desk-turn = Girar tablero
desk-turned = Girado { $degrees }°
desk-angle = Ángulo del tablero
desk-turn-guide = Oriéntalo como el de tu mesa. Las casillas conservan su nombre.
desk-save-study = Crear estudio
desk-puzzle = Crear problema
desk-study-name = Nombre del estudio
desk-study-guide = Un estudio es una copia en la biblioteca que crece con cada jugada que añades.
desk-study-save = Guardar
desk-study-saved = Guardado en la biblioteca
details = Detalles
details-player = Jugador { color }
details-event = Evento
details-date = Fecha, como 2026-12-25
details-title = Título
details-winner = Ganador
details-no-winner = Nadie
mark-letter = Letra
mark-circle = Círculo
mark-square = Cuadrado
mark-triangle = Triángulo
mark-cross = Cruz
mark-shade = Sombra
mark-arrow = Flecha
mark-clear = Limpiar
mark-guide = { $arrow ->
    [true] Elige dónde empieza la flecha y dónde acaba. Repítelo para borrarla.
   *[false] Elige una casilla para marcarla, y otra vez para borrar la marca.
}
mark-arrow-begun = Flecha desde { $cell }. Elige dónde acaba.
mark-toggled = { $new ->
    [true] { $cell } marcada.
   *[false] Marca borrada en { $cell }.
}
outlook-stop = Parar
outlook-heat = Mapa de calor
outlook-solve = Resolver
outlook-off = El motor está parado.
outlook-solving = Buscando una prueba. En un tablero casi vacío puede tardar más de lo que querrías esperar.
outlook-unsolved = No se halló una prueba.
outlook-solved = Resuelto.
outlook-proved = Demostrado: gana { color }, juegue lo que juegue { opponent }.
outlook-proved-move = Demostrado: { color } gana con { $cell }.
outlook-carrier = { $cells ->
    [one] La victoria solo necesita la casilla sombreada.
   *[other] La victoria solo necesita las { $cells } casillas sombreadas.
}
outlook-cell-in-proof = necesaria para la prueba
outlook-share = { color } { $percent } %
outlook-winner = Gana { color }
outlook-cell = candidata { $rank }, { $percent } por ciento
outlook-percent = { $percent } %
outlook-wins = gana
outlook-loses = pierde
outlook-candidate = Candidata { $cell }, { $chance } { $replies }
outlook-searched = { $count ->
    [one] { $count } posición analizada
   *[other] { $count } posiciones analizadas
}
outlook-searching = { $count ->
    [one] { $count } posición por ahora
   *[other] { $count } posiciones por ahora
}
openings = Mapa de aperturas
openings-guide = Cada número es la probabilidad de ganar de una primera piedra. Con la regla del cambio, abre cerca de 50. Elige una casilla para ver un consejo.
openings-replies = Ver las respuestas
openings-cell = { $percent } por ciento
openings-value = Quien se queda con { $cell } gana el { $percent } % de las veces.
openings-weak = Débil
openings-fair = Justa
openings-strong = Fuerte
openings-weak-advice = Con la regla del cambio, déjala.
openings-fair-advice = Es una apertura justa: cambiar o no da casi igual.
openings-strong-advice = Con la regla del cambio, quédatela.
