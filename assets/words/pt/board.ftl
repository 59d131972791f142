color = { $color ->
   *[red] Vermelho
    [blue] Azul
    [black] Preto
    [white] Branco
}
opponent = { $color ->
   *[red] Azul
    [blue] Vermelho
    [black] Branco
    [white] Preto
}
red = { $monochrome ->
    [true] Preto
   *[false] Vermelho
}
blue = { $monochrome ->
    [true] Branco
   *[false] Azul
}
you = Você
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Perito
level-master = Mestre
scores-none-on-size = Nenhuma partida neste tamanho.
scores-score = Vitórias: { $wins } ({ $unaided_wins } sem ajuda), derrotas: { $losses }.
board = Tabuleiro de Hex
board-whole = Ver o tabuleiro todo
board-dimensions = { $size }×{ $size }
board-picture = { $stones ->
    [one] Tabuleiro { $size }×{ $size } com { $stones } pedra
   *[other] Tabuleiro { $size }×{ $size } com { $stones } pedras
}
board-cell-empty = { $cell }, vazia
board-cell-stone = { $color ->
   *[red] { $cell }, vermelha
    [blue] { $cell }, azul
    [black] { $cell }, preta
    [white] { $cell }, branca
}
board-last-move = último lance
board-sign-hint = dica
board-sign-good = bom lance
board-sign-bad = erro
board-sign-dot = marcada
board-mark-label = rótulo { $text }
board-mark-circle = círculo
board-mark-square = quadrado
board-mark-triangle = triângulo
board-mark-cross = cruz
board-mark-shaded = sombreada
board-mark-arrow = seta para { $to }
board-mark-line = linha para { $to }
board-must-play = zona obrigatória
board-cell-closed = { $cell }, fora de jogo
board-template = { $template ->
   *[bridge] Ponte
    [second-row] Segunda linha
    [ziggurat] Zigurate
    [split] Bifurcação
    [third-row-pair] Par na 3ª linha
    [fourth-row] Quarta linha
    [wide-fourth-row] Quarta linha larga
    [fourth-row-pair] Par na 4ª linha
    [fifth-row] Quinta linha
    [wheel] Roda
    [crescent] Meia-lua
    [wall] Muro
}
board-row-template = Padrão da linha { $row }
board-ladder = Escada na linha { $row }
board-link = { $to ->
    [top] ligada ao topo
    [bottom] ligada à base
    [left] ligada à esquerda
    [right] ligada à direita
   *[cell] ponte para { $to }
}
board-played = { color } jogou { $cell }.
board-hint-at = Dica: { $cell }.
board-note = { $heading }. { $body }
board-place-here = Pôr aqui
board-hint = Dica
board-swap = Trocar
board-restart = Reiniciar
board-try-again = Repetir
board-analyse = Analisar
board-play-on = Continuar
board-first = Primeiro lance
board-previous = Lance anterior
board-next = Próximo lance
board-last = Último lance
step-swap = troca
step-swap-pieces = troca de pedras
step-pass = passa
step-resign = desistência
step-forfeit = W.O.
step-setup = montagem
fault = { $kind ->
    [resigning] Desistir de partida ganha
    [swap] Julgar mal a troca
    [missed-win] Não ver um lance vencedor
    [left-open] Não salvar uma ligação
    [inside] Jogar em ligação segura
    [ignored-threat] Ignorar uma ameaça
    [key-cell] Deixar a casa-chave
    [useless-stone] Jogar em casa inútil
    [missed-link] Não ver uma ligação
    [allowed-link] Permitir uma ligação
    [blocking] Bloquear mal
    [short-step] Dar passos curtos
   *[rim] Ir para a beirada
}
rule-size = Tamanho { $size } não aceito: os tabuleiros são quadrados e vão de { $least } a { $most }.
rule-no-engine = O motor vai até { $most }, então este tabuleiro não tem CPU, dicas, chances de vitória nem conexões.
rule-not-a-cell = “{ $text }” não é uma casa; escreva uma letra e um número, como f6.
rule-off-board = { $cell } está fora do tabuleiro.
rule-occupied = { $cell } está ocupada.
rule-misplaced-swap = A troca só pode responder à primeira pedra.
rule-swap-disabled = Esta partida não usa a regra da troca.
rule-out-of-turn = É a vez do outro jogador.
rule-record-only = Esse lance só pode aparecer em um registro.
rule-game-over = A partida acabou.
record-empty = O registro está vazio.
record-too-large = O registro é grande demais: o limite é de { $megabytes } MB.
record-too-many-nodes = O registro é grande demais: o limite é de { $nodes } nós.
record-no-moves-in-link = Não há lances neste link: baixe o arquivo SGF da partida nesse site e importe-o.
record-not-hex = Este registro não é de Hex, mas de outro jogo.
record-truncated = O registro está cortado: acaba antes do parêntese final.
record-malformed = Linha { $line }: “{ $text }” não é SGF válido.
record-size-needed = Lance { $number }: falta o tamanho, pois { $cell } fica fora de um tabuleiro 11x11; comece a lista pelo tamanho, como 13x13.
record-unreadable-move = Lance { $number }: “{ $text }” é ilegível; um lance se escreve como f6.
record-illegal-move = Lance { $number }: { $cause }
record-library-full = A biblioteca está cheia. Exclua partidas para abrir espaço; nenhuma é apagada sem você pedir.
color-short = { $color ->
   *[red] Verm.
    [blue] Azul
    [black] Preto
    [white] Branco
}
