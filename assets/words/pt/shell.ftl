fault-title = O Sixfold teve uma falha
fault-text = Sua partida está salva até o último lance.
engine-stopped-title = O motor parou
engine-stopped-text = Ele falhou várias vezes seguidas. Sua partida está salva; continue-a para tentar de novo.
report-form =
    Sixfold { $version }
    O que deu errado:

    Partidas salvas:
copy-refused = A área de transferência recusou o texto; nada foi copiado
report-copied = Versão e partidas copiadas. Cole-as no seu relato.
save-newer-title = Salvo por versão mais nova
save-newer = Uma versão mais nova do Sixfold salvou progresso aqui.
save-newer-text = { save-newer } Esta não mexe nele, e o que você fizer agora pode não ser salvo. Abra a versão nova para continuar.
save-set-aside-title = Dados postos à parte
save-set-aside-text = { $damage } O que deu para ler foi mantido, e o original ficou à parte, intacto.
save-failed-title = Progresso não salvo
save-failed-text =
    Você pode continuar, mas o progresso se perde ao fechar o Sixfold, a menos que exporte um backup em Ajustes.

    { $cause }
save-elsewhere-title = Aberta em outra janela
save-elsewhere-text = Esta partida mudou em outra janela ou aba. Aqui ela já foi atualizada, e você pode continuar.
storage-full = O armazenamento do navegador para esta página está cheio.
storage-blocked = O navegador bloqueia o armazenamento desta página.
storage-folder = A pasta { $path } não pode ser usada: { $cause }.
damaged-library = A biblioteca está danificada.
damaged-settings = Os ajustes estão danificados.
damaged-play = O histórico contra a CPU está danificado.
damaged-course = O progresso das lições está danificado.
damaged-puzzles = O progresso dos problemas está danificado.
damaged-analysis = O tabuleiro de análise está danificado.
damaged-stack = O progresso do Hex Stack está danificado.
damaged-shop = As moedas e compras estão danificadas.
damaged-game = Uma partida de Hex está danificada.
damaged-progress = O progresso salvo está danificado.
backup-title = Backup
backup-about = O Sixfold não tem contas, então seu progresso fica só neste aparelho. Um backup guarda tudo e serve no navegador e no app de computador.
backup-whose = Este é o backup de { $name }. Cada perfil tem o seu.
backup-export = Exportar backup
backup-import = Importar backup
backup-drop = Você também pode soltar o arquivo nesta janela.
backup-here = Neste aparelho
backup-row = { $name }: { $value }
backup-replace-title = Substituir tudo?
backup-replace-text = O backup de { $date } substituirá as partidas, o progresso e os ajustes daqui.
backup-replace-whose = Ele só substitui o perfil de { $name }.
backup-column-now = Agora
backup-column-file = Backup
backup-columns = Agora e no backup:
backup-row-compared = { $name }: { $now } agora, { $then } no backup
backup-replace = Substituir
backup-imported = Backup importado
backup-hex-game = Partida de Hex
backup-lessons = Lições iniciadas
backup-puzzles = Problemas de Hex
backup-library = Na biblioteca
backup-journey = Níveis da Jornada
backup-stack-level = Nível do Stack
backup-best-run = Recorde do Stack
backup-best-endless = Recorde sem fim
backup-dailies = Desafios diários
backup-coins = Moedas
backup-items = Compras
backup-saved = salva
backup-none = nada
backup-refused-title = Não dá para importar
backup-refused-text = { $cause } Nada mudou.
backup-too-large = Passa de { $megabytes } MB, bem mais que qualquer backup.
backup-foreign = Não é um backup do Sixfold.
backup-newer = Vem de uma versão mais nova do Sixfold.
backup-cut-short = Está danificado: falta o final.
