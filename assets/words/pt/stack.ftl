stack = Hex Stack
stack-color = { $color ->
   *[red] vermelho
    [blue] azul
    [yellow] amarelo
    [green] verde
    [purple] roxo
    [orange] laranja
    [cyan] ciano
    [pink] rosa
}
stack-layer = { $count ->
    [one] { $count } { stack-color-one }
   *[other] { $count } { stack-colors }
}
stack-layer-on = { $upper } sobre { $lower }
stack-cell = { $cell }, { $stack }
stack-cell-empty = { $cell }, vazia
stack-cell-rock = { $cell }, rocha
stack-slot = Pilha { $slot }, { $stack }
stack-slot-played = Pilha { $slot }, jogada
stack-in-tray = { stack-slot }.
stack-surface = Tabuleiro e bandeja
stack-levels = Níveis
stack-level = Nível { $level }
stack-endless = Sem fim
stack-relaxed-endless = Sem fim tranquilo
stack-daily = Desafio diário
stack-daily-of = Desafio de { $date }
stack-tiles = { $tiles ->
    [one] { $tiles } peça
   *[other] { $tiles } peças
}
stack-points = { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}
stack-tiles-of = { $cleared } de { stack-tiles }
stack-stacks-of = { $stacks ->
    [one] { $played } de { $stacks } pilha
   *[other] { $played } de { $stacks } pilhas
}
stack-standing = { $game }, { $progress }, { stack-points }
stack-score = Pontos: { $points }
stack-door = Hex Stack diário
stack-door-fresh = As 30 pilhas de hoje
stack-door-played = Recorde { $best }, par { $par }
stack-mode-button = { $action }: { $mode }
stack-replace-text = Sua partida salva será perdida: { $standing }.
stack-best-run = Recorde: nível { $level }, { stack-points }
stack-last-run = Última: nível { $level }, { stack-points }
stack-best-endless = Recorde: { stack-points }
stack-today = Hoje: primeira { $first }, recorde { $best }, par { $par }
stack-rules = Regras
stack-play = Jogar
stack-continue = Continuar
stack-result = Resultado
stack-play-today = Jogar o de hoje
stack-play-again = De novo
stack-new-game = Nova partida
stack-replace = Começar do zero?
stack-levels-pitch = O clássico: cumpra cada meta enquanto surgem cores e rochas.
stack-endless-pitch = Uma partida longa. As ferramentas voltam a cada 100 peças.
stack-daily-pitch = As mesmas 30 pilhas para todos. Supere o par.
stack-storage = O progresso fica só neste aparelho e some ao apagar os dados do site ou a pasta de dados. Em Ajustes dá para exportar um backup.
stack-goal-level = Elimine { stack-tiles } para vencer.
stack-goal-endless = Ferramentas voltam a cada { stack-tiles }.
stack-goal-daily = { $stacks ->
    [one] Pontue o máximo com { $stacks } pilha.
   *[other] Pontue o máximo com { $stacks } pilhas.
}
stack-par = Par: { stack-points }. Hoje sem ferramentas.
stack-new-color = Ferramentas repostas, e entra o { stack-color }.
stack-restocked = Ferramentas e dicas repostas.
stack-tiles-cleared = Eliminou { stack-tiles }: { stack-points }.
stack-refuse-ended = A partida acabou.
stack-refuse-played = Essa pilha já foi jogada.
stack-refuse-taken = Escolha uma casa vazia.
stack-refuse-no-stack = Escolha uma pilha do tabuleiro.
stack-refuse-no-hammer = Não há mais martelos.
stack-refuse-no-redeal = Não dá mais para renovar.
stack-refuse-no-hints = Não há mais dicas.
stack-use-hammer = Tabuleiro cheio. Use o martelo.
stack-choose-target = Escolha uma pilha para quebrar.
stack-nothing-to-smash = Ainda não há o que quebrar.
stack-pick-first = Pegue antes uma pilha da bandeja.
stack-space-short = Pouco espaço: tente juntar cores.
stack-shown-hammer = Dica: quebre a pilha no anel.
stack-shown-redeal = Dica: todo lance enche o tabuleiro; renove antes.
stack-shown-place = Dica: leve a pilha marcada ao anel.
stack-coach-drag = Arraste uma pilha ao tabuleiro, ou toque nela e numa casa.
stack-coach-no-match = Nada combina ainda: jogue qualquer pilha. Com a bandeja vazia, vêm mais três.
stack-coach-merge = Ponha uma pilha ao lado da mesma cor, e elas se juntam.
stack-coach-gather = Junte 10 peças de uma cor para eliminá-las.
stack-coach-clear = 10 peças de uma cor somem. Continue até encher a barra.
stack-opened = { $standing }. { $tray }
stack-selected = { $name }, selecionada.
stack-put-down = { $name }, devolvida.
stack-cancelled = Cancelado
stack-aim-gathers = { $cell }, junta { stack-layer } em { $on }
stack-aim-clears = { $cell }, elimina { stack-layer } em { $on }
stack-placed = Pôs { $stack } em { $cell }.
stack-merged = Juntou { stack-layer } de { $from } para { $to }.
stack-cleared = Eliminou { stack-layer }: { stack-points }.
stack-scored = { stack-score }. { $progress }.
stack-dealt = Novas pilhas. { $tray }
stack-redealt = Pilhas renovadas. { $tray }
stack-smashed = Quebrou { $stack } em { $cell }.
stack-hint-place = Dica: jogue a pilha { $slot } em { $cell }.
stack-hint-hammer = Dica: use o martelo em { $cell }.
stack-hint-redeal = Dica: use Renovar antes.
stack-ended = { $title }. { $line }.
stack-tag-merge = = { $count }
stack-tag-clear = { $count } fora!
stack-cheer = { $clears ->
    [2] Dupla!
    [3] Tripla!
    [4] Incrível!
   *[other] Imparável!
}
stack-tag-points = +{ $points }
stack-tag-chain = Combo ×{ $clears }  +{ $points }
stack-hammer = Martelo
stack-redeal = Renovar
stack-hint = Dica
stack-tool-left = { $tool }, você tem { $left }
stack-keys =
    1, 2, 3 escolhe · setas miram · Enter joga
    X martelo · R renova · H dica
stack-mute = Silenciar
stack-unmute = Ligar som
stack-menu = Menu
stack-result-copied = Resultado copiado
stack-paused = Pausa
stack-resume = Continuar
stack-restart-level = Reiniciar nível
stack-restart-new = Reiniciar com outras pilhas
stack-report = Relatar problema
stack-reduce-motion = Reduzir animação
stack-reduce-motion-detail = Os lances ocorrem sem animação
stack-restart-puzzle = Reiniciar desafio
stack-restart-question = Recomeçar?
stack-restart-text = As peças e os pontos desta tentativa serão perdidos.
stack-first-try = Seu placar atual, { stack-points }, contará como primeira tentativa neste desafio.
stack-restart = Reiniciar
stack-level-complete = Nível { $level } concluído
stack-medal = NÍVEL
stack-level-bonus = +{ $points } de bônus de nível
stack-next = A seguir: { stack-tiles }
stack-next-color = A seguir: { stack-tiles }, com { stack-color }
stack-next-rock = A seguir: { stack-tiles }, com outra rocha
stack-next-color-rock = A seguir: { stack-tiles }, com { stack-color } e outra rocha
stack-no-room = Sem espaço
stack-level-lost = Nível { $level } com { stack-points }, { $best }
stack-endless-over = { stack-points }, { $best }
stack-daily-over = Par { $par }: { $verdict }, { $best }
stack-best = recorde { $points }
stack-new-best = novo recorde
stack-above-par = { $points } acima do par
stack-below-par = { $points } abaixo do par
stack-at-par = igual ao par
stack-share = Sixfold Hex Stack { $date }: { stack-points } em { $time }, { $verdict }
stack-share-replay = { stack-share } (1ª tentativa { $first })
stack-share-kept = Sixfold Hex Stack { $date }: { stack-points }, { $verdict }
stack-share-kept-replay = { stack-share-kept } (1ª tentativa { $first })
stack-next-level = Próximo nível
stack-retry = Repetir
stack-new-stacks = Novas pilhas
stack-copy-result = Copiar resultado
stack-rules-play = Jogue uma pilha
stack-rules-play-text = Arraste uma das três pilhas até uma casa vazia, ou toque nela e depois na casa. Quando acabam, vêm mais três. Rochas não aceitam pilhas.
stack-rules-merge = Junte
stack-rules-merge-text = O número da pilha indica as peças da camada de cima. Vizinhas da mesma cor juntam essas camadas na maior. No empate, quem recebe é a pilha recém-jogada ou descoberta; senão, a primeira vizinha no sentido horário a partir do topo. Cores descobertas também se juntam.
stack-rules-clear = Elimine
stack-rules-clear-text = Dez ou mais peças de uma cor somem, a 10 pontos cada. A segunda eliminação de um lance soma 50 pontos, a terceira 100, e assim por diante. A partida acaba com o tabuleiro cheio e sem martelo.
stack-rules-tools = Ferramentas
stack-rules-tools-text = O martelo destrói uma pilha, sem pontos. “Renovar” troca as pilhas que restam na bandeja. A dica prevê dois lances, e repetir a mesma é grátis. Nos modos clássicos não dá para desfazer.
stack-rules-advice = Conselhos
stack-rules-advice-text = Com pouco espaço, prefira lances que juntam. Guarde o martelo até o tabuleiro encher e use-o na pilha mais misturada.
stack-rules-levels = Níveis
stack-rules-levels-text = Elimine a meta de peças para ganhar 100 pontos vezes o nível. Cada nível traz um martelo, uma renovação e três dicas, e pode ser vencido sem eles. Um nível perdido pode ser repetido.
stack-rules-modes = Sem fim e diário
stack-rules-modes-text = O modo sem fim vai somando cores e repõe ferramentas e dicas a cada 100 peças. O desafio diário dá a todos as mesmas 30 pilhas, sem ferramentas; o par é a pontuação de quem segue as dicas.
stack-rules-keys = Teclas
stack-rules-keys-text = 1, 2 e 3 escolhem a pilha. As setas movem o cursor, e Enter ou Espaço joga. H é a dica, X o martelo, R renova e U desfaz. Esc cancela.
stack-rules-time = Tempo e salvamento
stack-rules-time-text = O cronômetro não impõe limite e para quando você sai.
stack-how-to-play = Como jogar Hex Stack
stack-show = Ver
stack-examples = Exemplos
stack-example = Exemplo
stack-step = Passo
stack-next-step = Próximo passo
stack-example-merge = Juntar
stack-example-merge-moral = Topos iguais se juntam na maior camada.
stack-example-tie = Empate
stack-example-tie-moral = No empate, quem recebe é a pilha recém-jogada; senão, a primeira no sentido horário a partir do topo.
stack-example-clear = Eliminar
stack-example-clear-moral = Sete vermelhas mais três dão dez e somem. Depois as azuis de baixo se juntam.
stack-example-chain = Combo
stack-example-chain-moral = Cada nova eliminação do mesmo lance vale 50 pontos a mais que a anterior.
stack-example-smash = Quebrar
stack-example-smash-moral = Com o tabuleiro cheio, quebre a pilha mais misturada para abrir espaço.
stack-example-board = Um tabuleiro pequeno com estas pilhas: { $stacks }
stack-example-stacks = { $first }; { $next }
stack-example-free = O centro está livre.
stack-example-full = O tabuleiro está cheio.
stack-example-hammered = O martelo libera uma casa. As peças não pontuam.
stack-example-play = Jogue { $stack } no centro.
stack-example-gathers = { $color ->
   *[red] O vermelho se junta: { $before } + { $count } dão { $total }.
    [blue] O azul se junta: { $before } + { $count } dão { $total }.
    [yellow] O amarelo se junta: { $before } + { $count } dão { $total }.
    [green] O verde se junta: { $before } + { $count } dão { $total }.
    [purple] O roxo se junta: { $before } + { $count } dão { $total }.
    [orange] O laranja se junta: { $before } + { $count } dão { $total }.
    [cyan] O ciano se junta: { $before } + { $count } dão { $total }.
    [pink] O rosa se junta: { $before } + { $count } dão { $total }.
}
stack-example-clears = { $bonus ->
    [0] { stack-layer } somem e valem { stack-points }.
   *[other] { stack-layer } somem e valem { stack-points }, mais { $bonus } pelo combo.
}
stack-color-one = { $color ->
   *[red] vermelha
    [blue] azul
    [yellow] amarela
    [green] verde
    [purple] roxa
    [orange] laranja
    [cyan] ciano
    [pink] rosa
}
stack-colors = { $color ->
   *[red] vermelhas
    [blue] azuis
    [yellow] amarelas
    [green] verdes
    [purple] roxas
    [orange] laranja
    [cyan] ciano
    [pink] rosa
}
