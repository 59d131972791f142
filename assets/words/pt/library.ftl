library = Biblioteca
library-door = { $games ->
    [0] Revise ou importe partidas
    [one] { $games } partida para revisar
   *[other] { $games } partidas para revisar
}
library-empty = Nenhuma partida
library-empty-detail = As partidas que você termina ou importa ficam aqui, prontas para revisar.
library-damaged = Registro danificado
library-damaged-detail = Não pode ser lido
library-unnamed = ?
library-players = { $red } × { $blue }
library-won = { $you ->
    [true] { $moves ->
        [one] Você venceu em { $moves } lance
       *[other] Você venceu em { $moves } lances
    }
   *[false] { $moves ->
        [one] { $name } venceu em { $moves } lance
       *[other] { $name } venceu em { $moves } lances
    }
}
library-unfinished = { $moves ->
    [one] Inacabada, { $moves } lance
   *[other] Inacabada, { $moves } lances
}
library-delete-game = Excluir { $game }
library-delete-all = { $games ->
    [one] Excluir { $games } partida
   *[other] Excluir { $games } partidas
}
library-delete-title = { $games ->
    [one] Excluir { $games } partida?
   *[other] Excluir { $games } partidas?
}
library-delete-text = Todas as listadas somem, com as variantes. Dá para desfazer até sair da biblioteca.
library-delete = Excluir
library-deleted = { $games ->
    [one] { $games } partida excluída
   *[other] { $games } partidas excluídas
}
library-undo = Desfazer
library-put-back = { $games ->
    [one] { $games } partida de volta
   *[other] { $games } partidas de volta
}
library-star = Favoritar { $game }
library-added = Adicionada: { $date }
library-untitled = Estudo sem título
library-study = { $moves ->
    [0] Estudo
    [one] Estudo, { $moves } lance
   *[other] Estudo, { $moves } lances
}
library-more = Mais
library-new-study = Novo estudo
library-study-name = Nome do estudo
library-create-study = Criar
library-print = Imprimir tabuleiros vazios
library-export = { $games ->
    [one] Exportar { $games } partida
   *[other] Exportar { $games } partidas
}
library-not-kept = Não salva na biblioteca
library-search = Buscar partidas
library-count = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
library-so-far = { $games ->
    [one] { $games } partida até agora
   *[other] { $games } partidas até agora
}
library-show = { $games ->
    [one] Ver { $games } partida
   *[other] Ver { $games } partidas
}
library-no-match = Nada encontrado
library-show-all = Ver todas
library-filters = Filtros
library-shelf = Mostrar
library-all = Todas
library-starred = Favoritas
library-studies = Estudos
library-fate = Resultado
library-any = Todos
library-fate-won = Vitória
library-fate-lost = Derrota
library-fate-open = Aberta
library-fate-detail = Do jogador pesquisado ou, se não houver, o seu.
library-by-date = Ordenar por data do jogo
import-title = Importar partida
import-help = Um arquivo SGF ou do Little Golem, de uma ou mais partidas; um link do HexWorld; ou uma lista de lances.
import-field = Cole um registro aqui
import-paste = Colar
import-file = Arquivo
import-file-label = Escolher arquivo
import-submit = Importar
import-refused = Registro ilegível
import-notices = Sobre este registro
import-first-game-only = Há várias partidas; só a primeira foi lida.
import-late-moves = Os lances após o fim da partida foram descartados.
import-swap-as-sides = “swap” foi lido como swap-sides, e a primeira pedra fica. Escreva swap-pieces para espelhá-la.
import-characters-replaced = Letras de nomes ou comentários fora da codificação do arquivo foram substituídas.
import-too-many = Grande demais: o limite é de { $games } partidas em { $megabytes } MB.
import-reading = Importando
import-progress = Partidas lidas: { $done } de { $games }
import-added = { $games ->
    [0] Nenhuma partida adicionada
    [one] { $games } partida adicionada
   *[other] { $games } partidas adicionadas
}
import-known = { $games ->
    [one] { $games } já estava na biblioteca.
   *[other] { $games } já estavam na biblioteca.
}
import-no-room = Não couberam: { $games }.
import-unread = Ilegíveis: { $games }.
import-unread-game = Partida { $number }: { $cause }
import-noticed = { $games ->
    [one] Em { $games } partida: { $notice }
   *[other] Em { $games } partidas: { $notice }
}
export = Enviar
export-list = Copiar lances
export-list-detail = Para mensagem ou PlayHex
export-link = Copiar link do HexWorld
export-link-detail = Abre em qualquer navegador
export-sgf = Copiar SGF
export-sgf-detail = Com variantes e comentários
export-file = Salvar arquivo SGF
export-file-detail = Para HexGui e PlayHex
export-copied = Copiado
export-diagram-detail = Esta posição em imagem SVG ou PNG
export-portable = No formato do PlayHex
export-portable-detail = A troca espelha a partida, e as pedras da montagem viram lances.
export-exact = Exportada como está; o PlayHex pode ler errado
explorer = Explorar aberturas
explorer-whose = Jogador e tabuleiro
explorer-name = Nome do jogador
explorer-color = Cor
explorer-either = Ambas
explorer-analyse = Analisar esta posição
explorer-player = Partidas de { $player }.
explorer-player-as = Partidas de { $player } como { $name }.
explorer-none = Nenhuma partida da biblioteca tem esta posição.
explorer-swapped = Troca em { $swapped } de { $games }.
explorer-games = Partidas recentes
explorer-move = Lance
explorer-played = Partidas
explorer-won = Vitórias
explorer-engine = Motor
explorer-percent = { $percent }%
explorer-unknown = –
explorer-row = { $games ->
    [one] Jogar { $cell }, { $games } partida
   *[other] Jogar { $cell }, { $games } partidas
}
explorer-results = vitórias: { $won }, derrotas: { $lost }
explorer-opinion = motor { $percent }%
