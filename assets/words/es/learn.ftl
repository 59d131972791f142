learn = Aprende Hex
learn-door = { $done ->
    [0] Reglas, lecciones e historia
   *[other] { $done } de { $total } lecciones hechas
}
learn-progress = Lecciones: { $done } de { $total } hechas
learn-lesson = { $number }. { $title }
learn-under-way = { $done } de { $total } ejercicios hechos
learn-continue = { $begun ->
    [0] Empezar el curso
   *[other] Continuar el curso
}
learn-practise = Practicar con problemas
badge-done = hecho
badge-star = resuelto sin fallos
badge-missed = fallado
learn-further = Ir más allá
guide = Cómo jugar
guide-detail = Las reglas en un minuto
guide-edges = Dos bordes cada uno
guide-edges-text = { red } tiene los bordes de arriba y abajo, y { blue } el izquierdo y el derecho. Las esquinas son de ambos. Empieza { red }, y por turnos se pone una piedra en cualquier casilla vacía. Las piedras nunca se mueven y no se puede pasar.
guide-edges-caption = Un tablero con una piedra de cada color.
guide-neighbours = Seis vecinas
guide-neighbours-text = Una casilla toca las seis que la rodean. Las piedras de un color que se tocan forman una cadena.
guide-neighbours-caption = Una piedra con sus seis vecinas marcadas.
guide-winning = Une tus bordes para ganar
guide-winning-text = La primera cadena que va de uno de tus bordes al otro gana en el acto. Puede dar todas las vueltas que quiera.
guide-winning-caption = La cadena de { red } serpentea del borde superior al inferior.
guide-draws = No hay empates
guide-draws-text = Solo un muro de lado a lado puede cerrar el paso a { red }, y ese muro da la victoria a { blue }. Por eso un tablero lleno siempre tiene un único ganador, y un buen bloqueo es también un ataque.
guide-draws-caption = Un tablero lleno, donde el muro de { blue } cierra el paso a { red }.
guide-swap = La regla del cambio
guide-swap-text = Empezar es una gran ventaja. Por eso, solo en respuesta a la primera piedra, el segundo jugador puede cambiar: la piedra se queda, los jugadores intercambian colores y quien abrió juega a continuación como { blue }. Las casillas marcadas merecen el cambio, así que abre con una piedra ni claramente fuerte ni claramente débil.
guide-swap-caption = Las primeras piedras que merecen el cambio están en torno al centro y la diagonal corta.
about = Acerca de Hex
about-detail = Su historia, y una máquina rival
about-machine = Un jugador hecho de resistencias
about-machine-text = La máquina de Shannon y Moore aplicaba un voltaje al tablero. Aquí las piedras de { red } conducen y las de { blue } aíslan, así que la corriente se concentra en las casillas que más importan. Juega con { red }: la máquina responde donde las corrientes de ambos colores son más fuertes.
about-machine-clear = Vaciar el tablero
about-machine-won = { color } jugó { $cell } y ganó.
about-machine-cell = { $percent } % de la corriente
about-story = La historia del juego
about-roughly = h. { $year }
about-hein = Piet Hein publica el juego como Polygon en el diario danés Politiken, el 26 de diciembre.
about-nash = Ese año o el siguiente, John Nash lo descubre en Princeton. Se discute si fue de forma independiente.
about-shannon = Claude Shannon y E. F. Moore construyen una máquina que lo juega con una red de resistencias.
about-name = Parker Brothers lo vende como Hex, y el nombre perdura.
about-hardness = Se demuestra que es PSPACE-completo: un método rápido para resolver cualquier posición resolvería también una enorme clase de problemas difíciles.
about-program = Un programa vence a un jugador humano de élite en 19×19.
about-advantage = ¿Empezar es una ventaja?
about-advantage-answer = Sí. Sin la regla del cambio, está demostrado que gana el primer jugador: una piedra de más nunca estorba, así que podría robar cualquier plan ganador del segundo. La prueba no dice cómo, y no se conoce estrategia ganadora para tableros grandes.
about-size = ¿Qué tamaño elijo?
about-size-answer = Aprende en 7×7, donde una partida dura unos minutos. 11×11 es el clásico. En 13×13 y 19×19 pesan más los planes a largo plazo.
about-levels = ¿En qué difieren los niveles?
about-levels-answer = Fácil se descuida a menudo, Normal une y bloquea con sensatez, y Difícil usa puentes y rara vez falla. Experto y Maestro calculan con una red neuronal que aprendió jugando contra sí misma. Las pistas son de Maestro.
exercise-count = { $number } de { $total }
exercise-open = Tu turno
exercise-find = Halla la jugada
exercise-connect = Une tus bordes
exercise-secure = Asegura la conexión
exercise-mark = Señálalas
exercise-follow = Sigue las marcas
exercise-decide = Tu veredicto
exercise-closed = Las casillas atenuadas no se juegan y cuentan como de { blue }.
exercise-loses = { $cell } pierde
exercise-astray = No del todo
exercise-shown = Ahí está
exercise-solved = Bien hecho
exercise-other-way = { $cell } también gana; la lección proponía { $model }.
exercise-pointed = { $cell } marcada.
exercise-wins = Gana { color }
exercise-fill = Llenar al azar
exercise-leave = Dejarla
exercise-next = Siguiente
exercise-next-lesson = Siguiente lección
exercise-finish = Terminar
slip-missed-finish = Podías unir tus bordes en { $cell }. Vuelve y remata.
slip-unblocked = A { opponent } solo le faltaba { $cell }, y la dejaste libre. Vuelve y busca un bloqueo.
slip-link-cut = { opponent } entró por { $entry } en tu enlace desde { $stone }, y luego lo cortó en { $cell }. Vuelve y responde.
slip-refuted = Ibas ganando, pero la respuesta de { opponent } en { $cell } da un vuelco a la partida. Retrocede una jugada y mira de nuevo.
gallery = Galería de plantillas
gallery-door = Ataca una forma y luego defiéndela
gallery-text = Una plantilla sigue conectada aunque el rival juegue primero. Necesita todas sus casillas vacías.
gallery-edge = Al borde
gallery-interior = Entre piedras
gallery-cells = { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}
gallery-change-sides = Cambiar de bando
gallery-attack = Eres { blue }. Juega donde quieras e intenta impedir que { red } conecte de arriba abajo.
gallery-held = La plantilla resistió, como ante cualquier ataque. Prueba otro ataque o juega con { red }.
gallery-defend-it = Defenderla
gallery-defend = Ahora eres { red }, y { blue } jugó { $cell }. Mantén la conexión.
gallery-nudge = Busca un paso que no necesite la casilla { $cell } de { blue }.
gallery-defended = Resistió. Cada ronda prueba una vez cada casilla de la plantilla.
gallery-another = Otro ataque
handout-lesson = Copiar enlace a esta lección
handout-puzzle = Copiar enlace a este problema
handout-copied = Enlace copiado
handout-refused = No se puede abrir el enlace
handout-no-lesson = Esta versión no tiene esa lección. El enlace puede estar cortado o ser de una versión más nueva.
handout-no-puzzle = Esta versión no tiene ese problema. El enlace puede estar cortado o ser de una versión más nueva.
handout-no-position = Su posición está dañada o cortada. Pide el enlace otra vez.
check-working = Comprobando la posición
check-working-text = Se está demostrando que { color } gana. Puede tardar hasta 20 segundos.
check-refused = Problema no válido
check-over = La partida ya terminó en esta posición.
check-lost = Juega { color }, y pierde contra el mejor juego. Cambia las piedras o el turno.
check-any-move = Aquí { color } gana con cualquier jugada, así que no hay nada que hallar.
check-unproven = No se pudo demostrar quién gana. Prueba con más piedras o un tablero menor.
puzzles = Problemas
puzzles-door = { $solved ->
    [0] Halla la jugada ganadora
   *[other] Resueltos: { $solved }
}
puzzles-door-daily = Hay un nuevo problema diario
puzzles-daily = Problema diario
puzzles-today = { $days ->
    [0] Problemas de hoy
    [one] Problemas de hoy: racha de { $days } día
   *[other] Problemas de hoy: { $days } días seguidos
}
puzzles-rating = Rating de problemas
puzzles-tally = { $stars ->
    [one] Resueltos: { $solved } · { $stars } estrella
   *[other] Resueltos: { $solved } · { $stars } estrellas
}
puzzles-due = { $due } por reintentar
puzzles-themes = Por tema
puzzles-own = De tus partidas
puzzles-own-text = En cada uno tenías una victoria demostrada y se te escapó.
puzzles-lesson = Ir a la lección
puzzles-print = Imprimir problemas
puzzles-print-detail = { $count ->
    [one] { $count } problema, con solución
   *[other] { $count } problemas, con soluciones
}
puzzles-rated = rating { $rating }
puzzles-theme = { $theme ->
    [finish] La última piedra
    [bridge] Puentes
    [template] Plantillas de borde
    [double] Dobles amenazas
    [cut] Cortes
    [ladder] Escaleras
    [escape] Escapes y horquillas
    [defence] Frenar escaleras
    [intrusion] Intrusiones
    [distance] Bloqueos a distancia
   *[reading] Cuerpo a cuerpo
}
puzzles-theme-text = { $theme ->
    [finish] Una piedra une tus bordes.
    [bridge] Gana con puentes, o repara uno a tiempo.
    [template] Logra una forma segura hasta el borde.
    [double] Crea dos amenazas sin casillas en común.
    [cut] Métete entre dos cadenas rivales.
    [ladder] Empuja por el borde, sabiendo dónde acaba.
    [escape] Juega por delante de tu escalera.
    [defence] Bloquea la escalera rival, o ponte en su camino.
    [intrusion] Juega dentro de un puente o plantilla rival.
    [distance] La jugada ganadora no toca ninguna piedra rival.
   *[reading] Aquí no sirven patrones. Calcula.
}
puzzles-grade = Nivel
puzzles-beginner = Inicial
puzzles-improver = Intermedio
puzzles-advanced = Avanzado
puzzles-master = Maestro
puzzles-progress = Resueltos: { $solved } de { $total }
puzzles-start = Empezar
puzzles-tile = Problema { $number }
puzzle-title = Nivel { $grade }
puzzle-set = Posición propuesta
puzzle-task = { color } juega y gana
puzzle-threat = { opponent } amenaza con conectar.
puzzle-own = Aquí se te escapó la victoria.
puzzle-goal = { $down ->
    [true] Une arriba y abajo.
   *[false] Une izquierda y derecha.
}
puzzle-proven = Demostrado
puzzle-rating-moved = { $up ->
    [true] Tu rating: { $rating } (+{ $change })
   *[false] Tu rating: { $rating } (−{ $change })
}
puzzle-replying = { opponent } responde…
puzzle-answered = { opponent } responde { $cell }.
puzzle-right = Correcto
puzzle-winning = Sigues ganando
puzzle-winning-advice = Continúa.
puzzle-unsure = Veamos
puzzle-unclear = Muy ajustado
puzzle-unclear-advice = Sigue para decidirlo.
puzzle-loses = { $cell } pierde
puzzle-lost = La victoria se esfumó
puzzle-lost-advice = Reinténtalo, o sigue para ver por qué.
puzzle-certain = Seguro
puzzle-solved = Resuelto
puzzle-flawless = Impecable
puzzle-next = Siguiente
puzzle-done = Listo
puzzle-cell-shaded = sombreada, enlaza { $cell }
puzzle-joined = { color } unió sus dos bordes.
puzzle-uncuttable = { opponent } no puede cortar ningún enlace sombreado.
