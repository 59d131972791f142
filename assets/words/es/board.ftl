color = { $color ->
   *[red] Rojo
    [blue] Azul
    [black] Negro
    [white] Blanco
}
opponent = { $color ->
   *[red] Azul
    [blue] Rojo
    [black] Blanco
    [white] Negro
}
red = { $monochrome ->
    [true] Negro
   *[false] Rojo
}
blue = { $monochrome ->
    [true] Blanco
   *[false] Azul
}
you = Tú
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Experto
level-master = Maestro
scores-none-on-size = Aún no hay partidas en este tamaño.
scores-score = Ganadas: { $wins } ({ $unaided_wins } sin ayuda), perdidas: { $losses }.
board = Tablero de Hex
board-whole = Ver todo el tablero
board-dimensions = { $size }×{ $size }
board-picture = { $stones ->
    [one] Tablero de { $size }×{ $size } con { $stones } piedra
   *[other] Tablero de { $size }×{ $size } con { $stones } piedras
}
board-cell-empty = { $cell }, vacía
board-cell-stone = { $color ->
   *[red] { $cell }, roja
    [blue] { $cell }, azul
    [black] { $cell }, negra
    [white] { $cell }, blanca
}
board-last-move = última jugada
board-sign-hint = pista
board-sign-good = buena jugada
board-sign-bad = error
board-sign-dot = marcada
board-mark-label = etiqueta { $text }
board-mark-circle = círculo
board-mark-square = cuadrado
board-mark-triangle = triángulo
board-mark-cross = cruz
board-mark-shaded = sombreada
board-mark-arrow = flecha a { $to }
board-mark-line = línea a { $to }
board-must-play = zona obligada
board-cell-closed = { $cell }, fuera de juego
board-template = { $template ->
   *[bridge] Puente
    [second-row] Segunda fila
    [ziggurat] Zigurat
    [split] Bifurcación
    [third-row-pair] Par en 3.ª fila
    [fourth-row] Cuarta fila
    [wide-fourth-row] Cuarta fila ancha
    [fourth-row-pair] Par en 4.ª fila
    [fifth-row] Quinta fila
    [wheel] Rueda
    [crescent] Media luna
    [wall] Muro
}
board-row-template = Plantilla de fila { $row }
board-ladder = Escalera de fila { $row }
board-link = { $to ->
    [top] unida arriba
    [bottom] unida abajo
    [left] unida a la izquierda
    [right] unida a la derecha
   *[cell] puente a { $to }
}
board-played = { color } jugó { $cell }.
board-hint-at = Pista: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Poner aquí
board-hint = Pista
board-swap = Cambiar
board-restart = Reiniciar
board-try-again = Reintentar
board-analyse = Analizar
board-play-on = Seguir
board-first = Primera jugada
board-previous = Jugada anterior
board-next = Jugada siguiente
board-last = Última jugada
step-swap = cambio
step-swap-pieces = cambio de piedras
step-pass = pasa
step-resign = rendición
step-forfeit = abandono
step-setup = montaje
fault = { $kind ->
    [resigning] Rendirse con ventaja ganadora
    [swap] Juzgar mal el cambio
    [missed-win] No ver una jugada ganadora
    [left-open] No salvar un enlace
    [inside] Jugar en un enlace seguro
    [ignored-threat] Ignorar una amenaza
    [key-cell] Dejar la casilla clave
    [useless-stone] Jugar una casilla inútil
    [missed-link] No ver un enlace
    [allowed-link] Permitir un enlace
    [blocking] Bloquear mal
    [short-step] Dar pasos cortos
   *[rim] Irse a la orilla
}
rule-size = Tamaño { $size } no admitido: los tableros son cuadrados y van de { $least } a { $most }.
rule-no-engine = El motor llega hasta { $most }, así que este tablero no tiene CPU, pistas, probabilidades ni conexiones.
rule-not-a-cell = «{ $text }» no es una casilla; escribe una letra y un número, como f6.
rule-off-board = { $cell } está fuera del tablero.
rule-occupied = { $cell } está ocupada.
rule-misplaced-swap = El cambio solo puede responder a la primera piedra.
rule-swap-disabled = Esta partida se juega sin la regla del cambio.
rule-out-of-turn = Es el turno del otro jugador.
rule-record-only = Esa jugada solo puede figurar en un registro.
rule-game-over = La partida terminó.
record-empty = El registro está vacío.
record-too-large = El registro es demasiado grande: el límite es de { $megabytes } MB.
record-too-many-nodes = El registro es demasiado grande: el límite es de { $nodes } nodos.
record-no-moves-in-link = Este enlace no tiene jugadas: descarga de ese sitio el archivo SGF de la partida e impórtalo.
record-not-hex = Este registro no es de Hex, sino de otro juego.
record-truncated = El registro está cortado: acaba antes de su paréntesis de cierre.
record-malformed = Línea { $line }: «{ $text }» no es SGF válido.
record-size-needed = Jugada { $number }: falta el tamaño, pues { $cell } queda fuera de un tablero de 11x11; empieza la lista con el tamaño, como 13x13.
record-unreadable-move = Jugada { $number }: «{ $text }» es ilegible; una jugada se escribe como f6.
record-illegal-move = Jugada { $number }: { $cause }
record-library-full = La biblioteca está llena. Borra partidas para hacer espacio; ninguna se quita sola.
