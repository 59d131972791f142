play-new-game = Nova partida
play-guide = Como jogar
play-opponent = Adversário
play-swap-rule = Regra da troca
play-my-level = { $board }, rating { $rating }
setup-start = Começar
setup-board = Tabuleiro
setup-starter = Inicial
setup-small = Pequeno
setup-medium = Médio
setup-standard = Padrão
setup-large = Grande
setup-grand = Enorme
setup-no-swap = Sem troca
setup-custom = Outro
setup-custom-sizes = { $smallest } a { $largest }
setup-size = Tamanho
setup-swap-detail = O segundo jogador pode ficar com a primeira pedra.
setup-my-level = Meu nível
setup-my-level-new = Leve no início, depois tão forte quanto você.
setup-my-level-detail = Partida equilibrada no seu rating de { $rating }. Com dicas, desfazer ou conexões, não vale rating.
setup-by-link = Amigo por link
setup-by-link-detail = Troquem um link após cada lance.
setup-own-name = Seu nome
setup-help = Permitir ajuda
setup-help-detail = Dicas, desfazer e conexões.
setup-done = Pronto
setup-two-players = Dois jogadores
setup-two-players-detail = Alternem neste aparelho. O primeiro abre.
setup-easy = Muitas vezes descuidado.
setup-normal = Liga e bloqueia com bom senso.
setup-hard = Usa pontes e raramente erra.
setup-expert = Calcula e pune os erros.
setup-master = O motor com força total.
setup-seat = Você joga
setup-first = Primeiro
setup-second = Segundo
setup-random = Sorteio
handicap = Handicap
handicap-label = Handicap, { $count }
handicap-stones = { $stones ->
    [0] Sem handicap
    [one] { $stones } pedra
   *[other] { $stones } pedras
}
handicap-count = Pedras
handicap-text = O { color } começa com pedras extras e joga primeiro. Não há troca, e não vale rating.
handicap-for = Pedras para
handicap-for-you = Você
handicap-for-cpu = A CPU
clock = Relógio
clock-label = Relógio, { $time }
clock-none = Sem relógio
clock-blitz = Blitz
clock-rapid = Rápida
clock-sprint = Sprint
clock-byo-yomi = Byo-yomi
clock-fischer = Fischer
clock-kind = Tipo de relógio
clock-minutes = Minutos para cada
clock-increment = Segundos extras por lance
clock-periods = Períodos
clock-period = Segundos por período
clock-fischer-pace = { $minutes } min + { $seconds } s
clock-byo-yomi-pace = { $minutes } min + { $periods }×{ $seconds } s
clock-none-text = Leve o tempo que quiser.
clock-fischer-text = Cada lance soma segundos. Quem fica sem tempo perde.
clock-byo-yomi-text = Após o tempo principal, cada lance deve caber num período. Estourar custa um período, e quem estoura o último perde.
clock-in-byo-yomi = { $time } ×{ $periods }
clock-paused = Relógio pausado
clock-low = O { color } só tem { $time }.
play-on-refused = Não dá para continuar
play-on-start = Começar
play-on-friend = Um amigo
play-on-two-players = Alternem neste aparelho.
play-on-color = Você é
swap-offer-title = Que tal a regra da troca?
swap-offer-why = Começar é uma grande vantagem no Hex, então a maioria das partidas tem mais uma regra.
swap-offer-how = Após a primeira pedra, o outro jogador pode trocar: fica com a pedra e a cor dela. Então abra com uma pedra apenas razoável, por exemplo perto de uma borda.
swap-offer-no = Agora não
swap-offer-yes = Testar
game-title = Hex { $board }
game-against = { $board } contra { $opponent }
game-between = { $board }, { $first } e { $second }
game-for-two = { $board } para dois
game-at-move = { $game }, lance { $number }
game-finished = { $game }, encerrada
game-your-move = Sua vez
game-their-move = { $player } joga
game-waiting = Esperando { $player }
game-cpu = CPU { $rating }
game-friend = Amigo
game-wins = { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
game-first-player = Jogador 1
game-second-player = Jogador 2
game-thinking = pensando
game-to-move = joga
game-winner = venceu
game-undo = Desfazer
game-links = Ligações
game-connections = Ver conexões
game-more = Mais
game-send-move = Enviar lance
game-send-invitation = Convidar
game-swap-hinted = Trocar, dica
game-opening-goal = { $down ->
    [true] Ligue topo e base. Vale a regra da troca.
   *[false] Ligue esquerda e direita. Vale a regra da troca.
}
game-goal = { $down ->
    [true] { color } liga topo e base.
   *[false] { color } liga esquerda e direita.
}
game-first-goal = Ligue as duas bordas destacadas com uma cadeia de pedras suas, antes que o adversário ligue as outras duas.
game-hint-advice = Dica: tente { $cell }.
game-hint-swap = Dica: troque.
game-taken-back = Lance desfeito.
game-swapped = { $swapper } trocou. { $opener } agora é { color }.
game-you-swapped = Você trocou. { $opener } agora é { color }.
game-swapped-yours = { $swapper } trocou. Você agora é { color }.
game-may-swap = Jogue como { color }, ou troque para ser { opponent }.
game-was-swapped = { $down ->
    [true] { $swapper } ficou com a primeira pedra. Como { color }, ligue topo e base.
   *[false] { $swapper } ficou com a primeira pedra. Como { color }, ligue esquerda e direita.
}
game-menu = Esta partida
game-connections-key = Traços são pontes e padrões de borda; pontos são escadas. O dourado marca as únicas casas que ainda param uma ameaça. Conta como ajuda.
game-keys = Setas e Enter põem uma pedra. U desfaz, H dá dica, S troca, C mostra conexões, + e − dão zoom.
game-rated = Esta partida vale rating, a menos que você use dica, desfazer, conexões ou o tutor.
game-moves = Lances
game-move = Lance { $number }, { $step }
game-share = Enviar partida
game-share-refused = Não dá para enviar
game-settings = Ajustes
game-report = Relatar problema
game-delete = Excluir partida
game-delete-title = Excluir esta partida?
game-delete-text = { $rated ->
    [true] Ela vale rating: excluir conta como derrota.
   *[false] Os lances serão perdidos.
}
game-delete-action = Excluir
game-resign = Desistir
game-resign-title = Desistir?
game-resign-text = O { color } desiste, e { $winner } vence a partida.
coach = Tutor
coach-detail = Avisa antes de você jogar fora uma vitória. Nunca vale rating.
coach-title = Tem certeza?
coach-warning = { $certain ->
    [true] Você tem vitória forçada, mas após { $cell } quem tem é o { opponent }, começando por { $reply }.
   *[false] Você está bem à frente, mas após { $cell } e a resposta em { $reply }, o { opponent } fica melhor.
}
coach-anyway = Jogar assim
coach-again = Repensar
result-you-win = Você venceu!
result-winner = { $winner } venceu
result-joined = { $down ->
    [true] { color } ligou topo e base.
   *[false] { color } ligou esquerda e direita.
}
result-resigned = { color } desistiu.
result-forfeited = { color } perdeu por W.O.
result-on-time = { color } ficou sem tempo.
result-rating = { $rose ->
    [true] Rating { $rating } (+{ $by })
   *[false] Rating { $rating } (−{ $by })
}
result-rating-level = Rating { $rating }
result-aided = Sem rating: houve ajuda
result-unrated = Sem rating
result-score = { $first } { $won } – { $lost } { $second }
result-moves = { $count ->
    [one] { $count } lance
   *[other] { $count } lances
}
result-hints = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}
result-undos = { $count ->
    [one] { $count } desfeito
   *[other] { $count } desfeitos
}
result-connections = conexões vistas
result-coached = com tutor
result-review = Revisar
result-new = Nova
result-rematch = Revanche
result-not-kept = Não salva na biblioteca
