home-hex = Hex
home-hex-pitch = Une tus dos bordes antes de que tu rival una los suyos.
home-stack-pitch = Fusiona colores iguales y elimínalos de diez en diez.
home-play = Jugar
home-my-level = Jugar a mi nivel
home-choose = Elegir partida
home-continue = Continuar
home-new-game = Nueva partida
home-first-game-label = Jugar una primera partida de Hex
home-choose-label = Jugar al Hex, elegir partida
home-play-label = Jugar a { $game }
home-continue-label = Continuar { $game }
home-new-game-label = Nueva partida de { $game }
home-games = Tus partidas
home-game-label = Continuar Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] Las { $count } partidas
    [one] Las { $count } partidas ({ $waiting } te espera)
   *[other] Las { $count } partidas ({ $waiting } te esperan)
}
reminder-title = Protege tu progreso
reminder-text = Un navegador puede borrar lo que guarda esta página. Safari lo hace tras siete días sin visitas. Exporta una copia de seguridad, o añade Sixfold a tu pantalla de inicio e importa allí la copia.
reminder-back-up = Crear copia
reminder-later = Ahora no
