stack-journey = Viaje
stack-journey-level = Viaje, nivel { $level }
stack-map = Mapa
stack-play-level = Jugar nivel { $level }
stack-locked = bloqueado
stack-hard = difícil
stack-meadow = Pradera
stack-harbor = Puerto
stack-glacier = Glaciar
stack-canyon = Cañón
stack-skies = Cielo
stack-volcano = Volcán
stack-rules-journey-text = Cada nivel tiene su tablero y su meta, reparte siempre las mismas pilas y se puede ganar sin herramientas. Ganar dentro del par da tres estrellas; con hasta un cuarto más, dos. Puedes deshacer hasta que se reparten pilas nuevas.
stack-rules-cells = Casillas especiales
stack-puzzles = Retos de Stack
stack-puzzle = Reto { $number }
stack-puzzles-pitch = Tableros pequeños con todas las pilas a la vista.
stack-puzzles-text = Ves todas las pilas y puedes deshacer sin límite. La solución más corta da tres estrellas.
stack-puzzles-solved = Resueltos: { $solved } de { $all }
stack-shortest = se resuelve en { stack-placements }
stack-to-come = Luego
stack-to-come-label = Próximas pilas: { $stacks }
stack-stars = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
stack-stars-of = { $stars } de { $most } estrellas
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } al alcance
stack-placements = { $placements ->
    [one] { $placements } turno
   *[other] { $placements } turnos
}
stack-placements-of = { $played }, par { $par }
stack-placements-left = { $left } por colocar
stack-goal-tiles = Elimina { stack-tiles }.
stack-goal-color = Elimina { stack-layer }.
stack-goal-crates = Rompe todas las cajas.
stack-goal-ice = Libera todas las pilas heladas.
stack-goal-empty = Vacía el tablero.
stack-goal-limit = Tienes { stack-placements }.
stack-left-tiles = { stack-tiles } más
stack-left-color = { stack-layer } más
stack-left-crates = { $count ->
    [one] falta { $count } caja
   *[other] faltan { $count } cajas
}
stack-left-ice = { $count ->
    [one] falta { $count } pila helada
   *[other] faltan { $count } pilas heladas
}
stack-left-stacks = { $count ->
    [one] { $count } pila en el tablero
   *[other] { $count } pilas en el tablero
}
stack-still-to-do = { $progress }.
stack-to-retry = para reintentar
stack-feature-lock = candado de { stack-tiles }
stack-feature-crate = { $hits ->
    [one] caja
   *[other] caja de acero
}
stack-feature-ice = { $hits ->
    [one] helada
   *[other] con hielo grueso
}
stack-feature-paint = pintada de { stack-color }
stack-feature-portal = portal a { $twin }
stack-feature-vent = cráter, elimina con { $tiles }
stack-rule-lock = Para abrir un candado, elimina las fichas que indica.
stack-rule-crate = { $hits ->
    [one] Eliminar junto a una caja la rompe.
   *[other] Una caja de acero requiere { $hits } eliminaciones a su lado.
}
stack-rule-ice = { $hits ->
    [one] Eliminar junto a una pila helada la libera.
   *[other] El hielo grueso requiere { $hits } eliminaciones a su lado.
}
stack-rule-paint = Una casilla pintada solo admite su color arriba.
stack-rule-portal = Las pilas en portales gemelos se fusionan como si se tocaran.
stack-rule-vent = En un cráter bastan { $tiles } de un color para eliminar.
stack-worn-lock = Se abrió el candado de { $cell }.
stack-worn-crate = { $hits ->
    [one] La caja de { $cell } se rompió.
   *[other] La caja de { $cell } perdió su acero.
}
stack-worn-ice = { $hits ->
    [one] La pila de { $cell } se descongeló.
   *[other] El hielo de { $cell } se agrietó.
}
stack-coach-first = Arrastra la pila entre las rojas para sumar diez.
stack-coach-touch = Junta colores iguales: con diez fichas se eliminan.
stack-coach-layers = Primero se fusionan los colores de arriba; luego, los de abajo.
stack-undo = Deshacer
stack-undone = Deshecho. { $tray }
stack-use-tool = Ninguna pila cabe en una casilla vacía. Usa una herramienta.
stack-refuse-frozen = El martillo no rompe el hielo.
stack-refuse-dead-end = Desde aquí no hay solución. Deshaz una jugada.
stack-refuse-no-undo = En este modo no se puede deshacer.
stack-refuse-nothing-to-undo = Aún no hay nada que deshacer.
stack-refuse-dealt = Solo se deshace hasta el último reparto.
stack-keys-journey =
    1, 2, 3 elige · flechas apuntan · Enter juega
    U deshace · X martillo · R reparto · H pista
stack-keys-puzzle =
    1, 2, 3 elige · flechas apuntan · Enter juega
    U deshace · H pista
stack-world-complete = { $world }: completado
stack-journey-complete = Viaje completado
stack-puzzle-solved = Reto { $number } resuelto
stack-won-in = { stack-stars }: { stack-placements }, par { $par }
stack-out-of-placements = Sin turnos
stack-out-of-stacks = Sin pilas
stack-next-puzzle = Siguiente reto
stack-done = Listo
stack-review = Revisar
stack-your-game = Tu partida
stack-par-game = Par
stack-move-before = Jugada anterior
stack-move-after = Jugada siguiente
stack-watch = Ver
stack-play-from-here = Jugar desde aquí
stack-searching = Buscando dónde se torció…
stack-replay-step = { $step ->
    [0] Antes de la jugada 1 de { $steps }.
   *[other] Tras la jugada { $step } de { $steps }.
}
stack-turning-point = { $lost ->
    [true] Se torció en la jugada { $step }. Con la pila marcada en el aro aún puedes ganar.
   *[false] Se torció en la jugada { $step }. Con la pila marcada en el aro aún puedes lograr el par.
}
stack-replay-board = Tablero: { $stacks }
stack-marked-place = Pila { $slot } en { $cell }.
stack-marked-hammer = El martillo en { $cell }.
stack-marked-redeal = Reparto.
stack-calendar = Retos diarios
stack-earlier-month = Mes anterior
stack-later-month = Mes siguiente
stack-month = { $month ->
   *[1] Enero de { $year }
    [2] Febrero de { $year }
    [3] Marzo de { $year }
    [4] Abril de { $year }
    [5] Mayo de { $year }
    [6] Junio de { $year }
    [7] Julio de { $year }
    [8] Agosto de { $year }
    [9] Septiembre de { $year }
    [10] Octubre de { $year }
    [11] Noviembre de { $year }
    [12] Diciembre de { $year }
}
stack-weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mié
    [3] Jue
    [4] Vie
    [5] Sáb
    [6] Dom
}
stack-day-scores = Primer intento { $first }, récord { $best }, par { $par }
stack-day-missed = Sigue abierto, pero solo el de hoy suma a la racha.
stack-streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
stack-current-streak = Racha
stack-longest-streak = Mejor racha
stack-days-played = Días jugados
stack-par-made = Par logrado
stack-par-first-try = Par a la primera
stack-best-day = Récord
stack-figure = { $name }: { $figure }
