learn = Aprenda Hex
learn-door = { $done ->
    [0] Regras, lições e história
   *[other] { $done } de { $total } lições feitas
}
learn-progress = Lições: { $done } de { $total } feitas
learn-lesson = { $number }. { $title }
learn-under-way = { $done } de { $total } exercícios feitos
learn-continue = { $begun ->
    [0] Começar o curso
   *[other] Continuar o curso
}
learn-practise = Treinar com problemas
badge-done = feito
badge-star = resolvido sem erros
badge-missed = não resolvido
learn-further = Vá além
guide = Como jogar
guide-detail = As regras em um minuto
guide-edges = Duas bordas para cada
guide-edges-text = O { red } tem as bordas de cima e de baixo, e o { blue }, a esquerda e a direita. Os cantos são dos dois. O { red } começa, e cada um, na sua vez, põe uma pedra em qualquer casa vazia. As pedras nunca se movem, e ninguém pode passar.
guide-edges-caption = Um tabuleiro com uma pedra de cada cor.
guide-neighbours = Seis vizinhas
guide-neighbours-text = Uma casa toca as seis ao redor. Pedras da mesma cor que se tocam formam uma cadeia.
guide-neighbours-caption = Uma pedra com as seis vizinhas marcadas.
guide-winning = Ligue suas bordas e vença
guide-winning-text = A primeira cadeia de uma borda sua à outra vence na hora. Ela pode dar quantas voltas quiser.
guide-winning-caption = A cadeia do { red } serpenteia do topo à base.
guide-draws = Não há empates
guide-draws-text = Só um muro de lado a lado barra o { red }, e esse muro é a vitória do { blue }. Assim, um tabuleiro cheio sempre tem um único vencedor, e um bom bloqueio é também um ataque.
guide-draws-caption = Um tabuleiro cheio, em que o muro do { blue } barra o { red }.
guide-swap = A regra da troca
guide-swap-text = Começar é uma grande vantagem. Por isso, só em resposta à primeira pedra, o segundo jogador pode trocar: a pedra fica, os jogadores trocam de cor e quem abriu joga em seguida como { blue }. As casas marcadas valem a troca, então abra com uma pedra nem claramente forte nem claramente fraca.
guide-swap-caption = As primeiras pedras que valem a troca ficam em torno do centro e da diagonal curta.
about = Sobre o Hex
about-detail = A história, e uma máquina rival
about-machine = Um jogador feito de resistores
about-machine-text = A máquina de Shannon e Moore aplicava tensão ao tabuleiro. Aqui as pedras do { red } conduzem e as do { blue } isolam, e a corrente se concentra nas casas que mais importam. Jogue com o { red }: a máquina responde onde as correntes das duas cores são mais fortes.
about-machine-clear = Limpar o tabuleiro
about-machine-won = { color } jogou { $cell } e venceu.
about-machine-cell = { $percent }% da corrente
about-story = A história do jogo
about-roughly = c. { $year }
about-hein = Piet Hein publica o jogo como Polygon, no jornal dinamarquês Politiken, em 26 de dezembro.
about-nash = Nesse ano ou no seguinte, John Nash o descobre em Princeton. Não se sabe ao certo se de forma independente.
about-shannon = Claude Shannon e E. F. Moore constroem uma máquina que o joga com uma rede de resistores.
about-name = A Parker Brothers o vende como Hex, e o nome pega.
about-hardness = Prova-se que é PSPACE-completo: um jeito rápido de resolver qualquer posição resolveria também uma vasta classe de problemas difíceis.
about-program = Um programa vence um jogador humano de elite no 19×19.
about-advantage = Começar é vantagem?
about-advantage-answer = Sim. Sem a regra da troca, está provado que o primeiro jogador vence: uma pedra a mais nunca atrapalha, então qualquer plano vencedor do segundo poderia ser roubado. A prova não diz como, e não se conhece estratégia vencedora para tabuleiros grandes.
about-size = Que tamanho escolher?
about-size-answer = Aprenda no 7×7, em que a partida leva poucos minutos. O 11×11 é o clássico. No 13×13 e no 19×19, planos de longo prazo pesam mais.
about-levels = O que muda entre os níveis?
about-levels-answer = O Fácil é descuidado, o Normal liga e bloqueia com bom senso, e o Difícil usa pontes e raramente erra. Perito e Mestre calculam com uma rede neural que aprendeu jogando contra si mesma. As dicas vêm do Mestre.
exercise-count = { $number } de { $total }
exercise-open = Sua vez
exercise-find = Ache o lance
exercise-connect = Ligue suas bordas
exercise-secure = Garanta a conexão
exercise-mark = Aponte-as
exercise-follow = Siga as marcas
exercise-decide = Seu veredito
exercise-closed = As casas apagadas estão fora de jogo e contam como do { blue }.
exercise-loses = { $cell } perde
exercise-astray = Ainda não
exercise-shown = Aí está
exercise-solved = Muito bem
exercise-other-way = { $cell } também vence; a lição propunha { $model }.
exercise-pointed = { $cell } marcada.
exercise-wins = { color } vence
exercise-fill = Sortear pedras
exercise-leave = Deixar
exercise-next = Próximo
exercise-next-lesson = Próxima lição
exercise-finish = Concluir
slip-missed-finish = Você podia ligar suas bordas em { $cell }. Volte e conclua.
slip-unblocked = O { opponent } só precisava de { $cell }, e você a deixou livre. Volte e procure um bloqueio.
slip-link-cut = O { opponent } entrou por { $entry } na sua ligação a partir de { $stone } e a cortou em { $cell }. Volte e responda.
slip-refuted = Você vencia até ali, mas a resposta do { opponent } em { $cell } vira o jogo. Volte um lance e olhe de novo.
gallery = Galeria de padrões
gallery-door = Ataque uma forma, depois defenda
gallery-text = Um padrão segue conectado mesmo que o adversário jogue primeiro. Ele precisa de todas as suas casas vazias.
gallery-edge = Até a borda
gallery-interior = Entre pedras
gallery-cells = { $cells ->
    [one] { $cells } casa
   *[other] { $cells } casas
}
gallery-change-sides = Trocar de lado
gallery-attack = Você é o { blue }. Jogue onde quiser e tente impedir o { red } de ligar topo e base.
gallery-held = O padrão resistiu, como sempre. Tente outro ataque ou jogue com o { red }.
gallery-defend-it = Defender
gallery-defend = Agora você é o { red }, e o { blue } jogou { $cell }. Mantenha a conexão.
gallery-nudge = Procure um caminho que não dependa da casa { $cell } do { blue }.
gallery-defended = Resistiu. Cada rodada testa uma vez cada casa do padrão.
gallery-another = Outro ataque
handout-lesson = Copiar link desta lição
handout-puzzle = Copiar link deste problema
handout-copied = Link copiado
handout-refused = Não dá para abrir o link
handout-no-lesson = Esta versão não tem essa lição. O link pode estar cortado ou ser de versão mais nova.
handout-no-puzzle = Esta versão não tem esse problema. O link pode estar cortado ou ser de versão mais nova.
handout-no-position = A posição está danificada ou cortada. Peça o link de novo.
check-working = Verificando a posição
check-working-text = Provando que o { color } vence. Pode levar até 20 segundos.
check-refused = Problema inválido
check-over = A partida já acabou nesta posição.
check-lost = É a vez do { color }, que perde contra o melhor jogo. Mude as pedras ou a vez.
check-any-move = Aqui o { color } vence com qualquer lance, então não há o que achar.
check-unproven = Não foi possível provar quem vence. Tente com mais pedras ou um tabuleiro menor.
puzzles = Problemas
puzzles-door = { $solved ->
    [0] Ache o lance vencedor
   *[other] Resolvidos: { $solved }
}
puzzles-door-daily = Há um novo problema do dia
puzzles-daily = Problema do dia
puzzles-today = { $days ->
    [0] Problemas de hoje
    [one] Problemas de hoje: série de { $days } dia
   *[other] Problemas de hoje: { $days } dias seguidos
}
puzzles-rating = Rating de problemas
puzzles-tally = { $stars ->
    [one] Resolvidos: { $solved } · estrelas: { $stars }
   *[other] Resolvidos: { $solved } · estrelas: { $stars }
}
puzzles-due = { $due } para repetir
puzzles-themes = Por tema
puzzles-own = Das suas partidas
puzzles-own-text = Em cada um você tinha vitória provada e deixou escapar.
puzzles-lesson = Fazer a lição
puzzles-print = Imprimir problemas
puzzles-print-detail = { $count ->
    [one] { $count } problema, com resposta
   *[other] { $count } problemas, com respostas
}
puzzles-rated = rating { $rating }
puzzles-theme = { $theme ->
    [finish] A última pedra
    [bridge] Pontes
    [template] Padrões de borda
    [double] Ameaças duplas
    [cut] Cortes
    [ladder] Escadas
    [escape] Saídas e garfos
    [defence] Parar escadas
    [intrusion] Intrusões
    [distance] Bloqueios de longe
   *[reading] Corpo a corpo
}
puzzles-theme-text = { $theme ->
    [finish] Uma pedra liga suas bordas.
    [bridge] Vença com pontes, ou conserte uma a tempo.
    [template] Chegue a uma forma segura até a borda.
    [double] Faça duas ameaças sem casa em comum.
    [cut] Entre no meio de duas cadeias rivais.
    [ladder] Empurre pela borda, sabendo onde acaba.
    [escape] Jogue à frente da sua escada.
    [defence] Bloqueie a escada rival, ou fique no caminho dela.
    [intrusion] Jogue dentro de uma ponte ou padrão rival.
    [distance] O lance vencedor não toca nenhuma pedra rival.
   *[reading] Nenhuma forma ajuda aqui. Calcule.
}
puzzles-grade = Nível
puzzles-beginner = Iniciante
puzzles-improver = Médio
puzzles-advanced = Avançado
puzzles-master = Mestre
puzzles-progress = Resolvidos: { $solved } de { $total }
puzzles-start = Começar
puzzles-tile = Problema { $number }
puzzle-title = Nível { $grade }
puzzle-set = Posição proposta
puzzle-task = { color } joga e vence
puzzle-threat = O { opponent } ameaça conectar.
puzzle-own = Você deixou passar uma vitória aqui.
puzzle-goal = { $down ->
    [true] Ligue topo e base.
   *[false] Ligue esquerda e direita.
}
puzzle-proven = Provado
puzzle-rating-moved = { $up ->
    [true] Seu rating: { $rating } (+{ $change })
   *[false] Seu rating: { $rating } (−{ $change })
}
puzzle-replying = O { opponent } responde…
puzzle-answered = O { opponent } responde { $cell }.
puzzle-right = Certo
puzzle-winning = Ainda vencendo
puzzle-winning-advice = Continue.
puzzle-unsure = Vejamos
puzzle-unclear = Indefinido
puzzle-unclear-advice = Continue para decidir.
puzzle-loses = { $cell } perde
puzzle-lost = A vitória escapou
puzzle-lost-advice = Tente de novo ou continue para ver por quê.
puzzle-certain = Garantido
puzzle-solved = Resolvido
puzzle-flawless = Impecável
puzzle-next = Próximo
puzzle-done = Pronto
puzzle-cell-shaded = sombreada, liga { $cell }
puzzle-joined = O { color } ligou as duas bordas.
puzzle-uncuttable = O { opponent } não pode cortar nenhuma ligação sombreada.
