home-hex = Hex
home-hex-pitch = Ligue suas duas bordas antes do adversário.
home-stack-pitch = Junte cores iguais e elimine-as de dez em dez.
home-play = Jogar
home-my-level = No meu nível
home-choose = Escolher partida
home-continue = Continuar
home-new-game = Nova partida
home-first-game-label = Jogar a primeira partida de Hex
home-choose-label = Jogar Hex, escolher partida
home-play-label = Jogar { $game }
home-continue-label = Continuar { $game }
home-new-game-label = Nova partida de { $game }
home-games = Suas partidas
home-game-label = Continuar Hex, { $state }, { $summary }
home-all-games = { $waiting ->
    [0] As { $count } partidas
    [one] As { $count } partidas ({ $waiting } espera você)
   *[other] As { $count } partidas ({ $waiting } esperam você)
}
reminder-title = Proteja seu progresso
reminder-text = O navegador pode apagar o que esta página salvou. O Safari faz isso após sete dias sem visita. Exporte um backup, ou adicione o Sixfold à tela inicial e importe o backup lá.
reminder-back-up = Fazer backup
reminder-later = Agora não
