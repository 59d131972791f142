stack-journey = Jornada
stack-journey-level = Jornada, nível { $level }
stack-map = Mapa
stack-play-level = Jogar nível { $level }
stack-locked = bloqueado
stack-hard = difícil
stack-meadow = Campina
stack-harbor = Porto
stack-glacier = Geleira
stack-canyon = Cânion
stack-skies = Ilhas do Céu
stack-volcano = Vulcão
stack-rules-journey-text = Cada nível tem tabuleiro e meta próprios, dá sempre as mesmas pilhas e pode ser vencido sem ferramentas. Vencer dentro do par vale três estrelas; com até um quarto a mais, duas. Dá para desfazer até chegarem novas pilhas.
stack-rules-cells = Casas especiais
stack-puzzles = Desafios Stack
stack-puzzle = Desafio { $number }
stack-puzzles-pitch = Tabuleiros pequenos, com todas as pilhas à vista.
stack-puzzles-text = Você vê todas as pilhas e pode desfazer à vontade. A solução mais curta vale três estrelas.
stack-puzzles-solved = Resolvidos: { $solved } de { $all }
stack-shortest = tem solução em { stack-placements }
stack-to-come = Depois
stack-to-come-label = Próximas pilhas: { $stacks }
stack-stars = { $stars ->
    [one] { $stars } estrela
   *[other] { $stars } estrelas
}
stack-stars-of = { $stars } de { $most } estrelas
stack-tally = { $stars }/{ $most }
stack-stars-in-reach = { stack-stars } ao alcance
stack-placements = { $placements ->
    [one] { $placements } jogada
   *[other] { $placements } jogadas
}
stack-placements-of = { $played }, par { $par }
stack-placements-left = { $left } para jogar
stack-goal-tiles = Elimine { stack-tiles }.
stack-goal-color = Elimine { stack-layer }.
stack-goal-crates = Quebre todas as caixas.
stack-goal-ice = Solte todas as pilhas congeladas.
stack-goal-empty = Esvazie o tabuleiro.
stack-goal-limit = Você tem { stack-placements }.
stack-left-tiles = mais { stack-tiles }
stack-left-color = mais { stack-layer }
stack-left-crates = { $count ->
    [one] falta { $count } caixa
   *[other] faltam { $count } caixas
}
stack-left-ice = { $count ->
    [one] falta { $count } pilha congelada
   *[other] faltam { $count } pilhas congeladas
}
stack-left-stacks = { $count ->
    [one] { $count } pilha no tabuleiro
   *[other] { $count } pilhas no tabuleiro
}
stack-still-to-do = { $progress }.
stack-to-retry = para repetir
stack-feature-lock = cadeado de { stack-tiles }
stack-feature-crate = { $hits ->
    [one] caixa
   *[other] caixa de aço
}
stack-feature-ice = { $hits ->
    [one] congelada
   *[other] com gelo grosso
}
stack-feature-paint = pintada de { stack-color }
stack-feature-portal = portal para { $twin }
stack-feature-vent = cratera, elimina com { $tiles }
stack-rule-lock = Para abrir um cadeado, elimine as peças que ele pede.
stack-rule-crate = { $hits ->
    [1] Eliminar ao lado de uma caixa a quebra.
    [one] Uma caixa de aço exige { $hits } eliminações ao lado.
   *[other] Uma caixa de aço exige { $hits } eliminações ao lado.
}
stack-rule-ice = { $hits ->
    [1] Eliminar ao lado de uma pilha congelada a solta.
    [one] Gelo grosso exige { $hits } eliminações ao lado.
   *[other] Gelo grosso exige { $hits } eliminações ao lado.
}
stack-rule-paint = Uma casa pintada só aceita a própria cor no topo.
stack-rule-portal = Pilhas em portais gêmeos se juntam como vizinhas.
stack-rule-vent = Na cratera, bastam { $tiles } de uma cor para eliminar.
stack-worn-lock = O cadeado em { $cell } abriu.
stack-worn-crate = { $hits ->
    [one] A caixa em { $cell } quebrou.
   *[other] A caixa em { $cell } perdeu o aço.
}
stack-worn-ice = { $hits ->
    [one] A pilha em { $cell } descongelou.
   *[other] O gelo em { $cell } rachou.
}
stack-coach-first = Ponha a pilha entre as vermelhas para somar dez.
stack-coach-touch = Cores vizinhas se juntam, e dez iguais somem.
stack-coach-layers = As cores de cima se juntam primeiro; depois, as de baixo.
stack-undo = Desfazer
stack-undone = Desfeito. { $tray }
stack-use-tool = Nenhuma pilha cabe em casa vazia. Use uma ferramenta.
stack-refuse-frozen = O martelo não quebra gelo.
stack-refuse-dead-end = Daqui não há solução. Desfaça um lance.
stack-refuse-no-undo = Neste modo não dá para desfazer.
stack-refuse-nothing-to-undo = Ainda não há o que desfazer.
stack-refuse-dealt = Só dá para desfazer até as últimas pilhas dadas.
stack-keys-journey =
    1, 2, 3 escolhe · setas miram · Enter joga
    U desfaz · X martelo · R renova · H dica
stack-keys-puzzle =
    1, 2, 3 escolhe · setas miram · Enter joga
    U desfaz · H dica
stack-world-complete = { $world }: concluído
stack-journey-complete = Jornada concluída
stack-puzzle-solved = Desafio { $number } resolvido
stack-won-in = { stack-stars }: { stack-placements }, par { $par }
stack-out-of-placements = Sem jogadas
stack-out-of-stacks = Sem pilhas
stack-next-puzzle = Próximo desafio
stack-done = Pronto
stack-review = Revisar
stack-your-game = Sua partida
stack-par-game = Par
stack-move-before = Lance anterior
stack-move-after = Próximo lance
stack-watch = Assistir
stack-play-from-here = Jogar daqui
stack-searching = Procurando onde deu errado…
stack-replay-step = { $step ->
    [0] Antes do lance 1 de { $steps }.
   *[other] Após o lance { $step } de { $steps }.
}
stack-turning-point = { $lost ->
    [true] O erro foi no lance { $step }. Com a pilha marcada no anel, ainda dá para vencer.
   *[false] O erro foi no lance { $step }. Com a pilha marcada no anel, ainda dá para fazer o par.
}
stack-replay-board = Tabuleiro: { $stacks }
stack-marked-place = Pilha { $slot } em { $cell }.
stack-marked-hammer = O martelo em { $cell }.
stack-marked-redeal = Renovar.
stack-calendar = Desafios diários
stack-earlier-month = Mês anterior
stack-later-month = Próximo mês
stack-month = { $month ->
   *[1] Janeiro de { $year }
    [2] Fevereiro de { $year }
    [3] Março de { $year }
    [4] Abril de { $year }
    [5] Maio de { $year }
    [6] Junho de { $year }
    [7] Julho de { $year }
    [8] Agosto de { $year }
    [9] Setembro de { $year }
    [10] Outubro de { $year }
    [11] Novembro de { $year }
    [12] Dezembro de { $year }
}
stack-weekday = { $weekday ->
   *[0] Seg
    [1] Ter
    [2] Qua
    [3] Qui
    [4] Sex
    [5] Sáb
    [6] Dom
}
stack-day-scores = 1ª tentativa { $first }, recorde { $best }, par { $par }
stack-day-missed = Ainda aberto, mas só o de hoje conta para a série.
stack-streak = { $days ->
    [one] Série de { $days } dia
   *[other] Série de { $days } dias
}
stack-current-streak = Série
stack-longest-streak = Maior série
stack-days-played = Dias jogados
stack-par-made = Par atingido
stack-par-first-try = Par de primeira
stack-best-day = Recorde
stack-figure = { $name }: { $figure }
