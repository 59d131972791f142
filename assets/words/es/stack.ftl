stack = Hex Stack
stack-color = { $color ->
   *[red] rojo
    [blue] azul
    [yellow] amarillo
    [green] verde
    [purple] morado
    [orange] naranja
    [cyan] cian
    [pink] rosa
}
stack-layer = { $count ->
    [one] { $count } { stack-color-one }
   *[other] { $count } { stack-colors }
}
stack-layer-on = { $upper } sobre { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, vacía
stack-cell-rock = { $cell }, roca
stack-slot = Pila { $slot }, { $stack }
stack-slot-played = Pila { $slot }, jugada
stack-in-tray = { stack-slot }.
stack-surface = Tablero y bandeja
stack-levels = Niveles
stack-level = Nivel { $level }
stack-endless = Sin fin
stack-relaxed-endless = Sin fin relajado
stack-daily = Reto diario
stack-daily-of = Reto del { $date }
stack-tiles = { $tiles ->
    [one] { $tiles } ficha
   *[other] { $tiles } fichas
}
stack-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
stack-tiles-of = { $cleared } de { stack-tiles }
stack-stacks-of = { $stacks ->
    [one] { $played } de { $stacks } pila
   *[other] { $played } de { $stacks } pilas
}
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Puntos: { $points }
stack-door = Hex Stack diario
stack-door-fresh = Las 30 pilas de hoy
stack-door-played = Récord { $best }, par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Se perderá tu partida guardada: { $standing }.
stack-best-run = Récord: nivel { $level }, { stack-points }
stack-last-run = Última: nivel { $level }, { stack-points }
stack-best-endless = Récord: { stack-points }
stack-today = Hoy: inicial { $first }, récord { $best }, par { $par }
stack-rules = Reglas
stack-play = Jugar
stack-continue = Continuar
stack-result = Resultado
stack-play-today = Jugar el de hoy
stack-play-again = Otra vez
stack-new-game = Nueva partida
stack-replace = ¿Empezar de cero?
stack-levels-pitch = El clásico: cumple cada cuota mientras se suman colores y rocas.
stack-endless-pitch = Una partida larga. Las herramientas vuelven cada 100 fichas.
stack-daily-pitch = Las mismas 30 pilas para todos. Supera el par.
stack-storage = El progreso solo se guarda en este dispositivo, y se pierde al borrar los datos del sitio o la carpeta de datos. En Ajustes puedes exportar una copia.
stack-goal-level = Elimina { stack-tiles } para ganar.
stack-goal-endless = Herramientas nuevas cada { stack-tiles }.
stack-goal-daily = { $stacks ->
    [one] Suma todo lo que puedas con { $stacks } pila.
   *[other] Suma todo lo que puedas con { $stacks } pilas.
}
stack-par = Par: { stack-points }. Hoy sin herramientas.
stack-new-color = Herramientas repuestas, y entra el { stack-color }.
stack-restocked = Herramientas y pistas repuestas.
stack-tiles-cleared = Eliminaste { stack-tiles }: { stack-points }.
stack-refuse-ended = La partida terminó.
stack-refuse-played = Esa pila ya se jugó.
stack-refuse-taken = Elige una casilla vacía.
stack-refuse-no-stack = Elige una pila del tablero.
stack-refuse-no-hammer = No quedan martillos.
stack-refuse-no-redeal = No quedan repartos.
stack-refuse-no-hints = No quedan pistas.
stack-use-hammer = El tablero está lleno. Usa el martillo.
stack-choose-target = Elige una pila para romper.
stack-nothing-to-smash = Aún no hay nada que romper.
stack-pick-first = Elige antes una pila de la bandeja.
stack-space-short = Queda poco espacio: busca una fusión.
stack-shown-hammer = Pista: rompe la pila del aro.
stack-shown-redeal = Pista: toda jugada llena el tablero; usa antes Reparto.
stack-shown-place = Pista: lleva la pila marcada al aro.
stack-coach-drag = Arrastra una pila al tablero, o tócala y elige casilla.
stack-coach-no-match = Nada coincide aún: juega cualquier pila. Al vaciar la bandeja llegan tres más.
stack-coach-merge = Pon una pila junto al mismo color y se fusionan.
stack-coach-gather = Junta 10 fichas de un color para eliminarlas.
stack-coach-clear = 10 fichas de un color desaparecen. Sigue hasta llenar la barra.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, seleccionada.
stack-put-down = { $name }, soltada.
stack-cancelled = Cancelado
stack-aim-gathers = { $cell }, junta { stack-layer } en { $on }
stack-aim-clears = { $cell }, elimina { stack-layer } en { $on }
stack-placed = Pusiste { $stack } en { $cell }.
stack-merged = Fusión de { stack-layer } desde { $from } a { $to }.
stack-cleared = Eliminaste { stack-layer }: { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Pilas nuevas. { $tray }
stack-redealt = Nuevo reparto. { $tray }
stack-smashed = Rompiste { $stack } en { $cell }.
stack-hint-place = Pista: juega la pila { $slot } en { $cell }.
stack-hint-hammer = Pista: usa el martillo en { $cell }.
stack-hint-redeal = Pista: usa antes Reparto.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = ¡{ $count } fuera!
stack-cheer = { $clears ->
    [2] ¡Doble!
    [3] ¡Triple!
    [4] ¡Increíble!
   *[other] ¡Imparable!
}
stack-tag-points = +{ $points }
stack-tag-chain = Cadena ×{ $clears }  +{ $points }
stack-hammer = Martillo
stack-redeal = Reparto
stack-hint = Pista
stack-tool-left = { $tool }, tienes { $left }
stack-keys =
    1, 2, 3 elige · flechas apuntan · Enter juega
    X martillo · R reparto · H pista
stack-mute = Silenciar
stack-unmute = Activar sonido
stack-menu = Menú
stack-result-copied = Resultado copiado
stack-paused = En pausa
stack-resume = Seguir
stack-restart-level = Reiniciar nivel
stack-restart-new = Reiniciar con otras pilas
stack-report = Informar de un fallo
stack-reduce-motion = Reducir animación
stack-reduce-motion-detail = Las jugadas se aplican sin animación
stack-restart-puzzle = Reiniciar reto
stack-restart-question = ¿Empezar de nuevo?
stack-restart-text = Se perderán las fichas y los puntos de este intento.
stack-first-try = Lo que llevas, { stack-points }, contará como tu primer intento en este reto.
stack-restart = Reiniciar
stack-level-complete = Nivel { $level } superado
stack-medal = NIVEL
stack-level-bonus = +{ $points } de bono de nivel
stack-next = Siguiente: { stack-tiles }
stack-next-color = Siguiente: { stack-tiles }, con { stack-color }
stack-next-rock = Siguiente: { stack-tiles }, con otra roca
stack-next-color-rock = Siguiente: { stack-tiles }, con { stack-color } y otra roca
stack-no-room = Sin espacio
stack-level-lost = Nivel { $level } con { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = récord { $points }
stack-new-best = nuevo récord
stack-above-par = { $points } sobre el par
stack-below-par = { $points } bajo el par
stack-at-par = justo el par
stack-share = Sixfold Hex Stack { $date }: { stack-points } en { $time }, { $verdict }
stack-share-replay = { stack-share } (primer intento { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (primer intento { $first })
stack-next-level = Siguiente nivel
stack-retry = Reintentar
stack-new-stacks = Otras pilas
stack-copy-result = Copiar resultado
stack-rules-play = Juega una pila
stack-rules-play-text = Arrastra una de las tres pilas a una casilla vacía, o toca la pila y luego la casilla. Al jugarlas todas llegan tres más. Las rocas no admiten pilas.
stack-rules-merge = Fusiona
stack-rules-merge-text = El número de una pila indica las fichas de su capa superior. Las vecinas del mismo color juntan esas capas sobre la mayor. Si empatan, las recibe la pila recién jugada o destapada o, si no, la primera vecina en sentido horario desde arriba. Los colores destapados también se fusionan.
stack-rules-clear = Elimina
stack-rules-clear-text = Diez o más fichas de un color desaparecen y dan 10 puntos cada una. La segunda eliminación de una jugada suma 50 puntos, la tercera 100, etc. La partida acaba si el tablero está lleno y no tienes martillo.
stack-rules-tools = Herramientas
stack-rules-tools-text = El martillo destruye una pila, sin dar puntos. «Reparto» cambia las pilas que quedan en la bandeja. Una pista prevé dos jugadas, y repetir la misma es gratis. En los modos clásicos no se puede deshacer.
stack-rules-advice = Consejos
stack-rules-advice-text = Con poco espacio, prefiere las jugadas que fusionan. Guarda el martillo hasta que el tablero se llene y úsalo en la pila más mezclada.
stack-rules-levels = Niveles
stack-rules-levels-text = Elimina la cuota de fichas para ganar 100 puntos multiplicados por el nivel. Cada nivel trae un martillo, un reparto y tres pistas, y se puede ganar sin ellos. Un nivel perdido se puede reintentar.
stack-rules-modes = Sin fin y diario
stack-rules-modes-text = El modo sin fin va sumando colores y repone herramientas y pistas cada 100 fichas. El reto diario da a todos las mismas 30 pilas, sin herramientas; el par es lo que se logra siguiendo las pistas.
stack-rules-keys = Teclas
stack-rules-keys-text = 1, 2 y 3 eligen una pila. Las flechas mueven el cursor, y Enter o Espacio juegan. H es la pista, X el martillo, R el reparto y U deshace. Esc cancela.
stack-rules-time = Tiempo y guardado
stack-rules-time-text = El cronómetro no pone límite y se detiene mientras no estás.
stack-how-to-play = Reglas de Hex Stack
stack-show = Ver
stack-examples = Ejemplos
stack-example = Ejemplo
stack-step = Paso
stack-next-step = Siguiente paso
stack-example-merge = Fusión
stack-example-merge-moral = Las capas superiores iguales se juntan en la mayor.
stack-example-tie = Empate
stack-example-tie-moral = Si empatan, las recibe la pila recién jugada; si no, la primera en sentido horario desde arriba.
stack-example-clear = Eliminar
stack-example-clear-moral = Siete rojas y tres suman diez y desaparecen. Luego se fusionan las azules de debajo.
stack-example-chain = Cadena
stack-example-chain-moral = Cada nueva eliminación de una jugada vale 50 puntos más que la anterior.
stack-example-smash = Romper
stack-example-smash-moral = Con el tablero lleno, rompe la pila más mezclada para hacer espacio.
stack-example-board = Un tablero pequeño con estas pilas: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = El centro está libre.
stack-example-full = El tablero está lleno.
stack-example-hammered = El martillo libera una casilla. Sus fichas no puntúan.
stack-example-play = Juega { $stack } en el centro.
stack-example-gathers = { $color ->
   *[red] Se junta el rojo: { $before } + { $count } son { $total }.
    [blue] Se junta el azul: { $before } + { $count } son { $total }.
    [yellow] Se junta el amarillo: { $before } + { $count } son { $total }.
    [green] Se junta el verde: { $before } + { $count } son { $total }.
    [purple] Se junta el morado: { $before } + { $count } son { $total }.
    [orange] Se junta el naranja: { $before } + { $count } son { $total }.
    [cyan] Se junta el cian: { $before } + { $count } son { $total }.
    [pink] Se junta el rosa: { $before } + { $count } son { $total }.
}
stack-example-clears = { $bonus ->
    [0] { stack-layer } se eliminan y dan { stack-points }.
   *[other] { stack-layer } se eliminan y dan { stack-points }, más { $bonus } por la cadena.
}
stack-color-one = { $color ->
   *[red] roja
    [blue] azul
    [yellow] amarilla
    [green] verde
    [purple] morada
    [orange] naranja
    [cyan] cian
    [pink] rosa
}
stack-colors = { $color ->
   *[red] rojas
    [blue] azules
    [yellow] amarillas
    [green] verdes
    [purple] moradas
    [orange] naranjas
    [cyan] cian
    [pink] rosas
}
