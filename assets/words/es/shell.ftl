fault-title = Sixfold tuvo un fallo
fault-text = Tu partida está guardada hasta tu última jugada.
engine-stopped-title = El motor se detuvo
engine-stopped-text = Falló varias veces seguidas. Tu partida está guardada; continúala para reintentarlo.
report-form =
    Sixfold { $version }
    Qué falló:

    Partidas guardadas:
copy-refused = El portapapeles rechazó el texto y no se copió nada
report-copied = Versión y partidas copiadas. Pégalas en tu informe.
save-newer-title = De una versión más nueva
save-newer = Una versión más nueva de Sixfold guardó progreso aquí.
save-newer-text = { save-newer } Esta no lo toca, así que lo que hagas ahora quizá no se guarde. Abre la versión nueva para seguir.
save-set-aside-title = Datos apartados
save-set-aside-text = { $damage } Se conserva lo que se pudo leer, y el original queda apartado, intacto.
save-failed-title = El progreso no se guarda
save-failed-text =
    Puedes seguir jugando, pero tu progreso se perderá al cerrar Sixfold, salvo que exportes una copia desde Ajustes.

    { $cause }
save-elsewhere-title = Abierta en otra ventana
save-elsewhere-text = Esta partida cambió en otra ventana o pestaña. Aquí ya está al día y puedes continuar.
storage-full = El almacenamiento del navegador para esta página está lleno.
storage-blocked = El navegador bloquea el almacenamiento de esta página.
storage-folder = No se puede usar la carpeta { $path }: { $cause }.
damaged-library = La biblioteca está dañada.
damaged-settings = Los ajustes están dañados.
damaged-play = El historial contra la CPU está dañado.
damaged-course = El progreso de las lecciones está dañado.
damaged-puzzles = El progreso de los problemas está dañado.
damaged-analysis = El tablero de análisis está dañado.
damaged-stack = El progreso de Hex Stack está dañado.
damaged-shop = Las monedas y compras están dañadas.
damaged-game = Una partida de Hex está dañada.
damaged-progress = El progreso guardado está dañado.
backup-title = Copia de seguridad
backup-about = Sixfold no tiene cuentas, así que tu progreso solo está en este dispositivo. Una copia de seguridad lo contiene todo y sirve tanto en el navegador como en la app de escritorio.
backup-whose = Esta es la copia de { $name }. Los demás perfiles tienen la suya.
backup-export = Exportar una copia
backup-import = Importar una copia
backup-drop = También puedes soltar el archivo en esta ventana.
backup-here = En este dispositivo
backup-row = { $name }: { $value }
backup-replace-title = ¿Reemplazar todo?
backup-replace-text = La copia del { $date } reemplazará las partidas, el progreso y los ajustes de aquí.
backup-replace-whose = Solo reemplaza el perfil de { $name }.
backup-column-now = Ahora
backup-column-file = Copia
backup-columns = Ahora y en la copia:
backup-row-compared = { $name }: { $now } ahora, { $then } en la copia
backup-replace = Reemplazar
backup-imported = Copia importada
backup-hex-game = Partida de Hex
backup-lessons = Lecciones iniciadas
backup-puzzles = Problemas de Hex
backup-library = En biblioteca
backup-journey = Niveles del Viaje
backup-stack-level = Nivel de Stack
backup-best-run = Récord de Stack
backup-best-endless = Récord sin fin
backup-dailies = Retos diarios
backup-coins = Monedas
backup-items = Compras
backup-saved = guardada
backup-none = nada
backup-refused-title = No se puede importar
backup-refused-text = { $cause } No ha cambiado nada.
backup-too-large = Supera los { $megabytes } MB, mucho más que cualquier copia.
backup-foreign = No es una copia de Sixfold.
backup-newer = Viene de una versión más nueva de Sixfold.
backup-cut-short = Está dañado: le falta el final.
