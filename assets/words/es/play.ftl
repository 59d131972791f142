play-new-game = Nueva partida
play-guide = Cómo jugar
play-opponent = Rival
play-swap-rule = Regla del cambio
play-my-level = { $board }, rating { $rating }
setup-start = Empezar
setup-board = Tablero
setup-starter = Inicial
setup-small = Pequeño
setup-medium = Mediano
setup-standard = Estándar
setup-large = Grande
setup-grand = Enorme
setup-no-swap = Sin cambio
setup-custom = Otro
setup-custom-sizes = { $smallest } a { $largest }
setup-size = Tamaño del tablero
setup-swap-detail = El segundo jugador puede quedarse la primera piedra.
setup-my-level = Mi nivel
setup-my-level-new = Suave al principio, y luego tan fuerte como tú.
setup-my-level-detail = Una partida pareja para tu rating de { $rating }. No puntúa si usas pistas, deshacer o conexiones.
setup-by-link = Amigo por enlace
setup-by-link-detail = Se envía un enlace tras cada jugada.
setup-own-name = Tu nombre
setup-help = Permitir ayuda
setup-help-detail = Pistas, deshacer y conexiones.
setup-done = Listo
setup-two-players = Dos jugadores
setup-two-players-detail = Por turnos en este dispositivo. Abre el primero.
setup-easy = Se descuida a menudo.
setup-normal = Une y bloquea con sensatez.
setup-hard = Usa puentes y rara vez falla.
setup-expert = Calcula y castiga los errores.
setup-master = El motor a plena potencia.
setup-seat = Juegas
setup-first = Primero
setup-second = Segundo
setup-random = Al azar
handicap = Hándicap
handicap-label = Hándicap, { $count }
handicap-stones = { $stones ->
    [0] Sin hándicap
    [one] { $stones } piedra
   *[other] { $stones } piedras
}
handicap-count = Piedras
handicap-text = { color } empieza con piedras extra y juega primero. No hay cambio y la partida no puntúa.
handicap-for = Piedras para
handicap-for-you = Ti
handicap-for-cpu = La CPU
clock = Reloj
clock-label = Reloj, { $time }
clock-none = Sin reloj
clock-blitz = Blitz
clock-rapid = Rápida
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Tipo de reloj
clock-minutes = Minutos por jugador
clock-increment = Segundos extra por jugada
clock-periods = Periodos
clock-period = Segundos por periodo
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Tómate el tiempo que quieras.
clock-fischer-text = Cada jugada suma unos segundos. Quien agota su tiempo pierde.
clock-byo-yomi-text = Tras el tiempo principal, cada jugada debe hacerse dentro de un periodo. Pasarse cuesta un periodo, y quien agota el último pierde.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Reloj en pausa
clock-low = Tiempo restante de { color }: { $time }.
play-on-refused = No se puede seguir
play-on-start = Empezar
play-on-friend = Un amigo
play-on-two-players = Por turnos en este dispositivo.
play-on-color = Juegas con
swap-offer-title = ¿Probamos el cambio?
swap-offer-why = Empezar es una gran ventaja en Hex, así que casi todas las partidas tienen una regla más.
swap-offer-how = Tras la primera piedra, el otro jugador puede cambiar: se queda esa piedra y su color. Así que abre con una piedra solo aceptable, por ejemplo cerca de un borde.
swap-offer-no = No, gracias
swap-offer-yes = Probar
game-title = Hex { $board }
game-against = { $board } contra { $opponent }
game-between = { $board }, { $first } y { $second }
game-for-two = { $board } para dos
game-at-move = { $game }, jugada { $number }
game-finished = { $game }, terminada
game-your-move = Te toca
game-their-move = Juega { $player }
game-waiting = Esperando a { $player }
game-cpu = CPU { $rating }
game-friend = Amigo
game-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
game-first-player = Jugador 1
game-second-player = Jugador 2
game-thinking = pensando
game-to-move = juega
game-winner = gana
game-undo = Deshacer
game-links = Enlaces
game-connections = Ver conexiones
game-more = Más
game-send-move = Enviar jugada
game-send-invitation = Invitar
game-swap-hinted = Cambiar, pista
game-opening-goal = { $down ->
    [true] Une arriba y abajo. Hay regla del cambio.
   *[false] Une izquierda y derecha. Hay regla del cambio.
}
game-goal = { $down ->
    [true] { color } une arriba y abajo.
   *[false] { color } une izquierda y derecha.
}
game-first-goal = Une los dos bordes resaltados con una cadena de tus piedras antes de que tu rival una los otros dos.
game-hint-advice = Pista: prueba { $cell }.
game-hint-swap = Pista: cambia.
game-taken-back = Jugada deshecha.
game-swapped = { $swapper } cambió. { $opener } ahora es { color }.
game-you-swapped = Cambiaste. { $opener } ahora es { color }.
game-swapped-yours = { $swapper } cambió. Ahora eres { color }.
game-may-swap = Juega como { color }, o cambia para ser { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } se quedó la primera piedra. Como { color }, une arriba y abajo.
   *[false] { $swapper } se quedó la primera piedra. Como { color }, une izquierda y derecha.
}
game-menu = Esta partida
game-connections-key = Las líneas son puentes y plantillas de borde; los puntos, escaleras. El dorado marca las únicas casillas que aún paran una amenaza. Cuenta como ayuda.
game-keys = Flechas y Enter ponen una piedra. U deshace, H da una pista, S cambia, C muestra conexiones, + y − hacen zoom.
game-rated = Esta partida puntúa, salvo que uses pistas, deshacer, conexiones o el tutor.
game-moves = Jugadas
game-move = Jugada { $number }, { $step }
game-share = Compartir partida
game-share-refused = No se puede compartir
game-settings = Ajustes
game-report = Informar de un fallo
game-delete = Borrar partida
game-delete-title = ¿Borrar esta partida?
game-delete-text = { $rated ->
    [true] Puntúa, así que borrarla cuenta como derrota.
   *[false] Se perderán sus jugadas.
}
game-delete-action = Borrar
game-resign = Rendirse
game-resign-title = ¿Rendirse?
game-resign-text = { color } se rinde y { $winner } gana la partida.
coach = Tutor
coach-detail = Avisa si vas a tirar una partida ganada. Con él, no puntúa.
coach-title = ¿Seguro?
coach-warning = { $certain ->
    [true] Tienes una victoria forzada, pero tras { $cell } la tiene { opponent }, empezando por { $reply }.
   *[false] Llevas mucha ventaja, pero tras { $cell } y la respuesta en { $reply }, { opponent } queda mejor.
}
coach-anyway = Jugar igual
coach-again = Repensar
result-you-win = ¡Ganaste!
result-winner = Gana { $winner }
result-joined = { $down ->
    [true] { color } unió arriba y abajo.
   *[false] { color } unió izquierda y derecha.
}
result-resigned = { color } se rindió.
result-forfeited = { color } perdió por abandono.
result-on-time = { color } agotó su tiempo.
result-rating = { $rose ->
    [true] Rating { $rating } (+{ $by })
   *[false] Rating { $rating } (−{ $by })
}
result-rating-level = Rating { $rating }
result-aided = No puntúa: se usó ayuda
result-unrated = No puntúa
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
result-hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
result-undos = { $count ->
    [one] { $count } deshecha
   *[other] { $count } deshechas
}
result-connections = conexiones vistas
result-coached = con tutor
result-review = Revisar
result-new = Nueva
result-rematch = Revancha
result-not-kept = No se guardó en la biblioteca
