node-start = Início
node-after = Após o lance { $number }
node-setup = Posição montada
node-swap-sides = { $number }. Troca de lado
node-swap-pieces = { $number }. Troca de pedras
node-stone = { $number }. { color-short } { $cell }
node-pass = { $number }. { color } passa
node-resign = { $number }. { color } desiste
node-forfeit = { $number }. { color } dá W.O.
node-to-move = { color } joga
node-certain = Garantido
node-won-connection = { $you ->
    [true] Você venceu ligando as duas bordas.
   *[false] { $name } venceu ligando as duas bordas.
}
node-won-resignation = { $you ->
    [true] Você venceu por desistência.
   *[false] { $name } venceu por desistência.
}
node-won-forfeit = { $you ->
    [true] Você venceu por W.O.
   *[false] { $name } venceu por W.O.
}
review = Revisão
review-complete = Revisão concluída.
review-graph = Lance no gráfico de chance de vitória
review-toggle = { $stopped ->
    [true] Retomar a revisão, { $percent }% feita
   *[false] Parar a revisão, { $percent }% feita
}
review-toggle-sketching = { $stopped ->
    [true] Iniciar a revisão
   *[false] Parar a revisão, primeira passada em andamento
}
review-better-line = Melhor linha
review-next-mistake = Próximo erro
review-cell-in-line = lance { $number } da melhor linha
review-cell-shaded = sombreada
review-invitation = Revisar a linha principal
review-forced-win = { $you ->
    [true] Vitória forçada para você.
   *[false] Vitória forçada para { $name }.
}
review-chances = Chance: { $red } { $red_percent }%, { $blue } { $blue_percent }%.
review-best-next = Melhor lance: { $step }.
review-slip = Deslize
review-mistake = Erro
review-blunder = Erro grave
review-certain = com certeza
review-stone-wins = { $you ->
    [true] Com { $cell }, você tem vitória forçada; este lance perde.
   *[false] Com { $cell }, { $name } tem vitória forçada; este lance perde.
}
review-stone-better = { $you ->
    [true] { $cell } era melhor para você: chance de { $kept }%, não { $left }%.
   *[false] { $cell } era melhor para { $name }: chance de { $kept }%, não { $left }%.
}
review-swap-better = { $you ->
    [true] Trocar era melhor para você: chance de { $kept }%, não { $left }%.
   *[false] Trocar era melhor para { $name }: chance de { $kept }%, não { $left }%.
}
review-stone-would-win = { $you ->
    [true] Com { $cell }, você tem vitória forçada.
   *[false] Com { $cell }, { $name } tem vitória forçada.
}
review-resigned-early = { $you ->
    [true] Você ainda tinha { $kept }% de chance.
   *[false] { $name } ainda tinha { $kept }% de chance.
}
review-moments = Momentos-chave
review-show = Ver
review-show-move = Ver { $headline }
review-lesson = Lição: { $title }
review-export = Com a revisão
review-export-detail = O SGF leva as marcas e melhores linhas
review-remark = Em vez de { $played }: { $why }
review-tally = { $name }: { $counts }.
review-accuracy = { $percent }% de precisão
review-no-mistakes = sem erros
review-blunders = { $count ->
    [one] { $count } erro grave
   *[other] { $count } erros graves
}
review-mistakes = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
review-slips = { $count ->
    [one] { $count } deslize
   *[other] { $count } deslizes
}
reason-resigned = Desistiu de uma partida ganha.
reason-missed-swap = A primeira pedra valia a troca.
reason-weak-swap = A primeira pedra era fraca demais para trocar.
reason-strong-opening = Uma primeira pedra tão forte acaba trocada.
reason-weak-opening = Uma primeira pedra tão fraca entrega a vantagem.
reason-missed-win = Não viu a vitória: { $cell } liga as duas bordas.
reason-left-open = { $to ->
    [top] Deixou aberta a ligação de { $from } ao topo após a intrusão do { opponent }.
    [bottom] Deixou aberta a ligação de { $from } à base após a intrusão do { opponent }.
    [left] Deixou aberta a ligação de { $from } à borda esquerda após a intrusão do { opponent }.
    [right] Deixou aberta a ligação de { $from } à borda direita após a intrusão do { opponent }.
   *[cell] Deixou aberta a ponte de { $from } a { $to } após a intrusão do { opponent }.
}
reason-filled-in = { $to ->
    [top] Preencheu a ligação de { $from } ao topo, que já era segura.
    [bottom] Preencheu a ligação de { $from } à base, que já era segura.
    [left] Preencheu a ligação de { $from } à borda esquerda, que já era segura.
    [right] Preencheu a ligação de { $from } à borda direita, que já era segura.
   *[cell] Preencheu a ponte de { $from } a { $to }, que já era segura.
}
reason-played-inside = { $to ->
    [top] Jogou dentro da ligação do { color } de { $from } ao topo, que resiste mesmo assim.
    [bottom] Jogou dentro da ligação do { color } de { $from } à base, que resiste mesmo assim.
    [left] Jogou dentro da ligação do { color } de { $from } à borda esquerda, que resiste mesmo assim.
    [right] Jogou dentro da ligação do { color } de { $from } à borda direita, que resiste mesmo assim.
   *[cell] Jogou dentro da ponte do { color } de { $from } a { $to }, que resiste mesmo assim.
}
reason-ignored-threat = Ignorou a ameaça de conexão do { color }: toda casa não sombreada perde.
reason-key-cell = Deixou { $cell } para o { color }: vence quem a ocupar.
reason-dead-cell = Lance inútil: { $cell } não servia a ninguém.
reason-captured-cell = Lance inútil: { $cell } já era praticamente do { color }.
reason-killable = O { color } pode inutilizar esta pedra respondendo em { $cell }.
reason-missed-connection = Não viu a vitória: após { $cell }, ligações impossíveis de cortar unem as duas bordas.
reason-missed-tie = { $to ->
    [top] Não viu que { $cell } ligaria { $from } ao topo.
    [bottom] Não viu que { $cell } ligaria { $from } à base.
    [left] Não viu que { $cell } ligaria { $from } à borda esquerda.
    [right] Não viu que { $cell } ligaria { $from } à borda direita.
   *[cell] Não viu que { $cell } ligaria { $from } a { $to }.
}
reason-allowed-tie = { $to ->
    [top] Deixou o { color } jogar { $cell }, que liga { $from } ao topo.
    [bottom] Deixou o { color } jogar { $cell }, que liga { $from } à base.
    [left] Deixou o { color } jogar { $cell }, que liga { $from } à borda esquerda.
    [right] Deixou o { color } jogar { $cell }, que liga { $from } à borda direita.
   *[cell] Deixou o { color } jogar { $cell }, que liga { $from } a { $to }.
}
reason-too-close = Jogou colado à pedra { $cell } do { color }, quando o melhor lance mantém distância.
reason-short-step = Avançou só um passo de { $from }, quando { $to } fica a uma ponte segura.
reason-unanswered = Jogou em outro lugar e deixou o lance { $cell } do { color } sem resposta.
reason-on-the-rim = { $cell } fica sozinha na beirada, havendo uma casa melhor mais ao centro.
reason-refuted = Agora o { color } tem vitória forçada, começando por { $cell }.
reason-missed-block = Deixou de bloquear entre a pedra { $from } do { color } e { $edge ->
    [top] o topo
    [bottom] a base
    [left] a borda esquerda
   *[right] a borda direita
}.
reason-loose-stone = Ficou sem ponte para as próprias pedras, quando { $to } fica a uma ponte segura de { $from }.
reason-allowed-bridge = Deixou o { color } fazer uma ponte de { $from } a { $to }, que o melhor lance impede.
retry-task = { $you ->
    [true] Ache um lance melhor para você.
   *[false] Ache um lance melhor para { $name }.
}
retry-scale = Chance: { $played }% após o lance jogado ({ $step }), { $best }% no máximo.
retry-best = Chance: { $best }% no máximo.
retry-tried = { color } { $step }
retry-weighing = Avaliando seu lance…
retry-good = Bom lance
retry-found = Boa: chance de { $percent }%.
retry-missed = Este não: chance de { $percent }%.
retry-another = Tentar outro
retry-leave = Voltar à revisão
analysis = Análise
analysis-door = Explore com o motor
analysis-connections = Conexões
analysis-more = Mais
analysis-set-up = Montar
analysis-openings = Aberturas
analysis-note = nota
analysis-main-line = Linha principal { $step }
analysis-variation = Variante { $step }
analysis-not-kept = A mudança não foi salva
analysis-engine = Motor
analysis-pass = Passar
analysis-promote = Promover
analysis-prune = Excluir
analysis-prune-title = Excluir daqui?
analysis-prune-text = Este lance será excluído, com todas as linhas que vêm dele.
analysis-keep = Salvar e revisar
analysis-new = Novo tabuleiro
analysis-new-warning = Isso apaga os lances que estão no tabuleiro.
analysis-new-start = Começar
analysis-size = Tamanho
analysis-stones = Pedras
analysis-erase = Apagar
analysis-turn = Vez
analysis-done = Pronto
desk-players = { $red } × { $blue }
desk-panel = Painel
desk-moves = Lances
desk-edit = Editar
desk-view = Exibir
desk-keep = Salvar
desk-go-to = Ir a { $headline }
desk-has-notes = com notas
desk-back-to-game = Voltar à linha principal
desk-undo = Desfazer
desk-redo = Refazer
desk-promoted = Esta agora é a linha principal.
desk-pruned = Excluído a partir de { $headline }. “Desfazer” recupera.
desk-swap-sides = Trocar lado
desk-swap-pieces = Trocar pedras
desk-comment = Comentar
desk-comment-field = Comente este lance
desk-mark = Marcar
desk-turn = Girar
desk-turned = Girado { $degrees }°
desk-angle = Ângulo do tabuleiro
desk-turn-guide = Alinhe com o da sua mesa. As casas mantêm os nomes.
desk-save-study = Criar estudo
desk-puzzle = Criar problema
desk-study-name = Nome do estudo
desk-study-guide = Um estudo é uma cópia na biblioteca que cresce a cada lance adicionado.
desk-study-save = Salvar
desk-study-saved = Salvo na biblioteca
details = Detalhes
details-player = Jogador { color }
details-event = Evento
details-date = Data, como 2026-12-25
details-title = Título
details-winner = Vencedor
details-no-winner = Nenhum
mark-letter = Letra
mark-circle = Círculo
mark-square = Quadrado
mark-triangle = Triângulo
mark-cross = Cruz
mark-shade = Sombra
mark-arrow = Seta
mark-clear = Limpar
mark-guide = { $arrow ->
    [true] Escolha o início da seta, depois o fim. Repita para apagar.
   *[false] Escolha uma casa para marcar, e de novo para apagar a marca.
}
mark-arrow-begun = Seta de { $cell }. Escolha o fim.
mark-toggled = { $new ->
    [true] { $cell } marcada.
   *[false] Marca apagada em { $cell }.
}
outlook-stop = Parar
outlook-heat = Mapa de calor
outlook-solve = Resolver
outlook-off = O motor está parado.
outlook-solving = Buscando uma prova. Em tabuleiro quase vazio, pode demorar demais.
outlook-unsolved = Nenhuma prova achada.
outlook-solved = Resolvido.
outlook-proved = Provado: o { color } vence, não importa o que o { opponent } jogue.
outlook-proved-move = Provado: o { color } vence com { $cell }.
outlook-carrier = { $cells ->
    [1] A vitória só precisa da casa sombreada.
    [one] A vitória só precisa das { $cells } casas sombreadas.
   *[other] A vitória só precisa das { $cells } casas sombreadas.
}
outlook-cell-in-proof = necessária à prova
outlook-share = { color } { $percent }%
outlook-winner = { color } vence
outlook-cell = candidato { $rank }, { $percent } por cento
outlook-percent = { $percent }%
outlook-wins = vence
outlook-loses = perde
outlook-candidate = Candidato { $cell }, { $chance } { $replies }
outlook-searched = { $count ->
    [one] { $count } posição analisada
   *[other] { $count } posições analisadas
}
outlook-searching = { $count ->
    [one] { $count } posição até agora
   *[other] { $count } posições até agora
}
openings = Mapa de aberturas
openings-guide = Cada número é a chance de vitória de uma primeira pedra. Com a regra da troca, abra perto de 50. Escolha uma casa para ver um conselho.
openings-replies = Ver as respostas
openings-cell = { $percent } por cento
openings-value = Quem fica com { $cell } vence { $percent }% das vezes.
openings-weak = Fraca
openings-fair = Justa
openings-strong = Forte
openings-weak-advice = Com a regra da troca, deixe-a.
openings-fair-advice = É uma abertura justa: trocar ou não dá quase no mesmo.
openings-strong-advice = Com a regra da troca, troque.
